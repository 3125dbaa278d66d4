"""CRC-32 checksums, by which a damaged or edited file of a run is noticed."""

import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from socialsim.files.paths import explaining_read_errors

_BYTES_AT_ONCE = 2**20


def of_file(path: Path, start: int = 0, end: int | None = None) -> int:
    """Of the bytes from `start` to `end`, or as many of them as the file has."""
    checksum = 0
    with explaining_read_errors(path), path.open("rb") as file:
        left = (path.stat().st_size if end is None else end) - file.seek(start)
        while left > 0 and (piece := file.read(min(left, _BYTES_AT_ONCE))):
            checksum, left = zlib.crc32(piece, checksum), left - len(piece)
    return checksum


def of_header(fields: Mapping[str, Any]) -> int:
    """`versions` tells where a run was made, not what happened in it, and is left out."""
    covered = {key: value for key, value in fields.items() if key not in ("checksum", "versions")}
    return zlib.crc32(json.dumps(covered, sort_keys=True).encode())

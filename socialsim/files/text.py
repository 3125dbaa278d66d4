"""Read a file as people really save it: any common encoding, any line end."""

import codecs
import os
from pathlib import Path

from socialsim.errors import SocialSimError
from socialsim.limits import MAX_FILE_BYTES


def read_bytes(path: str | os.PathLike[str], *, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise SocialSimError(f"Cannot read {path}: {error.strerror or error}.") from error
    if len(data) > limit:
        raise SocialSimError(f"{path} is larger than the limit of {limit // 2**20} MB.")
    return data


def decode(data: bytes, *, name: str) -> str:
    """The text in `data`, with every line ending in a plain newline."""
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp1252"):
        try:
            return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError:
            continue
    raise SocialSimError(f"{name} is not text that can be read. Save it as UTF-8.")


def read_text(path: str | os.PathLike[str], *, limit: int = MAX_FILE_BYTES) -> str:
    return decode(read_bytes(path, limit=limit), name=str(path))

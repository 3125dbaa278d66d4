"""The save format: one JSON document and its arrays. Nothing in it is code."""

import hashlib
import io
import math
import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from socialsim.engine.collector import collector_paused
from socialsim.engine.documents import WIDEST, joined, split, stored_type
from socialsim.files.atomic import replacing
from socialsim.files.paths import checked_path, explaining_read_errors, explaining_write_errors
from socialsim.inputs.errors import SocialSimError, shown, too_new
from socialsim.inputs.limits import MAX_SAVE_BYTES
from socialsim.saves.from_format_1 import from_format_1
from socialsim.saves.from_format_2 import from_format_2

FORMAT = 3
Location = str | os.PathLike[str] | IO[bytes]

_MAGIC = b"socialsim save\n"
_ROWS_AT_ONCE = 2**14
# Compressing takes several times as long as all the rest, so only a small save is compressed.
_MOST_COMPRESSED = 2**20
_PLAIN, _COMPRESSED = b"none", b"zlib"
_MISSHAPEN = LookupError, TypeError, ValueError, AttributeError, RuntimeError, OverflowError
_UNREADABLE = EOFError, OSError, zipfile.BadZipFile, zlib.error
_NOT_IN_DIGEST = ("clock.speed", "clock.max_frame_seconds", "triad.compiled")
# These features change what a host is shown, and never what happens.
_ONLY_SHOWN = ("language", "situations")


def digest(state: dict[str, Any]) -> str:
    settings = {key: value for key, value in state["settings"].items() if key not in _NOT_IN_DIGEST}
    features = {name: own for name, own in state["features"].items() if name not in _ONLY_SHOWN}
    simulated = {**state, "settings": settings, "features": features, "scene": None}
    # Those who have left count only where something simulated still names them.
    del simulated["departed"]
    text, arrays = split(simulated, canonical=True)
    hashed = hashlib.sha256(text)
    for array in arrays:
        for first in range(0, len(array), _ROWS_AT_ONCE):
            piece = array[first : first + _ROWS_AT_ONCE].astype(WIDEST[array.dtype.kind])
            # Adding zero turns -0.0 into 0.0, which differ in their bits alone.
            hashed.update((piece + 0.0 if piece.dtype.kind == "f" else piece).tobytes())
    return hashed.hexdigest()[:32]


def write(location: Location, document: dict[str, Any]) -> None:
    """The header gives the length, so that a save can sit among a host's own data."""
    text, arrays = split(document)
    body: list[Any] = [len(text).to_bytes(8), text, bytes(-len(text) % 8)]
    for array in arrays:
        raw = np.ascontiguousarray(array, stored_type(array)).reshape(-1).view(np.uint8).data
        body += [raw, bytes(-len(raw) % 8)]
    small = sum(map(len, body)) <= _MOST_COMPRESSED
    body = [_COMPRESSED, zlib.compress(b"".join(body), 1)] if small else [_PLAIN, *body]
    checksum = 0
    for piece in body:
        checksum = zlib.crc32(piece, checksum)
    header = _MAGIC + FORMAT.to_bytes(4) + (4 + sum(map(len, body))).to_bytes(8)
    pieces = [header + checksum.to_bytes(4), *filter(len, body)]
    if isinstance(location, str | os.PathLike):
        with replacing(location) as file:
            file.writelines(pieces)
        return
    with explaining_write_errors(name_of(location)):
        for piece in pieces:
            _binary(location, "write").write(bytes(piece))


def is_save(path: str | os.PathLike[str]) -> bool:
    with explaining_read_errors(path), checked_path(path).open("rb") as file:
        return file.read(len(_MAGIC)) == _MAGIC


@collector_paused()
def read(location: Location) -> dict[str, Any]:
    name = name_of(location)
    with explaining_read_errors(name):
        if isinstance(location, str | os.PathLike):
            with checked_path(location).open("rb") as file:
                version, packed = _packed(file, name)
        else:
            version, packed = _packed(_binary(location, "read"), name)
    with reporting_damage(name):
        document = _from_zip(packed) if version == 1 else _from_body(packed)
        for upgrade in (from_format_1, from_format_2)[version - 1 :]:
            document["state"] = upgrade(document["state"])
    return document


def _from_body(packed: memoryview) -> dict[str, Any]:
    if zlib.crc32(packed[4:]) != int.from_bytes(packed[:4]):
        raise ValueError("its checksum is wrong")
    body = packed[8:]
    if packed[4:8] == _COMPRESSED:
        body = memoryview(zlib.decompressobj().decompress(body, _MOST_COMPRESSED))
    end = 8 + int.from_bytes(body[:8])

    def next_array(entry: dict[str, Any]) -> NDArray[Any]:
        nonlocal end
        start = end + -end % 8
        array = np.frombuffer(body, entry["type"], math.prod(entry["shape"]), start)
        end = start + array.nbytes
        return array.reshape(entry["shape"])

    return joined(bytes(body[8:end]), next_array)


def _from_zip(packed: memoryview) -> dict[str, Any]:
    """Format 1 was a zip, with a member for each array."""
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_SAVE_BYTES:
            raise SocialSimError(
                f"it unpacks to more than the limit of {MAX_SAVE_BYTES // 2**30} GB"
            )

        def member(entry: dict[str, Any]) -> NDArray[Any]:
            raw = archive.read(str(entry["$array"]))
            return np.frombuffer(raw, entry["type"]).reshape(entry["shape"])

        return joined(archive.read("society.json"), member)


@contextmanager
def reporting_damage(name: str) -> Iterator[None]:
    try:
        yield
    except (*_MISSHAPEN, *_UNREADABLE, SocialSimError) as error:
        raise SocialSimError(
            f"{name} is damaged and cannot be loaded ({error}). Use an earlier save."
        ) from error


def name_of(location: Location) -> str:
    is_path = isinstance(location, str | os.PathLike)
    return str(location if is_path else getattr(location, "name", "The file"))


def _binary(file: IO[bytes], method: str) -> IO[bytes]:
    if (
        isinstance(file, io.TextIOBase)
        or not hasattr(file, method)
        or getattr(file, "closed", False)
    ):
        raise SocialSimError(
            f"A save needs a path or an open binary file, such as io.BytesIO, not {shown(file)}."
        )
    return file


def _packed(file: IO[bytes], name: str) -> tuple[int, memoryview]:
    """Its version, and all that follows the header."""
    header = file.read(len(_MAGIC) + 12)
    if not header:
        raise SocialSimError(f"{name} is empty, or was already read to its end: seek back first.")
    if not _MAGIC.startswith(header[: len(_MAGIC)]):
        raise SocialSimError(f"{name} is not a socialsim save.")
    cut_short = SocialSimError(f"{name} is cut short. Use an earlier save.")
    if len(header) < len(_MAGIC) + 12:
        raise cut_short
    version, length = int.from_bytes(header[-12:-8]), int.from_bytes(header[-8:])
    if not 1 <= version <= FORMAT:
        raise too_new(name, version, FORMAT)
    if length > MAX_SAVE_BYTES:
        raise SocialSimError(f"{name} is larger than the limit of {MAX_SAVE_BYTES // 2**30} GB.")
    try:
        packed = np.empty(length, np.uint8).data
    except MemoryError:
        raise SocialSimError(f"{name} is damaged, or too large for this machine.") from None
    filled = 0
    while filled < length:
        if not (piece := file.read(min(length - filled, 2**17))):
            raise cut_short
        packed[filled : filled + len(piece)] = piece
        filled += len(piece)
    return version, packed

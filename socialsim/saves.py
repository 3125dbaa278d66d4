"""The save format: a zip of one JSON document and its arrays. Nothing in it is code."""

import hashlib
import io
import json
import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from socialsim.errors import SocialSimError, shown
from socialsim.files.atomic import replacing
from socialsim.files.paths import checked_path, explaining_read_errors, explaining_write_errors
from socialsim.limits import MAX_SAVE_BYTES

FORMAT = 2
Location = str | os.PathLike[str] | IO[bytes]

_MAGIC = b"socialsim save\n"
_TYPES = {"b": "|b1", "i": "<i8", "f": "<f8"}
_ROWS_AT_ONCE = 2**14
_DOCUMENT = "society.json"
_NOT_IN_DIGEST = ("clock.speed", "clock.max_frame_seconds", "triad.compiled")


def _split(document: dict[str, Any], *, sort: bool = False) -> tuple[bytes, list[NDArray[Any]]]:
    """The document as JSON, with each array replaced by its type and shape."""
    arrays: list[NDArray[Any]] = []

    def stand_in(array: Any) -> Any:
        if isinstance(array, np.generic):
            return array.item()
        if not getattr(array, "shape", None) or array.dtype.kind not in _TYPES:
            raise SocialSimError(
                f"A save cannot hold {shown(array)}. A table's dump() must give what JSON can "
                "hold, and arrays of floats, signed integers or flags."
            )
        arrays.append(array)
        return {"$array": len(arrays) - 1, "type": _TYPES[array.dtype.kind], "shape": array.shape}

    return json.dumps(
        document, default=stand_in, separators=(",", ":"), sort_keys=sort
    ).encode(), arrays


def _pieces(array: NDArray[Any]) -> Iterator[NDArray[Any]]:
    """An array in its stored type, a little at a time, so that no second copy of it is held."""
    for first in range(0, len(array), _ROWS_AT_ONCE):
        yield np.ascontiguousarray(array[first : first + _ROWS_AT_ONCE], _TYPES[array.dtype.kind])


def digest(state: dict[str, Any]) -> str:
    settings = {key: value for key, value in state["settings"].items() if key not in _NOT_IN_DIGEST}
    text, arrays = _split({**state, "settings": settings, "scene": None}, sort=True)
    hashed = hashlib.sha256(text)
    for piece in (piece for array in arrays for piece in _pieces(array)):
        # Adding zero turns -0.0 into 0.0, which differ in their bits alone.
        hashed.update((piece + 0.0 if piece.dtype.kind == "f" else piece).tobytes())
    return hashed.hexdigest()[:32]


def write(location: Location, document: dict[str, Any]) -> None:
    """The header gives the length, so that a save can sit among a host's own data."""
    text, arrays = _split(document)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open(_DOCUMENT, "w", force_zip64=len(text) > 2**30) as member:
            member.write(text)
        for at, array in enumerate(arrays):
            with archive.open(str(at), "w", force_zip64=array.size > 2**27) as member:
                for piece in _pieces(array):
                    member.write(piece.tobytes())
    header = _MAGIC + FORMAT.to_bytes(4) + packed.tell().to_bytes(8)
    if isinstance(location, str | os.PathLike):
        with replacing(location) as file:
            file.writelines((header, packed.getbuffer()))
        return
    with explaining_write_errors(name_of(location)):
        _binary(location, "write").write(header + packed.getvalue())


def read(location: Location) -> dict[str, Any]:
    name = name_of(location)
    with explaining_read_errors(name):
        if isinstance(location, str | os.PathLike):
            with checked_path(location).open("rb") as file:
                packed = _packed(file, name)
        else:
            packed = _packed(_binary(location, "read"), name)
    with reporting_damage(name), zipfile.ZipFile(io.BytesIO(packed)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_SAVE_BYTES:
            raise SocialSimError(
                f"it unpacks to more than the limit of {MAX_SAVE_BYTES // 2**30} GB"
            )

        def restore(entry: dict[str, Any]) -> Any:
            if entry.keys() != {"$array", "type", "shape"} or entry["type"] not in _TYPES.values():
                return entry
            return np.frombuffer(archive.read(str(entry["$array"])), entry["type"]).reshape(
                entry["shape"]
            )

        document: dict[str, Any] = json.loads(archive.read(_DOCUMENT), object_hook=restore)
    return document


@contextmanager
def reporting_damage(name: str) -> Iterator[None]:
    damage = (
        LookupError,
        TypeError,
        ValueError,
        AttributeError,
        RuntimeError,
        OverflowError,
        EOFError,
        OSError,
    )
    try:
        yield
    except (*damage, zipfile.BadZipFile, zlib.error, SocialSimError) as error:
        raise SocialSimError(
            f"{name} is damaged and cannot be loaded ({error}). Use an earlier save."
        ) from error


def name_of(location: Location) -> str:
    return str(
        location
        if isinstance(location, str | os.PathLike)
        else getattr(location, "name", "The file")
    )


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


def _packed(file: IO[bytes], name: str) -> bytes:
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
        raise SocialSimError(
            f"{name} has format {version}, and this socialsim reads up to {FORMAT}. "
            "It comes from a newer socialsim: upgrade to open it."
        )
    if length > MAX_SAVE_BYTES:
        raise SocialSimError(f"{name} is larger than the limit of {MAX_SAVE_BYTES // 2**30} GB.")
    packed = bytearray()
    while len(packed) < length:
        if not (piece := file.read(min(length - len(packed), 2**24))):
            raise cut_short
        packed += piece
    return bytes(packed)

"""The save format: a zip of one JSON document and its arrays. Nothing in it is code."""

import hashlib
import io
import json
import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from socialsim.errors import SocialSimError
from socialsim.files.atomic import explaining_write_errors, replacing
from socialsim.limits import MAX_SAVE_BYTES

FORMAT = 1
Location = str | os.PathLike[str] | IO[bytes]

_MAGIC = b"socialsim save\n"
_DOCUMENT = "society.json"
_NOT_IN_DIGEST = ("clock.speed", "clock.max_frame_seconds", "triad.compiled")


def _split(document: dict[str, Any], *, sort: bool = False) -> tuple[bytes, list[NDArray[Any]]]:
    """The document as JSON, with each array replaced by its type and shape."""
    arrays: list[NDArray[Any]] = []

    def stand_in(array: NDArray[Any]) -> dict[str, Any]:
        kind = {"b": "|b1", "i": "<i8", "f": "<f8"}[array.dtype.kind]
        arrays.append(np.ascontiguousarray(array, kind))
        return {"$array": len(arrays) - 1, "type": kind, "shape": array.shape}

    return json.dumps(
        document, default=stand_in, separators=(",", ":"), sort_keys=sort
    ).encode(), arrays


def digest(state: dict[str, Any]) -> str:
    settings = {key: value for key, value in state["settings"].items() if key not in _NOT_IN_DIGEST}
    text, arrays = _split({**state, "settings": settings, "scene": None}, sort=True)
    hashed = hashlib.sha256(text)
    for array in arrays:
        # Adding zero turns -0.0 into 0.0, which differ in their bits alone.
        hashed.update((array + 0.0 if array.dtype.kind == "f" else array).tobytes())
    return hashed.hexdigest()[:32]


def write(location: Location, document: dict[str, Any]) -> None:
    """The header gives the length, so that a save can sit among a host's own data."""
    text, arrays = _split(document)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        members = {_DOCUMENT: text} | {str(at): array for at, array in enumerate(arrays)}
        for name, member in members.items():
            data = member if isinstance(member, bytes) else member.tobytes()
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, compresslevel=1)
    data = _MAGIC + FORMAT.to_bytes(4) + packed.tell().to_bytes(8) + packed.getvalue()
    if isinstance(location, str | os.PathLike):
        with replacing(location) as file:
            file.write(data)
        return
    with explaining_write_errors(name_of(location)):
        _binary(location, "write").write(data)


def read(location: Location) -> dict[str, Any]:
    name = name_of(location)
    try:
        if isinstance(location, str | os.PathLike):
            with Path(location).open("rb") as file:
                packed = _packed(file, name)
        else:
            packed = _packed(_binary(location, "read"), name)
    except OSError as error:
        raise SocialSimError(f"Cannot read {name}: {error.strerror or error}.") from error
    with reporting_damage(name), zipfile.ZipFile(io.BytesIO(packed)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_SAVE_BYTES:
            raise SocialSimError(
                f"it unpacks to more than the limit of {MAX_SAVE_BYTES // 2**30} GB"
            )

        def restore(entry: dict[str, Any]) -> Any:
            if entry.keys() != {"$array", "type", "shape"} or entry["type"] not in (
                "|b1",
                "<i8",
                "<f8",
            ):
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
        else getattr(location, "name", "the file")
    )


def _binary(file: IO[bytes], method: str) -> IO[bytes]:
    if (
        isinstance(file, io.TextIOBase)
        or not hasattr(file, method)
        or getattr(file, "closed", False)
    ):
        raise SocialSimError(
            f"A save needs a path or a file that is open in binary mode, not {file!r}."
        )
    return file


def _packed(file: IO[bytes], name: str) -> bytes:
    header = file.read(len(_MAGIC) + 12)
    if not header or not _MAGIC.startswith(header[: len(_MAGIC)]):
        raise SocialSimError(f"{name} is {'not a socialsim save' if header else 'empty'}.")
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

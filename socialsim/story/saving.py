"""An evening's save: a line of magic, a line of JSON, and then one or two societies' saves."""

from pathlib import Path
from typing import BinaryIO

from pydantic import BaseModel, ValidationError

from socialsim import SocialSimError, Society
from socialsim.files.atomic import replacing
from socialsim.files.paths import (
    Location,
    checked_path,
    explaining_read_errors,
    explaining_write_errors,
)
from socialsim.inputs.errors import too_new
from socialsim.story.evening import Evening, EveningHistory

FORMAT = 1
MAGIC = b"socialsim evening\n"

_MOST_HEADER_BYTES = 2**24


class _Versioned(BaseModel):
    format: int


class _Header(_Versioned):
    has_twin: bool
    past: EveningHistory


def save_evening(evening: Evening, path: Location) -> None:
    """All at once or not at all."""
    header = _Header(format=FORMAT, has_twin=evening.twin is not None, past=evening.past)
    with explaining_write_errors(path):
        checked_path(path).parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.write(MAGIC + header.model_dump_json().encode() + b"\n")
        evening.society.save(file)
        if evening.twin:
            evening.twin.save(file)


def load_evening(path: Location) -> Evening:
    with explaining_read_errors(path):
        if not checked_path(path).exists():
            raise SocialSimError(f"Nothing has been saved yet: there is no {path}.")
        with Path(path).open("rb") as file:
            header = _read_header(file, path)
            society = Society.load(file)
            twin = Society.load(file) if header.has_twin else None
    return Evening(society, twin=twin, past=header.past)


def _read_header(file: BinaryIO, path: Location) -> _Header:
    if file.read(len(MAGIC)) != MAGIC:
        raise SocialSimError(f"{path} is not a saved evening.")
    line = file.readline(_MOST_HEADER_BYTES)
    try:
        version = _Versioned.model_validate_json(line).format
        if version > FORMAT:
            raise too_new(path, version, FORMAT)
        return _Header.model_validate_json(line)
    except ValidationError:
        raise SocialSimError(f"{path} is damaged or cut short, and cannot be loaded.") from None

"""Replace a file all at once, so that a crash or a full disk leaves the old one whole."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from socialsim.errors import SocialSimError


@contextmanager
def explaining_write_errors(path: str | os.PathLike[str]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SocialSimError(
            f"Cannot write {path}: {error.strerror or error}. "
            "Check that the folder exists, may be written to and has room."
        ) from error


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `path` only once it is complete."""
    final = Path(path).resolve()
    draft = final.parent / f".{final.name[:100]}.{secrets.token_hex(4)}.part"
    try:
        with explaining_write_errors(path):
            if final.exists() and not (final.is_file() or final.is_dir()):
                # A pipe or a device is written to; replacing it would destroy it.
                with final.open("wb") as stream:
                    yield stream
                return
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if final.is_file():
                shutil.copymode(final, draft)
            draft.replace(final)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_text(path: str | os.PathLike[str], text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode())

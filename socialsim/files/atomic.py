"""Replace a file all at once, so that a crash or a full disk leaves the old one whole."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from socialsim.files.paths import Location, checked_path, explaining_write_errors


@contextmanager
def replacing(path: Location) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `path` only once it is complete."""
    final = checked_path(path).resolve()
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


def write_text(path: Location, text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode())

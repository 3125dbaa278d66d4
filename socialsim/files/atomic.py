"""Replace a file all at once, so that a crash or a full disk leaves the old one whole."""

# The `safer` package neither syncs to disk nor clears the drafts that a killed process leaves.

import glob
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from socialsim.files.paths import Location, checked_path, explaining_write_errors, held_open


@contextmanager
def replacing(path: Location) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `path` only once it is complete."""
    final = checked_path(path).resolve()
    with explaining_write_errors(path):
        if final.exists() and not (final.is_file() or final.is_dir()):
            # A pipe or a device is written to; replacing it would destroy it.
            with final.open("wb") as stream:
                yield stream
            return
        with _draft_of(final) as draft:
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if final.is_file():
                shutil.copymode(final, draft)
            try:
                draft.replace(final)
            except PermissionError as error:
                # The folder took the draft, so the fault lies with the file.
                if final.is_file():
                    raise held_open("write", path) from error
                raise


def write_text(path: Location, text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode())


@contextmanager
def _draft_of(final: Path) -> Iterator[Path]:
    """A new file beside `final`. It is locked while in use, so an unlocked draft is abandoned."""
    stem = f".{final.name[:100]}"
    for old in final.parent.glob(f"{glob.escape(stem)}.{'[0-9a-f]' * 8}.part"):
        if old.is_file():
            with suppress(OSError), _locked(old, abandoned=True):
                old.unlink()
    with ExitStack() as cleanup:
        while True:
            draft = final.parent / f"{stem}.{secrets.token_hex(4)}.part"
            draft.touch(exist_ok=False)
            cleanup.callback(_discard, draft)
            with suppress(OSError):
                cleanup.enter_context(_locked(draft, abandoned=False))
            # Another save may have cleared it just before it was locked.
            if draft.exists():
                break
        yield draft


@contextmanager
def _locked(draft: Path, *, abandoned: bool) -> Iterator[None]:
    """filelock would need a second file, which a kill would leave behind in turn."""
    with ExitStack() as held:
        # Windows has no fcntl and needs no lock: it refuses to delete a file that is open.
        with suppress(ImportError):
            from fcntl import LOCK_EX, LOCK_NB, LOCK_SH, flock

            file = held.enter_context(draft.open("rb" if abandoned else "r+b"))
            flock(file, LOCK_SH | LOCK_NB if abandoned else LOCK_EX)
        yield


def _discard(draft: Path) -> None:
    with suppress(OSError):
        draft.unlink()

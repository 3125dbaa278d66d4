"""Take a path from a user, and put the system's errors about it into words."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from socialsim.inputs.errors import SocialSimError

Location = str | os.PathLike[str]

_SHARING_VIOLATION, _LOCK_VIOLATION = 32, 33


def checked_path(location: Location) -> Path:
    """Refuse what no file can be called, for which pathlib would raise errors of other kinds."""
    try:
        path = Path(location)
    except TypeError:
        raise SocialSimError(f"A path is text or a Path, not {location!r:.60}.") from None
    try:
        path.stat()
    except ValueError:
        raise SocialSimError(
            f"No file can be called {str(path)!r:.100}: the name holds a forbidden character."
        ) from None
    except OSError as error:
        if error.errno == errno.ELOOP:
            raise SocialSimError(f"{path} leads into a loop of links. Remove it.") from None
    return path


def held_open(verb: str, path: Location) -> SocialSimError:
    return SocialSimError(
        f"Cannot {verb} {path}: it is open in another program, such as Excel, or protected. "
        "Close it there, or check its permissions, and try again."
    )


def _refuse_if_held_open(verb: str, path: Location, error: OSError) -> None:
    """Windows lets one program keep a file from all others. `open` reports that as no access."""
    file = error.filename if isinstance(error.filename, str) else path
    denied = sys.platform == "win32" and isinstance(error, PermissionError)
    in_use = getattr(error, "winerror", None) in (_SHARING_VIOLATION, _LOCK_VIOLATION)
    if in_use or (denied and os.path.isfile(file)):
        raise held_open(verb, file) from error


@contextmanager
def explaining_read_errors(path: Location) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        _refuse_if_held_open("read", path, error)
        raise SocialSimError(f"Cannot read {path}: {error.strerror or error}.") from error


@contextmanager
def explaining_write_errors(path: Location) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        _refuse_if_held_open("write", path, error)
        raise SocialSimError(
            f"Cannot write {path}: {error.strerror or error}. "
            "Check that the folder exists, may be written to and has room."
        ) from error

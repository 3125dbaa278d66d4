"""Take a path from a user, and put the system's errors about it into words."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from socialsim.errors import SocialSimError

Location = str | os.PathLike[str]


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


@contextmanager
def explaining_read_errors(path: Location) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SocialSimError(f"Cannot read {path}: {error.strerror or error}.") from error


@contextmanager
def explaining_write_errors(path: Location) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SocialSimError(
            f"Cannot write {path}: {error.strerror or error}. "
            "Check that the folder exists, may be written to and has room."
        ) from error

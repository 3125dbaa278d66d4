"""One writer at a time in a folder."""

import os
from pathlib import Path

from socialsim.errors import SocialSimError
from socialsim.files.paths import explaining_write_errors


class Claim:
    """Keeps a second writer out of a folder. The system lets go of it if the process dies."""

    def __init__(self, folder: Path) -> None:
        self._descriptor: int | None = None
        with explaining_write_errors(folder):
            folder.mkdir(parents=True, exist_ok=True)
        try:
            import fcntl

            self._descriptor = os.open(folder, os.O_RDONLY)
            fcntl.flock(self._descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self.close()
            raise SocialSimError(
                f"{folder} is being written right now. Let that end, or choose another folder."
            ) from None
        except (ImportError, OSError):
            # Windows and some network drives have no such locks.
            self.close()

    def close(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None

    def __del__(self) -> None:
        self.close()

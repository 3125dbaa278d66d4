"""Show Python's warnings as plain sentences."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from socialsim.outputs.wording import printable


@contextmanager
def plain_warnings() -> Iterator[None]:
    """Also serves as a decorator of a command."""

    def show(message: Warning | str, *_place: object, **_more: object) -> None:
        # A progress bar takes over sys.stderr, so that such a line appears above it.
        print(f"Warning: {printable(message, spelled_out=True)}", file=sys.stderr)

    with warnings.catch_warnings():
        warnings.showwarning = show
        yield

"""A progress bar, shown only on a terminal."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TextColumn,
    TimeRemainingColumn,
)

_SECONDS_BETWEEN_UPDATES = 0.05


@contextmanager
def progress_bar(doing: str, unit: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with how many are done, and of how many."""
    bar = Progress(
        TextColumn(doing, markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TextColumn(unit),
        TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    task, updated_at = bar.add_task(doing, total=None), 0.0

    def show(done: int, total: int) -> None:
        nonlocal updated_at
        if done == total or time.monotonic() - updated_at > _SECONDS_BETWEEN_UPDATES:
            bar.update(task, completed=done, total=total)
            updated_at = time.monotonic()

    if bar.disable:
        yield show
        return
    with bar:
        yield show

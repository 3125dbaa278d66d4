"""Keep a command from writing over what it reads."""

from pathlib import Path

import click


def check_not_an_input(option: str, out: Path, *inputs: str | Path | None) -> None:
    for path in filter(None, inputs):
        try:
            same = out.samefile(path)
        except (OSError, ValueError):
            # Reading or writing explains a file that is missing or cannot be reached.
            continue
        if same:
            raise click.UsageError(f"{option} would replace {path} itself. Name another file.")

"""What the commands' options share."""

import shlex
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from socialsim.outputs.wording import printable

Command = Callable[..., Any]
Option = Callable[[Command], Command]


def together(*options: Option) -> Option:
    """Several options as one decorator. Help lists them in this order."""

    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def repeat_the_flag(flag: str, joined: str) -> click.UsageError:
    each = " ".join(f"{flag} {shlex.quote(part.strip())}" for part in joined.split(",") if part)
    return click.UsageError(f"{flag} takes one name. Repeat it: {printable(each)}")


window_options = together(
    click.option("--frames", type=click.IntRange(min=0), help="Close after this many frames."),
    click.option("--screenshot", type=Path, metavar="FILE", help="Save the last frame, as a .png."),
)
language_option = click.option(
    "--language",
    metavar="CODE",
    help="Words from the simulation in this language: en, fr, ja, or a Fluent file.",
)

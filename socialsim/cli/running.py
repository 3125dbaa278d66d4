"""What the commands that make and film runs share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from socialsim.cli.progress import progress_bar
from socialsim.runs import Recording, film
from socialsim.story import BOTS

INTERRUPTED = 130
"""The exit status after Ctrl-C."""

_Command = TypeVar("_Command", bound=Callable[..., Any])

_OPTIONS = (
    click.option("--out", type=Path, required=True, metavar="DIR", help="The folder to write."),
    click.option("--force", "--overwrite", is_flag=True, help="Replace earlier runs in DIR."),
    click.option("--days", type=float, help="Game days in a run. Default: to the scene's end."),
    click.option("--ticks", type=int, help="Ticks in a run, in place of --days."),
    click.option("--without", multiple=True, metavar="SYSTEM", help="Leave out. May be repeated."),
    click.option("--player", metavar="BOT", help=f"Have a bot play: {', '.join(BOTS)}."),
)


def run_options(command: _Command) -> _Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def write_video(recording: Recording, video: Path) -> None:
    with progress_bar("Filming", "frames") as show:
        film(recording, video, on_frame=show)
    click.echo(f"Wrote {video}.")

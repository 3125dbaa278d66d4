"""What the commands that make and film runs share."""

from pathlib import Path

import click

from socialsim.cli.flags import repeat_the_flag, together
from socialsim.cli.progress import progress_bar
from socialsim.runs import Recording, film
from socialsim.story import BOTS

INTERRUPTED = 130
"""The exit status after Ctrl-C."""


def _one_at_a_time(
    _: click.Context, __: click.Parameter, names: tuple[str, ...]
) -> tuple[str, ...]:
    for name in names:
        if "," in name:
            raise repeat_the_flag("--without", name)
    return names


run_options = together(
    click.option("--out", type=Path, required=True, metavar="DIR", help="The folder to write."),
    click.option("--force", is_flag=True, help="Replace earlier runs in DIR."),
    click.option("--days", type=float, help="Game days in a run. Default: to the scene's end."),
    click.option("--ticks", type=int, help="Ticks in a run, in place of --days."),
    click.option("--years", type=float, help="Years in coarse ticks, in place of --days."),
    click.option(
        "--without",
        multiple=True,
        metavar="SYSTEM",
        callback=_one_at_a_time,
        help="Leave out. May be repeated.",
    ),
    click.option("--player", metavar="BOT", help=f"Have a bot play: {', '.join(BOTS)}."),
)


def write_video(recording: Recording, video: Path) -> None:
    with progress_bar("Filming", "frames") as show:
        film(recording, video, on_frame=show)
    click.echo(f"Wrote {video}.")

"""`socialsim replay`: watch a recorded run, or recompute it."""

from pathlib import Path

import click

from socialsim.cli.flags import window_options
from socialsim.cli.outputs import PICTURE, VIDEO, check_output, force_option
from socialsim.cli.progress import progress_bar
from socialsim.cli.run_options import write_video
from socialsim.inputs.errors import require_pygame
from socialsim.outputs.wording import printable
from socialsim.runs import Recording, verify
from socialsim.runs.recording import viewable

_DIFFERS = 1


@click.command("replay")
@click.argument("run", type=Path, metavar="DIR")
@click.option("--verify", "verifying", is_flag=True, help="Recompute and compare, with no window.")
@click.option("--video", type=Path, metavar="FILE", help="Write a .gif or .mp4, with no window.")
@window_options
@force_option
def command(
    run: Path,
    verifying: bool,
    video: Path | None,
    force: bool,
    frames: int | None,
    screenshot: Path | None,
) -> None:
    """Watch the run in DIR, with a timeline to scrub."""
    if (video or verifying) and (screenshot or frames is not None):
        raise click.UsageError(
            "--frames and --screenshot are for the window, and --video and --verify open none."
        )
    recording = Recording(run)
    if screenshot:
        check_output(screenshot, PICTURE, force=force)
    if video:
        check_output(video, VIDEO, force=force)
        write_video(recording, video)
    if verifying:
        _verify(recording)
    if not (video or verifying):
        require_pygame(extra="pygame-ce", purpose="The window")
        from socialsim.app import window
        from socialsim.app.replay import Replay

        title = f"{printable(recording.title)} · socialsim replay"
        window.run(Replay(viewable(recording)), title=title, frames=frames, screenshot=screenshot)


def _verify(recording: Recording) -> None:
    with progress_bar("Recomputing", "ticks") as show:
        verification = verify(recording, on_tick=lambda society, last: show(society.tick, last))
    for line in str(verification).split("\n"):
        click.echo(printable(line, spelled_out=True))
    if not verification:
        raise SystemExit(_DIFFERS)

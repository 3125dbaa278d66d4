"""`socialsim record`: run a scene with no window, into a folder."""

import shlex
from dataclasses import replace
from pathlib import Path

import click

from socialsim import Society
from socialsim.cli.outputs import VIDEO, check_output
from socialsim.cli.profile import TimeProfile
from socialsim.cli.progress import progress_bar
from socialsim.cli.run_options import INTERRUPTED, run_options, write_video
from socialsim.cli.settings import gather_settings, set_option
from socialsim.inputs.errors import SocialSimError
from socialsim.outputs.wording import counted, printable
from socialsim.runs import Recording, record
from socialsim.runs.filming import check_video
from socialsim.runs.reporting.changes import FOE, FRIEND, has_triangles, sides_of

_TOTALS = ("conversations", "deeds", "zone_changes")


@click.command("record")
@click.argument("scene", required=False)
@run_options
@click.option("--seed", type=int, help="The seed of its randomness. Default: the scene's.")
@click.option("--video", type=Path, metavar="FILE", help="Also draw the run, as a .gif or .mp4.")
@set_option
@click.option("--resume", is_flag=True, help="Go on with the run in DIR. SCENE may be left out.")
@click.option(
    "--snapshot-every",
    type=click.IntRange(min=1),
    metavar="TICKS",
    help="How often to store the whole society. Default: as suits the run.",
)
@click.option("--profile", is_flag=True, help="Print where the time went, system by system.")
def command(
    scene: str | None,
    out: Path,
    seed: int | None,
    days: float | None,
    ticks: int | None,
    years: float | None,
    without: tuple[str, ...],
    player: str | None,
    video: Path | None,
    assignments: tuple[str, ...],
    resume: bool,
    force: bool,
    snapshot_every: int | None,
    profile: bool,
) -> None:
    """Run SCENE, a bundled name or a file, with no window, and record it."""
    if scene is None and not resume:
        raise click.UsageError("Name a SCENE, such as village-evening.")
    if video:
        check_video(video)
        check_output(video, VIDEO, force=force)
    timings = TimeProfile()
    try:
        with progress_bar("Recording", "ticks") as show:

            def on_tick(society: Society, last_tick: int) -> None:
                show(society.tick, last_tick)
                if profile:
                    timings.add_tick(society)

            recording = record(
                scene,
                out,
                seed=seed,
                days=days,
                ticks=ticks,
                years=years,
                settings=gather_settings(assignments),
                without=without,
                player=player,
                overwrite=force,
                resume=resume,
                snapshot_every_ticks=snapshot_every,
                on_tick=on_tick,
            )
    except KeyboardInterrupt:
        click.echo(_interrupted(out), err=True)
        raise SystemExit(INTERRUPTED) from None
    click.echo(_summary(recording))
    if profile:
        click.echo(timings.table(recording._seconds_spent))
    if video:
        write_video(recording, video)


def _interrupted(out: Path) -> str:
    try:
        ticks = Recording(out).ticks
    except SocialSimError:
        return "Stopped before anything was stored."
    return (
        f"Stopped. The run is stored up to tick {ticks:,}. To go on:\n"
        f"  socialsim record --out {shlex.quote(str(out))} --resume"
    )


def _summary(recording: Recording) -> str:
    metrics = recording.metrics()
    last = {name: values[-1] for name, values in metrics.items()}
    # Setting a scene up is no part of what happened in the run.
    last |= {name: last[name] - metrics[name][0] for name in _TOTALS}
    with recording.society() as society:
        ended, sides = society.time, sides_of(society.tie_arrays())
    began = replace(ended, seconds=recording.checkpoints[0].seconds)
    friends, foes = ((sides == side).sum() / max(len(sides), 1) for side in (FRIEND, FOE))
    folder = shlex.quote(str(recording.folder))
    balance = f"{last['balance']:.0%} of triangles balanced"

    def count(thing: str) -> str:
        """Each metric is named by the plural of what it counts."""
        return counted(int(last[f"{thing.replace(' ', '_')}s"]), thing)

    lines = [
        f"{printable(recording.title, spelled_out=True)}, seed {recording.seed}: "
        f"{counted(recording.ticks, 'tick')}, from {began} to {ended}.",
        f"  {counted(int(last['people']), 'person', 'people')}, {count('tie')} "
        f"({friends:.0%} to friends, {foes:.0%} "
        f"to foes), {count('cluster')}; {balance if has_triangles(recording) else 'no triangles'}",
        f"  {count('conversation')}, {count('deed')}, {count('zone change')}",
    ]
    if recording.outcome and "won" in recording.outcome:
        outcome = dict(recording.outcome)
        heading = "outcome, if it ended here" if outcome.pop("early", False) else "outcome"
        verdict = "won" if outcome.pop("won") else "lost"
        details = "".join(f", {key} {value}" for key, value in outcome.items())
        lines.append(printable(f"  {heading}: {verdict}{details}"))
    lines += [
        f"  digest {recording.digest}",
        f"Written to {recording.folder}. To look at it:",
        f"  socialsim report {folder} --out report.html",
        f"  socialsim replay {folder}",
    ]
    return "\n".join(lines)

"""`socialsim sweep`: many runs, one table."""

import statistics
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

import click

from socialsim.cli.progress import progress_bar
from socialsim.cli.run_options import INTERRUPTED, run_options
from socialsim.cli.settings import gather_settings, set_option
from socialsim.inputs.errors import SocialSimError
from socialsim.outputs.wording import counted, printable
from socialsim.runs import SweepResult, sweep

_SOME_FAILED = 1
_MOST_LINES = 24
_SHOWN = {
    "friends": ("white", "green"),
    "foes": ("red", "black"),
    "balance": ("balance",),
    "clusters": ("clusters",),
}


@click.command("sweep")
@click.argument("scene")
@run_options
@click.option("--seeds", type=int, default=5, show_default=True, help="How many, from 0 up.")
@click.option(
    "--vary",
    multiple=True,
    metavar="KEY=A,B",
    help="A setting and its values; or without=none,triad to leave systems out. May be repeated.",
)
@set_option
@click.option("--workers", type=int, help="Processes to use. Default: one a core.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
def command(
    scene: str,
    out: Path,
    vary: tuple[str, ...],
    assignments: tuple[str, ...],
    force: bool,
    **options: Any,
) -> None:
    """Run SCENE for every seed and setting. Run again, it does only what is missing."""
    grid, settings = _grid(vary), gather_settings(assignments)
    try:
        with progress_bar("Sweeping", "runs") as show:
            result = sweep(
                scene, out, vary=grid, settings=settings, overwrite=force, on_run=show, **options
            )
    except KeyboardInterrupt:
        click.echo(
            "Stopped. The finished runs are kept. A rerun without --force does the rest.", err=True
        )
        raise SystemExit(INTERRUPTED) from None
    errors = Counter(row["error"] for row in result.rows if row["error"])
    click.echo(
        f"{counted(len(result.rows), 'run')}: "
        f"{len(result.rows) - result.reused - errors.total():,} new, "
        f"{result.reused:,} already there, {errors.total():,} failed."
    )
    if errors.total() < len(result.rows):
        click.echo(_overview(result, list(grid)))
        plots = ", ".join(map(str, result.plots))
        click.echo(f"Plots: {plots}" if plots else "For plots, run pip install matplotlib.")
    click.echo(f"Table: {result.table}")
    for error, count in errors.most_common(_MOST_LINES):
        click.echo(f"{count:,} failed: {printable(error, spelled_out=True)}", err=True)
    if errors:
        raise SystemExit(_SOME_FAILED)


def _grid(vary: tuple[str, ...]) -> dict[str, list[str]]:
    grid: dict[str, list[str]] = {}
    for assignment in vary:
        key, _, listed = assignment.partition("=")
        values = [value.strip() for value in listed.split(",") if value.strip()]
        if not values:
            raise SocialSimError(
                f"--vary takes KEY=A,B, such as triad.reach=0.3,0.6, not {assignment!r}."
            )
        grid.setdefault(key.strip(), []).extend(values)
    return grid


def _overview(result: SweepResult, keys: list[str]) -> str:
    """A few metrics for each combination, as mean ± deviation over its seeds."""
    groups = defaultdict(list)
    for row in result.rows:
        if not row["error"]:
            groups[tuple(printable(row[key]) for key in keys)].append(row)
    shown = _SHOWN | ({"won": ("won",)} if "won" in result.rows[0] else {})
    table = [[*keys, *shown]]
    for values, rows in list(groups.items())[:_MOST_LINES]:
        samples = [[sum(row[part] for part in parts) for row in rows] for parts in shown.values()]
        table.append([*values, *map(_mean_and_spread, samples)])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = ["  " + "   ".join(map(str.rjust, cells, widths)) for cells in table]
    if len(groups) > _MOST_LINES:
        lines.append(f"  and {len(groups) - _MOST_LINES:,} more")
    return "\n".join(lines)


def _mean_and_spread(sample: list[float]) -> str:
    spread = f" ± {statistics.stdev(sample):.2f}" if len(sample) > 1 else ""
    return f"{statistics.fmean(sample):.2f}{spread}"

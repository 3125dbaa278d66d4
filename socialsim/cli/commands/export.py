"""`socialsim export`: a recorded run as a graph or a table."""

from pathlib import Path

import click

from socialsim.cli.outputs import EXPORT, check_output, force_option
from socialsim.runs import export
from socialsim.runs.layout import check_not_part_of_run


@click.command("export")
@click.argument("run", type=Path, metavar="DIR")
@click.option("--out", type=Path, required=True, metavar="FILE", help=".gexf, .graphml or .csv.")
@click.option("--tick", type=int, help="Stop at the last snapshot up to this tick.")
@click.option("--history", is_flag=True, help="In a CSV, the ties of every snapshot.")
@force_option
def command(run: Path, out: Path, tick: int | None, history: bool, force: bool) -> None:
    """Write the run in DIR for other tools: GEXF with time, or GraphML or CSV at its end."""
    check_not_part_of_run(out, run)
    check_output(out, EXPORT, force=force)
    ticks = export(run, out, tick=tick, history=history)
    if len(ticks) == 1:
        click.echo(f"Wrote {out}: the ties at tick {ticks[0]:,}.")
    else:
        click.echo(f"Wrote {out}: {len(ticks)} snapshots, from tick {ticks[0]:,} to {ticks[-1]:,}.")

"""`socialsim export`: a recorded run as a graph or a table."""

from pathlib import Path

import click

from socialsim.runs import export


@click.command("export")
@click.argument("run", type=Path, metavar="DIR")
@click.option("--out", type=Path, required=True, metavar="FILE", help=".gexf, .graphml or .csv.")
@click.option("--tick", type=int, help="Stop at the last snapshot up to this tick.")
@click.option("--history", is_flag=True, help="In a CSV, the ties of every snapshot.")
def command(run: Path, out: Path, tick: int | None, history: bool) -> None:
    """Write the run in DIR for other tools: GEXF with time, or GraphML or CSV at its end."""
    ticks = export(run, out, tick=tick, history=history)
    if len(ticks) == 1:
        click.echo(f"Wrote {out}: the ties at tick {ticks[0]:,}.")
    else:
        click.echo(f"Wrote {out}: {len(ticks)} snapshots, from tick {ticks[0]:,} to {ticks[-1]:,}.")

"""`socialsim report`: a recorded run as one page."""

from pathlib import Path

import click

from socialsim.runs import report


@click.command("report")
@click.argument("run", type=Path, metavar="DIR")
@click.option("--out", type=Path, metavar="FILE.html", help="Default: report.html in DIR.")
def command(run: Path, out: Path | None) -> None:
    """Tell the run in DIR on one page: its graph over time, its charts and its stories."""
    out = out or run / "report.html"
    report(run, out)
    click.echo(f"Wrote {out}. It opens in any browser, and needs no other file.")

"""`socialsim report`: a recorded run as one page."""

from pathlib import Path

import click

from socialsim.cli.flags import language_option
from socialsim.cli.outputs import REPORT, check_output, force_option
from socialsim.runs import report


@click.command("report")
@click.argument("run", type=Path, metavar="DIR")
@click.option("--out", type=Path, metavar="FILE.html", help="Default: report.html in DIR.")
@language_option
@force_option
def command(run: Path, out: Path | None, language: str | None, force: bool) -> None:
    """Tell the run in DIR on one page: its graph over time, its charts and its stories."""
    out = out or run / "report.html"
    check_output(out, REPORT, force=force)
    report(run, out, language=language)
    click.echo(f"Wrote {out}. It opens in any browser, and needs no other file.")

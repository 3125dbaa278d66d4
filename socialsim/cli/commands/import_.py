"""`socialsim import`: a scene from a table or a graph."""

import shlex
from pathlib import Path
from typing import Any

import click

from socialsim.cli.import_options import given, reading_options
from socialsim.cli.outputs import SCENE, check_ending
from socialsim.exchange import import_scene


@click.command("import")
@click.argument("file")
@click.option("--out", required=True, metavar="SCENE.toml", help="The scene to write.")
@click.option("--force", is_flag=True, help="Replace the scene if it exists.")
@reading_options
def command(file: str, out: str, force: bool, **reading: Any) -> None:
    """Make a scene from a table or a graph.

    FILE is a pair list, a square matrix, a table of people or a contact log in CSV, TSV,
    xlsx, xls or ods, or else GraphML, GEXF, GML, Pajek or node-link JSON. It may be gzipped.
    Most files need no other option.
    """
    check_ending(Path(out), SCENE)
    network = import_scene(file, out, overwrite=force, **given(reading))
    click.echo(network.account)
    click.echo(f"Wrote {out}. Try: socialsim play {shlex.quote(out)}")

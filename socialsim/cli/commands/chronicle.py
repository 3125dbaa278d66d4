"""`socialsim chronicle`: a history or a biography, as Markdown."""

import os
from pathlib import Path

import click

from socialsim import Society, saves
from socialsim.cli.flags import language_option
from socialsim.runs.recording import viewable
from socialsim.runs.reporting.annals import annals


@click.command("chronicle")
@click.argument("source", type=Path, metavar="RUN_OR_SAVE")
@click.option("--person", metavar="NAME", help="Tell only their life.")
@language_option
def command(source: Path, person: str | None, language: str | None) -> None:
    """Print what is worth remembering of a run's folder or a save, secrets and all."""
    with _society(source) as society:
        if language is not None:
            society.set_language(language)
        click.echo(annals(society, person), nl=False)


def _society(source: Path) -> Society:
    if os.path.isdir(source):
        return viewable(source).society()
    # A game's own features add nothing to the chronicle that is not in it already.
    with saves.reporting_damage(saves.name_of(source)):
        features = list(saves.read(source)["state"]["features"])
    return Society.load(source, drop=features)

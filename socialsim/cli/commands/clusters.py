"""`socialsim clusters`: the cliques in a network or a contact log."""

from pathlib import Path
from typing import Any

import click

from socialsim.cli.import_options import given, reading_options
from socialsim.cli.outputs import CLUSTERS, check_not_an_input, check_output, force_option
from socialsim.cli.settings import gather_settings, set_option
from socialsim.outputs.wording import counted, listed, quoted
from socialsim.studies.clusters import find_clusters

_MOST_SHOWN = 12


@click.command("clusters")
@click.argument("file", type=Path)
@click.option("--contacts", is_flag=True, help="FILE is a timed log: time, person, person.")
@click.option("--out", type=Path, required=True, metavar="FILE.csv", help="The table to write.")
@force_option
@set_option
@reading_options
def command(
    file: Path, contacts: bool, out: Path, force: bool, assignments: tuple[str, ...], **reading: Any
) -> None:
    """Find the clusters in signed ties or a timed contact log, and write name,cluster.

    For more and smaller clusters, --set clusters.crowding above the figure that it prints.
    """
    check_not_an_input("--out", out, file, reading["people"])
    check_output(out, CLUSTERS, force=force)
    found = find_clusters(
        file, contacts=contacts, settings=gather_settings(assignments), **given(reading)
    )
    found.write_csv(out)

    clusters = found.members()
    click.echo(found.account)
    click.echo(
        f"{counted(len(clusters), 'cluster')}, after {counted(found.migrations, 'migration')} "
        f"({found.migrations / max(len(found.clusters), 1):.2f} a person), "
        f"with clusters.crowding at {found.settings['clusters.crowding']:.2f}."
    )
    for number, members in enumerate(clusters[:_MOST_SHOWN]):
        people = counted(len(members), "person", "people")
        click.echo(f"  {number}: {people}: {listed(map(quoted, members))}")
    if len(clusters) > _MOST_SHOWN:
        click.echo(f"  and {len(clusters) - _MOST_SHOWN:,} more.")
    click.echo(f"Wrote {out}.")

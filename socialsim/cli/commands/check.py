"""`socialsim check`: every mistake in a scene."""

import click

from socialsim.cli.settings import gather_settings, set_option
from socialsim.errors import SocialSimError
from socialsim.society import Society
from socialsim.story import read_plot
from socialsim.wording import counted


@click.command("check")
@click.argument("scene")
@set_option
def command(scene: str, assignments: tuple[str, ...]) -> None:
    """Check a scene, and list every mistake in it.

    SCENE is a file or the name of a bundled scene.
    """
    with Society.from_scene(scene, settings=gather_settings(assignments)) as society:
        read_plot(society, source=scene)
        people, ties = len(society.names()), len(society.tie_arrays().sources)
        if not people:
            raise SocialSimError(
                f"{scene} has no people. Add [[people]], or start from `socialsim new`."
            )
        days = society.scene.days
        lasts = f"lasts {counted(days, 'game day')}" if days else "has no set end"
        cast = f"{counted(people, 'person', 'people')} and {counted(ties, 'tie')}"
        click.echo(f"{scene} is sound: {cast}; it {lasts}.")

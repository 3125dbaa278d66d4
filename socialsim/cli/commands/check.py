"""`socialsim check`: every mistake in a scene."""

import click

from socialsim.cli.settings import gather_settings, set_option
from socialsim.errors import SocialSimError
from socialsim.scenes.loader import load_scene
from socialsim.society import Society
from socialsim.story import read_plot
from socialsim.systems.crowd import CrowdSettings
from socialsim.systems.order import registry_of
from socialsim.wording import counted

_MOST_GENERATED = 20_000


@click.command("check")
@click.argument("scene")
@set_option
def command(scene: str, assignments: tuple[str, ...]) -> None:
    """Check a scene, and list every mistake in it.

    SCENE is a file or the name of a bundled scene.
    """
    loaded, given = load_scene(scene), gather_settings(assignments)
    crowd = registry_of().default_settings.changed(loaded.settings | given)[CrowdSettings]
    if crowd.agents > _MOST_GENERATED:
        people = counted(crowd.agents + len(loaded.lists["people"]), "person", "people")
        click.echo(f"{scene} is sound: {people}. A crowd this large is not generated to check it.")
        return
    with Society.from_scene(loaded, settings=given) as society:
        read_plot(society, source=scene)
        count, ties = len(society.names()), len(society.tie_arrays().sources)
        if not count:
            raise SocialSimError(
                f"{scene} has no people. Add [[people]], or start from `socialsim new`."
            )
        days = society.scene.days
        lasts = f"lasts {counted(days, 'game day')}" if days else "has no set end"
        cast = f"{counted(count, 'person', 'people')} and {counted(ties, 'tie')}"
        click.echo(f"{scene} is sound: {cast}; it {lasts}.")

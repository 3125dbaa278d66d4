"""`socialsim check`: every mistake in a scene."""

import re
from collections.abc import Iterator
from pathlib import Path

import click

from socialsim.built_in import registry_of
from socialsim.cli.settings import gather_settings, set_option
from socialsim.inputs.errors import SocialSimError
from socialsim.outputs.wording import counted, printable
from socialsim.scenes.loader import load_scene
from socialsim.society import Society
from socialsim.state.language import Translation
from socialsim.story import read_plot
from socialsim.systems.crowd import CrowdSettings

_MOST_GENERATED = 20_000


@click.command("check")
@click.argument("scene")
@click.option(
    "--language", metavar="CODE", help="Also list what it lacks: a code, or a Fluent file."
)
@set_option
def command(scene: str, language: str | None, assignments: tuple[str, ...]) -> None:
    """Check a scene, and list every mistake in it.

    SCENE is a file or the name of a bundled scene; or else a language file, ending in .ftl.
    """
    if scene.lower().endswith(".ftl"):
        with Society() as society:
            society.set_language(Path(scene))
            click.echo(f"{scene} is sound.")
            _report_gaps(society, scene, with_scene=False)
        return
    loaded, given = load_scene(scene), gather_settings(assignments)
    crowd = registry_of().default_settings.changed(loaded.settings | given)[CrowdSettings]
    if crowd.agents > _MOST_GENERATED:
        people = counted(crowd.agents + len(loaded.lists["people"]), "person", "people")
        click.echo(f"{scene} is sound: {people}. A crowd this large is not generated to check it.")
        return
    with Society.from_scene(loaded, settings=given) as society:
        read_plot(society, source=scene)
        if language is not None:
            society.set_language(language)
        count, ties = len(society.names()), len(society.tie_arrays().sources)
        if not count:
            raise SocialSimError(
                f"{scene} has no people. Add [[people]], or start from `socialsim new`."
            )
        days = society.scene.days
        lasts = f"lasts {counted(days, 'game day')}" if days else "has no set end"
        cast = f"{counted(count, 'person', 'people')} and {counted(ties, 'tie')}"
        click.echo(f"{scene} is sound: {cast}; it {lasts}.")
        carried = (each.language for each in society.definitions(Translation).values())
        for each in dict.fromkeys(carried) if language is None else [language]:
            _report_gaps(society, each)


def _report_gaps(society: Society, language: str, *, with_scene: bool = True) -> None:
    """List what is missing, each as a message that a translator can paste and fill in."""
    from socialsim.asking.language_check.gaps import gaps, strays
    from socialsim.asking.language_check.variables import failing

    society.set_language(language)
    for note in _assumed(society, language):
        click.echo(note)
    missing = society.call(gaps)
    if not missing:
        click.echo(f"Nothing is missing in {society.language}.")
    else:
        count = counted(len(missing), "message is", "messages are")
        click.echo(f"{count} missing in {society.language}, and will show in English:")
    for number, gap in enumerate(missing, 1):
        words = _as_fluent(printable(gap.words), blanks=gap.has_blanks)
        quoting = f"text-{number} = {words}\n    .source = {words}"
        click.echo(f"{gap.id} = {words}" if gap.id else quoting)
    for note in (*society.call(strays, with_scene), *society.call(failing)):
        click.echo(note)


def _assumed(society: Society, language: str) -> Iterator[str]:
    from socialsim.languages.codes import code_of_file, code_of_folder, has_rules, known_code
    from socialsim.languages.reading import read_language

    if known_code(language) != society.language:
        unnamed = [language] if read_language(language)[0] is None else []
    else:
        unnamed = [
            name
            for name, each in society.definitions(Translation).items()
            if each.language == language == "en" and "language-code" not in each.text
            if name.lower().endswith(".ftl")
            and not (code_of_file(Path(name)) or code_of_folder(Path(name).parent))
        ]
    for name in unnamed:
        yield (
            f"{name} is taken for English, as neither its name nor its folder is a language's. "
            "If it is in another, give it a line such as: language-code = de"
        )
    if not has_rules(society.language):
        yield f"No rules are known for {society.language}, so it has English's plurals and numbers."


def _as_fluent(words: str, *, blanks: bool) -> str:
    def spelled(found: re.Match[str]) -> str:
        if found[1] and blanks:
            return f"{{ ${found[1]} }}"
        return f'{{"{found[0]}"}}'

    return re.sub(r"\{([A-Za-z]\w*)\}|[{}]", spelled, words.strip())

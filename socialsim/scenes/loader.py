"""From a scene's files to a checked `Scene`, with every mistake reported at once."""

import os
from typing import Any, TypeVar

from pydantic import ValidationError

from socialsim.definitions import Definition
from socialsim.errors import suggestion
from socialsim.fields import KeyPath, Model, problems
from socialsim.limits import MAX_PEOPLE
from socialsim.scenes.references import Entry, check_references
from socialsim.scenes.schema import LISTS, Header, Scene, default_settings
from socialsim.scenes.sources import Source, raise_mistakes, read_sources
from socialsim.systems.order import SYSTEM_NAMES

M = TypeVar("M", bound=Model)

# Sections of settings whose names a designer may well take for a list.
_LIST_MEANT = {
    "ties": "relationships",
    "deeds": "deed_kinds",
    "routine": "routines",
    "attraction": "attractions",
}


def load_scene(scene: str | os.PathLike[str]) -> Scene:
    sources = read_sources(scene)
    header: dict[str, Any] = {"notes": {}}
    settings: dict[str, Any] = {}
    entries: dict[str, list[Entry]] = {name: [] for name in LISTS}
    for source in sources:
        own = _header(source)
        header |= own | {"notes": header["notes"] | own.get("notes", {}), "include": ()}
        settings |= _settings(source, settings)
        for name, found in entries.items():
            found += _entries(source, name)
    if len(entries["people"]) > MAX_PEOPLE:
        sources[-1].complain(("people",), f"there are more than the limit of {MAX_PEOPLE:,}.")
    crowd = default_settings().attempt(settings)[0].flat()["crowd.agents"]
    check_references(entries, crowd)
    raise_mistakes(sources)
    return Scene(
        **header, settings=settings, **{name: _merged(found) for name, found in entries.items()}
    )


def _merged(entries: list[Entry]) -> Any:
    """A file's definition replaces one of the same name from a file that it includes."""
    models = [entry.model for entry in entries]
    named = {model.name: model for model in models if isinstance(model, Definition)}
    return tuple(named.values() or models)


def _validate(source: Source, place: KeyPath, kind: type[M], raw: Any) -> M | None:
    """After a mistake, what is left of the entry, so that its references can still be checked."""
    try:
        return kind.model_validate(raw)
    except ValidationError as error:
        found = list(problems(error, kind))
    for inner, text in found:
        source.complain((*place, *inner), text)
    wrong = {inner[0] for inner, _ in found if inner}
    try:
        return kind.model_validate({key: value for key, value in raw.items() if key not in wrong})
    except (ValidationError, AttributeError):
        return None


def _sections() -> list[str]:
    return list(dict.fromkeys(key.split(".")[0] for key in default_settings().flat()))


def _header(source: Source) -> dict[str, Any]:
    known = [*Header.model_fields, *LISTS, *_sections()]
    for key in source.data:
        if key not in known:
            hint = suggestion(key, known) or suggestion(key, default_settings().flat())
            source.complain((key,), f"there is no such key or table.{hint}")
    own = {key: value for key, value in source.data.items() if key in Header.model_fields}
    header = _validate(source, (), Header, own) or Header()
    for index, name in enumerate(header.systems or ()):
        if name not in SYSTEM_NAMES:
            source.complain(
                ("systems", index), f"there is no system {name!r}.{suggestion(name, SYSTEM_NAMES)}"
            )
    return header.model_dump(exclude_unset=True)


def _settings(source: Source, inherited: dict[str, Any]) -> dict[str, Any]:
    own: dict[str, Any] = {}
    for section in _sections():
        table = source.data.get(section, {})
        if isinstance(table, dict):
            own |= {f"{section}.{key}": value for key, value in table.items()}
        else:
            hint = (
                f" For a list of them, write [[{_LIST_MEANT[section]}]]."
                if section in _LIST_MEANT
                else ""
            )
            source.complain((section,), f"[{section}] is one table of settings.{hint}")
    checked, found = default_settings().attempt(inherited | own)
    for key, text in found:
        source.complain(tuple(key.split(".", 1)), text)
    wrong = {key.split(".")[0] for key, _ in found}
    values = checked.flat()
    # TOML has no None, so a word that stands for it, such as "never", stays as it was typed.
    return {
        key: given if values[key] is None else values[key]
        for key, given in own.items()
        if key.split(".")[0] not in wrong
    }


def _entries(source: Source, name: str) -> list[Entry]:
    listed = source.data.get(name, [])
    if not isinstance(listed, list):
        source.complain(
            (name,), f"this is a list: head each entry [[{name}]], with double brackets."
        )
        return []
    return [
        Entry(
            source,
            (name, index),
            raw if isinstance(raw, dict) else {},
            _validate(source, (name, index), LISTS[name], raw),
        )
        for index, raw in enumerate(listed)
    ]

"""From a scene's files to a checked `Scene`, with every mistake reported at once."""

import os
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from pydantic import ValidationError

from socialsim.built_in import registry_of
from socialsim.engine.definitions import Definition, Entry
from socialsim.engine.feature import Feature
from socialsim.engine.registry import Registry
from socialsim.inputs.errors import suggestion
from socialsim.inputs.fields import KeyPath, Model, problems
from socialsim.inputs.limits import MAX_PEOPLE
from socialsim.scenes.references import check_references
from socialsim.scenes.schema import Header, Scene, lists_of
from socialsim.scenes.sources import Source, SourceEntry, raise_mistakes, read_sources
from socialsim.scenes.spellings import unify_spellings
from socialsim.scenes.translations import read_translations
from socialsim.state.pair_entry import PairEntry

M = TypeVar("M", bound=Model)

# Settings tables that are easily mistaken for a list, and the list that is meant.
_LIST_MEANT = {
    "ties": "relationships",
    "deeds": "deed_kinds",
    "routine": "routines",
    "attraction": "attractions",
}


def load_scene(
    scene: str | os.PathLike[str], features: Iterable[Feature] = (), *, text: str | None = None
) -> Scene:
    registry, sources = registry_of(features), read_sources(scene, text)
    unify_spellings(sources)
    read_translations(sources)
    header: dict[str, Any] = {"notes": {}}
    settings: dict[str, Any] = {}
    entries: dict[str, list[SourceEntry]] = {name: [] for name in lists_of(registry)}
    for source in sources:
        own = _header(source, registry)
        header |= own | {"notes": header["notes"] | own.get("notes", {}), "include": ()}
        settings |= _settings(source, settings, registry)
        for name, found in entries.items():
            found += _entries(source, name, lists_of(registry)[name])
    if len(entries["people"]) > MAX_PEOPLE:
        sources[-1].complain(("people",), f"there are more than the limit of {MAX_PEOPLE:,}.")
    crowd = registry.default_settings.attempt(settings)[0].flat()["crowd.agents"]
    check_references(entries, crowd, registry)
    raise_mistakes(sources)
    lists = {name: _merged(found) for name, found in entries.items()}
    lists["people"] = tuple(each.model_dump(exclude_defaults=True) for each in lists["people"])
    return Scene(**header, settings=settings, lists=lists)


def _merged(entries: list[SourceEntry]) -> Any:
    """A file's definition or pair replaces the same one from a file that it includes."""
    models = [entry.model for entry in entries]
    if pairs := [model for model in models if isinstance(model, PairEntry)]:
        return tuple(_without_replaced_pairs(pairs))
    named = {model.name: model for model in models if isinstance(model, Definition)}
    return tuple(named.values() or models)


def _without_replaced_pairs(entries: list[PairEntry]) -> Iterator[PairEntry]:
    """Each entry without the pairs that a later one replaces, so that no pair occurs twice."""
    latest = {(entry.identity(), pair): entry for entry in entries for pair in entry.pairs()}
    secret: set[object] = set()
    for entry in entries:
        left = [pair for pair in entry.pairs() if latest[entry.identity(), pair] is entry]
        keys = {(entry.identity(), pair) for pair in entry.pairs()}
        if "secret" in entry.model_fields_set:
            (secret.update if getattr(entry, "secret", False) else secret.difference_update)(keys)
        elif keys & secret:
            # What replaces a secret is secret too, unless it says otherwise.
            entry = entry.model_copy(update={"secret": True})
        if len(left) == len(entry.pairs()):
            yield entry
        elif left:
            source, target = left[0]
            yield entry.model_copy(update={"source": source, "target": target, "mutual": False})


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


def _header(source: Source, registry: Registry) -> dict[str, Any]:
    known = [
        *Header.model_fields,
        *lists_of(registry),
        *(each.section for each in registry.sections),
    ]
    for key in source.data:
        if key not in known:
            hint = suggestion(key, known) or suggestion(key, registry.default_settings.flat())
            source.complain((key,), f"there is no such key or table.{hint}")
    own = {key: value for key, value in source.data.items() if key in Header.model_fields}
    header = _validate(source, (), Header, own) or Header()
    for index, name in enumerate(header.systems or ()):
        if name not in registry.system_names:
            hint = suggestion(name, registry.system_names)
            source.complain(("systems", index), f"there is no system {name!r}.{hint}")
    return header.model_dump(exclude_unset=True)


def _settings(source: Source, inherited: dict[str, Any], registry: Registry) -> dict[str, Any]:
    own: dict[str, Any] = {}
    for section in (each.section for each in registry.sections):
        table = source.data.get(section, {})
        if isinstance(table, dict):
            own |= {f"{section}.{key}": value for key, value in table.items()}
        else:
            meant = _LIST_MEANT.get(section)
            hint = f" For a list of them, write [[{meant}]]." if meant else ""
            source.complain((section,), f"[{section}] is one table of settings.{hint}")
    checked, found = registry.default_settings.attempt(inherited | own)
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


def _entries(source: Source, name: str, kind: type[Entry]) -> list[SourceEntry]:
    listed = source.data.get(name, [])
    if not isinstance(listed, list):
        source.complain(
            (name,), f"this is a list: head each entry [[{name}]], with double brackets."
        )
        return []
    return [
        SourceEntry(
            source,
            (name, index),
            raw if isinstance(raw, dict) else {},
            _validate(source, (name, index), kind, raw),
        )
        for index, raw in enumerate(listed)
    ]

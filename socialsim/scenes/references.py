"""Checks that a scene's entries fit together: no name twice, and none that leads nowhere."""

from collections.abc import Collection
from typing import Any, NamedTuple

from socialsim.definitions import Circle, DeedKind, Definition, Group, Routine, Variable
from socialsim.errors import suggestion
from socialsim.fields import KeyPath, Model
from socialsim.scenes.crowd import crowd_names
from socialsim.scenes.schema import PairEntry, PersonEntry, RelationshipEntry
from socialsim.scenes.sources import Source
from socialsim.state.defaults import default_definitions
from socialsim.state.library import NOUNS, references, roles

# Finding the nearest name takes a pass over the cast, so a flood of mistakes goes without.
_MOST_SUGGESTIONS = 50


class Entry(NamedTuple):
    source: Source
    place: KeyPath
    raw: dict[str, Any]
    model: Model | None

    def complain(self, place: KeyPath, text: str) -> None:
        self.source.complain((*self.place, *place), text)

    def require(self, place: KeyPath, name: object, noun: str, known: Collection[str]) -> None:
        if isinstance(name, str) and name not in known:
            hint = suggestion(name, known) if len(self.source.mistakes) < _MOST_SUGGESTIONS else ""
            self.complain(
                place, f"there is no {noun} {name!r}.{hint or ' Add it, or correct the name.'}"
            )


def check_references(entries: dict[str, list[Entry]], crowd: int) -> None:
    people = _names(entries["people"], dict.fromkeys(crowd_names(crowd)), replaceable=False)
    defined: dict[type[Definition], dict[str, Any]] = {}
    for kind in NOUNS:
        defaults = {each.name: each for each in default_definitions() if type(each) is kind}
        defined[kind] = _names(entries[kind.table], defaults, replaceable=True)

    for entry in (entry for found in entries.values() for entry in found):
        model = entry.model
        if isinstance(model, Definition | PersonEntry):
            for place, kind, name in (
                references(model) if isinstance(model, Definition) else model.references()
            ):
                entry.require(place, name, NOUNS[kind], defined[kind])
        if isinstance(model, PersonEntry) and (
            routine := defined[Routine].get(model.routine or "")
        ):
            for role in roles(routine):
                if role not in model.places:
                    entry.complain(
                        ("routine",), f'it goes to @{role}, so add places.{role} = "a place".'
                    )
        elif isinstance(model, Circle):
            for index, name in enumerate(model.members):
                entry.require(("members", index), name, "person", people)
        elif isinstance(model, RelationshipEntry):
            _check_variables(entry, model, defined[Variable])

    for name in ("relationships", "attractions", "priors"):
        _check_pairs(entries[name], people, defined[Group])
    for entry in entries["rumors"]:
        entry.require(("kind",), entry.raw.get("kind"), NOUNS[DeedKind], defined[DeedKind])
        for key in ("actor", "target", "source"):
            entry.require((key,), entry.raw.get(key), "person", people)
        for index, name in enumerate(getattr(entry.model, "hearers", ())):
            entry.require(("hearers", index), name, "person", people)


def _names(entries: list[Entry], given: dict[str, Any], *, replaceable: bool) -> dict[str, Any]:
    """An entry that has a mistake still counts, so that nothing that names it is blamed too."""
    first: dict[str, Entry] = {}
    for entry in entries:
        name = entry.raw.get("name")
        if not isinstance(name, str):
            continue
        earlier = first.get(name)
        if earlier and (earlier.source is entry.source or not replaceable):
            entry.complain(
                ("name",), f"{name!r} is already the name of {_where(earlier, entry)}. Rename one."
            )
        elif name in given and not replaceable:
            entry.complain(
                ("name",), f"{name!r} is the name of one of the generated crowd. Rename it."
            )
        first[name] = entry
    return given | {name: entry.model for name, entry in first.items()}


def _where(earlier: Entry, entry: Entry) -> str:
    elsewhere = "" if earlier.source is entry.source else f" in {earlier.source.path.name}"
    return f"{earlier.place[0]}[{earlier.place[1]}]{elsewhere}"


def _check_variables(entry: Entry, model: RelationshipEntry, variables: dict[str, Any]) -> None:
    for name, value in model.variables.items():
        entry.require(("variables", name), name, "variable", variables)
        if value < 0 and variables.get(name) and not variables[name].signed:
            entry.complain(("variables", name), f"it runs from 0 to 1 (found {value}).")


def _check_pairs(entries: list[Entry], people: Collection[str], groups: Collection[str]) -> None:
    seen: dict[tuple[object, ...], Entry] = {}
    for entry in entries:
        of_groups = entry.raw.get("between") == "groups"
        for key in ("source", "target"):
            entry.require(
                (key,),
                entry.raw.get(key),
                *(("group", groups) if of_groups else ("person", people)),
            )
        if not isinstance(entry.model, PairEntry):
            continue
        if entry.model.source == entry.model.target and not of_groups:
            entry.complain(("target",), "the source and the target must be different people.")
            continue
        for pair in entry.model.pairs():
            earlier = seen.setdefault((entry.source, of_groups, *pair), entry)
            if earlier is not entry:
                entry.complain(
                    (),
                    f"{pair[0]!r} to {pair[1]!r} is already in {_where(earlier, entry)}. Keep one.",
                )

"""Checks that a scene's entries fit together: no name twice, and none that leads nowhere."""

from typing import Any

from socialsim.asking.speech.rules import LineRule
from socialsim.asking.speech.typos import typos
from socialsim.engine.definitions import Definition, Entry, Reference
from socialsim.engine.registry import Registry
from socialsim.scenes.families import check_bonds, check_deaths, with_inverses
from socialsim.scenes.schema import lists_of
from socialsim.scenes.sources import SourceEntry
from socialsim.state.aliases import alias_mistake
from socialsim.state.bonds import BondKind
from socialsim.state.deed_kinds import DeedKind
from socialsim.state.pair_entry import PairEntry
from socialsim.systems.crowd import crowd_names


def check_references(entries: dict[str, list[SourceEntry]], crowd: int, registry: Registry) -> None:
    defaults = [each for own in registry.default_definitions.values() for each in own]
    known: dict[type[Definition] | None, dict[str, Any]] = {
        None: _names(entries["people"], dict.fromkeys(crowd_names(crowd)), replaceable=False)
    }
    for kind in registry.kinds:
        given = {each.name: each for each in defaults if type(each) is kind}
        known[kind] = _names(entries[kind.table], given, replaceable=True)
    known[BondKind] = with_inverses(known[BondKind])

    for name, found in entries.items():
        for entry in found:
            for place, named, referred in _references(entry, lists_of(registry)[name]):
                entry.require(place, referred, named.noun if named else "person", known[named])
            if (alias := getattr(entry.model, "seen_as", None)) in known[None]:
                entry.complain(("seen_as",), f"the alias {alias!r} is somebody's name.")
            elif alias and (mistake := alias_mistake(alias)):
                entry.complain(("seen_as",), mistake)
            if isinstance(entry.model, LineRule):
                names = known[DeedKind], known[BondKind], known[None]
                for key, text in typos(entry.model, registry, *names):
                    entry.complain((key,), text)
            if entry.model is not None:
                for place, text in entry.model.mistakes(lambda kind, name: known[kind].get(name)):
                    entry.complain(place, text)
        _check_pairs(found)
    check_bonds(entries["bonds"], known[BondKind], entries["people"], entries["deaths"])
    check_deaths(entries["deaths"])


def _references(entry: SourceEntry, kind: type[Entry]) -> list[Reference]:
    if entry.model is not None:
        return list(entry.model.references())
    # An entry that lacks a required key may name a stranger as well, which is worth telling now.
    texts = {key: value for key, value in entry.raw.items() if isinstance(value, str)}
    blanks: dict[str, Any] = {
        key: None for key, field in kind.model_fields.items() if field.is_required()
    }
    try:
        return list(kind.model_construct(None, **blanks | texts).references())
    except (TypeError, AttributeError):
        return []


def _names(
    entries: list[SourceEntry], given: dict[str, Any], *, replaceable: bool
) -> dict[str, Any]:
    """An entry that has a mistake still counts, so that nothing that names it is blamed too."""
    first: dict[str, SourceEntry] = {}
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


def _where(earlier: SourceEntry, entry: SourceEntry) -> str:
    elsewhere = "" if earlier.source is entry.source else f" in {earlier.source.path.name}"
    return f"{earlier.place[0]}[{earlier.place[1]}]{elsewhere}"


def _check_pairs(entries: list[SourceEntry]) -> None:
    seen: dict[tuple[object, ...], SourceEntry] = {}
    for entry in entries:
        if not isinstance(model := entry.model, PairEntry):
            continue
        if model.source == model.target and model.ends() is None:
            entry.complain(("target",), "the source and the target must be different people.")
            continue
        for pair in model.pairs():
            earlier = seen.setdefault((entry.source, model.identity(), *pair), entry)
            if earlier is not entry:
                entry.complain(
                    (),
                    f"{pair[0]!r} to {pair[1]!r} is already in {_where(earlier, entry)}. Keep one.",
                )

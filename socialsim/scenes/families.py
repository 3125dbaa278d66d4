"""Checks that a scene's bonds and deaths can all be true together."""

import math
from collections.abc import Mapping
from typing import Any

from socialsim.core.bonding import (
    BondEntry,
    age_mistake,
    descent_mistake,
    is_too_young,
    kinship_mistake,
    younger_mistake,
)
from socialsim.scenes.sources import SourceEntry
from socialsim.state.bonds import BondKind, Bonds, inverse_of, parent_and_child
from socialsim.state.interests import as_years, is_under_age
from socialsim.systems.deeds.entries import DeathEntry


def with_inverses(kinds: Mapping[str, BondKind | None]) -> dict[str, BondKind | None]:
    """A kind of bond defines its inverse too, unless the scene does."""
    mirrored = (kind.mirrored() for kind in kinds.values() if kind and kind.inverse)
    return {kind.name: kind for kind in mirrored} | dict(kinds)


def check_bonds(
    bonds: list[SourceEntry],
    kinds: Mapping[str, BondKind | None],
    people: list[SourceEntry],
    deaths: list[SourceEntry],
) -> None:
    sound = {name: kind for name, kind in kinds.items() if kind}
    ages = {str(each.raw.get("name")): _age_of(each.model) for each in people if each.model}
    minors = {name for name, age in ages.items() if is_under_age(age)}
    so_far, slots = Bonds(), dict[str, int]()
    dead = {each.model.name for each in deaths if isinstance(each.model, DeathEntry)}
    for entry in people:
        child = str(entry.raw.get("name"))
        for parent in getattr(entry.model, "parents", ()):
            first, second = (slots.setdefault(name, len(slots)) for name in (parent, child))
            if first == second or so_far.descends(first, second):
                entry.complain(("parents",), descent_mistake(parent, child))
            elif parent not in dead and is_too_young(ages.get(parent, math.nan), ages[child]):
                entry.complain(
                    ("parents",), younger_mistake(parent, ages[parent], child, ages[child])
                )
            elif "parent" in sound:
                so_far.add(first, "parent", second, inverse_of(sound, "parent"))
    for entry in bonds:
        bond = entry.model
        if not isinstance(bond, BondEntry) or bond.kind not in sound or bond.source == bond.target:
            continue
        inverse = inverse_of(sound, bond.kind)
        if any(sound[name].romantic for name in (bond.kind, inverse) if name in sound):
            for key, name in (("source", bond.source), ("target", bond.target)):
                if name in minors:
                    entry.complain((key,), age_mistake(name, bond.kind))
        first, second = (slots.setdefault(name, len(slots)) for name in (bond.source, bond.target))
        line = parent_and_child(bond.source, bond.kind, bond.target, inverse)
        if line and so_far.descends(slots[line[0]], slots[line[1]]):
            entry.complain((), descent_mistake(*line))
        elif inverse in sound:
            if couple := so_far.couple_too_close(first, bond.kind, second, sound):
                entry.complain((), kinship_mistake(*(list(slots)[slot] for slot in couple)))
            else:
                so_far.add(first, bond.kind, second, inverse)


def _age_of(person: Any) -> float:
    return as_years(person.demographics.get("age") if person.age is None else person.age)


def check_deaths(deaths: list[SourceEntry]) -> None:
    """They happen in the order in which they are listed."""
    dead = set[str]()
    for entry in deaths:
        if isinstance(death := entry.model, DeathEntry):
            if death.name in dead:
                entry.complain(("name",), f"{death.name!r} is already dead. Keep one entry.")
            if death.killer in dead:
                entry.complain(
                    ("killer",),
                    f"{death.killer!r} is dead by then, and so cannot kill. List this death first.",
                )
            dead.add(death.name)

"""Listing the chronicle."""

import heapq
import math
from collections.abc import Iterable
from dataclasses import dataclass

from socialsim.asking.chronicle.clauses import clause
from socialsim.asking.chronicle.viewpoint import Viewpoint, in_order
from socialsim.engine.agents import Agent
from socialsim.inputs import checks
from socialsim.inputs.errors import unknown
from socialsim.outputs.values import GameTime
from socialsim.state.context import Context
from socialsim.state.deed_kinds import WEIGHTY
from socialsim.state.happenings import Happening
from socialsim.state.stakes import open_bonds
from socialsim.state.turn_kinds import BIRTH


@dataclass(frozen=True, slots=True)
class ChronicleEntry:
    """A deed, or a turn of a life. Someone who has been removed stays in it as a name."""

    id: int
    """For a deed, the same as its rumor's."""
    time: GameTime
    kind: str
    """A kind of deed, or a turn such as "wedding". A lie that is known for one is a "slander"."""
    actor: str
    target: str | None
    text: str
    weight: float
    """From 0 to 1."""
    because: tuple[int, ...]
    """The ids of the entries that caused it."""
    true: bool = True
    """False for a lie: `text` then says that it was one."""


def chronicle(
    context: Context,
    name: str | None = None,
    other: str | None = None,
    *,
    known_by: str | None = None,
    most: int | None = None,
) -> list[ChronicleEntry]:
    """What is worth remembering, of everyone, of one person or of a pair; oldest first.

    With `known_by`, only what that person knows or believes. `most` keeps the weightiest.
    """
    view, most = Viewpoint(context, known_by), None if most is None else checks.whole("most", most)
    found = [each for each in view.entries() if not _is_told_as_killing(view, each)]
    for each in (name, other):
        if each is not None:
            found = _involving(view, found, each)
    if name is not None and other is None:
        # A life is not told in insults. `retell` has those that led to something.
        found = [each for each in found if each.weight >= WEIGHTY or each.reported]
    if most is not None:
        found = sorted(
            heapq.nlargest(most, found, key=lambda e: (view.weight(e), e.id)), key=in_order
        )
    return [_entry(view, each) for each in found]


def _is_told_as_killing(view: Viewpoint, entry: Happening) -> bool:
    accounts = (
        view.context.happenings.deaths.get(entry.target, ()) if entry.kind.role == "death" else ()
    )
    return any(each.kind.role == "killing" and view.knows(each) for each in accounts)


def _involving(view: Viewpoint, entries: list[Happening], name: str) -> list[Happening]:
    """A name is that of whoever has it now; or else of those who had it."""
    context = view.context
    if not isinstance(name, str):
        raise unknown("person named", name, context.people.by_name)
    if present := context.people.by_name.get(name) or context.aliases.masks.get(name):
        losses = _losses(context, present)
        return [each for each in entries if present in _people_in(view, each) or each in losses]
    everything = context.happenings.chronicle.values()
    if not any(name in (each.actor.name, each.target.name) for each in everything):
        raise unknown("person named", name, context.people.by_name)
    return [each for each in entries if any(one.name == name for one in _people_in(view, each))]


def _losses(context: Context, person: Agent) -> list[Happening]:
    """The deaths of those with whom they have an open bond, while they themselves lived."""
    deaths, people = context.happenings.deaths, context.people.by_slot
    own = min((each.id for each in deaths.get(person, ())), default=math.inf)
    bonded = (at for _, at in context.bonds.of(person.slot) if open_bonds(context, person.slot, at))
    return [each for at in bonded for each in deaths.get(people[at], ()) if each.id < own]


def _people_in(view: Viewpoint, entry: Happening) -> Iterable[Agent]:
    second_parent = entry.source if entry.kind == BIRTH else None
    return filter(None, (*view.parties(entry), second_parent, entry.seen_as))


def _entry(view: Viewpoint, entry: Happening) -> ChronicleEntry:
    (actor, target), is_lie = view.parties(entry), view.is_lie(entry)
    return ChronicleEntry(
        entry.id,
        view.context.clock.at(entry.seconds),
        "slander" if is_lie else entry.kind.name,
        actor.name,
        None if target is actor else target.name,
        clause(view, entry),
        view.weight(entry),
        tuple(each.id for each in view.causes(entry)),
        not is_lie,
    )

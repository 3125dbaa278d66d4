"""Parents, births and kinship, and the ages that they and a romance allow."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from socialsim.core.bonding import (
    age_mistake,
    descent_mistake,
    is_too_young,
    kinship_mistake,
    remove_bond,
    require_older,
    set_bond,
    younger_mistake,
)
from socialsim.engine.agents import Agent
from socialsim.inputs.errors import SocialSimError
from socialsim.outputs.events import Event
from socialsim.state.bonds import BondKind, parent_and_child
from socialsim.state.chronicle import add_turn
from socialsim.state.context import Context
from socialsim.state.interests import is_under_age
from socialsim.state.turn_kinds import BIRTH


@dataclass(frozen=True, slots=True)
class Born(Event):
    """Someone has been added with parents, and an age under 1."""

    name: str
    parents: tuple[str, ...]


def kinship(context: Context, a: str, b: str) -> str | None:
    """What a is to b, such as "parent", "sibling", "grandparent" or "cousin"; None if no kin."""
    return context.bonds.kinship(context.people.slot(a), context.people.slot(b))


def check_parents(context: Context, name: str, age: float, parents: Sequence[str]) -> None:
    for parent in parents:
        context.library.get(BondKind, "parent")
        require_older(context, context.people.slot(parent), name, age)


def check_change(context: Context, agent: Agent, age: float, parents: Sequence[str] | None) -> None:
    """`parents` is None if they stay as they are."""
    people, bonds, kinds = context.people, context.bonds, context.library[BondKind]
    name, slot = agent.name, agent.slot
    for (kind, _), inverse in bonds.of(slot).items() if is_under_age(age) else ():
        if kinds[kind].romantic or kinds[inverse].romantic:
            raise SocialSimError(f"{age_mistake(name, kind)} Remove the bond first.")
    had = [people.name(each) for each in bonds.nearest("parent", slot)]
    new = [each for each in parents or () if each not in had]
    for parent in new:
        if parent == name or bonds.descends(people.slot(parent), slot):
            raise SocialSimError(descent_mistake(parent, name))
    links = [(people.get(parent).serial, "parent", agent.serial) for parent in new]
    if couple := bonds.couple_joined_by(links, kinds, uncles=not context.happenings.is_backstory):
        raise SocialSimError(kinship_mistake(*map(people.name, couple)))
    is_new_age = not math.isnan(age) and age != people.age[slot]
    check_parents(context, name, age, (had if parents is None else parents) if is_new_age else new)
    for child in bonds.nearest("child", slot) if is_new_age and not people.dead[slot] else ():
        if is_too_young(age, people.age[child]):
            raise SocialSimError(younger_mistake(name, age, people.name(child), people.age[child]))


def set_parents(context: Context, agent: Agent, parents: Sequence[str]) -> None:
    bonds, people = context.bonds, context.people
    had = [people.name(each) for each in bonds.nearest("parent", agent.slot)]
    for (kind, other), inverse in sorted(bonds.of(agent.slot).items()):
        is_parent = parent_and_child(agent.slot, kind, other, inverse) == (other, agent.slot)
        if is_parent and people.name(other) not in parents:
            remove_bond(context, agent.name, kind, people.name(other))
    for parent in parents:
        if parent not in had:
            set_bond(context, parent, "parent", agent.name)


def note_birth(context: Context, agent: Agent, parents: Sequence[str]) -> None:
    if context.people.age[agent.slot] < 1:
        first, *others = map(context.people.get, dict.fromkeys(parents))
        add_turn(context, BIRTH, agent, first, source=others[0] if others else None)
        context.emit(Born, agent.name, tuple(parents))

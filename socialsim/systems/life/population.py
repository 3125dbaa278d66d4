"""Births, deaths, arrivals and departures."""

import numpy as np

from socialsim.features import (
    SIDES,
    Agent,
    BondKind,
    Context,
    PersonColumns,
    add_turn,
    column,
    gender_of,
    is_minor,
)
from socialsim.rules.arrays import Bools, happens
from socialsim.systems.life.chance import adults, befalls, is_able, living_partners
from socialsim.systems.life.kinds import ARRIVAL, DEPARTURE, RETURN
from socialsim.systems.life.newcomers import add_newcomer
from socialsim.systems.life.settings import LifeSettings

# Each is how often in a year.
_BIRTHS, _ARRIVALS, _DEPARTURES, _RETURNS = 0.4, 0.3, 0.008, 0.08
_MOTHERS_AGES, _SPACING_YEARS, _EACH_CHILD = (18, 43), 2.0, 0.7
# Gompertz's law: the risk of death doubles every seven years.
_RISK_AT_ANY_AGE, _RISK_AT_BIRTH, _AGEING = 0.001, 0.00005, 0.1


def have_children(context: Context, years: float) -> None:
    people, bonds, slots = context.people, context.bonds, adults(context)
    if "parent" not in context.library[BondKind]:
        return
    ages = people.age[slots]
    fertile = slots[(ages >= _MOTHERS_AGES[0]) & (ages < _MOTHERS_AGES[1])]
    for mother in befalls(context, fertile, _BIRTHS * _room(context) * years):
        husbands = [
            at
            for at in bonds.partners(mother)
            if bonds.are_married(mother, at) and is_able(context, at)
        ]
        father = next((at for at in husbands if gender_of(people.by_slot[at]) == "man"), None)
        if father is None or gender_of(people.by_slot[mother]) != "woman":
            continue
        children = [at for at in bonds.nearest("child", mother) if not people.dead[at]]
        is_soon = any(people.age[at] < _SPACING_YEARS for at in children)
        if not is_soon and context.rng.random() < _EACH_CHILD ** len(children):
            parents = [people.name(mother), people.name(father)]
            add_newcomer(
                context, [people.by_slot[mother], people.by_slot[father]], age=0, parents=parents
            )


def grow_old(context: Context, years: float) -> None:
    people, ties, slots = context.people, context.ties, context.people.slots()
    mortal = slots[people.acts[slots] & ~people.dead[slots] & (people.age[slots] >= 0)]
    risk = _RISK_AT_ANY_AGE + _RISK_AT_BIRTH * np.exp(_AGEING * np.minimum(people.age[mortal], 200))
    for slot in befalls(context, mortal, risk * years):
        # All who knew them come to the funeral.
        known_to = np.sort(ties.source[ties.rows_toward(slot)]).tolist()
        context.society.die(people.name(slot), witnesses=list(map(people.name, known_to)))
        _let_rest(context, slot)


def _let_rest(context: Context, slot: int) -> None:
    """Ties that nobody feels any more would slow every system, generation after generation."""
    ties, dead = context.ties, context.people.dead
    rows = ties.in_order(ties.rows_touching(slot))
    faint = (SIDES.take(ties.zone[rows]) == 0) & ~ties.authored[rows]
    for row in rows[faint | (dead[ties.source[rows]] & dead[ties.target[rows]])].tolist():
        context.society.remove_tie(*ties.names_of(row))


def come_and_go(context: Context, years: float) -> None:
    people, room, slots = context.people, _room(context), adults(context)
    if len(slots) and happens(context.rng, _ARRIVALS * _size(context) / 40 * room**4 * years):
        host = people.by_slot[slots.item(context.rng.integers(len(slots)))]
        newcomer = add_newcomer(context, [host], age=float(context.rng.integers(19, 36)))
        add_turn(context, ARRIVAL, newcomer, newcomer)
    for slot in befalls(context, slots[people.age[slots] < 40], _DEPARTURES / room * years):
        needed = living_partners(context, slot)
        if not (
            needed or any(is_minor(context, at) for at in context.bonds.nearest("child", slot))
        ):
            context[Travellers].left_unbidden[slot] = True
            context.society.change(people.name(slot), away=True)
            add_turn(context, DEPARTURE, people.by_slot[slot], people.by_slot[slot])
    gone = context[Travellers].left_unbidden[: people.extent] & people.away[: people.extent]
    for slot in befalls(
        context, (gone > people.dead[: people.extent]).nonzero()[0], _RETURNS * years
    ):
        add_turn(context, RETURN, people.by_slot[slot], people.by_slot[slot])
        context.society.change(people.name(slot), away=False)


class Travellers(PersonColumns):
    left_unbidden: Bools = column(bool)
    """Only these come back by themselves. An exile is the game's to recall."""


def come_back(context: Context, person: Agent) -> None:
    context[Travellers].left_unbidden[person.slot] = False


def _size(context: Context) -> int:
    counts = context.counts
    counts["founders"] = counts["founders"] or _living(context)
    return int(context[LifeSettings].village_size or counts["founders"] or 1)


def _living(context: Context) -> int:
    people = context.people
    return int(np.count_nonzero(people.present > (people.dead | people.away)))


def _room(context: Context) -> float:
    """1 at the village's usual size, and less above that."""
    return min(max(2.0 - _living(context) / _size(context), 0.15), 1.5)

"""Ages, genders and absences. With a calendar, people grow older."""

import math
from collections.abc import Collection, Iterator
from typing import Annotated, Any

import numpy as np

from socialsim.engine.agents import GONE, Agent
from socialsim.engine.definitions import PersonKeys, Reference
from socialsim.engine.feature import Feature
from socialsim.engine.hooks import LOADED, TICK_BEGAN
from socialsim.engine.registry import Registry
from socialsim.inputs.fields import Name, Names, Numeric, bounded
from socialsim.rules.arrays import Ints
from socialsim.state.context import Context
from socialsim.state.hooks import CAME_OF_AGE
from socialsim.state.interests import Interests, as_years
from socialsim.state.people import ADULT_FROM, INFANT_UNTIL

_MOST_AGE = 1_000_000
IN_COLUMNS = ("age", "parents", "away")
"""The keys that change by themselves, and so are not kept among an agent's traits."""


class LifeKeys(PersonKeys):
    age: Annotated[float, bounded(0, _MOST_AGE), Numeric] | None = None
    """In years. A number as the `age` of their demographics means the same."""
    gender: Name | None = None
    """Such as "woman" or "man". It gives their pronouns, unless those are given."""
    drawn_to: Names | None = None
    """The genders that they can fall in love with; any, unless given."""
    parents: Names = ()
    """Each is given the bond "parent" to them."""
    away: bool = False
    """Someone who is away takes no part, is remembered as they were, and hears the news later."""

    def references(self) -> Iterator[Reference]:
        return (Reference(("parents", at), None, name) for at, name in enumerate(self.parents))


def age_to_be(context: Context, slot: int, keys: Any, given: Collection[str]) -> float:
    """After `add` or `change`; NaN for none."""
    if "age" in given and keys.age is not None:
        return float(keys.age)
    stated = as_years(keys.demographics.get("age"))
    if slot == GONE or not math.isnan(stated):
        return stated
    stated = as_years(context[Interests].attribute(slot, "age"))
    if "demographics" in given and ("age" in given or not math.isnan(stated)):
        return math.nan
    return stated if "age" in given else context.people.age.item(slot)


def set_away(context: Context, agent: Agent, away: bool) -> None:
    people, ties = context.people, context.ties
    if away and not people.away[agent.slot]:
        people.away_since[agent.slot] = context.clock.now
    people.away[agent.slot] = away
    ties.refresh_movable(ties.rows_of(agent.slot))


def _grow_older(context: Context) -> None:
    people, clock = context.people, context.clock
    if clock.calendar is None:
        return
    before = people.age[: people.extent].copy()
    after = before + clock.dt_days / clock.days_per_year * ~people.dead[: people.extent]
    # Rounding lets a year's ticks make a whole year.
    whole = np.round(after)
    people.age[: people.extent] = after = np.where(np.abs(after - whole) < 1e-9, whole, after)
    _update_awareness(context, ((before < INFANT_UNTIL) & (after >= INFANT_UNTIL)).nonzero()[0])
    for slot in ((before < ADULT_FROM) & (after >= ADULT_FROM)).nonzero()[0].tolist():
        context.run(CAME_OF_AGE, people.by_slot[slot])


def _take_stated_ages(context: Context) -> None:
    """A save of an earlier format has ages only among demographics."""
    people, stated = context.people, context[Interests].ages()
    slots = (np.isnan(people.age[: people.extent]) > np.isnan(stated)).nonzero()[0]
    people.age[slots] = stated[slots]
    _update_awareness(context, slots)


def _update_awareness(context: Context, slots: Ints) -> None:
    if agents := [context.people.by_slot[slot] for slot in slots.tolist()]:
        context.people.mirror_keys(agents, context[Registry].default_traits)


FEATURE = Feature(
    "ages",
    person_keys=[LifeKeys],
    hooks={TICK_BEGAN: _grow_older, LOADED: _take_stated_ages},
)

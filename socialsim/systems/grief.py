"""Grief follows closeness, and eases. Mourners keep to themselves, and speak of their dead."""

import numpy as np

from socialsim.features import (
    BEGINS_TALK,
    GONE,
    HEARD_OF_DEATH,
    PERSON_LEAVING,
    SECONDS_PER_DAY,
    Agent,
    Context,
    Feature,
    Fraction,
    PairTable,
    Positive,
    Section,
    column,
)
from socialsim.rules.arrays import Floats, Ints

__all__ = ["FEATURE", "grief_of"]

# Grief begins at this affinity, and is over when it has eased to this.
_CLOSE, _EASED = 0.25, 0.1


class GriefSettings(Section):
    section = "grief"

    half_life_days: Positive = 20.0
    """How soon grief eases by half."""
    withdrawal: Fraction = 0.7
    """The share of their conversations that someone in the deepest grief does not begin."""


class Mourning(PairTable):
    """`source` mourns `target`; or, in a row toward themselves, someone who has been removed."""

    depth: Floats = column(float)
    since: Floats = column(float)
    death: Ints = column(np.int64)
    """In such a row, the id of the death in the chronicle."""


def grief_of(context: Context, slot: int) -> tuple[Agent, float] | None:
    """Whom someone mourns most, and how deeply now, from 0 to 1."""
    table = context[Mourning]
    if not len(table) or not len(rows := table.rows_of(slot)):
        return None
    depths = _depths(context, rows)
    row = rows[depths.argmax()]
    death = context.happenings.chronicle.get(table.death.item(row))
    deepest = death.target if death else context.people.by_slot[table.target.item(row)]
    return (deepest, float(depths.max())) if depths.max() > _EASED else None


def _depths(context: Context, rows: Ints) -> Floats:
    table, half_life = context[Mourning], context[GriefSettings].half_life_days * SECONDS_PER_DAY
    depths: Floats = table.depth[rows] * 0.5 ** (
        (context.clock.now - table.since[rows]) / half_life
    )
    return depths


def _begin(context: Context, mourner: Agent, dead: Agent) -> None:
    table = context[Mourning]
    love = 0.0 if dead.slot == GONE else context.ties.affinity_of(mourner.slot, dead.slot)
    if love > _CLOSE and table.find(mourner.slot, dead.slot) < 0:
        rows = table.all_rows()
        table.remove_many(rows[_depths(context, rows) < _EASED])
        row = table.add(mourner.slot, dead.slot)
        table.depth[row], table.since[row] = love, context.clock.now


def _outlast(context: Context, dead: Agent) -> None:
    """A game that removes its dead does not thereby console anyone."""
    table = context[Mourning]
    for death in context.happenings.deaths.get(dead, [])[:1]:
        for row in table.in_order(table.rows_toward(dead.slot)).tolist():
            own = table.ensure(table.source.item(row), table.source.item(row))
            earlier, depth = _depths(context, np.array([own, row]))
            if depth > earlier:
                table.depth[own], table.since[own] = depth, context.clock.now
                table.death[own] = death.id


def _begins_talk(context: Context, slots: Ints) -> Floats | float:
    table = context[Mourning]
    if not len(table):
        return 1.0
    rows, deepest = table.live[: table.extent].nonzero()[0], np.zeros(context.people.extent)
    np.maximum.at(deepest, table.source[rows], _depths(context, rows))
    return 1.0 - context[GriefSettings].withdrawal * deepest[slots]


FEATURE = Feature(
    "grief",
    settings=[GriefSettings],
    tables=[Mourning],
    hooks={HEARD_OF_DEATH: _begin, BEGINS_TALK: _begins_talk, PERSON_LEAVING: _outlast},
)

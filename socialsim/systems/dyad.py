"""Reciprocity: the two directions of a pair move toward their mean."""

import numpy as np

from socialsim.features import (
    Cause,
    Context,
    Feature,
    GameTime,
    Message,
    NonNegative,
    Section,
    System,
    idle_rows,
)
from socialsim.rules.affinity import dyad_delta
from socialsim.rules.arrays import Floats, Ints
from socialsim.rules.zones import GREEN, RED


class DyadSettings(Section):
    section = "dyad"

    rate_per_day: NonNegative = 0.036
    """The share of its gap to the pair's mean that each direction closes in a day."""


def reciprocate(context: Context) -> None:
    ties, rate = context.ties, context[DyadSettings].rate_per_day
    if not len(context.due.people):
        return
    batches = context.due.ties() if context.due.everyone else [_whole_pairs(context)]
    # Every step is taken from the values as they were before any.
    with ties.hiding(idle := idle_rows(context, the_dead=True), np.nan):
        others = [ties.affinity.take(ties.reverse[rows], mode="clip") for rows, _ in batches]
    for (rows, days), theirs in zip(batches, others, strict=True):
        own = ties.affinity[rows]
        if len(idle):
            np.copyto(theirs, own, where=np.isnan(theirs))
        context.write(rows, own + dyad_delta(rate, days, own, theirs), DYAD)


def _whole_pairs(context: Context) -> tuple[Ints, Floats]:
    """When people take turns, a pair moves once, both sides together, with its lower slot."""
    ties, (rows, days) = context.ties, context.due.listed_ties()
    back = ties.reverse[rows]
    leads = ((ties.source[rows] < ties.target[rows]) & (back != rows)).nonzero()[0]
    return np.concatenate([rows[leads], back[leads]]), np.concatenate([days[leads]] * 2)


def _explain(context: Context, row: int, amount: float) -> dict[Message, float]:
    ties, back = context.ties, context.ties.reverse.item(row)
    other, zone = context.people.by_slot[ties.target.item(row)], ties.zone.item(back)
    pull = (ties.affinity.item(back) - ties.affinity.item(row)) * amount
    if back == row or pull < -0.1 * abs(amount):
        key = "was_warm" if amount > 0 else "was_cold"
    elif amount > 0:
        key = "warm" if zone <= GREEN else "warmer"
    else:
        key = "cold" if zone >= RED else "cooler"
    if context.clock.calendar and key in ("warm", "cold"):
        # A count of days means nothing beside seasons and years.
        key = "warmer" if key == "warm" else "cooler"
    day = GameTime(ties.side_since.item(back)).day
    return {Message(f"dyad.{key}", actor=other, text=str(day)): 1.0}


DYAD = Cause("dyad", drift=True, explain=_explain)

FEATURE = Feature(
    "dyad",
    settings=[DyadSettings],
    causes=[DYAD],
    systems=[
        System(
            "dyad",
            reciprocate,
            summary="Feelings are returned",
            rate="dyad.rate_per_day",
            unit="a day",
        )
    ],
)

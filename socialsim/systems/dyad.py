"""Reciprocity: the two directions of a pair move toward their mean."""

import numpy as np

from socialsim.engine.feature import Cause, Feature, System
from socialsim.engine.settings import Section
from socialsim.fields import NonNegative
from socialsim.rules.affinity import dyad_delta
from socialsim.rules.arrays import Floats, Ints
from socialsim.state.context import Context

DYAD = Cause("dyad", "how {b} feels in return")


class DyadSettings(Section):
    section = "dyad"

    rate_per_day: NonNegative = 0.5
    """The share of its gap to the pair's mean that each direction closes in a day."""


def reciprocate(context: Context) -> None:
    ties, rate = context.ties, context[DyadSettings].rate_per_day
    batches = context.due.ties() if context.due.everyone else [_whole_pairs(context)]
    # Every step is taken from the values as they were before any.
    others = [ties.affinity.take(ties.reverse[rows], mode="clip") for rows, _ in batches]
    for (rows, days), theirs in zip(batches, others, strict=True):
        own = ties.affinity[rows]
        context.write(rows, own + dyad_delta(rate, days, own, theirs), DYAD)


def _whole_pairs(context: Context) -> tuple[Ints, Floats]:
    """When people take turns, a pair moves once, both sides together, with its lower slot."""
    ties, (rows, days) = context.ties, context.due.listed_ties()
    back = ties.reverse[rows]
    leads = ((ties.source[rows] < ties.target[rows]) & (back != rows)).nonzero()[0]
    return np.concatenate([rows[leads], back[leads]]), np.concatenate([days[leads]] * 2)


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

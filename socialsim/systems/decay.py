"""Feelings fade: affinity toward its resting level, and the other variables toward zero."""

import numpy as np

from socialsim.features import (
    FADES,
    FADING,
    SECONDS_PER_DAY,
    Context,
    Feature,
    NonNegative,
    Positive,
    Section,
    System,
    Variable,
    settle,
)
from socialsim.rules.affinity import relax_toward
from socialsim.rules.arrays import batches

# Reasons are settled once a day: in a town, by runs of people whose days end at different hours.
_RUN = 64
# So many people at a time, since each tie's reasons pass through several temporary arrays.
_BATCH = 64


class DecaySettings(Section):
    section = "decay"

    rate_per_day: NonNegative = 0.004
    """How far affinity moves in a day toward its resting level: its baseline, plus its holds."""
    opposed_half_life_days: Positive = 20.0
    """How soon reasons that oppose each other cancel by half. It changes `why`, and no feeling."""


def fade(context: Context) -> None:
    _fade_feelings(context)
    context.counts["days_faded"] += context.clock.dt_days
    if len(context.due.people):
        _settle_reasons(context)


def _fade_feelings(context: Context) -> None:
    ties, rate = context.ties, context[DecaySettings].rate_per_day
    for rows, days in context.due.ties():
        fades = ties.movable[rows]
        if (absent := context.people.absent()) is not None:
            fades = fades > absent.take(ties.target[rows], mode="clip")
        rest = ties.baseline[rows] + ties.held[rows]
        share = rate * days * context.factor(FADES, rows, rest)
        overflow = ties.overflow[rows]
        faded = relax_toward(ties.affinity[rows] + overflow, rest, share) - overflow
        before = context.scoring.scores(rows) if context.keeps_sides else None
        for name, field in context.scoring.fields.items():
            column = ties.variables[:, field]
            if (values := column[rows]).any():
                left = np.exp(-context.library[Variable][name].fade_per_day * days)
                column[rows] = np.multiply(values, left, out=values, where=fades)
        if before is not None:
            # Only a baseline, which an author sets, takes a tie across by itself.
            kept = context.scoring.short_of_turning(rows, faded, before)
            faded = np.where(ties.baseline[rows] * ties.last_side[rows] < 0, faded, kept)
        context.write(rows, faded, FADING)


def _settle_reasons(context: Context) -> None:
    due, clock = context.due, context.clock
    offsets = 0.0 if due.everyone else due.people // _RUN % 24 / 24
    today = clock.now / SECONDS_PER_DAY + offsets
    ended = np.floor(today + 1e-9) - np.floor(today - due.days + 1e-9)
    if len(people := due.people[ended > 0]):
        cancelled = 1 - 0.5 ** (ended.max() / context[DecaySettings].opposed_half_life_days)
        for some in batches(people, _BATCH):
            settle(context, context.ties.rows_of_many(some)[0], cancelled)


FEATURE = Feature(
    "decay",
    settings=[DecaySettings],
    systems=[
        System("decay", fade, summary="Feelings fade", rate="decay.rate_per_day", unit="a day")
    ],
)

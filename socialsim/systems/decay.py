"""Feelings fade: affinity toward its resting level, and the other variables toward zero."""

import numpy as np

from socialsim.engine.columns import Rows
from socialsim.engine.feature import Factor, Feature, System
from socialsim.engine.settings import Section
from socialsim.fields import NonNegative, Positive
from socialsim.rules.affinity import relax_toward
from socialsim.rules.arrays import Floats
from socialsim.state.causes import FADING
from socialsim.state.context import Context
from socialsim.state.scoring import Variable
from socialsim.state.settling import settle
from socialsim.values import SECONDS_PER_DAY

FADES = Factor[[Rows, Floats]]("fades")
"""Multiplies how fast ties fade. Gets their rows, and their resting levels."""

# Reasons are settled once a day: in a town, by runs of people whose days end at different hours.
_RUN = 64


class DecaySettings(Section):
    section = "decay"

    rate_per_day: NonNegative = 0.004
    """How far affinity moves in a day toward its resting level: its baseline, plus its holds."""
    opposed_half_life_days: Positive = 20.0
    """How soon reasons that oppose each other cancel by half. It changes `why`, and no feeling."""


def fade(context: Context) -> None:
    ties, rate = context.ties, context[DecaySettings].rate_per_day
    for rows, days in context.due.ties():
        rest = ties.baseline[rows] + ties.held[rows]
        share = rate * days * context.factor(FADES, rows, rest)
        context.write(rows, relax_toward(ties.affinity[rows], rest, share), FADING)
        for name, field in context.scoring.fields.items():
            column = ties.variables[:, field]
            if (values := column[rows]).any():
                kept = np.exp(-context.library[Variable][name].fade_per_day * days)
                column[rows] = np.multiply(values, kept, out=values, where=ties.movable[rows])
    context.counts["days_faded"] += context.clock.dt_days
    if len(context.due.people):
        _settle_reasons(context)


def _settle_reasons(context: Context) -> None:
    due, clock = context.due, context.clock
    if due.everyone:
        ends_day = clock.now // SECONDS_PER_DAY > clock.previous // SECONDS_PER_DAY
        people = due.people if ends_day else due.people[:0]
    else:
        today = clock.now / SECONDS_PER_DAY + due.people // _RUN % 24 / 24
        people = due.people[np.floor(today) > np.floor(today - due.days)]
    if len(people):
        days, settings = max(clock.dt_days, 1.0), context[DecaySettings]
        cancelled = 1 - 0.5 ** (days / settings.opposed_half_life_days)
        rows = context.ties.rows_of_many(people)[0]
        settle(context, rows, cancelled, settings.rate_per_day * days)


FEATURE = Feature(
    "decay",
    settings=[DecaySettings],
    systems=[
        System("decay", fade, summary="Feelings fade", rate="decay.rate_per_day", unit="a day")
    ],
)

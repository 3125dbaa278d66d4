"""Feelings fade: affinity toward its baseline, and the other variables toward zero."""

import numpy as np

from socialsim.engine.feature import Cause, Feature, System
from socialsim.engine.settings import Section
from socialsim.fields import NonNegative
from socialsim.rules.affinity import relax_toward
from socialsim.state.context import Context
from socialsim.state.scoring import Variable

DECAY = Cause("decay", "time passing")


class DecaySettings(Section):
    section = "decay"

    rate_per_day: NonNegative = 0.01
    """How far affinity moves toward its baseline in a day."""


def fade(context: Context) -> None:
    ties, rate = context.ties, context[DecaySettings].rate_per_day
    for rows, days in context.due.ties():
        relaxed = relax_toward(ties.affinity[rows], ties.baseline[rows], rate * days)
        context.write(rows, relaxed, DECAY)
        for name, field in context.scoring.fields.items():
            column = ties.variables[:, field]
            if (values := column[rows]).any():
                kept = np.exp(-context.library[Variable][name].fade_per_day * days)
                column[rows] = np.multiply(values, kept, out=values, where=ties.movable[rows])


FEATURE = Feature(
    "decay",
    settings=[DecaySettings],
    causes=[DECAY],
    systems=[
        System("decay", fade, summary="Feelings fade", rate="decay.rate_per_day", unit="a day")
    ],
)

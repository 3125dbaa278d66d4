"""Feelings fade: affinity toward its baseline, and the other variables toward zero."""

import numpy as np

from socialsim.definitions import Variable
from socialsim.fields import NonNegative
from socialsim.rules.affinity import relax_toward
from socialsim.state.ledger import Cause
from socialsim.state.settings import Section
from socialsim.state.state import State
from socialsim.systems.base import System


class DecaySettings(Section):
    section = "decay"

    rate_per_day: NonNegative = 0.01
    """How far affinity moves toward its baseline in a day."""


class DecaySystem(System):
    name = "decay"

    def run(self, state: State) -> None:
        ties, rate = state.ties, state.settings[DecaySettings].rate_per_day
        for rows, days, _ in state.share.batches():
            relaxed = relax_toward(ties.affinity[rows], ties.baseline[rows], rate * days)
            ties.write(rows, relaxed, Cause.DECAY)
            for name, field in state.scoring.fields.items():
                column = ties.variables[:, field]
                if (values := column[rows]).any():
                    kept = np.exp(-state.library[Variable][name].fade_per_day * days)
                    column[rows] = np.multiply(values, kept, out=values, where=ties.movable[rows])

"""Feelings fade: affinity toward its baseline, and the other variables toward zero."""

import numpy as np

from socialsim.definitions import Variable
from socialsim.rules.affinity import relax_toward
from socialsim.state.fields import NonNegative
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
        ties = state.ties
        rows, days = state.share.ties()
        amount = state.settings[DecaySettings].rate_per_day * days
        ties.write(
            rows, relax_toward(ties.affinity[rows], ties.baseline[rows], amount), Cause.DECAY
        )

        movable = ties.movable[rows]
        for name, field in state.scoring.fields.items():
            values = ties.variables[:, field][rows]
            kept = np.exp(-state.library[Variable][name].fade_per_day * days)
            ties.variables[:, field][rows] = np.multiply(values, kept, out=values, where=movable)

"""Reciprocity: the two directions of a pair move toward their mean."""

import numpy as np

from socialsim.rules.affinity import dyad_delta
from socialsim.state.fields import NonNegative
from socialsim.state.ledger import Cause
from socialsim.state.settings import Section
from socialsim.state.state import State
from socialsim.systems.base import System


class DyadSettings(Section):
    section = "dyad"

    rate_per_day: NonNegative = 0.5
    """The share of its gap to the pair's mean that each direction closes in a day."""


class DyadSystem(System):
    name = "dyad"

    def run(self, state: State) -> None:
        ties = state.ties
        rows, days = state.share.ties()
        if not state.share.everyone:
            # A pair moves once, both sides together, when its lower slot is visited.
            listed, each = state.share.listed_ties()
            leads = (ties.source[listed] < ties.target[listed]) & (ties.reverse[listed] != listed)
            rows = np.concatenate([listed[leads], ties.reverse[listed[leads]]])
            days = np.concatenate([each[leads], each[leads]])
        own, other = ties.affinity[rows], ties.affinity[ties.reverse[rows]]
        rate = state.settings[DyadSettings].rate_per_day
        ties.write(rows, own + dyad_delta(rate, days, own, other), Cause.DYAD)

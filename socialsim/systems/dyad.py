"""Reciprocity: the two directions of a pair move toward their mean."""

import numpy as np

from socialsim.fields import NonNegative
from socialsim.rules.affinity import dyad_delta
from socialsim.rules.arrays import Floats, Ints
from socialsim.state.ledger import Cause
from socialsim.state.settings import Section
from socialsim.state.share import Batch
from socialsim.state.state import State
from socialsim.systems.base import System


class DyadSettings(Section):
    section = "dyad"

    rate_per_day: NonNegative = 0.5
    """The share of its gap to the pair's mean that each direction closes in a day."""


class DyadSystem(System):
    name = "dyad"

    def run(self, state: State) -> None:
        ties, rate = state.ties, state.settings[DyadSettings].rate_per_day
        if state.share.everyone:
            others = ties.affinity.take(ties.reverse[: ties.extent], mode="clip")
            batches = state.share.batches()
        else:
            rows, days = _whole_pairs(state)
            others, batches = ties.affinity[ties.reverse[rows]], [Batch(rows, days, slice(None))]
        for batch in batches:
            own = ties.affinity[batch.rows]
            step = dyad_delta(rate, batch.days, own, others[batch.part])
            ties.write(batch.rows, own + step, Cause.DYAD)


def _whole_pairs(state: State) -> tuple[Ints, Floats]:
    """Under rolling shares a pair moves once, both sides together, with its lower slot."""
    ties, (rows, days) = state.ties, state.share.listed_ties()
    back = ties.reverse[rows]
    leads = ((ties.source[rows] < ties.target[rows]) & (back != rows)).nonzero()[0]
    return np.concatenate([rows[leads], back[leads]]), np.concatenate([days[leads]] * 2)

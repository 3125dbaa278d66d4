"""Decay books what it takes to `FADING`. Once a day, that is taken out of each tie's reasons."""

import numpy as np

from socialsim.rules.arrays import Floats, Ints
from socialsim.rules.reasons import shrink
from socialsim.state.causes import FADING, TIME
from socialsim.state.context import Context
from socialsim.state.holds import Holds

# Drifts that oppose each other are no story, so they cancel this much sooner than dated events.
_DRIFT_HASTE = 6


def settle(context: Context, rows: Ints, cancelled: float, faded: float) -> None:
    """Shrink these ties' reasons by their fading, and by the share `cancelled` of opposed ones.

    `faded` is the most that decay can have moved a tie since they were last settled.
    """
    ties, store, holds = context.ties, context.ties.memories, context[Holds]
    for row in holds.owing.intersection(rows.tolist()):
        holds.catch_up(row, faded)
    # A line for each cause, since numpy is slow along a short last axis.
    totals, pending = ties.totals.T.take(rows, axis=1), ties.field_of(FADING)
    # A cause that none of them has is left alone, so that it costs no memory.
    causes = [field for field, values in enumerate(totals) if field != pending and values.any()]
    gains, losses = _after_cancelling(totals[causes], 1 - (1 - cancelled) ** _DRIFT_HASTE)

    pro, contra = gains.sum(axis=0), -losses.sum(axis=0)
    layers = list(store.layers(ties.newest_memory[rows]))
    for which, records in layers:
        pro[which] += np.maximum(store.amount[records], 0)
        contra[which] += np.maximum(-store.amount[records], 0)
    keep_for, keep_against, unspent = shrink(pro, contra, totals[pending], cancelled)

    for field, gain, loss in zip(causes, gains, losses, strict=True):
        ties.totals[:, field][rows] = gain * keep_for + loss * keep_against
    for which, records in layers:
        amounts = store.amount[records]
        kept = np.where(amounts > 0, keep_for[which], keep_against[which])
        store.amount[records] = amounts * kept
    ties.totals[:, pending][rows] = 0.0
    if unspent.any():
        ties.totals[:, ties.field_of(TIME)][rows] += unspent


def _after_cancelling(totals: Floats, share: float) -> tuple[Floats, Floats]:
    """The positive totals and the negative ones, once a share of the smaller side is off both."""
    gains, losses = np.maximum(totals, 0.0), np.minimum(totals, 0.0)
    keep_for, keep_against, _ = shrink(gains.sum(axis=0), -losses.sum(axis=0), 0.0, share)
    gains *= keep_for
    losses *= keep_against
    return gains, losses

"""Takes fading out of ties' reasons, about once a day, and forgets those that have grown faint."""

import numpy as np
from numpy.typing import NDArray

from socialsim.outputs.values import SECONDS_PER_DAY
from socialsim.rules.arrays import Floats, Ints, sums_by
from socialsim.rules.reasons import ROUNDING, shrink
from socialsim.state.causes import TIME
from socialsim.state.context import Context
from socialsim.state.deed_kinds import WEIGHTY
from socialsim.state.ledger import FAINT
from socialsim.state.scoring import Variable

# Drifts that oppose each other are no story, so they cancel this much sooner than dated events.
_DRIFT_HASTE = 6
# Any faint reason loses its name, once it is this old.
_FAINT_SECONDS = 3 * SECONDS_PER_DAY
# A trifle keeps its name for a week for each 0.01 that it is worth, or while it is worth _SLIGHT.
_SLIGHT, _WORTH_A_SECOND = 0.05, 0.01 / (7 * SECONDS_PER_DAY)


def settle(context: Context, rows: Ints, cancelled: float) -> None:
    """Shrink these ties' reasons by their fading, and by the share `cancelled` of opposed ones."""
    ties, reasons = context.ties, context.reasons
    # A line for each cause, since numpy is slow along a short last axis.
    totals = ties.totals.T.take(rows, axis=1)
    # A cause that none of them has is left alone, so that it costs no memory.
    causes = np.flatnonzero(totals.any(axis=1))
    totals = totals[causes].astype(float)
    gains, losses = _after_cancelling(totals, 1 - (1 - cancelled) ** _DRIFT_HASTE)

    pro, contra = gains.sum(axis=0), -losses.sum(axis=0)
    fading = ties.affinity[rows] + ties.overflow[rows] - (pro - contra)
    if layers := list(reasons.layers(rows)):
        which, records = (np.concatenate(each) for each in zip(*layers, strict=True))
    else:
        which = records = rows[:0]
    amounts = reasons.amount[records]
    pro += sums_by(which, np.maximum(amounts, 0.0), len(rows))
    contra -= sums_by(which, np.minimum(amounts, 0.0), len(rows))
    fading -= sums_by(which, amounts + reasons.held[records], len(rows))
    fading[np.abs(fading) < ROUNDING] = 0.0
    keep_for, keep_against, unspent = shrink(pro, contra, fading, cancelled)

    for field, gain, loss in zip(causes.tolist(), gains, losses, strict=True):
        ties.totals[:, field][rows] = gain * keep_for + loss * keep_against
    if unspent.any():
        ties.totals[:, ties.field_of(TIME)][rows] += unspent
    amounts *= np.where(amounts > 0, keep_for[which], keep_against[which])
    reasons.amount[records] = amounts
    least = ((context.clock.now - reasons.seconds[records]) * _WORTH_A_SECOND).clip(FAINT, _SLIGHT)
    least[amounts * _turning(context, rows)[which] > 0] = FAINT
    faint = ((np.abs(amounts) < least) & (reasons.hold[records] == 0)).nonzero()[0]
    _fold_faint(context, rows[which[faint]], records[faint], least[faint])


def _turning(context: Context, rows: Ints) -> NDArray[np.int8]:
    """The side to which each tie has changed within a year, or 0. Its trifles tell why."""
    ties, clock = context.ties, context.clock
    side = ties.last_side[rows]
    left = np.where(side > 0, ties.foe_until[rows], ties.friend_until[rows])
    turning: NDArray[np.int8] = side * (left > clock.now / SECONDS_PER_DAY - clock.days_per_year)
    return turning


def _fold_faint(context: Context, rows: Ints, records: Ints, least: Floats) -> None:
    reasons, variables = context.reasons, context.library[Variable]
    faint = reasons.seconds[records] < context.clock.now - _FAINT_SECONDS
    days = context.counts["days_faded"] - reasons.days_faded[records]
    for name, values in zip(context.scoring.fields, reasons.variables.T, strict=False):
        faint &= np.abs(values[records]) * np.exp(-variables[name].fade_per_day * days) < least
    for row, record in zip(rows[faint].tolist(), records[faint].tolist(), strict=True):
        deed = reasons.cells.deed[record]
        if abs(reasons.cells.amount[record]) < FAINT or (deed and deed.weight < WEIGHTY):
            reasons.fold(row, record)


def _after_cancelling(totals: Floats, share: float) -> tuple[Floats, Floats]:
    """The positive totals and the negative ones, once a share of the smaller side is off both.

    It overwrites `totals`.
    """
    gains, losses = np.maximum(totals, 0.0), np.minimum(totals, 0.0, out=totals)
    keep_for, keep_against, _ = shrink(gains.sum(axis=0), -losses.sum(axis=0), 0.0, share)
    gains *= keep_for
    losses *= keep_against
    return gains, losses

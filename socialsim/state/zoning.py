"""Keeps each tie's zone in step with its score, and tells the host of each change."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from socialsim.engine.columns import Rows
from socialsim.events import ZoneChanged
from socialsim.rules.arrays import Ints, distinct
from socialsim.rules.zones import CLEAR
from socialsim.state.context import Context
from socialsim.state.hooks import (
    TIES_EDITED,
    ZONES_CHANGED,
)
from socialsim.state.scoring import ZoneSettings
from socialsim.values import ZoneKind

ZONE_KINDS = tuple(ZoneKind)
SIDES = np.array([1, 1, 0, -1, -1, 0])
"""Friendly, undecided or hostile, for each zone."""


def classify(context: Context, rows: Rows, *, afresh: bool = False) -> None:
    """Bring zones up to date with scores. What an author sets is classified `afresh`."""
    ties, ranges = context.ties, context[ZoneSettings].ranges
    if not context.simulation.ticking:
        context.run(TIES_EDITED, rows)
    old, scores = ties.zone[rows], context.scoring.scores(rows)
    new = ranges.classify(scores) if afresh else ranges.follow(old, scores)
    if new is old:
        return
    differ = ((new != old) & ties.live[rows]).nonzero()[0]
    changed = differ + (rows.start or 0) if isinstance(rows, slice) else rows[differ]
    old, new = old[differ], new[differ]
    if not afresh:
        follows = context.people.has("Zone")[ties.source[changed]] | (old == CLEAR)
        changed, old, new = changed[follows], old[follows], new[follows]
    ties.zone[changed] = new
    ties.side_since[changed[SIDES[old] != SIDES[new]]] = context.clock.now
    context.run(ZONES_CHANGED, changed, old)
    moved = changed[old != CLEAR]
    ties.zone_changes[moved] += 1
    context.counts["zone_changes"] += len(moved)
    if context.wants(ZoneChanged):
        before = dict(zip(changed.tolist(), old.tolist(), strict=True))
        for row in ties.in_order(changed).tolist():
            zones = ZONE_KINDS[before[row]], ZONE_KINDS[ties.zone.item(row)]
            context.emit(ZoneChanged, *ties.names_of(row), *zones)


@contextmanager
def rescoring(context: Context, rows: Ints) -> Iterator[None]:
    """Around a change of weights or priors: classify afresh the ties whose score it moves."""
    before = context.scoring.scores(rows)
    yield
    context.scoring.refresh_priors(rows)
    classify(context, rows[context.scoring.scores(rows) != before], afresh=True)


def classify_touched(context: Context, *, only_new: bool = False) -> None:
    ties = context.ties
    if ties.touched:
        rows = distinct(np.array(ties.touched))
        classify(context, rows[ties.zone[rows] == CLEAR] if only_new else rows)
    if not only_new:
        for batch in ties.touched_in_bulk:
            classify(context, batch)
        ties.touched, ties.touched_in_bulk = [], []


def zone_of(context: Context, source: int, target: int) -> ZoneKind:
    row = context.ties.find(source, target)
    return ZONE_KINDS[context.ties.zone.item(row)] if row >= 0 else ZoneKind.CLEAR

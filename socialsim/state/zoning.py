"""Keeps each tie's zone in step with its score, and tells the host of each change."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from socialsim.components.zone import ZONE_KINDS
from socialsim.engine.columns import Rows
from socialsim.outputs.events import ZoneChanged
from socialsim.outputs.values import SECONDS_PER_DAY
from socialsim.rules.arrays import Ints, distinct
from socialsim.rules.zones import CLEAR
from socialsim.state.context import Context
from socialsim.state.people import Edits
from socialsim.state.scoring import ZoneSettings

SIDES = np.array([1, 1, 0, -1, -1, 0])
"""Friendly, undecided or hostile, for each zone."""
_SIDES = SIDES.tolist()
_FEW = 48


def classify(context: Context, rows: Rows, *, afresh: bool = False) -> None:
    """Bring zones up to date with scores. What an author sets is classified `afresh`."""
    ties, ranges = context.ties, context[ZoneSettings].ranges
    if not context.simulation.ticking:
        context.note_edit(ties.source[rows], ties.target[rows])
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
    was, now = SIDES.take(old), context.clock.now
    if len(turned := (was != SIDES.take(new)).nonzero()[0]):
        was, turned = was[turned], changed[turned]
        ties.side_since[turned], sides = now, SIDES.take(ties.zone[turned])
        ties.last_side[turned] = sides if afresh else np.where(sides, sides, ties.last_side[turned])
        ties.friend_until[turned[was > 0]] = ties.foe_until[turned[was < 0]] = now / SECONDS_PER_DAY
    moved = changed[old != CLEAR]
    ties.zone_changes[moved] += 1
    context.counts["zone_changes"] += len(moved)
    if context.wants(ZoneChanged):
        _report(context, changed.tolist(), old.tolist())


def _classify_few(context: Context, rows: set[int]) -> None:
    """As `classify`, in plain Python, which is quicker for the few ties that one deed moves."""
    cells, follow = context.ties.cells, context[ZoneSettings].ranges.follow_one
    score, follows = context.scoring.score, context.people.has("Zone")
    changed, olds, now = [], [], context.clock.now
    edited = None if context.simulation.ticking else context[Edits].cells.edited
    for row in rows:
        if not cells.live[row]:
            continue
        if edited is not None:
            edited[cells.source[row]] = edited[cells.target[row]] = True
        old = cells.zone[row]
        if (new := follow(old, score(row))) == old or not (
            old == CLEAR or follows[cells.source[row]]
        ):
            continue
        cells.zone[row] = new
        changed.append(row)
        olds.append(old)
        if (side := _SIDES[old]) != _SIDES[new]:
            cells.side_since[row], cells.last_side[row] = now, _SIDES[new] or cells.last_side[row]
            if side:
                (cells.friend_until if side > 0 else cells.foe_until)[row] = now / SECONDS_PER_DAY
        if old != CLEAR:
            cells.zone_changes[row] += 1
            context.counts["zone_changes"] += 1
    if changed and context.wants(ZoneChanged):
        _report(context, changed, olds)


def _report(context: Context, rows: list[int], olds: list[int]) -> None:
    cells, people = context.ties.cells, context.people.by_slot
    changes = [
        (cells.source[row], cells.target[row], old, cells.zone[row])
        for row, old in zip(rows, olds, strict=True)
    ]
    for a, b, old, new in sorted(changes):
        context.emit(ZoneChanged, people[a].name, people[b].name, ZONE_KINDS[old], ZONE_KINDS[new])


@contextmanager
def rescoring(context: Context, rows: Ints) -> Iterator[None]:
    """Around a change of weights or priors: classify afresh the ties whose score it moves."""
    before = context.scoring.scores(rows)
    yield
    context.scoring.refresh_priors(rows)
    classify(context, rows[context.scoring.scores(rows) != before], afresh=True)


def classify_touched(context: Context, *, only_new: bool = False) -> None:
    ties = context.ties
    if 0 < len(ties.touched) <= _FEW:
        few = set(ties.touched)
        _classify_few(context, {r for r in few if ties.cells.zone[r] == CLEAR} if only_new else few)
    elif ties.touched:
        rows = distinct(np.fromiter(ties.touched, np.intp))
        classify(context, rows[ties.zone[rows] == CLEAR] if only_new else rows)
    if not only_new:
        for batch in ties.touched_in_bulk:
            classify(context, batch)
        ties.touched, ties.touched_in_bulk = [], []

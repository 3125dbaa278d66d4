"""A tie's life: it is made, changed, classified and lost, and the host hears of each."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from socialsim.engine.columns import Rows
from socialsim.engine.feature import Cause
from socialsim.events import TieLost, TieMade, ZoneChanged
from socialsim.rules.arrays import Ints, distinct
from socialsim.rules.zones import CLEAR
from socialsim.state.context import Context
from socialsim.state.hooks import TIE_DROPPING
from socialsim.state.memories import Memory
from socialsim.state.reasons import Sentence
from socialsim.state.scoring import Variable, ZoneSettings
from socialsim.state.ties import TieSettings
from socialsim.values import SECONDS_PER_DAY, ZoneKind

ZONE_KINDS = tuple(ZoneKind)
_FAMILIAR_SECONDS = 3 * SECONDS_PER_DAY


def names_of(context: Context, row: int) -> tuple[str, str]:
    name, ties = context.people.name, context.ties
    return name(ties.source.item(row)), name(ties.target.item(row))


def make_tie(context: Context, source: int, target: int) -> int:
    ties = context.ties
    row = ties.add(source, target)
    ties.made_at[row] = ties.familiar_until[row] = context.clock.now
    ties.movable[row] = context.people.has("Affinity")[source]
    ties.prior[row] = context.scoring.prior(source, target)
    context.ties.touched.append(row)
    context.emit(TieMade, *names_of(context, row))
    return row


def make_ties(context: Context, sources: Ints, targets: Ints) -> Ints:
    """Many new and distinct ties at once. The caller classifies them."""
    ties = context.ties
    rows = ties.add_many(sources, targets)
    ties.made_at[rows] = ties.familiar_until[rows] = context.clock.now
    ties.movable[rows] = context.people.has("Affinity")[sources]
    context.scoring.refresh_priors(rows)
    if context.wants(TieMade):
        for row in rows.tolist():
            context.emit(TieMade, *names_of(context, row))
    return rows


def has_room(context: Context, source: int) -> bool:
    return context.ties.index.count.item(source) < context[TieSettings].max_per_agent


def _forgettable(context: Context, source: int) -> Ints | None:
    """The ties that must go to fit one more, or None if authored ones fill the room."""
    ties = context.ties
    rows = ties.rows_of(source)
    excess = len(rows) + 1 - context[TieSettings].max_per_agent
    loose = rows[~(ties.authored[rows] | ties.pinned[rows])]
    if not len(loose):
        return None
    return loose[ties.familiar_until[loose].argsort(kind="stable")[:excess]]


def can_take_tie(context: Context, source: int) -> bool:
    return context.people.has("Affinity").item(source) and (
        has_room(context, source) or _forgettable(context, source) is not None
    )


def ensure_tie(context: Context, source: int, target: int) -> int:
    """The tie's row. If it is new and there is no room, the least familiar one goes first.

    Authored ties never go. Someone who is full of them can still hold one more, so that a deed
    done to them is not lost.
    """
    row = context.ties.find(source, target)
    if row >= 0 or not context.people.has("Affinity").item(source):
        return row
    if not has_room(context, source) and (going := _forgettable(context, source)) is not None:
        for old in going.tolist():
            drop_tie(context, old, "forgotten")
    return make_tie(context, source, target)


def drop_tie(context: Context, row: int, reason: str) -> None:
    names, zone = names_of(context, row), context.ties.zone.item(row)
    context.run(TIE_DROPPING, row)
    context.ties.remove(row)
    if zone != CLEAR:
        context.emit(ZoneChanged, *names, ZONE_KINDS[zone], ZoneKind.CLEAR)
    context.emit(TieLost, *names, reason)


def grow_familiar(context: Context, rows: Ints | int) -> None:
    familiar_until = context.ties.familiar_until
    familiar_until[rows] = np.maximum(familiar_until[rows], context.clock.now) + _FAMILIAR_SECONDS


def note(
    context: Context, row: int, cause: Cause, change: float, sentence: Sentence, seconds: float
) -> None:
    """Give a change that has been written a name and a date of its own."""
    if change:
        most = context[TieSettings].max_memories
        context.ties.remember(
            row, Memory(context.ties.field_of(cause), change, seconds, sentence), most
        )


def shift(
    context: Context, row: int, variable: str, amount: float, cause: Cause, sentence: Sentence
) -> float:
    """Move one variable of one tie, as a system. Returns the change that was made."""
    ties = context.ties
    if not ties.movable.item(row):
        return 0.0
    old = context.scoring.variable(row, variable)
    context.ties.touched.append(row)
    if variable == "affinity":
        change = ties.write_one(row, old + amount, cause)
        note(context, row, cause, change, sentence, context.clock.now)
        return change
    low = -1.0 if context.library[Variable][variable].signed else 0.0
    new = ties.variables[row, context.scoring.fields[variable]] = min(max(old + amount, low), 1.0)
    return new - old


def classify(context: Context, rows: Rows, *, afresh: bool = False) -> None:
    """Bring zones up to date with scores. What an author sets is classified `afresh`."""
    ties, ranges = context.ties, context[ZoneSettings].ranges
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
    moved = changed[old != CLEAR]
    ties.zone_changes[moved] += 1
    context.counts["zone_changes"] += len(moved)
    if context.wants(ZoneChanged):
        before = dict(zip(changed.tolist(), old.tolist(), strict=True))
        for row in ties.in_order(changed).tolist():
            zones = ZONE_KINDS[before[row]], ZONE_KINDS[ties.zone.item(row)]
            context.emit(ZoneChanged, *names_of(context, row), *zones)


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

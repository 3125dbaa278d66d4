"""A tie's life: it is made, changed, classified and lost, and the host hears of each."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from socialsim.definitions import Variable
from socialsim.events import AttractionStopped, TieLost, TieMade, ZoneChanged
from socialsim.rules.arrays import Ints, distinct
from socialsim.rules.zones import CLEAR
from socialsim.state.columns import Rows
from socialsim.state.ledger import Account, Cause
from socialsim.state.memories import Memory
from socialsim.state.scoring import ZoneSettings
from socialsim.state.state import State
from socialsim.state.ties import TieSettings
from socialsim.values import SECONDS_PER_DAY, ZoneKind

ZONE_KINDS = tuple(ZoneKind)
_FAMILIAR_SECONDS = 3 * SECONDS_PER_DAY


def names_of(state: State, row: int) -> tuple[str, str]:
    name, ties = state.roster.name, state.ties
    return name(ties.source.item(row)), name(ties.target.item(row))


def make_tie(state: State, source: int, target: int) -> int:
    ties = state.ties
    row = ties.add(source, target)
    ties.made_at[row] = ties.familiar_until[row] = state.clock.now
    ties.movable[row] = state.roster.has_affinity[source]
    ties.prior[row] = state.scoring.prior(source, target)
    state.touched_ties.append(row)
    state.announce(TieMade, *names_of(state, row))
    return row


def make_ties(state: State, sources: Ints, targets: Ints) -> Ints:
    """Many new and distinct ties at once. The caller classifies them."""
    ties = state.ties
    rows = ties.add_many(sources, targets)
    ties.made_at[rows] = ties.familiar_until[rows] = state.clock.now
    ties.movable[rows] = state.roster.has_affinity[sources]
    state.scoring.refresh_priors(rows)
    if state.announcing:
        for row in rows.tolist():
            state.announce(TieMade, *names_of(state, row))
    return rows


def has_room(state: State, source: int) -> bool:
    return state.ties.index.count.item(source) < state.settings[TieSettings].max_per_agent


def _forgettable(state: State, source: int) -> Ints | None:
    """The ties that must go to fit one more, or None if authored ones fill the room."""
    ties = state.ties
    rows = ties.rows_of(source)
    excess = len(rows) + 1 - state.settings[TieSettings].max_per_agent
    loose = rows[~(ties.authored[rows] | ties.pinned[rows])]
    if not len(loose):
        return None
    return loose[ties.familiar_until[loose].argsort(kind="stable")[:excess]]


def can_take_tie(state: State, source: int) -> bool:
    return state.roster.has_affinity.item(source) and (
        has_room(state, source) or _forgettable(state, source) is not None
    )


def tie_arises(state: State, source: int, target: int) -> int:
    """The tie's row. If it is new and there is no room, the least familiar one goes first.

    Authored ties never go. Someone who is full of them can still hold one more, so that a deed
    done to them is not lost.
    """
    row = state.ties.find(source, target)
    if row >= 0 or not state.roster.has_affinity.item(source):
        return row
    if not has_room(state, source) and (going := _forgettable(state, source)) is not None:
        for old in going.tolist():
            drop_tie(state, old, "forgotten")
    return make_tie(state, source, target)


def drop_tie(state: State, row: int, reason: str) -> None:
    names, zone = names_of(state, row), state.ties.zone.item(row)
    attraction = state.attractions.find(state.ties.target.item(row), state.ties.source.item(row))
    if attraction >= 0 and state.attractions.arose[attraction]:
        state.attractions.remove(attraction)
        state.announce(AttractionStopped, names[1], names[0], None)
    state.ties.remove(row)
    if zone != CLEAR:
        state.announce(ZoneChanged, *names, ZONE_KINDS[zone], ZoneKind.CLEAR)
    state.announce(TieLost, *names, reason)


def grow_familiar(state: State, rows: Ints | int) -> None:
    familiar_until = state.ties.familiar_until
    familiar_until[rows] = np.maximum(familiar_until[rows], state.clock.now) + _FAMILIAR_SECONDS


def note(
    state: State, row: int, cause: Cause, change: float, account: Account, seconds: float
) -> None:
    """Give a change that has been written a name and a date of its own."""
    if change:
        most = state.settings[TieSettings].max_memories
        state.ties.remember(row, Memory(cause, change, seconds, account), most)


def shift(
    state: State, row: int, variable: str, amount: float, cause: Cause, account: Account
) -> float:
    """Move one variable of one tie, as a system. Returns the change that was made."""
    ties = state.ties
    if not ties.movable.item(row):
        return 0.0
    old = state.scoring.variable(row, variable)
    state.touched_ties.append(row)
    if variable == "affinity":
        change = ties.write_one(row, old + amount, cause)
        note(state, row, cause, change, account, state.clock.now)
        return change
    low = -1.0 if state.library[Variable][variable].signed else 0.0
    new = ties.variables[row, state.scoring.fields[variable]] = min(max(old + amount, low), 1.0)
    return new - old


def classify(state: State, rows: Rows, *, afresh: bool = False) -> None:
    """Bring zones up to date with scores. What an author sets is classified `afresh`."""
    ties, ranges = state.ties, state.settings[ZoneSettings].ranges
    old, scores = ties.zone[rows], state.scoring.scores(rows)
    new = ranges.classify(scores) if afresh else ranges.follow(old, scores)
    if new is old:
        return
    differ = ((new != old) & ties.live[rows]).nonzero()[0]
    changed = differ if isinstance(rows, slice) else rows[differ]
    old, new = old[differ], new[differ]
    if not afresh:
        follows = state.roster.has_zone[ties.source[changed]] | (old == CLEAR)
        changed, old, new = changed[follows], old[follows], new[follows]
    ties.zone[changed] = new
    moved = changed[old != CLEAR]
    ties.zone_changes[moved] += 1
    state.tally["zone_changes"] += len(moved)
    if state.announcing:
        before = dict(zip(changed.tolist(), old.tolist(), strict=True))
        for row in ties.in_order(changed).tolist():
            zones = ZONE_KINDS[before[row]], ZONE_KINDS[ties.zone.item(row)]
            state.announce(ZoneChanged, *names_of(state, row), *zones)


@contextmanager
def rescoring(state: State, rows: Ints) -> Iterator[None]:
    """Around a change of weights or priors: classify afresh the ties whose score it moves."""
    before = state.scoring.scores(rows)
    yield
    state.scoring.refresh_priors(rows)
    classify(state, rows[state.scoring.scores(rows) != before], afresh=True)


def classify_touched(state: State, *, only_new: bool = False) -> None:
    if state.touched_ties:
        rows = distinct(np.array(state.touched_ties))
        if only_new:
            classify(state, rows[state.ties.zone[rows] == CLEAR])
        else:
            state.touched_ties.clear()
            classify(state, rows)


def zone_of(state: State, source: int, target: int) -> ZoneKind:
    row = state.ties.find(source, target)
    return ZONE_KINDS[state.ties.zone.item(row)] if row >= 0 else ZoneKind.CLEAR

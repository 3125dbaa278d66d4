"""Holds: reasons that shift a tie's affinity and its resting level together.

Bonds, modifiers and lasting deeds are all holds. They are summed with the rest of the feeling and
clamped once, so one that found a tie already at 1 costs nothing when it goes.
"""

import heapq
import math

import numpy as np

from socialsim.engine.clock import Clock
from socialsim.engine.feature import Cause
from socialsim.engine.table import Parts, Table
from socialsim.state.messages import Message
from socialsim.state.people import People
from socialsim.state.reasons import UNDATED, HoldKind, Reasons
from socialsim.state.scoring import Scoring
from socialsim.state.ties import Ties

# As in RimWorld, a hold is at full strength for most of its time, and further stacks count less.
_FULL_STRENGTH = 0.7
_EACH_STACK = 0.75
# It fades in steps, so that a tick has work only when a step is due.
_STEPS = 12
# Lasting deeds that add up to less than this do not hold drift back.
_SMALLEST_GRUDGE = 0.25
_LOOK_AHEAD_SECONDS = 6 * 3600.0
# A time is stored in single precision, and its rounding must make no step late.
_EARLY = 1 - 2**-23
_NAMED = (HoldKind.BOND, HoldKind.MODIFIER)
_EARNED = (HoldKind.DEED, HoldKind.TALK)


def steps_left(began: float, lasts_seconds: float, now: float) -> int:
    if lasts_seconds == math.inf:
        return _STEPS
    left = (began + lasts_seconds - now - 1e-6) / (lasts_seconds * (1 - _FULL_STRENGTH))
    return math.ceil(min(max(left, 0.0), 1.0) * _STEPS)


def anchor_of(bonds: float, deeds: float) -> float:
    """What drift cannot undo. A bond and a grudge that about cancel leave it free."""
    if abs(deeds) < _SMALLEST_GRUDGE:
        return bonds
    return bonds + deeds if abs(bonds + deeds) >= _SMALLEST_GRUDGE else 0.0


class Holds(Table):
    """Starts and ends holds. They are stored in `Reasons`; here are only ways to find them."""

    def __init__(self) -> None:
        # The records of bonds and modifiers, oldest first, by row, cause and name.
        self._named: dict[tuple[int, int, str | None], list[int]] = {}
        # A heap of the ties whose next step comes by `_listed_until`: its time, and their row.
        self._due: list[tuple[float, int]] = []
        self._listed_until = 0.0

    def bind(self, parts: Parts) -> None:
        self._ties, self._reasons, self._clock = parts.of(Ties), parts.of(Reasons), parts.of(Clock)
        self._people, self._scoring = parts.of(People), parts.of(Scoring)

    def named(self, row: int, cause: Cause, name: str | None) -> list[int]:
        """The records of a bond, or of a modifier's stacks, oldest first."""
        return list(self._named.get((row, self._ties.field_of(cause), name), ()))

    def add(
        self, row: int, kind: int, amount: float, cause: Cause, message: Message, lasts: float
    ) -> None:
        """A bond, or a modifier on top of any of its name."""
        for older in self.named(row, cause, message.kind):
            self._scale(row, older, _EACH_STACK)
        if amount:
            seconds = UNDATED if kind == HoldKind.BOND else self._clock.now
            field = self._ties.field_of(cause)
            record = self._reasons.add(row, field, amount, seconds, message, holds=True)
            self.begin(row, record, kind, amount, lasts)
            self._move(row, amount)

    def begin(self, row: int, record: int, kind: int, amount: float, lasts: float) -> None:
        """Make a hold of so much of a reason. The affinity stays as it is."""
        cells = self._reasons.cells
        cells.hold[record], cells.lasts_seconds[record] = kind, lasts
        cells.steps_left[record] = _STEPS
        cells.amount[record] -= amount
        self._set_held(row, record, amount)
        self._index(row, record)

    def end(self, row: int, record: int, *, keep_sides: bool = False) -> None:
        """It takes back what it gave."""
        cells = self._reasons.cells
        if cells.hold[record] in _NAMED:
            stacks = self._named[self._key(row, record)]
            for older in stacks[: stacks.index(record)]:
                self._scale(row, older, 1 / _EACH_STACK)
        self._scale(row, record, 0.0, keep_sides)
        self.release(row, record)
        if not (cells.amount[record] or any(field[record] for field in cells.variables)):
            self._reasons.remove(row, record)

    def release(self, row: int, record: int) -> None:
        """Let a hold fade like any other reason. The affinity stays as it is."""
        cells = self._reasons.cells
        if cells.hold[record] in _NAMED:
            self._named[key := self._key(row, record)].remove(record)
            if not self._named[key]:
                del self._named[key]
        cells.amount[record] += cells.held[record]
        self._set_held(row, record, 0.0)
        cells.hold[record] = cells.steps_left[record] = 0
        cells.lasts_seconds[record] = 0.0

    def overflow_shares(self, row: int) -> dict[int, float]:
        """The overflow, by the records of the holds that it is taken from."""
        overflow, held = self._ties.cells.overflow[row], self._reasons.cells.held
        records = [each for each in self._reasons.of(row) if held[each] * overflow > 0]
        whole = sum(held[each] for each in records)
        return {each: overflow * held[each] / whole for each in records}

    def drop_overflow(self, row: int) -> None:
        """So that a deed or an author moves the tie at once, the holds give up what is to spare."""
        for record, share in self.overflow_shares(row).items():
            self._reasons.cells.amount[record] -= share
        self._ties.cells.overflow[row] = 0.0

    def forget(self, row: int) -> None:
        """Remove all the reasons of a tie that is being lost."""
        for record in self._reasons.of(row):
            if self._reasons.cells.hold[record] in _NAMED:
                self._named.pop(self._key(row, record), None)
            self._reasons.remove(row, record)

    def update_due(self, *, keep_sides: bool) -> None:
        """With `keep_sides`, no tie changes sides merely because an old deed wears off."""
        now, rows = self._clock.now, set()
        if now + 1e-6 > self._listed_until:
            self._list_due(now + _LOOK_AHEAD_SECONDS)
        while self._due and self._due[0][0] <= now + 1e-6:
            rows.add(heapq.heappop(self._due)[1])
        cells = self._reasons.cells
        for row in rows:
            self._ties.cells.next_step_at[row] = 0.0
            for record in self._reasons.of(row):
                if not cells.hold[record]:
                    continue
                left = steps_left(cells.seconds[record], cells.lasts_seconds[record], now)
                if not left:
                    self.end(row, record, keep_sides=keep_sides)
                    continue
                if left < cells.steps_left[record]:
                    self._scale(row, record, left / cells.steps_left[record], keep_sides)
                    cells.steps_left[record] = left
                self._schedule(row, record)

    def index_all(self) -> None:
        """After a load."""
        reasons, rows = self._reasons, np.arange(self._ties.extent)
        for which, records in reversed(list(reasons.layers(rows))):
            holds = reasons.hold[records].nonzero()[0]
            for pair in zip(rows[which[holds]].tolist(), records[holds].tolist(), strict=True):
                self._index(*pair)

    def _list_due(self, until: float) -> None:
        """The ties' column has every step to come, so the heap need hold only the next few."""
        times = self._ties.next_step_at[: self._ties.extent]
        rows = ((times > 0) & (times <= np.float64(until))).nonzero()[0]
        self._due = sorted(zip(times[rows].tolist(), rows.tolist(), strict=True))
        self._listed_until = until

    def _scale(self, row: int, record: int, share: float, keep_sides: bool = False) -> None:
        cells = self._reasons.cells
        held, amount = cells.held[record], cells.amount[record]
        change = held * share - held
        self._set_held(row, record, held * share)
        ties = self._ties.cells
        stays = not ties.movable[row] or self._people.cells.dead[ties.target[row]]
        if cells.hold[record] in _EARNED and stays:
            unfelt = change
        else:
            # What it never had room to give is not taken back.
            unfelt = min(amount, change, key=abs) if amount * change > 0 else 0.0
            if keep_sides and cells.hold[record] in _EARNED:
                unfelt = change - self._scoring.step_short_of_turning(row, change - unfelt)
        cells.amount[record] -= unfelt
        self._move(row, change - unfelt)

    def _move(self, row: int, change: float) -> None:
        ties, cells = self._ties, self._ties.cells
        whole, held = cells.affinity[row] + cells.overflow[row] + change, cells.held[row]
        cells.affinity[row] = clamped = min(max(whole, -1.0), 1.0)
        overflow = min(max(whole - clamped, min(held, 0.0)), max(held, 0.0))
        if overflow or cells.overflow[row]:
            cells.overflow[row], ties.any_overflow = overflow, True
        ties.touched.append(row)

    def _set_held(self, row: int, record: int, held: float) -> None:
        ties, cells = self._ties, self._reasons.cells
        change, cells.held[record], kind = held - cells.held[record], held, cells.hold[record]
        if kind != HoldKind.BASELINE:
            # Rounding lets holds that have come and gone leave exactly nothing.
            ties.cells.held[row] = round(ties.cells.held[row] + change, 13)
        if kind in (HoldKind.BOND, HoldKind.DEED):
            sums = [0.0] * (HoldKind.BASELINE + 1)
            for each in self._reasons.of(row):
                sums[cells.hold[each]] += cells.held[each]
            anchor = anchor_of(sums[HoldKind.BOND], sums[HoldKind.DEED])
            # Few ties have one, and zeros that are never written cost no memory.
            if anchor != ties.cells.anchor[row]:
                ties.cells.anchor[row], ties.any_anchor = anchor, True

    def _key(self, row: int, record: int) -> tuple[int, int, str | None]:
        return row, self._reasons.cells.cause[record], self._reasons.message(record).kind

    def _index(self, row: int, record: int) -> None:
        if self._reasons.cells.hold[record] in _NAMED:
            self._named.setdefault(self._key(row, record), []).append(record)
        self._schedule(row, record)

    def _schedule(self, row: int, record: int) -> None:
        cells, next_step_at = self._reasons.cells, self._ties.cells.next_step_at
        if (lasts := cells.lasts_seconds[record]) < math.inf:
            share_left = (1 - _FULL_STRENGTH) * (cells.steps_left[record] - 1) / _STEPS
            at = max((cells.seconds[record] + lasts * (1 - share_left)) * _EARLY, 1e-6)
            if not 0 < next_step_at[row] <= at:
                next_step_at[row] = at
                if next_step_at[row] <= self._listed_until:
                    heapq.heappush(self._due, (next_step_at[row], row))

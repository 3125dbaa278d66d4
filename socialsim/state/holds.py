"""Holds: named amounts that shift a tie's affinity and its resting level together.

Bonds, modifiers and lasting deeds are all holds. When one ends or fades it shifts both back, and
never takes back more than it gave.
"""

import heapq
import math
import struct
from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

import numpy as np

from socialsim.engine.agents import Identities
from socialsim.engine.clock import Clock
from socialsim.engine.packing import pack, split, unpack, unpack_into
from socialsim.engine.table import Parts, Table
from socialsim.state.causes import FADING
from socialsim.state.memories import NONE, Memory
from socialsim.state.messages import Message
from socialsim.state.ties import Ties

# As in RimWorld, a hold is at full strength for most of its time, and further stacks count less.
_FULL_STRENGTH = 0.7
_EACH_STACK = 0.75
# It fades in steps, so that a tick has work only when a step is due.
_STEPS = 12
# Lasting deeds that add up to less than this do not hold drift back.
_SMALLEST_GRUDGE = 0.25
_ROUNDING = 1e-12


SORTS = ("bond", "modifier", "deed", "talk", "baseline")
"""The last shifts nothing: it only gives a tie's own baseline a reason that does not fade."""

# A town has many holds, so they are kept packed, out of the garbage collector's way.
_PACKED = struct.Struct("<bhdddqddi")
_SAVED = ("sort", "full", "began", "lasts_seconds", "rumor", "amount", "given")
_packed_fields = attrgetter("cause", *_SAVED[1:], "record")
_AS_ARRAY = np.dtype(
    {
        "names": ["sort", "cause", *_SAVED[1:], "record"],
        "formats": ["i1", "<i2", "<f8", "<f8", "<f8", "<i8", "<f8", "<f8", "<i4"],
    }
)


@dataclass(slots=True)
class Hold:
    sort: str
    cause: int
    message: Message
    full: float
    """How far it shifts the resting level at full strength."""
    began: float
    lasts_seconds: float = math.inf
    rumor: int = 0
    amount: float = 0.0
    """How far it shifts the resting level now."""
    given: float = 0.0
    """Its part of the affinity. That is less than `amount` if the tie had no room for it."""
    record: int = NONE
    """Where among the memories its message is kept."""

    def steps_left(self, now: float) -> int:
        if self.lasts_seconds == math.inf:
            return _STEPS
        fading = self.lasts_seconds * (1 - _FULL_STRENGTH)
        left = (self.began + self.lasts_seconds - now - 1e-6) / fading
        return math.ceil(min(max(left, 0.0), 1.0) * _STEPS)

    def next_step_at(self, now: float) -> float:
        fading = self.lasts_seconds * (1 - _FULL_STRENGTH)
        return self.began + self.lasts_seconds - fading * (self.steps_left(now) - 1) / _STEPS


def _credit(holds: list[Hold], amount: float) -> float:
    """Share an amount among the holds of its sign that have given less than they might.

    Returns how much they took.
    """
    left = amount
    for hold in holds:
        if (owed := hold.amount - hold.given) * left > 0:
            taken = min(owed, left, key=abs)
            hold.given, left = hold.amount if taken == owed else hold.given + taken, left - taken
    return amount - left


def _anchor(bonds: float, deeds: float) -> float:
    """What drift cannot undo. A bond and a grudge that about cancel leave it free."""
    if abs(deeds) < _SMALLEST_GRUDGE:
        return bonds
    return bonds + deeds if abs(bonds + deeds) >= _SMALLEST_GRUDGE else 0.0


class Holds(Table):
    def __init__(self) -> None:
        self._packed: dict[int, bytes] = {}
        self.owing: set[int] = set()
        """The rows with a hold that has given less than its amount."""
        # A heap of when each row next changes. An entry that `_due_at` does not bear out is stale.
        self._due: list[tuple[float, int]] = []
        self._due_at: dict[int, float] = {}

    def bind(self, parts: Parts) -> None:
        self._ties, self._clock = parts.of(Ties), parts.of(Clock)

    def of(self, row: int) -> list[Hold]:
        """Copies of a tie's holds, oldest first."""
        message = self._ties.memories.message
        return [
            Hold(SORTS[sort], cause, message(rest[-1]), *rest)
            for sort, cause, *rest in _PACKED.iter_unpack(self._packed.get(row, b""))
        ]

    def add(self, row: int, hold: Hold) -> list[Hold]:
        """It gives what it has not yet given of its full strength, as far as the tie has room.

        Returns all of the tie's holds.
        """
        return self._update(row, [*self.of(row), self._with_record(hold)])

    def end(self, row: int, matches: Callable[[Hold], bool]) -> int:
        """End some of a tie's holds now, and return how many."""
        holds = self.of(row)
        ending = [hold for hold in holds if matches(hold)]
        for hold in ending:
            hold.full = 0.0
        if ending:
            self._update(row, holds)
        return len(ending)

    def let_fade(self, row: int, hold: Hold) -> None:
        """Turn a hold into an ordinary reason, which leaves the affinity as it is."""
        holds = self.of(row)
        own = next(each for each in holds if each.record == hold.record)
        self._ties.totals[row, own.cause] += own.given
        own.full = own.given = 0.0
        self._update(row, holds)

    def freeze(self, row: int) -> None:
        """Keep a tie's lasting deeds and talks at their present strength for good."""
        if holds := self.of(row):
            for hold in holds:
                if hold.sort in ("deed", "talk"):
                    hold.full, hold.lasts_seconds = hold.amount, math.inf
            self._store(row, holds)

    def update_due(self) -> None:
        while self._due and self._due[0][0] <= self._clock.now + 1e-6:
            at, row = heapq.heappop(self._due)
            if self._due_at.get(row) == at:
                del self._due_at[row]
                self._update(row, self.of(row))

    def catch_up(self, row: int, faded: float) -> None:
        """A hold that found no room gets credit for the decay that it has spared the tie."""
        ties = self._ties
        above_rest = ties.affinity.item(row) - ties.baseline.item(row) - ties.held.item(row)
        holds = self.of(row)
        for sign in (1.0, -1.0) if ties.movable.item(row) else ():
            owed = sum(max(sign * (hold.amount - hold.given), 0.0) for hold in holds)
            if sign * above_rest <= 1e-9 and (spared := min(owed + sign * above_rest, faded)) > 0:
                ties.totals[row, ties.field_of(FADING)] -= _credit(holds, sign * spared)
                self._store(row, holds)

    def forget(self, row: int) -> None:
        if row in self._packed:
            for hold in self.of(row):
                self._ties.memories.remove(hold.record, hold.record)
            self._store(row, [])

    def _with_record(self, hold: Hold) -> Hold:
        hold.record = self._ties.memories.add(NONE, Memory(hold.cause, 0.0, 0.0, hold.message))
        return hold

    def _update(self, row: int, holds: list[Hold]) -> list[Hold]:
        """Bring each of a tie's holds to the strength that it has now."""
        stacks, steps = list[str | None](), []
        for hold in reversed(holds):
            wanted = hold.full * (hold.steps_left(self._clock.now) / _STEPS)
            if hold.sort == "modifier" and wanted:
                wanted *= _EACH_STACK ** stacks.count(hold.message.kind)
                stacks.append(hold.message.kind)
            if wanted != hold.amount:
                steps.append((abs(wanted) > abs(hold.amount), hold, wanted))
            if not wanted:
                self._ties.memories.remove(hold.record, hold.record)
        # Those that shrink go first, since they make room for those that grow.
        for grows, hold, wanted in sorted(steps, key=lambda step: step[0]):
            if grows:
                self._grow(row, hold, wanted)
            else:
                self._shrink(row, hold, wanted, holds)
        self._store(row, lasting := [hold for hold in holds if hold.amount])
        return lasting

    def _grow(self, row: int, hold: Hold, wanted: float) -> None:
        hold.given += self._write(row, wanted - hold.amount)
        hold.amount = wanted

    def _shrink(self, row: int, hold: Hold, wanted: float, holds: list[Hold]) -> None:
        ties = self._ties
        back = hold.given - math.copysign(min(abs(hold.given), abs(wanted)), hold.amount)
        hold.amount, hold.given = wanted, hold.given - back
        if hold.sort in ("deed", "talk") and not ties.movable.item(row):
            ties.totals[row, hold.cause] += back
            return
        # Others that found no room take its place.
        others = [each for each in holds if each is not hold and each.sort != "baseline"]
        back -= _credit(others, back)
        # If the clamp stops it, those that pull the other way have lost that much of their gift.
        stuck = back + self._write(row, -back)
        for other in others:
            if other.given * stuck < 0:
                lost = math.copysign(min(abs(other.given), abs(stuck)), stuck)
                other.given, stuck = other.given + lost, stuck - lost
        ties.totals[row, ties.field_of(FADING)] += stuck

    def _write(self, row: int, step: float) -> float:
        """Move the affinity, and return how far it went. The caller books that."""
        ties = self._ties
        change = ties.write_one(row, ties.affinity.item(row) + step, FADING)
        ties.totals[row, ties.field_of(FADING)] -= change
        ties.touched.append(row)
        return change

    def _store(self, row: int, holds: list[Hold]) -> None:
        """Also write into the tie's columns what decay and the writer need to know."""
        ties, now = self._ties, self._clock.now
        packed, by_sort, held, owing, at = [], dict.fromkeys(SORTS, 0.0), 0.0, False, math.inf
        for hold in holds:
            packed.append(_PACKED.pack(SORTS.index(hold.sort), *_packed_fields(hold)))
            by_sort[hold.sort] += hold.amount
            held += hold.amount if hold.sort != "baseline" else 0.0
            owing |= abs(hold.amount - hold.given) > _ROUNDING
            if hold.lasts_seconds < math.inf:
                at = min(at, hold.next_step_at(now))
        self._packed[row] = b"".join(packed)
        if not holds:
            del self._packed[row]
        ties.held[row] = held
        ties.anchor[row] = anchor = _anchor(by_sort["bond"], by_sort["deed"])
        ties.anchored |= bool(anchor)
        (self.owing.add if owing else self.owing.discard)(row)
        if at == math.inf:
            self._due_at.pop(row, None)
        elif self._due_at.get(row) != at:
            self._due_at[row] = at = max(at, now + 2e-6)
            heapq.heappush(self._due, (at, row))
            if len(self._due) > 2 * len(self._due_at) + 64:
                self._due = sorted((when, each) for each, when in self._due_at.items())

    def dump(self, identities: Identities) -> Any:
        ties, rows = self._ties, self._ties.in_order(np.array(list(self._packed), np.intp))
        packed = [self._packed[row] for row in rows.tolist()]
        holds = np.frombuffer(b"".join(packed), _AS_ARRAY)
        counts = np.array([len(each) // _PACKED.size for each in packed], np.intp)
        return {
            "ties": [*ties.dump_pairs(rows), pack(counts)],
            "columns": {name: pack(holds[name]) for name in _SAVED},
            "messages": ties.memories.dump(holds["record"], identities),
        }

    def load(self, saved: Any, identities: Identities) -> None:
        ties, (*pairs, counts) = self._ties, saved["ties"]
        records = ties.load_memories(saved["messages"], identities)
        holds = np.zeros(len(records), _AS_ARRAY)
        holds["record"], holds["cause"] = records, ties.memories.field("cause", records)
        for name in _SAVED:
            unpack_into(holds[name], saved["columns"][name])
        packed = split(holds.tobytes(), unpack(counts, np.intp) * _PACKED.size)
        for row, own in zip(ties.load_pairs(*pairs).tolist(), packed, strict=True):
            self._packed[row] = own
            self._store(row, self.of(row))

"""Finds the row of a pair, and the rows of a source, in time and memory that follow the pairs."""

from bisect import bisect_left
from typing import Any, TypeVar

import numpy as np

from socialsim.engine.pages import untouched_zeros
from socialsim.rules.arrays import Ints, distinct, firsts, pair_keys, spans

_VACANT = 2**31 - 1
_FEW = 48

Counts = TypeVar("Counts", int, Ints)


def _room_for(count: Counts) -> Counts:
    return count + count // 8 + 4


class PairIndex:
    """Each source owns a block of `targets`, in order, with at least one vacancy at its end.

    Targets come out in order however they went in, so no result depends on history. A block that
    fills up moves to the end. Before the array grows, the gaps are closed, if they are many.
    """

    def __init__(self) -> None:
        self.start = np.zeros(16, np.intp)
        self.count = np.zeros(16, np.intp)
        self._room = np.zeros(16, np.intp)
        # Sources that have no block share the empty one at 0.
        self.targets = np.full(64, _VACANT, np.int32)
        # Stored narrow to save memory, but handed out wide, as numpy indexes quickest with those.
        self.rows = np.zeros(64, np.int32)
        self._used = 1
        self._renew_views()

    def _renew_views(self) -> None:
        """For one pair at a time, these are several times quicker than the arrays."""
        views: list[Any] = [each.data for each in (self.start, self.count, self.targets, self.rows)]
        self._starts, self.counts, self._targets, self._rows = views

    def copy_from(self, other: "PairIndex") -> None:
        self.start, self.count = other.start.copy(), other.count.copy()
        self._room = other._room.copy()
        self._claim(other._used - self._used)
        self.targets[: self._used] = other.targets[: self._used]
        self.rows[: self._used] = other.rows[: self._used]
        self._renew_views()

    def admit(self, sources: int) -> None:
        """Make room for sources numbered below `sources`."""
        if sources > len(self.start):
            self.start, self.count, self._room = (
                np.pad(array, (0, sources)) for array in (self.start, self.count, self._room)
            )
            self._renew_views()

    def find(self, source: int, target: int) -> int:
        start, targets = self._starts[source], self._targets
        at = bisect_left(targets, target, start, start + self.counts[source])
        row: int = self._rows[at] if targets[at] == target else -1
        return row

    def find_many(self, sources: Ints, targets: Ints) -> Ints:
        if len(sources) <= _FEW and np.shape(targets) == sources.shape:
            return np.array(list(map(self.find, sources.tolist(), targets.tolist())), np.intp)
        at = self._places_of(sources, targets)
        rows = self.rows_at(at)
        rows[self.targets.take(at) != targets] = -1
        return rows

    def _places_of(self, sources: Ints, targets: Ints) -> Ints:
        """Where each pair is, or would be: a binary search of all their blocks at once."""
        at, counts = self.start.take(sources), self.count.take(sources)
        ends, wanted = at + counts, np.asarray(targets, np.int32)
        for power in reversed(range(int(counts.max(initial=0)).bit_length())):
            further_on = self.targets.take(np.minimum(at + (2**power - 1), ends), mode="clip")
            at += np.left_shift(further_on < wanted, power, dtype=np.intp)
        return at

    def rows_at(self, places: Ints) -> Ints:
        return self.rows.take(places).astype(np.intp)

    def rows_of(self, source: int) -> Ints:
        start = self.start.item(source)
        return self.rows[start : start + self.count.item(source)].astype(np.intp)

    def rows_of_many(self, sources: Ints) -> tuple[Ints, Ints]:
        """The rows of each source end to end, and how many each has."""
        counts = self.count[sources]
        return self.rows_at(spans(self.start[sources], counts)), counts

    def insert(self, source: int, target: int, row: int) -> None:
        if self.counts[source] + 1 >= self._room.item(source):
            self._enlarge(source)
        targets, rows, start = self._targets, self._rows, self._starts[source]
        end = start + self.counts[source]
        at = bisect_left(targets, target, start, end)
        targets[at + 1 : end + 1], rows[at + 1 : end + 1] = targets[at:end], rows[at:end]
        targets[at], rows[at] = target, row
        self.counts[source] += 1

    def delete(self, source: int, target: int) -> None:
        targets, rows, start = self._targets, self._rows, self._starts[source]
        end = start + self.counts[source]
        at = bisect_left(targets, target, start, end)
        targets[at:end], rows[at:end] = targets[at + 1 : end + 1], rows[at + 1 : end + 1]
        self.counts[source] -= 1

    def insert_many(self, sources: Ints, targets: Ints, rows: Ints) -> None:
        """The pairs must be new and distinct."""
        touched = distinct(sources)
        old_sources, old_targets, old_rows = self._take_out(touched)
        sources = np.concatenate([old_sources, sources])
        targets = np.concatenate([old_targets, targets])
        order = pair_keys(sources, targets).argsort(kind="stable")
        self._put_back(
            touched, sources[order], targets[order], np.concatenate([old_rows, rows])[order]
        )

    def fill(self, sources: Ints, targets: Ints) -> None:
        """Give an empty index pairs that are in order. Their rows count up from 0."""
        self._put_back(sources[firsts(sources)], sources, targets, np.arange(len(sources)))

    def delete_many(self, sources: Ints, targets: Ints) -> None:
        self.rows[self._places_of(sources, targets)] = -1
        touched = distinct(sources)
        sources, targets, rows = self._take_out(touched)
        kept = rows >= 0
        self._put_back(touched, sources[kept], targets[kept], rows[kept])

    def _take_out(self, touched: Ints) -> tuple[Any, Any, Any]:
        counts = self.count[touched]
        at = spans(self.start[touched], counts)
        targets, self.targets[at] = self.targets[at], _VACANT
        return touched.repeat(counts), targets, self.rows[at]

    def _put_back(self, touched: Ints, sources: Ints, targets: Ints, rows: Ints) -> None:
        counts = sources.searchsorted(touched, side="right") - sources.searchsorted(touched)
        cramped = counts >= self._room[touched]
        if cramped.any():
            rooms = self._room[touched[cramped]] = _room_for(counts[cramped])
            if not self._repacks_for(int(rooms.sum())):
                self._move_to_end(touched[cramped])
        at = spans(self.start[touched], counts)
        self.targets[at], self.rows[at], self.count[touched] = targets, rows, counts

    def _enlarge(self, source: int) -> None:
        """`_move_to_end` for one source, without the cost of arrays."""
        old, count = self.start.item(source), self.count.item(source)
        room = self._room[source] = _room_for(count + 1)
        if not self._repacks_for(room):
            new = self.start[source] = self._claim(room)
            self.targets[new : new + count] = self.targets[old : old + count]
            self.rows[new : new + count] = self.rows[old : old + count]

    def _move_to_end(self, sources: Ints) -> None:
        """Give each an empty block, of the room that it is down for."""
        rooms = self._room[sources]
        self.start[sources] = self._claim(int(rooms.sum())) + rooms.cumsum() - rooms

    def _repacks_for(self, room: int) -> bool:
        """Lay all blocks end to end, if so much more would outgrow an array that has many gaps."""
        needed = self._used + room
        if needed <= len(self.targets) or self._room.sum() >= needed * 7 // 8:
            return False
        sources = self._room.nonzero()[0]
        _, targets, rows = self._take_out(sources)
        self._used = 1
        self._move_to_end(sources)
        at = spans(self.start[sources], self.count[sources])
        self.targets[at], self.rows[at] = targets, rows
        return True

    def _claim(self, room: int) -> int:
        """Returns where so many vacancies begin."""
        first, self._used = self._used, self._used + room
        if self._used > len(self.targets):
            targets, rows = (untouched_zeros((self._used * 5 // 4,), np.int32) for _ in range(2))
            targets[:first], rows[:first] = self.targets[:first], self.rows[:first]
            self.targets, self.rows = targets, rows
            self._renew_views()
        self.targets[first : self._used] = _VACANT
        return first

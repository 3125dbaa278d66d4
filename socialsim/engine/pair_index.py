"""Finds the row of a pair, and the rows of a source, in time and memory that follow the pairs."""

import sys
from bisect import bisect_left
from typing import Any, TypeVar

import numpy as np

from socialsim.engine.pages import untouched_zeros
from socialsim.rules.arrays import Ints, distinct, pair_keys, spans

_VACANT = 0xFFFFFFFF
_FEW, _MANY = 12, 1000
_CACHED_KEYS = 50_000

Counts = TypeVar("Counts", int, Ints)


def _room_for(count: Counts) -> Counts:
    return count + count // 4 + 5


class PairIndex:
    """Each source owns a block of `keys`, sorted by target, with at least one vacancy at its end.

    A key is the block's start and the target in one integer. A block that fills up moves to the
    end, where starts are higher, so the whole array stays sorted and one binary search finds any
    pair. Targets come out in order however they went in, so no result depends on history.
    Before the array grows, the gaps that moved blocks have left are closed, if they are many.
    """

    def __init__(self) -> None:
        self.start = np.zeros(16, np.intp)
        self.count = np.zeros(16, np.intp)
        self._room = np.zeros(16, np.intp)
        # Sources that have no block share the empty one at 0.
        self.keys = np.full(64, _VACANT, np.int64)
        # Stored narrow to save memory, but handed out wide, as numpy indexes quickest with those.
        self.rows = np.zeros(64, np.int32)
        self._used = 1
        self._renew_views()

    def _renew_views(self) -> None:
        """For one pair at a time, these are several times quicker than the arrays."""
        self._views: tuple[Any, ...] = tuple(
            array.data for array in (self.start, self.count, self.keys, self.rows)
        )
        self._starts, self.counts, _, self._rows = self._views
        self._targets: Any = self.keys.view(np.uint32)[int(sys.byteorder == "big") :: 2].data

    def copy_from(self, other: "PairIndex") -> None:
        self.start, self.count, self._room = (
            other.start.copy(),
            other.count.copy(),
            other._room.copy(),
        )
        self._claim(other._used - self._used)
        self.keys[: self._used] = other.keys[: self._used]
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
        return self._rows[at] if targets[at] == target else -1

    def find_many(self, sources: Ints, targets: Ints) -> Ints:
        if len(sources) <= _FEW and np.shape(targets) == sources.shape:
            return np.array(list(map(self.find, sources.tolist(), targets.tolist())), np.intp)
        at = self.start[sources]
        wanted = pair_keys(at, targets)
        if len(wanted) < _MANY and self._used < _CACHED_KEYS:
            at = self.keys[: self._used].searchsorted(wanted)
        else:
            # Halving within each source's own block takes a few steps, all in the cache.
            for power in reversed(range(int(self.count[sources].max()).bit_length())):
                further_on = self.keys[2**power - 1 : self._used].take(at, mode="clip")
                at += np.left_shift(further_on < wanted, power, dtype=np.intp)
        rows = self.rows[at].astype(np.intp)
        rows[self.keys[at] != wanted] = -1
        return rows

    def targets_at(self, places: Ints) -> Ints:
        targets = self.keys.take(places, mode="clip")
        targets &= _VACANT
        return targets.astype(np.intp, copy=False)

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
        starts, counts, keys, rows = self._views
        start = starts[source]
        end, key = start + counts[source], start << 32 | int(target)
        at = bisect_left(keys, key, start, end)
        keys[at + 1 : end + 1], rows[at + 1 : end + 1] = keys[at:end], rows[at:end]
        keys[at], rows[at] = key, row
        counts[source] += 1

    def delete(self, source: int, target: int) -> None:
        starts, counts, keys, rows = self._views
        start = starts[source]
        end = start + counts[source]
        at = bisect_left(keys, start << 32 | int(target), start, end)
        keys[at:end], rows[at:end] = keys[at + 1 : end + 1], rows[at + 1 : end + 1]
        counts[source] -= 1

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
        counts = np.diff(sources.searchsorted(np.arange(len(self.count) + 1, dtype=sources.dtype)))
        touched = counts.nonzero()[0]
        held, rooms = counts[touched], _room_for(counts[touched])
        self._move_to_end(touched, rooms)
        self.count[:] = counts
        runs = np.stack([held, rooms - held], axis=1).ravel()
        taken = np.tile([True, False], len(held)).repeat(runs)
        keys = (self.start.astype(np.int64) << 32).repeat(counts)
        keys |= targets
        self.keys[1 : self._used][taken] = keys
        self.rows[1 : self._used][taken] = np.arange(len(keys), dtype=np.int32)

    def delete_many(self, sources: Ints, targets: Ints) -> None:
        at = self.keys[: self._used].searchsorted(pair_keys(self.start[sources], targets))
        self.rows[at] = -1
        touched = distinct(sources)
        sources, targets, rows = self._take_out(touched)
        kept = rows >= 0
        self._put_back(touched, sources[kept], targets[kept], rows[kept])

    def _take_out(self, touched: Ints) -> tuple[Ints, Ints, Ints]:
        counts = self.count[touched]
        at = spans(self.start[touched], counts)
        targets = self.targets_at(at)
        self.keys[at] |= _VACANT
        return touched.repeat(counts), targets, self.rows_at(at)

    def _put_back(self, touched: Ints, sources: Ints, targets: Ints, rows: Ints) -> None:
        counts = sources.searchsorted(touched, side="right") - sources.searchsorted(touched)
        cramped = counts >= self._room[touched]
        if cramped.any():
            rooms = _room_for(counts[cramped])
            if self._should_repack(int(rooms.sum())):
                self._room[touched[cramped]] = rooms
                self._repack()
            else:
                self._move_to_end(touched[cramped], rooms)
        at = spans(self.start[touched], counts)
        self.keys[at] = pair_keys(self.start[sources], targets)
        self.rows[at] = rows
        self.count[touched] = counts

    def _enlarge(self, source: int) -> None:
        """`_move_to_end` for one source, without the cost of arrays."""
        old, count = self.start.item(source), self.count.item(source)
        if self._should_repack(room := _room_for(count + 1)):
            self._room[source] = room
            self._repack()
            return
        new = self._claim(room)
        self.keys[new : new + room] = new << 32 | _VACANT
        if count:
            self.keys[new : new + count] = self.keys[old : old + count] + ((new - old) << 32)
            self.rows[new : new + count] = self.rows[old : old + count]
        self.start[source], self._room[source] = new, room

    def _move_to_end(self, sources: Ints, rooms: Ints) -> None:
        first = self._claim(int(rooms.sum()))
        starts = first + rooms.cumsum() - rooms
        self.start[sources], self._room[sources] = starts, rooms
        self.keys[first : self._used] = (starts.astype(np.int64) << 32 | _VACANT).repeat(rooms)

    def _should_repack(self, room: int) -> bool:
        return self._used + room > len(self.keys) and self._room.sum() < self._used * 3 // 4

    def _repack(self) -> None:
        """Lay all blocks end to end, each with the room that it is down for."""
        sources = self._room.nonzero()[0]
        counts = self.count[sources]
        at = spans(self.start[sources], counts)
        targets, rows = self.keys[at] & _VACANT, self.rows[at]
        self._used = 1
        self._move_to_end(sources, self._room[sources])
        at = spans(self.start[sources], counts)
        self.keys[at], self.rows[at] = pair_keys(self.start[sources].repeat(counts), targets), rows

    def _claim(self, room: int) -> int:
        first, self._used = self._used, self._used + room
        if self._used > len(self.keys):
            size = self._used + max(first // 2, self._used // 4)
            keys, rows = untouched_zeros((size,), np.int64), untouched_zeros((size,), np.int32)
            keys[:first], rows[:first] = self.keys[:first], self.rows[:first]
            self.keys, self.rows = keys, rows
            self._renew_views()
        return first

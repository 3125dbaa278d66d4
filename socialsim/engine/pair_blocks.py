"""A number for each of some pairs, found in time and memory that follow the pairs."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import Any, Self, TypeVar

import numpy as np
from numpy.typing import DTypeLike, NDArray

from socialsim.engine.pages import untouched_zeros
from socialsim.rules.arrays import Ints, batches, distinct, firsts, pair_keys, spans

# Up to this many pairs, it is quicker to take each in turn.
_FEW = 48
_LEAST_GAPS, _LARGE = 1024, 2**19
# The highest number that a target can hold marks a vacancy.
_NARROW, _WIDE = 2**15 - 1, 2**31 - 1

Counts = TypeVar("Counts", int, Ints)


def _room_for(count: Counts) -> Counts:
    return count + count // 16 + 3


class PairBlocks:
    """Each source owns a block of `targets`, in order, with at least one vacancy at its end.

    Targets come out in order however they went in, so no result depends on history. A pair's
    place holds only until another comes or goes. A block that fills up moves to the end, and the
    gaps are closed when they are many.
    """

    def __init__(self, dtype: DTypeLike) -> None:
        self.start = np.zeros(16, np.intp)
        self.count = np.zeros(16, np.intp)
        self._room = np.zeros(16, np.intp)
        # Sources that have no block share the empty one at 0.
        self.targets = np.full(64, _NARROW, np.int16)
        self._vacant = _NARROW
        self.values: NDArray[Any] = np.zeros(64, dtype)
        """Beside each target. A vacancy holds 0."""
        self.used, self._gaps = 1, 0
        self.size = 0
        self._renew_views()

    def _renew_views(self) -> None:
        """For one pair at a time, these are several times quicker than the arrays."""
        arrays = self.start, self.count, self._room, self.targets, self.values
        views: list[Any] = [each.data for each in arrays]
        self._starts, self.counts, self._rooms, self._targets, self._values = views

    def copy_from(self, other: Self) -> None:
        self.start, self.count = other.start.copy(), other.count.copy()
        self._room, self._gaps, self.size = other._room.copy(), other._gaps, other.size
        self.targets, self._vacant = self.targets.astype(other.targets.dtype), other._vacant
        self.values = self.values.astype(other.values.dtype)
        self._claim(other.used - self.used)
        self.targets[: self.used] = other.targets[: self.used]
        self.values[: self.used] = other.values[: self.used]
        self._renew_views()

    def admit(self, sources: int) -> None:
        """Make room for sources numbered below `sources`."""
        if sources > len(self.start):
            old, shape = (self.start, self.count, self._room), (sources + sources // 4,)
            self.start, self.count, self._room = new = [
                untouched_zeros(shape, np.intp) for _ in old
            ]
            for array, values in zip(new, old, strict=True) if self.used > 1 else ():
                array[: len(values)] = values
            if len(self.start) > self._vacant:
                vacancies = self.targets == self._vacant
                self.targets, self._vacant = self.targets.astype(np.int32), _WIDE
                self.targets[vacancies] = _WIDE
            self._renew_views()

    def widen_for(self, values: NDArray[Any]) -> None:
        """Before storing these, so that nothing of them is lost."""
        if self.values.itemsize < values.itemsize:
            with np.errstate(over="ignore"):
                fits = (values.astype(self.values.dtype) == values).all()
            if not fits:
                self.values = self.values.astype(values.dtype)
                self._renew_views()

    def place(self, source: int, target: int) -> int:
        """Where a pair is, or -1."""
        start, targets = self._starts[source], self._targets
        at = bisect_left(targets, target, start, start + self.counts[source])
        return at if targets[at] == target else -1

    def places(self, sources: Ints, targets: Ints) -> Ints:
        """The same for many: a binary search of all their blocks at once."""
        if len(sources) <= _FEW and np.shape(targets) == sources.shape:
            return np.array(list(map(self.place, sources.tolist(), targets.tolist())), np.intp)
        at, counts = self.start.take(sources), self.count.take(sources)
        ends, wanted = at + counts, np.asarray(targets, self.targets.dtype)
        for power in reversed(range(int(counts.max(initial=0)).bit_length())):
            further_on = self.targets.take(np.minimum(at + (2**power - 1), ends), mode="clip")
            step = (further_on < wanted).astype(np.intp)
            step <<= power
            at += step
        at[self.targets.take(at) != wanted] = -1
        return at

    def block(self, source: int) -> slice:
        return slice(start := self._starts[source], start + self.counts[source])

    def blocks(self, sources: Ints) -> tuple[Ints, Ints]:
        """The places of each source's pairs end to end, and how many each has."""
        counts = self.count[sources]
        return spans(self.start[sources], counts), counts

    def insert(self, source: int, target: int, value: float) -> None:
        if (count := self.counts[source]) + 1 >= self._rooms[source]:
            self._enlarge(source)
        targets, values, start = self._targets, self._values, self._starts[source]
        end = start + count
        if (at := bisect_left(targets, target, start, end)) < end:
            old, new = slice(at, end), slice(at + 1, end + 1)
            targets[new], values[new] = targets[old], values[old]
        targets[at], values[at], self.counts[source] = target, value, count + 1
        self.size += 1

    def delete(self, source: int, target: int) -> None:
        targets, values, start = self._targets, self._values, self._starts[source]
        end = start + self.counts[source]
        at = bisect_left(targets, target, start, end)
        targets[at:end], values[at:end] = targets[at + 1 : end + 1], values[at + 1 : end + 1]
        self.counts[source] -= 1
        self.size -= 1

    def insert_many(self, sources: Ints, targets: Ints, values: NDArray[Any]) -> None:
        """The pairs must be new and distinct."""
        if len(sources) <= _FEW:
            for each in zip(sources.tolist(), targets.tolist(), values.tolist(), strict=True):
                self.insert(*each)
            return
        touched = distinct(sources)
        old = self.take_out(touched)
        sources, targets, values = map(
            np.concatenate, zip(old, (sources, targets, values), strict=True)
        )
        order = pair_keys(sources, targets).argsort(kind="stable")
        self._put_back(touched, sources[order], targets[order], values[order])

    def fill(self, sources: Ints, targets: Ints, values: NDArray[Any]) -> None:
        """Give empty blocks pairs that are in order."""
        self._put_back(sources[firsts(sources)], sources, targets, values)

    def delete_many(self, sources: Ints, targets: Ints) -> None:
        """Those that are not there are passed over."""
        places = self.places(sources, targets)
        self.targets[places[places >= 0]] = self._vacant
        touched = distinct(sources)
        sources, targets, values = self.take_out(touched)
        kept = targets != self._vacant
        self._put_back(touched, sources[kept], targets[kept], values[kept])

    def take_out(self, sources: Ints) -> tuple[Any, Any, Any]:
        """Empty the blocks of distinct sources. Returns each pair's source, target and value."""
        at, counts = self.blocks(sources)
        taken = sources.repeat(counts), self.targets[at], self.values[at]
        self.targets[at], self.values[at], self.count[sources] = self._vacant, 0, 0
        self.size -= len(at)
        return taken

    def _put_back(self, touched: Ints, sources: Ints, targets: Ints, values: NDArray[Any]) -> None:
        counts = sources.searchsorted(touched, side="right") - sources.searchsorted(touched)
        cramped = counts >= self._room[touched]
        if len(moving := touched[cramped]):
            self._gaps += int(self._room[moving].sum())
            rooms = self._room[moving] = _room_for(counts[cramped])
            if not self._closes_gaps():
                self.start[moving] = self._claim(int(rooms.sum())) + rooms.cumsum() - rooms
        at = spans(self.start[touched], counts)
        self.targets[at], self.values[at], self.count[touched] = targets, values, counts
        self.size += len(at)

    def _enlarge(self, source: int) -> None:
        self._gaps += self._rooms[source]
        room = self._rooms[source] = _room_for(self.counts[source] + 1)
        if not self._closes_gaps():
            old, self._starts[source] = self.block(source), self._claim(room)
            new = self.block(source)
            self._targets[new], self._values[new] = self._targets[old], self._values[old]
            self.values[old] = 0

    def _closes_gaps(self) -> bool:
        """If the gaps are many, lay all blocks end to end, each in the room that it is down for."""
        # That takes a large table longer than a frame, so it puts up with more.
        if self._gaps < max(self.used // (2 if self.used > _LARGE else 8), _LEAST_GAPS):
            return False
        targets, values, starts = self.targets, self.values, self.start.copy()
        self.targets, self.values, self.used, self._gaps = targets[:1], values[:1], 1, 0
        sources = self._room.nonzero()[0]
        rooms = self._room[sources]
        self.start[sources] = self._claim(int(rooms.sum())) + rooms.cumsum() - rooms
        for some in batches(sources):
            at, counts = self.blocks(some)
            old = spans(starts[some], counts)
            self.targets[at], self.values[at] = targets[old], values[old]
        return True

    def _claim(self, room: int) -> int:
        """Returns where so many vacancies begin."""
        first, self.used = self.used, self.used + room
        if self.used > len(self.targets):
            old, shape = (self.targets, self.values), (self.used * 3 // 2,)
            self.targets, self.values = (untouched_zeros(shape, each.dtype) for each in old)
            self.targets[:first], self.values[:first] = (each[:first] for each in old)
            self._renew_views()
        self.targets[first : self.used] = self._vacant
        return first


class PairIndex(PairBlocks):
    """Its values are rows of a table: narrow to save memory, but handed out wide, for speed."""

    def __init__(self) -> None:
        super().__init__(np.int32)

    def find(self, source: int, target: int) -> int:
        start, targets = self._starts[source], self._targets
        at = bisect_left(targets, target, start, start + self.counts[source])
        row: int = self._values[at] if targets[at] == target else -1
        return row

    def find_many(self, sources: Ints, targets: Ints) -> Ints:
        if len(sources) <= _FEW and np.shape(targets) == sources.shape:
            return np.fromiter(map(self.find, sources.tolist(), targets.tolist()), np.intp)
        rows = self.rows_at(at := self.places(sources, targets))
        rows[at < 0] = -1
        return rows

    def rows_at(self, places: Ints) -> Ints:
        return self.values.take(places).astype(np.intp)

    def rows_of(self, source: int) -> Ints:
        return self.values[self.block(source)].astype(np.intp)

    def each_row_of(self, source: int) -> Iterable[int]:
        """The same, for a loop that adds and removes no pair."""
        rows: Iterable[int] = self._values[self.block(source)]
        return rows

    def rows_of_many(self, sources: Ints) -> tuple[Ints, Ints]:
        """The rows of each source end to end, and how many each has."""
        places, counts = self.blocks(sources)
        return self.rows_at(places), counts

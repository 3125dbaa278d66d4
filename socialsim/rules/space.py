"""Who is near whom, without a table of all pairs. A NaN position is near nobody."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from socialsim.rules.arrays import Floats, Ints, owners, pair_keys, spans, split_keys

_DIRECT_PAIRS = 20_000
# For so few askers, a pass over everyone for each is quicker than sorting people into cells.
_FEW_ASKERS = 6
# Among so few people, it does not pay first to leave out those who are far off.
_VILLAGE = 1000
_CELLS_A_SIDE = 2**15
_BUCKETS = 2**15
_ROUNDING = 1e-6
# With fewer askers than one in this many, it pays first to leave out everyone who is far off.
_SPARSE = 2000
_STRIP = 1 + _ROUNDING


def squared_distance(first: Floats, second: Floats) -> Floats:
    across, down = first[..., 0] - second[..., 0], first[..., 1] - second[..., 1]
    squared: Floats = across * across + down * down
    return squared


class Vicinity:
    """Finds who is within `radius` of whom, for as long as nobody moves."""

    def __init__(self, positions: Floats, radius: float) -> None:
        self._positions, self._radius = positions, radius

    def neighbours(
        self, askers: Ints, *, most: int | None = None, turn: int = 0
    ) -> tuple[Ints, Ints]:
        """Pairs of (index into `askers`, someone else near them), in order.

        In a throng, `most` bounds the work: about that many are looked at for each asker, and
        `turn` varies which.
        """
        positions, limit = self._positions, self._radius * self._radius
        if len(askers) * len(positions) <= _DIRECT_PAIRS:
            near = squared_distance(positions[askers, None], positions[None]) <= limit
            asker, other = near.nonzero()
        elif len(askers) <= _FEW_ASKERS:
            found = [self._some_around(slot, most, turn) for slot in askers.tolist()]
            asker, other = owners(np.array([len(each) for each in found])), np.concatenate(found)
        elif len(askers) * _SPARSE < len(positions):
            some = self._roughly_near(askers)
            part = Vicinity(positions.take(some, axis=0), self._radius)
            asker, other = part._by_cells(some.searchsorted(askers), most, turn)
            other = some[other]
        else:
            asker, other = self._by_cells(askers, most, turn)
        apart = other != askers[asker]
        return asker[apart], other[apart]

    def around(self, slot: int) -> Ints:
        """Who is near one person, that person included, in order."""
        point, radius = self._positions[slot], self._radius
        if len(self._positions) <= _VILLAGE:
            return (squared_distance(self._positions, point) <= radius * radius).nonzero()[0]
        x, across = point.item(0), self._across
        wide = radius + (radius + abs(x)) * _ROUNDING
        band: Ints = ((across >= x - wide) & (across <= x + wide)).nonzero()[0]
        return band[squared_distance(self._positions.take(band, axis=0), point) <= radius * radius]

    @cached_property
    def _across(self) -> NDArray[np.float32]:
        """Each x, roughly, in a form that numpy compares several times as fast."""
        return self._positions[:, 0].astype(np.float32)

    def _some_around(self, slot: int, most: int | None, turn: int) -> Ints:
        near = self.around(slot)
        if most is None or len(near) <= most:
            return near
        first = (slot * 7919 + turn * 104729) % (len(near) - most + 1)
        return near[first : first + most]

    def _roughly_near(self, askers: Ints) -> Ints:
        """The askers, in order among all who may be near one, found in one pass over the town."""
        scale = 1 / max(self._radius * _STRIP, 1e-9)

        def strips(values: Floats) -> Ints:
            with np.errstate(invalid="ignore"):
                found: Ints = np.floor(values * scale).astype(np.intp) & (_BUCKETS - 1)
            return found

        def near(axis: int, values: Floats) -> Ints:
            wanted = np.zeros(_BUCKETS, bool)
            wanted[(strips(self._positions[askers, axis])[:, None] + (-1, 0, 1)) % _BUCKETS] = True
            return wanted.take(strips(values)).nonzero()[0]

        some = near(0, self._positions[:, 0])
        return some[near(1, self._positions[:, 1][some])]

    def _by_cells(self, askers: Ints, most: int | None, turn: int) -> tuple[Ints, Ints]:
        asker, other = self._in_nearby_cells(askers, most, turn)
        here, there = self._positions[askers[asker]], self._positions[other]
        close = squared_distance(here, there) <= self._radius * self._radius
        return split_keys(np.sort(pair_keys(asker[close], other[close])))

    @cached_property
    def _cells(self) -> tuple[Ints, Ints]:
        """Those who have a position, and each slot's cell."""
        across, down = self._positions.T
        placed = (across == across).nonzero()[0]
        everyone = len(placed) == len(across)
        across, down = (across.copy(), down.copy()) if everyone else (across[placed], down[placed])
        across -= across.min()
        down -= down.min()
        size = max(self._radius, max(across.max(), down.max()) / (_CELLS_A_SIDE - 3), 1e-9)
        column, row = (across / size).astype(np.intp) + 1, (down / size + 1).astype(np.intp)
        found = column * _CELLS_A_SIDE + row
        if everyone:
            return placed, found
        cells = np.zeros(len(self._positions), np.intp)
        cells[placed] = found
        return placed, cells

    def _in_nearby_cells(self, askers: Ints, most: int | None, turn: int) -> tuple[Ints, Ints]:
        asking = (~np.isnan(self._positions[askers, 0])).nonzero()[0]
        if not len(asking):
            return asking, asking
        placed, cells = self._cells
        # The three cells of one column are adjacent in the sorted order, so each is a single span.
        columns = (cells[askers[asking], None] + np.arange(-1, 2) * _CELLS_A_SIDE).ravel()
        # Only those who may be in one of these cells are sorted.
        wanted = np.zeros(_BUCKETS, bool)
        wanted[_bucket(columns[:, None] + np.arange(-1, 2))] = True
        own = cells if len(placed) == len(cells) else cells[placed]
        near = wanted.take(_bucket(own)).nonzero()[0]
        by_cell, people = split_keys(np.sort(pair_keys(own[near], placed[near])))
        starts = by_cell.searchsorted(columns - 1)
        counts = by_cell.searchsorted(columns + 1, side="right") - starts
        if most is not None:
            spare = np.maximum(counts - most, 0)
            # This passes 32 bits, which is all that an index has in a browser.
            shuffled = askers[asking].astype(np.int64).repeat(3) * 7919 + turn * 104729
            starts = starts + (shuffled % (spare + 1)).astype(np.intp, copy=False)
            counts = counts - spare
        return asking[owners(counts) // 3], people[spans(starts, counts)]


def _bucket(cells: Ints) -> Ints:
    """Cells in one neighbourhood fall in different buckets."""
    return (cells + (cells >> 15) * 181) & (_BUCKETS - 1)


def step_toward(positions: Floats, goals: Floats, distance: Floats, *, keep: float = 0.0) -> Floats:
    """Move each position by `distance` toward its goal, stopping `keep` short of it."""
    # Flat arrays, since numpy is slow along an axis of two.
    start, end = positions.ravel(), goals.ravel()
    way = end - start
    squares = way * way
    gap = np.sqrt(squares[::2] + squares[1::2])
    share = np.minimum(distance, np.maximum(gap - keep, 0.0)) / np.maximum(gap, 1e-300)
    way[::2] *= share
    way[1::2] *= share
    way += start
    there, arrived = way.reshape(-1, 2), (share >= 1.0).nonzero()[0]
    put_points(there, arrived, goals.take(arrived, axis=0))
    return there


def put_points(positions: Floats, slots: Ints, points: Floats) -> None:
    """`positions[slots] = points`, several times as fast: each point is copied as one number."""
    positions.view(complex)[:, 0][slots] = points.view(complex)[:, 0]

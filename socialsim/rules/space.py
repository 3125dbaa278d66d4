"""Who is near whom, without a table of all pairs. A NaN position is near nobody."""

from functools import cached_property

import numpy as np

from socialsim.rules.arrays import Floats, Ints, owners, pair_keys, spans, split_keys

_DIRECT_PAIRS = 20_000
_CELLS_A_SIDE = 2**15


def squared_distance(first: Floats, second: Floats) -> Floats:
    across, down = first[..., 0] - second[..., 0], first[..., 1] - second[..., 1]
    squared: Floats = across * across + down * down
    return squared


def around(positions: Floats, point: Floats, radius: float) -> Ints:
    """Who is within `radius` of one point, in order."""
    band: Ints = (np.abs(positions[:, 0] - point[0]) <= radius).nonzero()[0]
    return band[squared_distance(positions[band], point) <= radius * radius]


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
        else:
            asker, other = self._in_nearby_cells(askers, most, turn)
            close = squared_distance(positions[askers[asker]], positions[other]) <= limit
            asker, other = split_keys(np.sort(pair_keys(asker[close], other[close])))
        apart = other != askers[asker]
        return asker[apart], other[apart]

    @cached_property
    def _grid(self) -> tuple[Ints, Ints, Ints]:
        """Each one's cell; and the cells in order, with the person in each."""
        placed = (~np.isnan(self._positions[:, 0])).nonzero()[0]
        across, down = self._positions[:, 0][placed], self._positions[:, 1][placed]
        across, down = across - across.min(), down - down.min()
        size = max(self._radius, max(across.max(), down.max()) / (_CELLS_A_SIDE - 3), 1e-9)
        column, row = (across / size).astype(np.intp) + 1, (down / size + 1).astype(np.intp)
        cells = np.zeros(len(self._positions), np.intp)
        cells[placed] = column * _CELLS_A_SIDE + row
        return cells, *split_keys(np.sort(pair_keys(cells[placed], placed)))

    def _in_nearby_cells(self, askers: Ints, most: int | None, turn: int) -> tuple[Ints, Ints]:
        asking = (~np.isnan(self._positions[askers, 0])).nonzero()[0]
        if not len(asking):
            return asking, asking
        cells, by_cell, people = self._grid
        # The three cells of one column are adjacent in the sorted order, so each is a single span.
        columns = (cells[askers[asking], None] + [-_CELLS_A_SIDE, 0, _CELLS_A_SIDE]).ravel()
        starts = by_cell.searchsorted(columns - 1)
        counts = by_cell.searchsorted(columns + 1, side="right") - starts
        if most is not None:
            spare = np.maximum(counts - most, 0)
            # This passes 32 bits, which is all that an index has in a browser.
            shuffled = askers[asking].astype(np.int64).repeat(3) * 7919 + turn * 104729
            starts = starts + (shuffled % (spare + 1)).astype(np.intp, copy=False)
            counts = counts - spare
        return asking[owners(counts) // 3], people[spans(starts, counts)]


def step_toward(positions: Floats, goals: Floats, distance: Floats, *, keep: float = 0.0) -> Floats:
    """Move each position by `distance` toward its goal, stopping `keep` short of it."""
    gap = np.sqrt(squared_distance(positions, goals))
    share = np.minimum(distance, np.maximum(gap - keep, 0.0)) / np.maximum(gap, 1e-300)
    moved: Floats = positions + (goals - positions) * share[:, None]
    return np.where((share >= 1.0)[:, None], goals, moved)

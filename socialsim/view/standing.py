"""Where each figure is drawn: near their true position, but clear of scenery and of each other.

The simulation knows nothing of wells or elbows, so this changes only the picture.
Lengths are in the world's units, and a box is left, top, right and bottom.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from socialsim.assets.drawing import Point
from socialsim.view.camera import Bounds, Points, Rows

REACH_METRES = 24
_GRID_METRES = 0.5
_STEPS = np.arange(-REACH_METRES, REACH_METRES + _GRID_METRES, _GRID_METRES)
# A box that scenery must stay out of, about the feet, in metres.
_FOOTING = np.array([-1.0, -0.7, 1.0, 0.5])
_FLIPPED = [2, 3, 0, 1]
# What a spot costs, against its squared distance in metres from the true position.
_LEAVING_COST, _SIGN_COST, _OFF_MAP_COST, _JOSTLING_COST, _SCENERY_COST = 0.5, 50, 2e3, 1e4, 1e6
# So many people within so many metres make a crowd.
_CROWD, _CROWD_METRES = 12, 14
_MOST_SEARCHES_A_FRAME = 32
_EASE_A_SECOND = 4.0
_SLOWEST_METRES_A_SECOND = 3.0


@dataclass(frozen=True)
class Ground:
    metre: float
    """A metre as figures are drawn, which from afar is more than a metre of the map."""
    bounds: Bounds
    """Nobody who is inside these is moved out of them."""
    scenery_near: Callable[[Point], Points]
    signs: Points


class Standing:
    def __init__(self) -> None:
        self.feet: Points = np.zeros((0, 2))
        self._goals = self._true = self._placed_for = self.feet
        self._rooms: Points = np.zeros((0, 4))
        self._rows: Rows = np.zeros(0, np.intp)
        self._bounds: Bounds | None = None
        self._turn = 0

    def follow(
        self,
        rows: Rows,
        true: Points,
        rooms: Points,
        ground: Ground,
        first: Sequence[int],
        seconds: float,
    ) -> None:
        """`rows` tell who is who from frame to frame, and rise. All else is in their order.

        `rooms` are the boxes that people need, about their feet. Others give way to `first`.
        """
        if not np.array_equal(rows, self._rows):
            self._recast(rows, true)
        changed = ~np.isclose(true, self._placed_for, 0, 1e-9, equal_nan=True).all(axis=1)
        changed |= (rooms != self._rooms).any(axis=1)
        changed |= ground.bounds != self._bounds
        self._bounds = ground.bounds
        travelled = np.nan_to_num(np.hypot(*(true - self._true).T))
        self._true, self._rooms = true.copy(), rooms
        if seconds:
            # Someone at rest looks again now and then, in case a nearer spot has come free.
            self._turn += 1
            changed[self._turn % max(len(true), 1) :][:1] = True
        waiting = np.roll(np.flatnonzero(changed), self._turn * _MOST_SEARCHES_A_FRAME).tolist()
        if seconds:
            waiting = waiting[:_MOST_SEARCHES_A_FRAME]
        else:
            self._goals[waiting] = np.nan
        self._goals[np.isnan(true[:, 0])] = np.nan
        for rank, row in enumerate(first):
            self._place(row, ground, list(first[:rank]))
            waiting += self._jostled_by(row)
        for row in dict.fromkeys(waiting):
            if row not in first:
                self._place(row, ground, [*range(row), *range(row + 1, len(true))])
        if not seconds:
            # A still shows people where they belong, and not on their way there.
            travelled[waiting] = np.inf
        self._walk(travelled, ground.metre, seconds)

    def depths_in_scenery(self, ground: Ground) -> Points:
        """How far, in metres, each is behind something on their way to the other side of it."""
        depths = np.zeros(len(self.feet))
        for row in np.flatnonzero(np.hypot(*(self.feet - self._goals).T) > 1e-9).tolist():
            x, y = self.feet[row].tolist()
            depths[row] = depths_in(ground.scenery_near((x, y)), self.feet[row : row + 1])[0]
        return depths / ground.metre

    def _recast(self, rows: Rows, true: Points) -> None:
        """Those who are still there keep their spots."""
        _, now, before = np.intersect1d(rows, self._rows, return_indices=True)

        def kept(old: Points) -> Points:
            new = np.full((len(rows), old.shape[1]), np.nan)
            new[now] = old[before]
            return new

        self.feet, self._goals, self._rooms = map(kept, (self.feet, self._goals, self._rooms))
        self._rows, self._true, self._placed_for = rows, true, kept(self._placed_for)

    def _jostled_by(self, row: int) -> list[int]:
        boxes = np.tile(self._goals, 2) + self._rooms
        touching = (boxes[:, :2] < boxes[row, 2:]) & (boxes[:, 2:] > boxes[row, :2])
        return [int(other) for other in np.flatnonzero(touching.all(axis=1)) if other != row]

    def _place(self, row: int, ground: Ground, others: list[int]) -> None:
        """Take the cheapest spot on a grid that has lines through the true spot and the last."""
        true, last, metre = self._true[row], self._goals[row], ground.metre
        self._placed_for[row] = true
        if np.isnan(true[0]):
            return
        last = last if np.hypot(*(last - true)) < REACH_METRES * metre else true
        xs, ys = (np.sort(np.append(true[axis] + _STEPS * metre, last[axis])) for axis in (0, 1))
        room = self._rooms[row]
        crowded = (np.hypot(*(self._true - true).T) < _CROWD_METRES * metre).sum() >= _CROWD
        if crowded:
            # A crowd stands in rows, which leave no gaps that are too small to use.
            pitch = 1.001 * (room[3] - room[1])
            ys = np.unique(np.round(ys / pitch)) * pitch
        taken = np.tile(self._goals[others], 2) + self._rooms[others]
        scenery = ground.scenery_near((true.item(0), true.item(1)))
        # Each box is grown by what must stay out of it, so that only the feet need testing.
        hazards = [
            (taken - room[_FLIPPED], _JOSTLING_COST),
            (ground.signs - room[_FLIPPED], _SIGN_COST),
            (scenery - _FOOTING[_FLIPPED] * metre, _SCENERY_COST),
        ]
        boxes = np.vstack([boxes for boxes, _ in hazards])
        if not (crowded or depths_in(boxes, true[None]).item()):
            self._goals[row] = true
            return
        costs = np.concatenate([np.full(len(boxes), cost) for boxes, cost in hazards])
        blocked = _painted(xs, ys, boxes, costs)
        inside = (true > ground.bounds[:2]).all() and (true < ground.bounds[2:]).all()
        straying = _OFF_MAP_COST * inside
        across, down = (
            ((spots - true[axis]) ** 2 + _LEAVING_COST * (spots - last[axis]) ** 2) / metre**2
            + straying * (spots + room[axis] < ground.bounds[axis])
            + straying * (spots + room[axis + 2] > ground.bounds[axis + 2])
            for axis, spots in enumerate((xs, ys))
        )
        column, line = divmod(int((blocked + across[:, None] + down).argmin()), len(ys))
        self._goals[row] = xs[column], ys[line]

    def _walk(self, travelled: Points, metre: float, seconds: float) -> None:
        """Keep pace with the true position, and make up the rest of the way a little at a time."""
        gaps = self._goals - self.feet
        left = np.hypot(*gaps.T)
        step = (
            travelled
            + np.maximum(left * _EASE_A_SECOND, _SLOWEST_METRES_A_SECOND * metre) * seconds
        )
        walking = left > step
        self.feet, before = self._goals.copy(), self.feet
        self.feet[walking] = (
            before[walking] + gaps[walking] * (step[walking] / left[walking])[:, None]
        )
        unplaced = np.isnan(self.feet[:, 0])
        self.feet[unplaced] = self._true[unplaced]


def depths_in(boxes: Points, points: Points) -> Points:
    """How far each point is inside any of the boxes."""
    left, top, right, bottom = boxes.T[..., None]
    x, y = points.T
    depths = np.minimum(np.minimum(x - left, right - x), np.minimum(y - top, bottom - y))
    deepest: Points = np.fmax(depths, 0).max(axis=0, initial=0)
    return deepest


def _painted(xs: Points, ys: Points, boxes: Points, costs: Points) -> Points:
    """For each x and y, the costs of the boxes that it is in: summed from their corners."""
    left, right = np.searchsorted(xs, boxes[:, ::2].T)
    top, bottom = np.searchsorted(ys, boxes[:, 1::2].T)
    corners = np.zeros((len(xs) + 1, len(ys) + 1))
    at = np.concatenate([left, right, left, right]), np.concatenate([top, bottom, bottom, top])
    np.add.at(corners, at, np.concatenate([costs, costs, -costs, -costs]))
    return corners.cumsum(axis=0).cumsum(axis=1)[:-1, :-1]

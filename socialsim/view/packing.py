"""The graph of a large society: each cluster a disc of its members, near those that it knows."""

import math
from functools import lru_cache

import numpy as np

from socialsim import TieArrays
from socialsim.view.camera import Points, Rows

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_ASPECT = 1.55
_LOOSENESS = 1.5


def sunflower(ranks: Rows) -> Points:
    """Points about a unit apart that fill a disc from the middle."""
    angles = ranks * _GOLDEN_ANGLE
    reach = 0.6 * np.sqrt(ranks + 0.4)
    return np.column_stack([reach * np.cos(angles), reach * np.sin(angles)])


def anchors_from_ties(ties: TieArrays) -> Points:
    """Start people anywhere, and move each to the middle of their friends, again and again."""
    count = len(ties.names)
    points = np.random.default_rng(0).random((count, 2))
    ends = np.concatenate([ties.sources, ties.targets])
    others = np.concatenate([ties.targets, ties.sources])
    weights = np.tile(ties.affinities.clip(0.01), 2)
    totals = np.bincount(ends, weights, count) + 0.01
    for _ in range(16):
        sums = [np.bincount(ends, weights * axis[others], count) for axis in points.T]
        points = (np.column_stack(sums) + 0.01 * points) / totals[:, None]
    return points


def _spread_evenly(points: Points) -> Points:
    """The same arrangement, stretched to fill a disc of radius 1 at an even density."""
    strip_size = math.isqrt(len(points)) + 1
    strips = points[:, 1].argsort(kind="stable").argsort() // strip_size
    ranks = np.lexsort((points[:, 0], strips)).argsort()
    x, y = 2 * (ranks % strip_size) / strip_size - 1, 2 * ranks / len(points) - 1
    return np.column_stack([x * np.sqrt(1 - y * y / 3), y * np.sqrt(1 - x * x / 3)])


@lru_cache(maxsize=64)
def _footprint(room: int) -> Rows:
    """The cells of a grid that a disc covers, as offsets from its middle. `room` is in halves."""
    cells = np.indices((room + 1, room + 1)).reshape(2, -1).T - room // 2
    covered: Rows = cells[np.hypot(*cells.T) <= room / 2]
    return covered


@lru_cache(maxsize=8)
def _nearby(count: int) -> Points:
    return sunflower(np.arange(count))


def _rooms(sizes: Rows) -> Rows:
    rooms: Rows = np.where(sizes > 1, np.ceil(1.2 * np.sqrt(sizes) + 1.8), 2).astype(np.intp)
    return rooms


class Packing:
    """A disc keeps its spot while it fits there, so the picture changes only as clusters do."""

    def __init__(self, anchors: Points, clusters: Rows) -> None:
        """People settle near those whose `anchors` are near their own."""
        sizes = np.unique(clusters, return_counts=True)[1]
        area = _LOOSENESS * float(((_rooms(sizes) + 0.6) ** 2).sum()) * math.pi / 4
        half = np.array([_ASPECT, 1]) * math.sqrt(area / _ASPECT / 3.4) + 4
        self._taken = np.zeros((6 * half + 64).astype(int), dtype=bool)
        self.anchors: Points = _spread_evenly(anchors) * half + np.array(self._taken.shape) / 2
        # A row for each cluster: x, y, radius and id.
        self.discs: Points = np.zeros((0, 4))
        self.waiting = False
        self._spots: dict[int, tuple[int, int, int]] = {}

    def place(self, clusters: Rows, most: int | None = None) -> Points:
        """Finds spots for at `most` so many discs; the rest are `waiting`, near their homes."""
        ids, member_of, sizes = np.unique(clusters, return_inverse=True, return_counts=True)
        rooms = dict(zip(ids.tolist(), _rooms(sizes).tolist(), strict=True))
        homes = np.column_stack([np.bincount(member_of, axis) / sizes for axis in self.anchors.T])
        for cluster, (x, y, room) in list(self._spots.items()):
            if not room - 2 <= rooms.get(cluster, -room) <= room:
                self._mark(x, y, room, taken=False)
                del self._spots[cluster]
        by_size = np.argsort(-sizes, kind="stable").tolist()
        homeless = [index for index in by_size if ids.item(index) not in self._spots]
        for index in homeless[:most]:
            cluster = ids.item(index)
            self._spots[cluster] = spot = self._free_spot(homes[index], rooms[cluster])
            self._mark(*spot, taken=True)
        self.waiting = len(self._spots) < len(ids)
        order = np.argsort(member_of, kind="stable")
        ranks = np.empty_like(order)
        ranks[order] = np.arange(len(order)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
        pairs = zip(rooms, homes.tolist(), strict=True)
        centres = np.array([self._spots.get(c, home)[:2] for c, home in pairs], dtype=float)
        self.discs = np.column_stack([centres, 0.6 * np.sqrt(sizes) + 0.35, ids])
        placed: Points = centres.take(member_of, axis=0) + sunflower(np.arange(sizes.max())).take(
            ranks, axis=0
        )
        return placed

    def _cells(self, middles: Rows, room: int) -> tuple[Rows, Rows]:
        cells = middles[:, None] + _footprint(room)
        return cells[..., 0] % self._taken.shape[0], cells[..., 1] % self._taken.shape[1]

    def _mark(self, x: int, y: int, room: int, *, taken: bool) -> None:
        self._taken[self._cells(np.array([(x, y)]), room)] = taken

    def _free_spot(self, home: Points, room: int) -> tuple[int, int, int]:
        for count, spacing in ((24, 0.4), (160, 0.5), (600, 1.0), (600, 5.0)):
            tries = (home + _nearby(count) * room * spacing).astype(np.intp)
            blocked = self._taken[self._cells(tries, room)].any(axis=1)
            if not blocked.all():
                break
        x, y = tries[blocked.argmin()].tolist()
        return x, y, room

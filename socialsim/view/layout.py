"""Where people stand in the relationship graph. One unit is the room that one person needs."""

import math

import numpy as np
from numpy.typing import NDArray

from socialsim.view.camera import Points

Rows = NDArray[np.intp]

# Up to this many people, every pair's distance is weighed; beyond it, clusters are packed.
SMALL_CAST = 160
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_WIDE = np.array([1.3, 0.86])


def sunflower(ranks: Rows) -> Points:
    """Points about a unit apart that fill a disc from the middle."""
    angles = ranks * _GOLDEN_ANGLE
    return np.column_stack([np.cos(angles), np.sin(angles)]) * 0.6 * np.sqrt(ranks + 0.4)[:, None]


def settle(start: Points, clusters: Rows, affinity: NDArray[np.float64], rounds: int) -> Points:
    """Draw clusters and friends together and push foes apart, by stress majorisation.

    `affinity` is a square matrix. Starting from the last result keeps the picture steady.
    """
    count = len(start)
    if count < 2:
        return np.zeros((count, 2))
    together = (clusters[:, None] == clusters) & (clusters >= 0)
    feeling = (affinity + affinity.T) / 2
    within = 0.9 + 0.42 * np.sqrt(together.sum(axis=1))
    between = 1.6 + 0.82 * math.sqrt(count)
    wanted = np.where(together, within * (1 - 0.3 * feeling), between * (1 - 0.55 * feeling))
    weight = np.where(together, 2.5, 1 + 3 * np.abs(feeling)) / wanted**2
    np.fill_diagonal(weight, 0)
    points = start / _WIDE
    for _ in range(rounds):
        offsets = points[:, None] - points
        distance = np.hypot(offsets[..., 0], offsets[..., 1]) + 1e-9
        # Nobody may stand on anyone else, however fond.
        crowded = distance < 1.35
        pull = np.where(crowded, weight * (1 + 12 * (1.35 - distance)), weight)
        reach = np.where(crowded, np.maximum(wanted, 1.35), wanted)
        step = (pull * (reach / distance - 1))[..., None] * offsets
        points = points + 0.6 * step.sum(axis=1) / pull.sum(axis=1)[:, None]
    settled: Points = (points - points.mean(axis=0)) * _WIDE
    return settled


def lying_down(points: Points) -> Points:
    """The same picture, turned so that its long side is level, as a window's is."""
    if len(points) < 2:
        return points
    round_points = points / _WIDE
    _, axes = np.linalg.eigh(round_points.T @ round_points)
    turned: Points = round_points @ axes[:, ::-1] * _WIDE
    return turned


class Packing:
    """Each cluster as a disc of its members, the discs in rings, for a large society.

    A disc keeps its spot while it fits there, so the picture changes no more than the clusters do.
    """

    def __init__(self) -> None:
        self._spots: dict[int, tuple[float, float, float]] = {}
        self._inner = self._outer = self._angle = 0.0

    def place(self, clusters: Rows) -> Points:
        ids, member_of, sizes = np.unique(clusters, return_inverse=True, return_counts=True)
        radii = dict(zip(ids.tolist(), (0.6 * np.sqrt(sizes) + 0.3).tolist(), strict=True))
        self._spots = {
            cluster: spot
            for cluster, spot in self._spots.items()
            if cluster in radii and radii[cluster] <= spot[2]
        }
        self._seat(radii)
        if sum((1.1 * radius + 0.5) ** 2 for radius in radii.values()) < 0.4 * self._outer**2:
            self._spots, self._inner, self._outer, self._angle = {}, 0.0, 0.0, 0.0
            self._seat(radii)
        order = np.argsort(member_of, kind="stable")
        ranks = np.empty_like(order)
        ranks[order] = np.arange(len(order)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
        centres = np.array([self._spots[cluster][:2] for cluster in radii]).reshape(-1, 2)
        placed: Points = centres[member_of] * (1.45, 1.0) + sunflower(ranks)
        return placed

    def _seat(self, radii: dict[int, float]) -> None:
        for cluster in sorted(radii.keys() - self._spots.keys(), key=lambda c: (-radii[c], c)):
            room = 1.1 * radii[cluster] + 0.5
            if not self._outer:
                self._spots[cluster] = (0.0, 0.0, room)
                self._inner = self._outer = room
                continue
            if self._angle + 2 * math.asin(room / (self._inner + room)) > math.tau:
                self._inner, self._angle = self._outer, 0.0
            reach = self._inner + room
            half_turn = math.asin(room / reach)
            angle = self._angle + half_turn
            self._spots[cluster] = (reach * math.cos(angle), reach * math.sin(angle), room)
            self._angle += 2 * half_turn
            self._outer = max(self._outer, reach + room)

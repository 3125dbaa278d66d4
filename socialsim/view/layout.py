"""Where people stand in the relationship graph. One unit is the room that one person needs."""

import math

import numpy as np
from numpy.typing import NDArray

from socialsim.view.camera import Points
from socialsim.view.census import Census

Rows = NDArray[np.intp]

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_WIDE = np.array([1.3, 0.86])


def sunflower(ranks: Rows) -> Points:
    """Points about a unit apart that fill a disc from the middle."""
    angles = ranks * _GOLDEN_ANGLE
    reach = 0.6 * np.sqrt(ranks + 0.4)
    return np.column_stack([reach * np.cos(angles), reach * np.sin(angles)])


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
        # A row for each cluster: x, y, radius and id.
        self.discs: Points = np.zeros((0, 4))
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
        centres *= (1.45, 1.0)
        self.discs = np.column_stack([centres, list(radii.values()), ids])
        placed: Points = centres[member_of] + sunflower(ranks)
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


class GraphLayout:
    """Keeps a picture of the graph that follows the society, with no one ever jumping."""

    def __init__(self) -> None:
        self.points: Points = np.zeros((0, 2))
        self.goals: Points = self.points
        self._names: tuple[str, ...] = ()
        self.packing = Packing()
        self._age_seconds = math.inf

    def follow(self, census: Census, seconds: float) -> None:
        self._age_seconds += seconds
        if census.names != self._names:
            self._admit(census)
        elif self._age_seconds > (0.5 if census.small else 2.0):
            self._arrange(census, rounds=max(2, 240 // max(len(self._names), 20)))
        self.points = self.points + (self.goals - self.points) * min(1.0, 3 * seconds)

    def _admit(self, census: Census) -> None:
        old_rows = {name: row for row, name in enumerate(self._names)}
        rows = np.array([old_rows.get(name, -1) for name in census.names], dtype=np.intp)
        known = rows >= 0
        self._names, self.goals = census.names, Packing().place(census.people.clusters)
        self.goals[known] = kept = self.points[rows[known]]
        self._arrange(census, rounds=20 if known.any() else 150)
        if census.small and not known.any():
            self.goals = lying_down(self.goals)
            self._arrange(census, rounds=20)
        self.points = self.goals.copy()
        self.points[known] = kept

    def _arrange(self, census: Census, rounds: int) -> None:
        self._age_seconds = 0.0
        if census.small:
            self.goals = settle(
                self.goals, census.people.clusters, census.affinity_matrix(), rounds
            )
        else:
            self.goals = self.packing.place(census.people.clusters)

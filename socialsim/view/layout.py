"""Where people stand in the relationship graph. One unit is the room that one person needs."""

import math

import numpy as np
from numpy.typing import NDArray

from socialsim.view.camera import Points, Rows
from socialsim.view.census import Census
from socialsim.view.packing import Packing, anchors_from_ties, sunflower

_WIDE = np.array([1.3, 0.86])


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


def elbow_room(positions: Points, fixed: Rows) -> Points:
    """Small steps aside, in metres, so that people who stand on one spot can each be seen."""
    apart = np.array([2.1, 1.9])
    start = positions / apart + 0.02 * sunflower(np.arange(len(positions)) % 7)
    steps = np.zeros_like(start)
    for _ in range(4):
        offsets = (start + steps)[:, None] - (start + steps)
        distance = np.hypot(offsets[..., 0], offsets[..., 1]) + 1e-9
        push = np.nan_to_num((1 / distance - 1).clip(0)[..., None] * offsets)
        steps = (steps + 0.45 * push.sum(axis=1)).clip(-0.8, 0.8)
        steps[fixed] = 0
    metres: Points = steps * apart
    return metres


class GraphLayout:
    """Keeps a picture of the graph that follows the society, with no one ever jumping."""

    def __init__(self) -> None:
        self.points: Points = np.zeros((0, 2))
        self.goals: Points = self.points
        self.packing: Packing | None = None
        self._packed_count = 0
        self._names: tuple[str, ...] = ()
        self._age_seconds = math.inf

    def follow(self, census: Census, seconds: float) -> None:
        self._age_seconds += seconds
        if census.names != self._names:
            self._admit(census)
        elif self._age_seconds > (0.5 if census.small else 2.0):
            self._arrange(census, rounds=max(1, 160 // max(len(self._names), 20)))
        self.points = self.points + (self.goals - self.points) * min(1.0, 3 * seconds)

    def _admit(self, census: Census) -> None:
        old_rows = {name: row for row, name in enumerate(self._names)}
        rows = np.array([old_rows.get(name, -1) for name in census.names], dtype=np.intp)
        known, clusters = rows >= 0, census.people.clusters
        kept = self.points[rows[known]]
        self._names = census.names
        if census.small:
            self.goals = 2 * sunflower(np.arange(len(rows)))
            if self.packing is None:
                self.goals[known] = kept
            self.packing = None
            if not known.any():
                self._arrange(census, rounds=150)
                self.goals = lying_down(self.goals)
        elif self.packing and 0.7 < len(rows) / self._packed_count < 1.3:
            # A newcomer settles by anyone at all; the cluster that they join decides the rest.
            anchors = self.packing.anchors
            self.packing.anchors = anchors[
                np.where(known, rows, np.arange(len(rows)) % len(anchors))
            ]
        else:
            anchors = census.people.positions
            if np.isnan(anchors).any():
                anchors = anchors_from_ties(census.society.tie_arrays())
            self.packing, self._packed_count = Packing(anchors, clusters), len(rows)
        self._arrange(census, rounds=20)
        self.points = self.goals.copy()
        self.points[known] = kept

    def _arrange(self, census: Census, rounds: int) -> None:
        self._age_seconds = 0.0
        clusters = census.people.clusters
        if self.packing:
            self.goals = self.packing.place(clusters)
        else:
            self.goals = settle(self.goals, clusters, census.affinity_matrix(), rounds)

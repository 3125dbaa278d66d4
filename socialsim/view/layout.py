"""Where people stand in the relationship graph. One unit is the room that one person needs."""

import math

import numpy as np
from numpy.typing import NDArray

from socialsim.view.camera import Points, Rows, bounds_of
from socialsim.view.census import Census
from socialsim.view.packing import Packing, anchors_from_ties, sunflower

Spots = NDArray[np.complex128]

_BORDER = 1.2
_DISCS_A_FRAME = 10
_GRAVE = 1.3
_WIDE = np.array([1.3, 0.86])


def _remoteness(liking: NDArray[np.bool_]) -> NDArray[np.float64]:
    """How many steps of goodwill lie between each two people, up to five, over the mean."""
    step = (liking | np.eye(len(liking), dtype=bool)).astype(np.float32)
    reached, steps = step, 2.0 - step.astype(float)
    for _ in range(3):
        reached = (reached @ step).clip(0, 1)
        steps += 1 - reached
    remoteness: NDArray[np.float64] = steps / steps.mean()
    return remoteness


def _as_complex(points: Points) -> Spots:
    """So that numpy moves a point in one operation, and not in two."""
    return points[:, 0] + 1j * points[:, 1]


def _as_points(spots: Spots) -> Points:
    return np.column_stack([spots.real, spots.imag])


def _pulls(spots: Spots, wanted: NDArray[np.float64], weight: NDArray[np.float64]) -> Spots:
    """For each, the weighted sum of the moves that would put them at the `wanted` distances."""
    offsets = spots[:, None] - spots
    pulls: Spots = (offsets * (weight * (wanted / (np.abs(offsets) + 1e-9) - 1))).sum(axis=1)
    return pulls


def _pushes(spots: Spots, space: NDArray[np.float64] | float) -> Spots:
    """For each, a move away from all who are within `space`."""
    offsets = spots[:, None] - spots
    pushes: Spots = (offsets * np.maximum(space / (np.abs(offsets) + 1e-9) - 1, 0)).sum(axis=1)
    return 0.45 * pushes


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
    between = (1.6 + 0.82 * math.sqrt(count)) * (0.25 + 0.75 * _remoteness(feeling > 0))
    wanted = np.where(together, within * (1 - 0.3 * feeling), between * (1 - 0.5 * feeling))
    weight = np.where(together, 2.5, 1 + 3 * np.abs(feeling)) / wanted**2
    np.fill_diagonal(weight, 0)
    weight /= weight.sum(axis=1, keepdims=True)
    # Nobody may stand on anyone else, however fond, nor on the shore of another's cluster.
    in_company = together.sum(axis=1) > 1
    space = np.where(~together & (in_company[:, None] | in_company), 2.3, 1.45)
    spots = _as_complex(start / _WIDE)
    for _ in range(rounds):
        spots += 0.4 * _pulls(spots, wanted, weight)
        spots += _pushes(spots, space)
    settled: Points = _as_points(spots - spots.mean()) * _WIDE
    return settled


def graveyard(count: int, living: Points) -> Points:
    """Rows below the living, so that generations of the dead do not crowd them."""
    left, _, right, bottom = bounds_of(living, 0)
    across = max(int(1.6 * (right - left) / _GRAVE), math.ceil(math.sqrt(2 * count)), 1)
    first = (left + right - (min(across, count) - 1) * _GRAVE) / 2
    row, column = np.divmod(np.arange(count), across)
    return np.column_stack([first + column * _GRAVE, bottom + (row + 1.5) * _GRAVE])


def lying_down(points: Points) -> Points:
    """The same picture, turned so that its long side is level, as a window's is."""
    if len(points) < 2:
        return points
    round_points = points / _WIDE
    _, axes = np.linalg.eigh(round_points.T @ round_points)
    turned: Points = round_points @ axes[:, ::-1] * _WIDE
    return turned


class GraphLayout:
    """Keeps a picture of the graph that follows the society, with no one ever jumping."""

    def __init__(self) -> None:
        self.points: Points = np.zeros((0, 2))
        self.goals: Points = self.points
        self.bounds = bounds_of(self.goals, _BORDER)
        self.packing: Packing | None = None
        self.is_still = False
        """Whether its bounds never waver, so that the camera can follow them closely."""
        self._packed_count = 0
        self._most_discs: int | None = None
        self._names: tuple[str, ...] = ()
        self._age_seconds = math.inf

    def follow(self, census: Census, seconds: float, *, complete: bool) -> None:
        self._age_seconds += seconds
        self._most_discs = None if complete else _DISCS_A_FRAME
        if census.names != self._names:
            self._admit(census)
        elif self._age_seconds > (0.5 if census.small else 2.0) or (
            self.packing and self.packing.waiting
        ):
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
            self.goals = self.packing.place(clusters, self._most_discs)
        else:
            here, goals = ~census.buried, self.goals.copy()
            affinity = census.affinity_matrix()[np.ix_(here, here)]
            goals[here] = settle(goals[here], clusters[here], affinity, rounds)
            goals[~here] = graveyard(int(census.buried.sum()), goals[here])
            self.goals = goals
        self.bounds = bounds_of(self.goals, _BORDER)

"""From a tie's score to its zone. Zones are numbered from White (0) down to Black (4)."""

from bisect import bisect_left

import numpy as np
from numpy.typing import NDArray

from socialsim.rules.arrays import Floats

WHITE, GREEN, YELLOW, RED, BLACK, CLEAR = range(6)
_ROUNDING = 1e-9
Zones = NDArray[np.int8]


class ZoneRanges:
    """`floors` are the scores above which White, Green, Yellow and Red begin."""

    def __init__(self, floors: tuple[float, float, float, float], hysteresis: float) -> None:
        self._rising = np.array(floors[::-1])
        # Clear's range is empty, so a tie that has no zone yet is always outside it.
        self._low = np.array([*floors, -np.inf, np.inf]) - hysteresis
        self._high = np.array([np.inf, *floors, -np.inf]) + hysteresis
        self._low, self._high = self._low.round(9), self._high.round(9)
        self._floors = floors[::-1]
        self._bounds = list(zip(self._low.tolist(), self._high.tolist(), strict=True))
        # Yellow has half of its hysteresis, so that a quarrel crosses the rest and a nod does not.
        margins = hysteresis / 2 * (np.arange(CLEAR + 1) == YELLOW) - 1e-6
        self.brinks = np.array([0 * margins, floors[YELLOW] - margins, -floors[GREEN] - margins])
        """For each last side and zone: the least score, times that side, that drift may reach."""

    def classify(self, scores: Floats) -> Zones:
        return (BLACK - self._rising.searchsorted(scores.round(9))).astype(np.int8)

    def follow_one(self, zone: int, score: float) -> int:
        """As `follow`, for one tie."""
        low, high = self._bounds[zone]
        # As numpy rounds, and in a tenth of the time of `round(score, 9)`.
        if low + _ROUNDING < score < high or low < (score := round(score * 1e9) / 1e9) <= high:
            return zone
        return BLACK - bisect_left(self._floors, score)

    def follow(self, zones: Zones, scores: Floats) -> Zones:
        """Keep each zone until its score leaves the widened range."""
        scores = scores.round(9)
        left = ((scores <= self._low.take(zones)) | (scores > self._high.take(zones))).nonzero()[0]
        if len(left):
            zones = zones.copy()
            zones[left] = self.classify(scores[left])
        return zones

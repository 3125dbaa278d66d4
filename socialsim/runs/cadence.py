"""Which moments of a run are measured and stored, and which of those are shown."""

from typing import NamedTuple

import numpy as np

from socialsim.outputs.values import SECONDS_PER_DAY
from socialsim.runs.access import Access
from socialsim.runs.recording import Recording
from socialsim.society import Society

_MINUTES = (1, 2, 5, 10, 15, 30, 60, 120, 180, 240, 360, 720)
_DAYS = (1, 2, 5, 10, 30, 100, 365, 3650)
_ROUND_SECONDS = (*(60 * each for each in _MINUTES), *(SECONDS_PER_DAY * each for each in _DAYS))

# A run that states no length is taken to be this long, until it is longer.
_OPEN_ENDED_TICKS = 3600


class _Budget(NamedTuple):
    most: int
    least: int
    ties_in_all: int
    """A large town gets fewer, so that the run's files stay within bounds."""
    least_ticks_apart: int
    ties_a_tick: int
    """And never so often that storing it takes far longer than running it."""


_SNAPSHOTS = _Budget(100, 6, ties_in_all=2_000_000, least_ticks_apart=10, ties_a_tick=2000)
_MEASUREMENTS = _Budget(400, 24, ties_in_all=8_000_000, least_ticks_apart=1, ties_a_tick=20_000)


def _ticks_apart(society: Society, span_ticks: int, budget: _Budget) -> int:
    size = Access(society).size + 1
    wanted = max(budget.least, min(budget.most, budget.ties_in_all // size))
    ticks = max(span_ticks / wanted, budget.least_ticks_apart, size / budget.ties_a_tick)
    tick_seconds = Access(society).tick_seconds
    seconds = ticks * tick_seconds
    rounded = next((each for each in _ROUND_SECONDS if each >= seconds), seconds)
    return max(1, round(rounded / tick_seconds))


class Cadence:
    """At round game times, and more seldom as the run grows."""

    def __init__(self, society: Society, first_tick: int, planned_ticks: int | None) -> None:
        self._society, self._first_tick = society, first_tick
        self._planned_span = (
            _OPEN_ENDED_TICKS if planned_ticks is None else planned_ticks - first_tick
        )

    def next_snapshot(self, every_ticks: int | None) -> int:
        usual = _ticks_apart(self._society, self._span(), _SNAPSHOTS)
        return self._next_multiple(every_ticks or usual)

    def next_measurement(self) -> int:
        return self._next_multiple(_ticks_apart(self._society, self._span(), _MEASUREMENTS))

    def _span(self) -> int:
        return max(self._planned_span, self._society.tick - self._first_tick)

    def _next_multiple(self, ticks: int) -> int:
        return (self._society.tick // ticks + 1) * ticks


def ticks_in(days: float, society: Society) -> int:
    """The whole ticks in a span, counted as `Society.advance` counts them."""
    return int(days * SECONDS_PER_DAY / Access(society).tick_seconds + 1e-9)


def scene_ticks(society: Society) -> int | None:
    days = society.scene.days
    return None if days is None else ticks_in(days, society)


def one_a_tick(recording: Recording) -> list[int]:
    """The numbers of the checkpoints, taking the later of two that share a tick."""
    return list({each.tick: number for number, each in enumerate(recording.checkpoints)}.values())


def thinned(numbers: list[int], most: int) -> list[int]:
    """At most so many, evenly spread, but always the first and the last."""
    places = np.linspace(0, len(numbers) - 1, min(max(most, 2), len(numbers)))
    return [numbers[round(place)] for place in places.tolist()]

"""How often a run is measured and stored: at round game times, more seldom as it grows."""

from socialsim.society import Society
from socialsim.values import SECONDS_PER_DAY

_MINUTES = (1, 2, 5, 10, 15, 30, 60, 120, 180, 240, 360, 720)
_DAYS = (1, 2, 5, 10, 30, 100, 365, 3650)
_ROUND_SECONDS = (*(60 * each for each in _MINUTES), *(SECONDS_PER_DAY * each for each in _DAYS))

# A run that states no length is taken to be this long, until it is longer.
_OPEN_ENDED_TICKS = 3600
_LEAST_TICKS_APART = 10


def _ticks_apart(society: Society, span_ticks: int, most: int, least: int, most_ties: int) -> int:
    """`most_ties` bounds the ties handled over the whole span, so a large town gets fewer."""
    state = society._state
    size = len(state.ties) + len(state.roster) + 1
    wanted = max(least, min(most, most_ties // size))
    tick_seconds = society._clock.tick_seconds
    seconds = span_ticks * tick_seconds / wanted
    rounded = next((each for each in _ROUND_SECONDS if each >= seconds), seconds)
    return max(1, round(rounded / tick_seconds))


class Cadence:
    def __init__(self, society: Society, first_tick: int, planned_ticks: int | None) -> None:
        self._society, self._first_tick = society, first_tick
        self._planned_span = (
            _OPEN_ENDED_TICKS if planned_ticks is None else planned_ticks - first_tick
        )

    def next_snapshot(self, every_ticks: int | None) -> int:
        usual = _ticks_apart(self._society, self._span(), 100, 6, 2_000_000)
        return self._next_multiple(every_ticks or max(usual, _LEAST_TICKS_APART))

    def next_measurement(self) -> int:
        return self._next_multiple(_ticks_apart(self._society, self._span(), 400, 24, 8_000_000))

    def _span(self) -> int:
        return max(self._planned_span, self._society.tick - self._first_tick)

    def _next_multiple(self, ticks: int) -> int:
        return (self._society.tick // ticks + 1) * ticks


def ticks_in(days: float, society: Society) -> int:
    """The whole ticks in a span, counted as `Society.advance` counts them."""
    return int(days * SECONDS_PER_DAY / society._clock.tick_seconds + 1e-9)


def scene_ticks(society: Society) -> int | None:
    days = society.scene.days
    return None if days is None else ticks_in(days, society)

"""Game time, in fixed ticks."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from socialsim.engine.settings import Section
from socialsim.inputs.fields import (
    Count,
    Names,
    NonNegative,
    Numeric,
    Positive,
    PositiveCount,
    TimeOfDay,
    bounded,
    seconds_of_day,
)
from socialsim.outputs.values import SECONDS_PER_DAY, Calendar, GameTime

SHORTEST_TICK = 1e-3


class ClockSettings(Section):
    section = "clock"
    fixed_at_start = ("start",)

    tick_seconds: Annotated[float, bounded(SHORTEST_TICK, 366 * SECONDS_PER_DAY), Numeric] = 60.0
    """Game seconds in one tick."""
    speed: NonNegative = 60.0
    """Game seconds that pass in a real second of `update`; 0 pauses."""
    max_frame_seconds: Positive = 0.25
    """A longer frame counts as this long, so that a stall causes no rush of ticks."""
    skip_hours: Annotated[float, bounded(0.01, 24), Numeric] = 4.4
    """The longest tick of `skip`. One that does not divide the day meets every hour in turn."""
    coarse_days: Annotated[float, bounded(1, 31), Numeric] = 7.0
    """The longest tick of `skip(coarse=True)`."""
    slices: Count = 0
    """Slow systems update each person once in this many ticks; 0 chooses by the town's size."""
    start: TimeOfDay = "08:00"
    """The time of day at tick 0. It cannot change afterward."""


class CalendarSettings(Section):
    section = "calendar"

    days_per_year: PositiveCount | None = None
    """With this, dates read as seasons and years, and people age."""
    seasons: Annotated[Names, Field(min_length=1)] = ("spring", "summer", "autumn", "winter")
    """They share the year equally. Day 1 begins the first."""

    @model_validator(mode="after")
    def _seasons_fit(self) -> Self:
        if self.days_per_year is not None and self.days_per_year < len(self.seasons):
            raise ValueError(f"a year needs a day for each of its {len(self.seasons)} seasons")
        return self

    @property
    def calendar(self) -> Calendar | None:
        return Calendar(self.days_per_year, tuple(self.seasons)) if self.days_per_year else None


class Clock:
    def __init__(self, settings: ClockSettings) -> None:
        self.tick = 0
        self.calendar: Calendar | None = None
        self.now = self.previous = seconds_of_day(settings.start)
        self.time = GameTime(self.now)
        self.dt_seconds = settings.tick_seconds
        """The length of the tick that is running or about to; between ticks, the usual length."""
        self.skipping = False
        """Whether this is a tick of a skip, and not its last."""
        self.coarse = False
        """Whether this is a tick of days, in which everyday talk is only counted."""
        self.busy = False
        """Whether this tick bears heavy work that the next few are free of, so others may wait."""
        # Game time that the host has handed in, and that does not yet fill a tick.
        self.remainder_seconds = 0.0

    @property
    def dt_days(self) -> float:
        return self.dt_seconds / SECONDS_PER_DAY

    @property
    def days_per_year(self) -> int:
        """Without a calendar, what is counted in years takes them to have 365 days."""
        return self.calendar.days_per_year if self.calendar else 365

    def at(self, seconds: float) -> GameTime:
        return GameTime(seconds, self.calendar)

    def begin_tick(self) -> None:
        self.previous, self.busy = self.now, False
        self.jump_to(self.tick + 1, self.now + self.dt_seconds)

    def jump_to(self, tick: int, now: float) -> None:
        self.tick, self.now, self.time = tick, now, self.at(now)

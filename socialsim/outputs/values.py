"""What a society's questions return. All are snapshots: they do not change as it runs."""

import math
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from socialsim.outputs.lazy import LazyAnswer

SECONDS_PER_DAY = 86_400.0

LEAST_SHOWN = 0.005
"""A smaller amount would print as 0.00."""


class ZoneKind(StrEnum):
    """How the holder of a tie stands toward its target. Clear means that there is no tie."""

    WHITE = "white"
    GREEN = "green"
    YELLOW = "yellow"
    RED = "red"
    BLACK = "black"
    CLEAR = "clear"


class Calendar(NamedTuple):
    days_per_year: int
    seasons: tuple[str, ...]


@dataclass(frozen=True, slots=True, order=True)
class GameTime:
    """A moment, as game seconds since the midnight that begins day 1."""

    seconds: float
    calendar: Calendar | None = field(default=None, compare=False, repr=False)

    @property
    def year(self) -> int | None:
        """The first is 1. Without a calendar, this and `season` are None."""
        return self.calendar and (self.day - 1) // self.calendar.days_per_year + 1

    @property
    def season(self) -> str | None:
        return self.calendar and self.calendar.seasons[self._in_season(self.calendar)[0]]

    @property
    def day_of_season(self) -> int | None:
        return self.calendar and self._in_season(self.calendar)[1]

    @property
    def day(self) -> int:
        return self._minutes() // 1440 + 1

    @property
    def hour(self) -> int:
        return self._minutes() // 60 % 24

    @property
    def minute(self) -> int:
        return self._minutes() % 60

    def _minutes(self) -> int:
        return int((self.seconds + 1e-6) // 60)

    def _in_season(self, calendar: Calendar) -> tuple[int, int]:
        days, count = calendar.days_per_year, len(calendar.seasons)
        day = (self.day - 1) % days
        season = day * count // days
        return season, day - math.ceil(season * days / count) + 1

    def __str__(self) -> str:
        clock = clock_of(self)
        if self.calendar:
            return f"day {self.day_of_season} of {self.season}, year {self.year}, {clock}"
        return f"day {self.day}, {clock}"


def clock_of(time: GameTime) -> str:
    return f"{time.hour:02}:{time.minute:02}"


@dataclass(frozen=True, slots=True)
class Tie:
    source: str
    target: str
    affinity: float
    score: float
    zone: ZoneKind
    baseline: float
    pinned: bool


@dataclass(frozen=True, slots=True)
class Reason:
    """One part of a feeling, as it stands now. A detail that does not apply is None."""

    cause: str
    text: str
    amount: float
    """Its part of the affinity."""
    time: GameTime | None = None
    _: KW_ONLY
    kind: str | None = None
    """The kind of deed, bond or modifier."""
    actor: str | None = None
    """Who did it. Like `target` and `via`, it is None once they have left."""
    target: str | None = None
    via: str | None = None
    """The teller, or the go-between."""
    topic: str | None = None
    """The belief, pastime, personality or group."""
    item: str | None = None
    variables: Mapping[str, float] = field(default_factory=dict, hash=False)
    """Its part of each other variable, such as trust."""
    message: str | None = None
    """The id of its wording."""
    labels: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    """What the language calls each of those variables, where that is not its name."""
    colon: str = field(default=": ", compare=False, repr=False)
    """What the language prints between the text and the figures."""

    def __str__(self) -> str:
        return self.text + self.colon + figures_of(self.amount, self.variables, self.labels)


def figures_of(amount: float, variables: Mapping[str, float], labels: Mapping[str, str]) -> str:
    """What a reason prints after its text."""
    if not variables:
        return f"{amount:+.2f}"
    figures = [
        f"{labels.get(name, name)} {value:+.2f}"
        for name, value in variables.items()
        if abs(value) >= LEAST_SHOWN
    ]
    if abs(amount) >= LEAST_SHOWN or not figures:
        figures.insert(0, f"{amount:+.2f}")
    return ", ".join(figures)


@dataclass(frozen=True)
class Explanation(LazyAnswer):
    """Why `source` feels as they do: `reasons` add up to `affinity`, and `terms` to `score`."""

    source: str
    target: str
    summary: str
    affinity: float
    score: float
    zone: ZoneKind
    reasons: tuple[Reason, ...]
    terms: Mapping[str, float]
    variables: Mapping[str, float]
    volatility: float
    """The standard deviation of the weighted variables: high when feelings are mixed."""
    zone_changes_per_day: float
    brief: str
    """The feeling and its main reasons, with no figure, for a game to show."""

    def __str__(self) -> str:
        # Unless the reasons have been read, it is quicker to word only the lines that print.
        if "reasons" not in vars(self):
            self.finish("printed")
        if (lines := vars(self).get("printed")) is None:
            lines = [str(each) for each in self.reasons if is_printed(each)]
        return "\n  ".join([self.summary, *lines])


def is_printed(reason: Any) -> bool:
    """Whether its `amount`, or one of its `variables`, would show as more than nothing."""
    return abs(reason.amount) >= LEAST_SHOWN or any(
        abs(n) >= LEAST_SHOWN for n in reason.variables.values()
    )


@dataclass(frozen=True, slots=True)
class Person:
    """One agent. `traits` holds everything that `add` and `change` take, as it stands now."""

    name: str
    label: str
    position: tuple[float, float] | None
    acts: bool
    groups: tuple[str, ...]
    cluster: int
    place: str | None
    """Where their routine has sent them."""
    talking_to: str | None
    demographics: Mapping[str, str]
    notes: Mapping[str, Any]
    traits: Mapping[str, Any]
    alive: bool = True
    area: str | None = None
    asleep: bool = False
    age: float | None = None
    """In years. With a calendar it grows, until they die."""
    gender: str | None = None
    drawn_to: tuple[str, ...] | None = None
    parents: tuple[str, ...] = ()
    away: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class PeopleArrays:
    """Everyone at once, a row each, in the order of `names`."""

    names: tuple[str, ...]
    positions: NDArray[np.float64]
    """NaN for someone who has none."""
    previous_positions: NDArray[np.float64]
    """Where the last tick's walk began; blend toward `positions` by `tick_fraction`."""
    clusters: NDArray[np.intp]
    cooldown_seconds: NDArray[np.float64]
    talking_to: NDArray[np.intp]
    """An index into `names`, or -1."""
    alive: NDArray[np.bool_]
    areas: NDArray[np.intp]
    """An index into `area_names`."""
    area_names: tuple[str | None, ...]
    """The first is None, for those who are in no named area."""


@dataclass(frozen=True, slots=True, eq=False)
class TieArrays:
    """Ties at once. `sources` and `targets` index `names`; `zones` indexes `list(ZoneKind)`."""

    names: tuple[str, ...]
    sources: NDArray[np.intp]
    targets: NDArray[np.intp]
    affinities: NDArray[np.float64]
    scores: NDArray[np.float64]
    zones: NDArray[np.int8]
    baselines: NDArray[np.float64]
    pinned: NDArray[np.bool_]

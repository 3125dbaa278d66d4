"""What recordings and sweeps share: a run's settings, systems, length and outcome."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from socialsim.built_in import registry_of
from socialsim.engine.feature import Feature
from socialsim.files.paths import Location
from socialsim.inputs import checks
from socialsim.inputs.errors import SocialSimError
from socialsim.inputs.fields import problems
from socialsim.runs.access import Access
from socialsim.runs.cadence import scene_ticks, ticks_in
from socialsim.runs.stopwatch import Stopwatch
from socialsim.scenes.schema import Scene
from socialsim.society import Society
from socialsim.story import Bot, deal, outcome, read_plot, timing
from socialsim.story.endings import summary

SceneSource = Location | Scene
OnTick = Callable[[Society, int], object]

_DAYS_UNLESS_STATED = 1
_MOST_FINE_YEARS = 2


def setting_mistakes(key: str, value: object) -> list[str]:
    """What is wrong with one setting by itself. Clashes between settings are not checked."""
    name, _, field = key.partition(".")
    for section in registry_of().sections:
        if section.section == name and field in section.model_fields:
            try:
                section.model_validate({field: value})
            except ValidationError as error:
                return [text for place, text in problems(error, section) if place]
            return []
    return [text for _, text in registry_of().default_settings.attempt({key: value})[1]]


@dataclass(frozen=True)
class Length:
    """How long a run is asked to be. With none of these, it is as long as its scene."""

    days: float | None = None
    ticks: int | None = None
    years: float | None = None
    """These pass in coarse ticks."""

    def __post_init__(self) -> None:
        if self.years is not None:
            checks.number("years", self.years, 0)
            if self.days is not None or self.ticks is not None:
                raise SocialSimError(
                    "Give the length in years (--years), or in days or ticks; not both."
                )
        if self.days is not None and self.ticks is not None:
            raise SocialSimError("Give the length either in days (--days) or in ticks (--ticks).")
        if self.days is not None:
            checks.number("days", self.days, 0)
        if self.ticks is not None:
            checks.whole("ticks", self.ticks)

    def last_tick(self, society: Society) -> int:
        if self.years is not None:
            return math.ceil(self.years * Access(society).coarse_ticks_a_year - 1e-9)
        if self.ticks is not None:
            return int(self.ticks)
        days = (society.scene.days or _DAYS_UNLESS_STATED) if self.days is None else self.days
        return ticks_in(days, society)


def prepare(society: Society, length: Length, player: str | None) -> tuple[int, bool]:
    """Deal its story, if it has one. Returns the run's last tick, and whether it is coarse."""
    played = deal(society).has_goal or player
    if played and length.years is not None:
        raise SocialSimError(
            "Years pass in ticks of days, too long for a vote or a bot. Give --days instead."
        )
    if length == Length() and not played and (year := society.settings["calendar.days_per_year"]):
        years = (society.scene.days or 0) / year
        length = Length(years=years) if years > _MOST_FINE_YEARS else length
    return length.last_tick(society), length.years is not None


def vote_tick(society: Society) -> int | None:
    """None if the scene has no goal."""
    return timing.last_tick(society) if read_plot(society).has_goal else None


def run_ticks(
    society: Society,
    last_tick: int,
    coarse: bool,
    bot: Bot | None,
    on_outcome: Callable[[dict[str, Any]], object],
    stopwatch: Stopwatch,
) -> Iterator[None]:
    """Pauses after each tick. The outcome comes when the vote falls, or else at the end."""

    def decide() -> None:
        if bot:
            bot.finish()
        if found := outcome_of(society):
            on_outcome(found)

    vote = vote_tick(society)
    while society.tick < last_tick:
        if society.tick == vote:
            decide()
        if bot:
            with stopwatch.timing("player"):
                bot.play()
        if coarse:
            Access(society).coarse_step()
        else:
            society.step(collect=False)
        yield
    if vote is None or society.tick <= vote:
        decide()


def outcome_of(society: Society) -> dict[str, Any] | None:
    """Before the scene's end it is marked `early`, and says how things would go now."""
    poll = outcome(society)
    if poll is None:
        return None
    early = society.tick < (scene_ticks(society) or 0)
    return summary(society, read_plot(society), poll) | ({"early": True} if early else {})


def left_out(without: Iterable[str], features: Iterable[Feature] = ()) -> set[str]:
    names = [without] if isinstance(without, str) else without
    return set(map(registry_of(features).system_name, names))


def systems_of(scene: Scene, without: set[str], features: Iterable[Feature] = ()) -> list[str]:
    every = registry_of(features).system_names
    chosen = every if scene.systems is None else scene.systems
    return [name for name in every if name in chosen and name not in without]

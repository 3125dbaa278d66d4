"""When things fall in a scene: its turning points and its end."""

import math

from socialsim import GameTime, Milestone, Society
from socialsim.inputs.fields import seconds_of_day
from socialsim.outputs.values import SECONDS_PER_DAY


def last_tick(society: Society) -> int | None:
    """None for a scene that has no end."""
    days, tick_seconds = society.scene.days, society.settings["clock.tick_seconds"]
    return (
        None if days is None else max(math.floor(days * SECONDS_PER_DAY / tick_seconds + 1e-9), 1)
    )


def began_at(society: Society) -> float:
    """In the seconds of `GameTime`."""
    return float(society.time.seconds - society.tick * society.settings["clock.tick_seconds"])


def ends_at(society: Society) -> GameTime:
    ticks = (last_tick(society) or society.tick) - society.tick
    return GameTime(society.time.seconds + ticks * society.settings["clock.tick_seconds"])


def is_over(society: Society) -> bool:
    last = last_tick(society)
    return last is not None and society.tick >= last


def moment_of(milestone: Milestone) -> float:
    """When it first falls, in the seconds of `GameTime`."""
    return (milestone.day - 1) * SECONDS_PER_DAY + seconds_of_day(milestone.at)

"""When things fall in a scene: its turning points and its end."""

import math

from socialsim import Milestone, Society


def last_tick(society: Society) -> int | None:
    """None for a scene that has no end."""
    days, tick_seconds = society.scene.days, society.settings["clock.tick_seconds"]
    return None if days is None else max(math.floor(days * 86_400 / tick_seconds + 1e-9), 1)


def is_over(society: Society) -> bool:
    last = last_tick(society)
    return last is not None and society.tick >= last


def moment_of(milestone: Milestone) -> float:
    """When it first falls, in the seconds of `GameTime`."""
    hours, minutes = map(int, milestone.at.split(":"))
    return (((milestone.day - 1) * 24 + hours) * 60 + minutes) * 60.0

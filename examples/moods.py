"""Moods, added from outside the package: `python examples/moods.py`.

Deeds cheer people up or get them down. Someone who is low is poor company, and cools toward
everyone until it passes. docs/features.md explains the names that it uses.
"""

from dataclasses import dataclass

import numpy as np
from pydantic import Field

from socialsim import DeedDone, DeedKind, Event, Society
from socialsim.features import (
    PERSON_JOINED,
    TALK_ODDS,
    Agent,
    Cause,
    Component,
    Context,
    Feature,
    PersonColumns,
    PersonKeys,
    Section,
    System,
    column,
)

LOW = -0.5
SULKING = Cause("mood", "{a} was in a foul mood")


class MoodSettings(Section):
    section = "moods"

    recovery_per_day: float = Field(0.3, ge=0, le=1000)
    """The share of the way back to someone's usual cheer that their mood goes in a day."""
    sulk_per_day: float = Field(0.05, ge=0, le=1000)
    """The affinity that each of a low person's ties loses in a day."""


class MoodKeys(PersonKeys):
    cheer: float = Field(0.0, ge=-1, le=1)
    """The mood that they start in and return to, from -1 to 1."""


class Moods(PersonColumns):
    level: np.ndarray = column(float)
    cheer: np.ndarray = column(float, from_key=True)
    low: np.ndarray = column(bool)


class Mood(Component):
    """Without it, the agent's mood stands still."""

    @property
    def level(self) -> float:
        return float(self.context[Moods].level[self.slot])


@dataclass(frozen=True)
class MoodSank(Event):
    name: str


def update_moods(context: Context) -> None:
    moods, settings = context[Moods], context[MoodSettings]
    moody = context.people.has(Mood)
    due = moody[context.due.people]
    people, days = context.due.people[due], context.due.days[due]
    recovered = 1 - np.exp(-settings.recovery_per_day * days)
    moods.level[people] += (moods.cheer[people] - moods.level[people]) * recovered

    low = moods.level[people] < LOW
    for slot in people[low & ~moods.low[people]]:
        context.emit(MoodSank, context.people.name(slot))
    moods.low[people] = low

    ties = context.ties
    for rows, tie_days in context.due.ties():
        sulking = (moods.low & moody)[ties.source[rows]]
        loss = sulking * settings.sulk_per_day * tie_days
        context.write(rows, ties.affinity[rows] - loss, SULKING)


def start_at_cheer(context: Context, agent: Agent) -> None:
    context[Moods].level[agent.slot] = context[Moods].cheer[agent.slot]


def take_deed_to_heart(context: Context, deed: DeedDone) -> None:
    level, slot = context[Moods].level, context.people.slot(deed.target)
    if context.people.has(Mood)[slot]:
        felt = context.library[DeedKind][deed.kind].target.get("affinity", 0.0)
        level[slot] = np.clip(level[slot] + felt, -1, 1)


def colour_talk(context: Context, listeners: np.ndarray, speakers: np.ndarray) -> np.ndarray:
    level = context[Moods].level
    return np.exp(level[listeners] + level[speakers])


MOODS = Feature(
    "moods",
    settings=[MoodSettings],
    person_keys=[MoodKeys],
    tables=[Moods],
    components=[Mood],
    causes=[SULKING],
    events=[MoodSank],
    systems=[System("moods", update_moods, before="zones", rate="moods.recovery_per_day")],
    hooks={PERSON_JOINED: start_at_cheer, DeedDone: take_deed_to_heart, TALK_ODDS: colour_talk},
    metrics=lambda context: {"low_spirits": int(context[Moods].low.sum())},
)

if __name__ == "__main__":
    village = Society.from_scene("village-year", features=[MOODS])
    village.on(MoodSank, lambda event: print(f"{event.time}: {event.name} is low."))
    village.act("Maud", "betray", "Joss")
    village.advance(days=1)
    print(village.why("Joss", village.friends("Joss")[0]))

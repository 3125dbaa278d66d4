"""What every move has: its details, its result, and the rule by which it is made."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from socialsim import Event
from socialsim.story.notebook import Note
from socialsim.story.player import Player
from socialsim.story.plot import Lead
from socialsim.story.vote import Poll


@dataclass(frozen=True, slots=True)
class Move:
    """Some kinds take a second choice: an `other` person, an `item`, or the id of a `note`."""

    kind: str
    target: str = ""
    other: str | None = None
    item: str | None = None
    note: str | None = None


class Beat(NamedTuple):
    """One line of a scene. With no speaker it is narrated; with no listener, said to all."""

    speaker: str | None
    listener: str | None
    text: str
    mood: str = "neutral"
    """Of the narrator, "village" and "crime" ask for their pictures, and "letter" for paper."""


@dataclass(slots=True)
class Result:
    move: Move
    audience: list[str]
    events: list[Event] = field(default_factory=list)
    rumor: int | None = None
    """What was told or learned."""
    went_well: bool | None = None
    answer: str = ""
    """How someone met a question, such as "opens" or "firm"."""
    facts: dict[str, Any] = field(default_factory=dict)
    """What else the diary keeps of it."""
    confided: Lead | None = None
    hinted: Lead | None = None
    notes: list[Note] = field(default_factory=list)
    scene: list[Beat] = field(default_factory=list)
    sway: dict[str, float] = field(default_factory=dict)
    """By how much each voter's lean has moved."""
    turned: dict[str, bool] = field(default_factory=dict)
    """Whose vote has changed, and whether to “stay”."""

    def compare(self, before: Poll, after: Poll) -> None:
        for name, ballot in after.ballots.items():
            if abs(change := ballot.lean - before.ballots[name].lean) > 1e-6:
                self.sway[name] = change
            if ballot.stay != before.ballots[name].stay:
                self.turned[name] = ballot.stay


@dataclass(frozen=True, slots=True)
class Rule:
    perform: Callable[[Player, Result], None]
    refusal: Callable[[Player, Move], str | None] = lambda _player, _move: None
    choices: Callable[[Player, str], Iterable[Move]] | None = None
    """For a kind that takes a second choice: the whole moves that could be made on a target."""


def no(player: Player, key: str, move: Move) -> str:
    """A refusal, in words for the player."""
    accused = player.plot.accused
    text = player.words.about(f"evening-no-{key}", a=move.target, b=move.other, accused=accused)
    return player.words.capital(text)

"""What the host is told of deeds and rumors."""

from dataclasses import dataclass

from socialsim.events import Event
from socialsim.values import GameTime


@dataclass(frozen=True, slots=True)
class DeedDone(Event):
    """`rumor` is the id under which the deed will be told, if it is worth telling."""

    actor: str
    kind: str
    target: str
    witnesses: tuple[str, ...]
    text: str
    rumor: int | None
    item: str | None = None
    seen_as: str | None = None
    """The alias, which `text` gives in place of the actor."""


@dataclass(frozen=True, slots=True)
class RumorHeard(Event):
    rumor: int
    hearer: str
    teller: str | None
    belief: float
    text: str


@dataclass(frozen=True, slots=True)
class RumorExposed(Event):
    """`hearer` has found out that a rumor is false, and blames `liar` if there is one."""

    rumor: int
    hearer: str
    liar: str | None
    text: str


@dataclass(frozen=True, slots=True)
class Rumor:
    """A deed as people tell it. A false one never happened, and `source` made it up."""

    id: int
    actor: str
    """The alias, if it was seen as one."""
    kind: str
    target: str | None
    """None once they have left. What was done to them is still told."""
    text: str
    time: GameTime
    true: bool
    source: str | None
    fresh: bool
    """Whether people still pass it on."""
    item: str | None = None
    behind_alias: str | None = None
    """Who really did it, if `actor` is an alias. `rumors(known_by=)` leaves it out."""


@dataclass(frozen=True, slots=True)
class Hearing:
    """How one person came to know a rumor."""

    hearer: str
    teller: str | None
    """None if nobody told them, or if the teller has left."""
    time: GameTime
    belief: float
    knows_false: bool

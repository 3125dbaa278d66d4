"""What the host is told of deeds and rumors."""

from dataclasses import dataclass

from socialsim.features import Event, WordedEvent


@dataclass(frozen=True)
class DeedDone(WordedEvent):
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


@dataclass(frozen=True)
class RumorHeard(WordedEvent):
    rumor: int
    hearer: str
    teller: str | None
    belief: float
    text: str


@dataclass(frozen=True)
class RumorExposed(WordedEvent):
    """`hearer` has found out that a rumor is false, and blames `liar` if there is one."""

    rumor: int
    hearer: str
    liar: str | None
    text: str


@dataclass(frozen=True, slots=True)
class Unmasked(Event):
    """`hearer` has learned that `alias` was `name`."""

    alias: str
    name: str
    hearer: str


@dataclass(frozen=True, slots=True)
class Died(Event):
    """`rumor` is the id of the news of the death. A killing is a `DeedDone` besides."""

    name: str
    killer: str | None
    rumor: int

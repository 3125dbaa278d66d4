"""What a society tells its host. People are given by name."""

from dataclasses import dataclass

from socialsim.values import GameTime, ZoneKind


@dataclass(frozen=True, slots=True)
class Event:
    """Subscribe to this to hear every event."""

    tick: int
    time: GameTime


@dataclass(frozen=True, slots=True)
class ZoneChanged(Event):
    """`old` is Clear for a new tie, and `new` is Clear for a lost one."""

    source: str
    target: str
    old: ZoneKind
    new: ZoneKind


@dataclass(frozen=True, slots=True)
class TieMade(Event):
    source: str
    target: str


@dataclass(frozen=True, slots=True)
class TieLost(Event):
    """`reason` is "removed" (by the host), "forgotten" (to make room) or "left"."""

    source: str
    target: str
    reason: str


@dataclass(frozen=True, slots=True)
class DeedDone(Event):
    """`rumor` is the id under which the deed will be told, if it is worth telling."""

    actor: str
    kind: str
    target: str
    witnesses: tuple[str, ...]
    text: str
    rumor: int | None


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
class ClusterChanged(Event):
    name: str
    old: int
    new: int


@dataclass(frozen=True, slots=True)
class AttractionStarted(Event):
    """`source` now attracts `target`. `because` is the pair whose rule did it, if one did."""

    source: str
    target: str
    because: tuple[str, str] | None


@dataclass(frozen=True, slots=True)
class AttractionStopped(Event):
    source: str
    target: str
    because: tuple[str, str] | None


@dataclass(frozen=True, slots=True)
class MilestoneReached(Event):
    """The attraction rule takes a step. `name` is None when the host called for it."""

    name: str | None

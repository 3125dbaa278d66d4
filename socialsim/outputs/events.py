"""What a society tells its host. People are given by name. Features add more."""

from dataclasses import dataclass

from socialsim.outputs.lazy import LazyAnswer
from socialsim.outputs.values import GameTime, ZoneKind


@dataclass(frozen=True, slots=True)
class Event:
    """Subscribe to this to hear every event."""

    tick: int
    time: GameTime


@dataclass(frozen=True)
class WordedEvent(Event, LazyAnswer):
    """Its `text` may be given as a function, which runs only if the event is read or kept."""

    def __post_init__(self) -> None:
        own = vars(self)
        if callable(own["text"]):
            words = own.pop("text")
            own["_finish"] = lambda name: {name: words()} if name == "text" else {}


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

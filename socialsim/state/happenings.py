"""The one record of what happened, or is said to have. Knowledge and reasons point into it."""

import heapq
import json
import math
from bisect import insort
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter
from typing import Any

import numpy as np

from socialsim.engine.agents import Agent, Identities
from socialsim.engine.library import Library
from socialsim.engine.packing import (
    looked_up,
    numbered,
    pack,
    pack_dicts,
    pack_lists,
    unpack,
    unpack_dicts,
    unpack_lists,
)
from socialsim.engine.table import Parts, Table
from socialsim.inputs.errors import SocialSimError, shown
from socialsim.outputs.values import SECONDS_PER_DAY
from socialsim.state.deed_kinds import WEIGHTY, DeedKind
from socialsim.state.knowers import NOBODY, Knowers, in_outline, packed
from socialsim.state.messages import Message
from socialsim.state.turn_kinds import DISCOVERY, ENMITY, SECRET_BOND

# How many days newer another rumor must be to push out one that is wholly newsworthy.
_TRIFLE_DAYS, _GRAVE_DAYS = 10.0, 365.0
# After this, a trifle is seldom told.
_TRIFLE_TOLD_SECONDS = SECONDS_PER_DAY
_NUMBERS = {
    "id": np.int64,
    "seconds": float,
    "force": float,
    "true": bool,
    "is_rumor": bool,
    "worth_until": float,
    "news_rank": float,
    "felt_unaware": float,
    "weight": float,
    "told_since": float,
    "public": bool,
    "reported": bool,
}
_PEOPLE = ("actor", "target", "seen_as", "source")
# A town remembers thousands of deeds, and those that weigh the same can hold one float.
_shared = lru_cache(maxsize=64)(float)


@dataclass(slots=True, eq=False)
class _Gist:
    """All that there is to most happenings, once nobody talks of them."""

    actor: Agent
    kind: DeedKind
    target: Agent
    seconds: float
    item: str | None = None
    id: int = 0
    weight: float = 0.0
    because: tuple["Happening", ...] = ()
    """What tipped the choice, as recorded when it was made."""


@dataclass(eq=False)
class Happening(_Gist):
    """A deed, or a turn of a life. A false one never happened, and `source` made it up."""

    __slots__ = ("__dict__",)

    force: float = 1.0
    seen_as: Agent | None = None
    """The alias that the actor wore."""
    true: bool = True
    source: Agent | None = None
    is_rumor: bool = False
    """Whether people can still pass it on."""
    worth_until: float = 0.0
    """When there are too many rumors, the one for which this is earliest is forgotten."""
    news_rank: float = -1.0
    """When someone has too much news, they drop the item for which this is lowest."""
    felt_unaware: float = 0.0
    """The share of its force that a target has felt who could not know of it."""
    loyalties: Mapping[int, float] | None = None
    """Once the target has left: how each serial felt about them, which the news still stirs."""
    told_since: float = 0.0
    """When it was last fresh news: when it happened, or when it came out."""
    public: bool = False
    """Whether everyone knows of it, as of a wedding."""
    reported: bool = False
    """Whether the host reported it."""
    motive: str | None = None
    concerns: tuple[tuple[Agent, Agent], ...] = ()
    """Whom it wronged, by the bonds of its time, and through which of its two people."""
    knowers: Knowers = field(default_factory=lambda: NOBODY)
    """Its rows of `Knowledge`, by slot, in the order of learning while people talk of it."""

    def wrongs(self, person: Agent) -> bool:
        return bool(self.concerns) and any(each is person for each, _ in self.concerns)

    def shrink(self) -> None:
        """Hold only what is not the default. A town's reasons point to thousands of old deeds."""
        own, usual = vars(self), vars(Happening)
        del self.__dict__
        for name, value in own.items():
            if value != usual[name]:
                setattr(self, name, value)


# A dataclass takes no mapping as a plain default.
Happening.knowers = NOBODY


def with_causes(entries: Iterable[Happening]) -> set[Happening]:
    found = latest = set(entries)
    while latest := {cause for each in latest for cause in each.because} - found:
        found = found | latest
    return found


def worth_until(kind: DeedKind, seconds: float) -> float:
    days = kind.newsworthy * (_GRAVE_DAYS if kind.grave else _TRIFLE_DAYS)
    return seconds + days * SECONDS_PER_DAY


def deed_message(
    library: Library, deed: Happening, key: str, via: Agent | None = None, *, masked: bool = False
) -> Message:
    """`key` says how it is known. If `masked`, any alias stands in for the actor."""
    kind, actor = deed.kind, (masked and deed.seen_as) or deed.actor
    defined = library[DeedKind].get(kind.name)
    words = None if defined and defined.role == kind.role else kind.wording()
    # The item of a turn is a kind of bond or a topic, which only a secret bond's words name.
    item = deed.item if kind.role != "turn" or kind == SECRET_BOND else None
    return Message(key, kind.name, actor, deed.target, via, None, words, item)


class Happenings(Table):
    """Those that people talk of, and the chronicle. Any other lasts while a reason points to it."""

    def __init__(self) -> None:
        self.by_id: dict[int, Happening] = {}
        self.chronicle: dict[int, Happening] = {}
        """What is weighty, and what led to it. It stays, with its knowers."""
        self.turns: dict[tuple[Agent, Agent], Happening] = {}
        """How each tie last changed sides. A slight turn is listed for a year at most."""
        self.deaths: dict[Agent, list[Happening]] = {}
        self.discoveries: dict[tuple[Agent, Happening], Happening] = {}
        self._by_pair: dict[frozenset[Agent], list[Happening]] = {}
        self.causes: tuple[Happening, ...] = ()
        """Why a feature makes the call that is running."""
        self.motive: str | None = None
        self.is_backstory = False
        """While a scene is built, its bonds are old ones, and no news."""
        self.next_id = 1
        self.remembered: Callable[[], set[Happening]] = set
        """Gives those that reasons point to."""
        self._by_actor: dict[Agent, list[Happening]] = {}
        # Heaps of what to forget first: rumors by their worth, and the rest by their time.
        self._rumors: list[tuple[float, int]] = []
        self._others: list[tuple[float, int]] = []
        # Those whose knowers have yet to be packed, oldest first.
        self._trifles: deque[Happening] = deque()
        self._loaded: dict[int, Happening] = {}

    def bind(self, parts: Parts) -> None:
        self._library = parts.of(Library)

    def rumor(self, rumor: int) -> Happening:
        deed = self.by_id.get(rumor) if isinstance(rumor, Hashable) else None
        if deed is None or not deed.is_rumor:
            raise SocialSimError(
                f"There is no rumor {shown(rumor)}, or it has been forgotten. "
                "Pass an id from rumors()."
            )
        return deed

    def done_by(self, actor: Agent) -> Iterable[Happening]:
        """Oldest first. The actor may be an alias."""
        return self._by_actor.get(actor, ())

    def between(self, first: Agent, second: Agent) -> Sequence[Happening]:
        """The entries of the chronicle that are about these two, oldest first."""
        return self._by_pair.get(frozenset((first, second)), ())

    def add(self, deed: Happening, *, is_rumor: bool) -> None:
        self.number(deed)
        deed.told_since, deed.news_rank = deed.seconds, 0.0
        deed.is_rumor, deed.worth_until = is_rumor, worth_until(deed.kind, deed.seconds)
        self._enter(deed)
        if deed.weight >= WEIGHTY:
            self.keep(deed)
        else:
            self._trifles.append(deed)
            self._pack_trifles(deed.seconds - _TRIFLE_TOLD_SECONDS)

    def number(self, entry: Happening) -> Happening:
        entry.id, self.next_id = self.next_id, self.next_id + 1
        entry.weight = _shared(entry.weight or min(entry.kind.importance() * entry.force, 1.0))
        if not entry.because and (self.causes or self.motive):
            entry.because, entry.motive = self.causes, self.motive
        return entry

    def keep(self, entry: Happening) -> None:
        """Put it in the chronicle, with all that led to it."""
        waiting = [entry]
        while waiting:
            if (each := waiting.pop()).id not in self.chronicle:
                self._index(each)
                waiting += each.because

    def with_knowers(self) -> list[Happening]:
        return [each for _, each in sorted((self.chronicle | self.by_id).items())]

    def make_room(self, most: int, since: float, is_untold: Callable[[Happening], bool]) -> None:
        """Leave room for one more within `most` rumors, and as many others, from `since` on."""
        while len(self._rumors) >= most:
            deed = self.by_id[heapq.heappop(self._rumors)[1]]
            if is_untold(deed):
                deed.worth_until = math.inf
                continue
            deed.is_rumor, deed.news_rank = False, -1.0
            self._queue(deed)
        while self._others and (self._others[0][0] < since or len(self._others) >= most):
            self._drop(self.by_id[heapq.heappop(self._others)[1]])

    def pack_old_news(self, before: float) -> None:
        """The chronicle keeps its knowers, and in a town they are hundreds an entry."""
        for entry in self.chronicle.values():
            if entry.told_since < before:
                entry.knowers = packed(entry.knowers)

    def forget_slight_enmities(self, before: float) -> None:
        self.turns = {
            pair: turn
            for pair, turn in self.turns.items()
            if turn.seconds > before or turn.id in self.chronicle or turn.kind != ENMITY
        }

    def let_go(self, deed: Happening, now: float) -> None:
        """One that `make_room` spared has been told, and may be forgotten in its turn."""
        if deed.worth_until == math.inf and deed.id in self.by_id:
            deed.worth_until = worth_until(deed.kind, now)
            self._queue(deed)

    def redefine(self, kind: DeedKind) -> None:
        for deed in self.by_id.values():
            if (deed.kind.name, deed.kind.role) == (kind.name, kind.role) and (
                deed.kind.romantic or not (kind.romantic and deed.kind.is_harmful)
            ):
                deed.kind = kind

    def on_leave(self, agent: Agent) -> None:
        """Their deeds go with them, but for a killing and whatever an alias is blamed for."""
        own = (each for each in self.done_by(agent) if not each.seen_as)
        if going := [deed for deed in own if deed.kind.role != "killing"]:
            for deed in going:
                self._drop(deed)
            for heap in (self._rumors, self._others):
                heap[:] = sorted(each for each in heap if each[1] in self.by_id)

    def _pack_trifles(self, before: float) -> None:
        while self._trifles[0].seconds < before or len(self._trifles) > len(self.by_id):
            if (deed := self._trifles.popleft()).knowers:
                deed.knowers = packed(deed.knowers)

    def _enter(self, deed: Happening) -> None:
        self.by_id[deed.id] = deed
        for actor in filter(None, (deed.actor, deed.seen_as)):
            self._by_actor.setdefault(actor, []).append(deed)
        self._queue(deed)

    def _index(self, entry: Happening) -> None:
        self.chronicle[entry.id] = entry
        pair = self._by_pair.setdefault(frozenset((entry.actor, entry.target)), [])
        insort(pair, entry, key=attrgetter("id"))
        if entry.true and entry.kind.role in ("death", "killing"):
            self.deaths.setdefault(entry.target, []).append(entry)
        elif entry.kind.role == "turn" and entry.kind == DISCOVERY:
            self.discoveries[entry.actor, entry.because[0]] = entry

    def _queue(self, deed: Happening) -> None:
        if deed.worth_until == math.inf:
            return
        if deed.is_rumor:
            heapq.heappush(self._rumors, (deed.worth_until, deed.id))
        # What is held against an alias waits for its unmasking, however long that takes.
        elif deed.seen_as is None:
            heapq.heappush(self._others, (deed.seconds, deed.id))

    def _drop(self, deed: Happening) -> None:
        del self.by_id[deed.id]
        self._by_actor[deed.actor].remove(deed)
        if not self._by_actor[deed.actor]:
            del self._by_actor[deed.actor]
        deed.is_rumor, deed.news_rank, deed.worth_until, deed.loyalties = False, -1.0, 0.0, None
        if deed.id in self.chronicle:
            deed.knowers = in_outline(deed.knowers)
        else:
            # Or else an endless chain of answered insults would be remembered.
            deed.because = tuple(each for each in deed.because if each.id in self.chronicle)
            deed.knowers, deed.told_since = NOBODY, 0.0
        deed.shrink()

    def dump(self, identities: Identities) -> Any:
        kept = self.by_id.values(), self.chronicle.values(), self.turns.values()
        deeds = sorted(with_causes(self.remembered().union(*kept)), key=attrgetter("id"))
        turns = sorted((a.serial, b.serial, turn.id) for (a, b), turn in self.turns.items())
        concerns = ([identities.serial(x) or 0 for pair in e.concerns for x in pair] for e in deeds)

        def each(name: str) -> list[Any]:
            return list(map(attrgetter(name), deeds))

        # A kind goes by its name, unless that now means another.
        kinds, defined = {id(kind): kind for kind in each("kind")}, self._library[DeedKind]
        saved = {
            key: kind.name if kind == defined.get(kind.name) else (kind.model_dump_json(),)
            for key, kind in kinds.items()
        }
        return {
            "next_id": self.next_id,
            "known": pack(np.array([deed.id in self.by_id for deed in deeds], bool)),
            "kept": pack(np.array([deed.id in self.chronicle for deed in deeds], bool)),
            "because": pack_lists([[c.id for c in own] for own in each("because")], np.int64),
            "concerns": pack_lists(list(concerns), np.int64),
            "turns": pack(np.array(turns, np.int64).ravel()),
            "kind": numbered([saved[id(kind)] for kind in each("kind")]),
            "item": numbered(each("item")),
            "motive": numbered(each("motive")),
            "loyalties": pack_dicts([own or {} for own in each("loyalties")]),
            **{name: pack(np.array(each(name), dtype)) for name, dtype in _NUMBERS.items()},
            **{name: identities.serials(each(name)) for name in _PEOPLE},
        }

    def load(self, saved: Any, identities: Identities) -> None:
        self.next_id = int(saved["next_id"])
        kinds = [
            self._library.get(DeedKind, each)
            if isinstance(each, str)
            else DeedKind(**json.loads(each[0]))
            for each in saved["kind"][0]
        ]
        fields = {
            "kind": looked_up(kinds, saved["kind"][1]),
            "item": looked_up(*saved["item"]),
            "motive": looked_up(*saved["motive"]),
            "loyalties": [own or None for own in unpack_dicts(saved["loyalties"])],
            **{name: unpack(saved[name], dtype).tolist() for name, dtype in _NUMBERS.items()},
            **{name: identities.agents(saved[name]) for name in _PEOPLE},
        }
        fields["because"] = fields["concerns"] = [()] * len(fields["id"])
        fields["weight"] = list(map(_shared, fields["weight"]))
        columns = (fields[name] for name in Happening.__match_args__ if name in fields)
        for known, *values in zip(unpack(saved["known"], bool).tolist(), *columns, strict=True):
            deed = Happening(*values)
            self._loaded[deed.id] = deed
            if known:
                self._enter(deed)
        deeds, agent = self._loaded, identities.agent
        lists = (unpack_lists(saved[name], np.int64) for name in ("because", "concerns"))
        kept = unpack(saved["kept"], bool).tolist()
        for deed, is_kept, ids, serials in zip(deeds.values(), kept, *lists, strict=True):
            deed.because, people = tuple(deeds[each] for each in ids), list(map(agent, serials))
            deed.concerns = tuple(zip(people[::2], people[1::2], strict=True))
            if is_kept:
                self._index(deed)
            if deed.id not in self.by_id:
                deed.shrink()
        for a, b, turn in unpack(saved["turns"], np.int64).reshape(-1, 3).tolist():
            self.turns[agent(a), agent(b)] = deeds[turn]

    def take_loaded(self) -> dict[int, Happening]:
        """All that a save held, by id, for the reasons to point to."""
        loaded, self._loaded = self._loaded, {}
        return loaded

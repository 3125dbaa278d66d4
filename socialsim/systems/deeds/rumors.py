"""Deeds as people know them: what is being told, and who has heard it from whom."""

import heapq
from collections import defaultdict
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

import numpy as np

from socialsim.engine.agents import Agent, Identities
from socialsim.engine.library import Library
from socialsim.engine.packing import (
    pack,
    pack_dicts,
    pack_lists,
    unpack,
    unpack_dicts,
    unpack_lists,
)
from socialsim.engine.roster import Roster
from socialsim.engine.table import Parts, Table
from socialsim.errors import SocialSimError, shown
from socialsim.systems.deeds.data import GossipSettings
from socialsim.systems.deeds.hearsay import Heard, Hearsay, dump_hearsay, load_hearsay
from socialsim.systems.deeds.kinds import DeedKind
from socialsim.values import SECONDS_PER_DAY

# How many days newer another rumor must be to push out one that is wholly newsworthy.
_TRIFLE_DAYS, _GRAVE_DAYS = 10.0, 365.0
# The fields of a rumor, by how they are saved.
_PLAIN = ("id", "kind", "seconds", "force", "worth_until", "true", "item")
_PEOPLE = ("actor", "target", "source", "mask")
_NUMBERS = ("hearers", "effects", "last_regard")


@dataclass(slots=True, eq=False)
class RumorState:
    """A deed that is being told.

    Its hearers are kept by slot, as plain numbers: an object each would keep the collector busy.
    """

    id: int
    actor: Agent
    kind: str
    target: Agent
    seconds: float
    force: float
    worth_until: float
    """When there is no room, the rumor for which this is earliest goes."""
    true: bool = True
    source: Agent | None = None
    item: str | None = None
    mask: Agent | None = None
    hearers: dict[int, float] = field(default_factory=dict)
    """How far each believes it, in the order of hearing."""
    hearsay: Hearsay = field(default_factory=Hearsay)
    knows_false: set[int] = field(default_factory=set)
    effects: dict[int, float] = field(default_factory=dict)
    """What a false rumor did to each hearer's affinity, in case the tie forgets it."""
    last_regard: dict[int, float] = field(default_factory=dict)
    """Once the target has left: how each serial felt about them, which the news still stirs."""
    # These follow from its kind and the settings, and are here because every teller reads them.
    newsworthy: float = field(init=False)
    grave: bool = field(init=False)
    told_for_seconds: float = field(init=False)

    def reach(
        self,
        slot: int,
        seconds: float,
        belief: float,
        teller: Agent | None = None,
        certainty: float | None = None,
    ) -> None:
        """Someone who hears it again keeps their teller and certainty, unless given new ones."""
        if slot in self.hearers and (earlier := self.hearsay.pop(slot)):
            teller = teller or earlier.teller
            certainty = earlier.certainty if certainty is None else certainty
        self.hearers[slot] = belief
        if teller is not None or certainty is not None or seconds != self.seconds:
            self.hearsay.add(slot, seconds, teller, certainty)

    def heard_by(self, slot: int) -> Heard:
        return self.hearsay.get(slot) or Heard(self.seconds)

    def hearings(self) -> dict[int, Heard]:
        """For every hearer, in their order."""
        return dict.fromkeys(self.hearers, Heard(self.seconds)) | dict(self.hearsay)

    def interest(self, now: float) -> float:
        """Its newsworthiness times its freshness."""
        spent = (now - self.seconds) / self.told_for_seconds
        return self.newsworthy * (1.0 - spent) if spent < 1 else 0.0

    def forget(self, slot: int) -> None:
        self.hearers.pop(slot, None)
        self.hearsay.pop(slot)
        self.effects.pop(slot, None)
        self.knows_false.discard(slot)


class _WorthKeeping(dict[int, float]):
    """By id, at one moment. Neighbours mostly have the same news, so each item is weighed once."""

    def __init__(self, by_id: dict[int, RumorState], now: float) -> None:
        self._by_id, self.now = by_id, now

    def __missing__(self, rumor_id: int) -> float:
        if (rumor := self._by_id.get(rumor_id)) is None:
            return -1.0
        interest = rumor.interest(self.now)
        worth = self[rumor_id] = interest + (interest > 0 and rumor.grave)
        return worth


def worth_until(kind: DeedKind, seconds: float) -> float:
    days = kind.newsworthy * (_GRAVE_DAYS if kind.grave else _TRIFLE_DAYS)
    return seconds + days * SECONDS_PER_DAY


class Rumors(Table):
    def __init__(self) -> None:
        self.by_id: dict[int, RumorState] = {}
        self.to_hand: defaultdict[int, list[int]] = defaultdict(list)
        """For each slot, the few rumors that they might pass on."""
        self._next_id = 1
        self.retired: dict[str, str] = {}
        """The wording of kinds that are no longer defined, which memories may still need."""
        # A heap of what to forget first. It may list rumors that have already gone.
        self._worth: list[tuple[float, int]] = []
        self._weighed = _WorthKeeping(self.by_id, 0.0)

    def bind(self, parts: Parts) -> None:
        self._roster, self._library = parts.of(Roster), parts.of(Library)
        self._settings = parts.of(GossipSettings)

    def get(self, rumor: int) -> RumorState:
        try:
            return self.by_id[rumor]
        except (KeyError, TypeError):
            raise SocialSimError(
                f"There is no rumor {shown(rumor)}, or it has been forgotten. "
                "Pass an id from rumors()."
            ) from None

    def start(
        self, actor: Agent, kind: DeedKind, target: Agent, seconds: float, force: float
    ) -> RumorState:
        rumor = RumorState(
            self._next_id, actor, kind.name, target, seconds, force, worth_until(kind, seconds)
        )
        self._next_id += 1
        self._enter(rumor)
        return rumor

    def make_room(self, most: int) -> None:
        while len(self.by_id) >= most:
            self._drop(heapq.heappop(self._worth)[1])

    def worth_keeping(self, now: float) -> dict[int, float]:
        """By id: its interest, and 1 more while a grave one is fresh; -1 for one that has gone."""
        if self._weighed.now != now:
            self._weighed = _WorthKeeping(self.by_id, now)
        return self._weighed

    def rate_again(self, settings: GossipSettings) -> None:
        """After a change of the settings, or of a kind."""
        self._settings = settings
        self._weighed.clear()
        for rumor in self.by_id.values():
            self._rate(rumor)

    def _rate(self, rumor: RumorState) -> None:
        kind, settings = self._library.get(DeedKind, rumor.kind), self._settings
        rumor.newsworthy, rumor.grave = kind.newsworthy, kind.grave
        longer = settings.grave_factor if kind.grave else 1.0
        rumor.told_for_seconds = settings.stale_days * SECONDS_PER_DAY * longer

    def _drop(self, rumor: int) -> None:
        self.by_id.pop(rumor, None)
        self._weighed.pop(rumor, None)

    def _enter(self, rumor: RumorState) -> None:
        self._rate(rumor)
        self.by_id[rumor.id] = rumor
        if len(self._worth) > 2 * len(self.by_id):
            self._worth = sorted(each for each in self._worth if each[1] in self.by_id)
        heapq.heappush(self._worth, (rumor.worth_until, rumor.id))

    def on_leave(self, agent: Agent) -> None:
        """Drop the rumors of what someone who leaves did, but not of what was done to them."""
        self.to_hand.pop(agent.slot, None)
        for rumor in list(self.by_id.values()):
            if agent.slot in rumor.hearers:
                rumor.forget(agent.slot)
            if agent is rumor.actor:
                self._drop(rumor.id)

    def forget_kind(self, kind: DeedKind) -> None:
        self.retired[kind.name] = kind.wording()
        for rumor in list(self.by_id.values()):
            if rumor.kind == kind.name:
                self._drop(rumor.id)

    def dump(self, identities: Identities) -> dict[str, Any]:
        rumors, holding = self.by_id.values(), sorted(s for s, ids in self.to_hand.items() if ids)

        def each(name: str) -> list[Any]:
            return list(map(attrgetter(name), rumors))

        return {
            "next_id": self._next_id,
            "holding": pack(np.array(holding, np.intp)),
            "to_hand": pack_lists([self.to_hand[slot] for slot in holding], np.int64),
            "retired": self.retired,
            **{name: each(name) for name in _PLAIN},
            **{name: identities.serials(each(name)) for name in _PEOPLE},
            **{name: pack_dicts(each(name)) for name in _NUMBERS},
            "knows_false": pack_lists([sorted(slots) for slots in each("knows_false")], np.intp),
            **dump_hearsay(each("hearsay"), identities),
        }

    def load(self, saved: dict[str, Any], identities: Identities) -> None:
        self._next_id, self.retired = saved["next_id"], dict(saved["retired"])
        holding = unpack(saved["holding"], np.intp).tolist()
        self.to_hand.update(zip(holding, unpack_lists(saved["to_hand"], np.int64), strict=True))
        fields = {
            **{name: saved[name] for name in _PLAIN},
            **{name: identities.agents(saved[name]) for name in _PEOPLE},
            **{name: unpack_dicts(saved[name]) for name in _NUMBERS},
            "knows_false": map(set, unpack_lists(saved["knows_false"], np.intp)),
            "hearsay": load_hearsay(saved, identities),
        }
        for values in zip(*(fields[name] for name in RumorState.__match_args__), strict=True):
            self._enter(rumor := RumorState(*values))
            if not rumor.hearers.keys() <= self._roster.by_slot.keys():
                raise ValueError("a rumor is known to somebody who is not there")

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
    with_values,
)
from socialsim.engine.roster import Roster
from socialsim.engine.table import Parts, Table
from socialsim.errors import SocialSimError, shown
from socialsim.systems.deeds.kinds import DeedKind
from socialsim.values import SECONDS_PER_DAY

# How many days newer another rumor must be to push out one that is wholly newsworthy.
_TRIFLE_DAYS, _GRAVE_DAYS = 10.0, 365.0
# The fields of a rumor, by how they are saved.
_PLAIN = ("id", "kind", "seconds", "force", "worth_until", "true", "item")
_PEOPLE = ("actor", "target", "source", "mask")
_NUMBERS = ("hearers", "certainty", "effects", "last_regard", "_heard_later")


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
    tellers: dict[int, Agent] = field(default_factory=dict)
    knows_false: set[int] = field(default_factory=set)
    certainty: dict[int, float] = field(default_factory=dict)
    """For those who have it only by hearsay: the share of its force that they have felt."""
    effects: dict[int, float] = field(default_factory=dict)
    """What a false rumor did to each hearer's affinity, in case the tie forgets it."""
    last_regard: dict[int, float] = field(default_factory=dict)
    """Once the target has left: how each serial felt about them, which the news still stirs."""
    _heard_later: dict[int, float] = field(default_factory=dict)

    def reach(self, slot: int, seconds: float, belief: float, teller: Agent | None = None) -> None:
        self.hearers[slot] = belief
        if teller is not None:
            self.tellers[slot] = teller
        if seconds != self.seconds:
            self._heard_later[slot] = seconds

    def heard_at(self, slot: int) -> float:
        return self._heard_later.get(slot, self.seconds)

    def forget(self, slot: int) -> None:
        for by_slot in (
            self.hearers,
            self.tellers,
            self.certainty,
            self.effects,
            self._heard_later,
        ):
            by_slot.pop(slot, None)
        self.knows_false.discard(slot)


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

    def bind(self, parts: Parts) -> None:
        self._roster, self._library = parts.of(Roster), parts.of(Library)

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
            self.by_id.pop(heapq.heappop(self._worth)[1], None)

    def _enter(self, rumor: RumorState) -> None:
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
                del self.by_id[rumor.id]

    def forget_kind(self, kind: DeedKind) -> None:
        self.retired[kind.name] = kind.wording()
        self.by_id = {key: rumor for key, rumor in self.by_id.items() if rumor.kind != kind.name}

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
            **{name.lstrip("_"): pack_dicts(each(name)) for name in _NUMBERS},
            "knows_false": pack_lists([sorted(slots) for slots in each("knows_false")], np.intp),
            "told": pack_lists(each("tellers"), np.intp),
            "tellers": identities.serials([who for r in rumors for who in r.tellers.values()]),
        }

    def load(self, saved: dict[str, Any], identities: Identities) -> None:
        self._next_id, self.retired = saved["next_id"], dict(saved["retired"])
        holding = unpack(saved["holding"], np.intp).tolist()
        self.to_hand.update(zip(holding, unpack_lists(saved["to_hand"], np.int64), strict=True))
        fields = {
            **{name: saved[name] for name in _PLAIN},
            **{name: identities.agents(saved[name]) for name in _PEOPLE},
            **{name: unpack_dicts(saved[name.lstrip("_")]) for name in _NUMBERS},
            "knows_false": map(set, unpack_lists(saved["knows_false"], np.intp)),
            "tellers": with_values(saved["told"], identities.agents(saved["tellers"])),
        }
        for values in zip(*(fields[name] for name in RumorState.__match_args__), strict=True):
            self._enter(rumor := RumorState(*values))
            self._library.get(DeedKind, rumor.kind)
            if not rumor.hearers.keys() <= self._roster.by_slot.keys():
                raise ValueError("a rumor is known to somebody who is not there")

"""Deeds as people know them: what is being told, and who has heard it from whom."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from socialsim.engine.agents import Agent, Identities
from socialsim.engine.library import Library
from socialsim.engine.roster import Roster
from socialsim.engine.table import Parts, Table
from socialsim.errors import SocialSimError, shown
from socialsim.systems.deeds.kinds import DeedKind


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
    true: bool = True
    source: Agent | None = None
    hearers: dict[int, float] = field(default_factory=dict)
    """How far each believes it, in the order of hearing."""
    tellers: dict[int, Agent] = field(default_factory=dict)
    knows_false: set[int] = field(default_factory=set)
    effects: dict[int, dict[str, float]] = field(default_factory=dict)
    """What a false rumor did to each hearer's tie, to be undone when they find out."""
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
        for by_slot in (self.hearers, self.tellers, self.effects, self._heard_later):
            by_slot.pop(slot, None)
        self.knows_false.discard(slot)


class Rumors(Table):
    def __init__(self) -> None:
        self.by_id: dict[int, RumorState] = {}
        self.to_hand: defaultdict[int, list[int]] = defaultdict(list)
        """For each slot, the few rumors that they might pass on."""
        self._next_id = 1
        # For each actor, kind and target: how many times lately, and when last. Oldest first.
        self.repeats: dict[tuple[int, str, int], tuple[float, float]] = {}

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
        self, actor: Agent, kind: str, target: Agent, seconds: float, force: float
    ) -> RumorState:
        rumor = self.by_id[self._next_id] = RumorState(
            self._next_id, actor, kind, target, seconds, force
        )
        self._next_id += 1
        return rumor

    def keep_latest(self, most: int) -> None:
        while len(self.by_id) > most:
            del self.by_id[next(iter(self.by_id))]

    def on_leave(self, agent: Agent) -> None:
        """Drop the rumors of what someone who leaves did, but not of what was done to them."""
        self.to_hand.pop(agent.slot, None)
        for rumor in list(self.by_id.values()):
            if agent.slot in rumor.hearers:
                rumor.forget(agent.slot)
            if agent is rumor.actor:
                del self.by_id[rumor.id]
        self.repeats = {
            key: repeat
            for key, repeat in self.repeats.items()
            if agent.slot not in (key[0], key[2])
        }

    def forget_kind(self, kind: str) -> None:
        self.by_id = {key: rumor for key, rumor in self.by_id.items() if rumor.kind != kind}

    def dump(self, identities: Identities) -> dict[str, Any]:
        serial = identities.serial
        return {
            "next_id": self._next_id,
            "to_hand": sorted((slot, ids) for slot, ids in self.to_hand.items() if ids),
            "repeats": [[*key, *repeat] for key, repeat in self.repeats.items()],
            "rumors": [
                {
                    "id": rumor.id,
                    "deed": [serial(rumor.actor), rumor.kind, serial(rumor.target)],
                    "seconds": rumor.seconds,
                    "force": rumor.force,
                    "true": rumor.true,
                    "source": serial(rumor.source),
                    "last_regard": list(rumor.last_regard.items()),
                    "hearers": [
                        [
                            slot,
                            serial(rumor.tellers.get(slot)),
                            rumor.heard_at(slot),
                            belief,
                            slot in rumor.knows_false,
                            tuple(rumor.effects.get(slot, {}).items()),
                        ]
                        for slot, belief in rumor.hearers.items()
                    ],
                }
                for rumor in self.by_id.values()
            ],
        }

    def load(self, saved: dict[str, Any], identities: Identities) -> None:
        self._next_id = saved["next_id"]
        self.to_hand.update((slot, list(ids)) for slot, ids in saved["to_hand"])
        for actor, kind, target, count, seconds in saved["repeats"]:
            self.repeats[actor, kind, target] = (count, seconds)
        for entry in saved["rumors"]:
            actor, kind, target = entry["deed"]
            rumor = self.by_id[entry["id"]] = RumorState(
                entry["id"],
                identities.agent(actor),
                kind,
                identities.agent(target),
                entry["seconds"],
                entry["force"],
                entry["true"],
                identities.agent_or_none(entry["source"]),
            )
            rumor.last_regard = dict(entry["last_regard"])
            self._library.get(DeedKind, kind)
            for slot, teller, seconds, belief, knows_false, effects in entry["hearers"]:
                if slot not in self._roster.by_slot:
                    raise ValueError("a rumor is known to somebody who is not there")
                rumor.reach(slot, seconds, belief, identities.agent_or_none(teller))
                if knows_false:
                    rumor.knows_false.add(slot)
                if effects:
                    rumor.effects[slot] = dict(effects)

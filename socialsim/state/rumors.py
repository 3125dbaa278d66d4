"""Deeds as people know them: what is being told, and who has heard it from whom."""

from dataclasses import dataclass, field
from typing import Any

from socialsim.errors import SocialSimError
from socialsim.state.identities import Identities
from socialsim.state.roster import GONE, Agent


@dataclass(slots=True, eq=False)
class Tale:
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


class Rumors:
    def __init__(self) -> None:
        self.tales: dict[int, Tale] = {}
        self._next_id = 1
        # For each actor, kind and target: how many times lately, and when last. Oldest first.
        self.repeats: dict[tuple[int, str, int], tuple[float, float]] = {}

    def get(self, rumor: int) -> Tale:
        try:
            return self.tales[rumor]
        except (KeyError, TypeError):
            raise SocialSimError(
                f"There is no rumor {rumor!r}, or it has been forgotten. Pass an id from rumors()."
            ) from None

    def start(self, actor: Agent, kind: str, target: Agent, seconds: float, force: float) -> Tale:
        tale = self.tales[self._next_id] = Tale(self._next_id, actor, kind, target, seconds, force)
        self._next_id += 1
        return tale

    def keep_latest(self, most: int) -> None:
        while len(self.tales) > most:
            del self.tales[next(iter(self.tales))]

    def forget(self, agent: Agent) -> None:
        """Drop the tales of what someone who leaves did, but not of what was done to them."""
        for tale in list(self.tales.values()):
            if agent.slot in tale.hearers:
                tale.forget(agent.slot)
            if agent is tale.actor:
                del self.tales[tale.id]
        self.repeats = {
            key: repeat
            for key, repeat in self.repeats.items()
            if agent.slot not in (key[0], key[2])
        }

    def forget_kind(self, kind: str) -> None:
        self.tales = {rumor: tale for rumor, tale in self.tales.items() if tale.kind != kind}

    def dump(self, identities: Identities) -> dict[str, Any]:
        serial = identities.serial
        return {
            "next_id": self._next_id,
            "repeats": [[*key, *repeat] for key, repeat in self.repeats.items()],
            "tales": [
                {
                    "id": tale.id,
                    "deed": [serial(tale.actor), tale.kind, serial(tale.target)],
                    "seconds": tale.seconds,
                    "force": tale.force,
                    "true": tale.true,
                    "source": serial(tale.source),
                    "hearers": [
                        [
                            slot,
                            serial(tale.tellers.get(slot)),
                            tale.heard_at(slot),
                            belief,
                            slot in tale.knows_false,
                            tuple(tale.effects.get(slot, {}).items()),
                        ]
                        for slot, belief in tale.hearers.items()
                    ],
                }
                for tale in self.tales.values()
            ],
        }

    def load(self, saved: dict[str, Any], identities: Identities) -> None:
        self._next_id = saved["next_id"]
        for actor, kind, target, count, seconds in saved["repeats"]:
            self.repeats[actor, kind, target] = (count, seconds)
        for entry in saved["tales"]:
            actor, kind, target = entry["deed"]
            tale = self.tales[entry["id"]] = Tale(
                entry["id"],
                identities.agent(actor),
                kind,
                identities.agent(target),
                entry["seconds"],
                entry["force"],
                entry["true"],
                identities.agent_or_none(entry["source"]),
            )
            for slot, teller, seconds, belief, knows_false, effects in entry["hearers"]:
                tale.reach(slot, seconds, belief, identities.agent_or_none(teller))
                if knows_false:
                    tale.knows_false.add(slot)
                if effects:
                    tale.effects[slot] = dict(effects)


def name_if_present(agent: Agent | None) -> str | None:
    return None if agent is None or agent.slot == GONE else agent.name

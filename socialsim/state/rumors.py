"""Deeds as people know them: what is being told, and who has heard it from whom."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from socialsim.errors import SocialSimError
from socialsim.state.roster import GONE, Agent, Identities


class Heard(NamedTuple):
    teller: Agent | None
    seconds: float
    belief: float
    knows_false: bool = False
    effects: tuple[tuple[str, float], ...] = ()
    """What a false rumor did to the hearer's tie, to be undone when they find out."""


@dataclass(slots=True, eq=False)
class Tale:
    id: int
    actor: Agent
    kind: str
    target: Agent
    seconds: float
    force: float
    true: bool = True
    source: Agent | None = None
    hearers: dict[int, Heard] = field(default_factory=dict)
    """By slot, in the order of hearing."""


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
            tale.hearers.pop(agent.slot, None)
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
                        [slot, serial(heard.teller), *heard[1:]]
                        for slot, heard in tale.hearers.items()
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
                undo = tuple((name, amount) for name, amount in effects)
                teller = identities.agent_or_none(teller)
                tale.hearers[slot] = Heard(teller, seconds, belief, knows_false, undo)


def name_if_present(agent: Agent | None) -> str | None:
    return None if agent is None or agent.slot == GONE else agent.name

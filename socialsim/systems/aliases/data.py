"""What people hold against an alias, and who knows who wore it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from socialsim.engine.agents import Agent, Identities
from socialsim.engine.library import Library
from socialsim.engine.table import Parts, Table
from socialsim.systems.deeds.data import DEED, GOSSIP, WITNESS, Deed, Evidence
from socialsim.systems.deeds.kinds import DeedKind

_CAUSES = {cause.name: cause for cause in (DEED, WITNESS, GOSSIP)}


class Blame(NamedTuple):
    """A reaction that waits for somebody to hold it against."""

    deed: Deed
    evidence: Evidence


class Aliases(Table):
    def __init__(self) -> None:
        self.masks: dict[str, Agent] = {}
        """For each alias, an agent who is not in the society, and whom messages can name."""
        self.wearers: dict[str, dict[int, set[int]]] = {}
        """For each alias and each slot that has worn it, the slots of those who know that."""
        self.blames: dict[tuple[int, str], list[Blame]] = {}
        """By the slot of the one who blames, and the alias."""
        self.news: dict[tuple[str, int], int] = {}
        """The latest rumor that an alias is a slot."""

    def bind(self, parts: Parts) -> None:
        self._library = parts.of(Library)

    def keep_only(self, wanted: Callable[[Deed], bool]) -> None:
        kept = {key: [b for b in own if wanted(b.deed)] for key, own in self.blames.items()}
        self.blames = {key: own for key, own in kept.items() if own}

    def on_leave(self, agent: Agent) -> None:
        for alias, wearers in self.wearers.items():
            self.blames.pop((agent.slot, alias), None)
            self.news.pop((alias, agent.slot), None)
            if wearers.pop(agent.slot, None) is not None:
                self.keep_only(lambda deed: deed.actor is not agent)
            for knowers in wearers.values():
                knowers.discard(agent.slot)

    def dump(self, identities: Identities) -> Any:
        serial = identities.serial
        return {
            "masks": [
                [
                    serial(mask),
                    sorted([slot, sorted(known)] for slot, known in self.wearers[alias].items()),
                ]
                for alias, mask in self.masks.items()
            ],
            "news": sorted([*key, rumor] for key, rumor in self.news.items()),
            "blames": [
                [
                    [slot, alias],
                    [
                        serial(deed.actor),
                        deed.kind.name,
                        serial(deed.target),
                        deed.force,
                        deed.rumor,
                        deed.item,
                        list(deed.last_regard.items()),
                    ],
                    [
                        evidence.cause.name,
                        evidence.key,
                        serial(evidence.via),
                        evidence.certainty,
                        evidence.after_repeats,
                        evidence.seconds,
                    ],
                ]
                for slot, alias in sorted(self.blames)
                for deed, evidence in self.blames[slot, alias]
            ],
        }

    def load(self, saved: Any, identities: Identities) -> None:
        agent = identities.agent
        self.news = {(alias, slot): rumor for alias, slot, rumor in saved["news"]}
        for serial, wearers in saved["masks"]:
            self.masks[agent(serial).name] = agent(serial)
            self.wearers[agent(serial).name] = {slot: set(known) for slot, known in wearers}
        for (slot, alias), done, (cause, key, via, *rest) in saved["blames"]:
            actor, kind, target, force, rumor, item, regard = done
            definition, mask = self._library.get(DeedKind, kind), self.masks[alias]
            deed = Deed(
                agent(actor), definition, agent(target), force, rumor, dict(regard), item, mask
            )
            evidence = Evidence(_CAUSES[cause], key, identities.agent_or_none(via), *rest)
            self.blames.setdefault((slot, alias), []).append(Blame(deed, evidence))

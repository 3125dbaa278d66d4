"""Who is whose spouse, parent or the like. Romance and death read this too."""

import math
from typing import Any

from socialsim.engine.agents import Agent, Identities
from socialsim.engine.definitions import Definition
from socialsim.engine.library import Library
from socialsim.engine.roster import Roster
from socialsim.engine.table import Parts, Table
from socialsim.fields import Name, Signed

# Kinship is followed this many generations up, which reaches first cousins.
_GENERATIONS = 2


class BondKind(Definition):
    """A lasting relation between two people. It holds both of their ties up, or down."""

    table = "bond_kinds"
    noun = "kind of bond"

    inverse: Name | None = None
    """What the other is in return, such as "child" for "parent"; the same unless given."""
    affinity: Signed = 0.0
    """What one feels toward someone who is one's `name`."""
    kin: bool = False
    """Whether it rules out attraction."""
    romantic: bool = False
    """Whether a romantic deed with a third person betrays it."""


class Bonds(Table):
    def __init__(self) -> None:
        self.by_slot: dict[int, dict[tuple[str, int], str]] = {}
        """For each slot: (what they are, to whom), and what that person is in return."""

    def bind(self, parts: Parts) -> None:
        self._roster, self._library = parts.of(Roster), parts.of(Library)

    def of(self, slot: int) -> dict[tuple[str, int], str]:
        return self.by_slot.get(slot, {})

    def add(self, first: int, kind: str, second: int, inverse: str) -> None:
        self.by_slot.setdefault(first, {})[kind, second] = inverse
        self.by_slot.setdefault(second, {})[inverse, first] = kind

    def remove(self, first: int, kind: str, second: int) -> None:
        self.by_slot[second].pop((self.by_slot[first].pop((kind, second)), first), None)

    def partners(self, slot: int) -> list[int]:
        """Those with whom someone has a romantic bond."""
        kinds = self._library[BondKind]
        return sorted({other for kind, other in self.of(slot) if kinds[kind].romantic})

    def are_kin(self, first: int, second: int) -> bool:
        """By a bond, or by a common parent or grandparent."""
        kinds = self._library[BondKind]
        if any(other == second and kinds[kind].kin for kind, other in self.of(first)):
            return True
        bonded = self.of(first) and self.of(second)
        return bool(bonded) and not self._family(first).isdisjoint(self._family(second))

    def ancestors(self, slot: int, generations: float = math.inf) -> set[int]:
        found, latest = set[int](), {slot}
        while latest and generations > 0:
            latest = {parent for each in latest for parent in self._whose(each, "child")} - found
            found, generations = found | latest, generations - 1
        return found

    def _family(self, slot: int) -> set[int]:
        line = {slot} | self.ancestors(slot, _GENERATIONS)
        return line.union(*(self._whose(each, "sibling") for each in line))

    def _whose(self, slot: int, wanted: str) -> list[int]:
        return [other for kind, other in self.of(slot) if kind == wanted]

    def on_leave(self, agent: Agent) -> None:
        for kind, other in list(self.of(agent.slot)):
            self.remove(agent.slot, kind, other)

    def dump(self, identities: Identities) -> Any:
        return sorted(
            [slot, kind, other, inverse]
            for slot, bonds in self.by_slot.items()
            for (kind, other), inverse in bonds.items()
        )

    def load(self, saved: Any, identities: Identities) -> None:
        for slot, kind, other, inverse in saved:
            self._library.get(BondKind, kind)
            self.add(
                self._roster.by_slot[slot].slot, kind, self._roster.by_slot[other].slot, inverse
            )

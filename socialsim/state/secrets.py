"""What has yet to come out: the secrets that people keep, and the news that they are owed."""

from typing import Any

from socialsim.engine.agents import Agent, Identities
from socialsim.engine.clock import Clock
from socialsim.engine.roster import Roster
from socialsim.engine.table import Parts, Table
from socialsim.state.happenings import Happening, Happenings


class Secrets(Table):
    def __init__(self) -> None:
        self.keepers: dict[Happening, list[int]] = {}
        """Each secret, oldest first, with the slots that are keeping it. Others may know it too."""
        self.owed: dict[int, list[Happening]] = {}
        """For each slot, what wrongs them that they have not yet learned."""

        self.spent: set[tuple[int, int, int]] = set()
        """Leverage that has been used: the secret's id, and the serials of by whom and on whom."""

    def bind(self, parts: Parts) -> None:
        self._happenings, self._clock = parts.of(Happenings), parts.of(Clock)
        self._roster = parts.of(Roster)

    def is_untold(self, deed: Happening) -> bool:
        return deed in self.keepers or any(self.owes(each.slot, deed) for each, _ in deed.concerns)

    def owes(self, slot: int, deed: Happening) -> bool:
        return deed in self.owed.get(slot, ())

    def is_kept_by(self, slot: int, deed: Happening) -> bool:
        return slot in self.keepers.get(deed, ())

    def bond(self, first: int, kind: str, second: int, inverse: str) -> Happening | None:
        """The making of a secret bond. Its `item` is its kind of bond."""
        either, people = ((first, kind, second), (second, inverse, first)), self._roster.by_slot
        entries = self._happenings.between(people[first], people[second])
        makings = (deed for deed in entries if deed in self.keepers and deed.kind.role == "turn")
        return next((d for d in makings if (d.actor.slot, d.item, d.target.slot) in either), None)

    def end(self, deed: Happening) -> None:
        """It is a secret no more."""
        self.keepers.pop(deed, None)
        self.spent = {each for each in self.spent if each[0] != deed.id}
        self._let_go(deed)

    def settle(self, slot: int, deed: Happening) -> None:
        """They are owed it no more."""
        if self.owes(slot, deed):
            self.owed[slot].remove(deed)
            if not self.owed[slot]:
                del self.owed[slot]
            self._let_go(deed)

    def _let_go(self, deed: Happening) -> None:
        if not self.is_untold(deed):
            self._happenings.let_go(deed, self._clock.now)

    def on_leave(self, agent: Agent) -> None:
        for slot, deeds in list(self.owed.items()):
            for deed in [each for each in deeds if slot == agent.slot or not each.is_rumor]:
                self.settle(slot, deed)
        self.keepers = {
            deed: [slot for slot in slots if slot != agent.slot]
            for deed, slots in self.keepers.items()
            if deed.is_rumor
        }

    def dump(self, identities: Identities) -> Any:
        return {
            "keepers": [[deed.id, slots] for deed, slots in self.keepers.items()],
            "spent": sorted(self.spent),
            "owed": [[slot, [each.id for each in own]] for slot, own in sorted(self.owed.items())],
        }

    def load(self, saved: Any, identities: Identities) -> None:
        by_id, self.spent = self._happenings.by_id, set(map(tuple, saved["spent"]))
        self.keepers = {by_id[number]: list(slots) for number, slots in saved["keepers"]}
        self.owed = {slot: [by_id[each] for each in ids] for slot, ids in saved["owed"]}

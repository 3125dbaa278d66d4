"""What every feature may ask of a person: where they are, whether they act, and their groups."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from socialsim.engine.agents import Agent, Identities
from socialsim.engine.columns import column
from socialsim.engine.definitions import Definition, Reference
from socialsim.engine.roster import Roster
from socialsim.errors import SocialSimError
from socialsim.fields import Name
from socialsim.rules.arrays import Bools, Floats, Ints
from socialsim.state.contacts import Interaction


class Group(Definition):
    """A trade, family, party or guild. People join it through their `groups` trait."""

    table = "groups"
    noun = "group"

    label: str | None = None
    """What the view shows; the name unless given."""
    interaction: Name | None = None
    """A kind of interaction, such as "party", that joins every two members on every tick."""

    def references(self) -> Iterator[Reference]:
        if self.interaction is not None:
            yield Reference(("interaction",), Interaction, self.interaction)


class People(Roster, guarded=False):
    acts: Bools = column(bool)
    dead: Bools = column(bool)
    asleep: Bools = column(bool)
    position: Floats = column(float, np.nan, width=2)
    previous_position: Floats = column(float, np.nan, width=2, saved=False)

    def __init__(self) -> None:
        super().__init__()
        self.members: dict[str, set[int]] = {}

    def living(self, name: str, doing: str) -> Agent:
        """As `get`, for something that the dead cannot do."""
        if self.dead[(agent := self.get(name)).slot]:
            raise SocialSimError(f"{name!r} is dead, and so cannot {doing}.")
        return agent

    def feels(self, slots: Any) -> Any:
        """Whether systems may change their ties."""
        if isinstance(slots, int):
            return self.has("Affinity").item(slots) and not self.dead.item(slots)
        return self.has("Affinity")[slots] & ~self.dead[slots]

    def group_members(self, group: str) -> Ints:
        return np.array(sorted(self.members.get(group, ())), np.intp)

    def set_traits(self, agent: Agent, traits: dict[str, Any]) -> None:
        self.on_leave(agent)
        agent.traits = traits
        self._join_groups(agent)

    def on_leave(self, agent: Agent) -> None:
        for group in groups_of(agent):
            self.members[group].discard(agent.slot)

    def load(self, saved: dict[str, Any], identities: Identities) -> None:
        super().load(saved, identities)
        self.previous_position[:] = self.position
        for agent in self.by_name.values():
            self._join_groups(agent)

    def _join_groups(self, agent: Agent) -> None:
        for group in groups_of(agent):
            self.members.setdefault(group, set()).add(agent.slot)


def groups_of(agent: Agent) -> tuple[str, ...]:
    return tuple(agent.traits.get("groups", ()))

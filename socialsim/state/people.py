"""What every feature may ask of a person: where they are, whether they act, and their groups."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from socialsim.components.contacts import Interaction
from socialsim.engine.agents import Agent, Identities
from socialsim.engine.columns import column
from socialsim.engine.definitions import Definition, Reference
from socialsim.engine.roster import PersonColumns, Roster
from socialsim.inputs.errors import SocialSimError
from socialsim.inputs.fields import Fraction, Name
from socialsim.rules.arrays import Bools, Floats, Ints
from socialsim.rules.space import put_points

INFANT_UNTIL, ADULT_FROM = 3.0, 18.0


class Group(Definition):
    """A trade, family, party or guild. People join it through their `groups` trait."""

    table = "groups"
    noun = "group"

    label: str | None = None
    """What the view shows; the name unless given."""
    interaction: Name | None = None
    """A kind of interaction, such as "party", that joins every two members on every tick."""
    solidarity: Fraction = 0.3
    """Members take a fellow's side at least as if they had this affinity to them."""
    first_impression: Fraction = 0.0
    """The share of the group's opinion of a stranger with which a member's new tie begins."""

    def references(self) -> Iterator[Reference]:
        if self.interaction is not None:
            yield Reference(("interaction",), Interaction, self.interaction)


class People(Roster, guarded=False):
    acts: Bools = column(bool)
    dead: Bools = column(bool)
    unnamed: Bools = column(bool)
    """Whether `add` made their name up."""
    asleep: Bools = column(bool)
    aware: Bools = column(bool, from_key=True)
    """Whether they take things in: by their person key, unless they are away or an infant."""
    away: Bools = column(bool)
    away_since: Floats = column(float)
    age: Floats = column(float, np.nan)
    """In years; NaN if the game has given none."""
    area: Ints = column(np.intp, saved=False)
    """Its code; 0 for no named area."""
    position: Floats = column(float, np.nan, width=2)
    previous_position: Floats = column(float, np.nan, width=2, saved=False)
    at_goal: Bools = column(bool, saved=False)
    """Whether nothing has moved them since their routine last found them where it sent them."""

    def __init__(self) -> None:
        super().__init__()
        self.members: dict[str, set[int]] = {}
        self.area_codes: dict[str | None, int] = {None: 0}
        self._walked: list[Ints] = []

    def put(self, slots: Ints | int, points: Any) -> None:
        """At once, with no step between for a view to show."""
        self.position[slots] = self.previous_position[slots] = points
        self.at_goal[slots] = False

    def walk(self, slots: Ints, points: Floats) -> None:
        put_points(self.position, slots, points)
        self._walked.append(slots)

    def end_steps(self) -> None:
        """Most of a town stands still, and needs no copying."""
        while self._walked:
            slots = self._walked.pop()
            put_points(self.previous_position, slots, self.position.take(slots, axis=0))

    def mirror_keys(self, agents: Sequence[Agent], defaults: Mapping[str, Any]) -> None:
        super().mirror_keys(agents, defaults)
        slots = np.array([agent.slot for agent in agents], np.intp)
        self._arrays["aware"][slots] &= ~(self.away[slots] | (self.age[slots] < INFANT_UNTIL))

    def absent(self) -> Bools | None:
        """Who is dead or away, and so is remembered as they were; None if nobody is."""
        absent = self.dead | self.away
        return absent if np.count_nonzero(absent) else None

    def living(self, name: str, doing: str) -> Agent:
        """As `get`, for something that the dead cannot do."""
        if self.dead[(agent := self.get(name)).slot]:
            raise SocialSimError(f"{name!r} is dead, and so cannot {doing}.")
        return agent

    def feels(self, slots: Any) -> Any:
        """Whether systems may change their ties."""
        if isinstance(slots, int):
            absent = self.cells.dead[slots] or self.cells.away[slots]
            return self._components["Affinity"].cells.holds[slots] and not absent
        return self.has("Affinity")[slots] & ~(self.dead[slots] | self.away[slots])

    def notices(self, slot: int) -> bool:
        """Whether they would see a deed that is done in front of them."""
        cells = self.cells
        return cells.aware[slot] and not (cells.dead[slot] or cells.asleep[slot])

    def hears(self, slot: int) -> bool:
        """Whether they can be told something."""
        return self.cells.aware[slot] and not self.cells.dead[slot]

    def set_area(self, agent: Agent, area: str | None) -> None:
        self.area[agent.slot] = self.area_codes.setdefault(area, len(self.area_codes))
        if area != agent.traits.get("area"):
            others = {key: value for key, value in agent.traits.items() if key != "area"}
            agent.traits = others if area is None else others | {"area": area}

    def group_members(self, group: str) -> Ints:
        return np.array(sorted(self.members.get(group, ())), np.intp)

    def set_traits(self, agent: Agent, traits: dict[str, Any]) -> None:
        self.on_leave(agent)
        agent.traits = traits
        self._index(agent)

    def on_leave(self, agent: Agent) -> None:
        for group in groups_of(agent):
            self.members[group].discard(agent.slot)

    def _seat(self, agents: list[Agent], next_serial: int, identities: Identities) -> None:
        super()._seat(agents, next_serial, identities)
        self.previous_position[: self.extent] = self.position[: self.extent]
        for agent in agents:
            if "area" in agent.traits or "groups" in agent.traits:
                self._index(agent)

    def _index(self, agent: Agent) -> None:
        self.set_area(agent, agent.traits.get("area"))
        for group in groups_of(agent):
            self.members.setdefault(group, set()).add(agent.slot)


class Edits(PersonColumns, guarded=False):
    edited: Bools = column(bool)
    """Whether a call has changed how they stand to others since `situations` last looked."""


def groups_of(agent: Agent) -> tuple[str, ...]:
    return tuple(agent.traits.get("groups", ()))

"""The people. Each has a slot, which is their row in every column."""

import heapq
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from socialsim.errors import SocialSimError, unknown
from socialsim.limits import MAX_TOPICS
from socialsim.rules.arrays import Bools, Floats, Ints
from socialsim.state.columns import Columns, column
from socialsim.state.traits import STRATEGIES, Traits

GONE = -1
NEVER = -1e18
LEVELLED = ("knowledge", "activities", "beliefs", "demographics")
"""The traits that live in columns, a field for each topic."""
_AUTHORED = {"knowledge": "schooling", "beliefs": "convictions"}
_TAKEN_UP = 0.1


@dataclass(slots=True, eq=False)
class Agent:
    """One identity. Memories and rumors hold it, so a newcomer of the same name inherits none."""

    serial: int
    name: str
    label: str
    slot: int = GONE
    traits: dict[str, Any] = field(default_factory=dict)
    """Those that the author has set, less the levelled ones."""
    place: str | None = None
    news: list[int] = field(default_factory=list)
    """The few rumors that they might pass on."""
    last_regard: dict[int, float] = field(default_factory=dict)
    """Once they have left: how each serial felt about them, which news of them still stirs."""

    @property
    def groups(self) -> tuple[str, ...]:
        return tuple(self.traits.get("groups", ()))


class Roster(Columns):
    alive: Bools = column(bool)
    serial: Ints = column(np.intp)
    acts: Bools = column(bool)
    visited_at: Floats = column(float)

    has_affinity: Bools = column(bool)
    has_sphere: Bools = column(bool)
    has_zone: Bools = column(bool)
    has_cluster: Bools = column(bool)

    position: Floats = column(float, np.nan, width=2)
    previous_position: Floats = column(float, np.nan, width=2, saved=False)
    goal: Floats = column(float, np.nan, width=2)
    walks: Bools = column(bool)
    walk_speed: Floats = column(float, np.nan)
    decides_at: Floats = column(float, NEVER)
    busy: Bools = column(bool)
    silent: Bools = column(bool)

    knowledge: Floats = column(float, width=0)
    schooling: Floats = column(float, width=0)
    activities: Floats = column(float, width=0)
    beliefs: Floats = column(float, width=0)
    convictions: Floats = column(float, width=0)
    demographics: Floats = column(float, width=0)
    strategy: Floats = column(float, np.nan, width=len(STRATEGIES))
    in_spheres: Bools = column(bool)
    sphere_drawn_at: Floats = column(float, NEVER)
    reaches_out: Bools = column(bool)
    accepts: Floats = column(float, np.nan)
    sociability: Floats = column(float)
    temper: Floats = column(float)
    partner: Ints = column(np.intp, -1)
    talked_at: Floats = column(float, NEVER)

    weights: Floats = column(float, width=0, saved=False)

    cluster: Ints = column(np.int64, -1)
    migrated_at: Floats = column(float, NEVER)
    contact_strength: Floats = column(float)
    tracked_position: Floats = column(float, np.nan, width=2)
    tracked_velocity: Floats = column(float, np.nan, width=2)

    def __init__(self) -> None:
        super().__init__()
        self.by_name: dict[str, Agent] = {}
        self.by_slot: dict[int, Agent] = {}
        self.members: dict[str, set[int]] = {}
        self.next_serial = 0
        self.topics: dict[str, dict[str, int]] = {trait: {} for trait in LEVELLED}
        self._values: dict[str, int] = {}
        self._free: list[int] = []
        self._listing: tuple[tuple[str, ...], Ints, Ints] | None = None

    def __len__(self) -> int:
        return len(self.by_name)

    def get(self, name: str) -> Agent:
        try:
            return self.by_name[name]
        except (KeyError, TypeError):
            raise unknown("person named", name, self.by_name) from None

    def slot(self, name: str) -> int:
        return self.get(name).slot

    def name(self, slot: int) -> str:
        return self.by_slot[slot].name

    def slots(self) -> Ints:
        return self.alive[: self.extent].nonzero()[0]

    def listing(self) -> tuple[tuple[str, ...], Ints, Ints]:
        """The names in the order of joining, their slots, and each slot's place among them."""
        if self._listing is None:
            slots = np.array([agent.slot for agent in self.by_name.values()], np.intp)
            places = np.full(self.extent + 1, -1)
            places[slots] = np.arange(len(slots))
            self._listing = tuple(self.by_name), slots, places
        return self._listing

    def add(self, name: str, label: str) -> Agent:
        slot = heapq.heappop(self._free) if self._free else self._extend(1)
        agent = Agent(self.next_serial, name, label, slot)
        self.next_serial += 1
        self._enter(agent)
        self.alive[slot], self.serial[slot] = True, agent.serial
        self.has_affinity[slot] = self.has_sphere[slot] = True
        self.has_zone[slot] = self.has_cluster[slot] = True
        return agent

    def _enter(self, agent: Agent) -> None:
        self.by_name[agent.name] = self.by_slot[agent.slot] = agent
        self._listing = None
        self._join_groups(agent)

    def _join_groups(self, agent: Agent) -> None:
        for group in agent.groups:
            self.members.setdefault(group, set()).add(agent.slot)

    def _leave_groups(self, agent: Agent) -> None:
        for group in agent.groups:
            self.members[group].discard(agent.slot)

    def remove(self, agent: Agent) -> None:
        self._leave_groups(agent)
        del self.by_name[agent.name], self.by_slot[agent.slot]
        self._blank(agent.slot)
        self.partner[self.partner == agent.slot] = -1
        heapq.heappush(self._free, agent.slot)
        agent.slot, agent.traits, agent.news, self._listing = GONE, {}, [], None

    def group_members(self, group: str) -> Ints:
        return np.array(sorted(self.members.get(group, ())), np.intp)

    def set_traits(self, agent: Agent, traits: Traits, changed: Iterable[str]) -> None:
        """`traits` is the whole of them. Of the levelled ones, only those `changed` are written."""
        slot = agent.slot
        self._leave_groups(agent)
        agent.traits = traits.model_dump(mode="json", exclude_defaults=True, exclude=set(LEVELLED))
        self._join_groups(agent)
        self.walks[slot] = traits.routine is not None
        self.walk_speed[slot] = np.nan if traits.walk_speed is None else traits.walk_speed
        self.accepts[slot] = np.nan if traits.accepts is None else traits.accepts
        self.in_spheres[slot], self.reaches_out[slot] = traits.in_spheres, traits.reaches_out
        self.sociability[slot], self.temper[slot] = traits.sociability, traits.temper
        mix = traits.strategy
        self.strategy[slot] = [mix.get(key, 0) for key in STRATEGIES] if mix else np.nan
        if "knowledge" in changed:
            self._set_levels(slot, "knowledge", traits.knowledge)
            self.widen("schooling", self.knowledge.shape[1])
            self.schooling[slot] = self.knowledge[slot]
        if "activities" in changed:
            self._set_levels(slot, "activities", dict.fromkeys(traits.activities, 1.0))
        if "beliefs" in changed:
            self._set_levels(slot, "beliefs", traits.beliefs)
            self.widen("convictions", self.beliefs.shape[1])
            self.convictions[slot] = self.beliefs[slot]
        if "demographics" in changed:
            codes = {
                key: self._values.setdefault(value, len(self._values) + 1)
                for key, value in traits.demographics.items()
            }
            self._set_levels(slot, "demographics", codes)

    def _set_levels(self, slot: int, trait: str, levels: Mapping[str, float]) -> None:
        topics = self.topics[trait]
        for topic in levels:
            topics.setdefault(topic, len(topics))
        self.widen(trait, len(topics))
        row = getattr(self, trait)[slot]
        row.fill(0)
        for topic, level in levels.items():
            row[topics[topic]] = level

    def own_levels(self, trait: str, slots: Ints) -> Floats:
        """Their levels, less the traces of topics that talk has barely introduced them to."""
        levels: Floats = getattr(self, trait).take(slots, axis=0)
        if trait in _AUTHORED:
            authored = getattr(self, _AUTHORED[trait]).take(slots, axis=0) != 0
            levels *= authored | (np.abs(levels) >= _TAKEN_UP)
        return levels

    def require_room_for(self, traits: Traits) -> None:
        for trait, topics in self.topics.items():
            if len(topics) + len(set(getattr(traits, trait)).difference(topics)) > MAX_TOPICS:
                raise SocialSimError(
                    f"A society holds at most {MAX_TOPICS} different keys of {trait}. "
                    "Keep what is one person's alone in their notes."
                )

    def levelled_traits(self, slot: int) -> dict[str, Any]:
        """Knowledge, activities, beliefs and demographics as they stand now."""
        held: dict[str, Any] = {}
        for trait, topics in self.topics.items():
            row = getattr(self, trait)[slot].tolist()
            held[trait] = {topic: row[index] for topic, index in topics.items() if row[index]}
        values = list(self._values)
        held["activities"] = tuple(held["activities"])
        held["demographics"] = {
            key: values[int(code) - 1] for key, code in held["demographics"].items()
        }
        return held

    def dump(self) -> dict[str, Any]:
        return {
            "columns": self._dump_rows(np.arange(self.extent)),
            "agents": [
                [agent.slot, agent.name, agent.label, agent.traits, agent.place, agent.news]
                for agent in self.by_name.values()
            ],
            "next_serial": self.next_serial,
            "topics": {trait: list(topics) for trait, topics in self.topics.items()},
            "values": list(self._values),
        }

    def load(self, saved: dict[str, Any]) -> None:
        self._extend(len(saved["columns"]["alive"]))
        self._load_rows(slice(0, self.extent), saved["columns"])
        self.widen("schooling", self.knowledge.shape[1])
        self.previous_position[:] = self.position
        for slot, name, label, traits, place, news in saved["agents"]:
            self._enter(Agent(self.serial.item(slot), name, label, slot, traits, place, list(news)))
        if sorted(self.by_slot) != self.slots().tolist() or len(self.by_name) != len(self.by_slot):
            raise ValueError("the list of people does not match their columns")
        self._free = (~self.alive[: self.extent]).nonzero()[0].tolist()
        self.next_serial = saved["next_serial"]
        for trait in LEVELLED:
            self.topics[trait] = {
                topic: index for index, topic in enumerate(saved["topics"][trait])
            }
        self._values = {value: code for code, value in enumerate(saved["values"], 1)}

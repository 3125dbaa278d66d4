"""The agents. Each has a slot, which is their row in every person column."""

import heapq
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any, Self

import numpy as np

from socialsim.engine.agents import GONE, Agent, Identities, lasting_traits
from socialsim.engine.columns import Columns, column
from socialsim.engine.packing import length_of, pack, unpack, unpack_into
from socialsim.engine.table import Parts
from socialsim.engine.traits import pack_traits, unpack_traits
from socialsim.inputs.errors import SocialSimError, shown, unknown
from socialsim.rules.arrays import Bools, Ints


class Roster(Columns):
    present: Bools = column(bool)
    """Whether somebody holds this slot."""
    serial: Ints = column(np.intp)

    def __init__(self) -> None:
        super().__init__()
        self.by_name: dict[str, Agent] = {}
        self.by_slot: dict[int, Agent] = {}
        self.by_serial: dict[int, Agent] = {}
        self.next_serial = 0
        self._components: dict[str, _Holders] = {}
        self._free: list[int] = []
        self._listing: tuple[tuple[str, ...], Ints, Ints] | None = None

    def bind(self, parts: Parts) -> None:
        parts[Roster] = self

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
        """Everyone's, in rising order."""
        return self.present[: self.extent].nonzero()[0]

    def slots_of(self, what: str, names: Any) -> Ints:
        """The slots of a caller's list of names. `what` is the argument's name, for errors."""
        slots = self._listed_slots(what, names)
        return np.fromiter(slots, np.intp, len(slots))

    def distinct_slots(self, what: str, names: Any) -> list[int]:
        """As `slots_of`, in slot order, so that a set gives the same result in every process."""
        return sorted(set(self._listed_slots(what, names)))

    def _listed_slots(self, what: str, names: Any) -> list[int]:
        if isinstance(names, str) or not np.iterable(names):
            raise SocialSimError(f"{what} must be a list of names, not {shown(names)}.")
        listed, by_name = names.tolist() if type(names) is np.ndarray else list(names), self.by_name
        try:
            return [by_name[name].slot for name in listed]
        except (KeyError, TypeError):
            # The slow way says which name is wrong.
            return [self.slot(name) for name in listed]

    def pair(self, a: str, b: str) -> tuple[int, int]:
        first, second = self.slot(a), self.slot(b)
        if first == second:
            raise SocialSimError(f"This takes two different people, but both are {a!r}.")
        return first, second

    def listing(self) -> tuple[tuple[str, ...], Ints, Ints]:
        """The names in the order of joining, their slots, and each slot's place among them."""
        if self._listing is None:
            slots = np.array([agent.slot for agent in self.by_name.values()], np.intp)
            places = np.full(self.extent + 1, -1)
            places[slots] = np.arange(len(slots))
            self._listing = tuple(self.by_name), slots, places
        return self._listing

    def has(self, component: type | str) -> Bools:
        """For each slot, whether its entity has a component, given by class or class name."""
        name = component if isinstance(component, str) else component.__name__
        return self._components[name].holds

    def track_components(self, names: Iterable[str]) -> None:
        for name in names:
            self._components[name] = holders = _Holders()
            self.attach(holders)

    def mirror_keys(self, agents: Sequence[Agent], defaults: Mapping[str, Any]) -> None:
        """Write people's person keys into the columns that are `from_key`."""
        slots = np.array([agent.slot for agent in agents], np.intp)
        given = set[str]().union(*(agent.traits for agent in agents))
        for table in (self, *self._attached):
            for name, spec in table._columns.items():
                if spec.from_key:
                    whose = agents if name in given else agents[:1]
                    values = (agent.traits.get(name, defaults[name]) for agent in whose)
                    table._arrays[name][slots] = [spec.fill if v is None else v for v in values]

    def add(self, name: str, label: str) -> Agent:
        slot = heapq.heappop(self._free) if self._free else self._extend(1)
        self._blank_if_guarded(slot)
        agent = Agent(self.next_serial, name, label, slot)
        self.next_serial += 1
        self._enter(agent)
        self.present[slot], self.serial[slot] = True, agent.serial
        for holders in self._components.values():
            holders.holds[slot] = True
        return agent

    def add_many(self, names: Sequence[str]) -> list[Agent]:
        """They take new slots, and their names are their labels."""
        slots, serials = slice(self._extend(len(names)), self.extent), count(self.next_serial)
        self._blank_if_guarded(slots)
        agents = list(map(Agent, serials, names, names, count(slots.start)))
        self.next_serial += len(agents)
        for agent in agents:
            self._enter(agent)
        self.present[slots], self.serial[slots] = True, [agent.serial for agent in agents]
        for holders in self._components.values():
            holders.holds[slots] = True
        return agents

    def remove(self, agent: Agent) -> None:
        del self.by_name[agent.name], self.by_slot[agent.slot], self.by_serial[agent.serial]
        self._blank(agent.slot)
        heapq.heappush(self._free, agent.slot)
        agent.slot, agent.traits, self._listing = GONE, lasting_traits(agent), None

    def _enter(self, agent: Agent) -> None:
        self.by_name[agent.name] = self.by_slot[agent.slot] = self.by_serial[agent.serial] = agent
        self._listing = None

    def dump(self, identities: Identities) -> dict[str, Any]:
        agents = self.by_name.values()
        return {
            "columns": self._dump_rows(),
            "components": {name: pack(self.has(name)[: self.extent]) for name in self._components},
            "names": list(self.by_name),
            "labels": {each.name: each.label for each in agents if each.label != each.name},
            "slots": pack(self.listing()[1]),
            "traits": pack_traits([each.traits for each in agents]),
            "next_serial": self.next_serial,
        }

    def load(self, saved: dict[str, Any], identities: Identities) -> None:
        self._extend(length_of(saved["columns"]["present"]))
        self._load_rows(saved["columns"])
        present, slots = self.present[: self.extent], unpack(saved["slots"], np.intp)
        for name in self._components:
            unpack_into(self.has(name)[: self.extent], saved["components"].get(name, present))
        names, traits = saved["names"], unpack_traits(saved["traits"], len(slots))
        labels = map(saved["labels"].get, names, names)
        agents = list(
            map(Agent, self.serial[slots].tolist(), names, labels, slots.tolist(), traits)
        )
        self._seat(agents, saved["next_serial"], identities)
        if not np.array_equal(np.sort(slots), self.slots()) or len(self.by_name) != len(slots):
            raise ValueError("the list of people does not match their columns")

    def _copy_from(self, original: Self, identities: Identities) -> None:
        self._extend(original.extent)
        self._copy_rows(original)
        for name, holders in self._components.items():
            holders._copy_rows(original._components[name])
        agents = [
            Agent(a.serial, a.name, a.label, a.slot, a.traits) for a in original.by_name.values()
        ]
        self._seat(agents, original.next_serial, identities)

    def _seat(self, agents: list[Agent], next_serial: int, identities: Identities) -> None:
        """Take in the people of a load or a fork, whose columns are filled."""
        self.by_name = {agent.name: agent for agent in agents}
        self.by_slot = {agent.slot: agent for agent in agents}
        self.by_serial = {agent.serial: agent for agent in agents}
        identities.present = {agent.serial: agent for agent in agents}
        self._free = (~self.present[: self.extent]).nonzero()[0].tolist()
        self.next_serial = next_serial


class _Holders(Columns, guarded=False):
    holds: Bools = column(bool)


class PersonColumns(Columns):
    """Columns with a row for each person, by slot. A row is blanked when its person leaves."""

    def bind(self, parts: Parts) -> None:
        parts.of(Roster).attach(self)

    def dump(self, identities: Identities) -> Any:
        return self._dump_rows()

    def load(self, saved: Any, identities: Identities) -> None:
        self._load_rows(saved)

    def _copy_from(self, original: Self, identities: Identities) -> None:
        self._copy_rows(original)

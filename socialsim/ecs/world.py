"""One society's esper world. esper keeps the current world in module state, so we are a guest."""

import itertools
import threading
import weakref
from collections.abc import Iterator
from contextlib import suppress

import esper

from socialsim.components import Affinity, Cluster, Sphere, Zone
from socialsim.components.handle import Handle
from socialsim.state.roster import Agent
from socialsim.state.state import State
from socialsim.systems.order import SYSTEM_NAMES, SYSTEMS

HANDLES: dict[str, type[Handle]] = {
    kind.__name__: kind for kind in (Affinity, Sphere, Zone, Cluster)
}

_lock = threading.RLock()
_numbers = itertools.count(1)


def _delete(name: str) -> None:
    # This may run from the garbage collector at any moment, so it takes no lock.
    with suppress(KeyError, PermissionError):
        esper.delete_world(name)


def priority(system: str) -> int:
    """Built-in systems stand three apart, which leaves a place before and after each."""
    return -3 * SYSTEM_NAMES.index(system)


class World:
    """`with world:` makes it current, and puts the host's back afterward."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._name = f"socialsim-{next(_numbers)}"
        self._outer: list[str] = []
        # As last checked: esper's list of Affinity, all handles, and the agents without Affinity.
        self._seen: object = None
        self._handles: list[list[tuple[int, Handle]]] = []
        self._stripped: set[int] = set()
        self.entities: dict[str, int] = {}
        self.systems = [kind(state) for kind in SYSTEMS]
        # Nothing in the world refers back to this object, so dropping it frees the world.
        self.close = weakref.finalize(self, _delete, self._name)
        with self:
            for system in self.systems:
                esper.add_processor(system, priority(system.name))
            for agent in state.roster.by_name.values():
                self.add(agent)

    def __enter__(self) -> None:
        _lock.acquire()
        self._outer.append(esper.current_world)
        esper.switch_world(self._name)

    def __exit__(self, *_error: object) -> None:
        try:
            esper.switch_world(self._outer.pop())
        finally:
            _lock.release()

    @property
    def entered(self) -> bool:
        return bool(self._outer)

    def prepare_systems(self) -> None:
        for system in self.systems:
            if system.name in self._state.enabled:
                system.prepare(self._state)

    def _flags(self, kind: type[Handle]) -> "list[bool]":
        flags: list[bool] = getattr(self._state.roster, kind._flag)
        return flags

    def add(self, agent: Agent) -> None:
        self._handles = []
        kinds = [kind for kind in HANDLES.values() if self._flags(kind)[agent.slot]]
        with self:
            self.entities[agent.name] = esper.create_entity(
                *(kind._of(self._state, agent) for kind in kinds)
            )

    def remove(self, agent: Agent) -> None:
        entity = self.entities.pop(agent.name)
        with self:
            if esper.entity_exists(entity):
                esper.delete_entity(entity, immediate=True)

    def set_component(self, agent: Agent, kind: type[Handle], present: bool) -> None:
        self._flags(kind)[agent.slot] = present
        self._handles = []
        ties, entity = self._state.ties, self.entities[agent.name]
        if kind is Affinity:
            rows = ties.rows_of(agent.slot)
            ties.movable[rows] = ~ties.pinned[rows] & present
        with self:
            if not present:
                esper.try_remove_component(entity, kind)
            elif not esper.has_component(entity, kind):
                esper.add_component(entity, kind._of(self._state, agent))

    def edits(self) -> Iterator[tuple[str, str | None, bool]]:
        """What users' code has done to agents: (name, component, present), or no component for
        a deleted entity. esper reports none of it. Call this inside the world."""
        _clear_dead_entities()
        # esper hands out the same list until any entity or component comes or goes.
        if esper.get_component(Affinity) is self._seen:
            return
        self._seen, before = esper.get_component(Affinity), self._handles
        self._handles = _all_handles()
        if self._handles == before and all(map(esper.entity_exists, self._stripped)):
            return
        for name, entity in list(self.entities.items()):
            agent = self._state.roster.by_name[name]
            if not esper.entity_exists(entity):
                yield name, None, False
                continue
            for label, kind in HANDLES.items():
                handle = esper.try_component(entity, kind)
                if handle is not None:
                    handle._bind(self._state, agent)
                if (handle is not None) != self._flags(kind)[agent.slot]:
                    yield name, label, handle is not None
        self._seen, self._handles = esper.get_component(Affinity), _all_handles()
        self._stripped = set(self.entities.values()).difference(
            entity for entity, _ in self._handles[0]
        )


def _all_handles() -> list[list[tuple[int, Handle]]]:
    return [esper.get_component(kind) for kind in HANDLES.values()]


def _clear_dead_entities() -> None:
    # A deferred delete of a missing id would make every later `process` raise, and esper has
    # no public way to withdraw one.
    if dead := getattr(esper, "_dead_entities", None):
        dead.intersection_update(esper.get_entities())
    esper.clear_dead_entities()

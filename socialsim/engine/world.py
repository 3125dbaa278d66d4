"""One society's esper world.

esper keeps its worlds in module state and reports no change to them, so this file is the one
place that reaches into it: `_context_map`, `_components`, `_entities` and `_dead_entities`.
"""

import itertools
import threading
from collections.abc import Iterator
from typing import Any

import esper

from socialsim.engine.agents import Agent
from socialsim.engine.component import Component
from socialsim.engine.hooks import ENTITY_EDITED
from socialsim.engine.simulation import Simulation
from socialsim.engine.table import Table

_lock = threading.RLock()
_numbers = itertools.count(1)


class _Handlers(dict[str, set[Any]]):
    """esper removes a dead handler from whichever world is current. This passes the host's on."""

    outer: dict[str, set[Any]]

    def __missing__(self, name: str) -> set[Any]:
        return self.outer[name]

    def __delitem__(self, name: str) -> None:
        if self.pop(name, None) is None:
            del self.outer[name]

    def drop_dead(self) -> None:
        """Where both worlds have handlers, esper may have looked for one in the wrong world."""
        for handlers in (*self.values(), *self.outer.values()):
            handlers -= {handler for handler in handlers if handler() is None}


class _Watched(set[int]):
    """Stands in for esper's set of the entities that have a component, and notes each change."""

    changed: set[int]

    def add(self, entity: int) -> None:
        self.changed.add(entity)
        super().add(entity)

    def discard(self, entity: object) -> None:
        if isinstance(entity, int):
            self.changed.add(entity)
        super().discard(entity)


class World(Table):
    """`with world:` makes it current, and puts the host's back afterward.

    At other times esper does not know of it, so a host can neither list nor delete it.
    Entities cost more than all else about a person, so there are none until `populate`.
    """

    def __init__(self, simulation: Simulation) -> None:
        self._simulation, self._roster = simulation, simulation.roster
        self._name = f"socialsim-{next(_numbers)}"
        self._outer: list[str] = []
        self._stored: Any = None
        self._handlers = _Handlers()
        self._contexts: dict[type[Component], Any] = {
            kind: simulation.contexts[feature.name]
            for feature in simulation.registry.features
            for kind in feature.components
        }
        self._changed: set[int] = set()
        # Agents with none of the components, whose deletion would change no watched set.
        self._bare: set[int] = set()
        self._agents: dict[int, Agent] = {}
        self.entities: dict[str, int] = {}
        self._populated = False
        if simulation.registry.own:
            self.populate()

    def populate(self) -> None:
        """Give everyone an entity from now on. Call this before users' code can look."""
        if not self._populated:
            with self:
                self._populated = True
                self._watch()
                for agent in self._roster.by_name.values():
                    self.on_join(agent)

    def entity(self, name: str) -> int:
        self.populate()
        return self.entities[name]

    def __enter__(self) -> None:
        _lock.acquire()
        self._outer.append(esper.current_world)
        if esper.current_world != self._name:
            self._handlers.outer = esper.event_registry
            self._switch_to(self._name)
            esper.event_registry = self._handlers
            if self._handlers:
                self._handlers.drop_dead()

    def __exit__(self, *_error: object) -> None:
        try:
            if self._handlers:
                self._handlers.drop_dead()
            self._switch_to(self._outer.pop())
            if not self._outer:
                self._stored = esper._context_map.pop(self._name, self._stored)
        finally:
            _lock.release()

    def _switch_to(self, name: str) -> None:
        if name == self._name and self._stored is not None:
            esper._context_map.setdefault(name, self._stored)
        esper.switch_world(name)

    @property
    def entered(self) -> bool:
        return bool(self._outer)

    def close(self) -> None:
        self._stored = None
        self._handlers.clear()

    def on_join(self, agent: Agent) -> None:
        if not self._populated:
            return
        has = self._roster.has
        own = [kind.of(c, agent) for kind, c in self._contexts.items() if has(kind)[agent.slot]]
        with self:
            entity = self.entities[agent.name] = esper.create_entity(*own)
        self._agents[entity] = agent
        self._changed.discard(entity)
        if not own:
            self._bare.add(entity)

    def on_leave(self, agent: Agent) -> None:
        if (entity := self.entities.pop(agent.name, None)) is None:
            return
        with self:
            if esper.entity_exists(entity):
                esper.delete_entity(entity, immediate=True)
        if self._agents.get(entity) is agent:
            del self._agents[entity]
        self._changed.discard(entity)
        self._bare.discard(entity)

    def set_component(self, agent: Agent, name: str, present: bool) -> None:
        kind = {each.__name__: each for each in self._contexts}[name]
        entity = self.entity(agent.name)
        self._roster.has(kind)[agent.slot] = present
        with self:
            if not present:
                esper.try_remove_component(entity, kind)
            elif not esper.has_component(entity, kind):
                esper.add_component(entity, kind.of(self._contexts[kind], agent))

    def adopt_edits(self) -> None:
        """Follow what users' code has done to agents. It costs in proportion to what changed."""
        with self:
            for edit in self._edits():
                self._simulation.run(ENTITY_EDITED, *edit)

    def _edits(self) -> Iterator[tuple[str, str | None, bool]]:
        if esper._dead_entities:
            # A deferred delete of a missing id would make every later `process` raise.
            esper._dead_entities.intersection_update(esper._entities.keys() & esper._dead_entities)
            esper.clear_dead_entities()
        if self._watch():
            self._changed.update(self._agents)
        suspects = self._changed | self._bare
        self._changed.clear()
        for entity in sorted(suspects & self._agents.keys()):
            agent = self._agents[entity]
            if not esper.entity_exists(entity):
                yield agent.name, None, False
                continue
            self._bare.add(entity)
            for kind, context in self._contexts.items():
                if (component := esper.try_component(entity, kind)) is not None:
                    component.context, component._agent = context, agent
                    self._bare.discard(entity)
                if (component is not None) != self._roster.has(kind)[agent.slot]:
                    yield agent.name, kind.__name__, component is not None

    def _watch(self) -> bool:
        """esper throws a set away once it is empty. Returns whether one had to be put back."""
        lost = [
            kind for kind in self._contexts if type(esper._components.get(kind)) is not _Watched
        ]
        for kind in lost:
            watched = esper._components[kind] = _Watched(esper._components.get(kind, ()))
            watched.changed = self._changed
        return bool(lost)

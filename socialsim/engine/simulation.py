"""All of one society's data, and how it is saved and loaded."""

import warnings
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from functools import partial
from types import MethodType
from typing import Any

import numpy as np

from socialsim.engine.agents import Agent, Identities
from socialsim.engine.clock import CalendarSettings, Clock, ClockSettings
from socialsim.engine.columns import Columns, explain_stale_write
from socialsim.engine.definitions import SceneInfo
from socialsim.engine.documents import copied
from socialsim.engine.feature import Factor, Feature, Hook
from socialsim.engine.hooks import LOADED, PERSON_JOINED
from socialsim.engine.library import Library
from socialsim.engine.pair_weights import PairWeights
from socialsim.engine.pairs import PairTable
from socialsim.engine.registry import Registry
from socialsim.engine.roster import Roster
from socialsim.engine.settings import Settings
from socialsim.engine.table import Parts, Table, copy_table
from socialsim.inputs.errors import SocialSimError
from socialsim.inputs.limits import MAX_CHAINED_EVENTS
from socialsim.outputs.events import Event
from socialsim.outputs.lazy import UnreadAnswers
from socialsim.outputs.wording import listed

MakeContext = Callable[["Simulation", Feature], Any]


def _one(*args: Any, **kwargs: Any) -> float:
    return 1.0


def _product(handlers: list[Callable[..., Any]], /, *args: Any, **kwargs: Any) -> Any:
    product = 1.0
    for handler in handlers:
        product = product * handler(*args, **kwargs)
    return product


class Simulation:
    def __init__(
        self, registry: Registry, seed: int, settings: Settings, make_context: MakeContext
    ) -> None:
        self.registry, self.seed = registry, seed
        self.enabled = set(registry.system_names)
        self.clock = Clock(settings[ClockSettings])
        self.scene = SceneInfo()
        self.library = Library(registry.kinds)
        self.counts: defaultdict[str, Any] = defaultdict(int)
        # `Tick.rng` is seeded by (seed, tick, 1), so it never equals one of these.
        self.streams = {
            feature.name: np.random.default_rng([seed, 0, 3, *feature.name.encode()])
            for feature in registry.features
        }

        self.parts = Parts({Registry: registry, Library: self.library, Clock: self.clock})
        self.ticking = False
        self.use_settings(settings)
        self.tables: list[Table] = []
        for kind in (kind for feature in registry.features for kind in feature.tables):
            table = self.parts[kind] = kind()
            table.bind(self.parts)
            self.tables.append(table)
        self.roster = self.parts.of(Roster)
        self.roster.track_components(kind.__name__ for kind in registry.components)

        self.handlers: dict[object, list[Callable[..., Any]]] = {}
        self.factors: defaultdict[Factor[...], Callable[..., Any]] = defaultdict(lambda: _one)
        self.contexts = {feature.name: make_context(self, feature) for feature in registry.features}
        for feature in registry.features:
            for hook, handler in feature.hooks.items():
                own = MethodType(handler, self.contexts[feature.name])
                self.handlers.setdefault(hook, []).append(own)
        for key, handlers in self.handlers.items():
            if isinstance(key, Factor):
                self.factors[key] = partial(_product, handlers) if handlers[1:] else handlers[0]

        # The rest is empty between calls, and so is not saved.
        self.announcing = False
        """Whether the host will read events, so that they are worth building."""
        self.collecting = False
        """Whether it will read all of this tick's, and not only those that it subscribes to."""
        self.unread = UnreadAnswers()
        self.events: list[Event] = []
        self.unhandled: deque[Event] = deque()
        """Events that features have handlers for."""
        self.failures: list[BaseException] | None = None
        """During a tick or a command, the errors to raise once it is complete."""
        self.gate: Any = None
        """The `CommandGate` of the society, for as long as that exists."""

    def use_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.clock.calendar = settings[CalendarSettings].calendar
        self.clock.time = self.clock.at(self.clock.now)
        if not self.ticking:
            self.clock.dt_seconds = settings[ClockSettings].tick_seconds
        self.parts.update({type(section): section for section in settings})

    def add_defaults(self, features: Iterable[Feature], *, replace: bool = True) -> None:
        for feature in features:
            for definition in self.registry.default_definitions.get(feature.name, ()):
                if replace or definition.name not in self.library[type(definition)]:
                    self.library.put(definition)

    def run(self, hook: Any, *args: Any, **kwargs: Any) -> None:
        for handler in self.handlers.get(hook, ()):
            try:
                handler(*args, **kwargs)
            except Exception as error:
                if getattr(hook, "refuses", False) or isinstance(error, MemoryError):
                    raise
                self.fail(error)

    def fail(self, error: BaseException) -> None:
        """Raise this once the tick or the command is complete."""
        explain_stale_write(error)
        if self.failures is None:
            raise error
        self.failures.append(error)

    def finish(self, hook: Hook[[]]) -> None:
        """Run handlers of events, and then `hook`, until neither leaves work for the other."""
        self.run(hook)
        while self.unhandled:
            self.handle_events()
            self.run(hook)

    def handle_events(self) -> None:
        """Run features' handlers. This waits until a system or a command has ended."""
        limit = len(self.unhandled) * 100 + MAX_CHAINED_EVENTS
        while self.unhandled:
            event = self.unhandled.popleft()
            self.run(type(event), event)
            if (limit := limit - 1) < 0:
                self.unhandled.clear()
                self.fail(
                    SocialSimError(f"Handlers of {type(event).__name__} set it off without end.")
                )

    def add_agent(self, name: str, label: str) -> Agent:
        agent = self.roster.add(name, label)
        for table in self.tables:
            table.on_join(agent)
        return agent

    def add_agents(self, names: list[str]) -> list[Agent]:
        agents = self.roster.add_many(names)
        for table in self.tables:
            if type(table).on_join is not Table.on_join:
                for agent in agents:
                    table.on_join(agent)
        return agents

    def remove_agent(self, agent: Agent) -> None:
        for table in self.tables:
            table.on_leave(agent)
        self.roster.remove(agent)

    def release(self) -> None:
        """Break the cycles, so that a dropped town's memory does not wait for the collector."""
        for table in self.tables:
            if isinstance(table, Columns):
                table.detach_all()
        self.contexts, self.tables, self.gate = {}, [], None
        self.handlers.clear()
        self.factors.clear()
        self.parts.clear()

    def dump(self) -> dict[str, Any]:
        """The primary data, as arrays and plain values, in an order that history cannot change."""
        identities, features = Identities(), {}
        for feature in self.registry.features:
            tables = {kind.__name__: self.parts[kind].dump(identities) for kind in feature.tables}
            features[feature.name] = {
                "rng": self.streams[feature.name].bit_generator.state,
                "tables": {name: saved for name, saved in tables.items() if saved is not None},
            }
        return {
            "seed": self.seed,
            "settings": self.settings.dump(),
            "systems": {name: name in self.enabled for name in self.registry.system_names},
            "clock": {"tick": self.clock.tick, "now": self.clock.now},
            "scene": self.scene.model_dump(mode="json"),
            "definitions": self.library.dump(),
            "features": features,
            "departed": identities.dump(),
            "counts": {name: count for name, count in sorted(self.counts.items()) if count},
        }

    @classmethod
    def load(
        cls,
        registry: Registry,
        saved: dict[str, Any],
        make_context: MakeContext,
        *,
        quiet: bool = False,
    ) -> "Simulation":
        """What the save lacks starts empty. What no feature declares is left out, and named."""
        known = registry.default_settings.flat()
        settings = {key: value for key, value in saved["settings"].items() if key in known}
        self = cls(
            registry, saved["seed"], registry.default_settings.changed(settings), make_context
        )
        self.enabled -= {name for name, on in saved["systems"].items() if not on}
        self.clock.jump_to(int(saved["clock"]["tick"]), float(saved["clock"]["now"]))
        self.scene = SceneInfo(**saved["scene"])
        self.counts.update(saved["counts"])
        # The saved ones come first, since the order of a kind may number a table's fields.
        self.library.load(saved["definitions"])
        new = (each for each in registry.features if each.name not in saved["features"])
        self.add_defaults(new, replace=False)

        left_out = saved["settings"].keys() - known
        lists = {name for name, entries in saved["definitions"].items() if entries}
        left_out |= lists - {kind.table for kind in registry.kinds}
        left_out |= self._load_tables(saved["features"], Identities(saved["departed"]))
        left_out |= self._mirror_keys()
        self.run(LOADED)
        if left_out and not quiet:
            names = listed(sorted(left_out))
            warnings.warn(f"Left out, since no feature declares them: {names}.", stacklevel=3)
        return self

    def fork(self, make_context: MakeContext) -> "Simulation":
        """What loading its dump would give, with less work."""
        twin = Simulation(self.registry, self.seed, self.settings, make_context)
        twin.enabled, twin.scene = set(self.enabled), self.scene.model_copy(deep=True)
        twin.clock.jump_to(self.clock.tick, self.clock.now)
        twin.clock.remainder_seconds = self.clock.remainder_seconds
        twin.counts.update(copied(self.counts))
        twin.library.load(self.library.dump())
        identities = Identities()
        for feature in self.registry.features:
            stream = self.streams[feature.name].bit_generator
            twin.streams[feature.name].bit_generator.state = stream.state
            for kind in feature.tables:
                copy_table(self.parts[kind], twin._empty_table(kind), identities)
        twin.roster.mirror_keys(list(twin.roster.by_name.values()), self.registry.default_traits)
        twin.run(LOADED)
        return twin

    def run_join_hooks(self, features: Iterable[Feature]) -> None:
        """Tell features that a save was made without of everyone who is in it."""
        for feature in features:
            if welcome := feature.hooks.get(PERSON_JOINED):
                for agent in list(self.roster.by_name.values()):
                    welcome(self.contexts[feature.name], agent)

    def _load_tables(self, saved: dict[str, Any], identities: Identities) -> set[str]:
        left_out: set[str] = set()
        for feature in self.registry.features:
            own = saved.get(feature.name, {})
            if "rng" in own:
                self.streams[feature.name].bit_generator.state = own["rng"]
            tables = dict(own.get("tables", {}))
            for kind in feature.tables:
                table = self._empty_table(kind)
                if kind.__name__ in tables:
                    table.load(tables.pop(kind.__name__), identities)
            left_out.update(tables)
        return left_out

    def _empty_table(self, kind: type[Table]) -> Table:
        """Ready to be filled, now that the people are there."""
        if isinstance(table := self.parts.of(kind), PairTable):
            table.index.admit(self.roster.extent)
        elif isinstance(table, PairWeights):
            table.pairs.admit(self.roster.extent)
        return table

    def _mirror_keys(self) -> set[str]:
        defaults, agents = self.registry.default_traits, list(self.roster.by_name.values())
        left_out = set[str]().union(*(agent.traits for agent in agents)) - defaults.keys()
        for agent in agents if left_out else ():
            agent.traits = {key: value for key, value in agent.traits.items() if key in defaults}
        self.roster.mirror_keys(agents, defaults)
        return left_out

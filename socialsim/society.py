"""The one object that a user holds. Most of its calls are listed in `calls.py`."""

import os
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

import esper
import numpy as np

from socialsim import saves
from socialsim.built_in import own_features, registry_of
from socialsim.calls import Calls
from socialsim.engine.clock import Clock
from socialsim.engine.collector import collector_paused
from socialsim.engine.columns import explain_stale_write
from socialsim.engine.definitions import SceneInfo
from socialsim.engine.documents import copied
from socialsim.engine.feature import Feature
from socialsim.engine.hooks import READY, SOCIETY_MADE
from socialsim.engine.runner import Runner
from socialsim.engine.settings import flatten
from socialsim.engine.simulation import Simulation
from socialsim.inputs import checks
from socialsim.inputs.errors import SocialSimError, shown
from socialsim.outputs.events import Event
from socialsim.outputs.values import SECONDS_PER_DAY, GameTime
from socialsim.outputs.wording import listed, quoted
from socialsim.scenes.build import build
from socialsim.scenes.loader import load_scene
from socialsim.scenes.schema import Scene
from socialsim.state.context import Context
from socialsim.state.language import Language

P = ParamSpec("P")
R = TypeVar("R")
E = TypeVar("E", bound=Event)


class Society(Calls):
    """People, how they feel about each other, and the systems that move those feelings.

    `systems` names the systems to run, all by default; `settings` maps dotted keys to values;
    `features` adds your own. Bad input to any method raises `SocialSimError`, and changes nothing.
    """

    def __init__(
        self,
        seed: int = 0,
        systems: Iterable[str] | None = None,
        settings: Mapping[str, object] | None = None,
        *,
        features: Iterable[Feature] = (),
    ) -> None:
        seed, registry = checks.whole("A seed", seed), registry_of(features)
        if systems is not None and (isinstance(systems, str) or not np.iterable(systems)):
            raise SocialSimError(f"systems must be a list of names, not {shown(systems)}.")
        if isinstance(systems, Mapping):
            systems = [name for name, on in systems.items() if on]
        chosen = registry.default_settings.changed({} if settings is None else settings)
        simulation = Simulation(registry, seed, chosen, Context)
        if systems is not None:
            simulation.enabled = {registry.system_name(name) for name in systems}
        simulation.add_defaults(registry.features)
        self._start(simulation)
        with collector_paused():
            simulation.run(SOCIETY_MADE)
        self._get_ready()

    @classmethod
    def from_scene(
        cls,
        scene: str | os.PathLike[str] | Scene,
        seed: int | None = None,
        systems: Iterable[str] | None = None,
        settings: Mapping[str, object] | None = None,
        *,
        features: Iterable[Feature] = (),
    ) -> Self:
        """A society from a bundled scene's name or a scene file. Arguments override the file."""
        own = own_features(features)
        loaded = scene if isinstance(scene, Scene) else load_scene(scene, own)
        society = cls(
            loaded.seed if seed is None else seed,
            loaded.systems if systems is None else systems,
            loaded.settings | dict(flatten({} if settings is None else settings)),
            features=own,
        )
        build(society._context, loaded)
        society._get_ready()
        return society

    @classmethod
    def load(
        cls, path: saves.Location, *, features: Iterable[Feature] = (), drop: Iterable[str] = ()
    ) -> Self:
        """Continue exactly from a save, given as a path or a binary file. It has no callbacks.

        Pass the `features` that it was saved with, or name in `drop` those to do without.
        """
        registry, dropped = registry_of(features), checks.texts("drop", drop)
        document, name = saves.read(path), saves.name_of(path)
        with saves.reporting_damage(name):
            saved = document["state"]["features"].keys()
            missing = saved - {feature.name for feature in registry.features}
        if needed := sorted(missing.difference(dropped)):
            raise SocialSimError(
                f"{name} was saved with features of its own: {listed(map(quoted, needed))}. Pass "
                f"them as features=[...]; or, to load it without their data, drop={shown(needed)}."
            )
        with saves.reporting_damage(name), collector_paused():
            simulation = Simulation.load(registry, document["state"], Context, quiet=bool(missing))
            simulation.clock.remainder_seconds = float(document["remainder_seconds"])
            society = cls.__new__(cls)
            society._start(simulation, document["host"])
        simulation.run_join_hooks(f for f in registry.features if f.name not in saved)
        society._get_ready()
        return society

    def save(self, path: saves.Location) -> None:
        """Write to a path, all at once or not at all, or to a binary file at its position."""
        self._runner.require_between_ticks()
        user_data = self._runner.user_data.document(strict=True)
        with collector_paused():
            saves.write(path, self._runner.document(user_data))

    def fork(self) -> Self:
        """An independent copy: your components and systems are deep-copied, callbacks not."""
        runner = self._runner
        runner.require_between_ticks()
        twin = type(self).__new__(type(self))
        with collector_paused():
            twin._start(self._simulation.fork(Context), copied(runner.user_data.unclaimed()))
        runner.copy_user_code(twin._runner)
        return twin

    def digest(self) -> str:
        """A hash of the simulated state: not of the frame remainder, speed or subscriptions."""
        return saves.digest(self._simulation.dump())

    def close(self) -> None:
        """Free the esper world. Questions can still be asked; nothing more can change."""
        self._runner.close()

    # Time

    def update(self, seconds: float, *, collect: bool = True) -> list[Event]:
        """Hand in a frame's real `seconds`. Runs the ticks that are due; returns their events."""
        return self._runner.update(checks.number("seconds", seconds, 0), collect)

    def advance(
        self,
        days: float | None = None,
        hours: float | None = None,
        seconds: float | None = None,
        *,
        collect: bool = True,
    ) -> list[Event]:
        """Let game time pass, and return the events. What does not fill a tick carries over.

        With no time given, it finishes an `advance` or a `skip` that an error cut short.
        """
        return self._runner.advance(self._seconds(days, hours, seconds), collect)

    def step(self, ticks: int = 1, *, collect: bool = True) -> list[Event]:
        """Run whole ticks, and return their events; with `collect=False`, an empty list."""
        return self._runner.step(checks.whole("ticks", ticks), collect)

    def skip(
        self,
        days: float | None = None,
        hours: float | None = None,
        *,
        years: float | None = None,
        coarse: bool = False,
        collect: bool = True,
        progress: Callable[[float], object] | None = None,
    ) -> list[Event]:
        """Let much game time pass quickly, in ticks of about `clock.skip_hours`.

        With `coarse`, a tick is `clock.coarse_days` long: everyday talk is only counted, and
        weighty things still happen one by one. Without a calendar, a year has 365 days.
        Returns the events. `progress` gets the share that is done after each tick.
        """
        if progress is not None and not callable(progress):
            raise SocialSimError(f"progress must be a function, not {shown(progress)}.")
        if years is not None:
            in_days = checks.number("years", years, 0) * self._simulation.clock.days_per_year
            days = in_days + checks.number("days", 0 if days is None else days, 0)
        seconds, coarse = self._seconds(days, hours, None), checks.flag("coarse", coarse)
        return self._runner.skip(seconds, collect, progress, coarse)

    @property
    def tick(self) -> int:
        """How many ticks have run."""
        return self._simulation.clock.tick

    @property
    def time(self) -> GameTime:
        return self._simulation.clock.time

    @property
    def tick_fraction(self) -> float:
        """How much of the next tick has been handed in, from 0 to 1, for smooth drawing."""
        part = self._simulation.clock.remainder_seconds / self._runner.clock_settings.tick_seconds
        return min(max(part, 0.0), 1.0)

    @property
    def timings(self) -> dict[str, float]:
        """The real seconds that each system took on the last tick. No result depends on them."""
        return self._runner.timings()

    # How it is set up

    @property
    def language(self) -> str:
        """The code of the language that it speaks."""
        return self._context[Language].code

    @property
    def seed(self) -> int:
        return self._simulation.seed

    @property
    def settings(self) -> dict[str, Any]:
        """Every setting by its dotted key. A copy: change them with `configure`."""
        return self._simulation.settings.flat()

    @property
    def systems(self) -> dict[str, bool]:
        """The features' systems in their order, and whether each is on."""
        simulation = self._simulation
        return {name: name in simulation.enabled for name in simulation.registry.system_names}

    @property
    def scene(self) -> SceneInfo:
        return self._simulation.scene.model_copy(deep=True)

    # The host's own code

    @cached_property
    def features(self) -> tuple[Feature, ...]:
        """The built-in features, and then yours."""
        return self._simulation.registry.features

    def call(
        self, function: Callable[Concatenate[Context, P], R], /, *args: P.args, **kwargs: P.kwargs
    ) -> R:
        """Call a command of your feature, or any function that only reads the context."""
        self._simulation.unread.finish_all()
        try:
            return function(self._context, *args, **kwargs)
        except ValueError as error:
            explain_stale_write(error)
            raise

    def on(self, event_type: type[E], callback: Callable[[E], object]) -> Callable[[], None]:
        """Call `callback` with each such event, in order, after the tick or call that caused it.

        It may change the society, but not step it. Returns a function that unsubscribes.
        """
        return self._runner.gate.subscriptions.add(event_type, callback)

    def add_system(
        self, processor: esper.Processor, *, before: str | None = None, after: str | None = None
    ) -> Callable[[], None]:
        """Run your own processor on every tick, beside a feature's system or after them all.

        Returns a function that takes it out again.
        """
        return self._runner.add_system(processor, before, after)

    def keep(self, component_type: type, *, name: str | None = None) -> None:
        """After `load`, put your saved components of this type back on their agents.

        From then on, `save` refuses one that is not plain data, where it would only have warned.
        """
        self._runner.gate.require_open()
        if not isinstance(component_type, type):
            raise SocialSimError(f"keep takes a class, not {shown(component_type)}.")
        key = component_type.__name__ if name is None else checks.text("A name", name)
        self._runner.user_data.keep(component_type, key)

    @contextmanager
    def world(self) -> Iterator[None]:
        """A context in which `esper` calls see the agents. Callbacks wait until it ends."""
        with self._runner.in_world():
            yield

    def entity(self, name: str) -> int:
        """Someone's esper entity, for use inside `world()`. It differs in a load or fork."""
        return self._runner.world.entity(self._context.people.get(name).name)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and name in self._context.people.by_name

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def __del__(self) -> None:
        # In a cycle the weak reference has gone, and the collector frees everything anyway.
        if hasattr(self, "_runner") and self._runner.gate.society() is not None:
            self._runner.release()

    def __reduce__(self) -> Any:
        # A plain copy would share the esper world with its original.
        raise SocialSimError("A society cannot be pickled or copied. Use save() or fork().")

    def __repr__(self) -> str:
        context = self._context
        return f"<Society: people={len(context.people)}, ties={len(context.ties)}, {self.time}>"

    def _seconds(self, days: float | None, hours: float | None, seconds: float | None) -> float:
        spans = ("days", days, SECONDS_PER_DAY), ("hours", hours, 3600), ("seconds", seconds, 1)
        given = [checks.number(what, n, 0) * unit for what, n, unit in spans if n is not None]
        return sum(given) if given else self._runner.seconds_left

    def _get_ready(self) -> None:
        self._simulation.run(READY)

    def _start(self, simulation: Simulation, user_data: dict[str, Any] | None = None) -> None:
        self._simulation = simulation
        self._context = simulation.contexts["setup"]
        self._runner = Runner(simulation, weakref.ref(self), _tick_of, user_data)


@dataclass(frozen=True)
class Tick:
    """What a processor that was given to `add_system` is handed."""

    society: Society
    number: int
    time: GameTime
    dt_seconds: float

    @property
    def dt_days(self) -> float:
        return self.dt_seconds / SECONDS_PER_DAY

    @cached_property
    def rng(self) -> np.random.Generator:
        """Follows from the seed and the tick, so drawing from it disturbs no feature."""
        return np.random.default_rng([self.society.seed, self.number, 1])


def _tick_of(society: Society, clock: Clock) -> Tick:
    return Tick(society, clock.tick, clock.time, clock.dt_seconds)


def runner_of(society: Society) -> Runner:
    """For `socialsim.runs`, which records and replays through the runner's interface."""
    return society._runner

"""Runs a simulation: turns seconds into ticks, and holds its esper world and its command gate."""

import copy
import math
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import esper

from socialsim.engine.clock import SHORTEST_TICK, Clock, ClockSettings
from socialsim.engine.commands import CommandGate
from socialsim.engine.hooks import CHECK_TICK, FINISH_TICK, TICK_BEGAN, TICK_ENDED
from socialsim.engine.pages import release_free_memory
from socialsim.engine.processors import FeatureSystem, UserSystem
from socialsim.engine.recorded import LONG_TICK
from socialsim.engine.simulation import Simulation
from socialsim.engine.user_data import UserData
from socialsim.engine.world import World
from socialsim.inputs.errors import SocialSimError, shown
from socialsim.outputs.events import Event
from socialsim.outputs.values import SECONDS_PER_DAY

_LONG_FRAMES_BEFORE_WARNING = 8
_TOWN = 500


class Runner:
    def __init__(
        self,
        simulation: Simulation,
        society: Callable[[], Any],
        make_tick: Callable[[Any, Clock], object],
        user_data: dict[str, Any] | None = None,
    ) -> None:
        """`society` is a weak reference to the owner, from which `make_tick` makes a `Tick`."""
        self.simulation, self._make_tick = simulation, make_tick
        self.world = simulation.parts[World] = World(simulation)
        self.user_data = UserData(self.world, user_data)
        simulation.tables += [self.world, self.user_data]
        self.gate = simulation.gate = CommandGate(simulation, self.world, society)
        self._long_frames = 0
        self.seconds_left = 0.0
        """What an error left undone of the last `advance` or `skip`."""
        self.user_systems: list[UserSystem] = []
        self._systems = [
            FeatureSystem(feature, system, simulation)
            for feature, system in simulation.registry.systems
        ]
        with self.world:
            for system in self._systems:
                esper.add_processor(system, self._priority(system.name))

    @property
    def clock_settings(self) -> ClockSettings:
        return self.simulation.settings[ClockSettings]

    def timings(self) -> dict[str, float]:
        taken = {system.name: system.seconds_taken for system in self._systems}
        for system in self.user_systems:
            name = type(system.processor).__name__
            taken[name] = taken.get(name, 0.0) + system.seconds_taken
        return taken

    def add_system(
        self, processor: Any, before: str | None = None, after: str | None = None
    ) -> Callable[[], None]:
        self.gate.require_open()
        registry = self.simulation.registry
        if isinstance(processor, type) or not callable(getattr(processor, "process", None)):
            raise SocialSimError(f"{shown(processor)} is not an instance of an esper.Processor.")
        if before is not None and after is not None:
            raise SocialSimError("Place a system either before or after another, not both.")
        if self.simulation.ticking:
            raise SocialSimError("A system cannot be added during a tick. Add it before or after.")
        side, beside = ("after", after) if before is None else ("before", before)
        beside = registry.system_name(registry.system_names[-1] if beside is None else beside)
        self.world.populate()
        self.user_data.adopt_system(processor)
        system = UserSystem(processor, (side, beside), self.simulation)
        self.user_systems.append(system)
        with self.world:
            esper.add_processor(system, self._priority(beside) + (1 if side == "before" else -1))

        def remove() -> None:
            # esper removes processors by type, and not safely during a tick, so it stays, idle.
            if system in self.user_systems:
                self.user_systems.remove(system)
                self.user_data.release_system(system.processor)
                system.processor = None

        return remove

    @contextmanager
    def in_world(self) -> Iterator[None]:
        self.gate.require_open()
        self.world.populate()
        try:
            with self.world:
                try:
                    yield
                finally:
                    self.world.adopt_edits()
        finally:
            self.gate.deliver([])

    def require_between_ticks(self) -> None:
        """Before a save or a fork."""
        self.gate.require_open()
        if self.simulation.ticking or self.gate.in_feature:
            raise SocialSimError("A society cannot be saved or forked during a tick. Do it after.")
        if self.world.entered:
            self.world.adopt_edits()
        self.user_data.warn_of_other_entities()

    def document(self, user_data: dict[str, Any]) -> dict[str, Any]:
        """What a save holds."""
        remainder = self.simulation.clock.remainder_seconds
        return {"state": self.simulation.dump(), "remainder_seconds": remainder, "host": user_data}

    def copy_user_code(self, twin: "Runner") -> None:
        """Give a fork deep copies of the host's own components and processors."""
        own = self.user_data.components(), [system.processor for system in self.user_systems]
        try:
            stand_ins = {id(self.gate.society()): twin.gate.society()}
            components, processors = copy.deepcopy(own, stand_ins)
        except (TypeError, copy.Error, SocialSimError) as error:
            raise SocialSimError(
                f"One of your components or systems cannot be copied ({error}). "
                "Give it a __deepcopy__."
            ) from error
        twin.user_data.kept = dict(self.user_data.kept)
        with twin.world:
            for name, owned in components.items():
                for component in owned:
                    esper.add_component(twin.world.entity(name), component)
        for system, processor in zip(self.user_systems, processors, strict=True):
            side, beside = system.place
            twin.add_system(processor, **{side: beside})

    def close(self) -> None:
        if self.world.entered and not self.gate.interrupted:
            raise SocialSimError("A society cannot be closed from inside its tick or its world().")
        self.gate.closed = True
        self.world.close()

    def release(self) -> None:
        """The owner is gone."""
        self.simulation.unread.finish_all()
        self.world.close()
        self.simulation.parts.pop(World, None)
        self.simulation.release()

    def update(self, seconds: float, collect: bool) -> list[Event]:
        settings = self.clock_settings
        if self._long_frames < _LONG_FRAMES_BEFORE_WARNING:
            self._long_frames = self._long_frames + 1 if seconds > settings.max_frame_seconds else 0
            if self._long_frames == _LONG_FRAMES_BEFORE_WARNING:
                warnings.warn(
                    f"update() takes seconds, and frame after frame is too long ({seconds:g}). "
                    "If these are milliseconds, as from pygame's Clock.tick, divide by 1000.",
                    stacklevel=3,
                )
        return self.advance(min(seconds, settings.max_frame_seconds) * settings.speed, collect)

    def advance(self, seconds: float, collect: bool) -> list[Event]:
        self._require_idle()
        clock, events = self.simulation.clock, list[Event]()
        owed = clock.remainder_seconds + seconds
        # The tolerance lets sixty sixtieths make a whole.
        while owed >= (tick_seconds := self.clock_settings.tick_seconds) * (1 - 1e-9):
            if self.gate.closed:
                return events
            self._check_tick(tick_seconds)
            owed -= tick_seconds
            # Should a callback raise or save, only the part of a tick is left owing.
            clock.remainder_seconds = max(owed, 0.0) % tick_seconds
            self.seconds_left = max(owed - clock.remainder_seconds, 0.0)
            events += self._run_tick(collect)
        clock.remainder_seconds, self.seconds_left = owed, 0.0
        return events

    def step(self, ticks: int, collect: bool) -> list[Event]:
        self._require_idle()
        events: list[Event] = []
        while ticks and not self.gate.closed:
            self._check_tick(self.clock_settings.tick_seconds)
            events += self._run_tick(collect)
            ticks -= 1
        return events

    def long_step(
        self, seconds: float, more_follow: bool, coarse: bool = False, *, collect: bool = False
    ) -> list[Event]:
        """One tick of a skip."""
        self._require_idle()
        self._check_tick(seconds)
        self.gate.tell_listeners(LONG_TICK, (seconds, more_follow, coarse), {}, [])
        self.simulation.clock.skipping, self.simulation.clock.coarse = more_follow, coarse
        return self._run_tick(collect)

    def skip(
        self,
        seconds: float,
        collect: bool,
        progress: Callable[[float], object] | None,
        coarse: bool,
    ) -> list[Event]:
        self._require_idle()
        settings, events = self.clock_settings, list[Event]()
        coarse = coarse and seconds >= SECONDS_PER_DAY
        hours = settings.coarse_days * 24 if coarse else settings.skip_hours
        longest = max(hours * 3600, settings.tick_seconds)
        ticks = math.ceil(seconds / longest) if seconds >= SHORTEST_TICK else 0
        for done in range(1, ticks + 1):
            if self.gate.closed:
                break
            self.seconds_left = seconds * (ticks - done) / ticks
            events += self.long_step(seconds / ticks, done < ticks, coarse, collect=collect)
            if progress is not None:
                progress(done / ticks)
        if len(self.simulation.roster) >= _TOWN:
            # A skip works on everyone at once, in temporary arrays that no ordinary tick needs.
            release_free_memory()
        return events

    def _check_tick(self, seconds: float) -> None:
        """Set the length of the next tick, unless a feature refuses it."""
        self.simulation.unread.finish_all()
        self.simulation.clock.dt_seconds = seconds
        try:
            self.simulation.run(CHECK_TICK)
        except BaseException:
            self.simulation.clock.dt_seconds = self.clock_settings.tick_seconds
            raise

    def _priority(self, system: str) -> int:
        """Features' systems stand three apart, which leaves a place before and after each."""
        return -3 * self.simulation.registry.system_names.index(system)

    def _require_idle(self) -> None:
        self.gate.require_open()
        if self.simulation.ticking or self.gate.in_feature or self.gate.subscriptions.delivering:
            raise SocialSimError("A callback or a system may change the society, but not step it.")

    def _run_tick(self, collect: bool) -> list[Event]:
        simulation, gate = self.simulation, self.gate
        if self.world.entered:
            self.world.adopt_edits()
        failures: list[BaseException] = []
        holding = gate.ctrl_c.hold()
        try:
            simulation.ticking, simulation.announcing = True, collect or gate.has_audience
            simulation.failures, simulation.collecting = failures, collect or bool(gate.listeners)
            self._run_systems()
        except BaseException:
            gate.interrupted = True
            raise
        finally:
            simulation.ticking = simulation.announcing = gate.in_feature = False
            simulation.clock.dt_seconds = self.clock_settings.tick_seconds
            simulation.clock.skipping = simulation.clock.coarse = simulation.collecting = False
            events, simulation.events, simulation.failures = simulation.events, [], None
            if holding:
                failures[:0] = gate.ctrl_c.release()
        for listener in list(gate.listeners):
            listener.ticked(events)
        events = events + gate.deliver(events)
        if failures:
            raise failures[0]
        return events if collect else []

    def _run_systems(self) -> None:
        simulation, gate = self.simulation, self.gate
        simulation.clock.begin_tick()
        with self.world:
            gate.in_feature = True
            simulation.run(TICK_BEGAN)
            gate.in_feature = False
            esper.process(self._make_tick(gate.society(), simulation.clock))
            gate.in_feature = True
            self.world.adopt_edits()
            simulation.run(TICK_ENDED)
            simulation.finish(FINISH_TICK)

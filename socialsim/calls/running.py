"""Time: turning real and game seconds into ticks, and running them."""

import warnings
from typing import TYPE_CHECKING, Any, cast

import esper

from socialsim.calls import checks
from socialsim.calls.hosting import HostingCalls
from socialsim.ecs.tick import Tick
from socialsim.errors import SocialSimError
from socialsim.events import Event
from socialsim.state.clock import ClockSettings
from socialsim.state.state import State
from socialsim.state.tie_life import classify_touched
from socialsim.values import SECONDS_PER_DAY, GameTime

if TYPE_CHECKING:
    from socialsim.society import Society

_LONG_FRAMES_BEFORE_WARNING = 8


class RunningCalls(HostingCalls):
    def _open(self, state: State, belongings: dict[str, Any] | None = None) -> None:
        super()._open(state, belongings)
        self._long_frames = 0

    @property
    def tick(self) -> int:
        """How many ticks have run."""
        return self._state.clock.tick

    @property
    def time(self) -> GameTime:
        return self._state.clock.time

    @property
    def tick_fraction(self) -> float:
        """How much of the next tick has been handed in, from 0 to 1, for smooth drawing."""
        return min(max(self._state.clock.remainder_seconds / self._clock.tick_seconds, 0.0), 1.0)

    @property
    def timings(self) -> dict[str, float]:
        """The real seconds that each system took on the last tick. No result depends on them."""
        taken = {system.name: system.seconds_taken for system in self._world.systems}
        for guest in self._guests:
            name = type(guest.processor).__name__
            taken[name] = taken.get(name, 0.0) + guest.seconds_taken
        return taken

    @property
    def _clock(self) -> ClockSettings:
        return self._state.settings[ClockSettings]

    def update(self, seconds: float, *, collect: bool = True) -> list[Event]:
        """Hand in a frame's real `seconds`. Runs the ticks that are due; returns their events."""
        seconds, clock = checks.number("seconds", seconds, 0), self._clock
        self._require_idle()
        if self._long_frames < _LONG_FRAMES_BEFORE_WARNING:
            self._long_frames = self._long_frames + 1 if seconds > clock.max_frame_seconds else 0
            if self._long_frames == _LONG_FRAMES_BEFORE_WARNING:
                warnings.warn(
                    f"update() takes seconds, and frame after frame is too long ({seconds:g}). "
                    "If these are milliseconds, as from pygame's Clock.tick, divide by 1000.",
                    stacklevel=2,
                )
        return self._spend(min(seconds, clock.max_frame_seconds) * clock.speed, collect)

    def advance(
        self, days: float = 0, hours: float = 0, seconds: float = 0, *, collect: bool = True
    ) -> list[Event]:
        """Let game time pass, and return the events. What does not fill a tick carries over."""
        days, hours = checks.number("days", days, 0), checks.number("hours", hours, 0)
        seconds = checks.number("seconds", seconds, 0)
        self._require_idle()
        return self._spend(days * SECONDS_PER_DAY + hours * 3600 + seconds, collect)

    def step(self, ticks: int = 1, *, collect: bool = True) -> list[Event]:
        """Run whole ticks, and return their events; with `collect=False`, an empty list."""
        ticks = checks.whole("ticks", ticks)
        self._require_idle()
        events: list[Event] = []
        while ticks and not self._closed:
            events += self._run_tick(collect)
            ticks -= 1
        return events

    def _require_idle(self) -> None:
        self._require_open()
        if self._ticking or self._delivering:
            raise SocialSimError("A callback or a system may change the society, but not step it.")

    def _spend(self, seconds: float, collect: bool) -> list[Event]:
        clock = self._state.clock
        events: list[Event] = []
        owed = clock.remainder_seconds + seconds
        # The tolerance lets sixty sixtieths make a whole.
        while owed >= (tick_seconds := self._clock.tick_seconds) * (1 - 1e-9):
            if self._closed:
                return events
            owed -= tick_seconds
            # Should a callback raise or save, only the part of a tick is left owing.
            clock.remainder_seconds = max(owed, 0.0) % tick_seconds
            events += self._run_tick(collect)
        clock.remainder_seconds = owed
        return events

    def _run_tick(self, collect: bool) -> list[Event]:
        state, clock = self._state, self._state.clock
        if self._world.entered:
            self._adopt_edits()
        self._ticking, state.announcing = True, collect or self._has_audience()
        try:
            with self._world:
                state.begin_tick()
                esper.process(Tick(cast("Society", self), clock.tick, clock.time, clock.dt_seconds))
            # A tie has a zone from its first tick, even with the zones system off.
            classify_touched(state, only_new="zones" not in state.enabled)
            for name in dict.fromkeys(self._leaving):
                self._remove_now(name)
        finally:
            self._ticking = state.announcing = False
            events, failures = state.events, self._failures
            state.events, state.touched_ties, self._failures, self._leaving = [], [], [], []
        for listener in list(self._listeners):
            listener.ticked(events)
        events = events + self._deliver(events)
        if failures:
            raise failures[0]
        return events if collect else []

"""Users' own processors and components, in the society's esper world."""

import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Any, cast

import esper

from socialsim.calls import checks
from socialsim.calls.door import changes
from socialsim.calls.people import PeopleCalls
from socialsim.calls.setup import system_name
from socialsim.ecs.tick import Tick
from socialsim.ecs.world import HANDLES, priority
from socialsim.errors import SocialSimError
from socialsim.state.state import State
from socialsim.systems.order import SYSTEM_NAMES


class _Guest(esper.Processor):
    """Runs a user's processor so that whatever it does, the tick still completes."""

    def __init__(self, owner: "HostingCalls", processor: Any, place: tuple[str, str]) -> None:
        self._owner = weakref.ref(owner)
        self.processor, self.place = processor, place
        self.seconds_taken = 0.0

    def process(self, tick: Tick) -> None:
        if self.processor is None:
            return
        owner, began = cast(HostingCalls, self._owner()), perf_counter()
        owner._within = self.place
        try:
            # Entering again puts our world back, should the processor leave another current.
            with owner._world:
                self.processor.process(tick)
        except BaseException as error:
            owner._failures.append(error)
        finally:
            owner._adopt_edits()
            owner._within = None
        self.seconds_taken = perf_counter() - began


class HostingCalls(PeopleCalls):
    def _open(self, state: State, belongings: dict[str, Any] | None = None) -> None:
        super()._open(state, belongings)
        self._guests: list[_Guest] = []
        self._failures: list[BaseException] = []

    def add_system(
        self, processor: esper.Processor, *, before: str | None = None, after: str | None = None
    ) -> Callable[[], None]:
        """Run your own processor on every tick, beside a built-in system or after them all.

        Returns a function that takes it out again.
        """
        self._require_open()
        if isinstance(processor, type) or not callable(getattr(processor, "process", None)):
            raise SocialSimError(f"{processor!r} is not an instance of an esper.Processor.")
        if before is not None and after is not None:
            raise SocialSimError("Place a system either before or after another, not both.")
        if self._ticking:
            raise SocialSimError("A system cannot be added during a tick. Add it before or after.")
        if before is not None:
            place = "before", system_name(before)
        else:
            place = "after", system_name(SYSTEM_NAMES[-1] if after is None else after)
        self._belongings.adopt_system(processor)
        guest, guests, belongings = _Guest(self, processor, place), self._guests, self._belongings
        guests.append(guest)
        with self._world:
            esper.add_processor(guest, priority(place[1]) + (1 if place[0] == "before" else -1))

        def remove() -> None:
            # esper removes processors by type, and not safely during a tick, so it stays, idle.
            if guest in guests:
                guests.remove(guest)
                belongings.release_system(guest.processor)
                guest.processor = None

        return remove

    def keep(self, component_type: type, *, name: str | None = None) -> None:
        """Have saves hold your own components of this type, which must be plain data.

        After `load`, the same call puts the saved ones back on their agents.
        """
        self._require_open()
        if not isinstance(component_type, type):
            raise SocialSimError(f"keep takes a class, not {component_type!r}.")
        self._belongings.keep(
            component_type, component_type.__name__ if name is None else checks.text("A name", name)
        )

    @contextmanager
    def world(self) -> Iterator[None]:
        """A context in which `esper` calls see the agents. Callbacks wait until it ends."""
        self._require_open()
        try:
            with self._world:
                try:
                    yield
                finally:
                    self._adopt_edits()
        finally:
            self._deliver([])

    def entity(self, name: str) -> int:
        """Someone's esper entity, for use inside `world()`. It differs in a load or fork."""
        return self._world.entities[self._state.roster.get(name).name]

    def _adopt_edits(self) -> None:
        """Follow what users' code has done to the agents' entities."""
        with self._world:
            for name, component, present in self._world.edits():
                if component is None:
                    self.remove(name)
                else:
                    self._set_component(name, component, present)

    @changes
    def _set_component(self, name: str, component: str, present: bool) -> None:
        self._world.set_component(self._state.roster.get(name), HANDLES[component], present)

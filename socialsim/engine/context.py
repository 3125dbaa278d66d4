"""What a feature's code is handed, less what is social."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

from socialsim.engine.feature import Factor, Feature, Hook
from socialsim.engine.simulation import Simulation
from socialsim.errors import SocialSimError, shown
from socialsim.events import Event
from socialsim.rules.arrays import Floats
from socialsim.values import GameTime

P = ParamSpec("P")
T = TypeVar("T")


class BaseContext:
    def __init__(self, simulation: Simulation, feature: Feature) -> None:
        self.simulation, self._parts = simulation, simulation.parts
        self.seed, self.clock, self.library = simulation.seed, simulation.clock, simulation.library
        self.rng = simulation.streams[feature.name]
        """The feature's own random stream."""
        self.counts = simulation.counts
        """Running totals by name, which are saved."""

    def __getitem__(self, kind: type[T]) -> T:
        """A table, or a section of settings, by its class."""
        part: T = self._parts[kind]
        return part

    @property
    def society(self) -> Any:
        """The `Society`, whose calls a feature may make too."""
        return self.simulation.gate.society()

    def is_on(self, system: str) -> bool:
        return system in self.simulation.enabled

    def wants(self, kind: type[Event]) -> bool:
        """Whether anybody will read such an event."""
        return self.simulation.announcing or kind in self.simulation.handlers

    def emit(
        self,
        kind: Callable[Concatenate[int, GameTime, P], Event],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Report an event, given its type and its own fields."""
        simulation = self.simulation
        if kind not in simulation.registry.events:
            raise SocialSimError(f"No feature lists {shown(kind)} among its events.")
        handled = kind in simulation.handlers
        if simulation.announcing or handled:
            event = kind(self.clock.tick, self.clock.time, *args, **kwargs)
            if simulation.announcing:
                simulation.events.append(event)
            if handled:
                simulation.unhandled.append(event)

    def run(self, hook: Hook[P], *args: P.args, **kwargs: P.kwargs) -> None:
        """Run every feature's handler of a hook."""
        self.simulation.run(hook, *args, **kwargs)

    def ask(self, hook: Hook[P], *args: P.args, **kwargs: P.kwargs) -> list[Any]:
        """What every feature's handler of a hook answers, leaving out None."""
        answers = []
        for handler in self.simulation.handlers.get(hook, ()):
            if (answer := handler(*args, **kwargs)) is not None:
                answers.append(answer)
        return answers

    def factor(self, factor: Factor[P], *args: P.args, **kwargs: P.kwargs) -> float | Floats:
        """The product of what every feature contributes; 1 if none does."""
        product: float | Floats = 1.0
        for handler in self.simulation.handlers.get(factor, ()):
            product = product * handler(*args, **kwargs)
        return product

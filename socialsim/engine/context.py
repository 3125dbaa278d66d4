"""What a feature's code is handed, less what is social."""

from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from socialsim.engine.feature import Factor, Feature, Hook
from socialsim.engine.simulation import Simulation
from socialsim.inputs.errors import SocialSimError, shown
from socialsim.outputs.events import Event
from socialsim.outputs.lazy import LazyAnswer
from socialsim.outputs.values import GameTime

P = ParamSpec("P")
T = TypeVar("T")
L = TypeVar("L", bound=LazyAnswer)


class BaseContext:
    def __init__(self, simulation: Simulation, feature: Feature) -> None:
        self.simulation, self._get = simulation, simulation.parts.__getitem__
        self._handlers = simulation.handlers
        self.factors = simulation.factors
        """Each factor as a function, which is quicker than `factor` in a loop over people."""
        self.seed, self.clock, self.library = simulation.seed, simulation.clock, simulation.library
        self.rng = simulation.streams[feature.name]
        """The feature's own random stream."""
        self.counts = simulation.counts
        """Running totals by name, which are saved."""

    if TYPE_CHECKING:

        def __getitem__(self, kind: type[T]) -> T:
            """A table, or a section of settings, by its class."""

    else:
        # This is the commonest call of all, and so runs no Python.
        __getitem__ = property(attrgetter("_get"))

    @property
    def society(self) -> Any:
        """The `Society`, whose calls a feature may make too."""
        return self.simulation.gate.society()

    def is_on(self, system: str) -> bool:
        return system in self.simulation.enabled

    def wants(self, kind: type[Event]) -> bool:
        """Whether anybody will read such an event."""
        return self.simulation.announcing or kind in self.simulation.handlers

    def is_watched(self, kind: type[Event]) -> bool:
        """As `wants`, but exact, for an event that takes much work to find."""
        subscribed = any(issubclass(kind, e.kind) for e in self.simulation.gate.subscriptions.all)
        return self.simulation.collecting or kind in self._handlers or subscribed

    def is_subscribed(self, kind: type[Event]) -> bool:
        """Whether a callback or a feature names this very type. It suits a flood of events."""
        subscriptions = self.simulation.gate.subscriptions.all
        return kind in self._handlers or any(each.kind is kind for each in subscriptions)

    def answer(self, kind: type[L], finish: Callable[[str], dict[str, Any]], **known: Any) -> L:
        """An answer with these fields. `finish` gives the others, if they are ever read."""
        answer, simulation = kind.begin(finish, known), self.simulation
        if simulation.ticking or simulation.failures is not None:
            # A feature's own code changes things with no warning.
            answer.finish()
        else:
            simulation.unread.add(answer)
        return answer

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
        handled = kind in self._handlers
        if simulation.announcing or handled:
            clock = self.clock
            event = kind(clock.tick, clock.time, *args, **kwargs)
            if simulation.announcing:
                simulation.events.append(event)
            if handled:
                simulation.unhandled.append(event)
            if isinstance(event, LazyAnswer):
                simulation.unread.add(event)

    def run(self, hook: Hook[P], *args: P.args, **kwargs: P.kwargs) -> None:
        """Run every feature's handler of a hook."""
        self.simulation.run(hook, *args, **kwargs)

    def ask(self, hook: Hook[P], *args: P.args, **kwargs: P.kwargs) -> list[Any]:
        """What every feature's handler of a hook answers, leaving out None."""
        answers = []
        for handler in self._handlers.get(hook, ()):
            if (answer := handler(*args, **kwargs)) is not None:
                answers.append(answer)
        return answers

    def factor(self, factor: Factor[P], *args: P.args, **kwargs: P.kwargs) -> Any:
        """The product of what every feature contributes; 1 if none does."""
        return 1.0 * self.factors[factor](*args, **kwargs)

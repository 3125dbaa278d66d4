"""The one door through which every change from outside passes, and by which events leave."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from socialsim.calls.recorded import Call, Listener, decode, encode
from socialsim.ecs.belongings import Belongings
from socialsim.ecs.world import World
from socialsim.errors import SocialSimError, unknown
from socialsim.events import Event
from socialsim.state.state import State
from socialsim.state.tie_life import classify_touched

P = ParamSpec("P")
R = TypeVar("R")
E = TypeVar("E", bound=Event)
D = TypeVar("D", bound="Door")

_CHANGES: set[str] = set()


class _Subscription:
    def __init__(self, kind: type[Event], callback: Callable[[Any], object]) -> None:
        self.kind, self.callback, self.active = kind, callback, True


class Door:
    def _open(self, state: State, belongings: dict[str, Any] | None = None) -> None:
        self._state = state
        self._world = World(state)
        self._belongings = Belongings(self._world, belongings)
        self._subscriptions: list[_Subscription] = []
        self._listeners: list[Listener] = []
        self._undelivered: deque[Event] = deque()
        self._delivering = False
        self._ticking = False
        self._within: tuple[str, str] | None = None
        self._leaving: list[str] = []
        self._closed = False

    def on(self, event_type: type[E], callback: Callable[[E], object]) -> Callable[[], None]:
        """Call `callback` with each such event, in order, after the tick or call that caused it.

        It may change the society, but not step it. Returns a function that unsubscribes.
        """
        if not (isinstance(event_type, type) and issubclass(event_type, Event)):
            raise SocialSimError(f"{event_type!r} is not a type of event, such as ZoneChanged.")
        if not callable(callback):
            raise SocialSimError(f"The callback must be callable, not {callback!r}.")
        subscription, subscriptions = _Subscription(event_type, callback), self._subscriptions
        subscriptions.append(subscription)

        def unsubscribe() -> None:
            if subscription.active:
                subscription.active = False
                subscriptions.remove(subscription)

        return unsubscribe

    def _require_open(self) -> None:
        if self._closed:
            raise SocialSimError("This society is closed. Make or load another.")

    def _pass(
        self, method: Callable[..., R], args: tuple[Any, ...], kwargs: dict[str, Any], collect: bool
    ) -> tuple[R, list[Event]]:
        self._require_open()
        state = self._state
        if self._listeners:
            # An iterator can be read only once, and the listeners need it too.
            args = tuple(list(value) if isinstance(value, Iterator) else value for value in args)
            kwargs = {key: list(v) if isinstance(v, Iterator) else v for key, v in kwargs.items()}
        announcing, first = state.announcing, len(state.events)
        state.announcing = announcing or collect or self._has_audience()
        try:
            result = method(self, *args, **kwargs)
            classify_touched(state, only_new=self._ticking)
        finally:
            state.announcing = announcing
        events = state.events[first:]
        if not self._ticking:
            state.events.clear()
        if self._listeners:
            encoded = {key: encode(value) for key, value in kwargs.items()}
            call = Call(state.clock.tick, method.__name__, encode(args), encoded, self._within)
            for listener in list(self._listeners):
                listener.called(call, [] if self._ticking else events)
        if not self._ticking:
            events = events + self._deliver(events)
        return result, events

    def _repeat(self, call: Call) -> None:
        """Make a recorded call again."""
        if call.name not in _CHANGES:
            raise unknown("call", call.name, _CHANGES)
        kwargs = {key: decode(value) for key, value in call.kwargs.items()}
        getattr(self, call.name)(*decode(call.args), **kwargs)

    def _has_audience(self) -> bool:
        return bool(self._subscriptions or self._listeners)

    def _deliver(self, events: list[Event]) -> list[Event]:
        """Run the callbacks, and return the further events that they cause.

        One that raises stops no other; its error is raised once all have run.
        """
        if self._subscriptions:
            self._undelivered.extend(events)
        if self._delivering or self._world.entered:
            return []
        self._delivering = True
        errors, delivered, given = [], [], len(self._undelivered)
        try:
            while self._undelivered:
                event = self._undelivered.popleft()
                delivered.append(event)
                for subscription in tuple(self._subscriptions):
                    if subscription.active and isinstance(event, subscription.kind):
                        try:
                            subscription.callback(event)
                        except Exception as error:
                            errors.append(error)
        finally:
            self._delivering = False
        if errors:
            raise errors[0]
        return delivered[given:]


def changes(method: Callable[Concatenate[D, P], R]) -> Callable[Concatenate[D, P], R]:
    """Mark a method as a change. It must check all of its input before it changes anything."""
    _CHANGES.add(method.__name__)

    @wraps(method)
    def through_door(self: D, /, *args: P.args, **kwargs: P.kwargs) -> R:
        return self._pass(method, args, kwargs, collect=False)[0]

    return through_door


def changes_and_reports(
    method: Callable[Concatenate[D, P], None],
) -> Callable[Concatenate[D, P], list[Event]]:
    """As `changes`, for a method whose caller gets back the events that it caused."""
    _CHANGES.add(method.__name__)

    @wraps(method)
    def through_door(self: D, /, *args: P.args, **kwargs: P.kwargs) -> list[Event]:
        return self._pass(method, args, kwargs, collect=True)[1]

    return through_door

"""The host's callbacks, and the delivery of events to them."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from socialsim.inputs.errors import SocialSimError, shown
from socialsim.outputs.events import Event


@dataclass(eq=False)
class _Subscription:
    kind: type[Event]
    callback: Callable[[Any], object]
    active: bool = True


class Subscriptions:
    def __init__(self) -> None:
        self.all: list[_Subscription] = []
        self.delivering = False
        self._waiting: deque[Event] = deque()

    def add(self, kind: type[Event], callback: Callable[[Any], object]) -> Callable[[], None]:
        if not (isinstance(kind, type) and issubclass(kind, Event)):
            raise SocialSimError(f"{shown(kind)} is not a type of event, such as ZoneChanged.")
        if not callable(callback):
            raise SocialSimError(f"The callback must be callable, not {shown(callback)}.")
        subscription, subscriptions = _Subscription(kind, callback), self.all
        subscriptions.append(subscription)

        def unsubscribe() -> None:
            if subscription.active:
                subscription.active = False
                subscriptions.remove(subscription)

        return unsubscribe

    def post(self, events: list[Event]) -> None:
        if self.all:
            self._waiting.extend(events)

    def deliver(self, longest_chain: int) -> list[Event]:
        """Run the callbacks, and return the further events that they cause.

        One that raises stops no other; its error is raised once all have run.
        """
        if self.delivering or not self._waiting:
            return []
        self.delivering = True
        errors: list[Exception] = []
        delivered, given, chained = [], len(self._waiting), 0
        try:
            while self._waiting:
                delivered.append(event := self._waiting.popleft())
                waiting = len(self._waiting)
                self._call_back(event, errors)
                chained += len(delivered) > given and len(self._waiting) > waiting
                if chained > longest_chain:
                    self._waiting.clear()
                    raise SocialSimError(
                        f"Callbacks have answered their own events {longest_chain:,} times, last "
                        f"a {type(event).__name__}, so the rest were not delivered. "
                        "Have the callback pass over what it caused itself."
                    )
        finally:
            self.delivering = False
        if errors:
            raise errors[0]
        return delivered[given:]

    def _call_back(self, event: Event, errors: list[Exception]) -> None:
        for subscription in tuple(self.all):
            if subscription.active and isinstance(event, subscription.kind):
                try:
                    subscription.callback(event)
                except Exception as error:
                    errors.append(error)

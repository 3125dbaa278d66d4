"""What every built-in system is."""

from time import perf_counter
from typing import ClassVar

import esper

from socialsim.state.state import State


class System(esper.Processor):
    """A system keeps nothing that a result depends on; all of that is in the state."""

    name: ClassVar[str]

    def __init__(self, state: State) -> None:
        self._state = state
        self.seconds_taken = 0.0

    def process(self, _tick: object) -> None:
        self.seconds_taken = 0.0
        if self.name in self._state.enabled:
            began = perf_counter()
            self.run(self._state)
            self.seconds_taken = perf_counter() - began

    def prepare(self, state: State) -> None:
        """Load now, while the host is loading anyway, what would otherwise stall a tick."""

    def run(self, state: State) -> None:
        raise NotImplementedError

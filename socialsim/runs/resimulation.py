"""Recompute a run from a snapshot and the recorded calls."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import esper

from socialsim.engine.recorded import LONG_TICK, Call
from socialsim.inputs.errors import SocialSimError
from socialsim.runs.access import Access
from socialsim.runs.recording import Recording
from socialsim.society import Society, Tick


def _repeat(society: Society, call: Call) -> None:
    with _failing_as(call):
        Access(society).repeat(call)


@contextmanager
def _failing_as(call: Call) -> Iterator[None]:
    try:
        yield
    except (SocialSimError, LookupError, TypeError, ValueError, RecursionError) as error:
        raise CallFailed(f"the call {call.name!r} at tick {call.tick:,} fails: {error}") from error


class CallFailed(SocialSimError):
    """A recorded call cannot be made again."""


class _StandIn(esper.Processor):
    """Makes the calls that a host's own processor made, at the same place in the tick."""

    def __init__(self) -> None:
        self.calls: deque[Call] = deque()

    def process(self, tick: Tick) -> None:
        while self.calls:
            _repeat(tick.society, self.calls.popleft())


class Resimulation:
    def __init__(self, recording: Recording, society: Society) -> None:
        self._recording, self.society = recording, society
        self._stand_ins: dict[tuple[str, str], _StandIn] = {}

    def run_to(self, checkpoint: int) -> Iterator[None]:
        """Run from the checkpoint before to this one, pausing after each tick and its calls."""
        society, last_tick = self.society, self._recording.checkpoints[checkpoint].tick
        calls = self._calls_before(checkpoint)
        call, first_tick = next(calls, None), society.tick
        while True:
            long_tick = None
            while call and call.within is None and call.tick <= society.tick:
                if call.name == LONG_TICK:
                    long_tick = call
                else:
                    _repeat(society, call)
                call = next(calls, None)
            if society.tick >= last_tick:
                return
            if society.tick > first_tick:
                yield
            while call and call.within and call.tick <= society.tick + 1:
                self._stand_in(call.within).calls.append(call)
                call = next(calls, None)
            with _failing_as(long_tick) if long_tick else nullcontext():
                Access(society).step(long_tick)

    def _calls_before(self, checkpoint: int) -> Iterator[Call]:
        try:
            yield from self._recording._calls_before(checkpoint)
        except SocialSimError as error:
            raise CallFailed(str(error)) from error

    def _stand_in(self, place: tuple[str, str]) -> _StandIn:
        if place not in self._stand_ins:
            side, system = place
            self._stand_ins[place] = stand_in = _StandIn()
            self.society.add_system(stand_in, **{"before" if side == "before" else "after": system})
        return self._stand_ins[place]

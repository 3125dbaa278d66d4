"""Recompute a run from a snapshot and the recorded calls."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import esper

from socialsim.calls.recorded import Call
from socialsim.ecs.tick import Tick
from socialsim.errors import SocialSimError
from socialsim.files.paths import Location
from socialsim.runs.recording import Checkpoint, Recording, opened
from socialsim.runs.versions import changes_since
from socialsim.society import Society
from socialsim.values import GameTime


def _repeat(society: Society, call: Call) -> None:
    try:
        society._repeat(call)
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


class Reenactment:
    def __init__(self, recording: Recording, society: Society) -> None:
        self._recording, self.society = recording, society
        self._stand_ins: dict[tuple[str, str], _StandIn] = {}

    def toward(self, checkpoint: int) -> Iterator[None]:
        """Run from the checkpoint before to this one, pausing after each tick and its calls."""
        society, last_tick = self.society, self._recording.checkpoints[checkpoint].tick
        calls = self._recording._calls_before(checkpoint)
        call, first_tick = next(calls, None), society.tick
        while True:
            while call and call.within is None and call.tick <= society.tick:
                _repeat(society, call)
                call = next(calls, None)
            if society.tick >= last_tick:
                return
            if society.tick > first_tick:
                yield
            while call and call.within and call.tick <= society.tick + 1:
                self._stand_in(call.within).calls.append(call)
                call = next(calls, None)
            society.step(collect=False)

    def _stand_in(self, place: tuple[str, str]) -> _StandIn:
        if place not in self._stand_ins:
            side, system = place
            self._stand_ins[place] = stand_in = _StandIn()
            if side == "before":
                self.society.add_system(stand_in, before=system)
            else:
                self.society.add_system(stand_in, after=system)
        return self._stand_ins[place]


@dataclass(frozen=True, kw_only=True)
class Verification:
    """What `verify` found. It is true if the run matches, and it prints as sentences."""

    first_difference: Checkpoint | None
    matched: int
    """How many checkpoints matched, counted from the first."""
    _reason: str
    _version_changes: tuple[str, ...]

    def __bool__(self) -> bool:
        return self.first_difference is None

    def __str__(self) -> str:
        versions = f"The versions differ ({'; '.join(self._version_changes)})"
        if self.first_difference is None:
            each = f"all {self.matched:,} checkpoints match"
            each = each if self.matched > 1 else "its one checkpoint matches"
            verdict = f"The run recomputes exactly: {each}."
            return f"{verdict} {versions}, to no effect." if self._version_changes else verdict
        tick, time = self.first_difference.tick, GameTime(self.first_difference.seconds)
        cause = (
            f"{versions}, and another version may compute otherwise. "
            "The run can still be watched, reported and exported."
            if self._version_changes
            else "The versions are the same, so the run's files have been changed, or the "
            "society was changed other than through its calls."
        )
        return (
            f"Checkpoint {self.matched}, at tick {tick:,} ({time}), is the first that differs: "
            f"{self._reason}\n{cause}"
        )


def verify(
    run: Recording | Location, *, on_tick: Callable[[Society, int], object] | None = None
) -> Verification:
    """Recompute a run from its first snapshot, as far as the first checkpoint that differs."""
    recording = opened(run)
    matched, reason = 0, ""
    with recording.society(0) as society:
        reenactment = Reenactment(recording, society)
        for number, checkpoint in enumerate(recording.checkpoints):
            try:
                for _ in reenactment.toward(number) if number else ():
                    if on_tick:
                        on_tick(society, recording.ticks)
            except CallFailed as failure:
                reason = str(failure)
            else:
                reason = _mismatch(checkpoint.digest, society.digest())
            if reason:
                break
            matched += 1
    header = recording._header
    if not reason and header.complete and header.digest != recording.digest:
        matched -= 1
        reason = f"run.json ends with the digest {header.digest}, and the run {recording.digest}."
    return Verification(
        matched=matched,
        first_difference=recording.checkpoints[matched] if reason else None,
        _reason=reason,
        _version_changes=tuple(changes_since(recording.versions)),
    )


def _mismatch(recorded: str, computed: str) -> str:
    if recorded == computed:
        return ""
    return f"its digest was recorded as {recorded}, and recomputes as {computed}."

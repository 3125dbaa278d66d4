"""A society's history as a tree of edits, and a cursor that can go to any moment of it.

The simulation is deterministic, so a moment is only a name. Snapshots shorten the way to it.
"""

import io
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from socialsim import Society
from socialsim.app.sandbox.edits import Claim, Edit, claim_of
from socialsim.outputs.values import SECONDS_PER_DAY

MOST_BYTES = 128 * 2**20
# The most work between two snapshots, unless they are so large that they would be most of it.
_SNAPSHOT_EVERY_SECONDS = 0.05
_SECONDS_PER_BYTE = 0.03 / 2**20

Job = Iterator[float]
"""Slow work in small pieces, each of which yields the share that is done."""


class Skip(NamedTuple):
    days: float
    """The length of one stride."""
    coarse: bool


@dataclass(frozen=True, eq=False)
class Step:
    """An edit or a change of pace, after which time passes in even strides."""

    after: "Moment | None"
    seconds: float
    stride_seconds: float
    edit: Edit | None = None
    skip: Skip | None = None
    start: bytes = b""
    """The first step of all holds the society that it begins with."""
    claim: Claim | None = None
    """And the last rumor that was planted in that."""


class Moment(NamedTuple):
    step: Step
    strides: int = 0

    @property
    def seconds(self) -> float:
        return self.step.seconds + self.strides * self.step.stride_seconds

    @property
    def root(self) -> Step:
        return self.path()[0].step

    def path(self) -> list["Moment"]:
        """The last moment of each step that leads here."""
        path = [self]
        while earlier := path[-1].step.after:
            path.append(earlier)
        return path[::-1]

    def edits(self) -> list[Edit]:
        return [each.step.edit for each in self.path() if each.step.edit]

    def claim(self) -> Claim | None:
        """The rumor to trace."""
        return next((edit.claim for edit in self.edits()[::-1] if edit.claim), self.root.claim)

    def at(self, seconds: float) -> "Moment":
        """The last moment by that time, on the way here or, at the same pace, beyond."""
        moment, most = self, None
        while moment.step.after and moment.step.seconds > seconds + 1e-6:
            moment = moment.step.after
            most = moment.strides
        strides = max(int((seconds - moment.step.seconds) / moment.step.stride_seconds + 1e-6), 0)
        return Moment(moment.step, strides if most is None else min(strides, most))


def first_moment(society: Society) -> Moment:
    tick_seconds = society.settings["clock.tick_seconds"]
    planted = (
        each for each in society.rumors()[::-1] if each.fresh and (each.source or not society.tick)
    )
    claim = next(map(claim_of, planted), None)
    return Moment(
        Step(None, society.time.seconds, tick_seconds, start=_saved(society), claim=claim)
    )


def _saved(society: Society) -> bytes:
    society.save(file := io.BytesIO())
    return file.getvalue()


class Cursor:
    """Holds the `society` as it is `now`. Going back makes that another object."""

    def __init__(
        self,
        root: Step,
        snapshots: dict[Moment, bytes] | None = None,
        visit: Callable[[Moment, Society], object] = lambda *_: None,
    ) -> None:
        """It adds to `snapshots`, if given, and tells `visit` of each moment that it reaches."""
        self.snapshots, self._visit = snapshots, visit
        self._every_seconds = max(_SNAPSHOT_EVERY_SECONDS, _SECONDS_PER_BYTE * len(root.start))
        self._load(Moment(root), root.start)

    def twin(self, root: Step) -> "Cursor":
        return Cursor(root, self.snapshots, self._visit)

    def seek(self, goal: Moment) -> Job:
        path, snapshots = goal.path(), self.snapshots or {}
        places = {each.step: place for place, each in enumerate(path)}

        def progress(moment: Moment) -> tuple[int, int]:
            place = places.get(moment.step)
            if place is None or moment.strides > path[place].strides:
                return -1, 0
            return place, moment.strides

        if self.now != goal:
            nearest = max(self.now, Moment(path[0].step), *snapshots, key=progress)
            if nearest != self.now:
                self._load(nearest, snapshots.get(nearest) or nearest.step.start)
        began = self.now.seconds
        for end in path[places[self.now.step] :]:
            if end.step is not self.now.step:
                self._work(end.step.edit.make if end.step.edit else None, Moment(end.step))
            while self.now.strides < end.strides:
                self._work(self._stride, Moment(end.step, self.now.strides + 1))
                yield (self.now.seconds - began) / (goal.seconds - began)

    def begin(self, edit: Edit | None = None, skip: Skip | None = None) -> Moment:
        """Take a new step from here. An edit that is refused leaves no trace."""
        if edit:
            before = self._snapshot()
            try:
                edit.make(self.society)
            except Exception:
                self._load(self.now, before)
                raise
        stride = (
            skip.days * SECONDS_PER_DAY if skip else self.society.settings["clock.tick_seconds"]
        )
        self._work(None, Moment(Step(self.now, self.now.seconds, stride, edit, skip)))
        return self.now

    def _stride(self, society: Society) -> None:
        if skip := self.now.step.skip:
            society.skip(skip.days, coarse=skip.coarse, collect=False)
        else:
            society.step(collect=False)

    def _work(self, change: Callable[[Society], object] | None, reached: Moment) -> None:
        began = time.process_time()
        if change:
            change(self.society)
        self.now = reached
        self._visit(reached, self.society)
        self._unsaved_seconds += time.process_time() - began
        if self.snapshots is not None and self._unsaved_seconds > self._every_seconds:
            self._snapshot()

    def _snapshot(self) -> bytes:
        snapshots = {} if self.snapshots is None else self.snapshots
        saved = snapshots[self.now] = snapshots.get(self.now) or _saved(self.society)
        self._unsaved_seconds = 0.0
        while sum(map(len, snapshots.values())) > MOST_BYTES:
            # Each round thins the old ones again, so the recent past stays the quickest to reach.
            for moment in list(snapshots)[::2]:
                del snapshots[moment]
        return saved

    def _load(self, moment: Moment, saved: bytes) -> None:
        self.society, self.now, self._unsaved_seconds = Society.load(io.BytesIO(saved)), moment, 0.0
        self._visit(moment, self.society)

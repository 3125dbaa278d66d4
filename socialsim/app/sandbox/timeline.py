"""Branches, scrubbing, undo and reloading. Each picks a moment, and sends the cursor there."""

from collections import deque
from collections.abc import Callable, Collection, Generator
from pathlib import Path
from typing import NamedTuple

from socialsim import SocialSimError, Society
from socialsim.app.sandbox.edits import Edit
from socialsim.app.sandbox.moments import (
    MOST_BYTES,
    Cursor,
    Job,
    Moment,
    Skip,
    Step,
    first_moment,
)
from socialsim.runs import Recorder

BRANCHES = "ABCDE"
_MOST_UNDOS = 200


class _State(NamedTuple):
    what: str
    tips: dict[str, Moment]
    branch: str
    now: Moment


class Timeline:
    def __init__(
        self, society: Society, visit: Callable[[Moment, Society], object] = lambda *_: None
    ) -> None:
        start = first_moment(society)
        self.cursor = Cursor(start.step, {}, visit)
        self.tips = {"A": start}
        """How far each branch has got."""
        self.branch = "A"
        self.undos: deque[_State] = deque(maxlen=_MOST_UNDOS)
        self.redos: deque[_State] = deque()

    @property
    def society(self) -> Society:
        return self.cursor.society

    @property
    def now(self) -> Moment:
        return self.cursor.now

    @property
    def tip(self) -> Moment:
        return self.tips[self.branch]

    @property
    def other_branches(self) -> list[str]:
        return sorted(self.tips.keys() - {self.branch})

    def edit(self, edit: Edit) -> None:
        """An edit in the past starts a branch, so that the old future is kept."""
        self._begin(edit.label, edit, None)

    def split(self) -> None:
        branch = self._free_name()
        self._remember(f"Start branch {branch}")
        self.branch, self.tips[branch] = branch, self.now

    def skip(self, days: float, strides: int, *, coarse: bool) -> Job:
        step = self._begin("Skip ahead", None, Skip(days / strides, coarse)).step
        return self._follow(self.cursor, self.branch, Moment(step, strides))

    def play_to(self, seconds: float, branch: str = "", cursor: Cursor | None = None) -> Job:
        """Go to that time of a branch, which grows if it does not reach so far."""
        cursor, branch = cursor or self.cursor, branch or self.branch
        if (tip := self.tips[branch]).step.skip and seconds > tip.seconds:
            yield from cursor.seek(tip)
            self.tips[branch] = cursor.begin()
        yield from self._follow(cursor, branch, self.tips[branch].at(seconds))

    def go_to(self, branch: str, seconds: float) -> Job:
        """Change to a branch, at that time or at its end."""
        self.branch = branch
        return self.cursor.seek(self.tip.at(min(seconds, self.tip.seconds)))

    def close(self, branch: str) -> Job:
        self._remember(f"Close branch {branch}")
        del self.tips[branch]
        if branch == self.branch:
            yield from self.go_to(min(self.tips), self.now.seconds)

    def undo(self) -> Job:
        return self._restore(self.undos, self.redos)

    def redo(self) -> Job:
        return self._restore(self.redos, self.undos)

    def without(self, edit: Edit) -> Generator[float, None, list[Edit]]:
        """Start a branch in which all was done again but `edit`. Returns what could not be."""
        branch = self._free_name()
        before = next(each.step.after for each in self.tip.path() if each.step.edit is edit)
        assert before is not None
        return self._retrace(f"Start branch {branch}", branch, before, before.step, [edit])

    def restart(
        self, society: Society, included: Collection[Edit]
    ) -> Generator[float, None, list[Edit]]:
        """Play this branch again from another start, in which some of its edits are `included`."""
        return self._retrace("Reload", self.branch, first_moment(society), self.now.root, included)

    def record(self, folder: Path, *, overwrite: bool = False) -> None:
        """Write this branch, from its start to its end, as a run."""
        cursor = Cursor(self.tip.root)
        with Recorder(cursor.society, folder, overwrite=overwrite):
            deque(cursor.seek(self.tip), 0)

    def _retrace(
        self, what: str, branch: str, start: Moment, since: Step, omitted: Collection[Edit]
    ) -> Generator[float, None, list[Edit]]:
        """Take again, from `start`, the steps after `since`. Until it ends, nothing changes."""
        steps = [each.step for each in self.tip.path()]
        steps, refused = steps[steps.index(since) + 1 :], []
        cursor, now = self.cursor.twin(start.root), self.now.seconds
        end = max([now, *(step.seconds for step in steps)])

        def reach(seconds: float) -> Job:
            for _ in cursor.seek(cursor.now.at(max(seconds, cursor.now.seconds))):
                yield (cursor.now.seconds - start.seconds) / (end - start.seconds)

        yield from cursor.seek(start)
        for step in steps:
            yield from reach(step.seconds)
            try:
                cursor.begin(None if step.edit in omitted else step.edit, step.skip)
            except SocialSimError:
                refused += [step.edit] if step.edit else []
                cursor.begin()
        yield from reach(now)
        tip = cursor.now
        yield from cursor.seek(tip.at(min(now, tip.seconds)))
        self._remember(what)
        self.cursor, self.branch, self.tips[branch] = cursor, branch, tip
        return refused

    def _begin(self, what: str, edit: Edit | None, skip: Skip | None) -> Moment:
        branch = self.branch if self.now == self.tip else self._free_name()
        before = self._state(what)
        self.tips[branch] = self.cursor.begin(edit, skip)
        self._remember(what, before)
        self.branch = branch
        return self.now

    def _follow(self, cursor: Cursor, branch: str, goal: Moment) -> Job:
        for share in cursor.seek(goal):
            tip = self.tips[branch]
            if cursor.now.step is tip.step and cursor.now.strides > tip.strides:
                self.tips[branch] = cursor.now
            yield share

    def _free_name(self) -> str:
        for name in BRANCHES:
            if name not in self.tips:
                return name
        raise SocialSimError(f"There is room for {len(BRANCHES)} branches. Close one with its ×.")

    def _state(self, what: str) -> _State:
        return _State(what, dict(self.tips), self.branch, self.now)

    def _remember(self, what: str, state: _State | None = None) -> None:
        self.undos.append(state or self._state(what))
        self.redos.clear()
        # Each reload keeps the society that it replaced.
        while what == "Reload" and len(self.undos) > 1 and self._kept_bytes() > MOST_BYTES:
            self.undos.popleft()

    def _kept_bytes(self) -> int:
        roots = {tip.root for state in self.undos for tip in state.tips.values()}
        return sum(len(root.start) for root in roots)

    def _restore(self, source: deque[_State], other: deque[_State]) -> Job:
        if source:
            state = source.pop()
            other.append(self._state(state.what))
            self.tips, self.branch = state.tips, state.branch
            yield from self.cursor.seek(state.now)

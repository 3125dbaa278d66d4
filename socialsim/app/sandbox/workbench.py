"""What the sandbox does to its timeline: edits, skips, reloads and comparisons."""

import math
import time
from collections.abc import Callable
from pathlib import Path

from socialsim import Society
from socialsim.app.controls import LONGEST_UPDATE_SECONDS
from socialsim.app.sandbox.comparison import Comparison
from socialsim.app.sandbox.document import Document
from socialsim.app.sandbox.edits import Edit
from socialsim.app.sandbox.filing import left_out
from socialsim.app.sandbox.moments import Job
from socialsim.app.sandbox.pane import Pane
from socialsim.app.sandbox.progress import Progress
from socialsim.app.sandbox.timeline import Timeline
from socialsim.app.systems_panel import SystemsPanel
from socialsim.runs.access import Access
from socialsim.view.viewer import Viewer


class Workbench:
    def __init__(
        self,
        timeline: Timeline,
        document: Document,
        view: Viewer,
        pause: Callable[[], object],
        notify: Callable[[str], object],
    ) -> None:
        self.timeline, self.document, self.view = timeline, document, view
        self._pause, self._notify = pause, notify
        self.pane = Pane(view)
        self.systems = SystemsPanel(self.society, self._tune)
        self.comparison: Comparison | None = None
        self.progress: Progress | None = None
        self.owed_seconds = 0.0
        """Game time that has passed, but is less than a stride."""

    @property
    def society(self) -> Society:
        return self.timeline.society

    def make(self, edit: Edit) -> None:
        self.pane.ripples.look(self.view.stage, self.society)
        self.pane.ripples.watch(self.society)
        self.pane.show(self.timeline.cursor)
        branch = self.timeline.branch
        self.timeline.edit(edit)
        self.pane.ripples.look(self.view.stage, self.society)
        if self.timeline.branch != branch:
            self._notify(f"This is a new branch, {self.timeline.branch}. {branch} is kept.")

    def run(self, title: str, job: Job) -> None:
        """What takes more than a moment goes on over the next frames, and can be cancelled."""
        self._pause()
        self.owed_seconds = 0.0
        self.progress = Progress(title, self._with_comparison(job))
        self.go_on()

    def _with_comparison(self, job: Job) -> Job:
        yield from job
        if comparison := self.compared():
            yield from comparison.catch_up()

    def compared(self) -> Comparison | None:
        """It ends with its branch, and changes sides if that one is chosen."""
        others = self.timeline.other_branches
        if self.comparison and self.comparison.branch not in others:
            self.comparison = Comparison(self.timeline, self.pane, others[0]) if others else None
        return self.comparison

    def compare_with(self, branch: str) -> None:
        self.comparison = Comparison(self.timeline, self.pane, branch)
        self.view.selected, self.view.stage.graph = None, True
        self.run("Comparing", iter(()))

    def what_if_not(self, edit: Edit) -> None:
        def job() -> Job:
            branch = self.timeline.branch
            refused = yield from self.timeline.without(edit)
            self.comparison = Comparison(self.timeline, self.pane, branch)
            if refused:
                self._notify(left_out(refused).strip())

        self.run("Playing it again", job())

    def reload(self) -> Job:
        if opened := self.document.read():
            included = self.document.saved_edits(self.timeline.tip)
            refused = yield from self.timeline.restart(opened.society, included)
            self.document.reloaded(opened, self.timeline.now.root)
            self.systems = SystemsPanel(opened.society, self._tune)
            self._notify(f"Reloaded {Path(self.document.name).name}.{left_out(refused)}")

    def skip(self, days: float, coarse: bool) -> None:
        settings = self.society.settings
        # A stride is the least that can be cancelled, or scrubbed to.
        ticks = 5 if self.view.stage.census.small else 1
        longest = (
            settings["clock.coarse_days"] if coarse else settings["clock.skip_hours"] * ticks / 24
        )
        self.run(
            "Skipping ahead", self.timeline.skip(days, math.ceil(days / longest), coarse=coarse)
        )

    def shift(self, hours: float) -> None:
        now = self.timeline.now
        seconds = math.copysign(max(abs(hours) * 3600, now.step.stride_seconds), hours)
        self.run("Going there", self.timeline.play_to(now.seconds + seconds))

    def undo(self) -> None:
        self.run("Undoing", self.timeline.undo())

    def redo(self) -> None:
        self.run("Redoing", self.timeline.redo())

    def _tune(self, label: str, change: Callable[[Society], object]) -> None:
        self.make(Edit(label, change))

    def play_to(self, seconds: float, real_seconds: float) -> None:
        """As far as one frame allows. `real_seconds` is how long the last frame took."""
        comparison, deadline = self.compared(), time.perf_counter() + LONGEST_UPDATE_SECONDS
        panes = [(self.pane, self.timeline.cursor)]
        panes += [(comparison.pane, comparison.cursor)] if comparison else []
        for pane, cursor in panes:
            pane.ripples.watch(cursor.society)
        for _ in self.timeline.play_to(seconds):
            if time.perf_counter() > deadline:
                seconds = self.timeline.now.seconds
                break
        for _ in comparison.catch_up() if comparison else ():
            pass
        self.owed_seconds = max(seconds - self.timeline.now.seconds, 0.0)
        for pane, cursor in panes:
            pane.ripples.look(pane.view.stage, cursor.society, real_seconds)
            share = self.owed_seconds / cursor.now.step.stride_seconds
            Access(cursor.society).show_tick_fraction(min(share, 0.999))

    def go_on(self) -> None:
        if self.progress and self.progress.finishes():
            self.progress = None
        self.refresh()
        for pane in (self.pane, *([self.comparison.pane] if self.comparison else [])):
            pane.hush()

    def cancel(self) -> None:
        self.progress = self.comparison = None

    def refresh(self) -> None:
        self.pane.show(self.timeline.cursor)
        self.systems.society = self.society

"""The timeline as it is drawn: a lane for each branch, with a mark for each edit."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import groupby

from pygame import Rect

from socialsim.app.sandbox.moments import Job, Moment
from socialsim.app.sandbox.timeline import Timeline
from socialsim.assets.palette import ACCENT, EDGE, INK, MUTED, NIGHT, RUMOR, SPHERE, mix
from socialsim.outputs.values import SECONDS_PER_DAY
from socialsim.view import paint
from socialsim.view.cuts import cut_left, cut_right, cut_top
from socialsim.view.widgets import SMALL, Ui

LANE, AXIS = 22, 18
_HOUR, _DAY = 3600, SECONDS_PER_DAY
_TICKS = (_HOUR, 3 * _HOUR, 6 * _HOUR, 12 * _HOUR, *(n * _DAY for n in (1, 2, 5, 10, 20, 50)))
_MOST_TOLD = 6


class Lanes:
    def __init__(self, timeline: Timeline, run: Callable[[str, Job], object]) -> None:
        self._timeline, self._run = timeline, run
        self.wanted: tuple[str, float] | None = None
        """The branch and the time that the mouse has been dragged to."""
        self._start, self._span = 0.0, 1.0

    def draw(self, ui: Ui, room: Rect, compared: str | None) -> None:
        timeline, tips = self._timeline, self._timeline.tips
        self._start = min(tip.root.seconds for tip in tips.values())
        # The scale changes by leaps, so that what is on it holds still.
        self._span = 6.0 * _HOUR
        while self._start + self._span < max(tip.seconds for tip in tips.values()):
            self._span *= 1.5
        names, crosses = cut_left(room, ui.px(34)), cut_right(room, ui.px(30))
        track, earlier = room.copy(), dict[Moment, int]()
        for branch, tip in sorted(tips.items()):
            lane, on = cut_top(room, ui.px(LANE)), branch == timeline.branch
            colour = ACCENT if on else SPHERE if branch == compared else MUTED
            name = Rect(names.x, lane.y, ui.px(22), lane.h)
            ui.text(branch, name, bold=True, colour=colour, align="centre")
            ui.spot(name, partial(self._want, branch, timeline.now.seconds), tip="Show this branch")
            ui.slide_spot(lane, partial(self._slide, branch))
            self._draw_lane(ui, lane, branch, colour, earlier)
            earlier[tip] = lane.centery
            if len(tips) > 1:
                cross = Rect(crosses.right - lane.h, lane.y, lane.h, lane.h)
                ui.text("×", cross, colour=INK if ui.hovering(cross) else MUTED, align="centre")
                ui.spot(cross, partial(self._close, branch), tip=f"Close branch {branch}")
        self._draw_axis(ui, cut_top(room, ui.px(AXIS)))
        x = self._x(track, timeline.now.seconds)
        ui.surface.fill(INK, (x, track.y, 1, room.y - ui.px(AXIS) - track.y))
        knob = paint.oval(ui.px(13), ui.px(13), INK, NIGHT, 1)
        paint.blit_centred(ui.surface, knob, (x + 0.5, earlier[timeline.tip]))

    def _draw_lane(
        self, ui: Ui, lane: Rect, branch: str, colour: tuple[int, ...], earlier: dict[Moment, int]
    ) -> None:
        tip = self._timeline.tips[branch]
        path, y = tip.path(), lane.centery
        ui.surface.fill(mix(EDGE, NIGHT, 0.5), (lane.x, y, lane.w, 1))
        parted, above = max(
            ((_shared_until(tip, other), at) for other, at in earlier.items()), default=(0, y)
        )
        left = self._x(lane, max(parted, self._start))
        paint.stroke(ui.surface, colour, [(left, above), (left, y)], 1)
        ui.box(
            Rect(left, y - ui.px(2), self._x(lane, tip.seconds) - left + 1, ui.px(5)),
            colour,
            radius=2,
        )
        steps = [end.step for end in path if end.step.edit and end.step.seconds >= parted]
        for x, near in groupby(steps, lambda step: self._x(lane, step.seconds)):
            together = list(near)
            made = [step.edit for step in together if step.edit]
            fill, reach = RUMOR if any(edit.claim for edit in made) else colour, ui.px(6)
            for ink, r in ((NIGHT, reach + 2), (fill, reach)):
                paint.polygon(ui.surface, ink, [(x - r, y), (x, y - r), (x + r, y), (x, y + r)])
            if ui.hovering(mark := Rect(x - reach, lane.y, 2 * reach, lane.h)):
                lines = [edit.label for edit in made[-_MOST_TOLD:]]
                ui.tooltip(
                    "\n".join(
                        [
                            str(replace(self._timeline.society.time, seconds=together[0].seconds)),
                            *lines,
                        ]
                    ),
                    mark,
                )

    def _draw_axis(self, ui: Ui, axis: Rect) -> None:
        least = self._span * ui.px(80) / max(axis.w, 1)
        now = self._timeline.society.time
        year = _DAY * (now.calendar.days_per_year if now.calendar else 100)
        lengths = [*(each for each in _TICKS if each < year), year, 2 * year]
        every = next(
            (each for each in lengths if each >= least), -(-least // (5 * year)) * 5 * year
        )
        seconds = -(-self._start // every) * every
        while (x := self._x(axis, seconds)) < axis.right - ui.px(20):
            time = replace(now, seconds=seconds)
            date = f"{time.season} {time.day_of_season}" if time.year else f"day {time.day:,}"
            words = f"{time.hour:02}:00" if time.hour else date
            words = f"year {time.year}" if time.year and every >= year else words
            ui.surface.fill(EDGE, (x, axis.y, 1, ui.px(5)))
            cell = Rect(x - ui.px(40), axis.y + ui.px(4), ui.px(80), axis.h - ui.px(2))
            ui.text(words, cell, size=SMALL - 1, colour=MUTED, align="centre")
            seconds += every

    def _x(self, track: Rect, seconds: float) -> int:
        return track.x + round(track.w * (seconds - self._start) / self._span)

    def _slide(self, branch: str, share: float) -> None:
        self._want(branch, self._start + share * self._span)

    def _want(self, branch: str, seconds: float) -> None:
        self.wanted = branch, seconds

    def _close(self, branch: str) -> None:
        self._run("Closing the branch", self._timeline.close(branch))


def _shared_until(first: Moment, second: Moment) -> float:
    shared = [
        min(a.seconds, b.seconds)
        for a, b in zip(first.path(), second.path(), strict=False)
        if a.step is b.step
    ]
    return shared[-1] if shared else 0.0

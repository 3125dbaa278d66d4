"""Another branch beside this one, at the same time and with everyone in the same place."""

from functools import partial

from pygame import Rect

from socialsim.app.sandbox.moments import Job
from socialsim.app.sandbox.pane import Pane
from socialsim.app.sandbox.ripples import TieShift, shifts
from socialsim.app.sandbox.timeline import Timeline
from socialsim.assets.palette import ACCENT, EDGE, INK, MUTED, NIGHT, RAISED, SPHERE, ZONES
from socialsim.view import marks, paint
from socialsim.view.cuts import cut_right, cut_top
from socialsim.view.viewer import Viewer, night
from socialsim.view.widgets import HEADING, SMALL

_MOST_LISTED, _MOST_STRESSED = 12, 3


class Comparison:
    def __init__(self, timeline: Timeline, own: Pane, branch: str) -> None:
        self.branch, self._timeline, self._stage = branch, timeline, own.view.stage
        self.cursor = timeline.cursor.twin(timeline.tips[branch].root)
        self.pane = Pane(Viewer(self.cursor.society, panels=()))
        self.pane.seating.beside, self.pane.seating.follows = own.seating, True
        self.pane.view.has_night = False
        self._listed: tuple[object, list[TieShift]] = None, []

    def catch_up(self) -> Job:
        return self._timeline.play_to(self._timeline.now.seconds, self.branch, self.cursor)

    def draw(self, overlays: set[str], seconds: float) -> None:
        """To the right of the stage's area."""
        stage, ui, view = self._stage, self._stage.ui, self.pane.view
        area = stage.area.move(stage.area.w, 0)
        self.pane.show(self.cursor)
        view.overlays, view.ui.fixed_scale = overlays, ui.scale
        for name in ("selected", "partner", "graph", "stressed"):
            setattr(view.stage, name, getattr(stage, name))
        for name in ("steps", "moved", "centre"):
            setattr(view.stage.camera, name, getattr(stage.camera, name))
        ui.surface.blit(night(ui.surface.get_size()), area, area)
        with paint.canvas(ui.surface, area) as canvas:
            view.draw(canvas, seconds=seconds)
        ui.spot(area)
        ui.surface.fill(EDGE, (area.topleft, (1, area.h)))
        for side, branch, colour in (
            (stage.area, self._timeline.branch, ACCENT),
            (area, self.branch, SPHERE),
        ):
            pill = marks.pill(f"Branch {branch}", ui.px(15), colour, NIGHT)
            ui.write(pill, f"Branch {branch}", pill.get_rect(midtop=(side.centerx, side.y + 2)))

    def draw_differences(self, column: Rect) -> None:
        timeline, ui = self._timeline, self._stage.ui
        facts = self._shifts(), timeline.now, timeline.branch, self.branch
        ui.draw_cached("differences", column, facts, partial(self._draw_list, column))

    def largest(self) -> list[tuple[str, str]]:
        return [(each.source, each.target) for each in self._shifts()[:_MOST_STRESSED]]

    def _shifts(self) -> list[TieShift]:
        if self._listed[0] != (moments := (self._timeline.now, self.cursor.now)):
            found = shifts(self.cursor.society, self._timeline.society, _MOST_LISTED, 0.01)
            self._listed = moments, found
        return self._listed[1]

    def _draw_list(self, column: Rect) -> None:
        timeline, stage, ui = self._timeline, self._stage, self._stage.ui
        room, sides = ui.panel(column), ((self.branch, SPHERE), (timeline.branch, ACCENT))
        ui.text("What differs", cut_top(room, ui.px(28)), size=HEADING, bold=True)
        for (branch, colour), (other, _) in zip(sides[::-1], sides, strict=True):
            theirs = timeline.tips[other].edits()
            for edit in [e for e in timeline.tips[branch].edits() if e not in theirs][-2:]:
                words = f"Only in {branch}: {edit.label}"
                ui.cut_paragraph(words, room, size=SMALL, colour=colour, gap=4)
        heading = cut_top(room, ui.px(26))
        for branch, colour in sides:
            ui.text(branch, cut_right(heading, ui.px(48)), bold=True, colour=colour, align="right")
        ui.text("Ties" if self._listed[1] else "No tie differs yet", heading, colour=MUTED)
        for shift in self._listed[1]:
            if room.h < ui.px(40):
                return
            row, below = cut_top(room, ui.px(20)), cut_top(room, ui.px(20))
            if ui.hovering(both := row.union(below)):
                ui.box(both.inflate(ui.px(10), 0), RAISED)
            reason = self._reason(shift)
            ui.spot(both, partial(self._inspect, shift), tip=reason)
            for value in (shift.before, shift.after):
                colour = ZONES["green" if value == max(shift[2:]) else "red"]
                cell = cut_right(row, ui.px(48))
                ui.text(f"{value:+.2f}", cell, size=SMALL + 1, colour=colour, align="right")
            labels = map(stage.census.short_label, shift[:2])
            ui.text(" → ".join(map(str, labels)), row, size=SMALL + 1, colour=INK, bold=True)
            ui.text(reason, below.move(0, -ui.px(3)), size=SMALL - 1, colour=MUTED)

    def _reason(self, shift: TieShift) -> str:
        """The one that differs most."""
        ours, theirs = (
            {reason.text: reason.amount for reason in society.why(*shift[:2]).reasons}
            for society in (self._timeline.society, self.cursor.society)
        )
        gaps = {text: ours.get(text, 0) - theirs.get(text, 0) for text in ours | theirs}
        text = max(gaps, key=lambda text: gaps[text] * shift.change)
        is_ours = abs(ours.get(text, 0)) > abs(theirs.get(text, 0))
        return f"{self._timeline.branch if is_ours else self.branch}: {text}"

    def _inspect(self, shift: TieShift) -> None:
        self._stage.selected, self._stage.partner = shift.source, shift.target

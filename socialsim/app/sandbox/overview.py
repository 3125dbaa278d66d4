"""The column while nobody is selected: what to try, the traced rumor, and the edits so far."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from socialsim import GameTime, Hearing, Rumor
from socialsim.app.sandbox import edits
from socialsim.app.sandbox.edits import Edit
from socialsim.app.sandbox.pane import Pane
from socialsim.app.sandbox.timeline import Timeline
from socialsim.assets.palette import ACCENT, INK, MUTED, RUMOR
from socialsim.outputs.values import clock_of
from socialsim.view.cuts import cut_left, cut_right, cut_top
from socialsim.view.widgets import BODY, SMALL, TITLE

_STEPS = (
    "Add people: type their names.",
    "Drag from one face to another, for a feeling, a bond, a deed, a secret or a lie.",
    "Press Play and watch it ripple. Click someone to see why they feel as they do.",
    "Drag the timeline to go back, and try something else.",
)
_MOST_HEARERS = 6


class Overview:
    def __init__(
        self,
        timeline: Timeline,
        pane: Pane,
        make: Callable[[Edit], object],
        what_if_not: Callable[[Edit], object],
    ) -> None:
        self._timeline, self._pane, self._make, self._what_if = timeline, pane, make, what_if_not
        self._stage, self._ui = pane.view.stage, pane.view.ui
        self._first, self._list = 0, Rect(0, 0, 0, 0)

    def scroll(self, rows: int) -> None:
        self._first += rows * self._ui.hovering(self._list)

    def draw(self, column: Rect) -> None:
        facts = (
            self._timeline.now,
            self._timeline.tip.step,
            self._first,
            self._stage.far,
            self._pane.rumor,
        )
        self._ui.draw_cached("overview", column, facts, partial(self._draw, column))

    def _draw(self, column: Rect) -> None:
        ui, census = self._ui, self._stage.census
        room = ui.panel(column)
        ui.text(
            census.title or "A society", cut_top(room, ui.px(30)), size=TITLE - 4, colour=ACCENT
        )
        ui.cut_paragraph(
            f"People: {int(census.people.alive.sum()):,}", room, size=SMALL, colour=MUTED
        )
        if self._stage.far:
            ui.cut_paragraph(
                "Scroll to zoom in, until there are faces to drag.", room, size=SMALL, colour=MUTED
            )
        cut_top(room, ui.px(8))
        if self._pane.rumor:
            self._draw_rumor(room, self._pane.rumor)
        else:
            for number, words in enumerate(_STEPS, 1):
                rest = room.copy()
                ui.paragraph(str(number), cut_left(rest, ui.px(18)), bold=True, colour=ACCENT)
                cut_top(room, ui.paragraph(words, rest, size=SMALL + 1) - room.y + ui.px(6))
        self._draw_edits(room)

    def _draw_rumor(self, room: Rect, rumor: Rumor) -> None:
        ui, hearings = self._ui, self._stage.society.hearings(rumor.id)
        heading = cut_top(room, ui.px(28))
        if not rumor.true and not all(each.knows_false for each in hearings):
            cell = cut_right(heading, ui.button_width("Expose")).inflate(0, -ui.px(4))
            expose = partial(self._make, edits.expose(edits.claim_of(rumor)))
            ui.button(cell, "Expose", expose, tip="Prove it false, to all who have heard it")
        sort = "The news" if rumor.true else "The lie"
        ui.text(f"{sort}, known to {len(hearings):,}", heading, bold=True)
        ui.cut_paragraph(rumor.text, room, size=BODY, colour=RUMOR)
        for hearing in hearings[-_MOST_HEARERS:]:
            row = cut_top(room, ui.px(19))
            when = cut_right(row, ui.px(50))
            ui.text(self._when(hearing.time), when, size=SMALL - 1, colour=MUTED, align="right")
            ui.text(self._told(hearing, rumor), row, size=SMALL)
        cut_top(room, ui.px(6))

    def _told(self, hearing: Hearing, rumor: Rumor) -> str:
        label = self._stage.census.short_label
        if hearing.hearer == rumor.source:
            return f"{label(hearing.hearer)} {'began it' if rumor.true else 'made it up'}"
        stance = "believes" if hearing.belief >= 0.5 else "doubts"
        if hearing.knows_false or hearing.teller is None:
            return f"{label(hearing.hearer)} knows{' it is false' * hearing.knows_false}"
        return f"{label(hearing.hearer)} {stance} {label(hearing.teller)}"

    def _when(self, time: GameTime) -> str:
        if time.day == self._stage.society.time.day:
            return clock_of(time)
        return f"year {time.year}" if time.year else f"day {time.day}"

    def _draw_edits(self, room: Rect) -> None:
        ui, done = self._ui, self._timeline.now.edits()
        made = self._timeline.tip.edits()[::-1]
        if not made or room.h < ui.px(70):
            return
        ui.text("Your edits", cut_top(room, ui.px(30)), bold=True)
        self._list, self._first = room.copy(), max(min(self._first, len(made) - 3), 0)
        for edit in made[self._first :]:
            width = ui.width("What if not?", SMALL) + ui.px(14)
            lines = ui.paragraph_height(edit.label, room.w - width - ui.px(6), SMALL)
            if (height := min(lines, 3 * ui.line_height(SMALL)) + ui.px(9)) > room.h:
                return
            row = cut_top(room, height)
            cell = cut_top(cut_right(row, width), ui.px(22))
            tip = "Play it all again without this, in a new branch, and compare the two"
            ui.chip(cell, "What if not?", partial(self._what_if, edit), tip=tip)
            cut_right(row, ui.px(6))
            cut_top(row, ui.px(2))
            ui.paragraph(edit.label, row, size=SMALL, colour=INK if edit in done else MUTED)

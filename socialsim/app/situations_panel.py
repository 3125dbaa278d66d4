"""A feed of what is going on, for a scene that is watched."""

from functools import partial

from pygame import Rect

from socialsim import Situation
from socialsim.assets.palette import ACCENT, INK, MUTED
from socialsim.view.cuts import cut_right, cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import SMALL

_MOST_SHOWN = 15


class SituationsPanel:
    """The newest first. Pointing at one shows its cause, and a click inspects its first two."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._newest: list[Situation] = []
        self._asked: object = None

    def draw(self, column: Rect) -> None:
        ui, society = self._stage.ui, self._stage.society
        if self._asked != (id(society), society.tick, society.language):
            self._asked = (id(society), society.tick, society.language)
            self._newest = society.situations(newest=_MOST_SHOWN)
        panel, rows = Rect(column.topleft, (column.w, ui.px(44))), []
        for each in self._newest:
            tall = ui.line_height(SMALL) + ui.px(6)
            tall += ui.paragraph_height(each.text, panel.w - ui.px(28), SMALL)
            if panel.h + tall > column.h:
                break
            rows.append((each, tall))
            panel.h += tall
        if panel.h <= column.h and (rows or not self._newest):
            ui.draw_cached("situations", panel, rows, partial(self._paint, panel, rows))

    def _paint(self, panel: Rect, rows: list[tuple[Situation, int]]) -> None:
        ui, words = self._stage.ui, self._stage.words
        room = ui.panel(panel)
        heading = cut_top(room, ui.px(26))
        if not rows:
            ui.text(words("situations-none"), heading, size=SMALL, colour=MUTED, align="right")
        ui.text(words("situations"), heading, bold=True)
        for each, tall in rows:
            row = cut_top(room, tall)
            ui.spot(row, partial(self._select, each), tip=words.sentences(each.cause.text))
            top = cut_top(row, ui.line_height(SMALL))
            day = cut_right(top, ui.px(60))
            ui.text(words("day", n=each.since.day), day, size=SMALL, colour=MUTED, align="right")
            ui.text(each.title, top, size=SMALL, bold=True, colour=ACCENT)
            ui.paragraph(each.text, row, size=SMALL, colour=INK)

    def _select(self, situation: Situation) -> None:
        people = (name for name in situation.roles.values() if name in self._stage.society)
        self._stage.selected, self._stage.partner = next(people, None), next(people, None)

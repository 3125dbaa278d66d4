"""Who the Well-Wisher could be: every face in the village, with those ruled out in shadow."""

from functools import partial

from pygame import Rect

from socialsim.app.game.rows import Rows, fitted
from socialsim.app.game.sheets import Placard
from socialsim.app.game.signs import draw_face
from socialsim.assets.palette import ACCENT, MUTED, NIGHT, PARCHMENT
from socialsim.story.letters import LETTERS_NEEDED, clues, could_be, villagers, writer_at_large
from socialsim.story.player import Player
from socialsim.view import paint
from socialsim.view.cuts import cut_left, cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import SMALL, TITLE

_ACROSS, _RADIUS = 8, 21


class Lineup(Placard):
    def __init__(self, player: Player) -> None:
        society, plot, words, count = player.society, player.plot, player.words, player.letters
        self._everyone = villagers(society, plot)
        self._left = could_be(society, plot, count, at_dawn="rested" in player.memo)
        known = [words("evening-clue", clue=clue) for clue in clues(society, plot, count)]
        more = words("window-lineup-left", n=len(self._left), more=LETTERS_NEEDED - count)
        super().__init__(words, words("window-lineup"), words.sentences(*known), more, sound="note")

    def _rows(self, stage: Stage, width: int, size: int) -> Rows:
        rows = Rows(stage.ui, width)
        rows.text(self._title, TITLE, ACCENT, bold=True, align="centre")
        rows.text(self._lines[0], size, PARCHMENT, bold=True, align="centre")
        rows.gap(10)
        for at in range(0, len(self._everyone), _ACROSS):
            rows.add(68, partial(self._draw_faces, stage, self._everyone[at : at + _ACROSS]))
        rows.text(self._lines[1], size, PARCHMENT, align="centre")
        return rows

    def _draw_faces(self, stage: Stage, names: list[str], row: Rect) -> None:
        ui, width = stage.ui, row.w // _ACROSS
        for name in names:
            cell, left = cut_left(row, width), name in self._left
            at, side = cut_top(cell, ui.px(2 * _RADIUS + 4)).center, 2 * ui.px(_RADIUS + 2)
            paint.blit_centred(ui.surface, paint.oval(side, side, ACCENT if left else NIGHT), at)
            draw_face(stage, name, at, _RADIUS)
            if not left:
                paint.blit_centred(ui.surface, paint.oval(side, side, (*NIGHT, 205)), at)
            label, ink = self._words.label(name), PARCHMENT if left else MUTED
            fitted(ui, label, cut_top(cell, ui.px(17)), SMALL - 1, ink, bold=left, align="centre")


def lineup(player: Player) -> Lineup | None:
    return Lineup(player) if writer_at_large(player.society, player.plot) else None

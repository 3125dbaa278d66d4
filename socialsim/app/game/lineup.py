"""Who the Well-Wisher could be: the few who bought the ink, beside the clues so far."""

from functools import partial

from pygame import Rect

from socialsim.app.game.rows import Rows, fitted
from socialsim.app.game.sheets import Placard
from socialsim.app.game.signs import draw_face
from socialsim.assets.palette import ACCENT, PARCHMENT
from socialsim.story.dilemmas.wording import buyer_facts, known_of_writer
from socialsim.story.letters import LETTERS_NEEDED, buyers, writer_at_large
from socialsim.story.player import Player
from socialsim.view.cuts import cut_left, cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import SMALL, TITLE

_ACROSS, _RADIUS, _BOTTLE_LINE = 3, 28, 3


class Lineup(Placard):
    def __init__(self, player: Player) -> None:
        society, plot, words, count = player.society, player.plot, player.words, player.letters
        self._player, self._buyers = player, buyers(society, plot)
        sold = words("window-lineup-sold", n=len(self._buyers))
        known = known_of_writer(player)
        more = words("window-lineup-left", more=LETTERS_NEEDED - count)
        super().__init__(words, words("window-lineup"), sold, known, more, sound="note")

    def _rows(self, stage: Stage, width: int, size: int) -> Rows:
        rows, (sold, known, more) = Rows(stage.ui, width), self._lines
        rows.text(self._title, TITLE, ACCENT, bold=True, align="centre")
        rows.text(sold, size, PARCHMENT, align="centre")
        rows.gap(10)
        for at in range(0, len(self._buyers), _ACROSS):
            rows.add(154, partial(self._draw_faces, stage, self._buyers[at : at + _ACROSS]))
        rows.text(known, size, ACCENT, bold=True, align="centre")
        rows.text(more, size, PARCHMENT, align="centre")
        return rows

    def _draw_faces(self, stage: Stage, names: list[str], row: Rect) -> None:
        ui, words, width = stage.ui, self._words, row.w // _ACROSS
        for name in names:
            cell = cut_left(row, width)
            draw_face(stage, name, cut_top(cell, ui.px(2 * _RADIUS + 4)).center, _RADIUS)
            fitted(ui, words.label(name), cut_top(cell, ui.px(20)), bold=True, align="centre")
            for at, line in enumerate(buyer_facts(self._player, name)):
                ink = ACCENT if at == _BOTTLE_LINE else PARCHMENT
                fitted(ui, line, cut_top(cell, ui.px(17)), SMALL, ink, align="centre")


def lineup(player: Player) -> Lineup | None:
    return Lineup(player) if writer_at_large(player.society, player.plot) else None

"""Who the Well-Wisher could be: the few who bought the ink, beside the clues so far."""

from functools import partial

from pygame import Rect

from socialsim.app.game.rows import Rows, fitted
from socialsim.app.game.sheets import Placard
from socialsim.app.game.signs import BANISH, STAY, draw_face
from socialsim.assets.palette import ACCENT, PARCHMENT
from socialsim.story.cards import calling_of
from socialsim.story.letters import LETTERS_NEEDED, age_of, buyers, clues, writer_at_large
from socialsim.story.moves.bottles import bottles_seen
from socialsim.story.player import Player
from socialsim.view.cuts import cut_left, cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import SMALL, TITLE

_ACROSS, _RADIUS = 3, 28


class Lineup(Placard):
    def __init__(self, player: Player) -> None:
        society, plot, words, count = player.society, player.plot, player.words, player.letters
        self._player, self._buyers = player, buyers(society, plot)
        self._seen, self._empty = bottles_seen(player), plot.case.empty_bottles if plot.case else []
        sold = words("window-lineup-sold", n=len(self._buyers))
        known = words.sentences(
            *(words("evening-clue", clue=c) for c in clues(society, plot, count))
        )
        more = words("window-lineup-left", more=LETTERS_NEEDED - count)
        super().__init__(words, words("window-lineup"), sold, known, more, sound="note")

    def _rows(self, stage: Stage, width: int, size: int) -> Rows:
        rows, (sold, known, more) = Rows(stage.ui, width), self._lines
        rows.text(self._title, TITLE, ACCENT, bold=True, align="centre")
        rows.text(sold, size, PARCHMENT, align="centre")
        rows.gap(10)
        for at in range(0, len(self._buyers), _ACROSS):
            rows.add(150, partial(self._draw_faces, stage, self._buyers[at : at + _ACROSS]))
        rows.text(known, size, ACCENT, bold=True, align="centre")
        rows.text(more, size, PARCHMENT, align="centre")
        return rows

    def _draw_faces(self, stage: Stage, names: list[str], row: Rect) -> None:
        ui, words, width = stage.ui, self._words, row.w // _ACROSS
        for name in names:
            cell, person = cut_left(row, width), self._player.society.person(name)
            draw_face(stage, name, cut_top(cell, ui.px(2 * _RADIUS + 4)).center, _RADIUS)
            fitted(ui, words.label(name), cut_top(cell, ui.px(20)), bold=True, align="centre")
            gender = words("window-lineup-person", gender=person.gender or "")
            born = words("window-lineup-born", age=age_of(person, len(self._player.plot.earlier)))
            for line in (calling_of(self._player, name), gender, born):
                fitted(ui, line, cut_top(cell, ui.px(17)), SMALL, PARCHMENT, align="centre")
            if name in self._seen:
                empty = name in self._empty
                line = words("window-bottle-empty" if empty else "window-bottle-full")
                fitted(ui, line, cell, SMALL, BANISH if empty else STAY, bold=True, align="centre")


def lineup(player: Player) -> Lineup | None:
    return Lineup(player) if writer_at_large(player.society, player.plot) else None

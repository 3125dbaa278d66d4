"""The tinker's round: each village with its law, and where to go next."""

from typing import NamedTuple

import pygame
from pygame import Rect

from socialsim.app.game.pictures import village_scene
from socialsim.app.game.rows import Action, button, fitted
from socialsim.app.game.sheets import Sheet
from socialsim.app.game.signs import draw_pill, star
from socialsim.assets.palette import ACCENT, NIGHT, PARCHMENT, RAISED, lighter
from socialsim.story.acting.mother import open_question
from socialsim.story.player import Player
from socialsim.story.plot import Village
from socialsim.view.cuts import cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import BODY, HEADING, SMALL, TITLE

_SIZE, _ACROSS, _GAP = (1220, 690), 3, 10


class Stop(NamedTuple):
    village: Village
    won: bool
    seed: int
    way: str
    """How one would come to it: "new", "return", or "stay" for a year."""
    crime: str
    go: Action


class Road(Sheet):
    in_village = True

    def __init__(self, player: Player, stops: list[Stop]) -> None:
        self._words, self.stops, self._question = player.words, stops, open_question(player)

    def choose(self, number: int) -> None:
        for stop in self.stops[number - 1 : number]:
            self.close()
            stop.go()

    def press(self, key: int) -> None:
        if key == pygame.K_ESCAPE:
            self.close()

    def draw(self, stage: Stage) -> None:
        ui, words = stage.ui, self._words
        wide, high = (side / ui.scale - 2 * _GAP for side in ui.surface.get_size())
        room = ui.modal(min(wide, _SIZE[0]), min(high, _SIZE[1]))
        title = cut_top(room, ui.px(36))
        fitted(ui, words("window-road"), title, TITLE + 2, ACCENT, bold=True, align="centre")
        cards, gap = cut_top(room, room.h - ui.px(34)), ui.px(_GAP)
        width, height = (cards.w + gap) // _ACROSS, cards.h // 2
        for at in range(len(self.stops)):
            down, across = divmod(at, _ACROSS)
            corner = cards.x + across * width, cards.y + down * height + gap // 2
            self._draw_stop(stage, Rect(corner, (width - gap, height - gap)), at + 1)
        button(ui, room, words("window-not-yet"), self.close, "Esc")
        fitted(ui, self._question, room, BODY, ACCENT, align="centre")

    def _draw_stop(self, stage: Stage, card: Rect, number: int) -> None:
        ui, words, stop = stage.ui, self._words, self.stops[number - 1]
        law, pointed = stop.village.law, ui.hovering(card)
        ui.spot(card, lambda: self.choose(number))
        ui.box(card, lighter(RAISED, 0.1) if pointed else RAISED, ACCENT if pointed else None, 8)
        room = card.inflate(-ui.px(14), -ui.px(14))
        frame = cut_top(room, room.h - ui.px(122))
        ui.surface.blit(village_scene(law, frame.size), frame)
        title = words.authored(stop.village.title)
        draw_pill(ui, title, frame.midbottom, HEADING, NIGHT, ACCENT)
        seed = words("window-seed", seed=str(stop.seed))
        draw_pill(ui, seed, frame.move(ui.px(44), ui.px(14)).topleft, SMALL, NIGHT, PARCHMENT)
        if stop.won:
            star(True, ui.px(15)).draw(ui.surface, frame.move(-ui.px(22), ui.px(22)).topright)
        cut_top(room, ui.px(16))
        hook = words("window-road-hook", law=law)
        fitted(ui, hook, cut_top(room, ui.px(72)), BODY + 1, PARCHMENT, align="centre")
        crime = words("evening-crime", crime=stop.crime)
        label = words(f"window-road-{stop.way}", village=title, crime=crime)
        ui.button(room, label, lambda: self.choose(number), key=str(number), on=True)

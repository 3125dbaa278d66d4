"""The choice of another village, in which one of tonight's people stands accused."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import Rect

from socialsim.app.game.crime_scenes import crime_scene
from socialsim.app.game.rows import button, fitted
from socialsim.app.game.sheets import Sheet
from socialsim.assets.palette import ACCENT, MUTED, PARCHMENT, RAISED, lighter
from socialsim.story.acting.mother import open_question
from socialsim.story.case import crime_of
from socialsim.story.player import Player
from socialsim.story.plot import culprit_of
from socialsim.view import sprites
from socialsim.view.cuts import cut_left, cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import BODY, HEADING, TITLE

_SIZE, _OFFERED = (1090, 612), 3


class Tellings(Sheet):
    in_village = True

    def __init__(
        self, player: Player, seeds: Iterator[int], begin: Callable[[int, str | None], None]
    ) -> None:
        """`begin` takes a seed, and who is to stand accused."""
        self._player, self._begin = player, begin
        self._parts, self._question = _parts_played(player), open_question(player)
        self._offers = list(zip(seeds, [*self._parts, None], strict=False))

    def choose(self, number: int) -> None:
        for seed, name in self._offers[number - 1 : number]:
            self._begin(seed, name)

    def press(self, key: int) -> None:
        if key == pygame.K_ESCAPE:
            self.close()

    def draw(self, stage: Stage) -> None:
        ui, words = stage.ui, self._player.words
        room = ui.modal(*_SIZE)
        title, premise = words("window-tellings"), words("window-tellings-detail")
        fitted(ui, title, cut_top(room, ui.px(40)), TITLE + 6, ACCENT, bold=True, align="centre")
        fitted(ui, premise, cut_top(room, ui.px(46)), BODY + 1, PARCHMENT, align="centre")
        cards = cut_top(room, room.h - ui.px(104))
        width = (cards.w + ui.px(12)) // len(self._parts) - ui.px(12)
        for number in range(1, len(self._offers)):
            self._draw_offer(stage, cut_left(cards, width), number)
            cut_left(cards, ui.px(12))
        tale = cut_top(room, ui.px(70)).inflate(0, -ui.px(12))
        fitted(ui, self._question, tale, BODY + 1, ACCENT, align="centre")
        button(ui, room, words("window-not-yet"), self.close, "Esc")
        last = len(self._offers)
        by_chance = partial(self.choose, last)
        button(ui, room, words("window-tellings-chance"), by_chance, str(last), right=True)

    def _draw_offer(self, stage: Stage, card: Rect, number: int) -> None:
        ui, words, (seed, name) = stage.ui, self._player.words, self._offers[number - 1]
        assert name
        ui.spot(card, partial(self.choose, number))
        pointed = ui.hovering(card)
        ui.box(card, lighter(RAISED, 0.1) if pointed else RAISED, ACCENT if pointed else None, 8)
        room, crime = card.inflate(-ui.px(20), -ui.px(20)), crime_of(seed, 0)
        frame = cut_top(room, room.h - ui.px(150))
        ui.surface.blit(crime_scene(crime, frame.size), frame)
        bust = sprites.bust(stage.census.look(name), frame.h * 4 // 5, "worried")
        ui.surface.blit(bust, bust.get_rect(bottomleft=frame.move(ui.px(6), -ui.px(5)).bottomleft))
        case = words("evening-crime", crime=crime)
        fitted(ui, case, cut_top(room, ui.px(28)), BODY, MUTED, align="centre")
        hook = words.about(f"window-telling-{self._parts[name]}", a=name)
        fitted(ui, words.capital(hook), cut_top(room, ui.px(88)), HEADING - 1, align="centre")
        label = words.about("window-defend", a=name)
        ui.button(room, label, partial(self.choose, number), key=str(number), on=True)


def _parts_played(player: Player) -> dict[str, str]:
    """Those whom the player is likeliest to remember, each with what they were tonight."""
    plot, found = player.plot, dict[str, str]()
    assert plot.case
    helpers = (entry["target"] for entry in player.diary if entry.get("other") and entry["well"])
    for part, names in (
        ("culprit", [culprit_of(player.society, plot)]),
        ("accuser", [plot.accuser]),
        ("witness", [plot.case.witness]),
        ("helper", helpers),
        ("suspect", plot.suspects),
    ):
        found |= {name: part for name in names if name and name not in (*found, plot.accused)}
    return dict(list(found.items())[:_OFFERED])

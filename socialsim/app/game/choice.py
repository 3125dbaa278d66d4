"""The card that ends a scene with a choice: a dilemma's answers, or a plea's arguments."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from socialsim.app.game.bars import draw_tally, forecast_text
from socialsim.app.game.facts import Facts
from socialsim.app.game.rows import Action, Rows, button, fitted
from socialsim.app.game.scene import Scene
from socialsim.app.game.sheets import Placard
from socialsim.app.game.signs import vote_colour
from socialsim.assets.palette import ACCENT, INK, PANEL, PARCHMENT, RAISED, lighter, mix
from socialsim.story.acting import approach, argument_text, question_scene
from socialsim.story.arguments import offered
from socialsim.story.case import AT_DAWN, Outcome
from socialsim.story.dilemmas import Dilemma
from socialsim.story.dilemmas.wording import Stake, known_of_writer, label, say, stakes
from socialsim.story.moves import Move
from socialsim.view.cuts import cut_right, cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import BODY, SMALL, TITLE, Ui


class Answer(NamedTuple):
    title: str
    give: Action
    stakes: Sequence[Stake] = ()


class Choice(Placard):
    """Only an answer closes it, so that no key that skips a scene can give one by accident."""

    insists = True

    def __init__(
        self, facts: Facts, title: str, line: str, answers: list[Answer], read: Action | None = None
    ) -> None:
        """With `read`, which opens the notebook, it also shows the votes and the moves."""
        super().__init__(facts.words, title, line, sound="note")
        self._facts, self._answers, self._read = facts, answers, read

    def press(self, key: int) -> None:
        if key == pygame.K_n and self._read:
            self._read()

    def choose(self, number: int) -> None:
        for answer in self._answers[number - 1 : number]:
            self.close()
            answer.give()

    def draw_in(self, stage: Stage, area: Rect, width: float) -> None:
        ui, words, evening = stage.ui, self._words, self._facts.evening
        counting = self._read is not None and not evening.rung
        for size in (BODY + 1, SMALL + 1, SMALL - 1):
            rows = Rows(ui, ui.px(width) - ui.px(32))
            rows.text(self._title, TITLE, ACCENT, bold=True, align="centre")
            rows.text(self._lines[0], size, PARCHMENT, align="centre")
            for number in range(1, len(self._answers) + 1):
                rows.gap(8)
                self._add_answer(rows, number, size)
            rect = Rect(0, 0, ui.px(width), rows.height + ui.px(28 + 92 * counting))
            if rect.h <= area.h:
                break
        rect.center = area.center
        ui.panel(rect)
        ui.box(rect, PANEL, ACCENT, 10)
        room = rect.inflate(-ui.px(32), -ui.px(24))
        rows.draw(room)
        if counting and evening.poll:
            cut_top(room, ui.px(10))
            row, accused = cut_top(room, ui.px(42)), evening.plot.accused or ""
            draw_tally(ui, row, words, evening.poll, accused, evening.forecast)
            cut_top(room, ui.px(10))
            button(ui, room, words("window-notebook"), self._read, "N")
            left = words("window-moves-left", count=evening.player.moves_left or 0)
            cell = cut_right(room, ui.width(left, BODY, bold=True) + ui.px(10))
            fitted(ui, left, cell, BODY, ACCENT, bold=True, align="right")
            if evening.forecast:
                fitted(
                    ui,
                    forecast_text(words, evening.forecast, evening.poll.needed),
                    room,
                    SMALL,
                    align="centre",
                )

    def _add_answer(self, rows: Rows, number: int, size: int) -> None:
        ui, (title, _, found) = rows.ui, self._answers[number - 1]
        inner = Rows(ui, rows.width - ui.px(24))
        sign = partial(ui.text, str(number), size=SMALL, colour=ACCENT, bold=True)
        inner.text(title, size + 2 * bool(found), bold=bool(found), sign=sign, indent=18)
        for text, good in found:
            ink = vote_colour(good)
            sign = partial(ui.text, "+" if good else "−", colour=ink, bold=True)
            inner.text(text, size - 1, mix(ink, INK, 0.35), sign=sign, indent=18)
        rows.nest(inner, partial(_draw_button, ui, partial(self.choose, number)), 8)


def dilemma_scene(
    facts: Facts, dilemma: Dilemma, answer: Callable[[Outcome], object], read: Action
) -> Scene:
    player = facts.player
    text = partial(say, facts.words, dilemma, accused=player.plot.accused)
    answers = [
        Answer(
            label(player, dilemma, each),
            partial(answer, each),
            () if dilemma.blind else stakes(player, each),
        )
        for each in dilemma.answers
    ]
    known = known_of_writer(player) if dilemma.kind == "unmask" else ""
    choice = Choice(facts, text("title"), facts.words.sentences(known, text("0")), answers, read)
    return Scene(player, question_scene(player, dilemma), choice, dawn=dilemma.kind in AT_DAWN)


def argument_scene(facts: Facts, move: Move, play: Callable[[Move], object]) -> Scene:
    """It stops at the other's hint. The move is made once an argument is chosen."""
    player, words, other = facts.player, facts.words, move.other or ""
    moves = (replace(move, item=each) for each in offered(player, other))
    answers = [Answer(argument_text(player, each), partial(play, each)) for each in moves]
    beats = approach(player, move).beats
    hint = words("window-break", a=words.who(other), quote=beats[-1].text)
    choice = Choice(facts, words.about("window-argue", a=move.target), hint, answers)
    return Scene(player, beats, choice)


def _draw_button(ui: Ui, click: Action, rect: Rect) -> None:
    pointed = ui.hovering(rect)
    ui.box(rect, lighter(RAISED, 0.12 * pointed), ACCENT if pointed else RAISED, 8)
    ui.spot(rect, click)

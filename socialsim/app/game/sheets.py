"""Sheets: what takes the keys and the mouse for a while, one after another."""

from collections.abc import Mapping, Sequence
from functools import partial

import pygame
from pygame import Rect

from socialsim.app.game.rows import Action, Rows, button, fitted
from socialsim.app.game.signs import FADED, PEN, SEAL, ballot_mark, draw_face, vote_colour
from socialsim.assets.palette import ACCENT, PANEL, PARCHMENT, Colour
from socialsim.story.notebook import Note
from socialsim.story.words import StoryWords
from socialsim.view.cuts import cut_left, cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import BODY, HEADING, SMALL, TITLE, Align

ONWARD_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)

_MOST_FACES = 8
_HELP = {
    "": ("click", "drag", "point"),
    "1–9": ("numbers",),
    "N": ("notebook",),
    "V": ("lens",),
    "Tab": ("tab",),
    "W": ("wait",),
    "Esc": ("escape",),
    "Q": ("inspect",),
    "Y": ("systems",),
    "M": ("sound",),
    "F5 F9": ("save",),
    "Ctrl+R": ("restart",),
}


class Sheet:
    done = False
    in_village = False
    """Whether the board gives way to the village behind it."""
    sound = ""
    """To be played once, and then forgotten."""

    def close(self) -> None:
        self.done = True

    def press(self, key: int) -> None:
        if key in (*ONWARD_KEYS, pygame.K_ESCAPE):
            self.close()

    def choose(self, number: int) -> None:
        """A number key has been pressed."""

    def scroll(self, steps: int) -> None:
        """The wheel has turned."""

    def update(self, seconds: float) -> None:
        """Real time has passed."""

    def draw(self, stage: Stage) -> None:
        stage.ui.spot(stage.ui.surface.get_rect(), self.close)


class Placard(Sheet):
    """A heading over some words, new notes and turned votes. It is read, and then closed."""

    insists = False
    """Whether the scene that it ends must wait for it to close itself."""
    repeats = False
    """Whether it only repeats its scene, and so is for whoever skips that."""
    challenge_key = "c"

    def __init__(
        self,
        words: StoryWords,
        title: str,
        *lines: str,
        colour: Colour = ACCENT,
        notes: Sequence[Note] = (),
        turned: Mapping[str, bool] | None = None,
        sound: str = "",
        agree: Action | None = None,
        challenge: tuple[str, Action] | None = None,
    ) -> None:
        """With `agree`, it asks a question, to which Enter is yes and Esc is no.

        A `challenge` is a second button, with its label.
        """
        self._agree, self._challenge = agree, challenge
        self._words, self._title, self._lines, self._colour = words, title, lines, colour
        self._notes, self._turned, self.sound = notes, turned or {}, sound

    def _go_on(self) -> None:
        self.close()
        if self._agree:
            self._agree()

    def take_up(self) -> None:
        if self._challenge:
            self.close()
            self._challenge[1]()

    def press(self, key: int) -> None:
        if key in ONWARD_KEYS:
            self._go_on()
        elif key == ord(self.challenge_key):
            self.take_up()
        else:
            super().press(key)

    def draw(self, stage: Stage) -> None:
        ui = stage.ui
        ui.dim(self.close)
        self.draw_in(stage, ui.surface.get_rect().inflate(0, -ui.px(20)), 640)

    def draw_in(self, stage: Stage, area: Rect, width: float) -> None:
        ui = stage.ui
        for size in (HEADING - 1, BODY, SMALL, 11):
            rows = self._rows(stage, ui.px(width) - ui.px(44), size)
            rect = Rect(0, 0, ui.px(width), rows.height + ui.px(78))
            if rect.h <= area.h:
                break
        rect.h = min(rect.h, area.h)
        rect.center = area.center
        ui.panel(rect)
        ui.box(rect, PANEL, self._colour, 10)
        ui.spot(rect, self.close)
        room = rect.inflate(-ui.px(44), -ui.px(30))
        rows.draw(cut_top(room, room.h - ui.px(34)))
        label, key = self._words("window-go-on"), self._words("window-key-enter")
        button(ui, room, label, self._go_on, key, right=True, on=True)
        if self._challenge:
            button(ui, room, self._challenge[0], self.take_up, self.challenge_key.upper())
        if self._agree:
            button(ui, room, self._words("window-not-yet"), self.close, "Esc", right=True)

    def _rows(self, stage: Stage, width: int, size: int) -> Rows:
        ui, words = stage.ui, self._words
        rows = Rows(ui, width)
        rows.text(self._title, TITLE, self._colour, bold=True, align="centre")
        for note in self._notes:
            paper = Rows(ui, width - ui.px(28))
            paper.add(30, partial(self._draw_byline, stage, note))
            paper.text(note.text, size, PEN)
            rows.gap(8)
            rows.nest(paper, partial(ui.box, fill=PARCHMENT, radius=4), 9)
        for stay in (True, False):
            if names := [name for name, now in self._turned.items() if now == stay]:
                key = "window-turned-stay" if stay else "window-turned-banish"
                line = words(key, names=words.listed(names, most=4), count=len(names))
                rows.gap(10)
                rows.add(48, partial(_draw_turned, stage, names[:_MOST_FACES], stay))
                rows.text(line, size, vote_colour(stay), bold=True, align="centre")
        align: Align = "centre" if self._notes or self._turned else "left"
        for line in filter(None, self._lines):
            rows.gap(8)
            rows.text(line, size, PARCHMENT, align=align)
        return rows

    def _draw_byline(self, stage: Stage, note: Note, row: Rect) -> None:
        ui, kind = stage.ui, self._words(f"window-note-{note.kind}")
        ui.text(kind, row, size=SMALL, colour=FADED, align="right")
        if note.speaker:
            draw_face(stage, note.speaker, cut_left(row, ui.px(28)).center, 13)
            row.w -= ui.width(kind, SMALL) + ui.px(12)
            ui.text(self._words.label(note.speaker), row.move(ui.px(6), 0), bold=True, colour=SEAL)


class Trouble(Placard):
    """An error. A later one takes its place."""


class Welcome(Placard):
    """Over a village that the player left unfinished."""

    challenge_key = "n"

    def __init__(self, words: StoryWords, case: str, start_anew: Action) -> None:
        lines = case, words("window-welcome-detail")
        anew = words("window-new-evening"), start_anew
        super().__init__(words, words("window-welcome"), *lines, challenge=anew)


def _draw_turned(stage: Stage, names: list[str], stay: bool, row: Rect) -> None:
    ui = stage.ui
    row = row.inflate(ui.px(52) * len(names) - row.w, 0)
    for name in names:
        x, y = cut_left(row, ui.px(52)).center
        draw_face(stage, name, (x, y), 21)
        ballot_mark(stay, ui.px(9)).draw(ui.surface, (x + ui.px(16), y + ui.px(13)))


class Help(Sheet):
    def __init__(self, words: StoryWords, goal: str) -> None:
        self._words, self._goal = words, goal

    def press(self, key: int) -> None:
        self.close()

    def draw(self, stage: Stage) -> None:
        ui, words = stage.ui, self._words
        keys = [(key or words(f"window-key-{n}"), n) for key, names in _HELP.items() for n in names]
        keys.insert(-5, (words("window-key-space"), "pause"))
        room = ui.modal(800, 160 + 26 * len(keys), self.close)
        ui.text(words("window-help-title"), cut_top(room, ui.px(40)), size=TITLE, bold=True)
        fitted(ui, self._goal, cut_top(room, ui.px(72)), BODY + 1, PARCHMENT)
        cut_top(room, ui.px(8))
        for key, name in keys:
            row = cut_top(room, ui.px(26))
            fitted(ui, key, cut_left(row, ui.px(130)), BODY, ACCENT, bold=True)
            fitted(ui, words(f"window-help-{name}"), row, BODY)

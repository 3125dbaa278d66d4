"""The notebook: statements side by side, under whom they bear on. It draws no conclusions."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect

from socialsim.app.game.facts import Facts
from socialsim.app.game.rows import Rows, button, fitted
from socialsim.app.game.sheets import Sheet
from socialsim.app.game.signs import FADED, LINKS, PEN, SEAL, draw_face, draw_pill, odds_colour
from socialsim.assets.palette import ACCENT, NIGHT, PARCHMENT, darker, mix
from socialsim.story.notebook import Note
from socialsim.story.options import Option
from socialsim.view.cuts import cut_left, cut_right, cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import BODY, HEADING, SMALL, TITLE

_PAGE, _SLIP = (226, 210, 178), (255, 250, 236)
_COVER = (92, 52, 40)
_WIDEST_COLUMN = 340
_APART = ("secret", "hint", "news")

Slip = tuple[Note | None, Option | None]


class Notebook(Sheet):
    """With `options`, it is a page from which to choose one."""

    sound = "page"

    def __init__(
        self,
        facts: Facts,
        visit: Callable[[str], object] | None,
        heading: str = "",
        options: Sequence[Option] = (),
        play: Callable[[Option], object] | None = None,
    ) -> None:
        self._facts, self._words, self._visit, self._play = facts, facts.words, visit, play
        self._heading, self._options = heading or facts.words("window-notebook"), options
        self._columns = self._sort()
        self._first = Counter[str | None]()
        self._overflowing: set[str | None] = set()
        self._hovered: list[str | None] = []
        self._pointed: Option | None = None
        self.shown: dict[str | None, Rect] = {}
        """Where each note that can be chosen was drawn."""

    def _sort(self) -> dict[str | None, list[Slip]]:
        """By whom they bear on. The last column, of nobody, has the secrets and the news."""
        plot, notes = self._facts.evening.plot, self._facts.notes
        offered = {option.move.note: option for option in self._options}
        columns: dict[str | None, list[Slip]] = {n: [] for n in (*plot.suspects, plot.accused) if n}
        ids = {note.id for note in notes}
        rest: list[Slip] = [(None, each) for each in self._options if each.move.note not in ids]
        for note in sorted(notes, key=lambda n: (n.kind != "motive", n.speaker != n.topic)):
            apart = note.kind in _APART or note.topic not in columns
            (rest if apart else columns[note.topic]).append((note, offered.get(note.id)))
        return columns | ({None: rest} if rest or not columns else {})

    def press(self, key: int) -> None:
        if key in (pygame.K_n, pygame.K_ESCAPE):
            self.close()
        elif key in (pygame.K_UP, pygame.K_DOWN):
            for topic in self._columns:
                self._turn(topic, 1 if key == pygame.K_DOWN else -1)

    def scroll(self, steps: int) -> None:
        for topic in self._hovered:
            self._turn(topic, 1 if steps > 0 else -1)

    def _turn(self, topic: str | None, step: int) -> None:
        if step < 0 or topic in self._overflowing:
            self._first[topic] = min(max(self._first[topic] + step, 0), len(self._columns[topic]))

    def _leave(self, action: Callable[[], object]) -> None:
        self.close()
        action()

    def draw(self, stage: Stage) -> None:
        ui, words = stage.ui, self._words
        ui.dim(self.close)
        page = ui.surface.get_rect().inflate(-ui.px(16), -ui.px(14))
        ui.box(page, _COVER, radius=12)
        page.inflate_ip(-ui.px(10), -ui.px(10))
        ui.box(page, _PAGE, radius=8)
        ui.spot(page)
        room = page.inflate(-ui.px(16), -ui.px(14))
        top = cut_top(room, ui.px(34))
        button(ui, top, words("window-close"), self.close, "Esc", right=True)
        fitted(ui, self._heading, top.move(ui.px(6), 0), TITLE - 2, PEN, bold=True)
        body = cut_top(room, room.h - ui.px(42))
        width = min(body.w // len(self._columns), ui.px(_WIDEST_COLUMN))
        body = body.inflate(width * len(self._columns) - body.w, 0)
        self._hovered, self._pointed, self.shown = [], None, {}
        for at, topic in enumerate(self._columns):
            column = cut_left(body, width)
            if at:
                ui.surface.fill(darker(_PAGE, 0.14), (column.x, column.y + 8, 1, column.h - 8))
            self._hovered += [topic] if ui.hovering(column) else []
            self._draw_column(stage, column.inflate(-ui.px(10), 0), topic)
        line = words("window-choose-hint" if self._options else "window-notebook-hint")
        if option := self._pointed:
            line = option.refusal or option.detail or option.title
        fitted(ui, line, room, BODY + 1, SEAL if option else FADED, align="centre")

    def _draw_column(self, stage: Stage, room: Rect, topic: str | None) -> None:
        ui, words, slips = stage.ui, self._words, self._columns[topic]
        self._draw_heading(stage, cut_top(room, ui.px(54)), topic)
        if topic:
            about = Rows(ui, room.w)
            about.text(self._facts.card(topic).about, SMALL - 1, FADED)
            about.draw(cut_top(room, max(about.height, 2 * ui.line_height(SMALL - 1)) + ui.px(4)))
        if not slips:
            ui.paragraph(words("window-nothing-yet"), room, size=SMALL, colour=FADED)
        for size in (BODY, SMALL + 1, SMALL):
            papers = [self._slip(stage, room.w, size, *slip) for slip in slips]
            if fits := sum(paper.height for paper in papers) <= room.h:
                break
        first = 0 if fits else self._first[topic]
        foot = Rect(room.x, room.bottom - ui.px(24), room.w, ui.px(24))
        room.h -= 0 if fits else foot.h
        left = papers[first:]
        while left and left[0].height <= room.h:
            left.pop(0).draw(room)
        self._overflowing = self._overflowing - {topic} | ({topic} if left else set())
        if first:
            ui.chip(cut_left(foot, ui.px(44)), "↑", partial(self._turn, topic, -1))
            cut_left(foot, ui.px(4))
        if left:
            more = words("window-more", count=len(left))
            ui.chip(foot, more, partial(self._turn, topic, 1), on=True)

    def _draw_heading(self, stage: Stage, row: Rect, topic: str | None) -> None:
        ui, words = stage.ui, self._words
        if topic is None:
            fitted(ui, words("window-apart"), row, HEADING - 1, PEN, bold=True, align="centre")
            return
        self._draw_link_to(stage, topic, cut_left(row, ui.px(50)), 23)
        cut_left(row, ui.px(6))
        cut_top(row, ui.px(4))
        fitted(ui, words.label(topic), cut_top(row, ui.px(26)), HEADING, PEN, bold=True)
        fitted(ui, self._facts.card(topic).role or "", cut_top(row, ui.px(18)), SMALL, SEAL)

    def _draw_link_to(self, stage: Stage, name: str, cell: Rect, radius: float) -> None:
        """A face that leads to its owner on the board."""
        ui = stage.ui
        leads = self._visit is not None and name != self._facts.player.name
        draw_face(stage, name, cell.center, radius + 2 * (leads and ui.hovering(cell)))
        if leads and self._visit:
            tip = self._words("window-go-to", a=self._words.who(name))
            ui.spot(cell, partial(self._leave, partial(self._visit, name)), tip=tip)

    def _slip(
        self, stage: Stage, width: int, size: int, note: Note | None, option: Option | None
    ) -> Rows:
        ui = stage.ui
        usable = option is not None and not option.refusal
        dull = bool(self._options and not usable) or bool(note and note.withdrawn)
        inner = Rows(ui, width - ui.px(14))
        if note:
            inner.add(26 if note.speaker else 18, partial(self._draw_byline, stage, note))
            inner.text(note.text, size, FADED if dull else PEN, struck=note.withdrawn)
            if note.kind == "account" and note.speaker == note.topic and not note.withdrawn:
                for name in note.people:
                    if name != note.speaker:
                        inner.add(26, partial(self._draw_named, stage, name))
        elif option:
            inner.text(option.title, size, FADED if dull else PEN, bold=True)
        if usable and option and option.odds is not None:
            inner.add(22, partial(self._draw_odds, stage, option.odds))

        def under(rect: Rect) -> None:
            pointed = option is not None and ui.hovering(rect)
            self._pointed = option if pointed else self._pointed
            plain = dull or (note and note.kind == "motive" and not usable)
            fill = mix(_SLIP, _PAGE, 0.6) if plain else _SLIP
            fill = mix(fill, ACCENT, 0.45) if pointed and usable else fill
            ui.box(rect, fill, SEAL if usable else darker(_PAGE, 0.12), 4)
            if usable and option and self._play:
                self.shown[option.move.note] = rect
                ui.spot(rect, partial(self._leave, partial(self._play, option)))

        slip = Rows(ui, width)
        slip.nest(inner, under, 5)
        slip.gap(5)
        return slip

    def _draw_byline(self, stage: Stage, note: Note, row: Rect) -> None:
        """Who said it, and how they feel about whom it bears on."""
        ui, words = stage.ui, self._words
        if note.speaker is None:
            fitted(ui, words(f"window-note-{note.kind}"), row, SMALL - 1, FADED, bold=True)
            return
        self._draw_link_to(stage, note.speaker, cut_left(row, ui.px(24)), 11)
        cut_left(row, ui.px(4))
        if note.topic and note.topic != note.speaker:
            feeling = self._facts.feeling(note.speaker, note.topic)
            word = words(f"window-feels-{feeling}")
            cell = cut_right(row, ui.width(word, 11, bold=True) + ui.px(8))
            draw_pill(ui, word, cell.center, 11, mix(LINKS.get(feeling, _PAGE), PARCHMENT, 0.3))
            if not self._options:
                a, b = words.who(note.speaker), words.who(note.topic)
                ui.spot(cell, tip=words(f"window-feels-{feeling}-tip", a=a, b=b))
        fitted(ui, stage.census.short_label(note.speaker), row, SMALL + 1, SEAL, bold=True)

    def _draw_named(self, stage: Stage, name: str, row: Rect) -> None:
        """Someone whom a suspect names, and who could be asked."""
        ui, words, whole = stage.ui, self._words, row.copy()
        self._draw_link_to(stage, name, cut_left(row, ui.px(24)), 10)
        asks = self._visit and not self._facts.card(name).asked
        label = words("window-ask-next", a=words.who(name)) if asks else words.label(name)
        fitted(ui, label, row.move(ui.px(4), 0), SMALL, SEAL if asks else FADED, bold=bool(asks))
        if self._visit:
            ui.spot(whole, partial(self._leave, partial(self._visit, name)))

    def _draw_odds(self, stage: Stage, odds: float, row: Rect) -> None:
        percent = self._words("window-odds", percent=round(100 * odds))
        at = row.right - stage.ui.px(22), row.centery + 2
        draw_pill(stage.ui, percent, at, SMALL - 1, odds_colour(odds), NIGHT)

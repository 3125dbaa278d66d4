"""The notebook: statements side by side, under whom they bear on. It draws no conclusions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

import pygame
from pygame import Rect

from socialsim.app.game.case_board import tie_word
from socialsim.app.game.facts import Facts
from socialsim.app.game.rows import Rows, button, fitted
from socialsim.app.game.sheets import Sheet
from socialsim.app.game.signs import FADED, LINKS, PEN, SEAL, draw_face, talk_mark
from socialsim.assets.palette import ACCENT, PARCHMENT, darker, mix
from socialsim.story.circles import side_of
from socialsim.story.deduction import bearing_on
from socialsim.story.notebook import Note
from socialsim.story.options import Option
from socialsim.view.cuts import cut_left, cut_right, cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import BODY, HEADING, SMALL, TITLE

_PAGE, _SLIP = (226, 210, 178), (255, 250, 236)
_COVER = (92, 52, 40)
_WIDEST_COLUMN = 340
_APART = ("secret", "hint", "news", "kindness")


@dataclass
class _Column:
    """Under the person on whom its notes bear, or else under a title."""

    topic: str | None
    title: str = ""
    slips: list[tuple[Note | None, Option | None]] = field(default_factory=list)
    first: int = 0
    overflows: bool = False

    def turn(self, step: int) -> None:
        if step < 0 or self.overflows:
            self.first = min(max(self.first + step, 0), len(self.slips) - 1)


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
        self._hovered: _Column | None = None
        self._pointed: Option | None = None
        self.shown: dict[str | None, Rect] = {}
        """Where each note that can be chosen was drawn."""

    def _sort(self) -> list[_Column]:
        """By whom they bear on, and the rest apart. With no accounts to compare, by kind."""
        plot, notes, words = self._facts.evening.plot, self._facts.notes, self._words
        topics = {n: _Column(n) for n in (*plot.suspects, plot.accused) if n and plot.case}
        apart: dict[str, _Column] = {}

        def column_of(kind: str, topic: str | None) -> _Column:
            if topic in topics:
                return topics[topic]
            title = words(
                f"window-notes-{kind}" if kind in _APART and not topics else "window-apart"
            )
            return apart.setdefault(title, _Column(None, title))

        offered = {option.move.note: option for option in self._options}
        telling = {note.id for note in notes if note.account and note.account.clears}
        for note in sorted(
            notes, key=lambda n: (n.kind != "motive", n.speaker != n.topic, n.id not in telling)
        ):
            # While choosing, what cannot be chosen must not push anything off the page.
            aside = note.kind == "motive" or not (note.topic or note.id in offered)
            idle = plot.case and self._options and (note.withdrawn or aside)
            if idle or (note.withdrawn and not note.topic):
                continue
            topic = note.people[0] if note.kind == "secret" else note.topic
            column_of(note.kind, topic).slips.append((note, offered.pop(note.id, None)))
        for option in offered.values():
            column_of("", None).slips.append((None, option))
        return [*topics.values(), *apart.values()] or [column_of("", None)]

    def press(self, key: int) -> None:
        if key in (pygame.K_n, pygame.K_ESCAPE):
            self.close()
        elif key in (pygame.K_UP, pygame.K_DOWN):
            for column in self._columns:
                column.turn(1 if key == pygame.K_DOWN else -1)

    def scroll(self, steps: int) -> None:
        if self._hovered:
            self._hovered.turn(1 if steps > 0 else -1)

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
        self._hovered, self._pointed, self.shown = None, None, {}
        for at, column in enumerate(self._columns):
            rect = cut_left(body, width)
            if at:
                ui.surface.fill(darker(_PAGE, 0.14), (rect.x, rect.y + 8, 1, rect.h - 8))
            self._hovered = column if ui.hovering(rect) else self._hovered
            self._draw_column(stage, rect.inflate(-ui.px(10), 0), column)
        case = self._facts.evening.plot.case
        line = words("evening-say-puzzle", crime=case.offence) if case else ""
        line = words("window-choose-hint") if self._options else line
        if option := self._pointed:
            line = option.refusal or option.detail or option.title
        fitted(ui, line, room, BODY + 1, SEAL if option else FADED, align="centre")

    def _draw_column(self, stage: Stage, room: Rect, column: _Column) -> None:
        ui, words, slips = stage.ui, self._words, column.slips
        heading = cut_top(room, ui.px(54))
        fitted(ui, column.title, heading, HEADING - 1, PEN, bold=True, align="centre")
        if topic := column.topic:
            self._draw_heading(stage, heading, topic)
            about = Rows(ui, room.w)
            about.text(self._facts.card(topic).about, SMALL - 1, FADED)
            about.draw(cut_top(room, max(about.height, 2 * ui.line_height(SMALL - 1)) + ui.px(4)))
        if not slips:
            fitted(
                ui,
                words("window-nothing-yet"),
                cut_top(room, ui.px(24)),
                BODY,
                FADED,
                align="centre",
            )
        for size in (BODY, SMALL + 1, SMALL):
            papers = [self._slip(stage, room.w, size, *slip) for slip in slips]
            if fits := sum(paper.height for paper in papers) <= room.h:
                break
        first = 0 if fits else column.first
        foot = Rect(room.x, room.bottom - ui.px(24), room.w, ui.px(24))
        room.h -= 0 if fits else foot.h
        left = papers[first:]
        while left and left[0].height <= room.h:
            left.pop(0).draw(room)
        column.overflows = bool(left)
        if first:
            ui.chip(cut_left(foot, ui.px(44)), "↑", partial(column.turn, -1))
            cut_left(foot, ui.px(4))
        if left:
            more = words("window-more", count=len(left))
            ui.chip(foot, more, partial(column.turn, 1), on=True)

    def _draw_heading(self, stage: Stage, row: Rect, topic: str) -> None:
        ui, words = stage.ui, self._words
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
            leads_on = note.kind in ("hint", "account")
            for name in note.people if leads_on and not (dull or self._options) else ():
                if name != note.speaker and not self._facts.card(name).asked:
                    topic = note.topic if note.topic == note.speaker else None
                    inner.add(26, partial(self._draw_named, stage, name, topic))
        elif option:
            kind = "lie" if (option.move.note or "").startswith("lie:") else "plea"
            inner.text(self._words(f"window-note-{kind}"), SMALL - 1, SEAL, bold=True)
            inner.text(option.title, size, FADED if dull else PEN)
        if option and option.move.kind == "claim" and self._facts.evening.plot.case:
            gain = self._words("window-gain", n=n) if (n := self._facts.weight(option.wins)) else ""
            inner.text(option.refusal or gain, SMALL - 1, SEAL, bold=usable)
        elif option and option.move.kind == "claim":
            liking = sum(side_of(strength) == "friend" for _, _, strength in option.ripple)
            backing = self._words(
                "window-liked", a=self._words.who(option.move.target), count=liking
            )
            inner.text(option.refusal or self._words.capital(backing), SMALL - 1, SEAL, bold=usable)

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
        if note.account and note.speaker not in (note.topic, *self._facts.evening.plot.suspects):
            self._draw_feeling(stage, row, note.speaker, note.topic)
        fitted(ui, stage.census.short_label(note.speaker), row, SMALL + 1, SEAL, bold=True)

    def _draw_feeling(self, stage: Stage, row: Rect, name: str, topic: str | None) -> None:
        ui, words, player = stage.ui, self._words, self._facts.player
        standing_by, topic = topic is None, bearing_on(player, name, topic)
        # Nobody shades the truth in passing on news.
        if topic not in player.plot.suspects or (
            player.plot.case and player.plot.case.puzzle == "hives"
        ):
            return
        feeling = side_of(player.society.affinity(name, topic or ""))
        word = tie_word(self._facts, name, topic or "")
        if standing_by and feeling == "friend":
            word = words.about("window-feels-friend-of", b=topic)
        cell = cut_right(row, ui.width(word, SMALL - 1) + ui.px(12)).inflate(0, -ui.px(8))
        ui.box(cell, mix(LINKS.get(feeling, _PAGE), PARCHMENT, 0.4), radius=8)
        ui.text(word, cell, size=SMALL - 1, colour=PEN, align="centre")
        if not self._options:
            ui.spot(cell, tip=words.about(f"window-feels-{feeling}-tip", a=name, b=topic))

    def _draw_named(self, stage: Stage, name: str, topic: str | None, row: Rect) -> None:
        """Someone whom a suspect or a hint names, and who could be asked."""
        ui, card = stage.ui, self._facts.card(name)
        self._draw_feeling(stage, row, name, topic)
        if self._visit:
            ui.spot(row, partial(self._leave, partial(self._visit, name)))
        self._draw_link_to(stage, name, cut_left(row, ui.px(26)), 10)
        if not card.talks:
            talk_mark(False, ui.px(6)).draw(ui.surface, cut_right(row, ui.px(20)).center)
        label, asking = stage.census.short_label(name), self._words.about("window-ask-next", a=name)
        fits = self._visit and ui.width(asking, SMALL, bold=True) <= row.w
        fitted(ui, asking if fits else label, row, SMALL, SEAL, bold=True)

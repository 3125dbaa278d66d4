"""The ending: the verdict and the stories; the score and the untouched evening; every vote."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

import pygame
from pygame import Rect

from socialsim.app.game.hearing import draw_ballot
from socialsim.app.game.rows import Action, Rows, button, fitted
from socialsim.app.game.sheets import ONWARD_KEYS, Sheet
from socialsim.app.game.signs import STAY, VIOLET, draw_face, star, vote_colour
from socialsim.assets.palette import ACCENT, MUTED, PARCHMENT, RAISED
from socialsim.story.acting.mother import open_question
from socialsim.story.case import CRIMES
from socialsim.story.endings import stars
from socialsim.story.evening import Evening
from socialsim.story.recap import Story
from socialsim.story.vote import Poll
from socialsim.story.years import next_case, nights_so_far
from socialsim.view import paint, sprites
from socialsim.view.cuts import cut_left, cut_right, cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import BODY, HEADING, SMALL, TITLE, Ui

_SIZE = 1090, 612
_COLUMNS, _ROWS = 4, 6


class Ending(Sheet):
    in_village = True

    def __init__(self, evening: Evening, go_on: Action, restart: Action) -> None:
        """`go_on` leads to the road, or else to the next case or evening."""
        self._go_on, self._restart = go_on, restart
        self.ending, self._evening = evening.ending(), evening
        self._words, poll = evening.words, self.ending.poll
        self.sound = "won" if poll and poll.won else "bell"
        self._pages: list[tuple[str, Callable[[Stage, Rect], None]]] = []
        self._pages.append(("window-stories", self._draw_stories))
        if poll := self.ending.argued:
            self._pages.append(("window-score", partial(self._draw_reckoning, poll)))
            for first in range(0, len(poll.roll_call()), _COLUMNS * _ROWS):
                self._pages.append(("window-ballots", partial(self._draw_ballots, poll, first)))
        self.page, self._next = 0, next_case(evening.player)
        self._stars, self._question = stars(evening.player), open_question(evening.player)
        self._nights = nights_so_far(evening.player) if self._stars else []

    def press(self, key: int) -> None:
        if key in (*ONWARD_KEYS, pygame.K_RIGHT, pygame.K_TAB, pygame.K_LEFT):
            self._turn(-1 if key == pygame.K_LEFT else 1)
        elif key == pygame.K_n:
            self._go_on()
        elif key == pygame.K_r:
            self._restart()

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % len(self._pages)

    def draw(self, stage: Stage) -> None:
        ui, words = stage.ui, self._words
        room = ui.modal(*_SIZE)
        self._draw_verdict(stage, cut_top(room, ui.px(140)))
        cut_top(room, ui.px(10))
        self._pages[self.page][1](stage, cut_top(room, room.h - ui.px(58)))
        self._draw_progress(ui, cut_top(room, ui.px(24)))
        if len(self._pages) > 1:
            label = words(self._pages[(self.page + 1) % len(self._pages)][0])
            key = words("window-key-enter")
            button(ui, room, label, partial(self._turn, 1), key, right=True, on=True)
        label = words("window-road" if self._evening.plot.villages else "window-new-evening")
        if self._next and not self._evening.plot.villages:
            crime = self._evening.plot.crime(self._evening.society.seed, len(self._next))
            label = words("window-road-stay", crime=words("evening-crime", crime=crime))
        button(ui, room, label, self._go_on, "N", on=True)
        button(ui, room, words("window-retry"), self._restart, "R")
        button(
            ui,
            room,
            words("window-quit"),
            partial(pygame.event.post, pygame.event.Event(pygame.QUIT)),
        )

    def _draw_progress(self, ui: Ui, room: Rect) -> None:
        words = self._words
        parts = [words("window-seed", seed=str(self._evening.society.seed))]
        if self._stars:
            won = sum(len(night.stars) for night in self._nights)
            most = len(self._stars) * len(CRIMES)
            parts.append(words("window-so-far", stars=won, most=most))
        fitted(ui, " · ".join(parts), room, SMALL, MUTED, align="centre")

    def _draw_verdict(self, stage: Stage, room: Rect) -> None:
        ui, words, poll, accused = (
            stage.ui,
            self._words,
            self.ending.poll,
            self._evening.plot.accused,
        )
        if not (poll and accused):
            fitted(ui, words("window-the-end"), room, 44, ACCENT, bold=True, align="centre")
            return
        frame = cut_left(room, room.h)
        ui.box(frame, RAISED, radius=8)
        mood = "glad" if poll.won else "sad"
        ui.surface.blit(sprites.bust(stage.census.look(accused), frame.h, mood), frame)
        cut_left(room, ui.px(20))
        if self._stars:
            self._draw_stars(ui, cut_right(room, ui.px(330)))
            cut_right(room, ui.px(16))
        top = cut_top(room, ui.px(46))
        argued = self.ending.argued or poll
        count = words("window-count", stay=argued.votes, banish=argued.total - argued.votes)
        ui.text(count, cut_right(top, ui.width(count, HEADING) + 4), size=HEADING)
        fate = words("window-stays" if poll.won else "window-banished", a=words.who(accused))
        fitted(ui, fate, top, 34, vote_colour(poll.won), bold=True)
        if verdict := self.ending.verdict:
            if verdict.kind != "banished":
                fitted(ui, verdict.title, cut_top(room, ui.px(28)), HEADING + 1, ACCENT, bold=True)
            fitted(ui, verdict.text, room, BODY + 1, PARCHMENT)

    def _draw_stars(self, ui: Ui, card: Rect) -> None:
        ui.box(card, RAISED, radius=8)
        room = card.inflate(-ui.px(12), -ui.px(16))
        width = room.w // len(self._stars)
        for key, earned in self._stars:
            cell = cut_left(room, width)
            star(earned, ui.px(30)).draw(ui.surface, cut_top(cell, ui.px(72)).center)
            label, ink = self._words(f"window-star-{key}"), PARCHMENT if earned else MUTED
            fitted(ui, label, cell.inflate(-ui.px(6), 0), BODY, ink, bold=earned, align="centre")

    def _draw_stories(self, stage: Stage, room: Rect) -> None:
        ui, stories = stage.ui, self.ending.stories[:4]
        if self._question:
            above = cut_top(room, room.h - ui.px(34))
            fitted(ui, self._question, room.move(0, ui.px(4)), BODY, ACCENT, align="centre")
            room = above
        if not stories:
            fitted(ui, self._words("window-no-stories"), room, BODY, MUTED, align="centre")
            return
        width = (room.w + ui.px(10)) // len(stories) - ui.px(10)
        for size in range(HEADING + 1, 10, -1):
            cards = [_story(stage, story, width - ui.px(32), size) for story in stories]
            if max(card.height for card in cards) <= room.h - ui.px(24):
                break
        for card in cards:
            rect = cut_left(room, width)
            cut_left(room, ui.px(10))
            ui.box(rect, RAISED, radius=8)
            card.draw(rect.inflate(-ui.px(32), -ui.px(24)))

    def _draw_ballots(self, poll: Poll, first: int, stage: Stage, room: Rect) -> None:
        ui, size = stage.ui, (room.w // _COLUMNS, room.h // _ROWS)
        ballots = sorted(poll.roll_call(), key=lambda ballot: -ballot.lean)
        for at, ballot in enumerate(ballots[first : first + _COLUMNS * _ROWS]):
            across, down = divmod(at, _ROWS)
            cell = Rect(room.topleft, size).move(across * size[0], down * size[1])
            cell.inflate_ip(-ui.px(4), -ui.px(4))
            ui.box(cell, RAISED)
            motives = (self._words.capital(each.text) for each in ballot.reasons[:5])
            ui.spot(cell, tip="\n".join([self._words.label(ballot.voter), *motives]))
            draw_ballot(stage, cell.inflate(-ui.px(6), 0), self._words, ballot)

    def _draw_reckoning(self, poll: Poll, stage: Stage, room: Rect) -> None:
        ui, words = stage.ui, self._words
        if self.ending.score:
            self._draw_score(ui, cut_right(room, ui.px(340)))
            cut_right(room, ui.px(10))
        if not (untouched := self.ending.untouched):
            return
        ui.box(room, RAISED, radius=8)
        room = room.inflate(-ui.px(32), -ui.px(24))
        rows, accused = Rows(ui, room.w), words.who(self._evening.plot.accused or "")
        rows.text(words("window-untouched"), HEADING, ACCENT, bold=True)
        key = "window-untouched-stays" if untouched.won else "window-untouched-banished"
        rows.text(words(key, a=accused, count=untouched.votes))
        for stay, key in ((True, "window-won-over"), (False, "window-lost")):
            if turned := poll.turned_since(untouched, stay=stay):
                rows.text(words(key, names=words.listed(turned, most=7)), BODY, vote_colour(stay))
        rows.gap(10)
        rows.draw(room)
        self._draw_chart(ui, room, poll)

    def _draw_score(self, ui: Ui, card: Rect) -> None:
        parts = self.ending.score
        ui.box(card, RAISED, radius=8)
        room = card.inflate(-ui.px(36), -ui.px(20))
        ui.text(self._words("window-score"), cut_top(room, ui.px(26)), colour=MUTED, align="centre")
        total = str(sum(points for _, points in parts))
        fitted(ui, total, cut_top(room, ui.px(76)), 54, ACCENT, bold=True, align="centre")
        height = min(room.h // len(parts), ui.px(38))
        for line, points in parts:
            row, colour = cut_top(room, height), vote_colour(points > 0)
            fitted(ui, f"{points:+}", cut_right(row, ui.px(52)), BODY + 1, colour, align="right")
            fitted(ui, line, row, BODY + 1)

    def _draw_chart(self, ui: Ui, room: Rect, poll: Poll) -> None:
        """The votes through the evening: as played, and untouched."""
        tallies, last = self.ending.tallies, self._evening.society.tick or 1
        legend = cut_top(room, ui.px(22))
        lines = ((2, MUTED, 1.4, "window-chart-untouched"), (1, STAY, 3.4, "window-chart-played"))
        for _, colour, width, key in lines:
            label = self._words(key)
            ui.text(label, cut_right(legend, ui.width(label, SMALL)), size=SMALL, colour=colour)
            sample = cut_right(legend, ui.px(44)).inflate(-ui.px(18), 0).move(ui.px(4), 0)
            ui.surface.fill(colour, (sample.midleft, (sample.w, max(1, ui.px(width)))))
        fitted(ui, self._words("window-chart"), legend, SMALL)
        scale = cut_left(room, ui.px(26))
        values = [poll.needed, *(votes for tally in tallies for votes in tally[1:])]
        low, high = min(values) - 1, max(values) + 1

        def point(tick: int, votes: int) -> tuple[float, float]:
            across = room.x + (room.w - ui.px(24)) * tick / last
            return across, room.bottom - room.h * (votes - low) / (high - low)

        y = round(point(0, poll.needed)[1])
        ui.surface.fill(ACCENT, (room.x, y, room.w, 1))
        mark = Rect(scale.x, y - ui.px(9), scale.w, ui.px(18))
        ui.text(str(poll.needed), mark, size=SMALL, colour=ACCENT)
        for column, colour, width, _ in lines if tallies else ():
            points = [point(tally[0], tally[column]) for tally in tallies]
            points.append(point(last, tallies[-1][column]))
            for (x, y0), (x1, y1) in pairwise(points):
                thickness = max(1, ui.px(width))
                ui.surface.fill(colour, (x, y0, x1 - x + thickness, thickness))
                ui.surface.fill(colour, (x1, min(y0, y1), thickness, abs(y1 - y0) + thickness))


def _story(stage: Stage, story: Story, width: int, size: int) -> Rows:
    ui = stage.ui

    def faces(row: Rect) -> None:
        if not story.people:
            at = row.x + ui.px(27), row.centery
            paint.blit_centred(ui.surface, paint.oval(ui.px(48), ui.px(48), VIOLET, ACCENT), at)
            fitted(ui, "?", cut_left(row, ui.px(54)), 30, PARCHMENT, bold=True, align="centre")
        for name in story.people[: row.w // ui.px(54)]:
            draw_face(stage, name, cut_left(row, ui.px(54)).center, 24)

    rows = Rows(ui, width)
    rows.add(56, faces)
    rows.text(story.title, min(size + 4, TITLE), ACCENT, bold=True)
    rows.gap(4)
    rows.text(story.text, size)
    return rows

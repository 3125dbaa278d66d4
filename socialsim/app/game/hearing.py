"""The hearing: the player's case before the ring, the arcs of testimony, and the roll call."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from socialsim.app.game.bars import draw_tally
from socialsim.app.game.choosing import Entry, add_entry
from socialsim.app.game.facts import Facts
from socialsim.app.game.rows import Action, Rows, button, fitted
from socialsim.app.game.sheets import ONWARD_KEYS, Sheet
from socialsim.app.game.signs import (
    BANISH,
    STAY,
    ballot_mark,
    draw_face,
    draw_pill,
    swing,
    vote_colour,
)
from socialsim.assets.palette import ACCENT, MUTED, PANEL, PARCHMENT, RAISED, RUMOR, mix
from socialsim.story.accounts import account_text
from socialsim.story.hearing import lies_exposed, lost_unproved, named
from socialsim.story.options import Option
from socialsim.story.vote import Ballot, Poll
from socialsim.story.words import StoryWords
from socialsim.view import marks, paint
from socialsim.view.cuts import cut_left, cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import BODY, HEADING, SMALL, TITLE

WIDTH = 340

_FLIGHT_SECONDS, _TESTIMONY_SECONDS = 0.8, 2.4
_NOTICED = 0.15
_SURE_SECONDS, _CLOSE_SECONDS, _LAST_SECONDS = 6.0, 1.1, 2.2
_CLOSE_VOTES = 4


def _panel(stage: Stage) -> Rect:
    ui, whole = stage.ui, stage.ui.surface.get_rect()
    panel = Rect(whole.w - ui.px(WIDTH + 10), ui.px(10), ui.px(WIDTH), whole.h - ui.px(20))
    ui.box(panel, PANEL, radius=10)
    return ui.panel(panel)


class HearingPanel:
    """Name a suspect or nobody, call notes, and rest."""

    def __init__(
        self,
        play: Callable[[Option], object],
        browse: Callable[[str, list[Option]], object],
        rest: Action,
        read: Action,
    ) -> None:
        self._play, self._browse, self._rest, self._read = play, browse, rest, read
        self._naming = True

    def _names(self, facts: Facts) -> list[Option]:
        options = facts.hearing_options if self._naming else []
        return [option for option in options if option.move.kind == "name" and not option.refusal]

    def entries(self, facts: Facts) -> list[Entry]:
        words = facts.words
        if names := self._names(facts):
            nobody = partial(setattr, self, "_naming", False)
            return [
                *(
                    Entry(
                        o.title,
                        o.detail or facts.card(o.move.target).about,
                        None,
                        partial(self._play, o),
                    )
                    for o in names
                ),
                Entry(words("window-nobody"), words("window-nobody-detail"), None, nobody),
            ]
        claims = [option for option in facts.hearing_options if option.move.kind == "claim"]
        refusal = None if any(not o.refusal for o in claims) else words("window-no-claims")
        call = partial(self._browse, _challenge(facts) or words("window-choose-claim"), claims)
        left = words("window-call-detail", count=facts.player.moves_left or 0)
        lost = lost_unproved(facts.player)
        resting = words("window-rest-unproved", names=words.listed(lost)) if lost else ""
        entries = [
            Entry(words("window-call"), left, refusal, call),
            Entry(words("window-rest"), resting or words("window-rest-detail"), None, self._rest),
        ]
        if any(o.move.kind == "name" and not o.refusal for o in facts.hearing_options):
            back = partial(setattr, self, "_naming", True)
            entries.append(
                Entry(words("window-name-after-all"), words("window-name-first"), None, back)
            )
        return entries

    def press(self, facts: Facts, number: int) -> None:
        for chosen in self.entries(facts)[number - 1 : number]:
            if not chosen.refusal:
                chosen.action()

    def draw(self, stage: Stage, facts: Facts) -> None:
        ui, words, room = stage.ui, facts.words, _panel(stage)
        if (poll := facts.evening.poll) and (accused := facts.evening.plot.accused):
            draw_tally(ui, cut_top(room, ui.px(44)), words, poll, accused)
        body = cut_top(room, room.h - ui.px(34))
        names, entries = self._names(facts), self.entries(facts)
        for brief in (False, True):
            rows = Rows(ui, room.w)
            rows.text(words("window-hearing"), TITLE, ACCENT, bold=True)
            guided = names or (facts.evening.plot.case and self._naming)
            rows.text(facts.tip.text if guided else words("window-make-case"), BODY + 1, PARCHMENT)
            rows.gap(6)
            rows.text("" if brief else _challenge(facts), BODY, ACCENT)
            for at, entry in enumerate(entries):
                line = Rows(ui, room.w - ui.px(52) * (at < len(names)))
                add_entry(line, facts, entry, at + 1, brief=brief)
                name = names[at].move.target if at < len(names) else None
                rows.gap(6)
                paint_row = partial(_draw_beside_face, stage, name, line, entry.action)
                rows.add(max(line.height / ui.scale, 46 * bool(name)), paint_row)
            if rows.height <= body.h:
                break
        rows.draw(body)
        _recount(stage, facts, room.w).draw(body)
        button(ui, room, words("window-notebook"), self._read, "N")


def _challenge(facts: Facts) -> str:
    """What the named suspect now says, to be broken."""
    case, suspect, words = facts.evening.plot.case, named(facts.player), facts.words
    defence = case.defence(suspect, lies_exposed(facts.player)) if case and suspect else None
    if not (suspect and defence):
        return ""
    return words("window-break", a=words.who(suspect), quote=account_text(words, suspect, defence))


def _recount(stage: Stage, facts: Facts, width: int) -> Rows:
    """The case so far."""
    rows, words = Rows(stage.ui, width), facts.words
    said = {option.move.note: option.title for option in facts.hearing_options}
    rows.gap(10)
    for entry in (*facts.player.made("name"), *facts.player.made("claim")):
        name = entry["target"]
        if entry["kind"] == "name":
            line = words.about("window-named", a=name)
        else:
            line = said.get(entry.get("note"), words.about("evening-sworn-by", a=name))
        rows.gap(14)
        rows.text(
            line, SMALL + 1, PARCHMENT, sign=partial(_draw_small_face, stage, name), indent=38
        )
    return rows


def _draw_small_face(stage: Stage, name: str, cell: Rect) -> None:
    draw_face(stage, name, cell.move(-stage.ui.px(4), stage.ui.px(3)).center, 14)


def _draw_beside_face(stage: Stage, name: str | None, line: Rows, click: Action, row: Rect) -> None:
    if name:
        cell = cut_left(row, stage.ui.px(52))
        draw_face(stage, name, cell.move(-stage.ui.px(3), 0).center, 22)
        stage.ui.spot(cell, click)
    line.draw(row.move(0, (row.h - line.height) // 2))


class Testimony(Sheet):
    """A claim flies from its backer to each voter, who takes it well or ill."""

    in_village, sound = True, "closed"

    def __init__(self, ripple: list[tuple[str, str, float]], sway: dict[str, float]) -> None:
        self._ripple, self._sway, self._seconds = ripple, sway, 0.0

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self.done |= self._seconds > _TESTIMONY_SECONDS

    def draw(self, stage: Stage) -> None:
        super().draw(stage)
        ui, share = stage.ui, min(self._seconds / _FLIGHT_SECONDS, 1)
        for source, target, strength in self._ripple:
            start, end = stage.centre(source), stage.centre(target)
            if start and end and math.dist(start, end) > 2:
                arc = marks.Arc(start, end, bow=-0.3 if end[0] < start[0] else 0.3)
                belief = (1 + strength) / 2
                colour = mix(RAISED, RUMOR, 0.35 + 0.65 * belief)
                paint.stroke(ui.surface, colour, arc.points(share), ui.px(1 + 3 * belief))
                paint.add_glow(ui.surface, arc.at(share), ui.px(22), (150, 110, 30))
        for name, sway in self._sway.items():
            if share == 1 and abs(sway) >= _NOTICED and (centre := stage.centre(name)):
                draw_pill(ui, swing(sway), centre, 14, vote_colour(sway > 0))


class RollCall(Sheet):
    """The surest vote first, so that the count hangs on the last few."""

    in_village, sound = True, "bell"

    def __init__(self, words: StoryWords, poll: Poll) -> None:
        self._words, self._poll, self._ballots = words, poll, poll.roll_call()
        self._called, self._pause, self._since = 0, 1.0, 0.0

    def press(self, key: int) -> None:
        if key in (*ONWARD_KEYS, pygame.K_ESCAPE):
            self._go_on()

    def _go_on(self) -> None:
        self.done = self._called == len(self._ballots)
        self._called, self._pause = len(self._ballots), _LAST_SECONDS

    def update(self, seconds: float) -> None:
        self._pause, self._since = self._pause - seconds, self._since + seconds
        total = len(self._ballots)
        while self._pause <= 0 and self._called < total:
            self.sound = "stay" if self._ballots[self._called].stay else "banish"
            self._called, self._since = self._called + 1, 0.0
            left = total - self._called
            wait = _CLOSE_SECONDS if left <= _CLOSE_VOTES else min(_SURE_SECONDS / total, 0.6)
            self._pause += wait if left else _LAST_SECONDS
        self.done |= self._pause <= 0

    def draw(self, stage: Stage) -> None:
        ui, words, called = stage.ui, self._words, self._ballots[: self._called]
        ui.spot(ui.surface.get_rect(), self._go_on)
        for ballot in [] if stage.far else called:
            if centre := stage.centre(ballot.voter):
                x, y = stage.body(centre).midbottom
                ballot_mark(ballot.stay, ui.px(11)).draw(ui.surface, (x, y - ui.px(8)))
                if ballot is called[-1] and self._since < 1:
                    radius, width = stage.radius * (1 + 3 * self._since), 6 * (1 - self._since)
                    paint.ring(ui.surface, vote_colour(ballot.stay), centre, radius, ui.px(width))
        room = _panel(stage)
        poll = self._poll
        stay = poll.count({ballot.voter for ballot in called if ballot.stay})
        against = {ballot.voter for ballot in called if not ballot.stay}
        banish = poll.total - poll.count(poll.ballots.keys() - against)
        counts = cut_top(room, ui.px(84))
        for count, side, colour in ((stay, "stay", STAY), (banish, "banish", BANISH)):
            cell = cut_left(counts, room.w // 2)
            fitted(ui, str(count), cut_top(cell, ui.px(60)), 46, colour, bold=True, align="centre")
            fitted(ui, words(f"window-{side}"), cell, HEADING - 1, colour, align="centre")
        needed = words("window-needed", count=self._poll.needed)
        ui.text(needed, cut_top(room, ui.px(32)), colour=ACCENT, align="centre")
        body = cut_top(room, room.h - ui.px(34))
        for ballot in called[::-1][: body.h // ui.px(60)]:
            draw_ballot(stage, cut_top(body, ui.px(60)), words, ballot)
        label = words("window-go-on" if len(called) == len(self._ballots) else "window-skip-count")
        button(ui, room, label, self._go_on, words("window-key-enter"), right=True, on=True)


def draw_ballot(stage: Stage, cell: Rect, words: StoryWords, ballot: Ballot) -> None:
    ui = stage.ui
    draw_face(
        stage, ballot.voter, cut_left(cell, ui.px(46)).center, 19, partial(ballot_mark, ballot.stay)
    )
    cut_left(cell, ui.px(6))
    cut_top(cell, max(cell.h - ui.px(56), 0) // 2 + ui.px(2))
    label, colour = words.label(ballot.voter), vote_colour(ballot.stay)
    fitted(ui, label, cut_top(cell, ui.px(20)), BODY, colour, bold=True)
    cell.h = min(cell.h, 2 * ui.line_height(SMALL))
    silent = words.about("evening-vote-silent", a=ballot.voter)
    reason = words.capital(ballot.reasons[0].text if ballot.reasons else silent)
    if ui.width(reason, SMALL) <= cell.w:
        cell.h = ui.line_height(SMALL)
    fitted(ui, reason, cell, SMALL, MUTED)

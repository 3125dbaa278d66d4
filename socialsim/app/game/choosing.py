"""Choosing a move: a click on a face opens its menu, and a drag to another asks a favour."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from socialsim.app.game.facts import Facts
from socialsim.app.game.rows import Action, Rows
from socialsim.app.game.signs import BANISH, draw_pill, odds_colour
from socialsim.assets.palette import ACCENT, INK, MUTED, PANEL, RAISED, lighter, mix
from socialsim.story.options import Option
from socialsim.view.widgets import BODY, SMALL, Ui

_WIDTH, _SMALL_WIDTH = 320, 230
_DRAG_PIXELS = 8
# The kinds of move that take a second choice.
_TWO_STEPS = ("confront", "tell", "gift", "custom")


@dataclass(frozen=True)
class Entry:
    """A row of a menu. With a `refusal` it is dimmed."""

    title: str
    detail: str
    refusal: str | None
    action: Action
    option: Option | None = None


class Choosing:
    def __init__(
        self, play: Callable[[Option], object], browse: Callable[[str, list[Option]], object]
    ) -> None:
        """`browse` opens the notebook, under a heading, to choose among options."""
        self._play, self._browse = play, browse
        self.hovered: str | None = None
        # Those whom the legend points out.
        self.spotlit: set[str] = set()
        # The ids of the accounts that the board of the case has room for.
        self.pinned: set[str] = set()
        # Whether the board shows the case, and not the votes.
        self.on_case = False
        self.clear()

    def turn_lens(self) -> None:
        self.look_at(on_case=not self.on_case)

    def look_at(self, *, on_case: bool) -> None:
        self.clear()
        self.on_case = on_case

    def shows_case(self, facts: Facts) -> bool:
        """A favour or news in hand is always about votes."""
        in_hand = self.pairing or self.other or self.news
        return self.on_case and facts.evening.plot.case is not None and not in_hand

    def clear(self) -> None:
        self.person: str | None = None
        self.other: str | None = None
        # Whether a partner for a favour is being sought.
        self.pairing = False
        self._pointed: Option | None = None
        # The id of the news for which a hearer is being sought.
        self.news: str | None = None
        self._submenu: str | None = None
        self._grip: tuple[str, tuple[int, int]] | None = None

    @property
    def partner(self) -> str | None:
        """The other in a favour: chosen, or else under the pointer."""
        seeking = self.pairing and self.hovered != self.person
        return self.other or (self.hovered if seeking else None)

    def option(self, facts: Facts) -> Option | None:
        """The one whose odds and ripple are shown: under the pointer, or else the best favour."""
        if self.news:
            return facts.telling(self.news, self.hovered) if self.hovered else None
        favours = facts.options(self.person, self.partner) if self.person and self.partner else []
        return self._pointed or next(iter(favours), None)

    def pick(self, name: str | None) -> None:
        asked, pairing = self.person, self.pairing
        self.clear()
        if pairing and name and name != asked:
            self.person, self.other = asked, name
        else:
            self.person = name

    def spread(self, news: str) -> None:
        """Choosing it again puts it away."""
        held = self.news
        self.clear()
        self.news = None if held == news else news

    def pair(self, name: str, other: str) -> None:
        self.clear()
        self.person, self.other = name, other

    def handle(self, event: Event, face: str | None, facts: Facts) -> None:
        """The mouse on the board, over someone's `face` or nobody's."""
        if self.news and face and event.type == pygame.MOUSEBUTTONDOWN:
            option = facts.telling(self.news, face)
            if event.button == pygame.BUTTON_LEFT and not option.refusal:
                self._play(option)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            if face and event.button == pygame.BUTTON_LEFT:
                self._grip = face, event.pos
            else:
                self.clear()
        elif event.type == pygame.MOUSEMOTION and (grip := self._grip):
            if not self.pairing and math.dist(event.pos, grip[1]) > _DRAG_PIXELS:
                self.clear()
                self.person, self.pairing, self._grip = grip[0], True, grip
        elif (
            event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and self._grip
        ):
            if self.pairing and self.on_case and face is None:
                # The faces have moved to the board of votes, so the drag goes on as a click.
                self._grip = None
            else:
                self.pick(face)

    def entries(self, facts: Facts) -> list[Entry]:
        if self.person is None or self.pairing:
            return []
        options, words = facts.options(self.person, self.other), facts.words
        if self.other or self._submenu:
            kept = (o for o in options if self.other or o.move.kind == self._submenu)
            return [entry(option, self._play) for option in kept]
        found, who = [], words.who(self.person)
        for kind in dict.fromkeys(option.move.kind for option in options):
            alike = [option for option in options if option.move.kind == kind]
            if kind == "custom" and self.shows_case(facts):
                continue
            if kind not in _TWO_STEPS or (len(alike) == 1 and kind in ("gift", "custom")):
                found += [entry(option, self._play) for option in alike]
                continue
            action: Action = partial(setattr, self, "_submenu", kind)
            if kind == "confront" or (kind == "tell" and not facts.news):
                action = partial(self._browse, words(f"window-choose-{kind}", a=who), alike)
            refusal = alike[0].refusal if all(option.refusal for option in alike) else None
            if refusal and facts.evening.plot.case:
                continue
            title, detail = words(f"window-{kind}"), words(f"window-{kind}-detail")
            found.append(Entry(title, detail, refusal, action))
        for favour in facts.best_favours(self.person):
            title = words.about(f"window-send-{favour.move.kind}", a=favour.move.target)
            found.append(replace(entry(favour, self._play), title=title))
        seek = partial(setattr, self, "pairing", True)
        title, detail = words("window-favour"), words("window-favour-detail", a=who)
        refusal = facts.no_favours(self.person)
        if refusal and facts.evening.plot.case and found:
            return found
        return [*found, Entry(title, detail, refusal, seek)]

    def press(self, facts: Facts, number: int) -> None:
        for chosen in self.entries(facts)[number - 1 : number]:
            if not chosen.refusal:
                chosen.action()

    def draw(
        self, ui: Ui, facts: Facts, beside: Rect, area: Rect, spare: list[Rect], *, small: bool
    ) -> None:
        """The menu stands `beside` a face, where it hides least of `spare`."""
        self._pointed = None
        if self.person is None or self.pairing:
            return
        entries, width = self.entries(facts), _SMALL_WIDTH if small else _WIDTH
        for brief in (small, True):
            rows = Rows(ui, ui.px(width - 12))
            for number, each in enumerate(entries, 1):
                rows.gap(3 * (number > 1))
                add_entry(
                    rows, facts, each, number, partial(setattr, self, "_pointed"), brief=brief
                )
            if rows.height + ui.px(12) <= area.h:
                break
        if not entries:
            rows.text(facts.words("window-no-favour"), BODY, MUTED, align="centre")
        size, gap = (ui.px(width), rows.height + ui.px(12)), ui.px(6)
        spots = [
            Rect((x, y), size).clamp(area)
            for y in (
                beside.centery - size[1] // 2,
                beside.bottom + gap,
                beside.top - gap - size[1],
            )
            for x in (
                beside.right + gap,
                beside.left - gap - size[0],
                beside.centerx - size[0] // 2,
            )
        ]
        rect = min(spots, key=lambda r: (r.colliderect(beside), len(r.collidelistall(spare))))
        ui.box(rect.move(0, ui.px(4)).inflate(ui.px(6), ui.px(4)), (0, 0, 0, 90), radius=12)
        ui.panel(rect)
        ui.box(rect, PANEL, ACCENT, 10)
        rows.draw(rect.inflate(-ui.px(12), -ui.px(12)))


def entry(option: Option, play: Callable[[Option], object]) -> Entry:
    return Entry(
        option.title, option.warning or option.detail, option.refusal, partial(play, option), option
    )


def add_entry(
    rows: Rows,
    facts: Facts,
    entry: Entry,
    number: int,
    point: Callable[[Option], object] | None = None,
    *,
    brief: bool = False,
) -> None:
    """A numbered row to click. `point` is told of its option while the pointer is on it."""
    ui, option = rows.ui, entry.option
    odds = option.odds if option and not entry.refusal else None
    title = Rows(ui, rows.width - ui.px(16 + 48 * (odds is not None)))
    sign = partial(ui.text, str(number), size=SMALL, colour=MUTED)
    title.text(entry.title, BODY, MUTED if entry.refusal else INK, bold=True, sign=sign, indent=16)
    inner = Rows(ui, rows.width - ui.px(16))
    inner.add(title.height / ui.scale, title.draw)
    if entry.refusal:
        inner.text(entry.refusal, SMALL, mix(BANISH, MUTED, 0.45), indent=16)
    elif not brief:
        inner.text(entry.detail, SMALL, MUTED, indent=16)

    def under(rect: Rect) -> None:
        fill = mix(PANEL, RAISED, 0.35) if entry.refusal else RAISED
        ui.box(rect, lighter(fill, 0.12) if ui.hovering(rect) and not entry.refusal else fill)
        ui.spot(rect, None if entry.refusal else entry.action, tip=entry.detail * brief)
        if odds is not None:
            percent = facts.words("window-odds", percent=round(100 * odds))
            at = rect.right - ui.px(29), rect.top + ui.px(15)
            draw_pill(ui, percent, at, SMALL, odds_colour(odds))
        if point and option and ui.hovering(rect):
            point(option)

    rows.nest(inner, under, 5)

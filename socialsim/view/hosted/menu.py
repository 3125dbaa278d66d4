"""A menu of what the player can do to someone, by mouse or by keys."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from socialsim import DeedKind, SocialSimError, Society
from socialsim.assets.drawing import Point
from socialsim.assets.palette import mix
from socialsim.features import has_message
from socialsim.inputs import checks
from socialsim.inputs.errors import shown, unknown
from socialsim.view.hosted.style import AnyColour, Pen, Style, rgba
from socialsim.view.hosted.widget import Area, Bodies, Camera, Widget, function
from socialsim.view.keys import place

_EVERYDAY = ("praise", "gift", "insult", "apologize", "help")
_NARROWEST_EMS, _WIDEST_EMS = 9, 44
_STEPS = {pygame.K_UP: -1, pygame.K_DOWN: 1}
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


@dataclass(frozen=True)
class Option:
    """One row. With no `action` it is greyed out, and its `note` can say why."""

    words: str
    action: Callable[[], object] | None
    _: KW_ONLY
    note: str = ""
    aside: str = ""
    colour: AnyColour | None = None
    """That of `aside`."""
    picture: Surface | None = None


class DeedMenu(Widget):
    """A choice calls `society.act` for the player, or else `choose(kind, target)`.

    `kinds` lists kinds of deed, or maps them to their labels. Unless it `closes`, it stays until
    a choice is made.
    """

    def __init__(
        self,
        society: Society,
        *,
        player: str | None = None,
        kinds: Iterable[str] | Mapping[str, str] | None = None,
        choose: Callable[[str, str], object] | None = None,
        to_screen: Camera | None = None,
        height: float = 32,
        style: Style | None = None,
        area: Area | None = None,
        closes: bool = True,
    ) -> None:
        self._closes = checks.flag("closes", closes)
        self._bodies, self._choose = Bodies(to_screen, height), function("choose", choose)
        self._kinds = None if kinds is None else checks.texts("kinds", kinds)
        self._labels = dict(kinds) if isinstance(kinds, Mapping) else {}
        self.options: list[Option] = []
        self._title, self._first, self._scrolls = "", 0, False
        self._target: str | None = None
        self._at: Point | None = None
        self._lit: int | None = None
        self._rows: dict[int, Rect] = {}
        self._rect = Rect(0, 0, 0, 0)
        super().__init__(society, player, style, area, reveal=False)
        defined = society.definitions(DeedKind)
        for kind in set(self._kinds or ()).difference(defined) if choose is None else ():
            raise unknown("kind of deed", kind, defined)

    @property
    def is_open(self) -> bool:
        return bool(self.options) and (self._target is None or self._target in self.society)

    def open(self, target: str, *, at: Point | None = None) -> None:
        """Offer the deeds, at a pixel; or else beside them, or in the middle."""
        label, viewpoint = self.society.label(target), self._viewpoint
        if self._choose is None and self.player in (None, target):
            raise SocialSimError(
                "A deed needs a doer other than its target. Give the menu a player, or choose=."
            )
        if at is None and self._bodies.to_screen:
            body = self._bodies.body(viewpoint, target)
            at = body.topright if body else None
        options = [
            Option(self._label(kind), partial(self._choose or self._act, kind, target))
            for kind in self._offered()
        ]
        self.offer(label, options, at=at)
        self._target = target

    def offer(self, title: str, options: Iterable[Option], *, at: Point | None = None) -> None:
        """Open it with rows of the game's own."""
        rows, spot = list(options), None if at is None else checks.position(at)
        for row in rows:
            if not isinstance(row, Option):
                raise SocialSimError(f"A menu offers Options, not {shown(row)}.")
        self.clear()
        self._title, self.options, self._at = str(title), rows, spot

    def clear(self) -> None:
        """Close it."""
        self.options, self._rows, self._lit, self._first, self._target = [], {}, None, 0, None

    def handle(self, event: Event) -> bool:
        """While open it takes clicks, Escape, Enter, Up, Down and 1 to 9. True if it was used.

        Given a camera, a right-click on someone opens it.
        """
        if not self.is_open:
            return self._opens(event)
        if event.type == pygame.KEYDOWN:
            there = place(event) or 0
            return self.press(there if pygame.K_1 <= there <= pygame.K_9 else event.key)
        if event.type == pygame.MOUSEWHEEL and self._scrolls:
            self._first = min(max(self._first - event.y, 0), len(self.options) - 1)
            return True
        if event.type not in _MOUSE:
            return False
        self._lit = next((at for at, r in self._rows.items() if r.collidepoint(event.pos)), None)
        inside = self._rect.collidepoint(event.pos)
        if event.type != pygame.MOUSEBUTTONDOWN or event.button > pygame.BUTTON_RIGHT:
            return inside
        if not inside:
            if not self._closes:
                return False
            self.clear()
            self._opens(event)
        elif event.button == pygame.BUTTON_LEFT and self._lit is not None:
            self._take(self._lit)
        return True

    def press(self, key: int) -> bool:
        """For a game that reads its own keys, or a gamepad."""
        count = len(self.options)
        numbers = [key - one for one in (pygame.K_1, pygame.K_KP1) if 0 <= key - one < 9]
        if not self.is_open:
            return False
        if key == pygame.K_ESCAPE and self._closes:
            self.clear()
        elif key in _STEPS:
            start = min(_STEPS[key], 0) if self._lit is None else self._lit + _STEPS[key]
            self._lit = start % count
            if self._lit not in self._rows:
                self._first = self._lit
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER) and self._lit is not None:
            self._take(self._lit)
        elif numbers and numbers[0] < count:
            self._take(numbers[0])
        else:
            return bool(numbers)
        return True

    def _opens(self, event: Event) -> bool:
        if event.type != pygame.MOUSEBUTTONDOWN or event.button != pygame.BUTTON_RIGHT:
            return False
        if target := self._bodies.person_at(self._viewpoint, event.pos):
            self.open(target, at=event.pos)
        return target is not None

    def _take(self, index: int) -> None:
        if action := self.options[index].action:
            self.clear()
            action()

    def _act(self, kind: str, target: str) -> None:
        # The player may have died, or left, while the menu was open.
        if (player := self._viewpoint.player) and self.society.person(player).alive:
            self.society.act(player, kind, target)

    def _offered(self) -> list[str]:
        """By default the everyday kinds and the game's own: a slip must not kill or kiss."""
        if self._kinds is not None:
            return self._kinds
        return [
            name
            for name, kind in self.society.definitions(DeedKind).items()
            if not (kind.role or kind.grave or kind.romantic)
            if name in _EVERYDAY or not has_message(f"menu.{name}")
        ]

    def _label(self, kind: str) -> str:
        if kind in self._labels:
            return str(self._labels[kind])
        try:
            return self._viewpoint.words(f"menu.{kind}")
        except SocialSimError:
            return self._viewpoint.sentence(kind.replace("_", " "))

    def _draw(self, pen: Pen, room: Rect) -> list[Rect]:
        self._rows = {}
        if not self.is_open:
            return self._cover(pen, [])
        pad = pen.pad // 2
        wanted = max(
            pen.width(self._title, "heading") + pen.pad, *map(partial(_width, pen), self.options)
        )
        width = min(max(wanted, _NARROWEST_EMS * pen.em), _WIDEST_EMS * pen.em, room.w - 2 * pad)
        title = pen.wrap(self._title, width - pen.pad, "heading", 2)
        head = len(title) * pen.height("heading") + (pad if title else 0)
        rows, self._scrolls = self._lay_out(pen, width, room.h - head - 2 * pad)
        down = sum(height + 2 for _, height, _, _ in rows) - 2
        rect = self._rect = Rect(0, 0, width + 2 * pad, head + down + 2 * pad)
        rect.center = room.center
        rect.topleft = (round(self._at[0]), round(self._at[1])) if self._at else rect.topleft
        rect.clamp_ip(room)
        pen.box(rect)
        pen.write(title, rect.x + pen.pad, rect.y + pad, pen.style.accent, "heading")
        y = top = rect.y + pad + head
        for index, height, words, note in rows:
            self._rows[index] = Rect(rect.x + pad, y, width, height)
            self._draw_row(pen, index, words, note)
            y += height + 2
        if self._scrolls:
            each = down / len(self.options)
            bar = rect.right - pad + 1, top + each * self._first, 2, max(each * len(rows), 4)
            pen.surface.fill(pen.style.accent, Rect(bar))
        return self._cover(pen, [rect])

    def _lay_out(
        self, pen: Pen, width: int, room: int
    ) -> tuple[list[tuple[int, int, list[str], list[str]]], bool]:
        """Notes are cut shorter until all rows fit. Failing that, the rows scroll."""
        for note_lines in (6, 2, 1):
            rows = []
            for index, option in enumerate(self.options):
                across = width - _indent(pen, option) - pen.pad
                words = pen.wrap(option.words, across - _aside_width(pen, option), "bold", 2)
                note = pen.wrap(option.note, across, "small", note_lines)
                height = len(words) * pen.height() + len(note) * pen.height("small")
                picture = option.picture.get_height() if option.picture else 0
                rows.append((index, max(height, picture) + pen.pad * 2 // 3, words, note))
            if sum(height + 2 for _, height, _, _ in rows) <= room + 2:
                self._first = 0
                return rows, False
        rows = rows[self._first :]
        while len(rows) > 1 and sum(height + 2 for _, height, _, _ in rows) > room + 2:
            rows.pop()
        return rows, True

    def _draw_row(self, pen: Pen, index: int, words: list[str], note: list[str]) -> None:
        option, row, style = self.options[index], self._rows[index], pen.style
        share = 0.0 if option.action is None else 0.25 if index == self._lit else 0.09
        if share:
            fill = mix(rgba("fill", style.fill), rgba("text", style.text), share)[:3]
            pen.box(row, fill, fill)
        x, y = row.x + _indent(pen, option), row.y + pen.pad // 3
        number = [str(index + 1)] if index < 9 else []
        pen.write(number, row.x + pen.pad * 2 // 3, y, style.accent, "bold")
        if option.picture:
            at = option.picture.get_rect(midright=(x - pen.pad // 2, row.centery))
            pen.surface.blit(option.picture, at)
        aside = rgba("colour", option.colour or style.faint)
        pen.write([option.aside], row.right - _aside_width(pen, option), y, aside, "small")
        y = pen.write(words, x, y, style.text if option.action else style.faint, "bold")
        pen.write(note, x, y, style.faint, "small")


def _indent(pen: Pen, option: Option) -> int:
    return pen.em * 5 // 3 + (option.picture.get_width() + pen.pad // 2 if option.picture else 0)


def _aside_width(pen: Pen, option: Option) -> int:
    return pen.width(option.aside, "small") + pen.pad if option.aside else 0


def _width(pen: Pen, option: Option) -> int:
    words = pen.width(option.words, "bold") + _aside_width(pen, option) + pen.pad
    return _indent(pen, option) + max(words, pen.width(option.note, "small")) + pen.pad

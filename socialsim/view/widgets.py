"""Panels, text, buttons and sliders. Each frame draws them afresh and notes where they react."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from socialsim.assets.palette import ACCENT, EDGE, INK, MUTED, NIGHT, PANEL, RAISED, Colour, lighter
from socialsim.view import paint, text
from socialsim.view.cuts import cut_top

SMALL, BODY, HEADING, TITLE = 13, 15, 19, 26

Align = Literal["left", "centre", "right"]


@dataclass(frozen=True)
class _Spot:
    rect: Rect
    click: Callable[[], object] | None = None
    slide: Callable[[float], object] | None = None
    tip: str = ""
    on_release: bool = False


@dataclass(frozen=True)
class _Cached:
    facts: object
    image: Surface
    rect: Rect
    spots: list[_Spot]
    written: list[tuple[str, Rect]]


class Ui:
    """Call `begin`, draw, then `finish`; pass events to `handle`.

    Positions are in pixels. Text sizes, and lengths given to `px`, are those of a 1280×720 window.
    """

    def __init__(self) -> None:
        text.close_fonts()
        self.surface = paint.opaque((0, 0))
        self.scale = 1.0
        # What is cached is drawn again when this changes.
        self.language = ""
        # For a surface that is part of a window, and should be drawn to the same scale.
        self.fixed_scale: float | None = None
        # Where the surface lies in the window.
        self.offset = (0, 0)
        self.mouse: tuple[int, int] | None = None
        self.written: list[tuple[str, Rect]] = []
        self._spots: list[_Spot] = []
        self._taken: list[Rect] = []
        self._held: _Spot | None = None
        self._cache: dict[str, _Cached] = {}
        self._scratch = paint.transparent((0, 0))

    def begin(self, surface: Surface) -> None:
        self.surface = surface
        fitted = min(surface.get_width() / 1280, surface.get_height() / 720)
        self.scale = self.fixed_scale or max(0.86, fitted)
        self.written, self._spots, self._taken = [], [], []

    def finish(self) -> None:
        spot = self._spot_at(self.mouse)
        if spot and spot.tip and not self._held:
            self.tooltip(spot.tip, spot.rect)

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def handle(self, event: Event) -> bool:
        """Whether a widget took the event."""
        if event.type == pygame.WINDOWLEAVE:
            self.mouse = None
        if event.type == pygame.MOUSEWHEEL:
            return self.under_mouse
        if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return False
        self.mouse = round(event.pos[0]) - self.offset[0], round(event.pos[1]) - self.offset[1]
        pressed = event.type == pygame.MOUSEBUTTONDOWN
        if pressed and event.button == pygame.BUTTON_LEFT:
            self._held = self._spot_at(self.mouse)
        held = self._held
        if held is None:
            return pressed and self.under_mouse
        released = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT
        self._held = None if released else held
        if held.slide and (released or not held.on_release):
            held.slide(self._share_along(held.rect))
        if released and held.click and held.rect.collidepoint(self.mouse):
            held.click()
        return True

    def _share_along(self, rect: Rect) -> float:
        return min(max(((self.mouse or rect)[0] - rect.x) / rect.w, 0), 1)

    @property
    def under_mouse(self) -> bool:
        return self._spot_at(self.mouse) is not None

    def hovering(self, rect: Rect) -> bool:
        return self.mouse is not None and rect.collidepoint(self.mouse)

    def draw_cached(self, name: str, rect: Rect, facts: object, draw: Callable[[], object]) -> None:
        """Show what `draw` draws in `rect`; but call it only if `facts` or the mouse there change.

        So `facts` must hold all that it depends on, and it must put its text on panels or buttons.
        """
        facts = facts, rect.copy(), self.scale, self.language, self.hovering(rect) and self.mouse
        if name not in self._cache or self._cache[name].facts != facts:
            self._cache[name] = self._record(rect.copy(), facts, draw)
        cached = self._cache[name]
        self._cover(cached.rect)
        self.surface.blit(cached.image, cached.rect)
        self._spots += cached.spots
        self.written += cached.written

    def _record(self, rect: Rect, facts: object, draw: Callable[[], object]) -> _Cached:
        if not self._scratch.get_rect().contains(rect.clip(self.surface.get_rect())):
            self._scratch = paint.transparent(self.surface.get_size())
        rect = rect.clip(self._scratch.get_rect())
        self._scratch.fill(paint.CLEAR, rect)
        outer = self.surface, self._spots, self.written
        self.surface, self._spots, self.written = self._scratch, [], []
        try:
            draw()
            spots = self._spots
            used = rect.clip(spots[0].rect.unionall([s.rect for s in spots]) if spots else (0,) * 4)
            return _Cached(facts, self._scratch.subsurface(used).copy(), used, spots, self.written)
        finally:
            self.surface, self._spots, self.written = outer

    def spot(self, rect: Rect, click: Callable[[], object] | None = None, *, tip: str = "") -> None:
        """Make an area take the mouse, without drawing anything."""
        self._spots.append(_Spot(rect.copy(), click, tip=tip))
        self._taken.append(self._spots[-1].rect)

    def box(self, rect: Rect, fill: Colour, edge: Colour | None = None, radius: float = 6) -> None:
        self.surface.blit(paint.rounded(rect.size, self.px(radius), fill, edge), rect)

    def panel(self, rect: Rect) -> Rect:
        """Draw a panel, and return the room inside it."""
        self.box(rect, (*PANEL, 238), EDGE, 10)
        self.spot(rect)
        self._cover(rect)
        return rect.inflate(-self.px(28), -self.px(20))

    def dim(self, dismiss: Callable[[], object] | None = None) -> None:
        whole = self.surface.get_rect()
        self.surface.blit(paint.rounded(whole.size, 0, (*NIGHT, 170)), whole)
        self.spot(whole, dismiss)
        self.written = []

    def modal(
        self,
        width: float,
        height: float,
        dismiss: Callable[[], object] | None = None,
        *,
        over: Rect | None = None,
    ) -> Rect:
        """Dim and disable all that is drawn so far; return the room inside a centred panel.

        If it is narrow enough it stands `over` that area, clear of whatever is beside it.
        """
        whole = self.surface.get_rect()
        self.dim(dismiss)
        rect = Rect(0, 0, self.px(width), self.px(height))
        rect.center = whole.center
        if over and rect.w <= over.w:
            rect.centerx = over.centerx
        self.box(rect, PANEL, radius=10)
        return self.panel(rect).inflate(-self.px(20), -self.px(16))

    def width(self, words: str, size: int = BODY, *, bold: bool = False) -> int:
        return text.width(words, self.px(size), bold)

    def line_height(self, size: int = BODY) -> int:
        return text.line_height(self.px(size))

    def text(
        self,
        words: str,
        room: Rect,
        *,
        size: int = BODY,
        colour: Colour = INK,
        bold: bool = False,
        align: Align = "left",
    ) -> Rect:
        """One line, midway down `room`, shortened to fit. Returns where it went."""
        shown = text.shortened(words, self.px(size), room.w, bold)
        image = text.render(shown, self.px(size), colour, bold)
        rect = image.get_rect(center=room.center)
        rect.x = {"left": room.x, "centre": rect.x, "right": room.right - rect.w}[align]
        self.write(image, shown, rect)
        return rect

    def write(self, image: Surface, words: str, rect: Rect) -> None:
        self.surface.blit(image, rect)
        self.reserve(rect, words)

    def reserve(self, rect: Rect, words: str = "") -> None:
        """Keep labels and speech clear of `rect`."""
        self.written.append((words, rect))
        self._taken.append(rect)

    def has_room(self, rect: Rect) -> bool:
        """Whether a label there would neither be cut off nor cover other text."""
        return rect.collidelist(self._taken) < 0 and self.surface.get_rect().contains(rect)

    def label(self, image: Surface, words: str, rect: Rect) -> bool:
        """Draw `image`, which says `words`, if there is room."""
        if fits := self.has_room(rect):
            self.write(image, words, rect)
        return fits

    def paragraph(
        self, words: str, room: Rect, *, size: int = BODY, colour: Colour = INK, bold: bool = False
    ) -> int:
        """Wrapped text from the top of `room`, as much as fits. Returns the y below it."""
        lines = list(text.wrap(words, self.px(size), room.w, bold))
        height = self.line_height(size)
        fitting = max(room.h // height, 0)
        if 0 < fitting < len(lines):
            lines[fitting - 1] = " ".join(lines[fitting - 1 :])
        row = Rect(room.x, room.y, room.w, height)
        for line in lines[:fitting]:
            self.text(line, row, size=size, colour=colour, bold=bold)
            row.y += height
        return row.y

    def cut_paragraph(
        self, words: str, room: Rect, *, size: int, colour: Colour = INK, gap: int = 0
    ) -> None:
        """Draw a paragraph, and take it and `gap` pixels off the top of `room`."""
        cut_top(room, self.paragraph(words, room, size=size, colour=colour) - room.y + gap)

    def paragraph_height(self, words: str, width: int, size: int = BODY) -> int:
        return len(text.wrap(words, self.px(size), width)) * self.line_height(size)

    def button_width(self, label: str, key: str = "") -> int:
        hint = self.width(key, SMALL) + self.px(6) if key else 0
        return self.width(label, bold=True) + hint + self.px(18)

    def button(
        self,
        rect: Rect,
        label: str,
        click: Callable[[], object] | None,
        *,
        key: str = "",
        tip: str = "",
        on: bool = False,
    ) -> None:
        """`key` names its shortcut; with no `click` it is greyed out."""
        fill = ACCENT if on else RAISED
        self.box(rect, lighter(fill, 0.14) if click and self.hovering(rect) else fill)
        self.spot(rect, click, tip=tip)
        room = rect.inflate(-max(rect.w - self.button_width(label, key), 0) - self.px(16), 0)
        self.text(label, room, bold=True, colour=NIGHT if on else INK if click else MUTED)
        if key:
            self.text(key, room, size=SMALL, colour=EDGE if on else MUTED, align="right")

    def switch(self, rect: Rect, on: bool, click: Callable[[], object], *, tip: str = "") -> None:
        self.box(rect, ACCENT if on else RAISED, radius=rect.h / self.scale / 2)
        knob = paint.oval(rect.h - self.px(5), rect.h - self.px(5), NIGHT if on else MUTED)
        x = rect.right - rect.h / 2 if on else rect.x + rect.h / 2
        paint.blit_centred(self.surface, knob, (x, rect.centery))
        self.spot(rect, click, tip=tip)

    def chip(
        self,
        rect: Rect,
        label: str,
        click: Callable[[], object],
        *,
        tip: str = "",
        on: bool = False,
    ) -> None:
        """A small button."""
        fill = ACCENT if on else RAISED
        self.box(rect, lighter(fill, 0.14) if self.hovering(rect) else fill, radius=9)
        self.spot(rect, click, tip=tip)
        self.text(label, rect, size=SMALL, colour=NIGHT if on else INK, align="centre")

    def slider(
        self,
        rect: Rect,
        share: float,
        slide: Callable[[float], object],
        *,
        tip: str = "",
        on_release: bool = False,
    ) -> float | None:
        """A knob at `share` of the way along; `slide` gets the new share as it is dragged.

        If that waits for the release, this returns the share that it has been dragged to so far.
        """
        dragged = None
        if on_release and self._held and self._held.rect == rect:
            share = dragged = self._share_along(rect)
        track = Rect(rect.x, rect.centery - self.px(2), rect.w, self.px(4))
        x = rect.x + round(rect.w * min(max(share, 0), 1))
        self.surface.fill(EDGE, track)
        self.surface.fill(ACCENT, (track.topleft, (x - rect.x, track.h)))
        knob = paint.oval(self.px(13), self.px(13), INK)
        paint.blit_centred(self.surface, knob, (x, rect.centery))
        self._spots.append(_Spot(rect.copy(), slide=slide, tip=tip, on_release=on_release))
        return dragged

    def slide_spot(self, rect: Rect, slide: Callable[[float], object]) -> None:
        """Make an area work as a slider, without drawing anything."""
        self._spots.append(_Spot(rect.copy(), slide=slide))

    def tooltip(self, words: str, about: Rect) -> None:
        """A note above `about`, or below it if there is no room. Its first line is a heading."""
        size, pad = self.px(SMALL + 1), self.px(8)
        room = min(self.px(300), self.surface.get_width() - 2 * pad)
        heading, _, rest = words.partition("\n")
        lines = [
            text.render(s, size, INK, bool(rest)) for s in text.wrap(heading, size, room, True)
        ]
        lines += [text.render(s, size, MUTED) for s in text.wrap(rest, size, room) if s]
        height = text.line_height(size)
        rect = Rect(0, 0, max(s.get_width() for s in lines) + 2 * pad, height * len(lines) + pad)
        rect.midbottom = about.centerx, about.top - self.px(6)
        if rect.top < 0:
            rect.top = about.bottom + self.px(6)
        rect.clamp_ip(self.surface.get_rect())
        self.box(rect, NIGHT, EDGE)
        for index, line in enumerate(lines):
            self.surface.blit(line, (rect.x + pad, rect.y + pad // 2 + index * height))

    def _cover(self, rect: Rect) -> None:
        self.written = [entry for entry in self.written if not rect.colliderect(entry[1])]
        self._taken.append(rect.copy())

    def _spot_at(self, position: tuple[int, int] | None) -> _Spot | None:
        if position is None:
            return None
        return next((s for s in reversed(self._spots) if s.rect.collidepoint(position)), None)

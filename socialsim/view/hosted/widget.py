"""What the widgets share: a society to listen to, a player, a clock and a share of the screen."""

import math
import time
import weakref
from collections.abc import Callable, Iterable
from typing import Any, ClassVar

import numpy as np
from pygame import Rect, Surface

from socialsim import Event, SocialSimError, Society
from socialsim.assets.drawing import Point
from socialsim.inputs import checks
from socialsim.inputs.errors import shown
from socialsim.view import text
from socialsim.view.cuts import as_rect
from socialsim.view.hosted.knowing import Viewpoint
from socialsim.view.hosted.style import Pen, Style

Area = Rect | tuple[int, int, int, int]
Camera = Callable[[Point], Point]

# After a stall, what was on the screen is still there to be read.
_LONGEST_FRAME_SECONDS = 0.25

PANELS: weakref.WeakKeyDictionary[Surface, dict[int, list[Rect]]] = weakref.WeakKeyDictionary()
"""What each widget has covered of a surface since bubbles were last drawn there."""


def function(what: str, value: Any) -> Any:
    if not (value is None or callable(value)):
        raise SocialSimError(f"{what} must be a function, not {shown(value)}.")
    return value


class Widget:
    _EVENTS: ClassVar[tuple[type[Event], ...]] = ()
    _USUAL_STYLE: ClassVar[Style] = Style()

    def __init__(
        self,
        society: Society,
        player: str | None,
        style: Style | None,
        area: Area | None,
        reveal: bool,
        listen: bool = True,
    ) -> None:
        if not isinstance(style, Style | None):
            raise SocialSimError(f"style must be a Style, not {shown(style)}.")
        self.player, self.reveal = player, checks.flag("reveal", reveal)
        self.style = style or self._USUAL_STYLE
        self.area: Area | None = None if area is None else as_rect(area)
        self.written: list[tuple[str, Rect]] = []
        """Each line of the last frame, and where it went."""
        self._now, self._drawn_at = 0.0, math.inf
        self._listens = checks.flag("listen", listen)
        self._stops: list[Callable[[], None]] = []
        self.society = society
        if player is not None:
            society.label(player)
        weakref.finalize(self, _unsubscribe, self._stops)

    @property
    def society(self) -> Society:
        """Set another after a load."""
        return self._society

    @society.setter
    def society(self, society: Society) -> None:
        if not isinstance(society, Society):
            raise SocialSimError(f"A widget shows a Society, not {shown(society)}.")
        if society is getattr(self, "_society", None):
            return
        _unsubscribe(self._stops)
        self._society = society
        self.clear()
        # The society must not keep alive a widget that the game has dropped.
        own = weakref.ref(self)

        def note(event: Event) -> None:
            if widget := own():
                widget._note(event)

        if self._listens:
            self._stops += [society.on(kind, note) for kind in self._EVENTS]

    def clear(self) -> None:
        """Show nothing, until there is something new."""

    def update(self, seconds: float) -> None:
        """Let time pass without drawing."""
        self._now += checks.number("seconds", seconds, 0)

    def draw(self, surface: Surface, *, seconds: float | None = None) -> list[Rect]:
        """Returns what it covered. Time moves on by `seconds`, or else by the real time."""
        return self._frame(surface, seconds, self._draw)

    def _frame(
        self, surface: Surface, seconds: float | None, draw: Callable[[Pen, Rect], list[Rect]]
    ) -> list[Rect]:
        if not isinstance(surface, Surface):
            raise SocialSimError(f"A widget draws on a pygame Surface, not {shown(surface)}.")
        before, self._drawn_at = self._drawn_at, time.monotonic()
        passed = min(max(self._drawn_at - before, 0), _LONGEST_FRAME_SECONDS)
        self.update(passed if seconds is None else seconds)
        text.close_fonts()
        pen, whole = Pen(surface, self.style), surface.get_rect()
        room = whole.inflate(-2 * pen.pad, -2 * pen.pad)
        covered = draw(pen, room if self.area is None else whole.clip(as_rect(self.area)))
        self.written = pen.written
        return covered

    def _draw(self, pen: Pen, room: Rect) -> list[Rect]:
        raise NotImplementedError

    def _note(self, event: Event) -> None:
        """It may come from the middle of a long skip, so it should only be queued."""

    def _cover(self, pen: Pen, rects: Iterable[Rect]) -> list[Rect]:
        covered = PANELS.setdefault(pen.surface, {})[id(self)] = list(rects)
        return covered

    @property
    def _viewpoint(self) -> Viewpoint:
        return Viewpoint(self.society, self.player, self.reveal)


class Bodies:
    """Where the game draws its people."""

    def __init__(self, to_screen: Camera | None, height: float) -> None:
        self.to_screen: Camera | None = function("to_screen", to_screen)
        self._height = checks.number("height", height, 0, 10_000)

    def body(self, viewpoint: Viewpoint, name: str) -> Rect | None:
        """None for someone who has left, has no position, or is in another area than the player."""
        society, player = viewpoint.society, viewpoint.player
        position = society.position(name) if name in society else None
        if position is None or (player and viewpoint.area(name) != viewpoint.area(player)):
            return None
        return self._box(position)

    def person_at(self, viewpoint: Viewpoint, pixel: Point) -> str | None:
        """The frontmost who is not the player. Without a camera, nobody."""
        if self.to_screen is None:
            return None
        people = viewpoint.society.people_arrays()
        placed = ~np.isnan(people.positions[:, 0])
        if viewpoint.player:
            placed &= people.areas == people.areas[people.names.index(viewpoint.player)]
        hit = [
            (box.bottom, people.names[row])
            for row in placed.nonzero()[0].tolist()
            if (box := self._box(tuple(people.positions[row].tolist())))
            and box.inflate(0, box.h // 3).collidepoint(pixel)
            and people.names[row] != viewpoint.player
        ]
        return max(hit)[1] if hit else None

    def _box(self, position: Point) -> Rect | None:
        x, y = self.to_screen(position) if self.to_screen else position
        if not (abs(x) < 1e8 and abs(y) < 1e8):
            return None
        across = max(self._height * 0.6, 16)
        return Rect(x - across / 2, y - self._height, across, max(self._height, 8))


def _unsubscribe(stops: list[Callable[[], None]]) -> None:
    while stops:
        stops.pop()()

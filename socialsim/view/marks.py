"""Arrows and badges. Each zone has a shape and a pattern as well as a colour."""

import math
from collections.abc import Iterable
from functools import lru_cache

from pygame import Rect, Surface

from socialsim.assets import palette
from socialsim.assets.drawing import Drawing, Point
from socialsim.assets.palette import NIGHT, Colour
from socialsim.view import paint, text

# The line's width, and the length of a dash and of a gap, in pixels at 1280×720.
_PATTERNS = {
    "white": (3.6, 0, 0),
    "green": (2.2, 0, 0),
    "yellow": (1.2, 4, 6),
    "red": (2.4, 11, 6),
    "black": (5.0, 0, 0),
    "clear": (1.0, 2, 10),
}
_MOST_DASHES = 20


@lru_cache(maxsize=128)
def zone_badge(zone: str, radius: int) -> paint.Sprite:
    colour = palette.ZONES[zone]
    art = Drawing()
    art.oval(colour if zone == "black" else NIGHT, (0, 0), 1.0)
    if zone == "white":
        reaches = enumerate((0.9, 0.4) * 5)
        angles = [(tip * math.pi / 5, reach) for tip, reach in reaches]
        art.polygon(colour, *[(r * math.sin(a), -r * math.cos(a)) for a, r in angles])
    elif zone in ("green", "red"):
        up = -1 if zone == "green" else 1
        art.polygon(colour, (0, 0.76 * up), (0.68, -0.46 * up), (-0.68, -0.46 * up))
    elif zone == "yellow":
        art.box(colour, -0.58, -0.18, 1.16, 0.36)
    elif zone == "black":
        art.oval((0, 0, 0), (0, 0), 0.8)
        for side in (-0.42, 0.42):
            art.line(palette.lighter(colour, 0.5), 0.26, (side, -0.42), (-side, 0.42))
    else:
        art.oval(colour, (0, 0), 0.62)
        art.oval(NIGHT, (0, 0), 0.4)
    return paint.rasterise(art, radius)


@lru_cache(maxsize=32)
def heart(radius: int) -> paint.Sprite:
    art = Drawing(outline=0.14)
    for side in (-0.45, 0.45):
        art.oval(palette.ATTRACTION, (side, -0.3), 0.52)
    art.polygon(palette.ATTRACTION, (-0.88, 0), (0, -0.3), (0.88, 0), (0, 0.92))
    return paint.rasterise(art, radius)


@lru_cache(maxsize=32)
def bond_sign(sort: str, radius: int) -> paint.Sprite:
    """Two rings for a couple, a house for kin, and two bars for any other bond."""
    art = Drawing()
    art.oval(NIGHT, (0, 0), 1.12)
    art.oval(palette.BOND, (0, 0), 1.0)
    if sort == "romantic":
        for x in (-0.26, 0.26):
            turns = [step * math.tau / 20 for step in range(21)]
            art.line(NIGHT, 0.17, *[(x + 0.42 * math.cos(t), 0.42 * math.sin(t)) for t in turns])
    elif sort == "kin":
        art.polygon(NIGHT, (0, -0.7), (0.7, -0.02), (-0.7, -0.02))
        art.box(NIGHT, -0.46, -0.05, 0.92, 0.6)
        art.box(palette.BOND, -0.14, 0.12, 0.28, 0.46)
    else:
        for y in (-0.38, 0.12):
            art.box(NIGHT, -0.56, y, 1.12, 0.26)
    return paint.rasterise(art, radius)


def cord(surface: Surface, start: Point, end: Point, colour: Colour, scale: float) -> None:
    """Two thin lines side by side, which no zone's arrow looks like."""
    apart = 1.6 * scale / (math.dist(start, end) or 1)
    dx, dy = (end[1] - start[1]) * apart, (start[0] - end[0]) * apart
    for side in (-1, 1):
        paint.stroke(surface, colour, [(x + side * dx, y + side * dy) for x, y in (start, end)], 1)


@lru_cache(maxsize=512)
def pill(words: str, size: int, fill: Colour, ink: Colour = NIGHT) -> Surface:
    label = text.render(words, size, ink, True)
    height = label.get_height()
    width = max(height, label.get_width() + size * 2 // 3)
    image = paint.rounded((width, height), height // 2, fill, NIGHT).copy()
    paint.blit_centred(image, label, (width / 2, height / 2))
    return image


class Arc:
    """A curve that bows to its left, so that the two directions of a tie lie apart."""

    def __init__(self, start: Point, end: Point, *, gap: float = 0.0, bow: float = 0.12) -> None:
        self.length = math.dist(start, end)
        dx, dy = end[0] - start[0], end[1] - start[1]
        self._start, self._end = start, end
        self._pull = start[0] + dx / 2 + dy * bow, start[1] + dy / 2 - dx * bow
        self._trim = min(gap / (self.length or 1.0), 0.36)
        self.length *= 1 - 2 * self._trim

    def at(self, share: float) -> Point:
        return self.along((share,))[0]

    def along(self, shares: Iterable[float]) -> list[Point]:
        (x0, y0), (x1, y1), (x2, y2) = self._start, self._pull, self._end
        ax, bx, ay, by = x0 - 2 * x1 + x2, 2 * (x1 - x0), y0 - 2 * y1 + y2, 2 * (y1 - y0)
        first, span = self._trim, 1 - 2 * self._trim
        return [
            (((t := first + share * span) * ax + bx) * t + x0, (t * ay + by) * t + y0)
            for share in shares
        ]

    def touches(self, area: Rect) -> bool:
        """False only if it surely lies outside `area`."""
        x, y = zip(self._start, self._pull, self._end, strict=True)
        return (
            max(x) > area.left
            and min(x) < area.right
            and max(y) > area.top
            and min(y) < area.bottom
        )

    def points(self, until: float = 1.0) -> list[Point]:
        steps = min(14, 2 + int(self.length / 28))
        return self.along([until * step / steps for step in range(steps + 1)])


def arrow(
    surface: Surface, arc: Arc, colour: Colour, width: float, dash: float = 0, gap: float = 0
) -> None:
    if arc.length < 2 or not arc.touches(surface.get_rect().inflate(24, 24)):
        return
    head = min(6 + 1.7 * width, arc.length)
    shaft = 1 - 0.8 * head / arc.length
    if dash:
        dashes = min(max(1, round(arc.length / (dash + gap))), _MOST_DASHES)
        parts = gap / (dash + gap), 1
        ends = arc.along([shaft * (at + part) / dashes for at in range(dashes) for part in parts])
        for index in range(0, len(ends), 2):
            paint.stroke(surface, colour, ends[index : index + 2], width)
    else:
        paint.stroke(surface, colour, arc.points(shaft), width)
    (x, y), tip = arc.along((1 - head / arc.length, 1))
    dx, dy = (tip[0] - x) * 0.42, (tip[1] - y) * 0.42
    paint.polygon(surface, colour, [tip, (x + dy, y - dx), (x - dy, y + dx)])


def tie_arrow(surface: Surface, arc: Arc, zone: str, scale: float) -> None:
    width, dash, gap = (length * scale for length in _PATTERNS[zone])
    arrow(surface, arc, palette.ZONES[zone], width, dash, gap)
    if zone == "black" and arc.length > 20 * scale:
        paint.stroke(surface, (0, 0, 0), arc.points(1 - 12 * scale / arc.length), width * 0.45)


def faint_arrow(surface: Surface, arc: Arc, zone: str, scale: float, colour: Colour) -> None:
    """A tie among many: a hairline, broken if it is unfriendly, and cheap to draw."""
    dash = max(7 * scale, arc.length / 12) if zone in ("red", "black") else 0
    arrow(surface, arc, colour, 1, dash, dash * 0.5)

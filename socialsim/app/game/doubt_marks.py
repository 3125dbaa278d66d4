"""Badges that say why someone would vote to banish. Each has a shape as well as a colour."""

import math
from functools import lru_cache

from socialsim.app.game.signs import BANISH, LEADS, LINKS, VISIT
from socialsim.assets.drawing import Drawing, Point
from socialsim.assets.palette import NIGHT, PARCHMENT, Colour
from socialsim.view import paint

DOUBT_COLOURS: dict[str, Colour] = {
    "witness": (255, 212, 92),
    "culprit": BANISH,
    "accuser": VISIT,
    "smeared": VISIT,
    "grudge": (255, 92, 108),
    "unsure": LINKS["friend"],
    "follower": LEADS,
    "circle": (255, 164, 208),
}


def _round(centre: Point, radius: float, degrees: range) -> list[Point]:
    x, y = centre
    angles = map(math.radians, degrees)
    return [(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles]


@lru_cache(maxsize=64)
def doubt_mark(kind: str, radius: int) -> paint.Sprite:
    """A bright sign on a dark disc, where the mark for “stay” is dark on bright."""
    ink, art = DOUBT_COLOURS[kind], Drawing()
    art.oval(ink, (0, 0), 1.08)
    art.oval(NIGHT, (0, 0), 0.98)
    match kind:
        case "witness":
            lid = [(x / 10, 0.5 * (1 - (x / 8) ** 2)) for x in range(-8, 9)]
            art.polygon(ink, *lid, *[(-x, -y) for x, y in lid])
            art.oval(NIGHT, (0, 0), 0.29)
        case "culprit":
            hook = _round((0, -0.3), 0.3, range(180, 421, 20))
            for point in hook:
                art.oval(ink, point, 0.12)
            art.line(ink, 0.24, *hook, (0, 0.08), (0, 0.24))
            art.oval(ink, (0, 0.56), 0.15)
        case "smeared":
            art.oval(ink, (0.05, -0.22), 0.7, 0.42)
            art.polygon(ink, (-0.45, 0), (-0.55, 0.66), (0.05, 0.1))
            for x in -0.28, 0.05, 0.38:
                art.oval(NIGHT, (x, -0.22), 0.12)
        case "accuser":
            art.oval(ink, (0.32, 0.14), 0.36)
            art.oval(NIGHT, (0.32, 0.14), 0.19)
            art.box(ink, -0.5, -0.3, 0.74, 0.9)
            for x, y in (-0.4, -0.38), (-0.13, -0.48), (0.14, -0.38):
                art.oval(PARCHMENT, (x, y), 0.2)
        case "grudge":
            half = (0.28, -0.82), (-0.52, 0.16), (-0.08, 0.16)
            art.polygon(ink, *half, *[(-x, -y) for x, y in half])
        case "unsure":
            art.box(ink, -0.07, -0.64, 0.14, 1.24)
            art.box(ink, -0.3, 0.52, 0.6, 0.16)
            art.box(ink, -0.52, -0.48, 1.04, 0.14)
            for x in -0.48, 0.48:
                art.polygon(ink, (x, -0.44), (x + 0.2, 0.04), (x - 0.2, 0.04))
                art.oval(ink, (x, 0.02), 0.29, 0.24, degrees=(0, 180))
        case "follower":
            art.box(ink, -0.64, -0.18, 0.8, 0.36)
            art.polygon(ink, (0.02, -0.58), (0.74, 0), (0.02, 0.58))
        case "circle":
            for point in _round((0, 0), 0.44, range(30, 360, 120)):
                art.oval(ink, point, 0.27)
    return paint.rasterise(art, radius)

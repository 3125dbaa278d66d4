"""The game's own marks. Each has a shape as well as a colour."""

import math
from collections.abc import Callable
from functools import lru_cache

from pygame import Rect

from socialsim.assets.drawing import Drawing, Point
from socialsim.assets.palette import ACCENT, ATTRACTION, EDGE, NIGHT, PARCHMENT, ZONES, Colour
from socialsim.view import marks, paint, sprites
from socialsim.view.stage import Stage
from socialsim.view.widgets import Ui

Badge = Callable[[int], paint.Sprite]
"""What stands at the corner of a face, by its radius in pixels."""

STAY: Colour = ZONES["green"]
BANISH: Colour = (255, 128, 84)
LINKS: dict[str, Colour] = {"friend": (150, 200, 255), "foe": (244, 84, 96), "sweet": ATTRACTION}
LEADS: Colour = (236, 240, 250)
LAW: Colour = (176, 212, 255)
VISIT: Colour = (190, 150, 255)
# What is written on paper.
PEN: Colour = (52, 38, 40)
FADED: Colour = (124, 102, 86)
SEAL: Colour = (150, 66, 30)
VIOLET = (84, 36, 120)
"""The Well-Wisher's ink."""


def vote_colour(stay: bool) -> Colour:
    return STAY if stay else BANISH


def odds_colour(odds: float) -> Colour:
    return STAY if odds >= 0.65 else ACCENT if odds >= 0.35 else BANISH


def swing(amount: float) -> str:
    """One to three plus or minus signs, for a change of lean."""
    return ("+" if amount > 0 else "−") * min(1 + int(abs(amount)), 3)


@lru_cache(maxsize=64)
def ballot_mark(stay: bool, radius: int, wavering: bool = False) -> paint.Sprite:
    """A bright tick for “stay”, a dark cross for “banish”. A waverer's has a pale rim."""
    art = Drawing()
    if wavering:
        art.oval(PARCHMENT, (0, 0), 1.25)
    art.oval(NIGHT, (0, 0), 1.0)
    if stay:
        art.oval(STAY, (0, 0), 0.86)
        art.line(NIGHT, 0.26, (-0.48, 0.0), (-0.1, 0.42))
        art.line(NIGHT, 0.26, (-0.16, 0.42), (0.48, -0.36))
    else:
        for side in (-0.45, 0.45):
            art.line(BANISH, 0.3, (side, -0.45), (-side, 0.45))
    return paint.rasterise(art, radius)


@lru_cache(maxsize=16)
def talk_mark(bubble: bool, radius: int) -> paint.Sprite:
    """A speech bubble for someone who is worth asking; a padlock for one who will not talk."""
    art = Drawing(outline=0.16)
    if bubble:
        art.oval(PARCHMENT, (0, -0.1), 0.85)
        art.polygon(PARCHMENT, (0.1, 0.6), (0.95, 0.95), (0.7, 0.1))
        for x in (-0.42, 0, 0.42):
            art.oval(NIGHT, (x, -0.1), 0.14)
    else:
        grey = 196, 200, 216
        art.line(grey, 0.24, (-0.42, 0), (-0.42, -0.55), (0, -0.85), (0.42, -0.55), (0.42, 0))
        art.box(grey, -0.72, -0.15, 1.44, 1.05)
        art.oval(NIGHT, (0, 0.36), 0.2)
    return paint.rasterise(art, radius)


@lru_cache(maxsize=8)
def star(earned: bool, radius: int) -> paint.Sprite:
    art = Drawing(outline=0.1)
    corners = ((0.45 if at % 2 else 1, at * math.pi / 5) for at in range(10))
    art.polygon(
        ACCENT if earned else EDGE, *((r * math.sin(a), -r * math.cos(a)) for r, a in corners)
    )
    return paint.rasterise(art, radius)


def draw_face(
    stage: Stage, name: str, centre: Point, radius: float, badge: Badge | None = None
) -> None:
    ui = stage.ui
    if name in stage.census.rows:
        face = sprites.portrait(stage.census.look(name), ui.px(radius))
        paint.blit_centred(ui.surface, face, centre)
    if badge:
        corner = centre[0] + ui.px(radius * 0.88), centre[1] + ui.px(radius * 0.55)
        badge(ui.px(max(6.5, radius * 0.44))).draw(ui.surface, corner)


def draw_pill(
    ui: Ui, words: str, centre: Point, size: int, fill: Colour, ink: Colour = NIGHT
) -> Rect:
    image = marks.pill(words, ui.px(size), fill, ink)
    rect = image.get_rect(center=(round(centre[0]), round(centre[1])))
    ui.write(image, words, rect)
    return rect

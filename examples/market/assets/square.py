"""The square itself: cobbles, house fronts and trees."""

import math
import random
from functools import cache

from pygame import Rect, Surface

from assets.paint import WOOD, Canvas, shade

SQUARE = Rect(0, 0, 1500, 940)

_WALLS = ("#f0dfba", "#e7c9a4", "#f3e7cf", "#d9cdb8", "#ecd0b8")
_ROOFS = ("#a2503c", "#6c6480", "#b56a3e", "#8a4438", "#5f7470")


@cache
def ground() -> Surface:
    canvas, dice = Canvas(*SQUARE.size, zoom=2), random.Random(4)
    canvas.box("#86a85c", SQUARE)
    canvas.box("#a8957a", (66, 190, 1368, 700), 60)
    canvas.box("#a8957a", (655, 860, 190, 80))
    for row, y in enumerate(range(216, 940, 19)):
        for x in range(80 + row % 2 * 14, 1400, 28):
            if y < 865 or 655 < x < 820:
                in_ring = 120 < math.dist((x + 13, y + 8), (750, 520)) < 165
                stone = shade("#c49a7c" if in_ring else "#c4b397", dice.uniform(-0.07, 0.16))
                canvas.box(stone, (x + dice.uniform(-1, 1), y, dice.uniform(23, 26), 16), 6)
    for number, x in enumerate(range(-20, SQUARE.w, 192)):
        _house(canvas, x, dice.randint(50, 84), number)
    for y in range(270, 960, 105):
        for x in (18, SQUARE.w - 18):
            _tree(canvas, x + dice.randint(-12, 12), y, dice.randint(44, 56))
    for x in (*range(130, 620, 80), *range(890, 1400, 80)):
        _tree(canvas, x, 930 + dice.randint(-4, 8), dice.randint(28, 36))
    return canvas.finish().convert()


def _house(canvas: Canvas, x: int, eaves: int, number: int) -> None:
    wall, roof, beam = _WALLS[number % 5], _ROOFS[number % 5], shade(WOOD, -0.3)
    canvas.box(wall, (x, eaves, 192, 212 - eaves))
    canvas.box("#8f867c", (x, 200, 192, 14))
    canvas.box(beam, (x, 138, 192, 6))
    for post in (0, 187):
        canvas.box(beam, (x + post, eaves, 5, 200 - eaves))
    canvas.box(roof, (x, 0, 192, eaves + 4))
    for y in range(eaves, 0, -14):
        canvas.box(shade(roof, -0.2), (x, y, 192, 3))
    canvas.box(beam, (x + 78, 152, 36, 62), 5)
    canvas.box(shade(roof, -0.1), (x + 82, 156, 28, 58), 3)
    for left, top in ((26, 98), (82, 98), (138, 98), (26, 156), (138, 156)):
        canvas.box(beam, (x + left, top, 28, 30), 3)
        for pane in (3, 15):
            canvas.box("#a9cfdc", (x + left + pane, top + 3, 10, 24))
    for left in (26, 138):
        canvas.box("#4c8a3a", (x + left - 3, 182, 34, 9), 4)
        for flower in (3, 14, 25):
            canvas.disc("#e2566b", x + left + flower, 183, 3)


def _tree(canvas: Canvas, x: int, y: int, radius: int) -> None:
    canvas.disc("#3f7040", x, y, radius)
    canvas.disc("#54894a", x - radius * 0.12, y - radius * 0.16, radius * 0.8)
    canvas.disc("#6ea257", x - radius * 0.28, y - radius * 0.34, radius * 0.42)

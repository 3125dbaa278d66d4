"""Trees, lamps and the small things that stand about a village."""

import math
import random
from functools import cache, lru_cache
from itertools import product

from socialsim.assets.drawing import SHADOW, Drawing, Light, Point
from socialsim.assets.palette import WINDOW, Colour, darker, lighter, mix

WOOD: Colour = (140, 96, 62)
TIMBER: Colour = (86, 58, 48)
STONE: Colour = (164, 160, 160)
IRON: Colour = (58, 56, 72)
GRASS: Colour = (104, 152, 88)
EARTH: Colour = (196, 168, 122)

_LEAVES = ((62, 124, 76), (84, 140, 70), (54, 112, 84), (190, 134, 58), (70, 130, 72))


@cache
def tree(variety: int) -> Drawing:
    """Even varieties have broad leaves; odd ones are firs."""
    dice = random.Random(variety)
    shape = Drawing()
    shape.oval(SHADOW, (0.7, 0), 2.7, 0.95)
    shape.polygon(TIMBER, (-0.55, 0.1), (-0.3, -3), (0.3, -3), (0.55, 0.1))
    if variety % 2:
        green = (44 + variety, 102 + variety, 84)
        for tier in range(4):
            half, y = 2.5 - 0.52 * tier, -1.2 - 1.45 * tier
            top = (0.0, y - 2.7)
            shape.polygon(
                darker(green, 0.22 - 0.05 * tier), (-half, y), top, (half, y), (0, y + 0.5)
            )
            shape.polygon(lighter(green, 0.04 * tier), (-half, y), top, (-0.1, y + 0.45))
    else:
        green = _LEAVES[variety // 2 % len(_LEAVES)]
        puffs = [(1.6 * math.cos(turn), -4.3 + 1.35 * math.sin(turn)) for turn in range(6)]
        for colour, lift, radius in ((darker(green), 0, 1.55), (green, 0.4, 1.25)):
            for x, y in [*puffs, (0, -4.3)]:
                shape.oval(colour, (x - lift / 2, y - lift), radius * dice.uniform(0.9, 1.1))
        for x, y in puffs[3:]:
            shape.oval(lighter(green, 0.14), (x * 0.8 - 0.4, y - 0.5), dice.uniform(0.55, 0.85))
    art = Drawing()
    art.place(shape, size=dice.uniform(0.85, 1.2))
    return art


@cache
def bush(variety: int) -> Drawing:
    art = Drawing()
    art.oval(SHADOW, (0.3, 0), 1.5, 0.5)
    if variety % 3 == 0:
        art.polygon(darker(STONE), (-1, 0), (-0.7, -0.8), (0.1, -1.1), (0.9, -0.6), (1.1, 0.1))
        art.polygon(STONE, (-0.95, -0.15), (-0.7, -0.8), (0.1, -1.1), (0.3, -0.4))
        return art
    for x, y, radius in ((-0.7, -0.5, 0.7), (0.7, -0.5, 0.7), (0, -0.8, 0.85)):
        art.oval(darker(_LEAVES[1], 0.2), (x, y), radius)
        art.oval(_LEAVES[1], (x - 0.1, y - 0.15), radius * 0.75)
    for berry in ((-0.7, -0.7), (0.1, -1.2), (0.6, -0.6), (-0.1, -0.5)):
        art.oval((240, 150, 170) if variety % 3 == 1 else (250, 240, 210), berry, 0.14)
    return art


def lantern(art: Drawing, at: Point, reach: float) -> None:
    x, y = at
    art.box(WINDOW, x - 0.3, y - 0.4, 0.6, 0.8, glows=True)
    art.polygon(IRON, (x - 0.5, y - 0.36), (x, y - 0.82), (x + 0.5, y - 0.36))
    art.box(IRON, x - 0.36, y + 0.36, 0.72, 0.14)
    art.lights.append(Light(at, reach))


@cache
def lamp_post() -> Drawing:
    art = Drawing()
    art.oval(SHADOW, (0.2, 0), 0.7, 0.25)
    art.box(IRON, -0.12, -3.4, 0.24, 3.4)
    art.box(IRON, -0.28, -0.5, 0.56, 0.55)
    lantern(art, (0, -3.8), 3.0)
    art.lights.append(Light((0, -0.6), 9.5))
    return art


def barrel() -> Drawing:
    art = Drawing()
    art.oval(WOOD, (0, -0.8), 0.72, 0.9)
    art.box(WOOD, -0.56, -1.5, 1.12, 1.5)
    for y in (-1.2, -0.45):
        art.box(IRON, -0.68, y, 1.36, 0.13)
    art.oval(lighter(WOOD), (0, -1.55), 0.56, 0.2)
    return art


def crate(produce: Colour) -> Drawing:
    art = Drawing()
    for x, y in ((-0.42, -0.8), (0, -0.84), (0.42, -0.8), (-0.2, -1.08), (0.22, -1.08)):
        art.oval(produce if y > -1 else lighter(produce, 0.2), (x, y), 0.26)
    art.box(lighter(WOOD, 0.2), -0.72, -0.72, 1.44, 0.72)
    art.box(WOOD, -0.72, -0.42, 1.44, 0.1)
    return art


def fence(length: float) -> Drawing:
    art = Drawing()
    for y in (-1.0, -0.5):
        art.box(WOOD, -length / 2, y, length, 0.18)
    for post in range(int(length) + 1):
        art.box(
            lighter(WOOD, 0.2), post * length / int(length) - length / 2 - 0.14, -1.3, 0.28, 1.3
        )
    return art


@cache
def garden(variety: int) -> Drawing:
    art = Drawing()
    art.box((116, 84, 60), -3.6, -4.2, 7.2, 4.2)
    art.place(fence(7.4), (0, -4.1))
    for row in range(3):
        y = -3.3 + 1.25 * row
        art.box((94, 66, 52), -3.4, y + 0.15, 6.8, 0.35)
        crop = ((130, 186, 96), (232, 140, 52), (96, 160, 110))[(row + variety) % 3]
        for plant in range(6):
            art.oval(darker(crop, 0.2), (-2.8 + 1.12 * plant, y), 0.42, 0.38)
            art.oval(crop, (-2.86 + 1.12 * plant, y - 0.08), 0.3, 0.26)
    return art


@lru_cache(maxsize=64)
def floor(radius: float, paved: bool, variety: int) -> Drawing:
    """The ground of a place: rings of paving, or trodden earth."""
    dice = random.Random(variety)
    art = Drawing()
    stone = mix(STONE, EARTH, 0.45)

    def polar(reach: float, angle: float) -> Point:
        return reach * math.cos(angle), reach * math.sin(angle)

    for step in range(18):
        art.oval(
            EARTH, polar(radius * 0.8, math.tau * step / 18), radius * dice.uniform(0.26, 0.36)
        )
    art.oval(darker(stone, 0.2) if paved else EARTH, (0, 0), radius)
    rings = min(round(radius / 1.05), 12)
    for ring in range(rings):
        count = 3 + 5 * ring
        near, far = (radius * (ring + part) / rings for part in (0.04, 0.9))
        for step in range(count):
            start, end = (ring + math.tau * (step + part) / count for part in (0, 0.9))
            if paved:
                tint = mix(darker(stone, 0.1), lighter(stone, 0.16), dice.random())
                art.polygon(
                    tint, polar(near, start), polar(far, start), polar(far, end), polar(near, end)
                )
            elif dice.random() < 0.3:
                size = dice.uniform(0.15, 0.5)
                art.oval(
                    darker(EARTH, dice.uniform(0.03, 0.12)), polar(near, start), size, size * 0.6
                )
    return art


@lru_cache(maxsize=512)
def road(start: Point, end: Point, verge: bool, ground: Colour = GRASS) -> Drawing:
    """A trodden track that wanders a little; its verge is a wider, greener one beneath."""
    length = math.dist(start, end) or 1.0
    along = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    steps = min(round(length / 0.8) + 1, 200)
    edges: dict[int, list[Point]] = {1: [], -1: []}
    for step, (side, edge) in product(range(steps + 1), edges.items()):
        far = length * step / steps
        wander = 0.55 * math.sin(far / 4.5 + start[0]) + 0.14 * math.sin(far * 0.9 + side)
        aside = wander + side * (1.85 if verge else 1.3)
        x, y = start[0] + along[0] * far, start[1] + along[1] * far
        edge.append((x + along[1] * aside, y - along[0] * aside))
    art = Drawing()
    art.polygon(mix(EARTH, ground, 0.6) if verge else EARTH, *edges[1], *edges[-1][::-1])
    return art


@cache
def meadow(side: float, variety: int, ground: Colour = GRASS) -> tuple[Drawing, Drawing]:
    """A square of ground: its lighter and darker patches, and its tufts and flowers."""
    dice = random.Random(variety)
    patches, plants = Drawing(), Drawing()

    def anywhere() -> Point:
        return dice.random() * side, dice.random() * side

    for _ in range(5):
        tint = mix(darker(ground, 0.08), lighter(ground, 0.08), dice.random())
        size = dice.uniform(2, 5)
        patches.oval(tint, anywhere(), size, size * 0.55)
    for _ in range(14):
        x, y = anywhere()
        blades = (-0.4, -0.5), (-0.1, -0.2), (0, -0.7), (0.14, -0.2), (0.45, -0.5), (0.2, 0)
        points = [(x + dx, y + dy) for dx, dy in ((-0.2, 0), *blades)]
        plants.polygon(dice.choice((darker(ground, 0.14), lighter(ground, 0.14))), *points)
    x, y = anywhere()
    petals = dice.choice(((250, 244, 220), (250, 214, 96), (214, 170, 236)))
    for _ in range(6):
        plants.oval(petals, (x + dice.gauss(0, 1), y + dice.gauss(0, 0.6)), 0.15)
    return patches, plants

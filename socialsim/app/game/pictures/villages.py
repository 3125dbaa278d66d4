"""A picture of each village, by its law. Landmarks sit high and central, clear of the portraits."""

from functools import lru_cache
from itertools import pairwise, product
from math import cos, pi, sin
from random import Random

import pygame

from socialsim.app.game.pictures import night
from socialsim.app.game.pictures.night import CHAR, FIRE, MOON, Night, arch, hooded, scatter
from socialsim.assets.buildings import building
from socialsim.assets.drawing import SHADOW, Drawing, Light
from socialsim.assets.palette import COATS, PARCHMENT, WINDOW, Colour, darker, mix
from socialsim.assets.scenery import GRASS, STONE, TIMBER, WOOD, lantern, tree


def _harrowmere(art: Night, dice: Random) -> None:
    art.gloom, water, shore = (78, 104, 200), (20, 44, 124), Drawing()
    night.sky(art, dice, (8, 16, 62), (60, 116, 220), bands=72, stars=110)
    night.moon(art, (21, 5.7), 2.1, (200, 196, 176))
    night.ridge(art, (96, 124, 170), 8.7, 0.9)
    for at in scatter(dice, 36, (0, 40), (10.3, 10.7)):
        shore.place(tree(1), at, 0.2 + abs(at[0] - 21) / 55)
    for n, x in enumerate((4.6, 16.8, 25.4, 29.8, 35)):
        shore.place(building("house", n), (x, 10.8), 0.36 + abs(x - 21) / 60)
    art.place(shore)
    for n in range(30):
        art.box(mix((52, 96, 196), (10, 24, 84), n / 29), 0, 11 + n * 0.3, 40, 0.4, glows=True)
    for shape in (shape for shape in shore.shapes if shape.colour != SHADOW):
        hue = shape.colour if shape.glows else mix(darker(shape.colour, 0.4), water, 0.72)
        art.polygon(hue, *[(x + sin(y * 5) / 9, 21.9 - y) for x, y in shape.points], glows=True)
    for x, y in scatter(dice, 130, (0, 40), (11.2, 19)):
        art.oval((48, 88, 184), (x, y), dice.uniform(0.4, 1.5), 0.045, glows=True)
    for x, y in scatter(dice, 64, (-1, 1), (11.1, 19.6)):
        at, half = (21 + x * (y - 7) / 6, y), dice.uniform(0.5, 1.9)
        art.oval(mix(MOON, water, (y - 11) / 13), at, half, 0.08, glows=True)
    art.oval(darker(GRASS), (7, 20), 14, 4.2, degrees=(180, 360))
    for x, y in scatter(dice, 16, (0, 5), (17, 20)) + scatter(dice, 22, (32, 40), (19.6, 20)):
        tip = x + dice.uniform(-0.6, 0.6), y - dice.uniform(2, 4.2)
        art.line(GRASS, 0.1, (x, y), tip)
        art.oval(FIRE[1], tip, 0.14, 0.45)
    art.oval(STONE, (11.5, 14.3), 3, 0.8)
    art.oval(CHAR, (11.5, 14.3), 2.4, 0.5)
    for row, n in product(range(4), range(6)):
        turns = [min(max(n + side - row % 2 / 2, 0), 5.5) * pi / 5.5 for side in (0, 0.94)]
        top = [(11.5 + 3 * cos(turn), 14.3 + row * 0.75 + sin(turn) * 0.7) for turn in turns]
        art.polygon(darker(STONE, dice.random() / 3), *top, *[(x, y + 0.7) for x, y in top[::-1]])
    art.line(WOOD, 0.4, (8.9, 14.4), (8.9, 9), (14.1, 9), (14.1, 14.4))
    art.line(WOOD, 0.22, (11.5, 12.6), (11.5, 10.6), (8.4, 10.6), (15, 10.6), (15, 11.4))
    art.polygon(WOOD, (10.8, 12.4), (12.2, 12.4), (12, 13.6), (11, 13.6))
    for row in range(4):
        y, half = 9.7 - row * 0.65, 3.9 - row * 0.45
        eaves = (11.5 - half, y), (11.5 + half, y), (11 + half, y - 0.7), (12 - half, y - 0.7)
        art.polygon(darker((230, 130, 90), row % 2 / 6), *eaves)
    lantern(art, (9.9, 11.5), 10)
    art.halo((50, 56, 60), (21, 5.7), 9)
    art.halo((120, 70, 10), (9.9, 11.5), 2.4)


def _ninestones(art: Night, dice: Random) -> None:
    art.gloom, snow = (132, 204, 222), (240, 250, 255)
    night.sky(art, dice, (4, 22, 44), (20, 110, 128), bands=72, stars=130)
    night.aurora(art, dice, 5)
    for x, y in (1.0, 7.6), (14, 9.6), (39, 7.4), (7, 8.6), (26, 9.4), (33, 8.8):
        art.polygon((110, 150, 176), (x - 8, 16), (x, y), (x + 8, 16))
        art.polygon(snow, (x - 8, 16), (x, y), (x + 0.5, y + 1.6), (x - 1, y + 2.4), (x - 1, 16))
    art.oval(snow, (20, 20), 24, 9.8, degrees=(180, 360))
    for at in scatter(dice, 40, (2, 38), (15, 20)):
        art.oval((206, 226, 244), at, dice.uniform(0.5, 2), 0.12)
    for step in range(14):
        art.oval(mix(snow, (240, 180, 120), step / 13), (20, 14.8), 8 - step / 2, 3 - step / 5)
    ring = (0, 10.7), (4.6, 11.1), (9.6, 12.2), (14, 14.8), (6.6, 17.2)
    for x, y in [(20 + side * aside, y) for aside, y in ring for side in {-1, 1 if aside else -1}]:
        stone, lean, size = Drawing(), dice.uniform(-0.3, 0.3), y / 13
        top = (lean - 0.8, -4.2), (lean + 0.1, dice.uniform(-5.2, -4.6)), (lean + 0.9, -4.1)
        stone.oval((170, 196, 226), ((x - 20) / 12, 0), 2.2, 0.4)
        stone.polygon((92, 92, 112), (-1, 0), (-1.2, -2), *top, (1.2, -1.6), (1, 0))
        stone.polygon((138, 136, 148), (-1, 0), (-1.2, -2), *top[:2], (0.3, -2.4), (0, 0))
        stone.polygon(snow, *top, (lean + 0.3, -3.8), (lean - 0.6, -3.9), glows=True)
        cloak = dice.choice(((200, 70, 56), (70, 96, 160), (150, 84, 130)))
        stone.place(hooded(cloak, 1.6), ((20 - x) / 11, 0.5), 0.9)
        art.place(stone, (x, y), size)
    art.line(TIMBER, 0.5, (18.2, 15.4), (21.6, 14.6), (18.4, 14.6), (21.8, 15.4))
    for x, size, reach in (19, 0.6, 1), (21, 0.7, 1), (20, 1.05, 8):
        night.flame(art, x, 15, size, reach)
    for at in scatter(dice, 120, (0, 40), (0, 20)):
        art.oval(snow, at, dice.uniform(0.03, 0.09), glows=True)
    art.halo((60, 20, 0), (20, 13.4), 5)


def _yewbarrow(art: Night, dice: Random) -> None:
    art.gloom, wall, slate = (138, 150, 176), (186, 176, 210), (52, 124, 110)
    night.sky(art, dice, (44, 16, 84), (160, 104, 214), bands=72, stars=70)
    night.moon(art, (22.4, 4.4), 1.2, (214, 250, 200))
    night.ridge(art, (112, 92, 160), 10.2, 1)
    night.ridge(art, (70, 140, 96), 12.2, 0.4)
    art.polygon(darker(wall), (27, 13), (27, 9), (34.4, 9.6), (33.8, 13))
    art.polygon(slate, (27, 9.8), (27, 6.6), (30.4, 7.5), (33.6, 6.9), (35.2, 10.2))
    art.polygon(wall, (23.6, 13), (24.4, 9.6), (24.2, 6), (27.4, 5.6), (28, 9.4), (27.8, 13))
    art.polygon(slate, (23.4, 6.5), (25, 4.6), (25.6, 3), (27, 1.6), (26.6, 3.8), (28.3, 5.8))
    for x, y, half in (25.8, 13, 0.85), (25.9, 8.8, 0.55), (29.6, 12.1, 0.45), (32, 12.2, 0.45):
        tall = half * 2.1
        arch(art, CHAR, (x, y + 0.1), half + 0.16, tall + 0.1, False)
        arch(art, WINDOW, (x, y), half, tall, True)
        art.line(CHAR, 0.1, (x, y), (x, y - tall - half))
        art.lights.append(Light((x, y - 1), 3))
    night.fruit_tree(art, dice, (64, 176, 110), (13.6, 14), 5.3)
    night.ridge(art, (52, 116, 84), 14.4, 0.5)
    art.polygon((150, 140, 160), (25, 13), (26.6, 13), (23.6, 16), (24, 20), (17, 20), (21, 15.4))
    graves = (3.6, 14), (8.6, 13.6), (20.4, 13.6), (36, 14), (29, 15.2), (11, 16.4), (16.6, 16.8)
    for x, y in *graves, (25.8, 17.4), (5.6, 17.6), (33.6, 17.6):
        art.place(night.grave(wall, slate), (x, y), y / 8 - 1)
        art.halo((46, 62, 66), (x, y), 8, 5)
    for x, y, size in (20.6, 9, 1.05), (4.6, 8.6, 1.1), (34.6, 4.6, 0.8), (9, 9.8, 0.65):
        art.veil.place(night.ghost(), (x, y), size)


def _merrymeet(art: Night, dice: Random) -> None:
    art.gloom, hues = (226, 170, 140), ((255, 90, 50), WINDOW, (90, 200, 130), (240, 110, 150))
    night.sky(art, dice, (84, 30, 50), (255, 150, 50), bands=72, stars=30)
    night.moon(art, (20, 7), 2.4, (240, 186, 96))
    night.ridge(art, (190, 104, 52), 9.7, 0.4)
    night.ridge(art, (136, 84, 40), 11, 0.1)
    for (aside, size), side in product(((7, 1.9), (11.6, 2.9), (17.4, 4.4)), (-1, 1)):
        leaf, at = (255, 120 if aside == 11.6 else 210, 40), (20 + side * aside, 9.6 + size * 0.8)
        night.fruit_tree(art, dice, leaf, at, size)
    for at in scatter(dice, 160, (0, 40), (11.4, 20)):
        art.oval(dice.choice(FIRE[:2]), at, 0.2, 0.08)
    for aside in -12.6, 12.6, -4.2, 4.2:
        far, near = 20 + aside * 0.46, 20 + aside * 1.06
        art.line(TIMBER, 0.4, (near - 1.6, 18.6), (near, 16), (near + 1.6, 18.6))
        cloth = (far - 0.8, 11.2), (far + 0.8, 11.2), (near + 2, 16.6), (near - 2, 16.6)
        art.polygon((250, 226, 226), *cloth)
        art.box((214, 72, 52), near - 2, 16.6, 4, 0.8)
        for share in 0.06, 0.28, 0.54, 0.86:
            row = Drawing()
            for x in -2.3, 2.3:
                arch(row, dice.choice(COATS), (x, 1), 0.55, 1.3, False)
                row.oval(dice.choice((CHAR, TIMBER, FIRE[0])), (x, -1.3), 0.5)
                row.oval(darker((250, 200, 160), dice.random() / 2), (x * 0.95, -1.16), 0.38)
                row.oval(STONE, (x / 2, 0.1), 0.45, 0.17)
            row.oval(dice.choice((*FIRE[:2], WOOD, GRASS)), (0, 0), 0.62, 0.7, degrees=(170, 370))
            art.place(row, (far + (near - far) * share, 11.2 + 5.4 * share), 0.42 + share * 0.58)
        art.lights.append(Light((20 + aside * 0.8, 14), 6))
    for start, end, y, sag in (0, 40, 0.4, 1.9), (0, 20, 2.4, 3.2), (40, 20, 2.4, 3.2):
        cord = [(start + (end - start) * n / 24, y + sin(n * pi / 24) * sag) for n in range(25)]
        art.line(CHAR, 0.07, *cord)
        for n, ((x, top), after) in enumerate(pairwise(cord)):
            if end == 40:
                art.polygon(hues[n % 4], (x, top), after, (x + 0.8, top + 1.3))
            elif n % 3 == 1:
                art.oval(hues[n % 4], (x, top + 0.5), 0.46, 0.54, glows=True)
                art.box(CHAR, x - 0.2, top - 0.1, 0.4, 0.18)
                art.halo(darker(hues[n % 4], 0.72), (x, top + 0.5), 1.7)
    art.halo((50, 30, 0), (20, 7), 10)


def _wicks_end(art: Night, dice: Random) -> None:
    art.gloom, rock = (104, 96, 128), (96, 84, 104)
    night.sky(art, dice, (4, 8, 26), (26, 38, 78), bands=72, stars=120)
    art.box((10, 16, 42), 0, 12, 40, 8, glows=True)
    cliff = (24.4, 8.8), (24.8, 11), (26.6, 12.6), (27.4, 14.8)
    art.polygon(rock, (0, 14.8), (0, 6), (9, 7), (17, 8.6), *cliff)
    art.polygon(darker(rock), *cliff, (24, 14.8), (24.4, 12.6), (22.6, 10.4))
    art.place(night.lighthouse(), (22, 8.9))
    art.lights.append(Light((9, 10), 9))
    night.beam(art, (22, 3.9), 40)
    for row, (first, count) in enumerate(((1.4, 5), (3, 4), (0.4, 4))):
        for x in (first + n * 3.7 for n in range(count)):
            y = 5.8 + row * 3.7 + x * (0.18 - row * 0.06) + dice.random() / 2
            art.place(building("house", dice.randrange(4)), (x, y), dice.uniform(0.4, 0.5))
    wicks = []
    for flight, (start, end) in enumerate(pairwise((21.4, 17, 22.4, 16.6))):
        for step in range(8):
            x, y = start + (end - start) * step / 8, 8.9 + flight * 2 + step / 4
            art.box(STONE, x - 1.1, y, 2.2, 0.2)
            wicks += [(x - 1, y), (x + 1, y)]
        art.halo((90, 46, 4), (19.4, 9.6 + flight * 2), 5, 2)
    wicks += [(n * 0.7, 14.8) for n in range(39)]
    wicks += scatter(dice, 36, (27.6, 40), (12.2, 15)) + scatter(dice, 80, (8, 31), (15.4, 20))
    for x, y in wicks:
        size = max(y - 8, 5) / 66
        night.candle(art, x, y, size, afloat=y > 14.7 or x > 27)
    for x, y, half in (35.6, 11.4, 1.3), (32.6, 14.4, 1.1), (3.8, 15, 1.2), (6.6, 16.6, 0.9):
        for n in range(40):
            wax = mix((200, 130, 60), (96, 44, 30), n / 39)
            art.box(wax, x - half, y + (20 - y) * n / 40, 2 * half, 0.3, glows=True)
        for drip in -0.9, -0.45, 0, 0.5, 0.9:
            long = dice.uniform(0.3, 1.5)
            art.oval((226, 186, 130), (x + drip * half, y + long - 0.1), 0.27, long, glows=True)
        art.oval((255, 238, 190), (x, y), half * 1.08, 0.32, glows=True)
        night.flame(art, x, y - 0.2, half / 2, 4)
        art.halo((90, 48, 6), (x, y - 1), 3.6)


def _bean(hue: Colour) -> Drawing:
    art = Drawing()
    for n in range(-3, 4):
        art.oval(hue, (n / 6, n * n / -50), 0.5, glows=True)
    return art


def _hushcombe(art: Night, dice: Random) -> None:
    art.gloom, glaze, beans = (170, 112, 160), (214, 36, 62), ((20, 12, 24), PARCHMENT)
    gold = (222, 150, 72)
    night.sky(art, dice, (70, 22, 76), (220, 90, 130), bands=72, stars=0)
    art.box((84, 48, 76), 0, 12.4, 40, 7.6)
    for x, y in scatter(dice, 260, (0, 40), (12.6, 20)):
        art.oval(darker((150, 92, 124), dice.random() / 2), (x, y), y / 30, y / 100)
    for n, side in product(range(4), (-1, 1)):
        house, size, aside = Drawing(), 0.66 + n * 0.18, 5.6 + n * 3 + n * n / 3
        wall = darker(dice.choice(((190, 96, 160), (200, 80, 110), (150, 96, 180))), 1.2 - size)
        house.polygon(wall, (-2, 0), (-2.3, -9), (0, -12), (2.3, -9), (2, 0))
        house.line(CHAR, 0.5, (-2.8, -8.4), (0, -12.1), (2.8, -8.4))
        house.line(CHAR, 0.22, (-2, 0), (-2.3, -9), (2.3, -9), (2, 0), (2.1, -3), (-2.1, -3))
        arch(house, CHAR, (0, 0), 0.7, 1.7, False)
        for y in -8.2, -5.4:
            house.box(FIRE[1], -1.2, y, 2.4, 1.8, glows=True)
            ajar = dice.choice((0.14, 0.7, 0.7))
            for x in -1, 1:
                house.box(beans[0], 0, y + 0.1, x * (ajar - 0.1), 1.6)
                house.oval(PARCHMENT, (x * 0.3, y + 0.8), 0.26, 0.2, glows=True)
                house.oval(beans[0], (x * 0.3 - side * 0.1, y + 0.82), 0.12)
                for slat in range(5):
                    wood = darker(glaze, 0.2 + slat % 2 / 3)
                    house.box(wood, x * ajar, y + slat * 0.36, x * (1.5 - ajar), 0.36)
        at = complex(20 + side * aside, 10.6 + size * 3.8)
        art.place_tilted(house, at, size, -side * dice.uniform(0.06, 0.15))
    for half, y, tall in (4.8, 14.6, 0.9), (3, 12.4, 2.2), (3.7, 11.9, 0.7):
        art.box(darker(STONE, tall / 8), 20 - half, y, 2 * half, tall)
    for row, n in [(tier, n) for tier in range(4) for n in range(tier + 2)]:
        at = complex(19.55 + (n - row / 2) * 0.9, 2.9 + row * 0.42)
        art.place_tilted(_bean(beans[(n + row // 2) % 2]), at, 0.5, dice.uniform(-0.7, 0.7))
    for hue, shift, girth in (darker(glaze, 0.45), 0, 1), (glaze, -0.25, 0.86):
        art.box(hue, 20 + shift - 2 * girth, 4.4, 4 * girth, 7.5, glows=True)
        art.oval(hue, (20 + shift, 8.4), 3.9 * girth, 3.3, glows=True)
    art.oval((255, 170, 170), (17.9, 6.6), 0.3, 0.4, glows=True)
    art.oval(gold, (20, 4.5), 2.6, 0.34, glows=True)
    art.oval(gold, (20, 8.4), 3.9, 3.3, degrees=(-18, 18), glows=True)
    art.oval(gold, (20, 8.4), 3.9, 3.3, degrees=(162, 198), glows=True)
    art.box(gold, 16.28, 7.38, 7.44, 2.04, glows=True)
    for n in range(4):
        art.place_tilted(_bean(beans[n % 2]), complex(17.3 + n * 1.8, 8.5), 0.8, -0.6)
    for hue, side in zip(beans, (-1, 1), strict=True):
        art.oval(gold, (20 + side * 3, 13.8), 1.5, 0.9, degrees=(0, 180))
        for n, y in enumerate((13.6, 13.1, 13.55, 13.05, 13.6)):
            art.place_tilted(_bean(hue), complex(19 + side * 3 + n / 2, y), 0.42, sin(n * 2))
        lantern(art, (20 + side * 5.2, 9.4), 8)
        art.line(CHAR, 0.18, (20 + side * 5.2, 9.9), (20 + side * 5.2, 15))
        art.halo((130, 60, 20), (20 + side * 5.2, 9.4), 2.6)
    for n in range(5):
        cloak = glaze if n % 2 else (150, 96, 190)
        art.place(hooded(cloak, 2.8, masked=True), (26.6 + n * 2.3, 16 + n * 0.6), 1 + n / 10)
    art.lights.append(Light((30, 15), 8))
    art.halo((110, 26, 36), (20, 16.6), 9, 4)
    night.rain(art, dice)


VILLAGES = {
    "hands": _harrowmere,
    "jury": _ninestones,
    "graves": _yewbarrow,
    "tables": _merrymeet,
    "candles": _wicks_end,
    "beans": _hushcombe,
}


@lru_cache(maxsize=12)
def village_scene(law: str, size: tuple[int, int]) -> pygame.Surface:
    """The picture is twice as wide as high, and is cropped to fill any other shape."""
    art = Night()
    VILLAGES[law](art, Random(3))
    return night.lamplit(art, size)

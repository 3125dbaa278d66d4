"""Pictures of each crime, and of dawn. Each is 40 wide and 20 high, from its top left."""

from cmath import rect
from functools import lru_cache
from math import pi, sin, sqrt
from random import Random

import pygame

from socialsim.app.game.pictures.local_crimes import LOCAL_SCENES
from socialsim.app.game.pictures.night import (
    CHAR,
    FIRE,
    MOON,
    Night,
    flame,
    lamplit,
    moon,
    ridge,
    sky,
)
from socialsim.assets.buildings import building
from socialsim.assets.drawing import Drawing, Point
from socialsim.assets.palette import ACCENT, BOND, PARCHMENT, Colour, darker, lighter, mix
from socialsim.assets.scenery import GRASS, IRON, STONE, TIMBER, WOOD, barrel, fence, lantern, tree
from socialsim.view import paint


def _outdoors(art: Night, dice: Random, moon_at: Point, haze: Colour, ground: Colour) -> None:
    sky(art, dice, (18, 22, 54), haze, bands=24, stars=40)
    moon(art, moon_at)
    for y, shade in (9.6, 0.55), (11, 0.3), (12.6, 0.1):
        ridge(art, darker(ground, shade), y, shade * 1.8)
    for x, y in [(dice.uniform(0, 40), dice.uniform(13.5, 20)) for _ in range(50)]:
        art.line(lighter(ground, 0.15), 0.1, (x - 0.25, y - 0.4), (x, y), (x + 0.15, y - 0.55))


def _barn(art: Night, dice: Random) -> None:
    _outdoors(art, dice, (5.5, 3.6), (150, 76, 84), (136, 122, 76))
    for shade, lift in ((58, 50, 74), 0), ((88, 68, 86), 0.7):
        for puff in range(19):
            at = 20 + puff**1.7 / 8 + dice.uniform(-1.5, 1.5), 13 - puff * 0.75 + lift
            art.oval(shade, at, 1.5 + puff * 0.11 - lift, glows=True)
    art.oval((84, 62, 54), (20, 16.4), 11, 1.9)
    art.place(building("house", 1), (8, 12.4), 0.42)
    for variety, x, y in (1, 2.0, 14.0), (3, 34, 13), (0, 38, 15.5):
        art.place(tree(variety), (x, y), 1.1)
    art.line(CHAR, 0.6, (26, 15), (21, 9), (12.2, 9), (14.6, 4.8), (20, 2.2), (23, 3.6))
    for x, lean, top in (16, 0, 4.2), (20, 0, 2.4), (24, 0.3, 7.4), (27.6, -0.8, 5.6):
        art.line(CHAR, 0.5, (x, 16), (x + lean, top))
    for plank, top in enumerate((7, 7, 6, 6.6, 4, 2.4, 1.4, 0, 0, 0, 0, 1.2, 2, 4.4, 3.6, 6.4, 7)):
        x, red = 12 + plank * 0.93, darker((190, 80, 60), dice.random() / 3)
        for colour, y in (CHAR, 16 - top), (red, min(17.4 - top, 16)):
            art.polygon(colour, (x, 16), (x, y), (x + 0.4, y + 0.5), (x + 0.9, y), (x + 0.9, 16))
    for x, size, reach in (17.2, 0.55, 14), (23.6, 0.65, 14), (20.8, 1.05, 5):
        flame(art, x, 16.2, size, reach)
    for x, y in [(dice.uniform(14, 26), dice.uniform(16, 17)) for _ in range(12)]:
        art.line(CHAR, 0.45, (x - 1.5, y), (x + 1.5, y + dice.uniform(-1, 1)))
    for y in [dice.choice((dice.uniform(15.8, 17.6), dice.uniform(3, 14))) for _ in range(70)]:
        at = dice.gauss(21 + max(12 - y, 0) * 0.6, 3), y
        art.oval(dice.choice(FIRE), at, dice.uniform(0.04, 0.12), glows=True)


def _strongbox(art: Night, dice: Random) -> None:
    art.box((214, 192, 160), 0, 0, 40, 12)
    art.box(darker(TIMBER), 0, 12, 40, 8)
    for x in map(float, range(0, 40, 4)):
        near = (x * 1.7 - 7.4, 20), (x * 1.7 - 14, 20)
        art.polygon(lighter(WOOD, dice.random() / 4), (x, 12.6), (x + 3.88, 12.6), *near)
    art.line(TIMBER, 0.9, (11, 0), (11, 12), (11, 1), (40, 1), (33, 1), (33, 12), (41, 3))
    art.box((40, 54, 116), 2.5, 2.5, 6, 6, glows=True)
    art.oval(MOON, (7, 4), 0.8, glows=True)
    for x, y in (2.5, 2.5), (5.5, 2.5), (2.5, 5.5), (5.5, 5.5):
        art.line(TIMBER, 0.36, (x, y), (x + 3, y), (x + 3, y + 3), (x, y + 3), (x, y))
    art.oval(darker(WOOD, 0.45), (17.6, 16.4), 8, 1.2)
    art.place(barrel(), (37, 14.6), 3.2)
    art.polygon(IRON, (14.2, 9.4), (13.2, 3.4), (15, 2.6), (23, 2.6), (24.8, 3.4), (23.8, 9.4))
    art.polygon(darker(WOOD), (14.9, 9), (14.1, 3.7), (23.9, 3.7), (23.1, 9))
    for hue, y, half in (STONE, 9, 4.8), ((150, 44, 56), 9.3, 4.5), ((84, 26, 42), 10.7, 3.9):
        art.polygon(hue, (19 - half, y), (19 + half, y), (20.2 + half, 12), (17.8 - half, 12))
    for row in range(3):
        art.box(darker(WOOD, 0.12 * row), 13, 12 + 1.5 * row, 12, 1.5)
    for x in 13, 15.6, 21.6, 24.2:
        art.box(IRON, x, 12, 0.8, 4.6)
        for y in 12.7, 14.2, 15.7:
            art.oval(STONE, (x + 0.4, y), 0.15)
    art.polygon(BOND, (17.4, 12), (18.2, 13.4), (18.7, 12.8), (19.5, 13.8), (20.6, 12))
    art.polygon(CHAR, (18, 12), (18.4, 12.7), (18.8, 12.3), (19.4, 13), (20, 12))
    art.line(STONE, 0.3, (19.3, 17.8), (19, 16.9), (19.5, 16.4), (20.2, 16.6))
    art.polygon(darker(ACCENT), (18.8, 17.8), (20.6, 17.3), (21, 18.7), (19.2, 19.2))
    art.line(CHAR, 0.25, (19.8, 18), (20, 18.6))
    for x, y, radius in (23.6, 18, 0.6), (26.2, 18.8, 0.6), (31.6, 18.2, 0.6), (28.4, 15.9, 1.6):
        art.oval(darker(ACCENT, 0.55), (x, y + 0.16), radius, 0.2 + radius / 5)
        art.oval(ACCENT if radius < 1 else IRON, (x, y), radius, 0.2 + radius / 5)
    art.box((206, 190, 170), 27.85, 13.7, 1.1, 2.2)
    for x, y, tall in (27.9, 14.2, 0.7), (28.4, 13.8, 0.3), (28.9, 14, 0.5), (27.8, 15.7, 0.3):
        art.oval(PARCHMENT, (x, y), 0.28, tall, glows=True)
    flame(art, 28.4, 13.4, 0.55, 25)


def _sluice(art: Night, dice: Random) -> None:
    _outdoors(art, dice, (28, 4), (70, 88, 150), GRASS)
    for band in range(16):
        water, half = mix((84, 112, 178), (26, 42, 96), band / 15), dice.uniform(0.5, 1 + band / 7)
        art.box(water, 0, 12 + band / 2, 40, 0.6, glows=True)
        art.oval(mix(MOON, water, band / 18), (28, 12.2 + band / 2), half, 0.1, glows=True)
    art.place(building("house"), (35.5, 12), 0.45)
    for x, y, scale in (25.0, 12.5, 0.6), (31.6, 12.5, 0.6), (21, 20.2, 1.5):
        art.place(fence(5), (x, y), scale)
    for variety, x, y in (1, 39, 12.2), (4, 21.5, 12.4), (2, 2, 10.6):
        art.place(tree(variety), (x, y), 0.8)
    for x, y in (22, 14.2), (33, 13.8), (37.6, 15.2), (24.4, 16.8), (32.6, 17.4), (38, 19.4):
        tall, straw = y / 4 - 2.2, darker(BOND, (22 - y) / 20)
        art.oval((110, 140, 200), (x, y), tall * 0.7, tall / 10, glows=True)
        for lean in -0.5, -0.25, 0, 0.25, 0.5:
            ear = x + lean * tall, y - tall * dice.uniform(0.6, 1)
            art.polygon(straw, (x + lean - 0.06, y), ear, (x + lean + 0.06, y), glows=True)
            art.oval(straw, ear, tall / 14, tall / 5, glows=True)
    art.polygon(darker(GRASS), (0, 10), (16, 10.4), (18, 13), (19.6, 16.4), (0, 18))
    for x, row in [(x, row) for x in (4.6, 6, 13.2, 14.6) for row in range(6)]:
        art.box(darker(STONE, dice.random() / 3), x + row % 2 / 4, 10 + row * 1.1, 1.35, 1.05)
    for step in range(12):
        x, water = 7.4 + step / 2, mix((80, 128, 200), (190, 220, 250), dice.random())
        art.box(water, x, 10 + dice.random() / 5, 0.5, 7, glows=True)
    for at in [(dice.gauss(10.6, 2.4), dice.gauss(17.1, 0.35)) for _ in range(70)]:
        art.oval(mix(MOON, (110, 160, 220), dice.random()), at, dice.random(), 0.3, glows=True)
    for plank in range(4):
        art.box(lighter(WOOD, plank % 2 / 6), 7.4, 5.6 + plank * 0.8, 6, 0.8)
    art.line(TIMBER, 0.8, (7.2, 16), (7.2, 4), (6.2, 4), (16.2, 4), (13.6, 4), (13.6, 16))
    art.line(IRON, 0.3, (10.4, 8.4), (10.4, 3))
    rim = [(10.4 + 1.6 * sin(n * pi / 9), 3 + 1.6 * sin((n + 4.5) * pi / 9)) for n in range(19)]
    art.line(STONE, 0.24, *rim, rim[9], rim[10], rim[11], rim[12], *rim[3:7], rim[15])
    lantern(art, (15.6, 5.2), 16)


def _skep(art: Night, at: complex, size: float, tilt: float) -> None:
    """A straw hive. One that is tilted shows the comb inside."""
    hive = Drawing()
    for coil in range(7):
        half, y = 1.7 * sqrt(1 - (coil / 6.8) ** 2), -0.42 * coil
        hive.oval(darker(BOND, 0.35), (0, y), half, 0.42)
        hive.oval(lighter(BOND, coil / 30), (0, y - 0.1), half, 0.32)
    hive.oval(CHAR, (0, 0.15), 1.45 if tilt else 0.35, 0.5 if tilt else 0.25)
    for x in (-0.7, 0, 0.7) if tilt else ():
        hive.oval(FIRE[1], (x, 0.15), 0.22, 0.38)
    art.place_tilted(hive, at, size, tilt)


def _hives(art: Night, dice: Random) -> None:
    _outdoors(art, dice, (24, 3.4), (76, 78, 140), GRASS)
    for x, y, size in (12, 12, 0.8), (19, 11.8, 0.7), (29, 12.2, 0.9), (4, 15, 1.9), (36.5, 15, 2):
        art.place(tree(2), (x, y), size)
        for apple in [rect(size * sqrt(n + 0.5) * 0.7, n * 2.4) for n in range(9)]:
            art.oval((250, 92, 70), (x + apple.real, y - 4.9 * size + apple.imag), 0.2 * size)
    art.line(WOOD, 0.6, (10, 15.6), (10, 13.4), (9, 13.4), (20.4, 13.4), (19.4, 13.4), (19.4, 15.6))
    _skep(art, 11.8 + 12.8j, 1.15, 0)
    for x, y, tilt in (17, 16.6, -1.35), (27.4, 15.8, 1.25):
        art.oval(darker(GRASS, 0.45), (x + tilt, y + 1.9), 3, 0.6)
        art.oval((226, 150, 40), (x - tilt, y + 2), 2.2, 0.5, glows=True)
        _skep(art, complex(x, y), 1.3, tilt)
    art.line(TIMBER, 0.3, (23.6, 15), (23.6, 8.6), (22.2, 8.6), (22.2, 9.2))
    lantern(art, (22.2, 9.9), 21)
    for x, y in (15.4, 9.4), (17.4, 11.6), (20.8, 15), (25.6, 10.6), (25, 13), (15, 6.4):
        art.oval(MOON, (x - 0.1, y - 0.3), 0.16, 0.26, glows=True)
        art.oval(ACCENT, (x, y), 0.38, 0.24, glows=True)
        for stripe in -0.18, 0.08:
            art.box(CHAR, x + stripe, y - 0.2, 0.1, 0.4)


SCENES = {"barn": _barn, "strongbox": _strongbox, "sluice": _sluice, "hives": _hives}
SCENES |= LOCAL_SCENES


@lru_cache(maxsize=4)
def crime_scene(crime: str, size: tuple[int, int]) -> pygame.Surface:
    """The picture is twice as wide as high, and is cropped to fill any other shape."""
    art, scale = Night(), max(size[0] / 40, size[1] / 20)
    SCENES[crime](art, Random(3))
    picture = lamplit(art, size)
    for colour, width in (CHAR, 0.5), (BOND, 0.36), (TIMBER, 0.26):
        pygame.draw.rect(picture, colour, picture.get_rect(), max(round(width * scale), 1))
    return picture


@lru_cache(maxsize=1)
def daybreak(size: tuple[int, int]) -> pygame.Surface:
    """The road to the pass."""
    art, scale = Drawing(), max(size[0] / 40, size[1] / 20)
    dice = Random(5)
    for band in range(100):
        art.box(mix((52, 62, 118), (255, 200, 140), (band / 99) ** 1.2), 0, band / 14, 40, 4)
    art.oval((255, 242, 200), (20, 5), 1.4)
    for x, y, length in (6, 1.6, 4), (9, 2.2, 3), (29, 1.2, 3), (33, 2, 4.5), (23, 3.3, 2.5):
        cloud = mix((150, 122, 160), (255, 196, 160), y / 3.3)
        art.polygon(cloud, (x - length, y), (x - 1, y - 0.4), (x + 1, y - 0.3), (x + length, y))
    for y, rise, colour in (5.8, 0.32, (176, 134, 150)), (7.4, 0.36, (122, 104, 144)):
        peaks = [(x, y - abs(x - 20) ** 0.7 * rise + dice.uniform(-0.4, 0.4)) for x in range(41)]
        art.polygon(colour, *peaks, (40, 20), (0, 20))
    for y, shade in (8.6, 0.1), (10.4, 0.28), (13, 0.48):
        crest = [(x, y + sin(x / 5 + y * 2) * 0.6) for x in range(41)]
        ground = darker(mix(GRASS, (170, 130, 140), 0.45), shade)
        # The firs are small and far, so that none seems to grow from somebody's head.
        for x, foot in (each for each in crest if abs(each[0] - 20) > 2 and y < 11):
            for at in (x + dice.random() for _ in range(dice.randrange(4))):
                height = dice.uniform(0.7, 1.2) * (y - 6) / 3
                sides = (at - height / 3, foot + 0.3), (at + height / 3, foot + 0.3)
                art.polygon(darker(ground, 0.2), *sides, (at, foot - height))
        art.polygon(ground, *crest, (40, 20), (0, 20))
    steps = (9.3 + step / 4 for step in range(44))
    road = [(20 + sin(y * 0.9) * (y - 7) * 0.14, y, (y - 9) * 0.28) for y in steps]
    edges = [(x - half, y) for x, y, half in road] + [(x + half, y) for x, y, half in road[::-1]]
    art.polygon((112, 92, 88), *edges)
    picture = paint.opaque(size)
    paint.rasterise(art, scale).draw(picture, (size[0] / 2 - 20 * scale, size[1] - 20 * scale))
    paint.add_glow(picture, (size[0] / 2, size[1] - 15 * scale), 9 * scale, (90, 60, 20))
    return picture

"""Pictures of the crimes that belong to one village, each in that village's colours."""

from cmath import rect
from itertools import product
from math import sin
from random import Random

from socialsim.app.game.pictures import night
from socialsim.app.game.pictures.night import CHAR, FIRE, Night, arch, masonry, scatter
from socialsim.assets.drawing import Drawing, Light
from socialsim.assets.palette import PARCHMENT, darker, lighter
from socialsim.assets.scenery import IRON, STONE, TIMBER, WOOD, barrel, lantern


def _fold(art: Night, dice: Random) -> None:
    art.gloom, snow = (132, 204, 222), (240, 250, 255)
    night.sky(art, dice, (4, 40, 64), (50, 230, 200), bands=72, stars=90)
    night.aurora(art, dice, 1.2)
    for x, y, size in (25.4, 7.2, 0.8), (31, 7.5, 1.05), (36.4, 8.2, 0.9):
        art.place(night.wolf(), (x, y), size)
    night.ridge(art, (150, 186, 216), 7.45, -0.7)
    night.ridge(art, snow, 9.4, 0.4)
    masonry(art, dice, STONE, (0, 9.6), (39, 3), 0.55, cap=snow)
    masonry(art, dice, STONE, (0, 14.6), (6, 4), 1, cap=snow)
    masonry(art, dice, STONE, (23.4, 14.6), (9, 4), 1, cap=snow)
    art.place(night.sheep(dice), (15.8, 11))
    for y in 11, 12.2, 13.4, 14.6:
        art.line((255, 150, 90), 0.5, (23, y - 0.4), (28.8, y * 1.2 + 0.6))
    art.line(TIMBER, 0.6, (23, 15.2), (23, 9), (23, 14.4), (28.8, 13.4), (28.6, 18.8))
    art.line(TIMBER, 0.6, (11, 15.2), (11, 6.6), (12.6, 6.6))
    lantern(art, (12.4, 7.7), 8)
    for n, toe in product(range(7), (0, -2.6, -1.9, -1.2, -0.5)):
        paw = complex(21.6 - n * 1.3 - n * n / 7, 14 + n * 0.7 + n % 2 * 0.9)
        paw += rect(0.34 + n / 24, toe) if toe else 0
        art.oval((84, 104, 156), (paw.real, paw.imag), (0.1 if toe else 0.22) * (1 + n / 8))
    for (x, y), n in product(((4, 17.4), (21, 18), (25, 13.4), (32, 17), (36, 18.4)), range(6)):
        art.oval(darker(PARCHMENT, n % 3 / 14), (x + n / 5, y + sin(n * 2) / 4), 0.3, glows=True)
    for at in scatter(dice, 90, (0, 40), (0, 20)):
        art.oval(snow, at, dice.uniform(0.03, 0.09), glows=True)


def _angel(art: Night, dice: Random) -> None:
    art.gloom, marble, slate = (150, 156, 190), (226, 222, 240), (52, 124, 110)
    night.sky(art, dice, (44, 16, 84), (160, 104, 214), bands=72, stars=70)
    night.moon(art, (35.6, 3.2), 1.1, (214, 250, 200))
    night.ridge(art, (112, 92, 160), 11.4, 1)
    night.fruit_tree(art, dice, (64, 176, 110), (4.4, 14), 4.4)
    night.ridge(art, (52, 126, 88), 13.6, 0.5)
    for x, y in (9.0, 15.0), (35.6, 15.4), (3.6, 18):
        art.place(night.grave(marble, slate), (x, y), y / 8 - 0.6)
    masonry(art, dice, marble, (14, 16.8), (7, 4), 0.9)
    art.polygon(darker(marble, 0.1), (13, 13.3), (17, 11.8), (23, 11.8), (27, 13.3))
    arch(art, slate, (20, 16.8), 1.4, 1.7, False)
    art.line(CHAR, 0.12, (20, 13.7), (20, 16.8))
    for side, n in product((-1, 1), range(9, -1, -1)):
        feather = Drawing()
        feather.oval(darker(marble, 0.14 + n % 2 / 9), (1, 0), 1, 0.16, glows=True)
        feather.oval(darker(marble, 0.08), (0.55, 0), 0.55, 0.15, glows=True)
        tilt = n * 0.19 - 0.6 if side > 0 else 3.74 - n * 0.19
        art.place_tilted(feather, complex(20 + side * 1.2, 5.4), 3.6 - n * 0.16, tilt)
    robe = (0.5, 3.9), (1.5, 4.3), (1.9, 7), (1.2, 7.6), (2.2, 11.8)
    outline = [(20 - x, y) for x, y in robe[::-1]] + [(20 + x, y) for x, y in robe]
    art.polygon(lighter(marble, 0.6), *outline, glows=True)
    art.polygon(marble, (19.4, 4), (19.5, 3.1), (19.9, 3.5), (20.4, 3.4), (20.6, 4), glows=True)
    for x in -1, -0.35, 0.35, 1:
        art.line(marble, 0.13, (20 + x * 0.7, 7.8), (20 + x * 1.4, 11.8))
    art.line(marble, 0.16, (18.3, 7), (19.7, 6.3), (20, 5), (20.3, 6.3), (21.7, 7))
    art.oval(FIRE[2], (20, 1.5), 1.2, 0.36, glows=True)
    art.oval((50, 20, 90), (20, 1.5), 0.85, 0.17, glows=True)
    for x, y in scatter(dice, 26, (12, 30), (17, 19.2)):
        r, hue = dice.uniform(0.15, 0.6), darker(marble, dice.random() / 5)
        art.polygon(hue, (x - r, y), (x - r / 3, y - r), (x + r, y - r / 3), (x, y), glows=True)
    art.veil.place(night.ghost(aghast=True), (30.6, 7.6), 1.5)


def _cheese(art: Night, dice: Random) -> None:
    art.gloom, pine = (196, 168, 140), (236, 196, 130)
    masonry(art, dice, (136, 100, 66), (-1, 13), (17, 10), 1.35)
    art.box((104, 72, 50), 0, 13, 40, 7)
    for x, y in (2.6, 14.4), (6.0, 15.0), (4.2, 10.6), (37.4, 14):
        art.place(barrel(), (x, y), 2.6)
    for hue, y, half, tall in (TIMBER, 5.6, 8.6, 4.6), (darker(pine, 0.15), 5.7, 8, 4.1):
        art.oval(hue, (18.6, y), half, tall)
    for x, half in (-6.0, 2.7), (-3.6, 3.65), (-1.2, 4), (1.2, 4), (3.6, 3.65), (6, 2.7):
        art.line(darker(pine, 0.4), 0.1, (18.6 + x, 5.7 - half), (18.6 + x, 5.7 + half))
    art.oval((70, 46, 36), (18.6, 15.2), 10.6, 3.6)
    for n in range(12):
        art.oval(IRON if n in (2, 9) else darker(pine, 0.3 - n / 60), (18.6, 15 - n / 4), 9.6, 3.4)
    art.oval(lighter(pine, 0.3), (18.6, 12), 9.6, 3.4)
    art.oval(darker(pine, 0.55), (18.6, 12), 9.1, 3.05)
    for hue, half in (pine, 8), (darker(pine, 0.42), 6), (darker(pine, 0.22), 5.5):
        art.oval(hue, (18.6, 12.85), half, half * 0.27)
    for x, y in scatter(dice, 9, (15, 23), (12, 14)) + scatter(dice, 20, (22, 36), (18, 19.2)):
        r = dice.uniform(0.15, 0.36)
        art.polygon((255, 232, 110), (x - r, y), (x, y - r * 1.3), (x + r, y), glows=True)
    art.place(night.mouse(), (32.1, 14))
    art.line(IRON, 0.15, (30, 0), (30, 4.4))
    lantern(art, (30, 5), 17)


def _boat(art: Night, dice: Random) -> None:
    art.gloom, rock, boat = (156, 150, 186), (104, 96, 122), Drawing()
    night.sky(art, dice, (6, 12, 38), (40, 60, 116), bands=72, stars=120)
    art.box((16, 28, 68), 0, 12, 40, 8, glows=True)
    for at in scatter(dice, 120, (0, 40), (12.2, 20)):
        art.oval((36, 60, 120), at, dice.uniform(0.4, 1.4), 0.06, glows=True)
    art.polygon(darker(rock), (27, 14), (30, 10.6), (31, 8.4), (40, 7.6), (40, 14))
    art.place(night.lighthouse(), (34.6, 8.4), 1.1)
    night.beam(art, (34.6, 2.9), 0)
    boat.line(WOOD, 0.45, (0, 0), (0, -9), (-3.4, -7))
    rag = (3.8, -4.6), (2.6, -4.4), (4.8, -3), (2.8, -1.2), (2, -2.6), (1.4, -1.2), (0.4, -1.6)
    boat.polygon(darker(PARCHMENT, 0.1), (0.4, -8.6), *rag, glows=True)
    for n, hue in enumerate((FIRE[0], PARCHMENT, WOOD, lighter(WOOD), WOOD)):
        y, stern, bow = n * 0.8, n * n / 12 - 7, 8 - n * n / 7 - n / 3
        boat.polygon(hue, (stern, y), (bow, y - 0.5), (bow - 0.4 - n / 4, y + 0.8), (stern, y + 1))
    gash = (-3.6, 0), (-2.6, 1), (-4.2, 1.7), (-2.8, 2.4), (-4, 4.2), (1, 4), (-0.4, 2.8), (0.8, 2)
    boat.polygon((16, 12, 24), *gash, (-1, 1.3), (-0.6, -0.2))
    lantern(boat, (-3.3, -6.3), 13)
    art.place_tilted(boat, 19 + 11j, 1.05, -0.26)
    art.lights.append(Light((13, 13), 15))
    for x, y, r in (27.4, 15.4, 4.4), (23.6, 16.2, 3), (31.6, 16.6, 3), (37, 17, 3.6):
        art.polygon(rock, (x - r, y), (x - r * 0.7, y - r * 0.6), (x - r / 4, y - r), (x, y))
        crag = (x - r / 4, y - r), (x + r * 0.4, y - r * 0.8), (x + r * 0.8, y), (x - r / 9, y)
        art.polygon(darker(rock, 0.4), *crag)
    for x, y, tilt in (18.6, 15.2, -1.2), (9.4, 15.6, -0.7), (24, 18, 1.3):
        art.place_tilted(barrel(), complex(x, y), 1.7, tilt)
    for x, y in scatter(dice, 80, (11, 40), (-0.3, 0.3)):
        art.oval((150, 180, 226), (x, y + 16.5 + sin(x) / 3), dice.random(), 0.12, glows=True)
    for x, y in [(20 - n * 1.35, 18.2 + sin(n * 2.2) * 0.8 - (n / 9) ** 4) for n in range(14)]:
        night.candle(art, x, y, (y - 7) / 44, afloat=True)


def _diary(art: Night, dice: Random) -> None:
    art.gloom, ink = (186, 130, 176), (70, 30, 76)
    masonry(art, dice, (170, 90, 150), (-1, 15.4), (23, 16), 1)
    art.box((84, 48, 76), 0, 15.4, 40, 4.6)
    for x, y in scatter(dice, 110, (0, 40), (15.7, 20)):
        art.oval(darker((160, 100, 134), dice.random() / 2), (x, y), y / 24, y / 90)
    for x, hue in (5.0, (200, 46, 70)), (14, (110, 80, 190)), (35, (200, 46, 70)):
        arch(art, CHAR, (x, 15.4), 3.7, 9, False)
        arch(art, hue, (x, 15.4), 3.2, 9, False)
        art.oval(FIRE[1], (x + 2.4, 12.2), 0.35, glows=True)
        page, torn = Drawing(), [(2 - n / 2, 2.4 + dice.uniform(-0.4, 0.4)) for n in range(9)]
        page.polygon(PARCHMENT, (-2, -2.6), (1.2, -2.6), (1.4, -2), (2, -1.8), *torn, glows=True)
        for y in -1.7, -0.9, -0.1, 0.7, 1.5:
            words = range(dice.randrange(16, 28))
            page.line(ink, 0.09, *[(n / 8 - 1.6, y + dice.uniform(-0.2, 0.2)) for n in words])
        art.place_tilted(page, complex(x, 8.2), 1.1, dice.uniform(-0.2, 0.2))
    art.box((20, 12, 24), 20.2, 4, 8.6, 6.4)
    art.oval(PARCHMENT, (24.5, 7), 1.2, 0.75, glows=True)
    for hue, radius in ((110, 230, 150), 0.62), (CHAR, 0.34):
        art.oval(hue, (24.15, 7), radius)
    for x, n in product((20.5, 25.8), range(10)):
        art.box(darker((214, 36, 62), 0.1 + n % 2 / 3), x, 4.2 + n * 0.6, 2.7, 0.6)
    art.oval((190, 112, 64), (24.2, 16.2), 2.1, 2.1, degrees=(-35, 215), glows=True)
    art.oval(darker(PARCHMENT, 0.1), (24.2, 15), 1.8, 0.5, glows=True)
    for x, long in (23, 0.7), (23.8, 1.1), (25.2, 0.6):
        art.oval(darker(PARCHMENT, 0.1), (x, 15 + long), 0.24, long, glows=True)
    art.line(FIRE[1], 0.4, (28.4, 17.6), (31.6, 16.6))
    art.polygon(PARCHMENT, (26.6, 17.4), (28.4, 17.1), (28.7, 18), (27, 18.8), glows=True)
    art.line(CHAR, 0.16, (30, 0), (30, 2.4))
    lantern(art, (30, 3), 12)
    night.rain(art, dice)


LOCAL_SCENES = {"fold": _fold, "angel": _angel, "cheese": _cheese, "boat": _boat, "diary": _diary}

"""Skies, props and lighting for the night pictures, which are 40 wide and 20 high."""

from cmath import rect
from dataclasses import dataclass, field
from itertools import product
from math import sin
from random import Random

import pygame

from socialsim.assets.drawing import SHADOW, Drawing, Light, Point
from socialsim.assets.palette import PARCHMENT, Colour, darker, lighter, mix
from socialsim.assets.scenery import TIMBER, lantern
from socialsim.view import paint

MOON, CHAR = (232, 238, 250), (44, 32, 38)
FIRE = (226, 84, 36), (255, 160, 56), (255, 232, 150)
_CRATERS = (-0.5, -0.4, 0.36), (0.5, 0.2, 0.26), (-0.2, 0.7, 0.2)


@dataclass(eq=False)
class Night(Drawing):
    """Shapes do not blend, so `veil` and `halos` add their light to the finished picture."""

    gloom: Colour = (92, 102, 168)
    veil: Drawing = field(default_factory=Drawing)
    halos: list[tuple[Colour, Point, float, float]] = field(default_factory=list)

    def halo(self, colour: Colour, centre: Point, radius: float, flatness: float = 1) -> None:
        self.halos.append((colour, centre, radius, radius / flatness))

    def place_tilted(self, other: Drawing, at: complex, size: float, tilt: float) -> None:
        for shape in other.shapes:
            points = [at + complex(*point) * rect(size, tilt) for point in shape.points]
            self.polygon(shape.colour, *[(p.real, p.imag) for p in points], glows=shape.glows)


def sky(art: Drawing, dice: Random, top: Colour, haze: Colour, bands: int, stars: int) -> None:
    for band in range(bands):
        colour = mix(top, haze, (band / (bands - 1)) ** 1.6)
        art.box(colour, 0, band * 12 / bands, 40, 24 / bands, glows=True)
    for _ in range(stars):
        art.oval(MOON, (dice.uniform(0, 40), dice.uniform(0, 8)), dice.random() / 14, glows=True)


def moon(art: Drawing, at: Point, size: float = 1, colour: Colour = MOON) -> None:
    art.oval(colour, at, 1.5 * size, glows=True)
    for x, y, radius in _CRATERS:
        centre = at[0] + x * size, at[1] + y * size
        art.oval(darker(colour, 0.1), centre, radius * size, glows=True)


def ridge(art: Drawing, colour: Colour, y: float, swell: float) -> None:
    crest = [(x, y + sin(x / 5 + y * 2) * swell) for x in range(41)]
    art.polygon(colour, *crest, (40, 20), (0, 20))


def flame(art: Drawing, x: float, y: float, size: float, reach: float) -> None:
    edge = (-0.7, 0), (-1, -0.8), (-0.6, -1.7), (0.4, -3.2), (0.45, -1.9), (1, -0.8), (0.7, 0)
    for colour, r in zip(FIRE, (size, size * 0.72, size * 0.4), strict=True):
        art.polygon(colour, *[(x + dx * r, y + dy * r) for dx, dy in edge], glows=True)
    art.lights.append(Light((x, y - size), reach))


def scatter(dice: Random, count: int, xs: Point, ys: Point) -> list[Point]:
    """Farthest first, so that near things cover far ones."""
    spots = [(dice.uniform(*xs), dice.uniform(*ys)) for _ in range(count)]
    return sorted(spots, key=lambda spot: spot[1])


def arch(art: Drawing, hue: Colour, at: Point, half: float, tall: float, lit: bool) -> None:
    art.box(hue, at[0] - half, at[1] - tall, 2 * half, tall, glows=lit)
    art.oval(hue, (at[0], at[1] - tall), half, glows=lit)


def masonry(
    art: Drawing,
    dice: Random,
    hue: Colour,
    foot: Point,
    stones: tuple[int, int],
    size: float,
    cap: Colour | None = None,
) -> None:
    """A rough wall from its bottom left corner, so many stones along and so many up."""
    (left, bottom), (along, up), wide = foot, stones, size * 1.9
    art.box(darker(hue, 0.55), left, bottom - up * size, along * wide, up * size)
    for row, n in product(range(up), range(along + 1)):
        start, end = (left + wide * min(max(n + e - row % 2 / 2, 0), along) for e in (0.03, 0.97))
        low, high = bottom - (row + 0.05) * size, bottom - (row + 0.95) * size
        a, b, c, d = (min(dice.uniform(0.1, 0.4) * size, end - start) for _ in range(4))
        top = (start, high + a), (start + a, high), (end - b, high), (end, high + b)
        base = (end, low - c), (end - c, low), (start + d, low), (start, low - d)
        art.polygon(darker(hue, dice.random() / 3), *top, *base)
        if cap and row == up - 1 and end > start:
            art.oval(cap, ((start + end) / 2, high), (end - start) * 0.68, size / 3, glows=True)


def hooded(cloak: Colour, tall: float, masked: bool = False) -> Drawing:
    art = Drawing()
    art.oval(darker(cloak), (0, 0), 0.95, tall + 0.1, degrees=(180, 360))
    art.oval(cloak, (-0.12, 0), 0.68, tall, degrees=(180, 360))
    art.oval(cloak, (0, -tall - 0.04), 0.6, 0.66)
    art.oval(CHAR, (0, -tall), 0.39, 0.43)
    art.oval((240, 186, 130), (0, 0.07 - tall), 0.3, 0.32, glows=True)
    for x in -0.14, 0.14:
        art.oval(CHAR, (x, -tall), 0.19 if masked else 0.05, 0.13 if masked else 0.05)
        if masked:
            art.oval(MOON, (x, -tall), 0.07, 0.05, glows=True)
    return art


def fruit_tree(art: Drawing, dice: Random, leaf: Colour, at: Point, size: float) -> None:
    x, y = at
    bark = (0.42, 0.03), (0.22, -0.15), (0.16, -0.5), (0.26, -0.8), (0.7, -1.3), (-0.1, -0.9)
    for side in -size, size:
        art.polygon(TIMBER, *[(x + dx * side, y + dy * size) for dx, dy in (*bark, (-0.1, 0))])
    puffs = [rect(size * (n / 44) ** 0.5, n * 2.4) for n in range(44)]
    for puff in sorted(puffs, key=lambda puff: -puff.imag):
        px, py = x + puff.real * 1.15, y + puff.imag * 0.62 - size * 1.55
        tint, r = darker(leaf, 0.2 + puff.imag / size / 5), size * dice.uniform(0.2, 0.3)
        art.oval(darker(tint, 0.2), (px, py + r / 5), r * 1.1, r * 0.8)
        art.oval(tint, (px, py), r, r * 0.7)
        art.oval(
            (220, 56, 56), (px + dice.uniform(-r, r) / 2, py + r / 2), size**0.5 / 18, glows=True
        )


def aurora(art: Night, dice: Random, y: float) -> None:
    rays = [(n / 4, y + sin(n / 17 + 2) * 1.5 + sin(n / 6) / 2, dice.random()) for n in range(161)]
    for step in range(22):
        hue, rise = mix((4, 0, 10), (50, 200, 130), (step / 21) ** 2), 1 - step / 22
        hem = [(x, low + rise * 0.7) for x, low, _ in rays[::-2]]
        tips = [(x, low - (4 + ray * 1.4) * rise) for x, low, ray in rays]
        art.veil.polygon(hue, *tips, *hem)


def grave(stone: Colour, cross: Colour) -> Drawing:
    art = Drawing()
    art.oval((40, 84, 70), (0.3, 0), 1.8, 0.4)
    arch(art, darker(stone, 0.4), (0.2, 0), 0.85, 1.5, False)
    arch(art, stone, (0, 0), 0.8, 1.5, False)
    art.line(cross, 0.16, (0, -0.7), (0, -1.9), (0, -1.5), (-0.36, -1.5), (0.36, -1.5))
    lantern(art, (1.1, -0.3), 4)
    return art


def ghost(aghast: bool = False) -> Drawing:
    """For the veil, in which black is clear."""
    art, pale, clear = Drawing(), (70, 124, 84), (0, 0, 0)
    hem = [(1 - n / 8, 2.5 + sin(n * 1.2) / 5 + n / 30) for n in range(19)]
    art.polygon(pale, (-1, 0), (1, 0), *hem)
    art.oval(pale, (0, 0), 1)
    if aghast:
        art.oval(clear, (0, 0.6), 0.22, 0.4)
        for side in -1, 1:
            art.oval(pale, (side * 1.05, 1.1), 0.4)
            art.oval(lighter(pale, 0.25), (side * 0.85, 0.55), 0.24, 0.5)
            art.oval(clear, (side * 0.36, -0.14), 0.19, 0.25)
            art.line(clear, 0.08, (side * 0.18, -0.7), (side * 0.58, -0.5))
        return art
    art.line(pale, 0.5, (-1.5, 1.5), (-0.8, 0.8), (0.8, 1), (1.6, 0.3), (1.8, -1.2))
    for at, radius in ((1.8, -1.2), 0.33), ((1.6, 0.3), 0.25), ((-1.5, 1.5), 0.25):
        art.oval(pale, at, radius)
    for x, y in (1.3, -1.4), (1.6, -1.75), (1.88, -1.8), (2.14, -1.65):
        art.oval(pale, (x + 0.04, y + 0.1), 0.13, 0.3)
    for x, y, half, end in (-0.36, -0.1, 0.14, 360), (0.36, -0.1, 0.14, 360), (0, 0.3, 0.28, 180):
        art.oval(clear, (x, y), half, 0.22, degrees=(0, end))
    return art


def wolf() -> Drawing:
    art = Drawing()
    back = (2, 0.3), (3.3, -0.2), (3.7, -1.3), (2.7, -0.9), (1.8, -0.4), (1.5, -1.5), (0.6, -2.4)
    ears = (0.7, -2.7), (0.2, -3.3), (0.2, -4.2), (-0.2, -3.7), (-0.5, -4.2), (-0.8, -3.4)
    jaws = (-2.2, -3), (-2, -2.7), (-1.2, -2.7), (-1.8, -2.4), (-0.8, -2.3), (-1, -1.7), (-0.6, 0.3)
    art.polygon(CHAR, *back, *ears, *jaws)
    art.polygon(FIRE[2], (-0.85, -3.05), (-0.3, -3.35), (-0.4, -3), glows=True)
    return art


def sheep(dice: Random) -> Drawing:
    art = Drawing()
    for x in -1.3, -0.6, 0.6, 1.3:
        art.line(CHAR, 0.32, (x, 1), (x * 0.8, 2.2), (x * 1.1, 3))
    for puff in (rect((n / 40) ** 0.5, n * 2.4) for n in range(40, 0, -1)):
        fleece = darker(PARCHMENT, dice.random() / 7)
        art.oval(fleece, (puff.real * 1.8, puff.imag * 1.2), 0.6, glows=True)
    art.oval(CHAR, (1, -0.3), 0.9, 1.2)
    art.oval((240, 110, 130), (1, 0.4), 0.18, 0.24, glows=True)
    for side in -1, 1:
        art.oval(CHAR, (1 + side * 1.15, -0.9), 0.6, 0.25)
        art.oval(MOON, (1 + side * 0.38, -0.6), 0.34, 0.42, glows=True)
        art.oval(CHAR, (1.12 + side * 0.38, -0.7), 0.12)
    return art


def mouse() -> Drawing:
    art, fur, pink = Drawing(), (190, 190, 214), (240, 150, 170)
    art.line(pink, 0.18, *[(1.5 + n / 3, 3.6 + sin(n / 2) / 3) for n in range(14)])
    art.oval(darker(fur, 0.15), (0.4, 4), 1.7, 3.8, degrees=(180, 360))
    art.oval(PARCHMENT, (0.2, 4), 0.95, 2.6, degrees=(180, 360))
    art.oval(fur, (0, 0), 1.35, 1.2)
    for side in -1, 1:
        art.oval(fur, (side * 1.8, -0.8), 1)
        art.oval(pink, (side * 1.8, -0.8), 0.65)
        art.oval(pink, (0.2 + side, 4), 0.55, 0.22)
        art.oval(fur, (0.2 + side * 0.6, 2.1), 0.28, 0.55)
        art.oval(CHAR, (side * 0.5, -0.05), 0.19, 0.24)
        art.line(CHAR, 0.1, (side * 0.25, -0.7), (side * 0.8, -0.4))
        art.line(CHAR, 0.09, (side * 0.4, 0.95), (0, 0.7), (0, 0.4))
        art.line(PARCHMENT, 0.06, (side * 2, 0.5), (side * 0.6, 0.5), (side * 2, 1))
    art.oval(pink, (0, 0.4), 0.2, 0.15)
    art.oval((150, 210, 255), (0.65, 0.5), 0.14, 0.24, glows=True)
    return art


def lighthouse() -> Drawing:
    art = Drawing()
    for band in range(5):
        y, half, hue = -band * 0.85, 1.4 - band / 9, FIRE[0] if band % 2 else PARCHMENT
        art.polygon(hue, (-half, y), (half, y), (half - 0.1, y - 0.9), (0.1 - half, y - 0.9))
    art.box(FIRE[2], -0.7, -5.6, 1.4, 1.2, glows=True)
    art.polygon(FIRE[0], (-1.2, -5.5), (0, -6.5), (1.2, -5.5))
    art.box(CHAR, -1.3, -4.5, 2.6, 0.26)
    art.lights.append(Light((0, -3.9), 7))
    return art


def beam(art: Night, lamp: Point, edge: float) -> None:
    for step in range(16):
        hue, half = mix((6, 4, 0), (130, 84, 14), step / 15), 2.4 - step / 7
        art.veil.polygon(hue, lamp, (edge, lamp[1] + 0.3 - half), (edge, lamp[1] + 0.3 + half))
    art.halo((170, 120, 40), lamp, 3.6)


def candle(art: Night, x: float, y: float, size: float, afloat: bool) -> None:
    for n in (1, 2, 3) if afloat else ():
        ripple = darker(FIRE[1], 0.2 + n / 5)
        art.oval(ripple, (x, y + n * size * 1.5), size * (3 - n * 0.6), 0.04, glows=True)
    art.box((236, 190, 120), x - size, y - size * 2, size * 2, size * 2, glows=True)
    art.oval(FIRE[2], (x, y - size * 3.6), size * 0.7, size * 1.4, glows=True)
    art.halo((70, 34, 2), (x, y - size * 3), size * 7)


def rain(art: Night, dice: Random) -> None:
    for x, y in scatter(dice, 260, (0, 40), (0, 19)):
        art.veil.line((56, 40, 58), 0.05, (x, y), (x - 0.25, y + 1))


def lamplit(art: Night, size: tuple[int, int]) -> pygame.Surface:
    """The picture by the light of its lamps, cropped to fill `size`."""
    scale = max(size[0] / 40, size[1] / 20)
    # A shadow would cut a hole in the ground, since shapes in one drawing do not blend.
    art.shapes = [shape for shape in art.shapes if shape.colour != SHADOW]
    left, top = size[0] / 2 - 20 * scale, size[1] / 2 - 10 * scale
    picture, light = paint.opaque(size), paint.opaque(size)
    paint.rasterise(art, scale).draw(picture, (left, top))
    light.fill(art.gloom)
    for lamp in art.lights:
        at = left + lamp.position[0] * scale, top + lamp.position[1] * scale
        paint.add_glow(light, at, lamp.reach * scale, (255, 176, 50))
        paint.add_glow(picture, at, lamp.reach * scale / 4, (84, 48, 12))
    paint.rasterise_glowing(art, scale).draw(light, (left, top))
    picture.blit(light, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    if art.veil.shapes:
        light.fill((0, 0, 0))
        paint.rasterise(art.veil, scale).draw(light, (left, top))
        picture.blit(light, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    for colour, (x, y), wide, tall in art.halos:
        span = round(2 * wide * scale), round(2 * tall * scale)
        halo = pygame.transform.smoothscale(paint.glow(32, colour), span)
        corner = left + (x - wide) * scale, top + (y - tall) * scale
        picture.blit(halo, corner, special_flags=pygame.BLEND_RGB_ADD)
    return picture

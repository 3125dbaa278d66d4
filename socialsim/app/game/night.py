"""Skies, props and lighting for the night pictures, which are 40 wide and 20 high."""

from cmath import rect
from dataclasses import dataclass, field
from math import sin
from random import Random

import pygame

from socialsim.assets.drawing import SHADOW, Drawing, Light, Point
from socialsim.assets.palette import Colour, darker, mix
from socialsim.assets.scenery import TIMBER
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

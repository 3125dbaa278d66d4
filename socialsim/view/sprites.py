"""Images of people. Each is shrunk from a master, so that a new zoom is cheap."""

from functools import lru_cache

import pygame
from pygame import Surface

from socialsim.assets import palette, people, portraits
from socialsim.assets.people import Look
from socialsim.view import paint

# A look; a stride, or None for standing; and the master's scale or radius.
Master = tuple[Look, int | None, int]

_FIGURE_SCALES = 26, 72
_PORTRAIT_RADII = 32, 96
# What a frame may spend on new masters, each of which costs its scale or radius.
_ALLOWANCE = 60


class PeopleSprites:
    """Makes only a few masters a frame. Meanwhile the latest of that look, or coat, stands in."""

    def __init__(self) -> None:
        self._made: set[Master] = set()
        self._latest: dict[tuple[Look | palette.Colour, bool], Master] = {}
        self._allowance = 0.0

    def begin(self, *, complete: bool) -> None:
        self._allowance = float("inf") if complete else _ALLOWANCE

    def figure(
        self, look: Look, scale: float, stride: int | None = None, left: bool = False
    ) -> paint.Sprite | None:
        """Someone with their origin at their feet."""
        master = self._afforded((look, stride, _fitting(_FIGURE_SCALES, scale)))
        return master and _figure(master, scale, left)

    def portrait(self, look: Look, radius: int) -> Surface:
        master = self._afforded((look, None, _fitting(_PORTRAIT_RADII, radius)))
        return (
            _portrait(master, radius) if master else paint.oval(2 * radius, 2 * radius, look.coat)
        )

    def _afforded(self, master: Master) -> Master | None:
        if master not in self._made:
            look, _, size = master
            own, alike = (look, size in _PORTRAIT_RADII), (look.coat, size in _PORTRAIT_RADII)
            if self._allowance <= 0:
                return self._latest.get(own) or self._latest.get(alike)
            self._allowance -= size
            self._made.add(master)
            self._latest[own] = self._latest[alike] = master
        return master


def portrait(look: Look, radius: int) -> Surface:
    return _portrait((look, None, _fitting(_PORTRAIT_RADII, radius)), radius)


@lru_cache(maxsize=64)
def bust(
    look: Look,
    height: int,
    mood: str = "neutral",
    *,
    facing: int = 1,
    talking: bool = False,
    blinking: bool = False,
) -> Surface:
    """Head and shoulders in a clear square, turned to the right, or to the left if `facing` is -1.

    The moods are those of `assets.faces.MOODS`. The image is shared: copy it to change it.
    """
    side = height * (3 if height < 300 else 2)
    large = paint.transparent((side, side))
    art = portraits.bust(look, mood, talking=talking, blinking=blinking)
    paint.fill_shapes(large, art.shapes, side / portraits.SIDE, (side / 2, 0))
    image = pygame.transform.smoothscale(large, (height, height))
    return pygame.transform.flip(image, facing < 0, False)


def _fitting(sizes: tuple[int, int], size: float) -> int:
    return sizes[size > sizes[0]]


@lru_cache(maxsize=2048)
def _master_figure(look: Look, stride: int | None, scale: int) -> paint.Sprite:
    return paint.rasterise(people.figure(look, stride), scale)


@lru_cache(maxsize=4096)
def _figure(master: Master, scale: float, left: bool) -> paint.Sprite:
    sprite, ratio = _master_figure(*master), scale / master[2]
    size = [max(1, round(side * ratio)) for side in sprite.image.get_size()]
    image = pygame.transform.smoothscale(sprite.image, size)
    x, y = (round(side * ratio) for side in sprite.origin)
    if left:
        return paint.Sprite(pygame.transform.flip(image, True, False), (size[0] - x, y))
    return paint.Sprite(image, (x, y))


@lru_cache(maxsize=512)
def _master_portrait(look: Look, radius: int) -> Surface:
    disc = paint.oval(2 * radius, 2 * radius, palette.darker(look.coat, 0.55)).copy()
    paint.rasterise(people.portrait(look), radius / 1.2).draw(disc, (radius + 1, radius + 1))
    mask = paint.oval(2 * radius, 2 * radius, (255, 255, 255))
    disc.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return disc


@lru_cache(maxsize=2048)
def _portrait(master: Master, radius: int) -> Surface:
    look, _, master_radius = master
    size = 2 * radius + 2, 2 * radius + 2
    image = pygame.transform.smoothscale(_master_portrait(look, master_radius), size)
    edge = palette.lighter(look.coat, 0.2)
    image.blit(paint.oval(2 * radius, 2 * radius, paint.CLEAR, edge, max(1, radius // 10)), (0, 0))
    return image

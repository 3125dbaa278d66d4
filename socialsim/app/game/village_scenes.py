"""A picture of each village, by its law of the vote."""

from functools import lru_cache

import pygame

from socialsim.assets.palette import NIGHT, mix
from socialsim.view import paint

VILLAGES = {
    "hands": (50, 80, 170),
    "jury": (70, 170, 170),
    "graves": (90, 130, 110),
    "tables": (220, 130, 50),
    "candles": (150, 110, 60),
    "beans": (140, 44, 84),
}


@lru_cache(maxsize=12)
def village_scene(law: str, size: tuple[int, int]) -> pygame.Surface:
    picture = paint.opaque(size)
    for y in range(size[1]):
        picture.fill(mix(NIGHT, VILLAGES[law], y / size[1]), (0, y, size[0], 1))
    return picture

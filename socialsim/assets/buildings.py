"""What stands at a place, chosen by its kind. A kind that we do not know gets a house."""

import random
from collections.abc import Callable
from functools import lru_cache

from socialsim.assets.drawing import SHADOW, Drawing, Light
from socialsim.assets.palette import WINDOW, Colour, darker, lighter, mix
from socialsim.assets.scenery import IRON, STONE, TIMBER, WOOD, barrel, crate, fence, lantern

VARIETIES = 4

_PLASTER: Colour = (238, 222, 190)
_ROOFS: tuple[Colour, ...] = ((206, 164, 88), (176, 84, 64), (96, 112, 148), (150, 104, 84))


def _window(art: Drawing, x: float, y: float, size: float = 1.2) -> None:
    half = size / 2
    art.box(TIMBER, x - half - 0.14, y - half - 0.14, size + 0.28, size + 0.28)
    art.box(WINDOW, x - half, y - half, size, size, glows=True)
    art.box(TIMBER, x - 0.05, y - half, 0.1, size)
    art.box(TIMBER, x - half, y - 0.05, size, 0.1)
    art.lights.append(Light((x, y + 0.5), 3.6))


def _door(art: Drawing, x: float, colour: Colour, *, glows: bool = False) -> None:
    for paint, half, lit in ((TIMBER, 0.92, False), (colour, 0.74, glows)):
        art.box(paint, x - half, -2.0, 2 * half, 2.0, glows=lit)
        art.oval(paint, (x, -1.98), half, degrees=(180, 360), glows=lit)
    art.oval(IRON, (x + 0.42, -1.1), 0.09)
    art.box(STONE, x - 1.1, -0.08, 2.2, 0.36)


def _walls(art: Drawing, half: float, height: float, colour: Colour, *, beams: int) -> None:
    art.polygon(SHADOW, (-half, 0.5), (half + 1.2, 0.6), (half + 2, -height), (-half, -height))
    art.box(colour, -half, -height, 2 * half, height)
    art.box(darker(colour, 0.25), -half, -height, 2 * half, 0.55)
    art.box(darker(STONE, 0.15), -half, -0.6, 2 * half, 0.6)
    for beam in range(beams):
        art.box(TIMBER, -half + (2 * half - 0.28) * beam / (beams - 1), -height, 0.28, height)


def _roof(art: Drawing, half: float, eaves: float, rise: float, colour: Colour) -> None:
    dice = random.Random(half)
    rows = round(rise / 0.7)
    inset = rise * 0.3
    art.box(darker(colour, 0.45), -half, eaves - 0.1, 2 * half, 0.3)
    for row in range(rows):
        low, high = eaves - rise * row / rows, eaves - rise * (row + 1) / rows
        wide, narrow = half - inset * row / rows, half - inset * (row + 1) / rows
        art.polygon(darker(colour), (-wide, low), (wide, low), (narrow, high), (-narrow, high))
        tiles = round(wide * 1.6) + row % 2
        for tile in range(tiles):
            left, right = 2 * tile / tiles - 1, 2 * (tile + 0.95) / tiles - 1
            tint = mix(darker(colour, 0.1), lighter(colour, 0.14), (dice.random() + row / rows) / 2)
            lower = (left * wide, low - 0.12), (right * wide, low - 0.12)
            art.polygon(tint, *lower, (right * narrow, high), (left * narrow, high))
    art.box(
        darker(colour, 0.3), inset - half - 0.1, eaves - rise - 0.2, 2 * (half - inset) + 0.2, 0.36
    )


def _chimney(art: Drawing, x: float, top: float, height: float, width: float = 1.0) -> None:
    art.box(darker(STONE, 0.1), x - width / 2, top, width, height)
    art.box(darker(STONE, 0.3), x + width / 6, top, width / 3, height)
    art.box(darker(STONE, 0.45), x - width / 2 - 0.14, top - 0.1, width + 0.28, 0.36)
    art.chimneys.append((x, top))


def _gable(art: Drawing, x: float, half: float, base: float, roof: Colour) -> None:
    peak = (x, base - half * 1.15)
    art.polygon(
        darker(roof, 0.4), (x - half - 0.5, base), (x, peak[1] - 0.6), (x + half + 0.5, base)
    )
    art.polygon(_PLASTER, (x - half, base), peak, (x + half, base))
    _window(art, x, base - half * 0.38, half * 0.42)


def _house(variety: int) -> Drawing:
    art = Drawing()
    roof = _ROOFS[variety % len(_ROOFS)]
    side = 1 if variety % 2 else -1
    _walls(art, 3.2, 3.6, mix(_PLASTER, roof, 0.12), beams=3)
    _roof(art, 3.8, -3.4, 3.3, roof)
    _chimney(art, side * 1.7, -7.6, 1.9)
    _door(art, -side * 1.5, darker(_ROOFS[(variety + 2) % len(_ROOFS)], 0.1))
    _window(art, side * 1.55, -1.9)
    art.box(WOOD, side * 1.55 - 0.8, -1.15, 1.6, 0.32)
    for bloom in range(4):
        art.oval((236, 110, 120), (side * 1.55 - 0.57 + 0.38 * bloom, -1.2), 0.16)
    return art


def _cottages(variety: int) -> Drawing:
    """Two houses with a lane between them, since people walk in straight lines."""
    art = Drawing()
    art.place(fence(3), (-10.2, 1.4))
    art.place(_house(variety), (-5.6, 1.6))
    art.place(_house(variety + 1), (5.6, 1.2))
    art.place(barrel(), (9.5, 1.6), 0.8)
    return art


def _tavern(variety: int) -> Drawing:
    art = Drawing()
    _walls(art, 7, 6.2, _PLASTER, beams=6)
    art.box(TIMBER, -7.2, -3.5, 14.4, 0.34)
    _roof(art, 7.8, -6, 4.2, _ROOFS[1])
    _chimney(art, 4.6, -11.4, 2.6, 1.3)
    _gable(art, 0, 2.5, -5.8, _ROOFS[1])
    _door(art, 0, (255, 186, 92), glows=True)
    for x in (-5.5, -2.75, 2.75, 5.5):
        _window(art, x, -1.9, 1.4)
        _window(art, x, -4.6, 1.0)
    art.box(IRON, 7, -5.0, 2.6, 0.18)
    art.box(TIMBER, 7.5, -4.7, 1.9, 1.9)
    art.box((240, 190, 80), 7.9, -4.1, 0.85, 1.0)
    art.box((240, 190, 80), 8.7, -3.9, 0.36, 0.5)
    art.oval((255, 250, 236), (8.32, -4.15), 0.52, 0.24)
    for x, y in ((-8, 0.2), (-6.9, 0.8), (7.6, 0.7)):
        art.place(barrel(), (x, y))
    art.lights.append(Light((0, 2), 11))
    return art


def _stall(cloth: Colour, goods: tuple[Colour, Colour]) -> Drawing:
    art = Drawing()
    art.polygon(SHADOW, (-2.4, 0.5), (3.2, 0.5), (3.6, -2), (-2.4, -2))
    art.box(darker(TIMBER), -2.2, -3.8, 4.4, 3)
    for x in (-2.4, 2.14):
        art.box(WOOD, x, -4, 0.26, 4)
    for x, produce in zip((-1.1, 1.1), goods, strict=True):
        art.place(crate(produce), (x, -1.1), 1.15)
    art.box(WOOD, -2.4, -1.2, 4.8, 1.2)
    art.box(lighter(WOOD), -2.55, -1.3, 5.1, 0.26)
    for stripe in range(7):
        colour = _PLASTER if stripe % 2 else cloth
        left, right = -2.8 + 0.8 * stripe, -2 + 0.8 * stripe
        art.oval(darker(colour, 0.15), (left + 0.4, -3.75), 0.4, 0.45, degrees=(0, 180))
        art.polygon(colour, (left, -3.7), (right, -3.7), (right * 0.8, -5.8), (left * 0.8, -5.8))
    lantern(art, (0, -2.6), 6)
    return art


def _market(variety: int) -> Drawing:
    art = Drawing()
    art.place(_stall((72, 122, 196), ((240, 200, 80), (150, 90, 170))), (0, 0))
    art.place(_stall((204, 70, 66), ((226, 76, 60), (130, 190, 90))), (-6.2, 1.7))
    art.place(_stall((226, 168, 56), ((238, 140, 50), (226, 200, 150))), (6.2, 1.7))
    art.place(barrel(), (9.6, 3.2))
    art.place(crate((130, 190, 90)), (-9.6, 3.2))
    return art


def _workshop(variety: int) -> Drawing:
    art = Drawing()
    dice = random.Random(1)
    _walls(art, 5.6, 4.2, STONE, beams=0)
    for _ in range(30):
        tint = mix(darker(STONE), lighter(STONE), dice.random())
        art.box(tint, dice.uniform(-5.6, 4.7), -0.6 * dice.randint(2, 6), 0.9, 0.48)
    _roof(art, 6.3, -4, 3.6, _ROOFS[2])
    _chimney(art, -2.6, -9.2, 3.8, 1.7)
    art.box(TIMBER, -4.9, -3.4, 4.6, 3.4)
    art.box((50, 32, 40), -4.6, -3.1, 4, 3.1)
    for colour, radius in (((226, 84, 36), 1.4), ((255, 160, 56), 1.0), ((255, 232, 150), 0.55)):
        art.oval(colour, (-2.6, -0.8), radius, radius * 1.25, degrees=(180, 360), glows=True)
    art.box(darker(STONE, 0.35), -4.3, -0.85, 3.4, 0.85)
    _door(art, 1.3, WOOD)
    _window(art, 3.9, -2)
    art.box(WOOD, -6.9, 0.3, 1.1, 0.9)
    art.polygon(IRON, (-7.8, -0.6), (-5.5, -0.6), (-6.0, 0), (-5.8, 0.35), (-6.9, 0.35), (-6.7, 0))
    for x, y in ((6.2, 0), (7.0, 0), (7.8, 0), (6.6, -0.68), (7.4, -0.68)):
        art.oval(TIMBER, (x, y), 0.44)
        art.oval(lighter(WOOD, 0.4), (x, y), 0.3)
    art.lights.append(Light((-2.6, 0.6), 9))
    return art


def _well(variety: int) -> Drawing:
    art = Drawing()
    art.oval(SHADOW, (0.5, 0.3), 2.8, 1.1)
    art.oval(darker(STONE), (0, 0), 2.1, 0.95)
    art.box(darker(STONE), -2.1, -1.3, 4.2, 1.3)
    for x, y in ((-1.8, -0.4), (-0.8, -0.2), (0.3, -0.2), (1.2, -0.5), (-1.2, 0.2), (-0.1, 0.36)):
        art.box(darker(STONE, 0.05), x, y, 0.8, 0.36)
    art.oval(lighter(STONE), (0, -1.3), 2.1, 0.95)
    art.oval((44, 78, 124), (0, -1.3), 1.55, 0.6)
    for x in (-1.95, 1.65):
        art.box(TIMBER, x, -4.4, 0.3, 3.2)
    art.box(WOOD, -1.9, -3.5, 3.8, 0.26)
    art.box(_PLASTER, -0.04, -3.3, 0.08, 0.9)
    art.place(barrel(), (0, -1.8), 0.45)
    _roof(art, 2.6, -4.2, 1.5, _ROOFS[1])
    lantern(art, (2.6, -3.3), 8)
    return art


def _hall(variety: int) -> Drawing:
    art = Drawing()
    _walls(art, 6.4, 4.8, lighter(STONE, 0.4), beams=0)
    _roof(art, 7, -4.6, 3.4, _ROOFS[2])
    art.box(lighter(STONE, 0.55), -1.7, -9.6, 3.4, 9.6)
    art.polygon(darker(_ROOFS[2]), (-2.3, -9.5), (0, -12.6), (2.3, -9.5))
    art.box(darker(TIMBER), -0.9, -8.9, 1.8, 2)
    art.oval((236, 190, 84), (0, -7.3), 0.65, 1.2, degrees=(180, 360))
    _door(art, 0, WOOD)
    for x, y in ((-4.9, -2.4), (-3, -2.4), (3, -2.4), (4.9, -2.4), (0, -4.8)):
        _window(art, x, y)
    return art


_BUILDERS: dict[Callable[[int], Drawing], tuple[str, ...]] = {
    _cottages: ("cottages", "home", "homes", "houses"),
    _tavern: ("tavern", "inn", "pub"),
    _market: ("market", "shop", "stall"),
    _workshop: ("workshop", "forge", "smithy", "work"),
    _well: ("well", "square", "fountain"),
    _hall: ("hall", "chapel", "church", "temple", "court", "castle", "school"),
}
PAVED_KINDS = _BUILDERS[_market] + _BUILDERS[_well] + _BUILDERS[_hall]
HOME_KINDS = _BUILDERS[_cottages]


@lru_cache(maxsize=128)
def building(kind: str, variety: int = 0) -> Drawing:
    builder = next((each for each, kinds in _BUILDERS.items() if kind in kinds), _house)
    return builder(variety)

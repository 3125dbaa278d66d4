"""Squares of the ground, painted a piece at a time, so that the work can be spread over frames."""

from collections.abc import Iterator
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from socialsim.assets import palette
from socialsim.assets.drawing import Drawing, Point
from socialsim.assets.palette import Colour
from socialsim.view import paint
from socialsim.view.camera import Bounds
from socialsim.view.village import Prop, Village

SIDE = 192
# Pixels a metre below which woods and paving would be only noise.
DETAIL_SCALE = 3.5

Square = tuple[int, int]
# Work that yields the cost of each piece as it is done: an estimate, in microseconds.
Work = Iterator[float]

_FINE = 2
_LAMPLIGHT = palette.mix((0, 0, 0), palette.LAMPLIGHT, 0.8)
_HALO = palette.mix((0, 0, 0), _LAMPLIGHT, 0.22)
_STAGE_COST, _LAYER_COST, _SHAPE_COST, _BLIT_COST, _PIXEL_COST = 400, 40, 7, 20, 0.022


@dataclass(frozen=True)
class Tile:
    day: Surface
    # Where lamps reach: the light that they cast on things, and their haze in the air.
    lamplight: tuple[Surface, Surface] | None

    def draw(self, surface: Surface, corner: Point, sky: Colour, lamps: float) -> None:
        area = Rect(corner, (SIDE, SIDE)).clip(surface.get_rect())
        surface.fill(sky, area)
        lit = self.lamplight if lamps else None
        if lit:
            surface.blit(_dimmed(lit[0], lamps), corner, special_flags=pygame.BLEND_RGB_ADD)
        surface.blit(self.day, corner, special_flags=pygame.BLEND_RGB_MULT)
        if lit:
            surface.blit(_dimmed(lit[1], lamps), corner, special_flags=pygame.BLEND_RGB_ADD)


def _dimmed(light: Surface, share: float) -> Surface:
    if share == 1:
        return light
    dimmed = paint.opaque(light.get_size())
    dimmed.fill([round(255 * share)] * 3)
    dimmed.blit(light, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return dimmed


def in_metres(pixels: Rect, scale: float) -> Bounds:
    return pixels.left / scale, pixels.top / scale, pixels.right / scale, pixels.bottom / scale


class Tiles:
    """A village at one `scale`, in pixels a metre."""

    def __init__(self, village: Village, scale: float) -> None:
        self.scale = scale
        self.ready: dict[Square, Tile] = {}
        self._village = village
        self._sprites: dict[tuple[Drawing, bool], paint.Sprite] = {}
        self._glows: dict[tuple[int, Colour], Surface] = {}

    def paint(self, square: Square) -> Work:
        village, area = self._village, Rect(square[0] * SIDE, square[1] * SIDE, SIDE, SIDE)
        box = in_metres(area, self.scale)
        if self.scale >= DETAIL_SCALE:
            yield from (_STAGE_COST for _ in village.survey(box))
            land, props = village.scenery(box)
        else:
            land, props = village.sketch(box)
        large = paint.opaque((SIDE * _FINE, SIDE * _FINE))
        large.fill(village.ground)
        yield _STAGE_COST
        for layer in land:
            x, y = layer.position[0] * self.scale - area.x, layer.position[1] * self.scale - area.y
            shapes = layer.shapes_in(box)
            paint.fill_shapes(large, shapes, self.scale * _FINE, (x * _FINE, y * _FINE))
            yield _LAYER_COST + _SHAPE_COST * len(shapes)
        day = pygame.transform.smoothscale(large, area.size)
        yield _STAGE_COST
        for prop in sorted(props, key=lambda prop: prop.position[::-1]):
            yield from self._stand(prop, day, area, windows=False)
        lamplight = None
        if self.scale >= DETAIL_SCALE and (lights := village.lights_near(box)):
            lamplight = cast, haze = paint.opaque(area.size), paint.opaque(area.size)
            for x, y, reach in lights:
                at = round(x * self.scale) - area.x, round(y * self.scale) - area.y
                yield from self._shine(cast, at, reach, _LAMPLIGHT)
                yield from self._shine(haze, at, 0.7 * reach, _HALO)
            for prop in props:
                if prop.drawing.lights:
                    yield from self._stand(prop, cast, area, windows=True)
        self.ready[square] = Tile(day, lamplight)

    def _stand(self, prop: Prop, surface: Surface, area: Rect, *, windows: bool) -> Work:
        key = prop.drawing, windows
        if key not in self._sprites:
            rasterise = paint.rasterise_glowing if windows else paint.rasterise
            self._sprites[key] = sprite = rasterise(prop.drawing, self.scale)
            width, height = sprite.image.get_size()
            yield _SHAPE_COST * len(prop.drawing.shapes) + _PIXEL_COST * width * height
        x, y = (round(metres * self.scale) for metres in prop.position)
        self._sprites[key].draw(surface, (x - area.x, y - area.y))
        yield _BLIT_COST

    def _shine(self, surface: Surface, at: Square, reach: float, colour: Colour) -> Work:
        key = radius, _ = round(reach * self.scale), colour
        if key not in self._glows:
            self._glows[key] = paint.glow(radius, colour)
            yield _PIXEL_COST * radius**2
        corner = at[0] - radius, at[1] - radius
        surface.blit(self._glows[key], corner, special_flags=pygame.BLEND_RGB_ADD)
        yield _BLIT_COST

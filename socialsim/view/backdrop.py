"""The village as one lit picture. A still camera costs one blit a frame.

The ground is painted in tiles, a few a frame, so that panning and zooming never stall.
"""

import math
from functools import lru_cache
from itertools import product

import numpy as np
import pygame
from pygame import Rect, Surface

from socialsim.assets import palette
from socialsim.assets.drawing import Drawing, Point
from socialsim.assets.scenery import EARTH, GRASS
from socialsim.view import paint
from socialsim.view.camera import Bounds, Camera
from socialsim.view.village import Prop, Site, Village, road_drawing

_TILE = 192
_TILES_A_FRAME = 2
_MOST_TILES = 400
_MARGIN = 64
_FINE = 2
_AFAR = (70, 72, 132)
_LIGHT_STEPS_AN_HOUR = 15
# Pixels a metre below which woods and paving would be only noise.
DETAIL_SCALE = 3.5


@lru_cache(maxsize=96)
def _sprite(drawing: Drawing, scale: float, glow_only: bool = False) -> paint.Sprite:
    return paint.rasterise(drawing, scale, glow_only=glow_only)


class Backdrop:
    def __init__(self, village: Village) -> None:
        self.village = village
        self._tiles: dict[tuple[float, int, int], Surface] = {}
        self._day = paint.opaque((0, 0))
        self._lit = paint.opaque((0, 0))
        self._shown = self._lit
        self._crop = Rect(0, 0, 0, 0)
        self._scale = 1.0
        self._origin = (0, 0)
        self._complete = False
        self._light: tuple[palette.Colour, float] | None = None
        self._props: list[Prop] = []
        self._sites: list[int] = []
        # The boxes, in metres, of the walls and roofs in sight.
        self.solids = np.zeros((0, 4))

    def picture(self, size: tuple[int, int], camera: Camera, hour: float) -> Surface:
        scale = camera.scale * self.village.units_per_metre
        light = palette.sky(round(hour * _LIGHT_STEPS_AN_HOUR) / _LIGHT_STEPS_AN_HOUR)
        # The lit ground reaches past the edges, so that a short pan only shows another part of it.
        wide = size[0] + 2 * _MARGIN, size[1] + 2 * _MARGIN
        x, y = camera.origin
        crop = Rect((self._origin[0] - x, self._origin[1] - y), size)
        fits = (wide, scale) == (self._day.get_size(), self._scale)
        if not (fits and self._complete and self._day.get_rect().contains(crop)):
            self._lay_tiles(wide, scale, (x + _MARGIN, y + _MARGIN))
            crop.topleft, self._light = (_MARGIN, _MARGIN), None
        if light != self._light or crop != self._crop:
            if light != self._light:
                self._illuminate(*light)
            self._light, self._crop = light, crop
            self._shown = self._lit.subsurface(crop).copy()
            shade = paint.vignette(size, (255, 255, 255), (120, 120, 156))
            self._shown.blit(shade, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        return self._shown

    def sites_in_sight(self) -> list[Site]:
        return [self.village.sites[index] for index in self._sites]

    def draw_smoke(self, surface: Surface, seconds: float) -> None:
        if self._scale < 2 * DETAIL_SCALE:
            return
        left, top = self._crop.topleft
        for prop in self._props:
            for x, y in prop.drawing.chimneys:
                for puff in range(4):
                    age = (seconds / 5 + puff / 4 + prop.position[0] * 0.37 + x) % 1
                    drift = x + 1.6 * age**2 + 0.25 * math.sin(age * 7 + puff), y - 0.3 - 3.6 * age
                    size = max(2, round((0.6 + 1.3 * age) * self._scale / 2) * 2)
                    image = paint.oval(size, size, (214, 210, 226))
                    opacity = 0.4 * min(1, age * 8) * (1 - age)
                    at = self._pixel(prop, drift)
                    paint.blit_centred(surface, image, (at[0] - left, at[1] - top), opacity)

    def _pixel(self, prop: Prop, offset: Point = (0, 0)) -> Point:
        x, y = prop.position[0] + offset[0], prop.position[1] + offset[1]
        return self._origin[0] + x * self._scale, self._origin[1] + y * self._scale

    def _lay_tiles(self, size: tuple[int, int], scale: float, origin: tuple[int, int]) -> None:
        columns = range(-origin[0] // _TILE, (size[0] - origin[0]) // _TILE + 1)
        rows = range(-origin[1] // _TILE, (size[1] - origin[1]) // _TILE + 1)
        wanted = [(scale, column, row) for column, row in product(columns, rows)]
        if len(self._tiles) > _MOST_TILES:
            self._tiles = {key: self._tiles[key] for key in wanted if key in self._tiles}
        missing = [key for key in wanted if key not in self._tiles]
        if size != self._day.get_size():
            self._day, self._lit = paint.opaque(size), paint.opaque(size)
        elif len(missing) > _TILES_A_FRAME:
            self._stretch_to(scale, origin)
            middle = (columns[len(columns) // 2], rows[len(rows) // 2])
            missing = sorted(missing, key=lambda key: math.dist(key[1:], middle))[:_TILES_A_FRAME]
        self._tiles.update({key: self._paint_tile(*key) for key in missing})
        ready = [key for key in wanted if key in self._tiles]
        for key in ready:
            self._day.blit(
                self._tiles[key], (origin[0] + key[1] * _TILE, origin[1] + key[2] * _TILE)
            )
        self._scale, self._origin, self._complete = scale, origin, len(ready) == len(wanted)
        sites = self.village.sites_near(_in_metres(Rect((-origin[0], -origin[1]), size), scale))
        self._sites = sites if scale >= DETAIL_SCALE else []
        self._props = [prop for site in self._sites for prop in self.village.props(site)]
        boxes = [
            np.add(box, prop.position * 2) for prop in self._props for box in prop.drawing.solids
        ]
        self.solids = np.array(boxes).reshape(-1, 4)

    def _stretch_to(self, scale: float, origin: tuple[int, int]) -> None:
        """Let the last picture stand in for the tiles that are still to be painted."""
        if (scale, origin) == (self._scale, self._origin):
            return
        ratio = scale / self._scale
        x, y = (origin[axis] - self._origin[axis] * ratio for axis in (0, 1))
        width, height = self._day.get_size()
        kept = Rect(-x / ratio, -y / ratio, width / ratio + 1, height / ratio + 1)
        kept = kept.clip(self._day.get_rect())
        if not (kept.w and kept.h):
            self._day.fill(GRASS)
            return
        old = pygame.transform.scale(self._day.subsurface(kept), (kept.w * ratio, kept.h * ratio))
        self._day.fill(GRASS)
        self._day.blit(old, (x + kept.x * ratio, y + kept.y * ratio))

    def _paint_tile(self, scale: float, column: int, row: int) -> Surface:
        village = self.village
        area = Rect(column * _TILE, row * _TILE, _TILE, _TILE)
        box = _in_metres(area, scale)
        sites = village.sites_near(box)
        roads = village.roads_near(box).tolist()
        if scale >= DETAIL_SCALE:
            plots = village.plots_near(box)
            land = [plot.patches for plot in plots] + [plot.plants for plot in plots]
            land += [road_drawing(*road, verge=verge) for verge in (True, False) for road in roads]
            floors = [village.floor(site) for site in sites]
            props = [prop for plot in plots for prop in plot.props]
            props += [prop for site in sites for prop in village.props(site)]
        else:
            land, floors, props = [Drawing()], [], [village.buildings[site] for site in sites]
            for start, end in roads:
                land[0].line(EARTH, 2.6, start, end)
            for site in sites:
                land[0].oval(EARTH, village.centres[site].tolist(), village.radii.item(site))
        large = paint.opaque((_TILE * _FINE, _TILE * _FINE))
        large.fill(GRASS)
        for layer in [*(Prop(drawing, (0, 0)) for drawing in land), *floors]:
            x, y = layer.position[0] * scale - area.x, layer.position[1] * scale - area.y
            paint.fill_shapes(large, layer.drawing.shapes, scale * _FINE, (x * _FINE, y * _FINE))
        tile = pygame.transform.smoothscale(large, area.size)
        for prop in sorted(props, key=lambda prop: prop.position[::-1]):
            x, y = (round(metres * scale) for metres in prop.position)
            _sprite(prop.drawing, scale).draw(tile, (x - area.x, y - area.y))
        return tile

    def _illuminate(self, sky: palette.Colour, lamps: float) -> None:
        lit = self._lit
        # From afar the land sinks into shadow, and the people's colours stand out.
        distance = min(max(1.25 - self._scale / DETAIL_SCALE, 0), 1)
        lit.fill(palette.mix(sky, _AFAR, distance))
        lamplight = palette.mix((0, 0, 0), palette.LAMPLIGHT, round(lamps * 16) / 16 * 0.8)
        lights = [(prop, light) for prop in self._props for light in prop.drawing.lights]
        for prop, light in lights if lamps else ():
            at = self._pixel(prop, light.position)
            paint.add_glow(lit, at, light.reach * self._scale, lamplight)
        lit.blit(self._day, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        for prop in self._props:
            if prop.drawing.lights:
                _sprite(prop.drawing, self._scale, True).draw(lit, self._pixel(prop), lamps)
        halo = palette.mix((0, 0, 0), lamplight, 0.22)
        for prop, light in lights if lamps else ():
            at = self._pixel(prop, light.position)
            paint.add_glow(lit, at, light.reach * self._scale * 0.7, halo)


def _in_metres(pixels: Rect, scale: float) -> Bounds:
    return pixels.left / scale, pixels.top / scale, pixels.right / scale, pixels.bottom / scale

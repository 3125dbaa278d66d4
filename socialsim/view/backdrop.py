"""The village as one lit picture.

After a zoom, a pan or a resize, the last picture is stretched to stand in for the tiles that are
still to be painted, and each frame paints only so much.
"""

import math
from itertools import product

import numpy as np
import pygame
from pygame import Rect, Surface

from socialsim.assets import palette
from socialsim.view import paint
from socialsim.view.camera import Camera
from socialsim.view.tiles import DETAIL_SCALE, SIDE, Square, Tiles, Work, in_metres
from socialsim.view.village import Site, Village

_WORK_A_FRAME = 2500
# A picture stretched further than this is only a blur, and is replaced in a hurry.
_MOST_STRETCH = 3
_HURRIED_WORK_A_FRAME = 7000
_MOST_SPARE_TILES = 60
# Tiles are painted this far past the edges, ready for a pan.
_MARGIN = 64
_AFAR = (70, 72, 132)
_LIGHT_STEPS_AN_HOUR = 15
_SMOKE = (214, 210, 226)


class Backdrop:
    def __init__(self, village: Village) -> None:
        self.village = village
        self._tiles = Tiles(village, 1.0)
        # Those of wider views, kept for drawing back: the widest, and the nearest two.
        self._wider: list[Tiles] = []
        self._work: Work = iter(())
        self._stretched_by = 1.0
        self._picture, self._shaded = paint.opaque((0, 0)), paint.opaque((0, 0))
        # What the picture shows, in pixels from the world's origin; and how much of each tile.
        self._window = Rect(0, 0, 0, 0)
        self._laid: dict[Square, Rect] = {}
        self._light = palette.sky(12)
        self._sites: list[int] = []
        self._chimneys = np.zeros((0, 2))
        # The boxes, in metres, of the walls and roofs in sight.
        self.solids = np.zeros((0, 4))

    def draw(self, surface: Surface, camera: Camera, hour: float, *, complete: bool) -> None:
        scale, (x, y) = camera.scale * self.village.units_per_metre, camera.origin
        window = Rect((-x, -y), surface.get_size())
        light = _light_at(hour, scale)
        if light != self._light:
            self._light, self._laid = light, {}
        stretched = (scale, window.size) != (self._tiles.scale, self._window.size)
        if moved := stretched or window != self._window:
            self._move_to(scale, window)
        if complete:
            for square in self._missing(window):
                sum(self._tiles.paint(square))
        elif not stretched:
            self._paint_some()
        if not self._missing(window):
            self._stretched_by = 1.0
        if self._lay_tiles() or moved:
            shade = paint.vignette(window.size, (255, 255, 255), (120, 120, 156))
            self._shaded.blit(self._picture, (0, 0))
            self._shaded.blit(shade, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(self._shaded, (0, 0))

    def sites_in_sight(self) -> list[Site]:
        return [self.village.sites[index] for index in self._sites]

    def draw_smoke(self, surface: Surface, seconds: float) -> None:
        scale = self._tiles.scale
        if scale < 2 * DETAIL_SCALE:
            return
        x, y, puff = self._chimneys[:, :1], self._chimneys[:, 1:], np.arange(4)
        age = (seconds / 5 + puff / 4 + x * 0.37) % 1
        sizes = 2 * np.ceil((0.6 + 1.3 * age) * scale / 2)
        across = (x + 1.6 * age**2 + 0.25 * np.sin(age * 7 + puff)) * scale - self._window.x
        down = (y - 0.3 - 3.6 * age) * scale - self._window.y
        alphas = 100 * np.minimum(1, age * 8) * (1 - age)
        puffs = np.dstack([across - sizes / 2, down - sizes / 2, sizes, alphas]).reshape(-1, 4)
        in_sight = ((puffs[:, :2] + puffs[:, 2:3] > 0) & (puffs[:, :2] < self._window.size)).all(
            axis=1
        )
        for left, top, size, alpha in puffs[in_sight].round().astype(int).tolist():
            paint.blit(surface, paint.oval(size, size, _SMOKE), (left, top), alpha / 255)

    def _move_to(self, scale: float, window: Rect) -> None:
        old, ratio = self._picture, scale / self._tiles.scale
        if scale != self._tiles.scale:
            self._change_scale(scale)
            self._stretched_by *= ratio
        if window.size == self._window.size:
            # The shaded copy is about to be made anew, and fresh memory is slow.
            self._picture, self._shaded = self._shaded, old
        else:
            self._picture, self._shaded = paint.opaque(window.size), paint.opaque(window.size)
        # The last picture was lit for its own distance, which after a long leap is far out.
        leapt = ratio > 1 and self._stretched_by > _MOST_STRETCH and self._wider
        if self._missing(window):
            self._picture.fill(self._bare_ground())
            if leapt or (self._wider and ratio <= 1):
                self._sketch_from(self._wider[-1], window)
        if not leapt:
            _stretch(old, self._window, ratio, self._picture, window)
        self._window, ready = window, self._tiles.ready
        near = _squares(window.inflate(2 * _MARGIN, 2 * _MARGIN))
        if len(ready) > len(near) + _MOST_SPARE_TILES:
            self._tiles.ready = {square: ready[square] for square in near if square in ready}
        sites = self.village.sites_near(in_metres(window, scale)) if scale >= DETAIL_SCALE else []
        if sites != self._sites:
            self._sites = sites
            self.solids, self._chimneys = self.village.solids(sites), self.village.chimneys(sites)

    def _change_scale(self, scale: float) -> None:
        if self._window and not self._missing(self._window):
            self._wider = [*self._wider[:1], *self._wider[1:][-1:], self._tiles]
        same = [tiles for tiles in self._wider if tiles.scale == scale]
        self._wider = [tiles for tiles in self._wider if tiles.scale < scale]
        self._tiles = same[0] if same else Tiles(self.village, scale)
        self._work, self._laid = iter(()), {}

    def _bare_ground(self) -> list[int]:
        return [a * b // 255 for a, b in zip(self.village.ground, self._light[0], strict=True)]

    def _sketch_from(self, wider: Tiles, window: Rect) -> None:
        ratio = self._tiles.scale / wider.scale
        area = Rect([side / ratio for side in window]).inflate(4, 4)
        small = paint.opaque(area.size)
        small.fill(self._bare_ground())
        for square in _squares(area):
            if tile := wider.ready.get(square):
                tile.draw(
                    small, (square[0] * SIDE - area.x, square[1] * SIDE - area.y), *self._light
                )
        _stretch(small, area, ratio, self._picture, window)

    def _missing(self, area: Rect) -> list[Square]:
        return [square for square in _squares(area) if square not in self._tiles.ready]

    def _paint_some(self) -> None:
        window, spent = self._window, 0.0
        middle = window.centerx / SIDE - 0.5, window.centery / SIDE - 0.5
        hurried = self._stretched_by > _MOST_STRETCH
        while spent < (_HURRIED_WORK_A_FRAME if hurried else _WORK_A_FRAME):
            cost = next(self._work, None)
            if cost is not None:
                spent += cost
                continue
            missing = self._missing(window) or self._missing(
                window.inflate(2 * _MARGIN, 2 * _MARGIN)
            )
            if not missing:
                return
            self._work = self._tiles.paint(min(missing, key=lambda at: math.dist(at, middle)))

    def _lay_tiles(self) -> bool:
        """Light what is new in the picture, and tell whether anything was."""
        window, laid, changed = self._window, {}, False
        for square in _squares(window):
            if tile := self._tiles.ready.get(square):
                x, y = square[0] * SIDE, square[1] * SIDE
                laid[square] = part = window.clip(x, y, SIDE, SIDE)
                if not (square in self._laid and self._laid[square].contains(part)):
                    tile.draw(self._picture, (x - window.x, y - window.y), *self._light)
                    changed = True
        self._laid = laid
        return changed


def _stretch(old: Surface, before: Rect, ratio: float, picture: Surface, window: Rect) -> None:
    """Copy to `picture` all of `old` that `window` shows, at `ratio` times its size."""
    x, y = before.x * ratio - window.x, before.y * ratio - window.y
    kept = Rect(-x / ratio, -y / ratio, window.w / ratio + 2, window.h / ratio + 2)
    if kept := kept.clip(old.get_rect()):
        part = old.subsurface(kept)
        if ratio != 1:
            resize = pygame.transform.smoothscale if ratio > 2 else pygame.transform.scale
            part = resize(part, (kept.w * ratio, kept.h * ratio))
        picture.blit(part, (x + kept.x * ratio, y + kept.y * ratio))


def _squares(area: Rect) -> list[Square]:
    columns = range(area.left // SIDE, (area.right - 1) // SIDE + 1)
    return list(product(columns, range(area.top // SIDE, (area.bottom - 1) // SIDE + 1)))


def _light_at(hour: float, scale: float) -> tuple[palette.Colour, float]:
    sky, lamps = palette.sky(round(hour * _LIGHT_STEPS_AN_HOUR) / _LIGHT_STEPS_AN_HOUR)
    # From afar the land sinks into shadow, and the people's colours stand out.
    distance = min(max(1.25 - scale / DETAIL_SCALE, 0), 1)
    return palette.mix(sky, _AFAR, distance), lamps

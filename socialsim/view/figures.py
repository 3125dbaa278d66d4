"""People: walking figures in the village, portraits in the graph, and dots from afar."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from socialsim.assets import palette, people
from socialsim.assets.drawing import SHADOW, Point
from socialsim.assets.people import HEIGHT, STRIDES
from socialsim.view import paint
from socialsim.view.camera import Points, Rows
from socialsim.view.likenesses import Likenesses
from socialsim.view.stage import Stage

_STRIDES_A_SECOND = 11
_MOST_BLITS = 2500


@dataclass
class _Gait:
    position: Point
    left: bool = False
    moved_at: float = -math.inf


class Figures:
    def __init__(self) -> None:
        self._gaits: dict[str, _Gait] = {}
        self._likenesses = Likenesses()

    def draw(self, stage: Stage) -> None:
        self._likenesses.begin(complete=stage.complete)
        if stage.far:
            _draw_from_afar(stage, self._likenesses)
            _ring_selected(stage)
            return
        on_screen = stage.on_screen()
        _ring_selected(stage)
        solid = min(max(2 - 3 * stage.blend, 0), 1)
        if solid and not stage.host_camera:
            self._draw_walkers(stage, on_screen, solid)
        elif solid:
            pin = paint.oval(stage.ui.px(8), stage.ui.px(8), palette.INK, palette.NIGHT, 1)
            for _, centre in on_screen:
                paint.blit_centred(stage.ui.surface, pin, centre, solid)
        if stage.blend:
            census, radius = stage.census, round(stage.radius)
            for row, centre in on_screen:
                if image := self._likenesses.portrait(census.look(census.names[row]), radius):
                    paint.blit_centred(stage.ui.surface, image, centre, 3 * stage.blend - 1)

    def _draw_walkers(self, stage: Stage, on_screen: list[tuple[int, Point]], solid: float) -> None:
        surface, census, scale = stage.ui.surface, stage.census, round(stage.figure_scale, 1)
        shadow = paint.oval(round(1.9 * scale), round(0.7 * scale), SHADOW)
        rows = [row for row, _ in on_screen]
        opacities = _opacities(stage, rows)
        gaits = {}
        for (row, (x, y)), (east, south), opacity in zip(
            on_screen, stage.world[rows].tolist(), opacities, strict=True
        ):
            name = census.names[row]
            gaits[name] = gait = self._gaits.get(name) or _Gait((east, south), bool(row % 2))
            dx, dy = east - gait.position[0], south - gait.position[1]
            if math.hypot(dx, dy) * stage.map_camera.scale > 0.05:
                gait.position, gait.moved_at = (east, south), stage.seconds
                gait.left = dx < 0 if abs(dx) > 0.2 * abs(dy) else gait.left
            stride, listener = None, census.people.talking_to.item(row)
            if stage.seconds - gait.moved_at < 0.1:
                stride = int(stage.seconds * _STRIDES_A_SECOND + row) % STRIDES
            elif listener >= 0:
                gait.left = stage.world.item(listener, 0) < east
            feet = x, y + scale * HEIGHT / 2
            paint.blit_centred(surface, shadow, feet, solid * opacity)
            if sprite := self._likenesses.figure(census.look(name), scale, stride, gait.left):
                sprite.draw(surface, feet, solid * opacity)
            if (
                listener >= 0
                and scale > 6
                and int(stage.seconds + min(row, listener)) % 4 == 2 * (row > listener)
            ):
                side = -1 if gait.left else 1
                above = x + side * 1.3 * scale, y - 2.1 * scale
                paint.blit_centred(surface, _murmur(round(scale)), above, solid * 0.9)
        self._gaits = gaits


def _ring_selected(stage: Stage) -> None:
    centre = stage.centre(stage.selected)
    if centre is None:
        return
    ui = stage.ui
    width = height = 2 * round(stage.radius) + ui.px(10)
    if not (stage.far or stage.host_camera or stage.blend > 0.5):
        centre, height = (centre[0], stage.body(centre).bottom), height // 2 + ui.px(2)
    ring = paint.oval(width, height, paint.CLEAR, palette.ACCENT, ui.px(2.6))
    paint.blit_centred(ui.surface, ring, centre)


@lru_cache(maxsize=16)
def _murmur(scale: int) -> Surface:
    """The small bubble of someone who is talking."""
    bubble = paint.oval(round(1.5 * scale), scale, palette.PARCHMENT).copy()
    dot = paint.oval(max(2, scale // 5), max(2, scale // 5), palette.RAISED)
    for step in (-1, 0, 1):
        x, y = bubble.get_rect().center
        paint.blit_centred(bubble, dot, (x + step * 0.36 * scale, y))
    return bubble


def _opacities(stage: Stage, rows: list[int]) -> list[float]:
    """Someone whose straight path leads behind a building fades, and does not tread on its roof."""
    if stage.backdrop is None or len(stage.backdrop.solids) == 0:
        return [1.0] * len(rows)
    walls = stage.backdrop.solids
    feet = stage.world[rows, None] / stage.backdrop.village.units_per_metre
    depth = np.minimum(feet - walls[:, :2], walls[:, 2:] - feet).min(axis=2).max(axis=1)
    return (1 - 0.62 * np.nan_to_num(depth).clip(0, 1)).tolist()  # type: ignore[no-any-return]


def _draw_from_afar(stage: Stage, likenesses: Likenesses) -> None:
    """Everyone in their cluster's colour, as finely as their number allows."""
    surface, centres = stage.ui.surface, stage.centres[stage.visible]
    shades = stage.census.people.clusters[stage.visible] % len(palette.CLUSTERS)
    if len(centres) > _MOST_BLITS and surface.get_bytesize() == 4:
        _set_pixels(surface, centres, shades, size=min(max(round(2 * stage.radius), 2), 5))
        return
    size = max(
        3, round(2 * stage.radius if stage.blend else min(2 * stage.radius, stage.ui.px(12)))
    )
    images = [paint.oval(size, size, colour) for colour in palette.CLUSTERS]
    if stage.figure_scale > 2.5 and not (stage.blend or stage.host_camera):
        looks = [people.crowd_look(0, shade) for shade in range(len(palette.CLUSTERS))]
        sprites = [likenesses.figure(look, round(stage.figure_scale, 1)) for look in looks]
        if all(sprites):
            images = [sprite.image for sprite in sprites if sprite]
    order = centres[:, 1].argsort()
    corners = centres[order] - np.array(images[0].get_size()) / 2
    pairs = zip(shades[order].tolist(), corners.tolist(), strict=True)
    surface.blits([(images[shade], corner) for shade, corner in pairs], False)


def _set_pixels(surface: Surface, centres: Points, shades: Rows, *, size: int) -> None:
    x, y = (centres - size / 2).astype(np.intp).T
    width, height = surface.get_size()
    inside = (x >= 0) & (y >= 0) & (x <= width - size) & (y <= height - size)
    x, y = x[inside], y[inside]
    colours = np.array([surface.map_rgb(c) & 0xFFFFFFFF for c in palette.CLUSTERS], np.uint32)
    colours = colours[shades[inside]]
    pixels = pygame.surfarray.pixels2d(surface)
    for across, down in np.ndindex(size, size):
        if size < 4 or not {across, down} <= {0, size - 1}:
            pixels[x + across, y + down] = colours

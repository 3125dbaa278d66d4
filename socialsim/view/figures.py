"""People: walking figures in the village, and portraits in the graph."""

import math
from dataclasses import dataclass
from functools import lru_cache

from pygame import Surface

from socialsim.assets import palette
from socialsim.assets.drawing import SHADOW, Point
from socialsim.assets.people import HEIGHT, STRIDES
from socialsim.view import paint
from socialsim.view.afar import draw_from_afar
from socialsim.view.sprites import PeopleSprites
from socialsim.view.stage import Stage

_STRIDES_A_SECOND = 11


@dataclass
class _Gait:
    position: Point
    left: bool = False
    moved_at: float = -math.inf


class Figures:
    def __init__(self) -> None:
        self._gaits: dict[str, _Gait] = {}
        self._sprites = PeopleSprites()

    def draw(self, stage: Stage) -> None:
        self._sprites.begin(complete=stage.complete)
        if stage.far:
            draw_from_afar(stage, self._sprites)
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
                image = self._sprites.portrait(census.look(census.names[row]), radius)
                paint.blit_centred(stage.ui.surface, image, centre, 3 * stage.blend - 1)

    def _draw_walkers(self, stage: Stage, on_screen: list[tuple[int, Point]], solid: float) -> None:
        surface, census, scale = stage.ui.surface, stage.census, round(stage.figure_scale, 1)
        shadow = paint.oval(round(1.9 * scale), round(0.7 * scale), SHADOW)
        rows = [row for row, _ in on_screen]
        gaits = {}
        for (row, (x, y)), (east, south), opacity in zip(
            on_screen, stage.feet[rows].tolist(), stage.opacities[rows].tolist(), strict=True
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
                gait.left = stage.feet.item(listener, 0) < east
            feet = x, y + scale * HEIGHT / 2
            paint.blit_centred(surface, shadow, feet, solid * opacity)
            look = census.look(name, stock=not stage.close and name != stage.selected)
            if sprite := self._sprites.figure(look, scale, stride, gait.left):
                sprite.draw(surface, feet, solid * opacity)
            if (
                listener >= 0
                and scale > 6
                and not stage.hushed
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

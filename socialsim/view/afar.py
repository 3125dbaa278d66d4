"""A crowd from afar: everyone in their cluster's colour, as finely as their number allows."""

import numpy as np
from pygame import Surface

from socialsim.assets import palette
from socialsim.assets.people import CROWD_FACES, crowd_look
from socialsim.view import paint
from socialsim.view.camera import Points, Rows
from socialsim.view.sprites import PeopleSprites
from socialsim.view.stage import Stage

# Pixels a metre from which a figure can be made out; and the same for a portrait's radius.
FIGURE_SCALE = 2.5
_PORTRAIT_RADIUS = 8
_MOST_BLITS = 2500
_SHADES = len(palette.CLUSTERS)


def draw_from_afar(stage: Stage, sprites: PeopleSprites) -> None:
    surface, rows, alive = stage.ui.surface, stage.visible, stage.census.people.alive
    rows = rows if alive.all() else rows[alive[rows]]
    centres, kinds = stage.centres.take(rows, axis=0), stage.census.people.clusters[rows] % _SHADES
    if len(rows) > _MOST_BLITS and surface.get_bytesize() == 4:
        _set_pixels(surface, centres, kinds, size=min(max(round(2 * stage.radius), 2), 5))
        return
    faces = stage.blend == 1 and stage.radius >= _PORTRAIT_RADIUS
    if faces:
        kinds = kinds + _SHADES * (rows % CROWD_FACES)
    images, halves = {}, np.zeros((_SHADES * CROWD_FACES, 2))
    for kind in set(kinds.tolist()):
        images[kind] = _image(stage, sprites, *divmod(kind, _SHADES), portrait=faces)
        halves[kind] = images[kind].get_rect().center
    order = centres[:, 1].argsort()
    x, y = (centres - halves.take(kinds, axis=0)).take(order, axis=0).astype(int).T.tolist()
    corners = zip(x, y, strict=True)
    surface.blits(zip(map(images.__getitem__, kinds[order].tolist()), corners, strict=True), False)


def _image(
    stage: Stage, sprites: PeopleSprites, face: int, shade: int, *, portrait: bool
) -> Surface:
    look, width = crowd_look(face, shade), 2 * stage.radius
    if portrait:
        return sprites.portrait(look, round(stage.radius))
    walking = stage.figure_scale > FIGURE_SCALE and not (stage.blend or stage.host_camera)
    if walking and (sprite := sprites.figure(look, round(stage.figure_scale, 1))):
        return sprite.image
    size = max(3, round(width if stage.blend == 1 else min(width, stage.ui.px(12))))
    return paint.oval(size, size, palette.CLUSTERS[shade])


def _set_pixels(surface: Surface, centres: Points, shades: Rows, *, size: int) -> None:
    x, y = (centres - size / 2).astype(np.intp).T
    width, height = surface.get_size()
    inside = (x >= 0) & (y >= 0) & (x <= width - size) & (y <= height - size)
    row = surface.get_pitch() // 4
    corners = (y * row + x)[inside]
    colours = np.array([surface.map_rgb(c) & 0xFFFFFFFF for c in palette.CLUSTERS], np.uint32)
    colours = colours[shades[inside]]
    pixels = np.asarray(surface.get_buffer()).view(np.uint32)
    for across, down in np.ndindex(size, size):
        if size < 4 or not {across, down} <= {0, size - 1}:
            pixels[down * row + across :][corners] = colours

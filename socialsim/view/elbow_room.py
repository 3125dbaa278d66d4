"""How much of the map a figure and their name take up, and what else is in their way."""

import numpy as np
from pygame import Rect

from socialsim.assets.drawing import Point
from socialsim.assets.people import HEIGHT
from socialsim.view import text
from socialsim.view.camera import Camera, Points, Rows
from socialsim.view.census import Census
from socialsim.view.village import Site
from socialsim.view.widgets import SMALL, Ui

# On a map that shows them all, so many can each have room for a name; and so many for a body.
_MOST_WITH_NAMES, _MOST_IN_FULL = 48, 96
WIDEST_NAME = 150
_BESIDE_METRES = 4


def tag(ui: Ui, words: str, feet: Point) -> Rect:
    """Where a name goes. It touches the feet, so that it cannot be taken for a neighbour's."""
    shown = text.shortened(words, ui.px(SMALL), ui.px(WIDEST_NAME), True)
    rect = Rect((0, 0), text.outlined_size(shown, ui.px(SMALL)))
    rect.midtop = round(feet[0]), round(feet[1]) - ui.px(3)
    return rect


def rooms(ui: Ui, census: Census, rows: Rows, scale: float, present: int) -> Points:
    """The box that each person needs about their feet, in pixels, at `scale` pixels a metre."""
    if census.small and present > _MOST_WITH_NAMES:
        width, height = (2.4, HEIGHT) if present <= _MOST_IN_FULL else (2.0, 1.6)
        return np.tile(np.array([-width / 2, 0.4 - height, width / 2, 0.4]) * scale, (len(rows), 1))
    body = Rect(-1.35 * scale, -(HEIGHT + 0.3) * scale, 2.7 * scale, HEIGHT * scale)
    labels = (census.tag_label(census.names[row]) for row in rows.tolist())
    return _corners([body.union(tag(ui, label, (0, 0))).inflate(4, 4) for label in labels])


def signs(ui: Ui, sites: list[Site], camera: Camera) -> Points:
    """The boxes of places' names, in the world's units."""
    feet = np.array([site.foot * 2 for site in sites]).reshape(-1, 4)
    return np.asarray(
        feet + _corners([tag(ui, site.label, (0, 0)) for site in sites]) / camera.scale
    )


def foremost(census: Census, among: Rows, world: Points, metre: float) -> list[int]:
    """Where in `among` are those to whom others give way: a player, and whoever they go up to."""
    costumed = [census.rows[name] for name in census.costumes if name in census.rows]
    rows = [int(among.searchsorted(row)) for row in costumed if row in among]
    for player in rows[:1]:
        distances = np.nan_to_num(np.hypot(*(world - world[player]).T), nan=np.inf)
        distances[rows] = np.inf
        if distances.min() < _BESIDE_METRES * metre:
            rows.append(int(distances.argmin()))
    return rows


def _corners(rects: list[Rect]) -> Points:
    return np.array([(*rect.topleft, *rect.bottomright) for rect in rects], float).reshape(-1, 4)

"""Bonds: a gold cord between two people, with a sign of its kind at the middle."""

import math
from collections.abc import Iterator

from socialsim.assets import palette
from socialsim.assets.drawing import Point
from socialsim.view import marks, paint
from socialsim.view.stage import Stage

# On the map, a cord between two who are not in focus shows only within so many of their radii.
_NEAR = 7
_MOST = 60
_SHADE = palette.darker(palette.BOND, 0.65)
_FAINT = palette.mix(palette.BOND, palette.PANEL, 0.45)


def _cords(stage: Stage) -> Iterator[tuple[Point, Point, str, bool]]:
    """Each pair's ends, their kind of bond, and whether one of them is in focus."""
    census, focus = stage.census, stage.focus
    own = census.bonds_of(focus) if focus else []
    others = [b for b in census.bonds if b.source < b.target and focus not in (b.source, b.target)]
    others = [bond for bond in others if not (bond.late and census.buried.any())]
    drawn = set[tuple[str, str]]()
    for bond in [*own, *others]:
        start, end = stage.centre(bond.source), stage.centre(bond.target)
        if not (start and end) or (bond.source, bond.target) in drawn or len(drawn) >= _MOST:
            continue
        attended = bond.source == focus
        if attended or stage.blend == 1 or math.dist(start, end) < _NEAR * stage.radius:
            drawn.add((bond.source, bond.target))
            yield start, end, bond.kind, attended


def draw_bonds(stage: Stage) -> None:
    """Under the people. A cord is straight, so it lies between a pair's two arrows."""
    ui, cords = stage.ui, list(_cords(stage))
    for start, end, _, attended in cords:
        colour = _FAINT if stage.focus and stage.blend and not attended else palette.BOND
        if not stage.blend:
            paint.stroke(ui.surface, _SHADE, [start, end], ui.px(5))
        marks.cord(ui.surface, start, end, colour, ui.scale)
    for (x0, y0), (x1, y1), kind, attended in cords:
        if attended and not stage.blend:
            continue
        x, y = (x0 + x1) / 2, (y0 + y1) / 2
        # Two who stand shoulder to shoulder would hide it.
        if math.dist((x0, y0), (x1, y1)) < 2 * stage.radius + ui.px(12):
            y -= stage.half_height + ui.px(4)
        size = ui.px(10 if attended else 8)
        size = (
            min(size, max(round(0.5 * stage.radius), 3))
            if stage.blend and stage.census.small
            else size
        )
        sign = marks.bond_sign(stage.census.bond_sort(kind), size)
        sign.draw(ui.surface, (x, y))


def draw_badges(stage: Stage) -> None:
    """On the map people stand in knots, so those bonded to the focus wear the sign themselves."""
    for _, end, kind, attended in () if stage.blend else _cords(stage):
        if attended:
            radius = max(stage.ui.px(7), round(stage.radius * 0.42))
            sign = marks.bond_sign(stage.census.bond_sort(kind), radius)
            sign.draw(stage.ui.surface, stage.body(end).topright)

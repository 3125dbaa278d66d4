"""The lines between faces on the board."""

import math
from collections.abc import Callable, Sequence

from pygame import Rect

from socialsim.app.game.signs import LEADS, LINKS, VISIT
from socialsim.assets.drawing import Point
from socialsim.assets.palette import PANEL, Colour, mix
from socialsim.view import marks, paint
from socialsim.view.widgets import Ui

Path = list[Point]
"""Points a few pixels apart."""

_STEP = 3
_SHORTEST = 14
"""In steps. Between neighbours, a straight line would be a speck."""
_BOWS = (0.06, -0.06, 0.16, -0.16, 0.26, -0.26, 0.38, -0.38, 0.52, -0.52, 0.9, -0.9)


def route(
    start: Point, end: Point, others: Sequence[Rect], area: Rect, hidden: Callable[[Point], bool]
) -> Path:
    """The flattest curve that crosses fewest `others`, less whatever is `hidden` at its ends."""

    def crossings(arc: marks.Arc) -> int:
        dots = [Rect(point, (1, 1)) for point in arc.along(n / 24 for n in range(24))]
        return sum(len(dot.collidelistall(others)) + 9 * (not area.contains(dot)) for dot in dots)

    for arc in sorted((marks.Arc(start, end, bow=bow) for bow in _BOWS), key=crossings):
        steps = max(round(arc.length / _STEP), 1)
        path = [at for at in arc.along(n / steps for n in range(steps + 1)) if not hidden(at)]
        if len(path) >= _SHORTEST:
            break
    return path


def straight(start: Point, end: Point) -> Path:
    steps = max(round(math.dist(start, end) / _STEP), 1)
    return marks.Arc(start, end, bow=0).along(n / steps for n in range(steps + 1))


def draw_path(
    ui: Ui,
    path: Path,
    colour: Colour,
    width: float,
    *,
    head: bool = False,
    dash: int = 0,
    march: float = 0,
) -> None:
    """A `dash` is so many points long, and dashes have moved on by `march` points."""
    if len(path) < 3:
        return
    if head:
        back = min(round((7 + 2 * width) * ui.scale / _STEP), len(path) - 2)
        (x, y), tip = path[-1 - back], path[-1]
        dx, dy = (tip[0] - x) * 0.45, (tip[1] - y) * 0.45
        paint.polygon(ui.surface, colour, [tip, (x + dy, y - dx), (x - dy, y + dx)])
        path = path[:-back]
    parts = [[*path[:-1:5], path[-1]]]
    if dash:
        period = dash + 2
        starts = range(int(march) % period - period, len(path), period)
        parts = [path[max(at, 0) : max(at + dash + 1, 0)] for at in starts]
    for part in parts:
        if len(part) > 1:
            paint.stroke(ui.surface, colour, part, width * ui.scale)


def draw_link(
    ui: Ui, path: Path, kind: str, *, mutual: bool, strength: float = 0.6, light: float = 1
) -> None:
    """A friend's is solid, a foe's broken, and a sweetheart's has a heart."""
    colour, width = mix(PANEL, LINKS.get(kind, LEADS), light), 1.3 + 1.7 * strength
    width = 3.2 if kind == "leads" else width
    draw_path(ui, path, colour, width, head=not mutual, dash=3 * (kind == "foe"))
    if kind == "sweet" and path:
        marks.heart(ui.px(7)).draw(ui.surface, path[len(path) // 2], light)


def draw_pulse(ui: Ui, path: Path, colour: Colour, share: float) -> None:
    """A spark, `share` of the way along."""
    if path and 0 <= share < 1:
        at = path[int(share * len(path))]
        paint.add_glow(ui.surface, at, ui.px(20), colour)
        paint.blit_centred(ui.surface, paint.oval(ui.px(8), ui.px(8), colour), at)


def draw_sample(ui: Ui, kind: str, room: Rect, *, mutual: bool = True) -> None:
    """For a legend."""
    path = straight(room.midleft, (room.right - ui.px(8), room.centery))
    if kind == "visit":
        draw_path(ui, path, VISIT, 3, head=True, dash=2)
    else:
        draw_link(ui, path, kind, mutual=mutual and kind != "leads")

"""What each law sets beside a person: a juror's stone, their dead, or their candle."""

from functools import lru_cache

from pygame import Rect, Surface

from socialsim.app.game.facts import Facts
from socialsim.app.game.signs import vote_colour
from socialsim.assets.drawing import Drawing, Point
from socialsim.assets.palette import ACCENT, NIGHT, PARCHMENT, darker
from socialsim.assets.scenery import WOOD
from socialsim.story.candles import stubs
from socialsim.view import paint
from socialsim.view.widgets import Ui

_GHOST, _STONE, _SNOW = (214, 226, 255), (72, 100, 126), (226, 236, 244)
_WHOLE_CANDLE = 8


@lru_cache(maxsize=64)
def prop(kind: str, size: int, height: int = _WHOLE_CANDLE) -> paint.Sprite:
    """A candle's `height` is in moves."""
    art = Drawing()
    if kind == "stone":
        art.polygon(_STONE, (-1.1, 1), (-1.4, -0.4), (-1, -1.6), (0.9, -1.8), (1.3, -0.7), (1.2, 1))
        art.oval(_STONE, (0, -1.55), 1, 0.6)
        art.oval(_SNOW, (0.05, -1.85), 0.72, 0.3)
    elif kind == "ghost":
        art.oval(_GHOST, (0, -0.2), 0.36, 0.4)
        art.polygon(_GHOST, (-0.36, -0.2), (-0.4, 0.44), (0, 0.22), (0.4, 0.44), (0.36, -0.2))
        for x in -0.13, 0.13:
            art.oval(NIGHT, (x, -0.24), 0.07, 0.1)
    elif kind == "dish":
        art.oval(PARCHMENT, (0, 0), 0.55, 0.28)
        art.oval(darker(ACCENT), (0, -0.12), 0.32, 0.22)
    else:
        tall = 0.14 * height
        art.box(PARCHMENT, -0.15, 0.6 - tall, 0.3, tall)
        art.oval(ACCENT, (0, 0.32 - tall), 0.15, 0.28)
    return paint.rasterise(art, size)


def draw_law_marks(surface: Surface, facts: Facts, bodies: dict[str, Rect]) -> None:
    """Under the people, who stand in these boxes."""
    law, short = facts.evening.plot.law.kind, stubs(facts.player)
    burnt = facts.player.memo.get("burnt", ())
    for name, body in bodies.items():
        size, weight = max(body.w // 2, 1), facts.weight([name])
        if law == "jury" and weight:
            prop("stone", size).draw(surface, body.center)
        elif law == "candles" and name not in burnt and (name in short or facts.evening.rung):
            at = body.move(-size // 2, 0).midleft
            paint.add_glow(surface, at, 2 * size, (150, 100, 30))
            prop("candle", size, short.get(name, _WHOLE_CANDLE)).draw(surface, at)
        for dead in range(weight - 1):
            beyond, row = divmod(dead, 3)
            # Toward the middle of the window, where there is room.
            side = 1 if body.centerx < surface.get_width() // 4 else -1
            across = body.centerx + side * round(size * (1.5 + 0.8 * beyond))
            at = across, body.top + round(0.8 * size * row) - size // 2
            prop("ghost", size).draw(surface, at)


def draw_law_on_board(
    ui: Ui, facts: Facts, ovals: dict[tuple[str, ...], Rect], spots: dict[str, Point], radius: float
) -> None:
    """`ovals` are the circles', by their members. A table's cloth shows how it would vote."""
    side, poll = ui.px(2 * radius), facts.evening.poll
    for members, oval in ovals.items() if poll and poll.blocs else ():
        carried = poll and not poll.short(members, poll.stayers)
        table = oval.inflate(-oval.w * 0.56, -oval.h * 0.76)
        ui.box(table.inflate(ui.px(10), ui.px(10)), WOOD, radius=14)
        ui.box(table, darker(vote_colour(bool(carried)), 0.45), radius=10)
        for x in range(table.x + table.w // 8, table.right, table.w // 4):
            prop("dish", side // 2).draw(ui.surface, (x, table.centery))
    faces = {name: Rect(x - side / 2, y - side / 2, side, side) for name, (x, y) in spots.items()}
    draw_law_marks(ui.surface, facts, faces)

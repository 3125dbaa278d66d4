"""Where a village holds its hearing: its own picture, and what its law puts in the ring."""

import math
from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from socialsim.app.game.facts import Facts
from socialsim.app.game.pictures import village_scene
from socialsim.assets.drawing import Drawing
from socialsim.assets.palette import ACCENT, NIGHT, PARCHMENT, Colour, darker
from socialsim.assets.scenery import GRASS, WOOD
from socialsim.view import paint
from socialsim.view.stage import Stage

GROUNDS: dict[str, Colour] = {
    "hands": GRASS,
    "jury": (226, 236, 244),
    "graves": (92, 116, 120),
    "tables": (190, 148, 72),
    "candles": (164, 156, 136),
    "beans": (112, 96, 116),
}


@lru_cache(maxsize=2)
def _backdrop(law: str, size: tuple[int, int]) -> Surface:
    picture = village_scene(law, size).copy()
    picture.fill((120, 120, 136), special_flags=pygame.BLEND_RGB_MULT)
    return picture


@cache
def _prop(law: str, size: int) -> paint.Sprite:
    """A juror's stone, a ghost, a dish or a candle."""
    art = Drawing()
    if law == "jury":
        art.polygon((58, 84, 108), (-1.4, 1), (-1.2, -2.3), (0.1, -3), (1.2, -2.5), (1.4, 1))
        art.polygon(GROUNDS[law], (-1.2, -2.3), (0.1, -3), (1.2, -2.5), (0.1, -2.3))
    elif law == "graves":
        art.oval((214, 226, 255), (0, -0.3), 0.5, 0.55)
        art.polygon((214, 226, 255), (-0.5, -0.3), (-0.55, 0.6), (0, 0.3), (0.55, 0.6), (0.5, -0.3))
        for x in -0.18, 0.18:
            art.oval(NIGHT, (x, -0.35), 0.09, 0.13)
    elif law == "tables":
        art.oval(PARCHMENT, (0, 0), 0.55, 0.28)
        art.oval(darker(ACCENT), (0, -0.12), 0.32, 0.22)
    else:
        art.box(PARCHMENT, -0.14, -0.4, 0.28, 0.9)
        art.oval(ACCENT, (0, -0.68), 0.15, 0.28)
    return paint.rasterise(art, size)


def draw_moot(facts: Facts, stage: Stage) -> None:
    """Under the people, in place of the map."""
    ui, law, poll = stage.ui, facts.evening.plot.law.kind, facts.evening.poll
    bodies = {name: stage.body(at) for name in facts.ballots if (at := stage.centre(name))}
    if not (poll and bodies):
        return
    ui.surface.blit(_backdrop(law, ui.surface.get_size()), (0, 0))
    first, *rest = bodies.values()
    ring, size = first.unionall(rest).inflate(ui.px(110), ui.px(70)), max(first.w // 2, 1)
    floor = paint.oval(ring.w, ring.h, (*darker(GROUNDS[law], 0.6), 222))
    ui.surface.blit(floor, ring.move(0, ui.px(16)))
    for bloc in poll.blocs:
        _draw_table(
            stage, [bodies[name] for name in bloc if name in facts.player.minds], ring, size
        )
    burnt = facts.player.memo.get("burnt", ())
    for name, body in bodies.items():
        weight, prop = poll.weight([name]), _prop(law, size)
        if law == "jury" and weight:
            prop.draw(ui.surface, body.center)
        elif law == "candles" and name not in burnt:
            paint.add_glow(ui.surface, body.midleft, 2 * size, (150, 100, 30))
            prop.draw(ui.surface, body.move(-size // 2, 0).midleft)
        for n in range(weight - 1) if law == "graves" else ():
            prop.draw(
                ui.surface, (body.centerx + size * (n - weight / 2 + 1), body.top - size // 2)
            )


def _draw_table(stage: Stage, guests: list[Rect], ring: Rect, size: int) -> None:
    """Before its guests, toward the middle of the ring."""
    middle = pygame.Vector2(ring.center)
    # The ring is open at the top, so no table runs across it.
    guests.sort(key=lambda body: math.atan2(body.centerx - middle.x, body.bottom - middle.y))
    places = [(at.x, at.y) for at in (middle.lerp(body.midbottom, 0.7) for body in guests)]
    paint.stroke(stage.ui.surface, WOOD, places, 1.6 * size)
    for at in places:
        _prop("tables", size).draw(stage.ui.surface, at)

"""Where a village holds its hearing: its own picture, and what its law puts in the ring."""

import math
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from socialsim.app.game.facts import Facts
from socialsim.app.game.law_marks import draw_law_marks, prop
from socialsim.app.game.pictures import village_scene
from socialsim.app.game.signs import vote_colour
from socialsim.assets.palette import Colour, darker, lighter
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


@lru_cache(maxsize=2)
def _floor(law: str, size: tuple[int, int]) -> Surface:
    """Rings of paving."""
    (width, height), ground = size, darker(GROUNDS[law], 0.6)
    floor = paint.oval(width, height, ground, darker(ground), 4).copy()
    for ring, share in enumerate((0.8, 0.58, 0.36, 0.14)):
        stones = round(60 * share)
        for stone in range(stones):
            turn, shade = math.tau * (stone + ring / 2) / stones, (stone * 7 + ring) % 5 / 50
            at = width / 2 * (1 + share * math.cos(turn)), height / 2 * (1 + share * math.sin(turn))
            slab = paint.oval(width // 22, height // 16, lighter(ground, shade))
            paint.blit_centred(floor, slab, at)
    return floor


def draw_moot(facts: Facts, stage: Stage) -> None:
    """Under the people, in place of the map."""
    ui, law, poll = stage.ui, facts.evening.plot.law.kind, facts.evening.poll
    bodies = {name: stage.body(at) for name in facts.ballots if (at := stage.centre(name))}
    if not (poll and bodies):
        return
    ui.surface.blit(_backdrop(law, ui.surface.get_size()), (0, 0))
    first, *rest = bodies.values()
    ring = first.unionall(rest).inflate(ui.px(110), ui.px(70))
    ui.surface.blit(_floor(law, ring.size), ring.move(0, ui.px(16)))
    paint.add_glow(ui.surface, ring.center, ring.h // 2, (110, 70, 22))
    for circle in facts.web.circles if poll.blocs else ():
        guests = [bodies[name] for name in circle.members if name in facts.player.minds]
        _draw_table(stage, guests, ring, poll.count({*circle.members} & poll.stayers) > 0)
    draw_law_marks(ui.surface, facts, bodies)


def _draw_table(stage: Stage, guests: list[Rect], ring: Rect, carried: bool) -> None:
    """Before its guests, toward the middle of the ring. Its cloth shows how it would vote."""
    surface, middle, size = stage.ui.surface, pygame.Vector2(ring.center), guests[0].w // 2 or 1
    # The ring is open at the top, so no table runs across it.
    guests.sort(key=lambda body: math.atan2(body.centerx - middle.x, body.bottom - middle.y))
    places = [(at.x, at.y) for at in (middle.lerp(body.midbottom, 0.66) for body in guests)]
    for colour, width in (WOOD, 2 * size), (darker(vote_colour(carried), 0.35), 3 * size // 2):
        paint.stroke(surface, colour, places, width)
        for at in places:
            paint.blit_centred(surface, paint.oval(width, width, colour), at)
    for at in places:
        prop("dish", size).draw(surface, at)

"""Clusters: a ring and a name at each one's feet, or an island in the graph."""

import math
from collections import defaultdict
from collections.abc import Container, Iterator
from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect

from socialsim.assets import palette
from socialsim.assets.drawing import Drawing, Point
from socialsim.assets.people import HEIGHT
from socialsim.view import marks, paint
from socialsim.view.afar import FIGURE_SCALE
from socialsim.view.camera import Points
from socialsim.view.overlays.names import with_name
from socialsim.view.stage import Stage

_MOST_GLOWS = 400
# Glows add up, and any more would burn a gathering white.
_PEOPLE_A_GLOW = 25
# How far an island reaches past the middle of its members, in their radii.
_SHORE = 1.9
# A label comes again only this many radii away.
_APART = 16
_DIRECTIONS = np.array(
    [(math.cos(turn * math.tau / 40), math.sin(turn * math.tau / 40)) for turn in range(40)]
)


def draw_grounds(stage: Stage) -> None:
    """What lies under the people."""
    if stage.blend > 0.9:
        (_draw_islands if stage.census.small else _draw_discs)(stage)
    elif stage.far:
        _draw_glows(stage)
    elif stage.census.small and not stage.blend:
        width, shared = round(stage.radius * 2.2), _in_company(stage)
        height = width if stage.host_camera else width // 2
        drop = 0 if stage.host_camera else stage.figure_scale * HEIGHT / 2
        for row, (x, y) in stage.on_screen():
            if (cluster := stage.census.people.clusters.item(row)) in shared:
                colour = stage.census.cluster_colour(cluster)
                ring = paint.oval(width, height, (*colour, 70), colour, max(1, width // 12))
                paint.blit_centred(stage.ui.surface, ring, (x, y + drop), stage.opacities[row])


def draw_numbers(stage: Stage, named: Container[str] = ()) -> None:
    """A label for each knot of a cluster, and a dial for whoever must wait to move again.

    Labels keep clear of people, and of the names of those who are `named`.
    """
    if stage.far or 0 < stage.blend <= 0.9:
        return
    ui, people = stage.ui, stage.census.people
    if stage.blend and stage.census.small:
        _name_islands(stage)
    shared, numbered = _in_company(stage), defaultdict[str, list[Point]](list)
    on_screen, apart = stage.on_screen(), _APART * stage.radius * (3 if stage.close else 1)
    taken = {} if stage.blend else {row: _extent(stage, row, at, named) for row, at in on_screen}
    for row, centre in reversed(on_screen):
        cluster, wait = people.clusters.item(row), people.cooldown_seconds.item(row)
        if wait > 0 and cluster >= 0:
            left = math.ceil(12 * min(1, wait / stage.census.whole_cooldown_seconds))
            _dial(left, max(ui.px(4), round(stage.radius / 4))).draw(
                ui.surface, stage.body(centre).midright
            )
        if stage.blend or cluster not in shared:
            continue
        words = stage.census.knot_name(row)
        if words and all(math.dist(centre, other) >= apart for other in numbered[words]):
            number = marks.pill(words, ui.px(10), stage.census.cluster_colour(cluster))
            rect = number.get_rect(midtop=(taken[row].centerx, taken[row].bottom + 1))
            if rect.collidelist(list(taken.values())) < 0 and ui.label(number, words, rect):
                numbered[words].append(centre)


def _extent(stage: Stage, row: int, centre: Point, named: Container[str]) -> Rect:
    body, name = stage.body(centre), stage.census.names[row]
    if not stage.spaced:
        # A crowd leaves few gaps, so there a label may cover an arm.
        return body.inflate(-body.w // 2, 0)
    if stage.close or name in named or name == stage.selected:
        return with_name(stage, name, centre)
    return body


@lru_cache(maxsize=64)
def _dial(twelfths: int, radius: int) -> paint.Sprite:
    art = Drawing()
    art.oval(palette.NIGHT, (0, 0), 1.3)
    angles = [step * math.tau / 24 for step in range(2 * twelfths + 1)]
    art.polygon(palette.INK, (0, 0), *[(math.sin(angle), -math.cos(angle)) for angle in angles])
    return paint.rasterise(art, radius)


def _in_company(stage: Stage) -> set[int]:
    """The clusters that have more than one member."""

    def read() -> set[int]:
        ids, sizes = np.unique(stage.census.people.clusters, return_counts=True)
        return set(ids[(sizes > 1) & (ids >= 0)].tolist())

    return stage.census.cached("clusters", None, read)


def _islands(stage: Stage) -> Iterator[tuple[int, Points]]:
    clusters = stage.census.people.clusters
    for cluster in sorted(_in_company(stage)):
        yield cluster, stage.centres[clusters == cluster]


def _draw_islands(stage: Stage) -> None:
    for cluster, members in _islands(stage):
        colour = stage.census.cluster_colour(cluster)
        furthest = members[(_DIRECTIONS @ members.T).argmax(axis=1)]
        shore = (furthest + _DIRECTIONS * stage.radius * _SHORE).tolist()
        pygame.draw.polygon(stage.ui.surface, palette.mix(palette.PANEL, colour, 0.15), shore)
        pygame.draw.aalines(stage.ui.surface, palette.mix(palette.PANEL, colour, 0.7), True, shore)


def _name_islands(stage: Stage) -> None:
    ui = stage.ui
    for cluster, members in _islands(stage):
        words = stage.census.cluster_name(cluster) if stage.radius >= 14 else str(cluster)
        title = marks.pill(words, ui.px(12), stage.census.cluster_colour(cluster))
        x, y = members[members[:, 1].argmin()].tolist()
        rect = title.get_rect(center=(x, y - stage.radius * _SHORE))
        if stage.area.contains(rect):
            ui.label(title, words, rect)


def _draw_glows(stage: Stage) -> None:
    """From afar, some people shed their cluster's light, so that a gathering shines."""
    if stage.figure_scale > FIGURE_SCALE:
        return
    apart = max(len(stage.centres) // _MOST_GLOWS, _PEOPLE_A_GLOW)
    rows = stage.visible[stage.visible % apart == 0]
    rows = rows[stage.census.people.alive[rows]]
    radius = round(min(stage.ui.px(9) + 12 * stage.figure_scale, 36))
    glows = [paint.glow(radius, palette.mix((0, 0, 0), c, 0.36)) for c in palette.CLUSTERS]
    shades = (stage.census.people.clusters[rows] % len(glows)).tolist()
    pairs = zip(shades, (stage.centres[rows] - radius).tolist(), strict=True)
    added = [(glows[shade], corner, None, pygame.BLEND_RGB_ADD) for shade, corner in pairs]
    stage.ui.surface.blits(added, False)  # type: ignore[arg-type]


def _draw_discs(stage: Stage) -> None:
    if stage.layout.packing is None:
        return
    surface, discs = stage.ui.surface, stage.layout.packing.discs
    centres = stage.graph_camera.project(discs[:, :2])
    radii = discs[:, 2] * stage.graph_camera.scale
    half = np.array(surface.get_size()) / 2
    shown = (np.abs(centres - half) < half + radii[:, None]).all(axis=1)
    shown &= (radii > 5) & (discs[:, 2] > 1) & (discs[:, 3] >= 0)
    tints = [palette.mix(palette.PANEL, colour, 0.12) for colour in palette.CLUSTERS]
    ids = discs[shown, 3].astype(int).tolist()
    for cluster, (x, y), radius in zip(
        ids, centres[shown].tolist(), radii[shown].tolist(), strict=True
    ):
        pygame.draw.circle(surface, tints[cluster % len(tints)], (x, y), radius)
        if radius > stage.ui.px(44):
            title = marks.pill(str(cluster), stage.ui.px(12), palette.cluster_colour(cluster))
            paint.blit_centred(surface, title, (x, y - radius - stage.ui.px(3)))

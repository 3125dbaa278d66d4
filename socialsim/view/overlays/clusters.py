"""Clusters: a ring and a number at each one's feet, or an island in the graph."""

import math

import numpy as np
import pygame

from socialsim.assets import palette
from socialsim.assets.drawing import Point
from socialsim.assets.people import HEIGHT
from socialsim.view import marks, paint
from socialsim.view.stage import Stage

_MOST_NUMBERS = 80


def draw_grounds(stage: Stage) -> None:
    """What lies under the people."""
    if stage.blend > 0.9:
        (_draw_islands if stage.census.small else _draw_discs)(stage)
    elif not stage.far and not stage.blend:
        width = round(stage.radius * 2.2)
        drop = 0 if stage.host_camera else stage.figure_scale * HEIGHT / 2
        for row, (x, y) in stage.on_screen():
            colour = stage.census.cluster_colour(stage.census.people.clusters.item(row))
            height = width if stage.host_camera else width // 2
            ring = paint.oval(width, height, (*colour, 70), colour, max(1, width // 12))
            paint.blit_centred(stage.ui.surface, ring, (x, y + drop))


def draw_numbers(stage: Stage) -> None:
    """Each one's cluster, ringed by what is left of the wait before they may move again."""
    if stage.far or len(stage.visible) > _MOST_NUMBERS:
        return
    ui, people = stage.ui, stage.census.people
    whole_wait = stage.census.cooldown_seconds()
    for row, centre in stage.on_screen():
        cluster, wait = people.clusters.item(row), people.cooldown_seconds.item(row)
        if cluster < 0 or (stage.blend > 0.9 and wait <= 0):
            continue
        body = stage.body(centre)
        at = body.right + ui.px(1), body.bottom - ui.px(3)
        number = marks.pill(str(cluster), ui.px(10), stage.census.cluster_colour(cluster))
        paint.blit_centred(ui.surface, number, at)
        if wait > 0:
            radius = number.get_width() / 2 + ui.px(1.5)
            paint.ring(ui.surface, palette.INK, at, radius, 2 * ui.scale, min(1, wait / whole_wait))


def _draw_islands(stage: Stage) -> None:
    clusters = stage.census.people.clusters
    ui, reach = stage.ui, stage.radius * 1.9
    for cluster in np.unique(clusters[clusters >= 0]).tolist():
        members = stage.centres[clusters == cluster]
        if len(members) < 2:
            continue
        colour = stage.census.cluster_colour(cluster)
        # The outline of the members, grown by `reach`: the furthest one in each direction.
        angles = np.linspace(0, math.tau, 48, endpoint=False)
        directions = np.column_stack([np.cos(angles), np.sin(angles)])
        shore: list[Point] = (
            members[(directions @ members.T).argmax(axis=1)] + directions * reach
        ).tolist()
        pygame.draw.polygon(ui.surface, palette.mix(palette.PANEL, colour, 0.15), shore)
        pygame.draw.aalines(ui.surface, palette.mix(palette.PANEL, colour, 0.7), True, shore)
        if stage.radius >= 10:
            title = marks.pill(f"cluster {cluster}", ui.px(12), colour)
            paint.blit_centred(ui.surface, title, min(shore, key=lambda point: point[1]))


def _draw_discs(stage: Stage) -> None:
    scale, surface = stage.graph_camera.scale, stage.ui.surface
    discs = stage.layout.packing.discs
    centres, radii = stage.graph_camera.project(discs[:, :2]), discs[:, 2] * scale
    size = np.array(surface.get_size())
    shown = (np.abs(centres - size / 2) < size / 2 + radii[:, None]).all(axis=1) & (radii > 4)
    tints = [palette.mix(palette.PANEL, colour, 0.2) for colour in palette.CLUSTERS]
    ids = discs[shown, 3].astype(int).tolist()
    for cluster, centre, radius in zip(
        ids, centres[shown].tolist(), radii[shown].tolist(), strict=True
    ):
        pygame.draw.circle(surface, tints[cluster % len(tints)], centre, radius)
        if radius > stage.ui.px(44):
            title = marks.pill(str(cluster), stage.ui.px(12), palette.cluster_colour(cluster))
            paint.blit_centred(surface, title, (centre[0], centre[1] - radius))

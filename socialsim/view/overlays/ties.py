"""Ties as arrows, from the one who feels to the one felt for."""

import heapq

import numpy as np
import pygame

from socialsim import Tie, TieArrays, ZoneKind
from socialsim.assets import palette
from socialsim.view import marks
from socialsim.view.camera import Rows
from socialsim.view.stage import Stage

_MOST_OF_ONE = 32
_MOST_ARROWS = 36
_MOST_HAIRLINES = 260
_ZONES = list(ZoneKind)
# For each zone: 1 if friendly, -1 if unfriendly, else 0.
_SIDES = np.array([(zone in ("white", "green")) - (zone in ("red", "black")) for zone in _ZONES])


def _shown_ties(stage: Stage, name: str, incoming: bool) -> list[Tie]:
    ties = stage.society.ties(target=name) if incoming else stage.society.ties(name)
    return heapq.nlargest(_MOST_OF_ONE, ties, key=lambda tie: abs(tie.score))[::-1]


def _arc(stage: Stage, tie: Tie) -> marks.Arc | None:
    start, end = stage.centre(tie.source), stage.centre(tie.target)
    return marks.Arc(start, end, gap=stage.radius * 1.3 + 2) if start and end else None


def draw_ties(stage: Stage, *, incoming: bool) -> None:
    """One person's ties. Watchful ones are many and say little, so most get only a badge."""
    if stage.focus is None:
        return
    ties = _shown_ties(stage, stage.focus, incoming)
    for rank, tie in enumerate(ties, -len(ties)):
        arc = _arc(stage, tie)
        attended = {tie.source, tie.target} - {stage.focus} <= {stage.partner, stage.hovered}
        if arc and (tie.zone != "yellow" or attended or rank >= -6):
            marks.tie_arrow(stage.ui.surface, arc, tie.zone, stage.ui.scale)


def draw_badges(stage: Stage, *, incoming: bool) -> None:
    if stage.focus is None or stage.far:
        return
    radius = max(stage.ui.px(6), round(stage.radius * 0.42))
    for tie in _shown_ties(stage, stage.focus, incoming):
        centre = stage.centre(tie.source if incoming else tie.target)
        if centre:
            body = stage.body(centre)
            corner = body.left + radius * 0.4, body.top + radius * 0.4
            marks.zone_badge(tie.zone, radius).draw(stage.ui.surface, corner)


def _strongest(ties: TieArrays, rows: Rows, holders: Rows, *, each: int, most: int) -> Rows:
    """Of `rows`, the strongest few of each holder; at most `most`, the weakest first."""
    order = np.lexsort((-np.abs(ties.scores[rows]), holders))
    rows, holders = rows[order], holders[order]
    rows = rows[np.arange(len(rows)) - np.searchsorted(holders, holders) < each]
    return rows[np.argsort(np.abs(ties.scores[rows]))[-most:]]


def draw_web(stage: Stage, *, each: int) -> None:
    """Up to `each` friends and as many foes of everyone in sight; hairlines for those with none."""
    if stage.far:
        return
    ties = stage.society.tie_arrays([stage.census.names[row] for row in stage.visible.tolist()])
    sides, in_sight = _SIDES[ties.zones], np.isin(ties.targets, stage.visible)
    rows = np.flatnonzero((sides != 0) & in_sight)
    holders = 2 * ties.sources[rows] + (sides[rows] > 0)
    most = _MOST_ARROWS if stage.census.small else _MOST_ARROWS // 3
    arrows = _strongest(ties, rows, holders, each=each, most=most + 8 * each)
    rows = np.flatnonzero(in_sight & ~np.isin(ties.sources, ties.sources[arrows]))
    hairlines = _strongest(ties, rows, ties.sources[rows], each=2 + each, most=_MOST_HAIRLINES)
    # In a crowd the lines are long, and smoothing them would cost more than all the rest.
    hairline = pygame.draw.aaline if stage.census.small else pygame.draw.line
    dimming = 0.7 if stage.focus and stage.blend else 0.2
    for rows, fading in ((hairlines, 0.55 + 0.35 * dimming), (arrows, dimming)):
        colours = [palette.mix(palette.ZONES[zone], palette.PANEL, fading) for zone in _ZONES]
        starts, ends = (stage.centres[end[rows]].tolist() for end in (ties.sources, ties.targets))
        for start, end, zone in zip(starts, ends, ties.zones[rows].tolist(), strict=True):
            if rows is hairlines:
                hairline(stage.ui.surface, colours[zone], start, end)
            else:
                arc = marks.Arc(start, end, gap=stage.radius * 1.3 + 2)
                marks.faint_arrow(
                    stage.ui.surface, arc, _ZONES[zone], stage.ui.scale, colours[zone]
                )

"""Attraction: hearts drift from the one who is drawn to the one who draws, faster as they do."""

import heapq

from socialsim.assets.palette import ATTRACTION
from socialsim.view import marks
from socialsim.view.stage import Stage

_MOST = 40
_MOST_LABELLED = 10


def draw_attraction(stage: Stage) -> None:
    ui = stage.ui
    if stage.far and stage.focus is None:
        return
    pairs = stage.census.attractions(stage.seconds)
    own = [pair for pair in pairs if stage.focus in (pair.source, pair.target)]
    if not stage.census.small:
        in_sight = {stage.census.names[row] for row in stage.visible.tolist() if not stage.far}
        pairs = own or [
            pair for pair in pairs if pair.source in in_sight and pair.target in in_sight
        ]
    pairs = heapq.nlargest(_MOST, pairs, key=lambda pair: (pair in own, pair.speed))
    fastest = max((pair.speed for pair in pairs), default=0) or 1
    for rank, pair in enumerate(pairs):
        start, end = stage.centre(pair.target), stage.centre(pair.source)
        if not (start and end):
            continue
        arc = marks.Arc(start, end, gap=stage.radius * 1.3 + 2, bow=0.26)
        pace = pair.speed / fastest
        marks.arrow(ui.surface, arc, ATTRACTION, ui.scale * (1.2 + 1.6 * pace))
        along = (0.5 + stage.seconds * pace * ui.px(70) / max(arc.length, 1)) % 1
        marks.heart(ui.px(7)).draw(ui.surface, arc.at(along))
        if arc.length > ui.px(50) and (rank < _MOST_LABELLED or pair in own):
            words = f"{pair.speed * 60:.3g}/min"
            speed = marks.pill(words, ui.px(11), ATTRACTION)
            ui.label(speed, words, speed.get_rect(center=arc.at(0.35)))

"""Attraction: hearts drift from the one who is drawn to the one who draws, faster as they do."""

import heapq
from functools import partial

from socialsim import Attraction, Society
from socialsim.assets.palette import ATTRACTION
from socialsim.view import marks
from socialsim.view.stage import Stage

_MOST = 40
_MOST_LABELLED = 10
_READS_A_FRAME = 3


class AttractionOverlay:
    def __init__(self) -> None:
        # What each person in sight exerts; the longest unread come first.
        self._exerted: dict[str, list[Attraction]] = {}

    def draw(self, stage: Stage) -> None:
        society, focus = stage.society, stage.focus
        if stage.census.small:
            _draw(stage, society.attractions())
        else:
            own = stage.census.cached("attractions", focus, partial(_own, society, focus))
            _draw(stage, own or self._in_sight(stage))

    def _in_sight(self, stage: Stage) -> list[Attraction]:
        """A crowd's whole list is too long for a frame, so a few people's are read in each."""
        rows = [] if stage.far else stage.visible.tolist()
        names = dict.fromkeys(stage.census.names[row] for row in rows)
        known = self._exerted = {n: pairs for n, pairs in self._exerted.items() if n in names}
        due = [name for name in names if name not in known] + list(known)
        for name in due if stage.complete else due[:_READS_A_FRAME]:
            known.pop(name, None)
            known[name] = stage.society.attractions(name)
        return [pair for name in names for pair in known.get(name, ()) if pair.target in names]


def _own(society: Society, name: str | None) -> list[Attraction]:
    return [*society.attractions(name), *society.attractions(target=name)] if name else []


def _draw(stage: Stage, pairs: list[Attraction]) -> None:
    ui, focus = stage.ui, stage.focus

    def is_own(pair: Attraction) -> bool:
        return focus in (pair.source, pair.target)

    pairs = heapq.nlargest(_MOST, pairs, key=lambda pair: (is_own(pair), pair.speed))
    fastest = max((pair.speed for pair in pairs), default=0) or 1
    for rank, pair in enumerate(pairs):
        start, end = stage.centre(pair.target), stage.centre(pair.source)
        if not (start and end):
            continue
        arc = marks.Arc(start, end, gap=stage.arrow_gap, bow=0.26)
        pace = pair.speed / fastest
        marks.arrow(ui.surface, arc, ATTRACTION, ui.scale * (1.2 + 1.6 * pace))
        along = (0.5 + stage.seconds * pace * ui.px(70) / max(arc.length, 1)) % 1
        marks.heart(ui.px(7)).draw(ui.surface, arc.at(along))
        if arc.length > ui.px(50) and (rank < _MOST_LABELLED or is_own(pair)):
            words = stage.words("per-minute", speed=f"{pair.speed * 60:.3g}")
            speed = marks.pill(words, ui.px(11), ATTRACTION)
            ui.label(speed, words, speed.get_rect(center=arc.at(0.35)))

"""Ties that have just moved, each with the system that moved it most."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from socialsim import Society
from socialsim.assets.palette import NIGHT, ZONES, mix
from socialsim.outputs.values import SECONDS_PER_DAY
from socialsim.view import marks, paint
from socialsim.view.census import SMALL_CAST
from socialsim.view.stage import Stage

_LASTS_SECONDS = 2.4
_LOOK_EVERY_SECONDS = 0.3
_LEAST = 0.015
_MOST = 5
_WORDS = {"conversation": "talk", "authored": "you", "witness": "saw it"}


class TieShift(NamedTuple):
    source: str
    target: str
    before: float
    after: float

    @property
    def change(self) -> float:
        return self.after - self.before


def shifts(before: Society, after: Society, most: int, least: float) -> list[TieShift]:
    """The ties that differ most between two societies, among those who are in both."""
    names = {name: place for place, name in enumerate(after.names()) if name in before}
    size, keys, values = len(after.names()), [], []
    for sign, ties in ((-1, before.tie_arrays()), (1, after.tie_arrays())):
        places = np.array([names.get(name, -1) for name in ties.names], np.int64)
        shared = (places[ties.sources] >= 0) & (places[ties.targets] >= 0)
        keys.append((places[ties.sources] * size + places[ties.targets])[shared])
        values.append(sign * ties.affinities[shared])
    pairs, which = np.unique(np.concatenate(keys), return_inverse=True)
    gaps, everyone = np.abs(np.bincount(which, np.concatenate(values))), after.names()
    largest = [at for at in np.argsort(-gaps)[:most].tolist() if gaps[at] >= least]
    found = [(everyone[pairs[at] // size], everyone[pairs[at] % size]) for at in largest]
    return [TieShift(*pair, before.affinity(*pair), after.affinity(*pair)) for pair in found]


def cause_of(shift: TieShift, before: Society, after: Society) -> str:
    """The cause whose part of the tie moved furthest in the direction of the whole."""
    moved, way = Counter[str](), 1 if shift.change > 0 else -1
    for sign, society in ((-way, before), (way, after)):
        for reason in society.why(shift.source, shift.target).reasons:
            moved[reason.cause] += sign * reason.amount  # type: ignore[assignment]
    cause, amount = moved.most_common(1)[0]
    # Decay has no part of its own: it shrinks those of the others.
    days = (after.time.seconds - before.time.seconds) / SECONDS_PER_DAY
    decayed = days * after.settings["decay.rate_per_day"] * after.systems["decay"]
    if way * shift.before < 0 and amount <= decayed + 1e-9:
        return "decay"
    return _WORDS.get(cause, cause)


class Ripples:
    def __init__(self) -> None:
        self._before: Society | None = None
        self._waited = 0.0
        self._shown: dict[frozenset[str], tuple[TieShift, str, float]] = {}

    def clear(self) -> None:
        self._before, self._shown = None, {}

    def watch(self, society: Society) -> None:
        """Call before it changes."""
        if self._before is None and len(society.names()) <= SMALL_CAST:
            self._before, self._waited = society.fork(), 0.0

    def look(self, stage: Stage, society: Society, seconds: float = _LOOK_EVERY_SECONDS) -> None:
        """Call after it has changed for so many real seconds."""
        self._waited += seconds
        if self._before is None or self._waited < _LOOK_EVERY_SECONDS:
            return
        before, self._before = self._before, None
        found = dict(self._shown)
        for shift in shifts(before, society, _MOST, _LEAST):
            old = found.get(pair := frozenset(shift[:2]))
            if old is None or abs(shift.change) > abs(old[0].change):
                found[pair] = shift, cause_of(shift, before, society), stage.seconds
        ranked = sorted(found.items(), key=lambda item: -abs(item[1][0].change))
        self._shown = dict(ranked[:_MOST])

    def draw(self, stage: Stage) -> None:
        ui = stage.ui
        for pair, (shift, cause, began) in list(self._shown.items()):
            age = (stage.seconds - began) / _LASTS_SECONDS
            start, end = stage.centre(shift.source), stage.centre(shift.target)
            if age >= 1 or not (start and end):
                del self._shown[pair]
                continue
            colour = ZONES["green" if shift.change > 0 else "red"]
            strong = abs(shift.change) > 0.045
            arc, fade = marks.Arc(start, end, gap=stage.arrow_gap), min(4 * (1 - age), 1)
            width = ui.scale * (4.5 if strong else 1.2)
            marks.arrow(ui.surface, arc, mix(NIGHT, colour, 0.4 + 0.6 * fade), width)
            words = f"{cause} {shift.change:+.2f}"
            fill, ink = (colour, NIGHT) if strong else (NIGHT, colour)
            pill = marks.pill(f" {words} ", ui.px(15 if strong else 12), fill, ink)
            spots = arc.along((0.5, 0.3, 0.7))
            for spot in sorted(spots, key=lambda spot: stage.person_at(spot) is not None):
                if ui.has_room(rect := pill.get_rect(center=spot)):
                    paint.blit(ui.surface, pill, rect.topleft, fade)
                    ui.reserve(rect, words)
                    break

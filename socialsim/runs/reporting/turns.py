"""Choose the turning points that a report tells."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from socialsim.runs.reporting.changes import ZONES, Changes
from socialsim.runs.reporting.events import Turn

_MOST_MAIN = 10
_MOST_MAIN_EACH = 3
_MOST_KEPT = 10_000


def main_turns(turns: list[Turn], changes: Changes) -> list[Turn]:
    """Of the ties that end on another side, those that moved most: the last turn of each."""
    latest = {turn.pair: turn for turn in turns}
    chosen: dict[frozenset[str], Turn] = {}
    appearances: Counter[str] = Counter()
    rows = changes.changed_sides()
    for row in rows[np.argsort(-np.abs(changes.amounts[rows]), kind="stable")].tolist():
        pair = changes.pair(row)
        told_enough = any(appearances[name] >= _MOST_MAIN_EACH for name in pair)
        if pair in latest and frozenset(pair) not in chosen and not told_enough:
            chosen[frozenset(pair)] = latest[pair]
            appearances.update(pair)
            if len(chosen) == _MOST_MAIN:
                break
    return list(chosen.values())


def turns_for_page(
    turns: list[Turn], main: list[Turn], places: Mapping[str, int], outsider: Callable[[str], int]
) -> dict[str, Any]:
    """Those of people in the graph: the main ones, and the latest as far as there is room."""
    theirs = [turn for turn in turns if any(name in places for name in turn.pair)]
    marked, first_kept = set(main), len(theirs) - _MOST_KEPT
    each = Counter(name for turn in turns for name in turn.pair)
    return {
        "total": len(turns),
        "totals": [each[name] for name in places],
        "list": [
            {
                "tick": turn.tick,
                "seconds": turn.seconds,
                "pair": [places[name] if name in places else outsider(name) for name in turn.pair],
                "zones": [ZONES.index(turn.old), ZONES.index(turn.new)],
                "occasion": turn.occasion,
                "main": turn in marked,
            }
            for at, turn in enumerate(theirs)
            if at >= first_kept or turn in marked
        ],
    }

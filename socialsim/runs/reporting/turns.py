"""Choose the turning points that a report tells."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import Any

import numpy as np

from socialsim.components.zone import ZONE_KINDS
from socialsim.runs.reporting.changes import FOE, FRIEND, NEITHER, SIDES, Changes
from socialsim.runs.reporting.events import Turn
from socialsim.runs.reporting.graph_frames import MOST_PEOPLE
from socialsim.runs.reporting.turn_reasons import TurnReasons
from socialsim.runs.reporting.words import ReportWords

_MOST_MAIN = 10
_MOST_MAIN_EACH = 3
_MOST_KEPT = 10_000
_WORDINGS = {
    (FOE, NEITHER): "turn-foe",
    (FRIEND, NEITHER): "turn-friend",
    (NEITHER, FOE): "turn-peace",
    (NEITHER, FRIEND): "turn-cool",
}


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


def kept_turns(turns: list[Turn], main: list[Turn], cast: Collection[str]) -> list[Turn]:
    """Those of the graph's people: the main ones, then the latest enmities, then the latest."""
    roomy, marked = len(cast) < MOST_PEOPLE, set(main)
    theirs = [turn for turn in turns if roomy or any(name in cast for name in turn.pair)]
    ranked = sorted(
        range(len(theirs)), key=lambda at: (theirs[at] in marked, SIDES[theirs[at].new] == FOE, at)
    )
    return [theirs[at] for at in sorted(ranked[-_MOST_KEPT:])]


def turns_for_page(
    turns: list[Turn],
    kept: list[Turn],
    main: list[Turn],
    places: Mapping[str, int],
    outsider: Callable[[str], int],
    reasons: TurnReasons,
    words: ReportWords,
) -> dict[str, Any]:
    def text(turn: Turn) -> str:
        key = _WORDINGS[SIDES[turn.new], 0 if SIDES[turn.new] else SIDES[turn.old]]
        told = words.capital(words(key, a=words.who(turn.pair[0]), b=words.who(turn.pair[1])))
        bond = reasons.bonds.get(turn)
        return words("with-bond", text=told, word=bond) if bond else told

    def totals(counted: list[Turn]) -> list[int]:
        each = Counter(name for turn in counted for name in turn.pair)
        return [*(each[name] for name in places), len(counted)]

    return {
        # For each person in the graph, and last for everyone.
        "totals": {
            "all": totals(turns),
            "enmities": totals([turn for turn in turns if SIDES[turn.new] == FOE]),
        },
        "list": [
            {
                "tick": turn.tick,
                "when": words.when(turn.seconds),
                "pair": [places[name] if name in places else outsider(name) for name in turn.pair],
                "zones": [ZONE_KINDS.index(turn.old), ZONE_KINDS.index(turn.new)],
                "text": text(turn),
                "why": reasons.why[turn],
                "main": turn in main,
            }
            for turn in kept
            if any(name in places for name in turn.pair)
        ],
    }

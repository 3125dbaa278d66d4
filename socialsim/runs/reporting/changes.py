"""How each tie of a run's end compares with its start, and with the tie that returns it."""

from collections import defaultdict

import numpy as np

from socialsim.components.zone import ZONE_KINDS
from socialsim.outputs.values import TieArrays, ZoneKind
from socialsim.rules.arrays import Ints
from socialsim.rules.zones import CLEAR
from socialsim.runs.recording import Recording
from socialsim.state import zoning

Pair = tuple[str, str]

FRIEND, NEITHER, FOE = 1, 0, -1
SIDES = dict(zip(ZONE_KINDS, zoning.SIDES.tolist(), strict=True))


def sides_of(ties: TieArrays) -> Ints:
    return zoning.SIDES[ties.zones]


def _rows_of(ties: TieArrays, sources: Ints, targets: Ints) -> Ints:
    """The rows of these pairs; -1 where there is no tie, or where an index is -1."""
    if not len(ties.sources):
        return np.full(len(sources), -1)
    count = len(ties.names)
    keys, wanted = ties.sources * count + ties.targets, sources * count + targets
    order = keys.argsort()
    rows = order[np.searchsorted(keys, wanted, sorter=order).clip(max=len(keys) - 1)]
    return np.where((keys[rows] == wanted) & (sources >= 0) & (targets >= 0), rows, -1)


class Changes:
    """A row for each tie of `last`."""

    def __init__(self, first: TieArrays, last: TieArrays) -> None:
        self.first, self.last = first, last
        places = {name: at for at, name in enumerate(first.names)}
        then = np.array([places.get(name, -1) for name in last.names], np.intp)
        rows = _rows_of(first, then[last.sources], then[last.targets])
        # Row -1 picks the padding: the value of no tie.
        old_scores = np.pad(first.scores, (0, 1))[rows]
        self.old_zones = np.pad(first.zones, (0, 1), constant_values=CLEAR)[rows]
        self.amounts = last.scores - old_scores

    def changed_sides(self) -> Ints:
        """The rows of the ties that end on another side than they began."""
        return np.flatnonzero(zoning.SIDES[self.old_zones] != sides_of(self.last))

    def pair(self, row: int) -> Pair:
        return self.last.names[self.last.sources[row]], self.last.names[self.last.targets[row]]

    def zones(self, row: int) -> tuple[ZoneKind, ZoneKind]:
        return ZONE_KINDS[self.old_zones[row]], ZONE_KINDS[self.last.zones[row]]


def has_triangles(recording: Recording, *, at_start: bool = False) -> bool:
    """Tells a balance of 0 from having no triangle to judge."""
    if recording.metrics()["balance"][0 if at_start else -1] > 0:
        return True
    with recording.society(0) if at_start else recording.society() as society:
        ties = society.tie_arrays()
    signed = ties.affinities != 0
    pairs = list(zip(ties.sources[signed].tolist(), ties.targets[signed].tolist(), strict=True))
    known: dict[int, set[int]] = defaultdict(set)
    for source, target in pairs:
        known[source].add(target)
    return any(not known[source].isdisjoint(known[target]) for source, target in pairs)

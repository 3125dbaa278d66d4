"""How each tie of a run's end compares with its start, and with the tie that returns it."""

import numpy as np

from socialsim.rules.arrays import Ints
from socialsim.runs.reporting.heard import SIDES, Pair
from socialsim.values import TieArrays, ZoneKind

ZONES = list(ZoneKind)


def sides_of(ties: TieArrays) -> Ints:
    sides: Ints = np.array([SIDES[zone] for zone in ZONES])[ties.zones]
    return sides


def rows_of(ties: TieArrays, sources: Ints, targets: Ints) -> Ints:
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
        rows = rows_of(first, then[last.sources], then[last.targets])
        # Row -1 picks the padding: the value of no tie.
        self.old_affinities = np.pad(first.affinities, (0, 1))[rows]
        clear = ZONES.index(ZoneKind.CLEAR)
        self.old_zones = np.pad(first.zones, (0, 1), constant_values=clear)[rows]
        self.amounts = last.affinities - self.old_affinities

    def pair(self, row: int) -> Pair:
        return self.last.names[self.last.sources[row]], self.last.names[self.last.targets[row]]

    def zones(self, row: int) -> tuple[ZoneKind, ZoneKind]:
        return ZONES[self.old_zones[row]], ZONES[self.last.zones[row]]

"""The formulas behind clusters: crowding, nearness, bands, and where a cluster would divide."""

import numpy as np

from socialsim.rules.arrays import Bools, Floats, Ints
from socialsim.rules.space import Vicinity, squared_distance

TIE_BREAK = 0.2
"""The most that nearness adds to a score."""

_CROWDING_CAP = 0.7
_BAND_SHARE = 0.7
_DIRECT_PAIRS = 50_000
_SMOOTHING_ROUNDS = 16


def nearness(distance: Floats) -> Floats:
    """The tie-break. An unknown distance adds nothing."""
    return np.fmax(TIE_BREAK / (1 + distance), 0.0)


def crowding(expected: Floats, usual_weight: Floats | float, members: Floats | Ints) -> Floats:
    """What a cluster's size costs: the weight that chance alone would give to its members.

    Chance explains all of a party that is alone in the world. So each member costs at most a
    share of the mover's usual contact weight, and equal friends always gain by uniting.
    """
    return np.minimum(np.maximum(expected, 0.0), _CROWDING_CAP * usual_weight * members)


def nearest(points: Floats, centres: Floats, barred: Ints) -> tuple[Ints, Floats]:
    """For each point, the nearest centre but its `barred` one, and the squared distance.

    The first wins a tie. Where there is none, the distance is infinite.
    """
    if len(points) * len(centres) <= _DIRECT_PAIRS or min(len(points), len(centres)) <= 8:
        return _nearest_of_all(points, centres, barred)
    found, gaps = np.zeros(len(points), np.intp), np.full(len(points), np.inf)
    everything = np.concatenate([centres, points])
    radius = max(float(np.ptp(centres, axis=0).max()) / len(centres) ** 0.5, 1e-9)
    waiting = np.arange(len(points))
    for reach in (radius, 4 * radius):
        asker, other = Vicinity(everything, reach).neighbours(waiting + len(centres))
        asker = waiting[asker]
        usable = (other < len(centres)) & (other != barred[asker])
        asker, other = asker[usable], other[usable]
        squared = squared_distance(points[asker], centres[other])
        order = np.lexsort((squared, asker))
        best = order[np.diff(asker[order], prepend=-1) != 0]
        found[asker[best]], gaps[asker[best]] = other[best], squared[best]
        waiting = np.isinf(gaps).nonzero()[0]
        if len(waiting) * len(centres) <= _DIRECT_PAIRS:
            break
    batch = max(_DIRECT_PAIRS // len(centres), 1)
    for first in range(0, len(waiting), batch):
        some = waiting[first : first + batch]
        found[some], gaps[some] = _nearest_of_all(points[some], centres, barred[some])
    return found, gaps


def _nearest_of_all(points: Floats, centres: Floats, barred: Ints) -> tuple[Ints, Floats]:
    squared = squared_distance(points[:, None], centres[None])
    squared[barred[:, None] == np.arange(len(centres))] = np.inf
    return squared.argmin(axis=1), squared.min(axis=1)


def fault_line(first: Ints, second: Ints, weights: Floats, start: Floats) -> Bools:
    """One side of a light cut through a graph, which is given as pairs in both directions.

    Values that are averaged with their neighbours' again and again even out last across the
    weakest seam, whatever they `start` as. Negative weights push values apart.
    """
    count = len(start)
    strength = np.bincount(first, np.abs(weights), count) + 1e-300
    shares, mass = 2 * weights / strength[first], strength / strength.sum()
    values = start
    for _ in range(_SMOOTHING_ROUNDS):
        values = values + np.bincount(first, shares * values[second], count)
        values -= (values * mass).sum()
    side: Bools = values > 0
    return side if 2 * side.sum() <= count else ~side


def band_numbers(first: Ints, second: Ints, weights: Floats, count: int) -> Ints:
    """Each person's band, numbered from 0, in a graph that is given as pairs in both directions.

    Two people are in one band if their weight is nearly the heaviest that either has.
    """
    heaviest = np.zeros(count)
    np.maximum.at(heaviest, first, weights)
    close = weights > _BAND_SHARE * np.maximum(heaviest[first], heaviest[second])
    first, second, lowest = first[close], second[close], np.arange(count)
    while (lowest[second] < lowest[first]).any():
        np.minimum.at(lowest, first, lowest[second])
        lowest = lowest[lowest]
    return np.unique(lowest, return_inverse=True)[1]


def fitted_crowding(first: Ints, second: Ints, weights: Floats, cluster: Ints) -> float | None:
    """The crowding under which these clusters are likeliest, given each pair's weight once.

    It is the logarithmic mean of how much denser than chance the graph is inside clusters and
    between them (after Newman, 2016). None if they are no denser inside.
    """
    total = weights.sum()
    if not total:
        return None
    ends = np.append(cluster[first], cluster[second])
    by_chance = ((np.bincount(ends, np.tile(weights, 2)) / (2 * total)) ** 2).sum()
    observed = min(weights[cluster[first] == cluster[second]].sum() / total, 1 - 1e-9)
    if observed <= by_chance:
        return None
    inside, between = observed / by_chance, (1 - observed) / (1 - by_chance)
    return float((inside - between) / np.log(inside / between))

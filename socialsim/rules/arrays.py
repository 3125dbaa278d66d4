"""Array types, and the few moves on ragged rows that every sparse rule needs."""

import math
from bisect import bisect
from collections.abc import Iterator, Mapping
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]

# For more values than this, in a range at most so many times as wide, a table beats a search.
_FEW, _DENSE = 200, 16
_BATCH = 256


def spans(starts: Ints, counts: Ints) -> Ints:
    """The ranges from each start, of each count, end to end."""
    ends = counts.cumsum()
    positions: Ints = (starts - ends + counts).repeat(counts)
    positions += np.arange(len(positions))
    return positions


def batches(slots: Ints, size: int = _BATCH) -> Iterator[Ints]:
    """A few at a time, so that the temporary arrays of their ties stay small, and in the cache."""
    return (slots[at : at + size] for at in range(0, len(slots), size))


def owners(counts: Ints) -> Ints:
    """For ragged rows laid end to end, the row that each item belongs to."""
    return np.arange(len(counts)).repeat(counts)


def ranks(counts: Ints) -> Ints:
    """For ragged rows laid end to end, each item's place in its row."""
    return spans(np.zeros(len(counts), np.intp), counts)


def weighted_choice(owner: Ints, weights: Floats, rows: int, rng: np.random.Generator) -> Ints:
    """One item for each row, as likely as its weight; -1 where a row has no weight."""
    chosen = np.full(rows, -1)
    eligible = (weights > 0).nonzero()[0]
    owner = owner[eligible]
    # Each item waits an exponential time at its own rate, and the first in each row wins.
    waits = rng.standard_exponential(len(eligible)) / weights[eligible]
    shortest = np.full(rows, np.inf)
    np.minimum.at(shortest, owner, waits)
    won = waits == shortest[owner]
    chosen[owner[won]] = eligible[won]
    return chosen


def weighted_choices(owner: Ints, weights: Floats, rows: Ints, rng: np.random.Generator) -> Ints:
    """The same for rows that repeat, each drawn afresh. The owners must be in order."""
    ends, every = np.concatenate([[0.0], weights.cumsum()]), np.arange(rows.max() + 2)
    bounds = ends[owner.searchsorted(every)]
    low, high = bounds[rows], bounds[rows + 1]
    chosen = ends.searchsorted(low + rng.random(len(rows)) * (high - low), "right") - 1
    return np.where(high > low, chosen, -1)


def sums_by(owner: Ints, values: Floats, rows: int) -> Floats:
    """The sum of each row's values."""
    return np.bincount(owner, values, rows).astype(np.float64, copy=False)


def mean(values: Floats | Bools) -> float:
    """0 if there are none."""
    return float(values.mean()) if len(values) else 0.0


def pair_keys(first: NDArray[np.integer], second: NDArray[np.integer]) -> NDArray[np.int64]:
    """One integer for each pair, which sorts as the pairs do."""
    keys: NDArray[np.int64] = first.astype(np.int64, copy=False) << 32 | second
    return keys


def split_keys(keys: NDArray[np.int64]) -> tuple[Ints, Ints]:
    return (keys >> 32).astype(np.intp, copy=False), (keys & 0xFFFFFFFF).astype(np.intp, copy=False)


def distinct(values: NDArray[np.int64]) -> NDArray[np.int64]:
    """The values in order, once each. Several times quicker than `np.unique`, which hashes."""
    ordered = np.sort(values)
    return ordered[firsts(ordered)]


def grouped(values: NDArray[np.int64]) -> tuple[NDArray[np.int64], Ints]:
    """The distinct values in order, and which of those each value is. None may be negative."""
    if len(values) > _FEW and values.max() < _DENSE * len(values):
        found = (np.bincount(values.astype(np.intp, copy=False)) > 0).nonzero()[0]
        places = np.empty(found[-1] + 1, np.intp)
        places[found] = np.arange(len(found))
        return found, places[values]
    found = distinct(values)
    return found, found.searchsorted(values)


def firsts(values: NDArray[np.integer]) -> Bools:
    """Whether each begins a run of equal values."""
    begins = np.empty(len(values), bool)
    begins[:1] = True
    np.not_equal(values[1:], values[:-1], out=begins[1:])
    return begins


def happens(rng: np.random.Generator, expected: float) -> bool:
    """Whether something happens at all, given how often it is expected to."""
    return rng.random() < -math.expm1(-expected)


def pick(weights: Mapping[str, float], rng: np.random.Generator) -> str:
    """One name, as likely as its weight."""
    bounds = list(accumulate(weights.values()))
    return list(weights)[bisect(bounds, rng.random() * bounds[-1])]

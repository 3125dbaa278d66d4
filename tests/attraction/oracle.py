"""The attraction rule as plainly as it can be written, on sets of pairs."""

import itertools

import numpy as np


def matrix_of(pairs, size):
    matrix = np.zeros((size, size), dtype=bool)
    for a, b in pairs:
        matrix[a, b] = True
    return matrix


def pairs_of(matrix):
    return {(a, b) for a, b in np.argwhere(matrix).tolist()}


def halves(pairs, a, b):
    """What the pair a→b starts, and what it stops."""
    starts = {(c, b) for c, target in pairs if target == a and c != b}
    stops = {(d, b) for source, d in pairs if source == a and d != b}
    return starts, stops


def step(pairs, size, order):
    """The pairs one step later, and for each changed pair those that may be called its cause."""
    now, causes = set(pairs), {}
    if order == "in-order":
        for a, b in itertools.product(range(size), repeat=2):
            if (a, b) in now:
                before = set(now)
                now |= halves(now, a, b)[0]
                now -= halves(now, a, b)[1]
                causes |= {pair: {(a, b)} for pair in before ^ now}
        return now, causes
    by_pair = {pair: halves(pairs, *pair) for pair in pairs}
    starts = set().union(*(both[0] for both in by_pair.values()))
    stops = set().union(*(both[1] for both in by_pair.values()))
    now = (now | starts) - stops if order == "stop-wins" else (now - stops) | starts
    for changed in now ^ set(pairs):
        half = 0 if changed in now else 1
        causes[changed] = {pair for pair, both in by_pair.items() if changed in both[half]}
    return now, causes

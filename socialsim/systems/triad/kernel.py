"""The triad sums as compiled loops, for the `fast` extra. Importing this needs numba."""

from collections.abc import Callable
from typing import TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from socialsim.rules.arrays import Floats, Ints
from socialsim.systems.triad.grid import STEPS

Narrow = NDArray[np.int32]
Kernel = TypeVar("Kernel", bound=Callable[..., object])


def _compiled(function: Kernel) -> Kernel:
    try:
        return cast(Kernel, numba.njit(cache=True, nogil=True)(function))
    except RuntimeError:
        # numba has found no folder to write its cache in, so each process compiles afresh.
        return cast(Kernel, numba.njit(nogil=True)(function))


@_compiled
def sum_triangles(
    agents: Ints, start: Ints, count: Ints, targets: Narrow, rows: Narrow, affinity: Floats
) -> tuple[Floats, Floats]:
    """As `Walker.sums_of`, and to the same bits. The arrays are those of the ties' index."""
    total = count[agents].sum()
    pull, weight = np.zeros(total), np.zeros(total)
    # For the person in hand: one more than the place of their tie to each target, or 0.
    place = np.zeros(len(count), np.uint32)
    closed = np.empty(count.max() + 1, np.uintp)
    # Unsigned indices spare each access a test for counting from the end.
    one, done = np.uintp(1), np.uintp(0)
    for a in agents:
        first, last = np.uintp(start[a]), np.uintp(start[a] + count[a])
        for at in range(first, last):
            place[np.uint32(targets[at])] = at - first + one
        for at in range(first, last):
            b, ab = np.uint32(targets[at]), np.rint(affinity[np.uintp(rows[at])] * STEPS)
            size = abs(ab)
            # Whether a path closes is a coin toss, so collect those that do without a branch.
            found = np.uintp(0)
            for onward in range(np.uintp(start[b]), np.uintp(start[b] + count[b])):
                closed[found] = onward
                found += np.uintp(place[np.uint32(targets[onward])] != 0)
            for hit in range(found):
                onward = closed[hit]
                ac = done + place[np.uint32(targets[onward])] - one
                pull[ac] += np.rint(ab * affinity[np.uintp(rows[onward])])
                weight[ac] += size
        for at in range(first, last):
            place[np.uint32(targets[at])] = 0
        done += last - first
    return pull, weight

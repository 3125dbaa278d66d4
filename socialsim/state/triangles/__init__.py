"""For each tie A→C, the sums of `ab * bc` and of `|ab|` over its go-betweens B.

There are three methods, and since their terms lie on one exact grid, all give the same bits:
`walk` finds triangles as it goes, `kept` holds a list of them for full passes, and `kernel` is
the walk compiled.
"""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import numpy as np

from socialsim.rules.arrays import Floats, Ints
from socialsim.state.ties import Ties
from socialsim.state.triangles.kept import KeptTriangles
from socialsim.state.triangles.walk import Walker

# Below this, loading numba would cost more than it could ever save.
_COMPILE_FROM_TIES = 20_000
_MOST_THREADS = 4

Sums = tuple[Floats, Floats]


@cache
def _kernel() -> Callable[..., Sums] | None:
    try:
        from socialsim.state.triangles.kernel import sum_triangles
    except ImportError:
        return None
    return sum_triangles


class Triangles:
    def __init__(self, ties: Ties) -> None:
        self._ties = ties
        self._walker = Walker(ties)
        self._kept = KeptTriangles(ties, self._walker)

    def sums_of(self, agents: Ints, *, compiled: bool) -> Sums:
        """For the ties of `agents`, in the order of `rows_of_many`."""
        ties, index = self._ties, self._ties.index
        if self._compiles(compiled) and (kernel := _kernel()):
            return kernel(agents, index.start, index.count, index.keys, index.rows, ties.affinity)
        return self._walker.sums_of(agents)

    def sums(self, *, compiled: bool) -> Sums:
        """For every row, blank ones included."""
        ties, compiles = self._ties, self._compiles(compiled)
        if not compiles and self._kept.update():
            return self._kept.sums()
        pull, weight = np.zeros(ties.extent), np.zeros(ties.extent)

        def fill(agents: Ints) -> None:
            rows = ties.rows_of_many(agents)[0]
            pull[rows], weight[rows] = self.sums_of(agents, compiled=compiled)

        # The kernel lets go of the interpreter's lock. No thread outlives the pass.
        threads = min(os.cpu_count() or 1, _MOST_THREADS) if compiles else 1
        holders = ties.index.count.nonzero()[0]
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(fill, np.array_split(holders, 4 * threads)))
        return pull, weight

    def _compiles(self, compiled: bool) -> bool:
        return compiled and len(self._ties) >= _COMPILE_FROM_TIES and _kernel() is not None

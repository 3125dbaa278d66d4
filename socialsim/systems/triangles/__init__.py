"""For each tie A→C, the sums of `ab * bc` and of `|ab|` over its go-betweens B.

`walk` finds triangles as it goes, `kept` holds a list of them for full passes, and `kernel` has
both compiled. Since they count on one `grid`, all give the same bits.
"""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

import numpy as np

from socialsim.engine.table import Parts, Table
from socialsim.rules.arrays import Ints
from socialsim.state.ties import Ties
from socialsim.systems.triangles.grid import Sums, from_steps
from socialsim.systems.triangles.kept import KeptTriangles
from socialsim.systems.triangles.tiles import TileAdder, add_tile
from socialsim.systems.triangles.walk import Walker

# Below this, loading numba would cost more than it could ever save.
_COMPILE_FROM_TIES = 20_000
# The compiled walk is quicker than patching the list, so that is used only once ties have stood
# still for some passes: twice as many after each time that they move again.
_LEAST_PATIENCE, _MOST_PATIENCE = 2, 32
_MOST_THREADS = 4


class _Kernels(NamedTuple):
    walk: Callable[..., Sums]
    add_tile: TileAdder


@cache
def _load_kernels() -> _Kernels | None:
    try:
        from socialsim.systems.triangles import kernel
    except ImportError:
        return None
    return _Kernels(kernel.sum_triangles, kernel.add_tile)


class Triangles(Table):
    def bind(self, parts: Parts) -> None:
        self._ties = ties = parts.of(Ties)
        self._walker = Walker(ties)
        self._kept = KeptTriangles(ties, self._walker)
        self._version, self._still_passes, self._patience = -1, 0, _LEAST_PATIENCE

    def sums_of(self, agents: Ints, *, compiled: bool) -> Sums:
        """For the ties of `agents`, in the order of `rows_of_many`."""
        ties, index = self._ties, self._ties.index
        if kernels := self._kernels(compiled):
            arrays = index.start, index.count, index.keys, index.rows, ties.affinity
            return from_steps(*kernels.walk(agents, *arrays))
        return from_steps(*self._walker.sums_of(agents))

    def sums(self, *, compiled: bool) -> Sums:
        """For every row, blank ones included."""
        ties, kernels = self._ties, self._kernels(compiled)
        if (not kernels or self._ties_stand_still()) and self._kept.update():
            return from_steps(*self._kept.sums(kernels.add_tile if kernels else add_tile))
        pull, weight = np.zeros(ties.extent), np.zeros(ties.extent)

        def fill(agents: Ints) -> None:
            rows = ties.rows_of_many(agents)[0]
            pull[rows], weight[rows] = self.sums_of(agents, compiled=compiled)

        # The kernel lets go of the interpreter's lock. No thread outlives the pass.
        threads = min(os.cpu_count() or 1, _MOST_THREADS) if kernels else 1
        parts = np.array_split(ties.index.count.nonzero()[0], 4 * threads)
        with ThreadPoolExecutor(threads) as pool:
            # The pool starts no thread unless it is used, and Pyodide can start none.
            list(pool.map(fill, parts) if threads > 1 else map(fill, parts))
        return pull, weight

    def forget_list(self) -> None:
        """While people take turns the list is of no use, and it may outweigh the ties."""
        if self._kept.is_kept:
            self._kept = KeptTriangles(self._ties, self._walker)

    def balanced_share(self, holders: Ints) -> float:
        """Of the triangles A→B, B→C, A→C with no zero, the share whose product is positive."""
        signs = np.sign(self._ties.affinity[: self._ties.extent]).astype(np.int8)
        balanced = signed = 0
        for rows, ab, bc, closing in self._walker.blocks(holders):
            products = signs[ab] * signs[bc] * signs[rows][closing]
            balanced, signed = (
                balanced + int((products > 0).sum()),
                signed + int((products != 0).sum()),
            )
        return balanced / max(signed, 1)

    def _ties_stand_still(self) -> bool:
        self._still_passes += 1
        if self._version != self._ties.version:
            if self._still_passes > self._patience:
                self._patience = min(2 * self._patience, _MOST_PATIENCE)
            self._version, self._still_passes = self._ties.version, 0
        return self._still_passes >= self._patience

    def _kernels(self, compiled: bool) -> _Kernels | None:
        return _load_kernels() if compiled and len(self._ties) >= _COMPILE_FROM_TIES else None

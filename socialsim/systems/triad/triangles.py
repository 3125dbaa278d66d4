"""For each tie A→C, the sums of `ab * bc` and of `|ab|` over its go-betweens B.

`walk` finds triangles as it goes, `kernel` is that walk compiled, and `kept` lists them while the
ties stand still. Since they count on one `grid`, all give the same bits.
"""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import numpy as np

from socialsim.features import Parts, Table, Ties
from socialsim.rules.arrays import Ints, batches
from socialsim.systems.triad.grid import Sums, from_steps
from socialsim.systems.triad.kept import Tile, list_triangles, sum_tiles
from socialsim.systems.triad.walk import Walker

# Below this, loading numba would cost more than it could ever save.
_COMPILE_FROM_TIES = 20_000
# Listing costs several walks, so it waits until ties have stood still for some passes: twice as
# many after each time that they move again.
_LEAST_PATIENCE, _MOST_PATIENCE = 2, 32
_MOST_THREADS = 4


@cache
def _load_kernel() -> Callable[..., Sums] | None:
    try:
        from socialsim.systems.triad.kernel import sum_triangles
    except ImportError:
        return None
    return sum_triangles


class Triangles(Table):
    def bind(self, parts: Parts) -> None:
        self._ties = parts.of(Ties)
        self._walker = Walker(self._ties)
        self._tiles: list[Tile] | None = None
        self._version, self._still_passes, self._patience = -1, 0, _LEAST_PATIENCE

    def sums_of(self, agents: Ints, *, compiled: bool) -> Sums:
        """For the ties of `agents`, in the order of `rows_of_many`."""
        ties, index = self._ties, self._ties.index
        if kernel := self._kernel(compiled):
            arrays = index.start, index.count, index.targets, index.values, ties.affinity
            return from_steps(*kernel(agents, *arrays))
        return from_steps(*self._walker.sums_of(agents))

    def sums(self, *, compiled: bool) -> Sums:
        """For every row, blank ones included."""
        ties, kernel = self._ties, self._kernel(compiled)
        if not kernel and (tiles := self._kept()) is not None:
            return from_steps(*sum_tiles(tiles, ties.affinity[: ties.extent]))
        pull, weight = np.zeros(ties.extent), np.zeros(ties.extent)

        def fill(agents: Ints) -> None:
            rows = ties.rows_of_many(agents)[0]
            pull[rows], weight[rows] = self.sums_of(agents, compiled=compiled)

        # The kernel lets go of the interpreter's lock. No thread outlives the pass.
        threads = min(os.cpu_count() or 1, _MOST_THREADS) if kernel else 1
        holders = ties.index.count.nonzero()[0]
        if threads == 1:
            for agents in batches(holders):
                fill(agents)
        else:
            with ThreadPoolExecutor(threads) as pool:
                list(pool.map(fill, np.array_split(holders, 4 * threads)))
        return pull, weight

    def forget_list(self) -> None:
        """While people take turns the list is of no use, and it may outweigh the ties."""
        self._tiles, self._still_passes = None, 0

    def balanced_share(self, holders: Ints) -> float:
        """Of the triangles A→B, B→C, A→C with no zero, the share whose product is positive."""
        signs = np.sign(self._ties.affinity[: self._ties.extent]).astype(np.int8)
        balanced = signed = 0
        for rows, ab, bc, closing in self._walker.blocks(holders):
            products = signs[ab] * signs[bc] * signs[rows][closing]
            balanced += int((products > 0).sum())
            signed += int((products != 0).sum())
        return balanced / max(signed, 1)

    def _kept(self) -> list[Tile] | None:
        if self._version != self._ties.version:
            if self._still_passes > self._patience:
                self._patience = min(2 * self._patience, _MOST_PATIENCE)
            self._version, self._still_passes, self._tiles = self._ties.version, 0, None
        self._still_passes += 1
        if self._still_passes == self._patience + 1:
            self._tiles = list_triangles(self._ties, self._walker)
        return self._tiles

    def _kernel(self, compiled: bool) -> Callable[..., Sums] | None:
        return _load_kernel() if compiled and len(self._ties) >= _COMPILE_FROM_TIES else None

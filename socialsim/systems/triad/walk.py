"""Finds the triangles A→B, B→C, A→C by walking two steps from each A."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from socialsim.features import Ties
from socialsim.rules.arrays import Floats, Ints, owners, spans, sums_by
from socialsim.systems.triad.grid import Sums, in_steps, terms

_BLOCK_AGENTS = 12
_BLOCK_PATHS = 2**16


class Block(NamedTuple):
    """Some people's ties, and the triangles that begin with them."""

    rows: Ints
    ab: Ints
    bc: Ints
    closing: Ints
    """Where A→C is among `rows`."""


class Walker:
    def __init__(self, ties: Ties) -> None:
        self._ties = ties
        # For a block of people: where among their ties each (person, target) is, or -1.
        self._lookup: NDArray[np.signedinteger] = np.zeros(0, np.int16)

    def sums_of(self, agents: Ints) -> Sums:
        """In steps, for the ties of `agents`."""
        pulls: list[Floats] = [np.zeros(0)]
        weights: list[Floats] = [np.zeros(0)]
        affinity = self._ties.affinity
        for rows, onward, closed, bc, closing in self._paths(agents):
            first = in_steps(affinity.take(rows)).repeat(onward).take(closed, mode="clip")
            products, sizes = terms(first, affinity.take(bc, mode="clip"))
            pulls.append(sums_by(closing, products, len(rows)))
            weights.append(sums_by(closing, sizes, len(rows)))
            # Or else they would take up memory while the next block is walked.
            del closed, bc, closing, first, products, sizes
        return np.concatenate(pulls), np.concatenate(weights)

    def blocks(self, agents: Ints) -> Iterator[Block]:
        for rows, onward, closed, bc, closing in self._paths(agents):
            yield Block(rows, rows.repeat(onward).take(closed), bc, closing)

    def _paths(self, agents: Ints) -> Iterator[tuple[Ints, Ints, Ints, Ints, Ints]]:
        """In blocks small enough to stay in the cache, however large the hubs among them.

        Each has the ties A→B; how many paths go on from each; which paths close; and for those,
        B→C and where A→C is among the first.
        """
        ties, index = self._ties, self._ties.index
        width = len(index.count)
        if len(self._lookup) < _BLOCK_AGENTS * width:
            self._lookup = np.full(_BLOCK_AGENTS * width, -1, np.int16)
        waiting = [agents[at : at + _BLOCK_AGENTS] for at in range(0, len(agents), _BLOCK_AGENTS)]
        waiting.reverse()
        while waiting:
            block = waiting.pop()
            rows, counts = ties.rows_of_many(block)
            between = ties.target[rows]
            onward = index.count[between]
            if len(block) > 1 and onward.sum() > _BLOCK_PATHS:
                waiting += [block[len(block) // 2 :], block[: len(block) // 2]]
                continue
            yield rows, onward, *self._closing(owners(counts) * width, between, onward)

    def _closing(self, base: Ints, between: Ints, onward: Ints) -> tuple[Ints, Ints, Ints]:
        """`base` is where the holder of each tie A→B begins in the lookup."""
        index = self._ties.index
        if len(between) >= 2**15:
            self._lookup = self._lookup.astype(np.int32, copy=False)
        second, cells = spans(index.start[between], onward), base.repeat(onward)
        cells += index.targets.take(second, mode="clip")
        self._lookup[base + between] = np.arange(len(between))
        closing = self._lookup.take(cells, mode="clip")
        self._lookup[base + between] = -1
        del cells
        closed = (closing >= 0).nonzero()[0]
        bc = index.values.take(second.take(closed, mode="clip"), mode="clip").astype(np.intp)
        return closed, bc, closing.take(closed, mode="clip").astype(np.intp)

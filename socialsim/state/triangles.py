"""Finds the triangles A→B, B→C, A→C, and sums over them for the triad system."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from socialsim.rules.affinity import on_exact_grid
from socialsim.rules.arrays import Floats, Ints, owners, spans
from socialsim.state.ties import Ties

_BLOCK_AGENTS = 64
_BLOCK_PATHS = 2**18
_MOST_KEPT = 20_000_000


class Legs(NamedTuple):
    """The rows of each triangle's three ties."""

    ab: Ints
    bc: Ints
    ac: Ints


class Triangles:
    def __init__(self, ties: Ties) -> None:
        self._ties = ties
        # For a block of people: where among their ties each (person, target) is, or -1.
        self._lookup = np.zeros(0, np.int32)
        self._kept: list[Legs] | None = None
        self._kept_version = -1

    def sums(self) -> tuple[Floats, Floats]:
        """For every row, the sums of `ab * bc` and of `|ab|` over its go-betweens."""
        ties = self._ties
        if self._kept_version != ties.version:
            self._kept, self._kept_version = self._list_all(), ties.version
        pull, weight = np.zeros(ties.extent), np.zeros(ties.extent)
        for ab, bc, ac in self._walk_all() if self._kept is None else self._kept:
            products, sizes = self._terms(ab, bc)
            np.add.at(pull, ac, products)
            np.add.at(weight, ac, sizes)
        return pull, weight

    def sums_of(self, agents: Ints) -> tuple[Floats, Floats]:
        """The same sums for the ties of `agents`, in the order of `rows_of_many`."""
        pulls, weights = [np.zeros(0)], [np.zeros(0)]
        for rows, ab, bc, closing in self._walk(agents):
            products, sizes = self._terms(ab, bc)
            pulls.append(np.bincount(closing, products, len(rows)))
            weights.append(np.bincount(closing, sizes, len(rows)))
        return np.concatenate(pulls), np.concatenate(weights)

    def _terms(self, ab: Ints, bc: Ints) -> tuple[Floats, Floats]:
        first = self._ties.affinity.take(ab)
        return on_exact_grid(first * self._ties.affinity.take(bc)), on_exact_grid(np.abs(first))

    def _list_all(self) -> list[Legs] | None:
        """None where there are too many to keep, so that they are found anew on each pass."""
        kept, count = [], 0
        for legs in self._walk_all():
            kept.append(legs)
            count += len(legs.ab)
            if count > _MOST_KEPT:
                return None
        return kept

    def _walk_all(self) -> Iterator[Legs]:
        return self.walk(self._ties.index.count.nonzero()[0])

    def walk(self, agents: Ints) -> Iterator[Legs]:
        for rows, ab, bc, closing in self._walk(agents):
            yield Legs(ab, bc, rows[closing])

    def _walk(self, agents: Ints) -> Iterator[tuple[Ints, Ints, Ints, Ints]]:
        """For each block of agents: its ties, and its triangles with A→C as a place among them."""
        ties, index = self._ties, self._ties.index
        width = len(index.count)
        if len(self._lookup) < _BLOCK_AGENTS * width:
            self._lookup = np.full(_BLOCK_AGENTS * width, -1, np.int32)
        blocks = [agents[at : at + _BLOCK_AGENTS] for at in range(0, len(agents), _BLOCK_AGENTS)][
            ::-1
        ]
        while blocks:
            block = blocks.pop()
            rows, counts = ties.rows_of_many(block)
            between = ties.target[rows]
            onward = index.count[between]
            if len(block) > 1 and onward.sum() > _BLOCK_PATHS:
                blocks += [block[len(block) // 2 :], block[: len(block) // 2]]
                continue
            base = owners(counts) * width
            second = index.rows.take(spans(index.start[between], onward))
            self._lookup[base + between] = np.arange(len(rows))
            closing = self._lookup.take(base.repeat(onward) + ties.target.take(second))
            self._lookup[base + between] = -1
            closed = (closing >= 0).nonzero()[0]
            yield rows, rows.repeat(onward)[closed], second[closed], closing[closed].astype(np.intp)

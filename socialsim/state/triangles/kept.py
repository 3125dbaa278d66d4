"""A list of all triangles, kept between full passes and patched as ties come and go."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from socialsim.rules.affinity import on_exact_grid
from socialsim.rules.arrays import Bools, Floats, Ints, distinct
from socialsim.state.ties import Ties
from socialsim.state.triangles.through import triangles_through
from socialsim.state.triangles.walk import Block, Walker, terms

_MOST_KEPT = 20_000_000
# Patches slow every later pass. Past this share of the ties, a new list costs less.
_PATCHED_SHARE = 0.14
_TILED_AT_ONCE = 300_000
_TILE_CELLS = 16_000
_TILE_FILL = 0.88
# Reads as the zero that is put after the last affinity.
_STRUCK_OUT = np.iinfo(np.intp).max

TileAdder = Callable[[Ints, Ints, Ints, Floats, Floats, Floats, Floats], None]


class _Tile(NamedTuple):
    """A column for each tie in `ac`, with the legs of its triangles; short columns are padded.

    numpy sums down the columns of a table far quicker than it sums ragged runs.
    """

    ab: Ints
    bc: Ints
    ac: Ints


def add_tile(
    ab: Ints, bc: Ints, ac: Ints, rounded: Floats, affinity: Floats, pull: Floats, weight: Floats
) -> None:
    products, sizes = terms(rounded.take(ab, mode="clip"), affinity.take(bc, mode="clip"))
    pull[ac], weight[ac] = products.sum(axis=0), sizes.sum(axis=0)


def _tiles(blocks: list[Block]) -> Iterator[_Tile]:
    """Ties with about as many triangles share a tile, which keeps the padding small."""
    # A stable sort of 16-bit numbers is a radix sort, and several times quicker.
    orders = [
        (closing.astype(np.uint16) if len(rows) < 2**16 else closing).argsort(kind="stable")
        for rows, _, _, closing in blocks
    ]
    ab = np.concatenate(
        [*(block.ab[order] for block, order in zip(blocks, orders, strict=True)), [_STRUCK_OUT]]
    )
    bc = np.concatenate(
        [*(block.bc[order] for block, order in zip(blocks, orders, strict=True)), [_STRUCK_OUT]]
    )
    ac = np.concatenate([block.rows for block in blocks])
    counts = np.concatenate(
        [np.bincount(block.closing, minlength=len(block.rows)) for block in blocks]
    )
    starts, height = counts.cumsum() - counts, int(counts.max())
    while height:
        shorter = int(height * _TILE_FILL) if len(ab) > _TILE_CELLS else 0
        ties = ((counts <= height) & (counts > shorter)).nonzero()[0]
        depth, width = np.arange(height)[:, None], max(_TILE_CELLS // height, 1)
        for some in (ties[at : at + width] for at in range(0, len(ties), width)):
            cells = np.where(depth < counts[some], starts[some] + depth, -1)
            yield _Tile(ab[cells], bc[cells], ac[some])
        height = int(counts[counts <= shorter].max(initial=0))


class KeptTriangles:
    def __init__(self, ties: Ties, walker: Walker) -> None:
        self._ties, self._walker = ties, walker
        self._tiles: list[_Tile] | None = None
        # The triangles that patches have added, as rows of ab, bc and ac.
        self._added: list[Ints] = []
        self._born = np.zeros(0, np.intp)
        # The rows whose ties have gone since the tiles were made. Some hold new ties by now.
        self._stale = np.zeros(0, np.intp)
        self._version = -1
        self._patched = 0

    def update(self) -> bool:
        """Catch up with the ties. False if there are too many triangles to keep."""
        ties = self._ties
        if self._version != ties.version:
            changed = np.ones(ties.extent + 1, bool)
            changed[: len(self._born)] = ties.born[: len(self._born)] != self._born
            self._patched += int(changed.sum()) - 1
            if self._version < 0 or self._patched > _PATCHED_SHARE * len(ties):
                self._list_anew()
            elif self._tiles is not None:
                self._patch(self._tiles, changed)
            self._born, self._version = ties.born[: ties.extent].copy(), ties.version
        return self._tiles is not None

    def sums(self, add: TileAdder = add_tile) -> tuple[Floats, Floats]:
        extent = self._ties.extent
        affinity = np.append(self._ties.affinity[:extent], 0.0)
        rounded = on_exact_grid(affinity.copy())
        pull, weight = np.zeros(extent + 1), np.zeros(extent + 1)
        rounded[self._stale] = 0.0
        for tile in self._tiles or ():
            add(*tile, rounded, affinity, pull, weight)
        pull[self._stale] = weight[self._stale] = 0.0
        rounded[self._stale] = on_exact_grid(affinity[self._stale])
        for ab, bc, ac in self._added:
            products, sizes = terms(rounded.take(ab, mode="clip"), affinity.take(bc, mode="clip"))
            np.add.at(pull, ac, products)
            np.add.at(weight, ac, sizes)
        return pull[:extent], weight[:extent]

    def _list_anew(self) -> None:
        self._tiles, self._added, self._patched = [], [], 0
        self._stale = np.zeros(0, np.intp)
        gathered: list[Block] = []
        count = tiled = 0
        for block in self._walker.blocks(self._ties.index.count.nonzero()[0]):
            gathered.append(block)
            count += len(block.ab)
            if count > _MOST_KEPT:
                self._tiles = None
                return
            if count - tiled > _TILED_AT_ONCE:
                self._tiles += _tiles(gathered)
                gathered, tiled = [], count
        if gathered:
            self._tiles += _tiles(gathered)

    def _patch(self, tiles: list[_Tile], changed: Bools) -> None:
        gone = (changed[: len(self._born)] & (self._born > 0)).nonzero()[0]
        if len(gone):
            self._stale = distinct(np.append(self._stale, gone))
            # `sums` blanks a stale first or closing leg. A stale second must lose its weight too.
            for ab, bc, _ in tiles:
                ab[changed.take(bc, mode="clip")] = _STRUCK_OUT
            for legs in self._added:
                legs[0][changed.take(legs, mode="clip").any(axis=0)] = _STRUCK_OUT
        new = changed[:-1] & self._ties.live[: self._ties.extent]
        for legs in triangles_through(self._ties, new):
            if self._added and self._added[-1].shape[1] + legs.shape[1] <= _TILE_CELLS:
                legs = np.concatenate([self._added.pop(), legs], axis=1)
            self._added.append(legs)

"""A list of all triangles, which makes a full pass quicker for as long as no tie comes or goes."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from socialsim.features import PairTable
from socialsim.rules.arrays import Floats, Ints
from socialsim.systems.triad.grid import Sums, in_steps, terms
from socialsim.systems.triad.walk import Block, Walker

_MOST_KEPT = 20_000_000
_TILED_AT_ONCE = 300_000
# Few enough that the arrays stay in the cache, and below the size that malloc asks the system for.
_CELLS = 16_000
_LEAST_FILL = 0.88


class Tile(NamedTuple):
    """A line for each tie in `ac`, with the legs of its triangles; short lines are padded."""

    ab: Ints
    bc: Ints
    ac: Ints


def list_triangles(ties: PairTable, walker: Walker) -> list[Tile] | None:
    """None if there are too many to keep."""
    tiles: list[Tile] = []
    gathered: list[Block] = []
    count = tiled = 0
    for block in walker.blocks(ties.index.count.nonzero()[0]):
        gathered.append(block)
        count += len(block.ab)
        if count > _MOST_KEPT:
            return None
        if count - tiled > _TILED_AT_ONCE:
            tiles += _tiles_of(gathered, ties.extent)
            gathered, tiled = [], count
    return [*tiles, *_tiles_of(gathered, ties.extent)] if gathered else tiles


def sum_tiles(tiles: list[Tile], affinity: Floats) -> Sums:
    """In steps, by row."""
    pull, weight = np.zeros(len(affinity)), np.zeros(len(affinity))
    rounded = in_steps(np.append(affinity, 0.0))
    for ab, bc, ac in tiles:
        products, sizes = terms(rounded.take(ab, mode="clip"), affinity.take(bc, mode="clip"))
        # `sum` is slow along so short an axis, and `dot` waits for threads that may have no core.
        pull[ac], weight[ac] = np.einsum("ij->i", products), np.einsum("ij->i", sizes)
    return pull, weight


def _tiles_of(blocks: list[Block], padding: int) -> Iterator[Tile]:
    """Ties with about as many triangles share a tile, which keeps the padding small."""
    # A stable sort of 16-bit numbers is a radix sort, and several times quicker.
    orders = [
        (closing.astype(np.uint16) if len(rows) < 2**16 else closing).argsort(kind="stable")
        for rows, _, _, closing in blocks
    ]
    ab = np.concatenate([block.ab.take(by) for block, by in zip(blocks, orders, strict=True)])
    bc = np.concatenate([block.bc.take(by) for block, by in zip(blocks, orders, strict=True)])
    ac = np.concatenate([block.rows for block in blocks])
    counts = np.concatenate(
        [np.bincount(block.closing, minlength=len(block.rows)) for block in blocks]
    )
    starts, lengths = counts.cumsum() - counts, np.bincount(counts).nonzero()[0]
    length = int(lengths[-1])
    while length:
        shorter = int(length * _LEAST_FILL) if len(ab) > _CELLS else 0
        ties = ((counts <= length) & (counts > shorter)).nonzero()[0]
        along, lines = np.arange(length), max(_CELLS // length, 1)
        for some in (ties[at : at + lines] for at in range(0, len(ties), lines)):
            cells = starts.take(some)[:, None] + along
            tile = Tile(ab.take(cells, mode="clip"), bc.take(cells, mode="clip"), ac.take(some))
            # A first leg of zero is enough to cancel a term.
            held = counts.take(some)
            for column in range(int(held.min()), length):
                tile.ab[held <= column, column] = padding
            yield tile
        length = int(lengths[lengths <= shorter].max(initial=0))

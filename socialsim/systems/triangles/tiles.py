"""Triangles laid out in tables, since numpy sums those far quicker than ragged runs."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from socialsim.rules.arrays import Floats, Ints
from socialsim.systems.triangles.grid import terms
from socialsim.systems.triangles.walk import Block

# Few enough that the arrays stay in the cache, and below the size that malloc asks the system for.
CELLS = 16_000
_LEAST_FILL = 0.88

TileAdder = Callable[[Ints, Ints, Ints, Floats, Floats, bool, Floats, Floats], None]
"""`add_tile`, or its compiled twin."""


class Tile(NamedTuple):
    """A line for each tie in `ac`, with the legs of its triangles; short lines are padded."""

    ab: Ints
    bc: Ints
    ac: Ints


def leg_terms(
    ab: Ints, bc: Ints, rounded: Floats, affinity: Floats, some_gone: bool
) -> tuple[Floats, Floats]:
    """`rounded` is `affinity` in steps.

    If `some_gone`, a second leg of zero is a tie that has gone, and takes its weight with it.
    """
    first, second = rounded.take(ab, mode="clip"), affinity.take(bc, mode="clip")
    if some_gone:
        first *= second != 0
    return terms(first, second)


def add_tile(
    ab: Ints,
    bc: Ints,
    ac: Ints,
    rounded: Floats,
    affinity: Floats,
    some_gone: bool,
    pull: Floats,
    weight: Floats,
) -> None:
    products, sizes = leg_terms(ab, bc, rounded, affinity, some_gone)
    # Several times quicker than `sum` along so short an axis.
    ones = _ones(ab.shape[1])
    pull[ac], weight[ac] = products.dot(ones), sizes.dot(ones)


@lru_cache
def _ones(count: int) -> Floats:
    return np.ones(count)


def tiles_of(blocks: list[Block], padding: int) -> Iterator[Tile]:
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
        shorter = int(length * _LEAST_FILL) if len(ab) > CELLS else 0
        ties = ((counts <= length) & (counts > shorter)).nonzero()[0]
        along, lines = np.arange(length), max(CELLS // length, 1)
        for some in (ties[at : at + lines] for at in range(0, len(ties), lines)):
            cells = starts.take(some)[:, None] + along
            tile = Tile(ab.take(cells, mode="clip"), bc.take(cells, mode="clip"), ac.take(some))
            # A first leg of zero is enough to cancel a term.
            held = counts.take(some)
            for column in range(int(held.min()), length):
                tile.ab[held <= column, column] = padding
            yield tile
        length = int(lengths[lengths <= shorter].max(initial=0))

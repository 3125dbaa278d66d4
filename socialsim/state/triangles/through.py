"""Finds the triangles that some new ties have made, without walking the rest."""

from collections.abc import Iterator

import numpy as np

from socialsim.rules.arrays import Bools, Ints, spans
from socialsim.state.ties import Ties

# Few enough paths that the arrays stay in the cache.
_PATHS_AT_ONCE = 24_000


def triangles_through(ties: Ties, new: Bools) -> Iterator[Ints]:
    """Each triangle with a `new` tie in it, once, in tables whose rows are ab, bc and ac."""
    fresh, source, target, held = new.nonzero()[0], ties.source, ties.target, ties.index.count

    for some in _pieces(fresh, held[target[fresh]]):
        bc, counts = ties.rows_of_many(target[some])
        ac = ties.find_many(source[some].repeat(counts), target.take(bc))
        yield _closed(some.repeat(counts), bc, ac, ac >= 0)

    for some in _pieces(fresh, held[source[fresh]]):
        ab, counts = ties.rows_of_many(source[some])
        bc = ties.find_many(target.take(ab), target[some].repeat(counts))
        yield _closed(ab, bc, some.repeat(counts), (bc >= 0) & ~new.take(ab))

    # Ties are not indexed by target, so those that lead into a new one take a scan.
    by_source = fresh[source[fresh].argsort()]
    onward = np.bincount(source[fresh], minlength=len(held))
    starts = onward.cumsum() - onward
    leading = (ties.live[: len(new)] & ~new & (onward > 0).take(target[: len(new)])).nonzero()[0]
    for some in _pieces(leading, onward[target[leading]]):
        counts = onward[between := target[some]]
        ab, bc = some.repeat(counts), by_source.take(spans(starts[between], counts))
        ac = ties.find_many(source.take(ab), target.take(bc))
        yield _closed(ab, bc, ac, (ac >= 0) & ~new.take(ac))


def _pieces(rows: Ints, paths: Ints) -> list[Ints]:
    cuts = paths.cumsum().searchsorted(np.arange(_PATHS_AT_ONCE, paths.sum(), _PATHS_AT_ONCE))
    return np.split(rows, cuts)


def _closed(ab: Ints, bc: Ints, ac: Ints, closes: Bools) -> Ints:
    at = closes.nonzero()[0]
    return np.array([ab.take(at), bc.take(at), ac.take(at)])

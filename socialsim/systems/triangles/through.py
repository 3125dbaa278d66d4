"""Finds the triangles that some new ties have made, without walking the rest."""

from collections.abc import Callable, Iterator

import numpy as np

from socialsim.rules.arrays import Bools, Ints, spans
from socialsim.state.ties import Ties

# Few enough paths that the arrays stay in the cache.
_PATHS_AT_ONCE = 24_000
# With fewer ties than this for each new one, hashing them all repays itself.
_TIES_A_NEW_ONE = 400
_HASH_BITS = 7
_SHARED = -2


def triangles_through(ties: Ties, new: Bools) -> Iterator[Ints]:
    """Each triangle with a `new` tie in it, once, in tables whose rows are ab, bc and ac."""
    fresh, source, target, held = new.nonzero()[0], ties.source, ties.target, ties.index.count
    # Neighbours in slot know the same people, so this order keeps lookups in the cache.
    fresh = fresh[source[fresh].argsort()]
    find = _hashed_finder(ties) if len(fresh) * _TIES_A_NEW_ONE > len(ties) else ties.find_many

    for some in _pieces(fresh, held[target[fresh]]):
        bc, counts = ties.rows_of_many(target[some])
        ac = find(source[some].repeat(counts), target.take(bc))
        yield _closed(some.repeat(counts), bc, ac, ac >= 0)

    for some in _pieces(fresh, held[source[fresh]]):
        ab, counts = ties.rows_of_many(source[some])
        bc = find(target.take(ab), target[some].repeat(counts))
        yield _closed(ab, bc, some.repeat(counts), (bc >= 0) & ~new.take(ab))

    # Ties are not indexed by target, so those that lead into a new one take a scan.
    onward = np.bincount(source[fresh], minlength=len(held))
    starts = onward.cumsum() - onward
    leading = (ties.live[: len(new)] & ~new & (onward > 0).take(target[: len(new)])).nonzero()[0]
    for some in _pieces(leading, onward[target[leading]]):
        counts = onward[between := target[some]]
        ab, bc = some.repeat(counts), fresh.take(spans(starts[between], counts))
        ac = find(source.take(ab), target.take(bc))
        yield _closed(ab, bc, ac, (ac >= 0) & ~new.take(ac))


def _hashed_finder(ties: Ties) -> Callable[[Ints, Ints], Ints]:
    """As `find_many`, but it searches only where a table of one tie a cell cannot tell."""

    def cells(sources: Ints, targets: Ints) -> Ints:
        return np.asarray(sources << _HASH_BITS | targets & (2**_HASH_BITS - 1))

    live = ties.live[: ties.extent].nonzero()[0]
    own = cells(ties.source.take(live), ties.target.take(live))
    table = np.full(len(ties.index.count) << _HASH_BITS, -1, np.int32)
    table[own] = live
    table[own[table.take(own) != live]] = _SHARED

    def find(sources: Ints, targets: Ints) -> Ints:
        held = table.take(cells(sources, targets)).astype(np.intp)
        rows = np.where(ties.target.take(held, mode="clip") == targets, held, -1)
        shared = (held == _SHARED).nonzero()[0]
        rows[shared] = ties.find_many(sources[shared], targets[shared])
        return rows

    return find


def _pieces(rows: Ints, paths: Ints) -> list[Ints]:
    cuts = paths.cumsum().searchsorted(np.arange(_PATHS_AT_ONCE, paths.sum(), _PATHS_AT_ONCE))
    return np.split(rows, cuts)


def _closed(ab: Ints, bc: Ints, ac: Ints, closes: Bools) -> Ints:
    at = closes.nonzero()[0]
    return np.array([ab.take(at), bc.take(at), ac.take(at)])

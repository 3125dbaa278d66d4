"""The sparse table and the neighbour search, against the obvious slow way."""

import numpy as np
import pytest

from socialsim.engine.pairs import PairTable
from socialsim.rules.space import Vicinity


@pytest.mark.parametrize("seed", range(3))
def test_a_pair_table_behaves_as_a_dictionary(seed):
    rng, table, model = np.random.default_rng(seed), PairTable(), {}
    table.index.admit(40)
    every = np.indices((40, 40)).reshape(2, -1)
    for _ in range(80):
        pairs = list(
            dict.fromkeys(map(tuple, rng.integers(40, size=(rng.choice([1, 4, 90]), 2)).tolist()))
        )
        new = np.array([pair for pair in pairs if pair not in model], np.intp).reshape(-1, 2)
        old = [model.pop(pair) for pair in pairs if pair in model]
        table.remove(old[0]) if len(old) == 1 else table.remove_many(np.array(old, np.intp))
        model |= zip(
            map(tuple, new.tolist()), table.add_many(new[:, 0], new[:, 1]).tolist(), strict=True
        )
        assert table.find_many(*every).tolist() == [
            model.get(tuple(pair), -1) for pair in every.T.tolist()
        ]
        assert table.all_rows().tolist() == [model[pair] for pair in sorted(model)]
        assert [table.find(*pair) for pair in pairs] == [model.get(pair, -1) for pair in pairs]


@pytest.mark.parametrize("people", [30, 900])
def test_neighbours_are_those_within_the_radius(people):
    positions = np.random.default_rng(0).uniform(-50, 50, (people, 2))
    positions[::7] = np.nan
    askers = np.arange(0, people, 3)
    near = np.linalg.norm(positions[askers, None] - positions, axis=2) <= 12
    near[np.arange(len(askers)), askers] = False
    assert near.any()
    assert np.array_equal(Vicinity(positions, 12).neighbours(askers), near.nonzero())


def test_removing_a_pair_that_is_not_there_fails_before_it_does_harm():
    table = PairTable()
    kept, gone = table.add(0, 1), table.add(0, 2)
    table.remove(gone)
    for row in (gone, table.find(0, 2)):
        with pytest.raises(LookupError):
            table.remove(row)
    assert table.all_rows().tolist() == [kept]


@pytest.mark.parametrize("at_once", [True, False])
def test_the_index_reuses_the_room_that_growing_blocks_leave(at_once):
    table, sources = PairTable(), np.arange(100)
    table.index.admit(100)
    for target in range(150):
        if at_once:
            table.add_many(sources, np.full(100, target))
        else:
            [table.add(source, target) for source in range(100)]
    assert len(table.index.targets) < 2.5 * len(table)
    pairs = table.source[: table.extent], table.target[: table.extent]
    assert table.find_many(*pairs).tolist() == list(range(15_000))

"""The sparse table and the neighbour search, against the obvious slow way."""

import numpy as np
import pytest

from socialsim import Society
from socialsim.components.sphere import set_sphere_weight
from socialsim.engine.pair_blocks import PairBlocks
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


def test_blocks_keep_their_pairs_when_slots_outgrow_sixteen_bits():
    blocks = PairBlocks(float)
    blocks.insert(1, 2, 0.5)
    blocks.admit(70_000)
    sources, targets = np.ones(60, np.intp), np.arange(32_740, 32_800)
    assert (blocks.places(sources, targets) == -1).all()
    blocks.insert_many(sources, targets, targets / 2)
    blocks.insert(1, 69_999, 7.0)
    assert blocks.targets[blocks.block(1)].tolist() == [2, *targets, 69_999]
    assert blocks.values[blocks.block(1)].tolist() == [0.5, *targets / 2, 7.0]


def test_the_ends_of_ties_are_wide_enough_to_be_combined():
    society = Society()
    society.set_affinity(society.add(), society.add(), 0.5)
    ends = society.call(lambda context: (context.ties.source, context.ties.target))
    assert [each.dtype for each in ends] == [np.intp, np.intp]


def test_a_weight_that_is_set_in_a_town_s_sphere_is_kept_exactly():
    society = Society.from_scene("crowd", settings={"crowd.agents": 80})
    others = society.sphere("person-3")
    society.call(set_sphere_weight, "person-1", "person-2", 0.123456789012)
    for each in (society, society.fork()):
        assert each.sphere("person-1")["person-2"] == 0.123456789012
        assert each.sphere("person-3") == others


@pytest.mark.parametrize("people", [30, 900])
def test_neighbours_are_those_within_the_radius(people):
    positions = np.random.default_rng(0).uniform(-50, 50, (people, 2))
    positions[::7] = np.nan
    askers = np.arange(0, people, 3)
    near = np.linalg.norm(positions[askers, None] - positions, axis=2) <= 12
    near[np.arange(len(askers)), askers] = False
    assert near.any()
    assert np.array_equal(Vicinity(positions, 12).neighbours(askers), near.nonzero())


def test_a_few_askers_in_a_town_find_their_neighbours_too():
    positions = np.random.default_rng(0).uniform(-400, 400, (30_000, 2))
    positions[::7] = np.nan
    askers = np.array([9, 7, 3, 3, 20_001, 12, 500, 29_999, 41])
    near = np.linalg.norm(positions[askers, None] - positions, axis=2) <= 12
    near[np.arange(len(askers)), askers] = False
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

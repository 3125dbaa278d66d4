"""Cases that pass 32 bits. `benchmarks/wasm.py` runs them where an index has no more."""

import numpy as np

from socialsim import Society
from socialsim.rules.space import Vicinity


def test_a_throng_finds_neighbours_however_late_the_tick():
    positions = np.random.default_rng(0).random((400, 2))
    askers, others = Vicinity(positions, 5.0).neighbours(np.arange(400), most=8, turn=10**7)
    assert set(askers.tolist()) == set(range(400))
    assert len(others) <= 400 * 8


def test_a_newcomer_is_numbered_past_the_highest_cluster():
    with Society() as society:
        society.set_cluster(society.add(), 2**31 - 1)
        assert society.cluster(society.add()) == 2**31


def test_a_crowd_lives_through_an_hour():
    with Society.from_scene("crowd", settings={"crowd.agents": 700}) as society:
        society.advance(hours=1, collect=False)
        assert society.metrics()["conversations"] > 100
        assert np.abs(society.tie_arrays().affinities).max() <= 1

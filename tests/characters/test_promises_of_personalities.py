"""The benchmark of personalities, on a few seeds."""

import pytest

from benchmarks.personalities import PROMISES, compare, reach
from socialsim import Personality, Society

SEEDS = 3


def test_every_built_in_personality_is_measured():
    assert set(PROMISES) == set(Society().definitions(Personality))


@pytest.mark.parametrize("name", PROMISES)
def test_it_does_what_its_name_promises(name):
    assert compare(name, SEEDS).gap * PROMISES[name].direction > 1


def test_a_gossip_spreads_news_twice_as_far_as_a_discreet_person():
    loud, quiet = reach("gossip", SEEDS), reach("discreet", SEEDS)
    for far in ("told in person", "know in 6 hours", "know in a day", "know in the end"):
        assert loud[far] >= 2 * quiet[far]

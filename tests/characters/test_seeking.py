"""Who may talk with whom, and spheres that are drawn at random."""

import pytest

from socialsim import Society
from tests.characters.town import town


@pytest.mark.parametrize(
    ("reaches_out", "accepts", "talks"),
    [(False, 0, False), (False, 1, False), (True, 0, False), (True, 1, True)],
)
def test_talk_below_the_average_needs_permission_and_acceptance(reaches_out, accepts, talks):
    society = town(systems=["sphere", "encounters"], encounters__below_average_pull=0.3)
    for name, game in (("Wren", "dice"), ("Osk", "chess")):
        society.add(name, activities=[game], reaches_out=reaches_out, accepts=accepts)
        society.add(f"{name}'s twin", activities=[game], acts=False)
    society.set_affinities(["Wren", "Osk"], ["Osk", "Wren"], 0.5)
    society.advance(days=2)
    assert (society.metrics()["conversations"] > 0) == talks


@pytest.mark.parametrize("slices", [1, 3])
def test_random_spheres_last_and_admit_newcomers(slices):
    settings = {"sphere.start": "random", "sphere.min_density": 0.4, "sphere.max_density": 0.6}
    settings |= {"sphere.refresh_days": 1, "clock.tick_seconds": 6 * 3600, "clock.slices": slices}
    society = Society(systems=["sphere"], settings=settings)
    names = [society.add() for _ in range(16)]
    society.advance(days=1)
    first = {name: society.sphere(name) for name in names}
    assert all(6 <= len(own) <= 9 and min(own.values()) > 0 for own in first.values())
    society.add("Nim")
    society.advance(days=9)
    now = {name: society.sphere(name) for name in names}
    assert 3 <= sum(own.pop("Nim", 0) > 0 for own in now.values()) <= 13
    assert now == first
    assert society.sphere("Nim")

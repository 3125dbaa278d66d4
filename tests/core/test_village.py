"""A few seeds of what `python -m benchmarks.village` checks for twenty."""

import pytest

from benchmarks import village
from socialsim import Society

SEEDS = (0, 1)


def test_the_village_is_alive_on_day_60_and_on_day_365():
    year = village.run(2, days=(60, 365))
    assert village.faults_of_life(year[60]) == village.faults_of_life(year[365]) == []
    assert year[60]["deeds"] > 100
    assert year[60]["rumors_heard"] > 100


@pytest.mark.parametrize("key", village.RATES)
@pytest.mark.parametrize("factor", [0.5, 2])
def test_it_survives_a_rate_halved_or_doubled(key, factor):
    figures = village.run(3, settings={key: Society().settings[key] * factor})[60]
    assert village.faults_when_detuned(figures) == []


def test_every_system_matters():
    runs = [village.run(seed)[60] for seed in SEEDS]
    assert [village.faults_of_life(figures) for figures in runs] == [[], []]
    for system in village.WITHOUT:
        lacking = [village.run(seed, without=system)[60] for seed in SEEDS]
        assert village.matters(system, runs, lacking), system


def test_the_year_changes_no_default_but_the_clock():
    year, defaults = Society.from_scene("village-year").settings, Society().settings
    assert {key for key in defaults if year[key] != defaults[key]} == {
        "clock.tick_seconds",
        "clock.speed",
    }

"""Two months of what `python -m benchmarks.village` checks for years, and for twenty seeds."""

from functools import cache

import pytest

from benchmarks import village
from socialsim import Society

# Long ticks change how fast a year runs, and not what it does.
QUICK = {"clock.tick_seconds": 6 * 3600}


@cache
def figures_of(*, bare=False, without=None):
    return village.run(2, days=[60], settings=QUICK, bare=bare, without=without)[60]


@pytest.mark.parametrize("bare", [False, True])
def test_a_village_has_friends_and_foes_who_do_not_all_agree(bare):
    figures = figures_of(bare=True) if bare else figures_of()
    assert village.misses(figures, village.BOUNDS) == []
    assert figures["returned"] < 0.85
    assert figures["correlation"] < 0.88
    assert figures["sour"] == 0
    assert figures["deeds"] > 90


def test_reasons_name_something_and_stay_in_scale():
    figures = village.means([figures_of()])
    assert village.misses(figures, village.REASON_AIMS) == []


def test_triad_makes_balance_and_dyad_closes_gaps():
    whole, no_triad, no_dyad = figures_of(), figures_of(without="triad"), figures_of(without="dyad")
    assert no_triad["balance"] < whole["balance"] - 0.08
    assert no_dyad["reciprocity_gap"] > 1.3 * whole["reciprocity_gap"]


def test_the_year_changes_no_default_but_the_clock_and_its_dramas():
    year, defaults = Society.from_scene("village-year").settings, Society().settings
    assert {key for key in defaults if year[key] != defaults[key]} == {
        "clock.tick_seconds",
        "clock.speed",
        "life.courtship",
        "life.deeds",
    }

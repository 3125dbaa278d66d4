"""A few seeds of what `python -m benchmarks.village` checks for twenty."""

import pytest

from benchmarks import village
from socialsim import Society

# Long ticks change how fast a year runs, and not what it does.
QUICK = {"clock.tick_seconds": 6 * 3600}


@pytest.mark.parametrize("bare", [False, True])
def test_a_village_has_friends_and_foes_who_do_not_all_agree(bare):
    figures = village.run(2, days=[200], settings=QUICK, bare=bare)[200]
    assert village.misses(figures, village.BOUNDS) == []
    assert figures["returned"] < 0.85
    assert figures["correlation"] < 0.88
    assert figures["sour"] == 0
    assert figures["deeds"] > 300


def test_reasons_name_something_and_stay_in_scale():
    figures = village.means([village.run(0, days=[30], settings=QUICK)[30]])
    assert village.misses(figures, village.REASON_AIMS) == []


def test_triad_makes_balance_and_dyad_closes_gaps():
    whole, no_triad, no_dyad = (
        village.run(1, days=[100], settings=QUICK, without=system)[100]
        for system in (None, "triad", "dyad")
    )
    assert no_triad["balance"] < whole["balance"] - 0.08
    assert no_dyad["reciprocity_gap"] > 1.3 * whole["reciprocity_gap"]


def test_the_year_changes_no_default_but_the_clock():
    year, defaults = Society.from_scene("village-year").settings, Society().settings
    assert {key for key in defaults if year[key] != defaults[key]} == {
        "clock.tick_seconds",
        "clock.speed",
    }

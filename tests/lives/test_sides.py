"""A tie changes sides for something done or learned, and never because time has passed."""

import pytest

from benchmarks.lives import count_turns
from socialsim import DeedKind, Society
from tests.lives.hamlet import hamlet, last


def drifting(**settings):
    """Nobody does anything, and talk is never memorable."""
    quiet = {"deeds__impulse": 0, "deeds__answer_probability": 0, "talk__memorable": 0}
    return hamlet(systems=["encounters", "dyad", "decay", "zones"], **quiet | settings)


def zones_over(society, a, b, weeks):
    seen = {society.zone(a, b)}
    for _ in range(weeks):
        society.skip(days=7, coarse=True)
        seen.add(society.zone(a, b))
    return seen


@pytest.mark.parametrize("feeling", [0.6, -0.5])
@pytest.mark.parametrize(
    "arrange",
    [
        lambda s, sign: None,
        lambda s, sign: s.set_variable("Edda", "Fitz", "trust", 0.9 * sign),
        lambda s, sign: s.set_prior("Edda", "Fitz", -3 * sign),
        lambda s, sign: s.change("Edda", weights={"affinity": 40}),
    ],
    ids=["plain", "trust that fades", "a prior", "other weights"],
)
def test_drift_alone_changes_no_sides(feeling, arrange):
    society = drifting(dyad__rate_per_day=0.5)
    society.set_affinity("Edda", "Fitz", feeling)
    society.set_affinity("Fitz", "Edda", -1.0 if feeling > 0 else 1.0, pinned=True)
    arrange(society, 1 if feeling > 0 else -1)
    other_side = {"red", "black"} if feeling > 0 else {"green", "white"}
    assert not zones_over(society, "Edda", "Fitz", 30) & other_side
    assert society.zone("Edda", "Fitz") == "yellow"


def test_a_rescue_that_wears_off_does_not_bring_back_the_enmity():
    society = drifting(dyad__rate_per_day=0.5)
    society.set_affinity("Edda", "Fitz", -0.3)
    society.set_affinity("Fitz", "Edda", -1.0, pinned=True)
    for _ in range(2):
        society.act("Fitz", "rescue", "Edda", [])
    seen = zones_over(society, "Edda", "Fitz", 40)
    assert {"green", "yellow"} <= seen and not seen & {"red", "black"}
    reasons = society.why("Edda", "Fitz").reasons
    assert sum(e.amount for e in reasons) == pytest.approx(society.affinity("Edda", "Fitz"))


def test_a_wronged_wife_needs_more_than_time_to_love_again():
    society = drifting(dyad__rate_per_day=0)
    for _ in range(2):
        society.act("Borg", "betray", "Ansa", [])
    assert zones_over(society, "Ansa", "Borg", 70) <= {"black", "red", "yellow"}
    society.act("Borg", "gift", "Ansa", [])
    assert society.zone("Ansa", "Borg") == "green"
    assert last(society, "reconciliation").actor == "Ansa"


def test_an_authors_baseline_still_takes_a_tie_across():
    society = drifting(encounters__conversations_per_day=0, decay__rate_per_day=0.1)
    society.set_affinity("Edda", "Fitz", -0.5, baseline=0.7)
    assert {"red", "green"} <= zones_over(society, "Edda", "Fitz", 10)


def test_every_turn_in_a_village_has_its_reason():
    society = Society.from_scene("generations", settings={"clock.coarse_days": 15})
    turns = count_turns(society)
    society.skip(years=6, coarse=True, collect=False)
    assert turns[True] >= 5 and turns[False] == 0


@pytest.mark.parametrize("feeling", [0.7, -0.7])
def test_a_week_of_mixed_talk_wears_a_strong_feeling_as_ordinary_ticks_do(feeling):
    def after(coarse, seed):
        odds = ("goodwill", "choosiness", "history_weight", "chemistry_weight", "memorable")
        settings = {f"talk.{name}": 0 for name in odds} | {"deeds.impulse": 0}
        settings |= {"talk.warmth": 0.005, "talk.sting": 0.005, "clock.skip_hours": 4}
        society = Society(seed, ["encounters", "zones"], settings)
        society.add("Ann"), society.add("Bo")
        for pair in (("Ann", "Bo"), ("Bo", "Ann")):
            society.set_affinity(*pair, feeling)
        society.skip(days=4, coarse=coarse)
        return society.affinity("Ann", "Bo")

    ticked, coarse = (sum(after(each, seed) for seed in range(5)) / 5 for each in (False, True))
    assert abs(ticked) < 0.6 and coarse == pytest.approx(ticked, abs=0.07)


def turned_by_a_lie(victim):
    """Edda's friendship with Fitz has worn thin, and then she hears that he ruined someone."""
    society = drifting(dyad__rate_per_day=0.5)
    society.set_affinity("Edda", "Fitz", 0.36)
    society.set_affinity("Fitz", "Edda", -1.0, pinned=True)
    society.skip(days=1)
    society.set_affinity("Fitz", "Edda", 1.0)
    society.set_affinity("Edda", "Gwen", 1.0)
    ruin = {"affinity": -1.0, "trust": -0.5}
    society.define(DeedKind(name="ruin", target=ruin, witness=ruin, grave=True))
    lie = society.plant_rumor("Fitz", "ruin", victim, hearers=["Edda"])
    assert society.zone("Edda", "Fitz") in ("red", "black")
    return society, lie


@pytest.mark.parametrize("victim", ["Gwen", "Edda"])
def test_a_friend_whom_a_lie_turned_is_no_former_foe_once_it_is_disproved(victim):
    society, lie = turned_by_a_lie(victim)
    society.expose(lie)
    assert society.zone("Edda", "Fitz") == "yellow"
    assert zones_over(society, "Edda", "Fitz", 4) & {"green", "white"}
    at_peace = [each.roles["one"] for each in society.situations() if each.kind == "reconciliation"]
    assert "Edda" not in at_peace
    assert last(society, "enmity", "Edda").actor == "Edda"


def test_a_real_wrong_since_the_lie_keeps_them_foes():
    society, lie = turned_by_a_lie("Gwen")
    society.act("Fitz", "attack", "Edda", [])
    society.expose(lie)
    assert not zones_over(society, "Edda", "Fitz", 10) & {"green", "white"}

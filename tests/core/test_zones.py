import math
from itertools import groupby

import pytest

from socialsim import Group, Profile, SocialSimError, Variable, ZoneChanged, ZoneKind
from tests.core.cast import DAY, of_type, society_of


@pytest.mark.parametrize(
    ("score", "zone"),
    [
        (15.01, "white"),
        (15, "green"),
        (7.01, "green"),
        (7, "yellow"),
        (-4.99, "yellow"),
        (-5, "red"),
        (-14.99, "red"),
        (-15, "black"),
    ],
)
@pytest.mark.parametrize("start", [-1, 0, 1])
def test_an_authored_value_is_classified_at_once_by_the_boundaries(score, zone, start):
    society = society_of("a", "b")
    assert society.zone("a", "b") is ZoneKind.CLEAR
    society.set_affinity("a", "b", start)
    society.set_affinity("a", "b", score / 20)
    assert (society.zone("a", "b"), society.zone("b", "a")) == (zone, "clear")


def test_a_zone_holds_until_the_score_leaves_its_widened_range():
    society = society_of("a", "b", systems=["decay", "zones"], clock__tick_seconds=DAY)
    society.configure({"decay.rate_per_day": 0.01})
    society.set_affinity("a", "b", 0.4)
    assert society.step(10) == []
    assert society.why("a", "b").score == pytest.approx(6.0)
    (change,) = society.step()
    assert (change.old, change.new, society.why("a", "b").score) == (
        "green",
        "yellow",
        pytest.approx(5.8),
    )


def test_narrowing_the_hysteresis_takes_effect_at_once():
    society = society_of("a", "b", systems=["decay", "zones"], clock__tick_seconds=DAY)
    society.configure({"decay.rate_per_day": 0.01})
    society.set_affinity("a", "b", 0.36)
    society.step(3)
    assert [event.new for event in society.configure({"zones.hysteresis": 0})] == ["yellow"]


def test_two_people_score_the_same_conduct_differently():
    society = society_of("cheat")
    for profile in ("family", "trade"):
        society.add(profile, profile=profile)
    society.add("saint", profile="trade", weights={"betrayal": 0, "trust": 0})
    for name in ("family", "trade", "saint"):
        society.set_affinity(name, "cheat", 0.9)
        society.act("cheat", "betray", name, witnesses=[])
        assert society.affinity(name, "cheat") == pytest.approx(0.2)
    scores = [society.why(name, "cheat").score for name in ("family", "trade", "saint")]
    assert scores == pytest.approx([4 - 2.5 - 5.6, 2.8 - 8 - 11.2, 2.8])
    assert [society.zone(name, "cheat") for name in ("family", "trade", "saint")] == [
        "yellow",
        "black",
        "yellow",
    ]


def test_a_variable_of_ones_own_counts_fades_and_can_be_reweighed():
    society = society_of("a", "b", systems=["decay", "zones"], clock__tick_seconds=DAY)
    society.set_affinity("a", "b", 0)
    society.define(Variable(name="debt", weight=-10, fade_per_day=0.1, signed=False))
    society.set_variable("a", "b", "debt", 0.8)
    assert society.zone("a", "b") == "red"
    society.step(2)
    assert society.why("a", "b").terms["debt"] == pytest.approx(-8 * math.exp(-0.2))
    society.define(Profile(name="lender", weights={"debt": 30}))
    assert [event.new for event in society.change("a", profile="lender")] == ["white"]
    with pytest.raises(SocialSimError, match="from 0 to 1"):
        society.set_variable("a", "b", "debt", -0.1)


def test_priors_by_group_and_by_pair_add_up_even_for_later_ties():
    society = society_of()
    for group in ("elves", "dwarves"):
        society.define(Group(name=group))
        society.add(group[0], groups=[group])
    society.set_group_prior("elves", "dwarves", -6)
    assert society.zone("e", "d") == "clear"
    society.set_affinity("e", "d", 0)
    society.set_affinity("d", "e", 0)
    assert (society.zone("e", "d"), society.zone("d", "e")) == ("red", "yellow")
    society.set_prior("e", "d", 14)
    assert (society.why("e", "d").terms["prior"], society.zone("e", "d")) == (8, "green")
    society.change("d", groups=[])
    assert society.why("e", "d").score == 14


def test_thresholds_can_be_moved_but_not_out_of_order():
    society = society_of("a", "b")
    society.set_affinity("a", "b", 0.2)
    assert [event.new for event in society.configure({"zones.green_above": 3})] == ["green"]
    with pytest.raises(SocialSimError, match="must fall"):
        society.configure({"zones.green_above": 16})


def test_volatility_is_the_spread_of_the_terms_and_the_pace_of_change():
    society = society_of("a", "b")
    for value in (0.9, -0.9, 0.4):
        society.set_affinity("a", "b", value)
    society.advance(days=4)
    why = society.why("a", "b")
    assert (why.volatility, why.zone_changes_per_day) == (pytest.approx(math.sqrt(12)), 0.5)


@pytest.mark.parametrize("kindness", ["gift", "praise"])
def test_after_a_betrayal_kindness_wins_back_green_by_week_five_but_not_white(kindness):
    society = society_of("friend", "traitor", systems=["decay", "zones"], clock__tick_seconds=3600)
    society.set_affinity("friend", "traitor", 0.85)
    assert (society.why("friend", "traitor").score, society.zone("friend", "traitor")) == (
        17,
        "white",
    )
    events = society.act("traitor", "betray", "friend")
    assert society.zone("friend", "traitor") == "red"
    events += society.act("traitor", "apologize", "friend")
    for _ in range(35):
        events += society.advance(days=1) + society.act("traitor", kindness, "friend")
    zones = [zone for zone, _ in groupby(event.new for event in of_type(events, ZoneChanged))]
    assert zones == ["red", "yellow", "green"]

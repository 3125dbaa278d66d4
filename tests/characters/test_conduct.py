"""A player cannot farm, tire out or flush people's feelings."""

import pytest

from socialsim import DeedKind
from tests.characters.town import FRIENDLY, HOSTILE, QUIET, near, reasons, town

PROFILES = [None, "family", "trade", "romance"]
SLICES = pytest.mark.parametrize("slices", [1, 3])


@pytest.mark.parametrize("kind", ["rob", "insult", "betray", "gift"])
@pytest.mark.parametrize("hours", [0, 6])
def test_unseen_repeats_take_nothing_from_an_open_deed(kind, hours):
    first, repeated = town("Wren", "Osk"), town("Wren", "Osk")
    for _ in range(10):
        repeated.act("Rook", kind, "Wren", witnesses=[], target_knows=False)
        repeated.advance(hours=hours)
    for society in (first, repeated):
        society.set_affinity("Osk", "Wren", 0.8)
        society.act("Rook", kind, "Wren")
    for name in ("Wren", "Osk"):
        assert repeated.affinity(name, "Rook") == near(first.affinity(name, "Rook")) != 0


def test_repeats_tire_the_witness_who_saw_them_and_not_the_newcomer_or_the_hearer():
    society = town("Wren", "Osk", "Ida", "Tam")
    for name in ("Osk", "Ida", "Tam"):
        society.set_affinity(name, "Wren", 1)
    for _ in range(3):
        society.act("Rook", "rob", "Wren", witnesses=["Osk"])
    society.set_affinity("Osk", "Rook", 0)
    society.act("Rook", "rob", "Wren", witnesses=["Osk", "Ida"])
    society.tell("Ida", "Tam", society.rumors()[-1].id)
    assert society.affinity("Ida", "Rook") == near(-0.3)
    assert society.affinity("Tam", "Rook") == near(-0.3 * 0.5 * 0.6)
    assert -0.15 < society.affinity("Osk", "Rook") < 0


@pytest.mark.parametrize("profile", PROFILES)
@pytest.mark.parametrize(
    ("harm", "times", "hours"),
    [(0.28, 200, 0), (0.28, 20, 24), (0.05, 200, 0), (0.05, 60, 6), (0.02, 200, 0)],
)
def test_harm_that_goes_on_costs_a_friend(profile, harm, times, hours):
    society = town("Wren")
    society.define(DeedKind(name="mock", target={"affinity": -harm}))
    society.change("Wren", profile=profile)
    society.set_affinity("Wren", "Rook", 1, baseline=1)
    for _ in range(times):
        society.act("Rook", "mock", "Wren")
        society.advance(hours=hours)
    assert society.zone("Wren", "Rook") not in FRIENDLY


def test_a_devoted_friend_overlooks_one_slight():
    society = town("Wren")
    society.set_affinity("Wren", "Rook", 0.9)
    society.act("Rook", "insult", "Wren")
    assert society.zone("Wren", "Rook") == "white"


@pytest.mark.parametrize("profile", PROFILES)
@pytest.mark.parametrize("ticks", [0, 1])
def test_no_mix_of_kindness_makes_a_stranger_devoted_in_a_day(profile, ticks):
    society = town("Wren", clock__tick_seconds=1800)
    society.change("Wren", profile=profile)
    kinds = ["gift", "praise", "apologize"]
    for number, effects in enumerate(
        [{"affinity": 0.3}, {"trust": 0.4}, {"affinity": 0.2, "trust": 0.2}] * 3
    ):
        kinds.append(f"favour {number}")
        society.define(DeedKind(name=kinds[-1], target=effects))
    for turn in range(48):
        society.act("Rook", kinds[turn % len(kinds)], "Wren")
        society.step(ticks)
    assert 6 < society.why("Wren", "Rook").score < 15


@pytest.mark.parametrize("seen", [True, False])
def test_praising_all_her_friends_does_not_win_her(seen):
    society = town("Wren")
    for _ in range(20):
        friend = society.add()
        society.set_affinity("Wren", friend, 1)
        for kind in ("praise", "gift", "praise"):
            society.act("Rook", kind, friend, witnesses=["Wren"] if seen else [])
            society.tell(friend, "Wren", society.rumors()[-1].id)
    assert 0.2 < society.affinity("Wren", "Rook") < 0.5


def test_saving_a_life_is_no_ordinary_kindness():
    society = town("Wren")
    society.define(DeedKind(name="rescue", target={"affinity": 0.8, "trust": 0.5}))
    society.act("Rook", "gift", "Wren")
    society.act("Rook", "rescue", "Wren")
    assert society.zone("Wren", "Rook") == "white"


@pytest.mark.parametrize("kind", ["apologize", "atone"])
@pytest.mark.parametrize("hours", [0, 24])
@pytest.mark.parametrize("start", [None, 0.3])
def test_repair_needs_something_to_repair(kind, hours, start):
    society = town("Wren", "Osk", decay__rate_per_day=0)
    effects = {"affinity": 0.3, "trust": 0.1}
    society.define(DeedKind(name="atone", target=effects, witness=effects, repairs=True))
    society.set_affinity("Osk", "Wren", 1)
    if start:
        society.set_affinity("Wren", "Rook", start)
    for _ in range(30):
        society.act("Rook", kind, "Wren")
        society.advance(hours=hours)
    assert society.why("Wren", "Rook").score == near(20 * (start or 0))
    assert society.affinity("Osk", "Rook") == 0


@pytest.mark.parametrize("hours", [0, 24])
def test_apologies_mend_an_insult_and_win_nothing_more(hours):
    society = town("Wren")
    society.act("Rook", "insult", "Wren")
    for _ in range(60):
        society.act("Rook", "apologize", "Wren")
        society.advance(hours=hours)
    assert -2 < society.why("Wren", "Rook").score < 2


@pytest.mark.parametrize("kind", ["betray", "rob", "insult", "expose"])
@pytest.mark.parametrize(("seen", "hours"), [(True, 0), (True, 24), (False, 0)])
def test_gloating_has_a_low_ceiling(kind, seen, hours):
    society = town("Wren", decay__rate_per_day=0)
    society.define(DeedKind(name="expose", target={"trust": -0.5}, witness={"trust": -0.5}))
    society.set_affinity("Wren", "Rook", -0.6)
    for _ in range(25):
        foe = society.add()
        society.set_affinity("Wren", foe, -0.9)
        society.act("Rook", kind, foe, witnesses=["Wren"] if seen else [])
        society.tell(foe, "Wren", society.rumors()[-1].id)
        society.remove(foe)
        society.advance(hours=hours)
    why = society.why("Wren", "Rook")
    assert why.zone in HOSTILE
    assert 0 < max(why.affinity + 0.6, why.variables["trust"]) < 0.3


@pytest.mark.parametrize("kind", ["betray", "rob", "insult", "cheat"])
@pytest.mark.parametrize("meeting", ["praise", "gift"])
def test_the_faintest_tie_goes_first(kind, meeting):
    society = town("Wren", ties__max_per_agent=12)
    society.define(DeedKind(name="cheat", target={"trust": -0.9}))
    society.act("Rook", kind, "Wren")
    for turn in range(40):
        society.act(society.add(acts=False), meeting, "Wren", witnesses=[])
        society.step(int(turn % 5 == 0))
    assert len(society.ties("Wren")) == 12
    assert reasons(society, "Wren", "Rook", kind=kind)


@pytest.mark.parametrize("trifle", ["praise", "insult"])
@pytest.mark.parametrize("newsworthy", [1.0, 0.4])
def test_grave_news_outlasts_trifles_and_is_still_told(trifle, newsworthy):
    society = town("Wren", "Osk", deeds__max_rumors=30, deeds__impulse=0, gossip__stale_days=3)
    society.define(DeedKind(name="arson", newsworthy=newsworthy, grave=True))
    society.act("Rook", "arson", "Wren", witnesses=[])
    for _ in range(100):
        society.act("Rook", trifle, "Wren", witnesses=[])
    society.advance(days=3.5)
    assert [each.kind for each in society.rumors() if each.fresh] == ["arson"]
    society.set_affinity("Wren", "Osk", 0.7)
    society.set_system("encounters", True)
    society.advance(days=3)
    assert [each.kind for each in society.rumors(known_by="Osk")] == ["arson"]


@pytest.mark.parametrize("kind", ["betray", "rob", "insult", "gift", "feast"])
@pytest.mark.parametrize("hearer", ["Wren", "Ida"])
def test_a_confession_tops_hearsay_up_to_the_full_and_no_further(kind, hearer):
    seen, told = town("Wren", "Osk", "Ida"), town("Wren", "Osk", "Ida")
    for society in (seen, told):
        society.define(DeedKind(name="feast", target={"affinity": 0.45}, witness={"affinity": 0.4}))
        society.set_affinity("Ida", "Wren", 0.9)
        society.set_affinity(hearer, "Rook", 0.3)
    seen.act("Rook", kind, "Wren")
    told.act("Rook", kind, "Wren", witnesses=["Osk"], target_knows=False)
    rumor, full = told.rumors()[0].id, seen.why(hearer, "Rook")
    told.tell("Osk", hearer, rumor)
    assert 0 < abs(told.affinity(hearer, "Rook") - 0.3) < abs(full.affinity - 0.3) / 2
    for teller in ("Osk", "Rook", "Rook", "Osk"):
        told.tell(teller, hearer, rumor)
    assert told.why(hearer, "Rook").variables == near(full.variables)


def test_a_confession_tops_up_hearsay_that_the_tie_no_longer_remembers():
    society = town("Wren", "Osk", ties__max_memories=1)
    society.act("Rook", "betray", "Wren", witnesses=["Osk"], target_knows=False)
    society.tell("Osk", "Wren", 1)
    society.adjust_affinity("Wren", "Rook", 0.21, "a good turn")
    society.tell("Rook", "Wren", 1)
    why = society.why("Wren", "Rook")
    assert why.affinity == near(0.21 - 0.7, 0.01)
    assert 0.55 < why.variables["betrayal"] <= 0.7 + 1e-9


@pytest.mark.parametrize("memories", [1, 8])
def test_an_exposed_lie_takes_back_its_lasting_harm_and_no_more(memories):
    society = town("Wren", "Osk", ties__max_memories=memories, decay__rate_per_day=0)
    lie = society.plant_rumor("Rook", "betray", "Wren", source="Osk", hearers=["Wren"])
    society.adjust_affinity("Wren", "Rook", -0.1, "a cold look")
    society.expose(lie)
    society.advance(days=30)
    assert society.affinity("Wren", "Rook") == near(-0.1)


@SLICES
@pytest.mark.parametrize("kind", ["praise", "insult"])
def test_a_feeling_made_up_for_the_player_pulls_on_nobody(slices, kind):
    society = town(
        "Wren",
        "Osk",
        systems=["dyad", "triad", *QUIET],
        clock__slices=slices,
        dyad__rate_per_day=0.5,
    )
    society.adjust_affinity("Wren", "Rook", 0.75, "you saved her life")
    society.set_affinity("Wren", "Osk", 0)
    society.act("Wren", kind, "Rook", witnesses=[])
    society.act("Osk", "betray", "Rook", witnesses=[])
    society.advance(days=5)
    assert society.affinity("Wren", "Rook") == near(0.70, 0.006)
    assert society.affinity("Wren", "Osk") == 0


def test_a_feeling_that_the_host_gave_the_player_does_pull():
    society = town("Wren", systems=["dyad"])
    society.set_affinity("Wren", "Rook", 0.75)
    society.set_affinity("Rook", "Wren", -0.5)
    society.advance(days=5)
    assert society.affinity("Wren", "Rook") < 0.65

from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from socialsim import Society, TieLost, TieMade
from tests.core.cast import DAY, of_type, society_of

SIMILARITIES = ("knowledge", "activities", "beliefs", "demographics")


def symu(groups, size, *, by, shared, accept=0, seed=0):
    """The set-up of Symu's example tests, after 15 daily steps."""
    weights = {f"sphere.{name}_weight": int(by in (name, "homophily")) for name in SIMILARITIES}
    settings = {
        "clock.tick_seconds": DAY,
        "talk.learning": 0,
        "encounters.accept_probability": accept,
        "sphere.strategy": by,
    }
    society = Society(seed=seed, settings=weights | settings)
    for group in range(groups):
        own = "common" if shared else f"of group {group}"
        members = [society.add(knowledge={own: 1}, activities=[own]) for _ in range(size)]
        for a, b in combinations(members, 2):
            society.set_affinity(a, b, 0)
            society.set_affinity(b, a, 0)
    society.step(15)
    return society.sphere_metrics()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("groups", "size", "by", "shared", "accept", "expected"),
    [
        (1, 4, "knowledge", True, 0, (100, 100, 100)),
        (2, 1, "knowledge", True, 0, (0, 0, 100)),
        (2, 1, "knowledge", False, 0, (0, 0, 0)),
        (2, 1, "knowledge", False, 1, (100, 0, 0)),
        (2, 3, "knowledge", True, 0, (40, 100, 100)),
        (2, 3, "activities", True, 0, (40, 100, 100)),
        (2, 3, "knowledge", False, 0, (40, 10, 40)),
        (2, 3, "activities", False, 0, (40, 10, 40)),
        (2, 3, "homophily", True, 1, (100,)),
    ],
)
def test_symus_table(groups, size, by, shared, accept, expected, seed):
    found = list(symu(groups, size, by=by, shared=shared, accept=accept, seed=seed).values())
    assert found[: len(expected)] == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    ("strategy", "expected"),
    [
        ("knowledge", 0.25),
        ("activities", 1 / 3),
        ("beliefs", -0.2),
        ("demographics", 0.5),
        ("homophily", 0.25 + 1 / 3 + 2 * -0.2 + 0.5),
        ({"knowledge": 2, "demographics": 1}, 1.0),
    ],
)
def test_each_strategy_values_by_its_similarity(strategy, expected):
    society = society_of(sphere__beliefs_weight=2)
    society.add(
        "a",
        strategy=strategy,
        knowledge={"law": 1, "sea": 0.5},
        activities=["dice", "song", "ale"],
        beliefs={"tax": 0.5},
        demographics={"age": 30, "town": "Ley"},
    )
    society.add(
        "b",
        knowledge={"law": 0.5, "art": 1},
        activities=["dice"],
        beliefs={"tax": -0.4},
        demographics={"age": 30, "town": "Orm"},
    )
    society.refresh_spheres()
    assert society.sphere("a") == {"b": pytest.approx(expected)}


@pytest.mark.parametrize("seed", range(5))
def test_random_spheres_lie_within_their_densities(seed):
    society = society_of(
        *"abcdefghijk",
        systems=["sphere"],
        seed=seed,
        sphere__start="random",
        sphere__min_density=0.3,
        sphere__max_density=0.6,
    )
    society.step()
    spheres = [society.sphere(name) for name in society.names()]
    assert all(3 <= len(sphere) <= 6 for sphere in spheres)
    weights = [weight for sphere in spheres for weight in sphere.values()]
    assert len(set(weights)) == len(weights)


@pytest.mark.parametrize(
    ("interval", "days"),
    [("daily", 1), ("weekly", 7), ("monthly", 30), ("yearly", 365), (3, 3), ("never", None)],
)
def test_a_sphere_notices_change_at_its_next_refresh(interval, days):
    society = society_of(
        "a", systems=["sphere"], sphere__refresh_days=interval, clock__tick_seconds=DAY
    )
    society.step()
    society.add("newcomer")
    noticed = next(
        (day for day in range(1, 400) if society.step() == [] and society.sphere("a")), None
    )
    assert noticed == days
    assert list(society.sphere("newcomer")) == ["a"]
    society.remove("newcomer")
    assert society.sphere("a") == {}


def test_talk_spreads_knowledge_and_moves_beliefs():
    society = society_of(systems=["sphere", "encounters"], clock__tick_seconds=3600)
    society.add("master", knowledge={"iron": 1}, beliefs={"guild": 1})
    society.add("pupil", beliefs={"guild": 0.2})
    society.set_affinity("pupil", "master", 0.7, pinned=True)
    society.advance(days=5)
    pupil = society.person("pupil").traits
    assert 0.1 < pupil["knowledge"]["iron"] < 1
    assert 0.3 < pupil["beliefs"]["guild"] < 1
    assert society.sphere("master")["pupil"] > 0.4


def test_a_trace_of_new_topics_does_not_dilute_what_someone_knows():
    society = society_of(systems=["sphere", "encounters"])
    society.add("a", knowledge={"x": 1})
    society.add("polymath", knowledge=dict.fromkeys("abcdefghij", 1))
    society.add("c", knowledge={"x": 1}, acts=False)
    society.advance(hours=12)
    society.refresh_spheres()
    assert society.person("a").traits["knowledge"]["j"] > 0
    assert society.sphere("a")["c"] == pytest.approx(1)


def test_beliefs_do_not_overshoot_in_a_long_tick():
    society = society_of(systems=["encounters"], clock__tick_seconds=30 * DAY)
    for stance in (-0.4, 0.1, 0.4):
        society.add(beliefs={"tax": stance})
    society.step(10)
    stances = [society.person(name).traits["beliefs"]["tax"] for name in society.names()]
    assert stances != [-0.4, 0.1, 0.4]
    assert max(map(abs, stances)) <= 0.4


def test_people_talk_chiefly_with_those_at_or_above_their_average():
    society = society_of(
        systems=["sphere", "encounters"], deeds__impulse=0, clock__tick_seconds=600
    )
    for name, pastime in (("me", "dice"), ("alike", "dice"), ("unlike", "song")):
        society.add(name, activities=[pastime], sociability=(name == "me" and 3) or 0)
    for other in ("alike", "unlike"):
        society.set_affinity("me", other, 0, pinned=True)
    partners = Counter()
    for _ in range(1000):
        society.step()
        partners[society.person("me").talking_to] += 1
    assert partners["alike"] > 2 * partners["unlike"] > 0


def test_someone_outside_all_spheres_is_never_met():
    society = society_of(*"abcd", systems=None, clock__tick_seconds=1800)
    society.add("notice board", in_spheres=False)
    society.advance(days=2)
    assert len(society.ties()) == 12
    assert "notice board" not in society.sphere("a")
    assert society.sphere("notice board") == {}


@pytest.mark.parametrize("seed", range(5))
def test_ten_people_with_only_names_get_to_know_each_other_within_a_day(seed):
    society = society_of(*"abcdefghij", systems=None, seed=seed)
    society.advance(days=1)
    assert len(society.ties()) >= 80


@pytest.mark.parametrize(
    ("asker", "asked", "tied"),
    [
        ({}, {}, True),
        ({"reaches_out": False}, {}, False),
        ({}, {"accepts": 0}, False),
        ({"position": (0, 0)}, {"position": (50, 0)}, False),
        ({"position": (0, 0)}, {}, True),
    ],
)
def test_a_new_interaction_needs_permission_acceptance_and_earshot(asker, asked, tied):
    society = society_of(systems=None, clock__tick_seconds=3600)
    society.add("asker", **asker)
    society.add("asked", sociability=0, **asked)
    society.advance(days=2)
    assert len(society.ties()) == 2 * tied


def test_new_interactions_are_limited_per_tick_and_accepted_by_chance():
    def met(seed, **settings):
        society = society_of("asker", systems=None, seed=seed, clock__tick_seconds=DAY, **settings)
        for _ in range(30):
            society.add(sociability=0)
        return len(of_type(society.step(), TieMade)) // 2

    assert met(0, encounters__accept_probability=1, encounters__max_new_per_tick=2) == 2
    accepted = [
        met(seed, encounters__accept_probability=0.3, encounters__max_new_per_tick=1)
        for seed in range(100)
    ]
    assert 0.18 < np.mean(accepted) < 0.42


def test_the_cap_displaces_the_least_familiar_tie_and_never_an_authored_one():
    society = society_of(*"abcde", ties__max_per_agent=3)
    society.set_affinity("a", "b", 0.1)
    for giver in "ccd":
        society.act(giver, "gift", "a")
    (lost,) = of_type(society.act("e", "gift", "a"), TieLost)
    assert (lost.target, lost.reason) == ("d", "forgotten")
    assert [tie.target for tie in society.ties("a")] == ["b", "c", "e"]


def test_ties_that_arise_stay_within_the_cap():
    society = society_of(
        *(f"p{n}" for n in range(80)), systems=None, ties__max_per_agent=5, clock__tick_seconds=1800
    )
    assert of_type(society.advance(days=2), TieLost)
    assert np.bincount(society.tie_arrays().sources).max() == 5
    assert max(len(society.sphere(name)) for name in society.names()) < 25

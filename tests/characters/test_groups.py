"""Solidarity, reputation and first impressions."""

from pathlib import Path

import pytest

from socialsim import Group, RumorHeard, Society
from tests.characters.town import near, reasons, town


def guild(*members, systems=("decay", "zones"), seed=0, **keys):
    society = town(*members, "Out", systems=systems, seed=seed, clock__tick_seconds=600)
    society.define(Group(name="guild", label="Weavers", **keys))
    for name in members:
        society.change(name, groups=["guild"])
    return society


@pytest.mark.parametrize("crowd", [0, 12])
@pytest.mark.parametrize("solidarity", [0, 0.3, 1])
def test_a_guard_takes_a_fellows_side_as_far_as_their_solidarity(solidarity, crowd):
    society = guild("Ann", "Bo", *map(str, range(crowd)), solidarity=solidarity)
    society.act("Rook", "rob", "Ann")
    assert society.affinity("Bo", "Rook") == near(-0.3 * solidarity)
    assert society.affinity("Out", "Rook") == 0


def test_friendship_counts_where_it_is_more_than_solidarity():
    society = guild("Ann", "Bo")
    society.set_affinity("Bo", "Ann", 0.8)
    society.act("Rook", "rob", "Ann")
    assert society.affinity("Bo", "Rook") == near(-0.24)


@pytest.mark.parametrize("seed", range(4))
def test_a_guild_turns_on_a_thief_only_as_word_reaches_each(seed):
    members = ["Bo", "Cy", "Di", "Ed"]
    society = guild("Ann", *members, systems=("encounters", "zones"), seed=seed, solidarity=0.7)
    society.act("Rook", "rob", "Ann", witnesses=[])
    heard = set()
    for _ in range(3 * 144):
        heard |= {event.hearer for event in society.step() if isinstance(event, RumorHeard)}
        assert {name for name in members if society.affinity(name, "Rook") < 0} <= heard
    assert all(society.affinity(name, "Rook") < 0 for name in members)


def test_reputation_is_the_mean_of_living_members_with_an_opinion():
    society = guild("Ann", "Bo", "Cy", "Di")
    assert society.reputation("Rook", "guild") == 0
    for name, value in {"Ann": -0.6, "Bo": 0.2, "Di": 1, "Out": 1}.items():
        society.set_affinity(name, "Rook", value)
    society.act("Out", "rob", "Di", ["Ann"], seen_as="Fox")
    society.die("Di")
    assert society.reputation("Rook", "guild") == near(-0.2)
    assert society.reputation("Fox", "guild") == near(society.affinity("Ann", "Fox"))


@pytest.mark.parametrize("share", [0, 0.5])
def test_a_first_impression_is_a_share_of_the_reputation(share):
    society = guild("Ann", "Bo", first_impression=share)
    society.set_affinity("Ann", "Rook", -0.8)
    assert ("bad name among the Weavers" in str(society.why("Bo", "Rook"))) == bool(share)
    society.act("Rook", "praise", "Bo", [])
    first = reasons(society, "Bo", "Rook", topic="guild")
    assert sum(reason.amount for reason in first) == near(-0.8 * share)


def test_an_authored_tie_is_what_was_written():
    society = guild("Ann", "Bo", first_impression=1)
    society.set_affinity("Ann", "Rook", -0.8)
    society.set_affinity("Bo", "Rook", 0.5)
    assert [reason.amount for reason in society.why("Bo", "Rook").reasons] == [near(0.5)]


def test_the_groups_of_a_release_save_have_no_solidarity():
    society = Society.load(Path(__file__).parents[1] / "fixtures" / "d6f677e" / "harbour.save")
    groups = society.definitions(Group)
    assert {(group.solidarity, group.first_impression) for group in groups.values()} == {(0, 0)}
    assert {society.person(name).area for name in society.names()} == {None}
    assert all(society.person(name).traits["aware"] for name in society.names())
    for name in ("one", "two"):
        society.add(name, groups=[next(iter(groups))])
    society.add("thug")
    society.act("thug", "insult", "one", ["two"])
    assert society.affinity("two", "thug") == 0

"""Love's losers, amends, and how their stories are told."""

import io

import pytest

from socialsim import SocialSimError, Society
from tests.lives.hamlet import did, hamlet, last


def of_kind(society, kind):
    return [each for each in society.chronicle() if each.kind == kind]


@pytest.fixture(scope="module")
def courted():
    """Several hamlets in which everyone is fond of everyone, and love is quick."""
    hamlets = [hamlet(seed, ["life", "zones"], life__courtship=30) for seed in range(12)]
    for society in hamlets:
        for a in ("Edda", "Fitz", "Gwen", "Hugo"):
            for b in {"Edda", "Fitz", "Gwen", "Hugo"} - {a}:
                society.set_affinity(a, b, 0.45)
        society.skip(days=60, coarse=True)
    return hamlets


def test_whoever_is_passed_over_resents_the_winner(courted):
    cases = [(society, each) for society in courted for each in of_kind(society, "jealousy")]
    assert cases
    for society, entry in cases:
        assert "fell in love" in society.retell(entry.id)
        reasons = society.why(entry.actor, entry.target).reasons
        assert any(each.kind == "jealousy" and each.amount < -0.3 for each in reasons)
        assert entry not in society.chronicle(known_by=entry.target)


def test_nobody_marries_within_days(courted):
    waits = []
    for society in courted:
        began = {each.id: each.time.seconds for each in of_kind(society, "courtship")}
        weddings = (each for each in of_kind(society, "wedding") if each.because)
        waits += [each.time.seconds - began[each.because[0]] for each in weddings]
    assert waits and min(waits) >= 365 / 2 / 30 * 86400


def test_a_wife_who_cannot_forgive_leaves_and_the_story_says_so():
    society = hamlet(systems=["life", "zones"], life__courtship=100)
    society.act("Borg", "betray", "Ansa", [])
    society.skip(days=28, coarse=True)
    story = society.retell(last(society, "parting").id)
    assert story.startswith("Borg betrayed Ansa.")
    assert story.endswith("unable to forgive it, she left him.")


def test_grief_moves_a_foe_to_make_amends():
    def amends(seed, bereaved):
        society = hamlet(seed, ["life", "zones"], life__deeds=10)
        society.set_affinity("Hugo", "Ansa", -0.5)
        society.act("Hugo", "humiliate", "Ansa", [])
        if bereaved:
            society.die("Borg", witnesses=["Hugo"])
        society.skip(days=14, coarse=True)
        return [society.retell(e.id) for e in of_kind(society, "amends") if e.actor == "Hugo"]

    stories = [story for seed in range(10) for story in amends(seed, True)]
    assert len(stories) >= 3 and all("Borg died" in each and "pity" in each for each in stories)
    assert not any(amends(seed, False) for seed in range(10))


def test_a_life_has_its_losses_and_not_the_trifles_behind_its_stories(years_on):
    society = hamlet()
    society.die("Borg")
    assert [each.text for each in society.chronicle("Ansa")][-1] == "Borg died"
    society.die("Ansa")
    assert "Ansa died" not in [each.text for each in society.chronicle("Borg")]
    assert min(each.weight for each in years_on.chronicle()) < 0.3
    assert min(e.weight for name in years_on.names() for e in years_on.chronicle(name)) >= 0.3


def test_a_believed_lie_is_discovered_as_the_truth_would_be():
    def as_fitz_knows_it(true):
        society = hamlet(systems=["zones"])
        society.set_affinity("Fitz", "Hugo", 0.8)
        rumor = society.plant_rumor("Edda", "steal", "Fitz", true=true, source="Hugo")
        society.tell("Hugo", "Fitz", rumor)
        return society, [
            (e, society.retell(e.id, known_by="Fitz")) for e in society.chronicle(known_by="Fitz")
        ]

    (society, lie), (_, truth) = as_fitz_knows_it(False), as_fitz_knows_it(True)
    assert lie == truth and "discovery" in [entry.kind for entry, _ in lie]
    assert last(society, "discovery").text == "Fitz was told, falsely, that Edda stole from him"


def test_grief_outlasts_the_removal_of_the_dead_and_a_save():
    society = hamlet()
    did(society, "Gwen", "kill", "Borg", ["Ansa"])
    society.skip(days=10, coarse=True)
    society.remove("Borg")
    society.add("Ivo")
    society.save(file := io.BytesIO())
    society = Society.load(io.BytesIO(file.getvalue()))
    line = society.line("Ansa", to="Cleo")
    assert line.key.startswith("grieves") and "Borg" in line.text
    society.skip(days=240, coarse=True)
    assert not society.line("Ansa", to="Cleo").key.startswith("grieves")


@pytest.mark.parametrize(
    "call",
    [
        lambda s: s.add("Wren", age=25, parents=["Ansa"]),
        lambda s: s.set_bond("Hugo", "parent", "Edda"),
        lambda s: s.change("Ansa", age=21),
    ],
)
def test_a_parent_is_old_enough_to_be_one(call):
    society = hamlet()
    society.add("Ivo", age=10, parents=["Ansa"])
    with pytest.raises(SocialSimError, match="at least 12 years older"):
        call(society)


def test_someone_who_is_resented_is_betrayed_only_while_they_trust():
    def stories(seed, trust):
        society = hamlet(seed, ["life", "zones"], life__deeds=50)
        society.set_affinity("Edda", "Hugo", trust)
        society.set_affinity("Hugo", "Edda", 0.1)
        society.act("Edda", "insult", "Hugo", [])
        society.skip(days=21, coarse=True)
        betrayals = of_kind(society, "betray")
        return [society.retell(each.id) for each in betrayals if each.actor == "Hugo"]

    told = [story for seed in range(10) for story in stories(seed, 0.5)]
    assert len(told) >= 3 and all("a show of friendship, he betrayed her" in each for each in told)
    assert not any(stories(seed, 0.0) for seed in range(10))


@pytest.mark.parametrize("age", [17.99, 18])
def test_a_feud_passes_to_a_child_who_is_grown_or_comes_of_age(age):
    society = hamlet(systems=["life", "zones"], life__deeds=1e-6, calendar__days_per_year=365)
    society.add("Wren", age=age, parents=["Ansa"])
    wrong = did(society, "Hugo", "humiliate", "Ansa", [])
    society.act("Ansa", "humiliate", "Hugo", [])
    society.skip(days=20, coarse=True)
    enmity = last(society, "enmity", "Wren", "Hugo")
    assert enmity.actor == "Wren" and enmity.because == (wrong,)
    assert len([e for e in society.why("Wren", "Hugo").reasons if e.kind == "humiliate"]) == 1

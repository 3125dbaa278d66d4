"""Who keeps quiet, how a secret comes out, and what it is worth."""

import io

import pytest

from socialsim import SocialSimError, Society, Talked
from tests.lives.hamlet import NAMES, did, hamlet, knows, last

TALK = ["encounters", "zones"]


def test_an_unseen_affair_mostly_stays_secret_for_a_month():
    kept = 0
    for seed in range(20):
        society = hamlet(seed, TALK)
        kiss = did(society, "Ansa", "kiss", "Dirk", witnesses=[])
        assert [each.id for each in society.secrets("Dirk")] == [kiss]
        assert "kiss" not in str(society.line("Dirk", to="Borg", about="Ansa"))
        society.skip(days=30, coarse=True)
        kept += not (knows(society, "Borg", kiss) or knows(society, "Cleo", kiss))
    assert kept > 10


@pytest.mark.parametrize("secret", [False, True])
@pytest.mark.parametrize(("feeling", "least", "most"), [(-0.7, 9, 10), (0.8, 0, 2)])
def test_a_foe_tells_and_a_friend_covers(feeling, least, most, secret):
    told = 0
    for seed in range(10):
        society = hamlet(seed, TALK)
        society.set_affinity("Edda", "Ansa", feeling, pinned=True)
        theft = did(society, "Ansa", "steal", "Hugo", ["Edda"], target_knows=False, secret=secret)
        assert bool(society.secrets("Edda")) == (secret or feeling > 0)
        society.skip(days=7)
        told += knows(society, "Hugo", theft)
    assert least <= told <= most


@pytest.mark.parametrize("how", ["area", "away"])
@pytest.mark.parametrize("seed", range(3))
def test_the_daughter_learns(seed, how):
    society = hamlet(seed, TALK)
    society.add("Wren", age=12, parents=["Ansa", "Borg"], **{how: how == "away" or "hills"})
    society.die("Ansa", killer="Borg", witnesses=["Cleo", "Dirk", "Edda", "Fitz"])
    society.skip(days=12, coarse=True)
    assert not society.rumors(known_by="Wren", actor="Borg")
    society.change("Wren", area=None, away=False)
    society.skip(days=10)
    assert "Borg killed Ansa" in society.retell(last(society, "discovery", "Wren").id)


def test_old_news_is_fresh_to_whoever_first_learns_it():
    society = hamlet(systems=["decay"])
    theft = did(society, "Ansa", "steal", "Hugo", ["Edda"], target_knows=False)
    society.skip(days=30, coarse=True)
    assert not society.rumor(theft).fresh
    society.tell("Edda", "Fitz", theft)
    assert society.rumor(theft).fresh and society.rumor(theft).time.day == 1


def test_a_secret_outlasts_any_number_of_other_rumors_and_a_save():
    society = hamlet(deeds__max_rumors=5)
    theft = did(society, "Ansa", "steal", "Hugo", [], target_knows=False)
    for _ in range(20):
        society.act("Cleo", "betray", "Gwen", [])
    society.save(file := io.BytesIO())
    society = Society.load(io.BytesIO(file.getvalue()))
    assert [each.id for each in society.secrets("Ansa")] == [theft]
    society.tell("Ansa", "Hugo", theft)
    assert society.secrets("Ansa") == []
    for _ in range(20):
        society.act("Cleo", "betray", "Gwen", [])
    assert len(society.rumors()) == 5


def test_a_secret_bond_is_known_to_the_two_alone():
    society = hamlet()
    society.set_bond("Ansa", "lover", "Fitz", secret=True)
    [affair] = society.secrets("Fitz")
    assert [each.secret for each in society.bonds("Fitz")] == [True]
    assert not society.chronicle("Fitz", known_by="Borg")
    assert "heart" not in str(society.line("Ansa", to="Borg", about="Fitz"))
    assert society.line("Ansa", to="Fitz").key.startswith("lover")
    society.tell("Ansa", "Borg", affair.id)
    assert [each.secret for each in society.bonds("Fitz")] == [False]
    assert society.why("Borg", "Ansa").variables["betrayal"] > 0.5


def test_a_secret_parent_makes_no_kin_feel_as_kin_until_it_comes_out():
    society = hamlet()
    society.add("Wren", age=5, parents=["Borg"])
    society.add("Tam", age=6)
    society.set_bond("Borg", "parent", "Tam", secret=True)
    assert society.kinship("Tam", "Wren") == "sibling" and society.affinity("Wren", "Tam") == 0
    [secret] = society.secrets("Borg")
    assert secret.text == "Borg is secretly Tam's parent"
    for name in NAMES[2:]:
        society.set_affinity(name, "Borg", -0.1)
        society.tell("Borg", name, secret.id)
    assert society.affinity("Wren", "Tam") == 0.5


def test_leverage_sways_a_request_once_and_is_resented():
    society = hamlet()
    theft = did(society, "Ansa", "steal", "Hugo", ["Edda"], target_knows=False)
    before = society.digest()
    answer = society.would("Ansa", "lend", "Edda", leverage=theft)
    assert answer and "Edda could tell that Ansa stole from Hugo" in str(answer)
    assert sum(each.amount for each in answer.reasons) == pytest.approx(answer.margin)
    assert society.digest() == before and not society.would("Ansa", "lend", "Edda")
    society.act("Edda", "blackmail", "Ansa", [])
    assert last(society, "blackmail").because == (theft,)
    assert society.zone("Ansa", "Edda") in ("red", "black")
    for name, asker, rumor, problem in [
        ("Ansa", "Edda", theft, "used already"),
        ("Ansa", "Fitz", theft, "does not know it"),
        ("Borg", "Edda", theft, "would not hurt"),
        ("Ansa", "Edda", 999, "no rumor 999"),
    ]:
        with pytest.raises(SocialSimError, match=problem):
            society.would(name, "lend", asker, leverage=rumor)


def test_a_trifle_is_told_only_to_those_whom_it_concerns():
    society = hamlet(systems=["encounters"], talk__warmth=0, talk__sting=0, deeds__impulse=0)
    gift = did(society, "Edda", "insult", "Ansa", ["Fitz", "Gwen"])
    society.skip(days=3)
    assert {each.hearer for each in society.hearings(gift)} == {
        "Edda",
        "Ansa",
        "Fitz",
        "Gwen",
        "Borg",
    }


def test_a_trifle_is_not_told_to_a_stranger_to_its_target():
    society = Society.from_scene("crowd", settings={"crowd.agents": 300})
    known = {tie.source for tie in society.ties(target="person-2")}
    stranger = next(name for name in society.names()[3:] if name not in known)
    society.act("person-1", "praise", "person-2", ["person-3"])
    for copy in (society, society.fork()):
        assert getattr(copy.line("person-3", to=stranger), "rumor", None) is None


def test_talk_is_reported_only_to_a_subscriber():
    society, heard = hamlet(), []
    assert not any(isinstance(each, Talked) for each in society.fork().advance(hours=6))
    society.on(Talked, heard.append)
    society.advance(hours=6)
    assert len(heard) == society.metrics()["conversations"] > 10
    assert {each.for_b for each in heard} >= {"well", "badly"}


def test_removing_a_secret_parent_gives_nothing_away():
    society = hamlet()
    society.add("Wren", age=5, parents=["Borg"])
    society.add("Tam", age=0)
    society.set_bond("Borg", "parent", "Tam", secret=True)
    assert society.secrets("Tam") == []
    society.remove("Borg")
    society.act("Tam", "gift", "Wren", [])
    assert "sibling" not in str(society.fork().why("Wren", "Tam"))


def test_an_affair_ends_in_private_unless_it_was_declared():
    for declared in (False, True):
        society = hamlet()
        society.set_bond("Ansa", "lover", "Fitz", secret=True)
        society.tell("Ansa", "Borg", society.secrets("Ansa")[0].id)
        society.set_bond("Ansa", "lover", "Fitz", secret=True)
        if declared:
            society.set_bond("Ansa", "lover", "Fitz")
        assert society.bonds("Fitz")[0].secret != declared
        society.remove_bond("Ansa", "lover", "Fitz")
        assert bool(society.chronicle("Fitz", known_by="Gwen")) == declared


def test_even_feeble_blackmail_spends_its_secret():
    society = hamlet()
    theft = did(society, "Ansa", "steal", "Hugo", ["Edda"], target_knows=False)
    society.act("Edda", "blackmail", "Ansa", [], leverage=theft, strength=0.2)
    with pytest.raises(SocialSimError, match="used already"):
        society.fork().would("Ansa", "lend", "Edda", leverage=theft)


def test_a_daughter_does_not_forgive_her_mothers_killer():
    society = hamlet()
    society.add("Wren", age=18, parents=["Ansa", "Borg"], away=True)
    society.die("Ansa", killer="Borg", witnesses=["Cleo"])
    society.change("Wren", away=False)
    society.skip(days=30, coarse=True)
    assert "Borg" not in society.friends("Wren")


def test_a_crowd_does_not_all_say_the_same():
    society = Society()
    crowd = [society.add() for _ in range(40)]
    for name in ("Ann", "Bo", "Rook"):
        society.add(name)
    lie = society.plant_rumor("Ann", "steal", "Bo", hearers=crowd)
    assert 0 < sum(society.line(name, to="Rook") is not None for name in crowd) <= 5
    society.expose(lie)
    assert not any(society.line(name, to=crowd[0]) for name in crowd[1:])

"""What `why` says is true."""

import pytest

from socialsim import Group, Society
from tests.characters.town import near, reasons, town


@pytest.fixture(scope="module")
def village():
    settings = {"clock.tick_seconds": 6 * 3600, "talk.persuasion": 0, "talk.memorable": 0.02}
    society = Society.from_scene("village-year", settings=settings | {"deeds.impulse": 0.05})
    events = society.advance(days=20)
    return society, [society.why(tie.source, tie.target) for tie in society.ties()], events


def having(village, test):
    found = [(why, each) for why in village[1] for each in why.reasons if test(each)]
    assert found
    return found


def test_the_reasons_for_every_variable_add_up(village):
    for why in village[1]:
        assert sum(each.amount for each in why.reasons) == near(why.affinity, 1e-9)
        for name in ("trust", "betrayal", "repair"):
            total = sum(each.variables.get(name, 0) for each in why.reasons)
            assert total == near(why.variables[name], 1e-9)
        assert not any("{" in each.text for each in why.reasons)


def test_via_is_the_strongest_go_between(village):
    feels = {(why.source, why.target): why.affinity for why in village[1]}
    for why, reason in having(village, lambda each: each.cause == "triad" and each.via):
        pulls = {
            name: reason.amount
            * feels.get((why.source, name), 0)
            * feels.get((name, why.target), 0)
            for name in village[0].names()
        }
        assert pulls[reason.via] == near(max(pulls.values()), 1e-12)
        assert pulls[reason.via] > 0


def test_a_topic_is_a_real_agreement_disagreement_or_pastime(village):
    traits = {name: village[0].person(name).traits for name in village[0].names()}
    for why, reason in having(village, lambda each: each.topic and "manner" not in each.message):
        both = traits[why.source], traits[why.target]
        if "pastime" in reason.message:
            assert all(reason.topic in each["activities"] for each in both)
        else:
            product = both[0]["beliefs"][reason.topic] * both[1]["beliefs"][reason.topic]
            assert (product < 0) == (reason.message in ("talk.disagree", "quarrel.belief"))


def test_every_deed_that_is_named_was_done_and_learned_of_in_that_way(village):
    done = [each for each in village[2] if type(each).__name__ == "DeedDone"]
    knew = {(each.actor, each.kind, each.target, "deed", each.target) for each in done}
    knew |= {(e.actor, e.kind, e.target, "witness", name) for e in done for name in e.witnesses}
    for why, each in having(village, lambda each: each.cause in ("deed", "witness") and each.kind):
        assert (each.actor, each.kind, each.target, each.cause, why.source) in knew


def test_hearsay_names_its_teller_and_a_witness_has_reasons_for_distrust():
    society = town("Wren", "Osk", "Ida")
    society.act("Rook", "betray", "Wren", witnesses=["Osk"])
    society.tell("Osk", "Ida", 1)
    society.advance(days=10)
    (seen,), (heard,) = reasons(society, "Osk", "Rook"), reasons(society, "Ida", "Rook")
    assert (seen.kind, seen.actor, seen.target, seen.via) == ("betray", "Rook", "Wren", None)
    assert (heard.kind, heard.via, heard.topic) == ("betray", "Osk", None)
    assert "saw that Rook betrayed Wren" in str(society.why("Osk", "Rook"))
    assert str(seen).endswith("trust -0.09")


def test_fading_shrinks_a_reason_and_is_no_reason_itself():
    society = town("Wren")
    society.act("Rook", "rob", "Wren")
    society.advance(days=20.25)
    assert [(each.kind, each.amount) for each in reasons(society, "Wren", "Rook")] == [
        ("rob", near(-0.3975))
    ]


@pytest.mark.parametrize(("points", "word"), [(-20, "ill"), (6, "well")])
def test_why_gives_the_prior_before_there_is_a_tie(points, word):
    society = town("Wren")
    for name, group in (("Wren", "millers"), ("Rook", "tinkers")):
        society.define(Group(name=group))
        society.change(name, groups=[group])
    society.set_group_prior("millers", "tinkers", points)
    why = society.why("Wren", "Rook")
    assert (why.zone, why.score, why.terms) == ("clear", points, {"prior": points})
    assert f"inclined to think {word} of Rook" in why.summary


def test_a_player_labelled_you_gets_the_second_person():
    society = town("Wren", "Osk", "Ida", "Tam", systems=["triad"])
    society.change("Rook", label="you")
    society.set_bond("Rook", "sibling", "Wren")
    society.set_prior("Rook", "Tam", -3)
    society.act("Osk", "rob", "Rook", witnesses=[])
    society.set_affinity("Rook", "Osk", -0.3)
    society.set_affinity("Ida", "Rook", 0.2)
    society.set_affinities(["Wren", "Ida"], ["Osk", "Osk"], 0)
    society.step()
    pairs = [("Rook", "Tam"), *((tie.source, tie.target) for tie in society.ties())]
    whys = [society.why(*pair) for pair in pairs]
    # One tick's pull is too small to be printed, so read the reasons themselves.
    text = [why.summary for why in whys] + [each.text for why in whys for each in why.reasons]
    for words in (
        "you are Wren's sibling",
        "Wren is your sibling",
        "you like Wren",
        "Osk took your purse",
        "you are inclined to think ill of Tam",
        "you, whom Ida likes, dislike Osk",
        "you, Wren's friend, dislike Osk",
    ):
        assert any(each.startswith(words) for each in text), words


@pytest.mark.parametrize("slices", [1, 3])
def test_a_betrayal_stays_the_reason_against_while_kindness_mends_it(slices):
    society = town("Wren", clock__slices=slices)
    society.set_affinity("Wren", "Rook", 0.85)
    society.act("Rook", "betray", "Wren")
    zones = [society.zone("Wren", "Rook")]
    society.act("Rook", "apologize", "Wren")
    for _ in range(35):
        society.advance(days=1)
        society.act("Rook", "gift", "Wren")
        zones.append(society.zone("Wren", "Rook"))
    assert (list(dict.fromkeys(zones)), zones[-1]) == (["red", "yellow", "green"], "green")
    assert min(reasons(society, "Wren", "Rook"), key=lambda each: each.amount).kind == "betray"

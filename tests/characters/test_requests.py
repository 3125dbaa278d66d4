"""`would` and `intentions`."""

import random
import statistics
from collections import Counter

import pytest

from socialsim import BondKind, DeedDone, Group, Request, SocialSimError, Society
from tests.characters.town import near, town

BUILT_IN = ("help", "lend", "confide", "vouch")


@pytest.fixture(scope="module")
def village():
    society = Society.from_scene("village-year", settings={"clock.tick_seconds": 7200})
    society.act("Joss", "betray", "Wren", seen_as="a hooded man")
    society.act("Corin", "lie", "Maud")
    society.set_group_prior("smiths", "traders", -3)
    society.advance(days=12, collect=False)
    return society


def test_reasons_add_up_to_the_margin_and_asking_changes_nothing(village):
    digest, rng, answers = village.digest(), random.Random(0), Counter()
    for _ in range(150):
        name, asker = rng.sample(village.names(), 2)
        answer = village.would(name, rng.choice(BUILT_IN), asker)
        assert sum(each.amount for each in answer.reasons) == near(answer.margin, 1e-9)
        assert bool(answer) == (answer.margin >= 0)
        answers[bool(answer)] += 1
    village.intentions("Corin")
    assert min(answers[True], answers[False]) > 10
    assert village.digest() == digest


def test_a_bare_request_compares_the_score_with_what_it_needs(village):
    society = village.fork()
    society.define(Request(name="wave", needs=2.5))
    for tie in society.ties("Brannoch"):
        assert society.would("Brannoch", "wave", tie.target).margin == near(tie.score - 2.5)


def test_a_friend_lends_until_she_hears_what_he_did_to_a_stranger():
    society = town("Wren", "Osk", "Ida")
    society.set_affinity("Wren", "Rook", 0.5)
    society.set_affinity("Wren", "Ida", 0.8)
    assert society.would("Wren", "lend", "Rook")
    society.act("Rook", "rob", "Osk", witnesses=["Ida"])
    assert society.would("Wren", "lend", "Rook")
    society.tell("Ida", "Wren", 1)
    answer = society.would("Wren", "lend", "Rook")
    assert not answer
    assert "Wren believes that Rook took Osk's purse" in str(answer)


def test_a_deed_in_disguise_counts_against_the_alias_alone():
    society = town("Wren", "Osk")
    before = society.would("Wren", "lend", "Rook").margin
    society.act("Rook", "rob", "Osk", seen_as="the Fox")
    assert society.would("Wren", "lend", "Rook").margin == before
    assert society.would("Wren", "lend", "the Fox").margin < before


def test_each_consideration_is_a_reason():
    society = town("Wren", "Osk")
    society.define(Group(name="dyers"))
    society.define(
        Request(
            name="hide",
            needs=10,
            weights={"trust": 6},
            bonds={"kin": 5},
            personalities={"shy": -2},
            reputation=4,
        )
    )
    society.change("Wren", personality=["shy"], groups=["dyers"])
    society.change("Osk", groups=["dyers"])
    society.set_bond("Rook", "sibling", "Wren")
    society.set_variable("Wren", "Rook", "trust", 0.5)
    society.set_affinity("Osk", "Rook", -0.5)
    score = society.why("Wren", "Rook").score
    assert society.would("Wren", "hide", "Rook").margin == near(score + 3 + 5 - 2 - 2 - 10)


def test_the_dead_grant_nothing_and_want_nothing():
    society = town("Wren")
    society.set_affinity("Wren", "Rook", 1)
    assert society.intentions("Wren")
    society.die("Wren")
    assert not society.would("Wren", "help", "Rook")
    assert society.intentions("Wren") == []


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda s: s.would("Wren", "lnd", "Rook"), "Did you mean 'lend'"),
        (lambda s: s.would("Wren", "lend", "Nobody"), "no person named 'Nobody'"),
        (lambda s: s.would("Wren", "lend", "Wren"), "two different people"),
        (lambda s: s.define(Request(name="x", personalities={"shyy": 1})), "'shy'"),
        (lambda s: s.intentions("Nobody"), "no person named"),
    ],
)
def test_bad_input(call, says):
    with pytest.raises(SocialSimError, match=says):
        call(town("Wren"))


def test_deeds_follow_the_intentions_that_were_stated(village):
    society, stated, acted_on = village.fork(), [], []
    society.configure({"deeds.impulse": 0.3, "deeds.answer_probability": 0})
    for _ in range(4):
        wanted = {
            (n, i.kind, i.target): i.urge for n in society.names() for i in society.intentions(n)
        }
        deeds = [each for each in society.advance(days=1) if isinstance(each, DeedDone)]
        stated += wanted.values()
        acted_on += [wanted.get((deed.actor, deed.kind, deed.target), 0) for deed in deeds]
    assert sum(map(bool, acted_on)) > 0.9 * len(acted_on) > 100
    assert statistics.fmean(acted_on) > 2 * statistics.fmean(stated)


def test_an_intention_has_the_reason_for_it():
    society = town("Wren", deeds__answer_probability=0)
    society.act("Rook", "betray", "Wren")
    first = society.intentions("Wren")[0]
    assert (first.kind, first.target, first.reason.kind) == ("insult", "Rook", "betray")


@pytest.mark.parametrize("rate", [0, 5])
def test_people_act_toward_the_player_only_if_the_host_allows_it(rate):
    society = town("Wren", "Osk", systems=["encounters"], deeds__toward_player_per_day=rate)
    society.set_affinities(["Wren", "Osk"], ["Rook", "Rook"], -0.9)
    society.move("Osk", (500, 0))
    deeds = [each for each in society.advance(days=5) if isinstance(each, DeedDone)]
    assert {each.actor for each in deeds} == ({"Wren"} if rate else set())


def test_a_kiss_elsewhere_is_no_reason_to_lend():
    society = town("Wren", "Osk")
    society.act("Rook", "kiss", "Osk", witnesses=["Wren"])
    assert not [each for each in society.would("Wren", "lend", "Rook").reasons if each.kind]


def test_a_bad_name_is_listed_once():
    society = town("Wren", "Osk")
    society.define(Group(name="watch", first_impression=0.5))
    for name in ("Wren", "Osk"):
        society.change(name, groups=["watch"])
    society.set_affinity("Osk", "Rook", -0.6)
    [name] = [each for each in society.would("Wren", "help", "Rook").reasons if each.topic]
    assert name.amount == near(-0.6 * (3 + 0.5 * 20))


def test_a_bond_that_counts_against_is_not_worded_as_loyalty():
    society = town("Wren", "Osk")
    society.set_bond("Osk", "child", "Wren")
    society.define(Request(name="enlist", bonds={"child": -30}))
    assert society.would("Wren", "enlist", "Osk").reasons[0].text == "it is Wren's child who asks"


def test_french_says_yes_to_the_player():
    society = town("Wren")
    society.change("Rook", pronouns="you")
    society.set_affinity("Wren", "Rook", 0.8)
    society.set_language("fr")
    assert society.would("Wren", "help", "Rook").summary.startswith("Wren vous dit oui")


def test_a_creditor_is_not_ones_own_and_gossip_is_no_adjective():
    society = town("Wren", "Osk")
    society.change("Wren", personality=["gossip"])
    society.define(BondKind(name="creditor", inverse="debtor"))
    society.set_bond("Osk", "creditor", "Wren")
    society.define(Request(name="tell", bonds={"creditor": 5}, personalities={"gossip": 3}))
    assert [each.text for each in society.would("Wren", "tell", "Osk").reasons] == [
        "it is Wren's creditor who asks",
        "Wren's love of gossip",
    ]

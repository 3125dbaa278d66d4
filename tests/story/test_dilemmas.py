"""Dilemmas do what they say, and the village remembers the answers."""

import re

import pytest

from socialsim import SocialSimError
from socialsim.story import acting, deal
from socialsim.story.bots.sleuthing import best_claim
from socialsim.story.case import Mind, Outcome
from socialsim.story.circles import friends_of, kin_of
from socialsim.story.dilemmas import decide, pending
from socialsim.story.dilemmas.casting import Casting
from socialsim.story.dilemmas.deck import PILES
from socialsim.story.dilemmas.twists import bargain, poison, reopen
from socialsim.story.dilemmas.wording import label, lost_by, say, stakes, told, won_by
from socialsim.story.doubts import change_minds, doubts, family_of, holding
from socialsim.story.endings import stars
from socialsim.story.evening import Evening
from socialsim.story.hearing import lies_exposed
from socialsim.story.moves import Move, choices, favours
from socialsim.story.player import Player
from socialsim.story.saving import load_evening, save_evening
from socialsim.story.years import next_case, night_remembered
from tests.story.playing import village_under, without_a_past
from tests.story.test_case import at_the_hearing, call_against

DECK = {cast.__name__: cast for pile in (*PILES, (bargain, poison)) for cast in pile}


@pytest.fixture
def meet(village):
    """A player, and a dilemma of this kind, from the first village that has the people for it."""

    def find(kind):
        for seed in range(1, 9):
            player = Player(village(seed))
            if kind == "bargain":
                player.write({"kind": "wait", "target": player.plot.mystery.culprit, "cornered": 1})
            if kind in ("flight", "poison"):
                change_minds(player, holding(player, ("unsure",)), "plead", player.plot.accused)
            if dilemma := DECK[kind](Casting(player)):
                return player, dilemma
        raise AssertionError(f"Nobody fits {kind}.")

    return find


def answered(meet, kind, key):
    player, dilemma = meet(kind)
    answer = next(each for each in dilemma.answers if each.key == key)
    decide(player, dilemma, answer.model_copy(update={"failed": None}))
    return Evening(player.society), answer


def wait(evening):
    evening.play(Move("wait"))
    evening.advance(evening.busy_seconds)


@pytest.mark.parametrize("kind", DECK)
def test_every_answer_does_what_it_says_and_is_worded(meet, kind):
    player, dilemma = meet(kind)
    assert any(not (each.shameful or each.promise) for each in dilemma.answers)
    said, accused = acting.question_scene(player, dilemma), player.plot.accused
    for answer in filter(None, (*dilemma.answers, *(each.failed for each in dilemma.answers))):
        trying, sure = Player(player.society.fork()), answer.model_copy(update={"failed": None})
        promised = {*won_by(trying, sure), *filter(None, [sure.keeps])}, {*lost_by(trying, sure)}
        assert all(stake.text for stake in stakes(trying, answer))
        decision = decide(trying, dilemma, sure)
        said += acting.answer_scene(trying, decision)
        assert dilemma.people["a"] in told(trying.words, decision, accused)
        said += acting.dawn(trying)
        assert player.moves_left - trying.moves_left == answer.cost
        trying.society.step(16, collect=False)
        assert promised[0] <= {n for n in trying.minds if trying.is_for_accused(n)}
        assert not any(map(trying.is_for_accused, promised[1]))
        untouched = Player(player.society.fork())
        untouched.society.step(16, collect=False)
        gone = {n for n in trying.minds if untouched.is_for_accused(n) > trying.is_for_accused(n)}
        assert gone <= promised[1], "no vote is lost unannounced"
        assert not {*answer.loses} & doubts(trying).keys()
        assert not answer.sulks or favours.unwilling(trying, "vouch", answer.sulks) == "sulking"
    labels = [say(player.words, dilemma, f"{a.key}-label", accused) for a in dilemma.answers]
    assert len({*labels}) == len(dilemma.answers)
    assert [b.text for b in said if b.speaker and re.search(rf"\b{b.speaker}\b", b.text)] == []
    assert [text for text in (*labels, *(b.text for b in said)) if "evening-" in text] == []


def test_three_come_in_a_night_and_others_in_the_next():
    earlier, met = [], []
    for _ in range(2):
        society = without_a_past(4)
        deal(society, earlier)
        evening = Evening(society)
        while not evening.rung:
            wait(evening)
            if dilemma := pending(evening.player):
                evening.decide(min(dilemma.answers, key=lambda each: each.cost))
                evening.advance(evening.busy_seconds)
                met.append(dilemma.kind)
        earlier = next_case(evening.player)
    assert len(met) == len({*met}) == 6


def test_a_save_brings_back_the_same_dilemma_and_no_other_answer_is_taken(village, tmp_path):
    evening = Evening(village())
    assert pending(evening.player) is None
    while not (dilemma := pending(evening.player)):
        wait(evening)
    save_evening(evening, tmp_path / "quick.evening")
    loaded = load_evening(tmp_path / "quick.evening")
    assert pending(loaded.player) == dilemma
    with pytest.raises(SocialSimError):
        loaded.decide(Outcome(key="everything", wins=list(loaded.player.minds)))
    loaded.decide(dilemma.answers[0])
    assert pending(loaded.player) is None


@pytest.mark.parametrize("hushed", [False, True])
def test_a_shady_deal_comes_apart_unless_whoever_saw_it_is_won(meet, hushed):
    evening, answer = answered(meet, "purse", "spend")
    if hushed:
        gifts = choices(evening.player, "gift", answer.seen_by)
        evening.play(next(m for m in gifts if evening.player.taste(m.target, m.item) == 0))
    evening.ring_bell()
    evening.advance(1e9)
    speakers = [beat.speaker for beat in acting.hearing_opening(evening.player)]
    assert (answer.seen_by in speakers) != hushed
    assert {evening.player.is_for_accused(name) for name in answer.wins} == {hushed}


def test_without_proof_the_accuser_makes_a_vote_of_each_shady_dealing(meet):
    def won_back(key):
        evening, _ = answered(meet, "flight", key)
        player = evening.player
        change_minds(player, holding(player, ("grudge", "witness", "culprit")), "plead")
        evening.ring_bell()
        evening.advance(evening.busy_seconds)
        said = " ".join(beat.text for beat in evening.rest())
        deed = told(player.words, player.decisions[0], player.plot.accused)
        return len(player.memo["won_back"]), deed in said

    assert won_back("sit") == (2, False)
    assert won_back("lock") == (3, True)


def test_a_broken_promise_loses_its_votes_a_star_and_a_friend(meet):
    evening, answer = answered(meet, "bargain", "swear")
    evening = at_the_hearing(evening.society, swayed=True)
    player, move = evening.player, Move("name", answer.promise)
    assert answer.friend in night_remembered(player).friends
    assert "You swore" in next(o.detail for o in evening.hearing_options() if o.move == move)
    call_against(evening, answer.promise)
    assert not any(evening.count().ballots[name].stay for name in answer.wins)
    assert dict(stars(player)) == {"saved": evening.poll.won, "proved": True, "forsworn": False}
    assert answer.friend not in night_remembered(player).friends


def test_a_false_confession_saves_the_accused_and_banishes_the_innocent(meet):
    evening, answer = answered(meet, "martyr", "accept")
    evening = at_the_hearing(evening.society, swayed=True)
    evening.rest()
    night, verdict = night_remembered(evening.player), evening.ending().verdict
    assert (verdict.kind, verdict.scapegoat, night.left) == ("scapegoat", *[answer.leaves] * 2)
    assert all(evening.poll.ballots[name].stay for name in answer.wins)
    assert (night.stars, night.at_large) == (["saved"], evening.plot.mystery.culprit)


@pytest.mark.parametrize("key", ["banish", "pardon"])
def test_the_player_passes_sentence_on_a_culprit_who_confesses(village, key):
    evening = at_the_hearing(village(), swayed=True)
    call_against(evening, culprit := evening.plot.mystery.culprit)
    evening.decide(next(each for each in pending(evening.player).answers if each.key == key))
    night = night_remembered(evening.player)
    assert (len(night.stars), pending(evening.player).kind) == (3, "pack")
    assert (night.left == culprit, culprit in night.friends) == (key == "banish", key == "pardon")
    society = village_under("hands", 1)
    minds = deal(society, [night]).case.minds
    assert {minds[name].kind for name in night.friends} == {"indebted"}
    assert {minds[name].kind for name in night.foes} <= {"slighted", "sworn"} and night.foes


def leaders_in(plot):
    return {mind.about for mind in plot.case.minds.values() if mind.kind == "follower"}


def test_last_years_leaders_give_way_to_others(young_village):
    night = night_remembered(Player(young_village(3)))
    usual = deal(without_a_past(3), [night.model_copy(update={"minds": {}})])
    after_them = deal(without_a_past(3), [night.model_copy(update={"minds": usual.case.minds})])
    assert leaders_in(usual) - leaders_in(after_them)


def test_each_year_has_other_motives_a_hardship_and_a_foe_who_swears_from_spite(young_village):
    for seed in range(3):
        evening = at_the_hearing(young_village(seed), swayed=True)
        call_against(evening, evening.plot.mystery.culprit)
        evening.decide(pending(evening.player).answers[1])
        (night,) = next_case(evening.player)
        first, second = evening.plot, deal(without_a_past(seed), [night])
        assert not {*first.case.designs.values()} & {*second.case.designs.values()}
        assert (second.case.designs[second.case.witness] == "spite") == (
            second.case.witness in night.foes
        )
        easier = {
            "robbed": len(first.wares) > len(second.wares),
            "late": first.moves > second.moves,
            "wary": first.campaign.every_minutes > second.campaign.every_minutes,
        }
        assert [key for key in easier if easier[key]] == second.case.hardships


def test_an_old_case_can_be_reopened_and_the_exile_comes_home():
    nights = []
    for _ in range(2):
        society = without_a_past(1)
        deal(society, nights)
        player = Player(society)
        if dilemma := reopen(Casting(player)):
            said = acting.question_scene(player, dilemma)
            said += acting.answer_scene(player, decide(player, dilemma, dilemma.answers[0]))
            assert f"{nights[0].accused} may come home" in said[-1].text
        nights = next_case(player)
    exile, society = nights[0].accused, without_a_past(1)
    family = {bond.target for bond in society.bonds(exile)} - {nights[1].left}
    plot = deal(society, nights)
    assert family <= {bond.target for bond in society.bonds(exile)}
    assert plot.case.minds[exile].kind == "indebted" and len(society.names()) == 23
    assert nights[0].stars == ["clean", "proved"] and nights[1].reopened
    assert plot.case.minds.get(nights[0].culprit) != Mind(kind="fearful")


def test_the_next_case_comes_of_the_answers(meet):
    evening, _ = answered(meet, "letter", "carry")
    evening = at_the_hearing(evening.society, swayed=False)
    evening.rest()
    (night,) = next_case(evening.player)
    couple, culprit = night.decisions[0].people, evening.plot.mystery.culprit
    said = acting.dawn(evening.player) + acting.question_scene(
        evening.player, pending(evening.player)
    )
    speakers = [beat.speaker for beat in said]
    assert (culprit in speakers, speakers[-1]) == (True, couple["a"])
    society = village_under("hands", evening.society.seed)
    plot = deal(society, [night])
    assert plot.accused == couple["a"]
    assert ("spouse", couple["b"]) in {(b.kind, b.target) for b in society.bonds(couple["a"])}
    assert culprit == plot.accuser or plot.case.minds[culprit].kind in ("fearful", "sworn")


@pytest.mark.parametrize("seed", range(8))
def test_the_culprits_slip_wins_their_own_people_and_only_if_it_is_caught(young_village, seed):
    evening = at_the_hearing(young_village(seed), swayed=True)
    player, culprit = evening.player, evening.plot.mystery.culprit
    change_minds(player, [n for n, m in player.minds.items() if m.kind == "plead"][:3], "unsure")
    family = family_of(player, culprit)
    evening.play(Move("name", culprit))
    while lies_exposed(player) < 2:
        assert pending(player) is None
        evening.play(best_claim(player))
    slip = pending(player)
    speech = " ".join(beat.text for beat in acting.question_scene(player, slip))
    labels = {label(player, slip, each) for each in slip.answers}
    assert slip.blind and len(labels) == 3 and all(each in speech for each in labels)
    for answer in slip.answers:
        trying = Evening(evening.society.fork())
        won = {name for name, stay in trying.decide(answer).turned.items() if stay}
        assert won >= {*family, *answer.wins} if answer.key == "caught" else not won
        friends = friends_of(evening.society, culprit, player.name)
        assert len({*answer.wins} - {*kin_of(evening.society, culprit), *friends}) <= 1
        assert pending(trying.player) is None

"""Each voter has one doubt. What answers it wins them, and the systems carry that on."""

import random
from dataclasses import replace
from statistics import fmean

import pytest

from socialsim import SceneInfo
from socialsim.story.acting import hearing_opening
from socialsim.story.acting.script import Script
from socialsim.story.arguments import offered, wanted_by
from socialsim.story.bots.answering import listen
from socialsim.story.bots.looking import allies
from socialsim.story.circles import circles_of
from socialsim.story.doubts import change_minds, doubts, holding, led_by, told_on
from socialsim.story.evening import Evening
from socialsim.story.moves import Move, choices, favours, make_move, refusal
from socialsim.story.notebook import lies
from socialsim.story.options import favour_wins, on_pair, telling
from socialsim.story.player import Player
from socialsim.story.vote import outcome, rumors_of
from socialsim.story.web import web
from tests.story.playing import at_once, pass_a_move, scheming, told, with_everyone_talking

SEEDS = range(1, 5)
TICKS_A_MOVE = 16
"""On a gentle evening, whose moves are the shortest."""


def askable(player, kind):
    moves = (move for name in allies(player) for move in choices(player, kind, name))
    return [move for move in moves if not refusal(player, move)]


def going_well(player, kind):
    for move in sorted(askable(player, kind), key=lambda move: -favours.odds(player, move)):
        if make_move(Player(player.society.fork()), move).went_well:
            yield move


def won_by(player, move, without=None):
    society = player.society.fork()
    if without:
        society.set_system(without, False)
    make_move(Player(society), move)
    society.step(TICKS_A_MOVE, collect=False)
    return set(outcome(society).turned_since(player.poll(), stay=True))


@pytest.mark.parametrize("seed", SEEDS)
def test_nobody_changes_their_mind_or_their_friends_for_no_reason(village, seed):
    player = Player(village(seed))
    before, links = player.poll(), web(player).links
    player.society.step(120, collect=False)
    assert before.votes == player.poll().votes < 6
    assert {k[:3] for k in links if k.kind != "sweet"} == {
        k[:3] for k in web(player).links if k.kind != "sweet"
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_a_move_wins_whom_it_says_it_would(village, seed):
    player = with_everyone_talking(village(seed))
    player.write({"kind": "wait", "target": "", "retracted": True})
    for kind in ("plead", "mediate", "invite"):
        for move in list(going_well(player, kind))[:3]:
            assert won_by(player, move) == set(favour_wins(player, move))
    tellings = [Move("tell", name, note="retraction") for name in doubts(player)]
    promised = {
        move: set(telling(player, move).wins) for move in tellings if not refusal(player, move)
    }
    best = sorted(promised, key=lambda move: -len(promised[move]))[:3]
    assert promised[best[0]]
    for move in best:
        assert won_by(player, move) == promised[move]


def test_followers_come_round_only_through_triad_and_go_back_with_their_leader(village):
    for seed in SEEDS:
        player = Player(village(seed))
        held = doubts(player)
        leaders = sorted({mind.about for mind in held.values() if mind.kind == "follower"})
        assert len(leaders) > 1
        for leader in leaders:
            for triad in (False, True):
                trying = Player(player.society.fork())
                trying.society.set_system("triad", triad)
                change_minds(trying, [leader], "plead", player.plot.accused)
                trying.society.step(TICKS_A_MOVE, collect=False)
                assert {trying.is_for_accused(n) for n in led_by(player, leader)} == {triad}
            change_minds(trying, [leader], "smeared", player.plot.accuser)
            trying.society.step(TICKS_A_MOVE, collect=False)
            assert not any(map(trying.is_for_accused, led_by(player, leader)))


def test_a_guest_is_won_only_through_migration(young_village):
    players = (Player(young_village(seed)) for seed in range(2, 24, 3))
    player, move = next(
        (p, m) for p in players for m in going_well(p, "invite") if favour_wins(p, m)
    )
    assert (won_by(player, move), won_by(player, move, "migration")) == ({move.other}, set())
    before = circles_of(player.society, player.name)
    make_move(player, move)
    player.society.step(100, collect=False)
    assert {*circles_of(player.society, player.name)[move.target]} == {
        *before[move.target],
        move.other,
    }


def test_news_reaches_those_whom_its_hearer_seeks_out_and_answers_only_its_own_doubt(village):
    player = with_everyone_talking(village())
    case = player.plot.case
    told(player, case.keeper, 1)
    name = holding(player, ("witness",))[0]
    hearers, before = {name, *told_on(player, name)}, doubts(player)
    sphere = player.society.sphere(name)
    assert max(sphere, key=sphere.get) in hearers
    result = at_once(player, Move("tell", name, note=case.alibi_note))
    assert hearers <= {each.hearer for each in player.society.hearings(result.rumor)}
    won = {n for n in before.keys() - doubts(player).keys() if before[n].kind != "circle"}
    assert won == {n for n in hearers if n in before and before[n].kind == "witness"}


def test_the_odds_that_are_shown_are_the_odds(village):
    shown, went = [], []
    for player in (Player(village(seed)) for seed in (1, 2)):
        for move in random.Random(0).sample(
            askable(player, "plead") + askable(player, "vouch"), 45
        ):
            shown += [o.odds for o in on_pair(player, move.target, move.other) if o.move == move]
            went.append(make_move(Player(player.society.fork()), listen(player, move)).went_well)
    assert fmean(went) == pytest.approx(fmean(shown), abs=0.12)
    assert fmean(p for p, w in zip(shown, went, strict=True) if w) > fmean(shown) + 0.1


def test_a_plea_turns_on_the_hearers_liking_a_crush_and_their_doubt(village):
    player = Player(village())
    society, asker = player.society, player.plot.case.keeper
    odds = []
    for doubt, askers, hearers, sweet in (
        ("culprit", 0.0, 0.8, False),
        ("culprit", 0.0, 0.8, True),
        ("unsure", 1.0, 0.0, False),
        ("unsure", 0.0, 0.8, False),
    ):
        other = holding(player, (doubt,))[0]
        society.set_affinity(asker, other, askers)
        society.set_affinity(other, asker, hearers)
        society.set_attraction(asker, other, sweet, felt=False)
        odds.append(favours.best_odds(player, Move("plead", asker, other)))
    assert odds[0] < 0.5 < 0.9 < odds[1] and odds[2] < 0.8 and odds[3] == 1


def test_the_right_argument_is_sure_among_friends_and_a_wrong_one_can_be_mended(village):
    player = Player(village(3))
    tries = [
        replace(move, item=item)
        for move in askable(player, "mediate") + askable(player, "plead")
        for item in offered(player, move.other)
        if favours.odds(player, move) >= 0.5
    ]
    went = {move: make_move(Player(player.society.fork()), move).went_well for move in tries}
    right = [move for move in tries if move.item == wanted_by(player, move.other)]
    assert 3 * len(right) == len(tries) and all(went[move] for move in right)
    wrong = next(move for move in tries if not went[move])
    at_once(player, wrong)
    assert refusal(player, wrong) and len(offered(player, wrong.other)) == 2
    assert at_once(player, replace(wrong, item=wanted_by(player, wrong.other))).went_well


def test_every_villager_hints_in_words_of_their_own(young_village):
    hints = []
    for player in (Player(young_village(seed)) for seed in (0, 1)):
        for name in player.plot.callings:
            hints.append(Script(player).words(name, None, f"worry-{wanted_by(player, name)}"))
    assert len({*hints}) == 48


def test_nobody_does_more_than_two_favours(village):
    player = Player(village())
    asker = player.plot.case.keeper
    first, second, third = choices(player, "vouch", asker)[:3]
    at_once(player, first)
    at_once(player, second)
    assert refusal(player, third) == f"{asker} has done enough for you tonight."


@pytest.mark.parametrize("guarded", [False, True])
@pytest.mark.parametrize("seed", [2, 3])
def test_the_accuser_gives_warning_and_takes_back_a_vote_unless_it_is_guarded(
    village, seed, guarded
):
    evening = Evening(scheming(village(seed), "smear"))
    player, voter = evening.player, holding(evening.player, ("unsure",))[0]
    change_minds(player, [voter], "mediate", player.plot.accused)
    while not player.memo.get("courting"):
        pass_a_move(evening, Move("wait"))
    assert player.memo["courting"] == voter
    gift = next(m for m in choices(player, "gift", voter) if player.taste(voter, m.item) >= 0)
    pass_a_move(evening, gift if guarded else Move("wait"))
    while not evening.interludes:
        pass_a_move(evening, Move("wait"))
    assert {beat.speaker for beat in evening.interludes[0]} == {voter, player.plot.accuser}
    assert player.is_for_accused(voter) == guarded
    if not guarded:
        assert Move("mediate", player.plot.accused, voter) in askable(player, "mediate")


def test_nobody_passes_on_the_accusers_smears(village):
    evening = Evening(scheming(village(2), "smear"))
    evening.advance(1e9)
    assert holding(evening.player, ("smeared",))
    assert not rumors_of(evening.society, [smear.kind for smear in evening.plot.campaign.smears])


def test_the_accuser_makes_no_more_visits_once_the_bell_is_rung(village):
    evening = Evening(scheming(village(2), "smear"))
    evening.ring_bell()
    evening.advance(1e9)
    assert not holding(evening.player, ("smeared",))


def test_a_lie_wins_votes_until_it_is_denied_aloud_at_the_hearing(young_village):
    players = map(Player, map(young_village, range(12)))
    society = next(p.society for p in players if holding(p, ("accuser",)))
    with_everyone_talking(society)
    evening = Evening(society)
    player, (lie,) = evening.player, lies(evening.player)
    dupe = holding(player, ("accuser",))[0]
    assert evening.play(Move("tell", dupe, note=lie.id)).turned[dupe]
    evening.advance(1e9)
    denial = hearing_opening(player)[-1]
    assert (denial.speaker, "bread oven" in denial.text) == (evening.plot.accuser, True)
    assert not any(map(player.is_for_accused, (dupe, *led_by(player, dupe))))


def test_followers_go_with_their_leader_at_the_hearing_too(village):
    evening = Evening(village())
    evening.advance(1e9)
    player = evening.player
    leader = next(mind.about for mind in player.minds.values() if mind.kind == "follower")
    change_minds(player, [leader], "plead", player.plot.accused)
    assert all(map(player.is_for_accused, led_by(player, leader)))


def test_a_night_needs_no_lies_and_no_campaign(young_village):
    society = young_village()
    scene = society.scene.model_dump()
    for key in ("lies", "campaign", "wares"):
        del scene["notes"]["story"][key]
    society.define(SceneInfo(**scene))
    evening = Evening(society)
    assert {o.move.kind for o in evening.options(evening.plot.case.keeper)} == {
        "ask",
        "confront",
        "gift",
    }

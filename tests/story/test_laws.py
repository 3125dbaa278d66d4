"""Each village counts its votes in its own way, and adds one move."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from socialsim import SocialSimError, Society
from socialsim.story import acting, deal, read_plot
from socialsim.story.advice import forecast_range
from socialsim.story.bots.customs import customs
from socialsim.story.candles import stubs
from socialsim.story.case import CRIMES, KEEPSAKES, PUZZLE_OF
from socialsim.story.dilemmas import decide, pending
from socialsim.story.dilemmas.casting import Casting
from socialsim.story.dilemmas.local import LOCAL
from socialsim.story.dilemmas.wording import label, stakes, told
from socialsim.story.doubts import change_minds, doubts, led_by, with_proof
from socialsim.story.evening import Evening
from socialsim.story.moves import Move, choices
from socialsim.story.saving import load_evening, save_evening
from socialsim.story.vote import Ballot, Poll
from tests.story.playing import pass_a_move, rewritten, without_a_past


@cache
def _dealt(law, seed):
    society = without_a_past(seed, law)
    deal(society)
    return society


def under(law, seed=1):
    return Evening(_dealt(law, seed).fork())


def poll_of(stayers, needed, **law):
    return Poll({n: Ballot(n, (), 1 if n in stayers else -1) for n in "abcdefg"}, needed, **law)


def test_weights_and_blocs_are_counted():
    heirs = poll_of("abc", 6, weights={"a": 4, "b": 0})
    assert (heirs.votes, heirs.total, heirs.lacking({"a", "c"})) == (5, 9, 1)
    assert "b" not in [ballot.voter for ballot in heirs.roll_call()]
    tables = poll_of("abde", 2, blocs=(("a", "b", "c"), ("d", "e", "f", "g")))
    assert (tables.votes, tables.total, tables.won) == (1, 2, False), "a tie banishes"
    assert tables.lacking({"a"}) == 4


def test_seeds_share_out_the_villages_and_meet_each_with_every_crime():
    plot = read_plot(Society.from_scene("village-evening"))
    assert set(Counter(plot.village(n).law for n in range(1000, 1060)).values()) <= {9, 10, 11}
    assert len({(plot.village(n).law, n % 4) for n in range(48)}) == 24
    labels = [each for village in plot.villages for each in village.labels.values()]
    assert len({*labels, *plot.callings}) == 6 * 24


def test_another_village_has_its_own_people():
    home, other = under("hands"), under("graves")
    assert other.society.label("Tamsin") == "Tabitha"
    assert other.society.person("Tamsin").notes["face"].startswith("Tabitha")
    assert home.plot.callings != other.plot.callings
    assert sorted(home.plot.callings.values()) == sorted(other.plot.callings.values())


@pytest.mark.parametrize(
    ("village", "message"),
    [
        ({"title": "X", "labels": {"Quil": "Q"}}, "nobody named 'Quil'. Did you mean 'Quill'"),
        ({"title": "X", "law": "duel"}, "villages.*law: give 'hands', 'jury'"),
        ({"title": "X", "lables": {}}, "Did you mean 'labels'"),
    ],
)
def test_a_mistake_in_a_village_is_named(village, message):
    with pytest.raises(SocialSimError, match=message):
        deal(rewritten(without_a_past(1), lambda story: story.update(villages=[village])))


@pytest.mark.parametrize("seed", range(4))
def test_only_jurors_count_and_a_challenge_seats_their_dearest(seed):
    evening = under("jury", seed)
    player, poll = evening.player, evening.poll
    jurors = [name for name, weight in poll.weights.items() if weight]
    assert (len(jurors), poll.needed, poll.votes) == (9, 8, 0)
    assert not {*jurors} & {*player.plot.suspects}
    (challenge,) = choices(player, "custom", jurors[0])
    heir = challenge.item
    assert heir not in (*jurors, *player.plot.suspects) and evening.options(jurors[0])[-1].detail
    evening.play(challenge)
    assert (evening.poll.weights[jurors[0]], evening.poll.weights[heir]) == (0, 1)
    assert evening.poll.total == 9 and not choices(player, "custom", jurors[1])


def test_graves_that_are_taken_over_vote_with_the_accused():
    evening = under("graves")
    player, before = evening.player, evening.poll
    heir = next(name for name, weight in before.weights.items() if weight == 4)
    assert "watchful" in evening.options(player.plot.accuser)[-1].refusal
    evening.play(*choices(player, "custom", heir))
    assert (evening.poll.votes, evening.poll.total) == (before.votes + 3, before.total)
    assert heir not in doubts(player) and not player.is_for_accused(heir)


@pytest.mark.parametrize("law", ["jury", "graves", "tables"])
@pytest.mark.parametrize("rung_early", [True, False])
def test_the_accuser_makes_the_laws_move_once_and_late(law, rung_early):
    evening = under(law)
    player = evening.player
    # Just enough, so that there is harm to be done.
    for name in sorted(doubts(player), key=lambda name: -evening.poll.weight([name])):
        poll = player.poll()
        if poll.lacking(with_proof(player) | {name}) < poll.lacking(with_proof(player)) > 0:
            change_minds(player, [name], "repaid")
    counting = player.poll().weights, player.poll().blocs
    if rung_early:
        evening.ring_bell()
        evening.advance(1e9)
    while "countered" not in player.memo:
        assert (player.poll().weights, player.poll().blocs) == counting
        pass_a_move(evening, Move("wait"))
    assert rung_early or player.moves_left == 2
    assert (player.poll().weights, player.poll().blocs) != counting
    evening.advance(1e9)
    assert sum(each.kind == "counter" for each in evening.feed.happenings) == 1


@pytest.mark.parametrize("law", LOCAL)
def test_each_answer_to_a_laws_dilemma_does_what_it_shows(law):
    answers = LOCAL[law](Casting(under(law).player)).answers
    for answer in answers:
        player = under(law).player
        dilemma = LOCAL[law](Casting(player))
        assert label(player, dilemma, answer) and stakes(player, answer)
        decision = decide(player, dilemma, answer)
        assert acting.answer_scene(player, decision) and told(player.words, decision, None)
        assert all(map(player.is_for_accused, answer.wins))
        assert not any(map(player.is_for_accused, answer.loses))
        assert answer.weights.items() <= player.poll().weights.items()
    assert len({(*each.wins, *each.weights, each.shameful) for each in answers}) == len(answers)


def test_a_dilemma_of_the_last_village_comes_last():
    def first(faced):
        evening = under("beans")
        evening.player.remember(faced=faced)
        while not (dilemma := pending(evening.player)):
            pass_a_move(evening, Move("wait"))
        return dilemma.kind

    assert first([usual := first([])]) != usual


def test_the_commonest_traits_do_not_give_the_culprit_away():
    guessed = 0
    for seed in range(10):
        plot = under("graves", seed).plot
        known = plot.case.known_for
        often = Counter(trait for traits in known.values() for trait in traits)
        guess = max(known, key=lambda name: sum(map(often.get, known[name])))
        guessed += guess == plot.mystery.culprit
    assert guessed <= 6


def test_nobody_is_seated_at_a_table_that_the_player_has_filled():
    evening = under("tables")
    society, player, (full, other, *_) = evening.society, evening.player, evening.poll.blocs
    society.set_cluster(player.name, society.cluster(full[0]))
    society.configure({"clusters.max_size": len(full) + 1})
    guest = next(name for name in other if name in player.minds)
    seats = [move.item for move in choices(player, "custom", guest)]
    assert len(seats) == 2 and full[0] not in seats


def test_no_two_villages_open_alike_and_each_sets_every_puzzle():
    laws = [law for law in KEEPSAKES if law != "hands"]
    cases = [under(law).plot.case for law in laws]
    assert len({case.offence for case in cases}) == len(laws)
    assert len(flaws := [case.flaw for case in cases if case.flaw]) == len({*flaws}) > 1
    for evening in map(under, laws):
        plot, opening = evening.plot, acting.opening(evening.player)
        crimes = [plot.crime(1, night) for night in range(4)]
        assert {PUZZLE_OF.get(crime, crime) for crime in crimes} == {*CRIMES}
        for wrong in plot.villages[0].wrongs:
            retort = evening.words("evening-say-retort", wrong=wrong)
            assert sum(retort in beat.text for beat in opening) == 1


def test_a_change_of_seat_lasts_and_is_saved(tmp_path):
    evening = under("tables")
    player = evening.player
    name = next(name for name, mind in player.minds.items() if mind.kind == "loyal")
    move = choices(player, "custom", name)[0]
    evening.play(move)
    for _ in range(3):
        pass_a_move(evening, Move("wait"))
    assert any({name, move.item} <= {*bloc} for bloc in evening.poll.blocs)
    save_evening(evening, tmp_path / "a.evening")
    loaded = load_evening(tmp_path / "a.evening")
    assert (loaded.poll, loaded.past) == (evening.poll, evening.past)


def test_a_vote_is_cast_for_good_when_its_candle_goes_out():
    evening = under("candles")
    player = evening.player
    won, lost, lent = sorted(stubs(player), key=stubs(player).get)[:3]
    change_minds(player, [won], "repaid")
    evening.play(Move("custom", lent))
    for _ in range(3):
        assert lost in doubts(player)
        pass_a_move(evening, Move("wait"))
    assert (player.minds[won].kind, player.minds[lost].kind) == ("sealed", "snuffed")
    evening.advance(1e9)
    evening.rest()
    assert all(map(player.is_for_accused, [won, *led_by(player, won)]))
    assert player.minds[lent].kind not in ("sealed", "snuffed") and not stubs(player)


@pytest.mark.parametrize("seed", range(4))
def test_it_takes_every_trial_ballot_to_tell_the_false_friends(seed):
    player = under("beans", seed).player
    law = player.plot.law
    friends = [name for name, mind in player.minds.items() if mind.kind == "loyal"]

    def fitting(jars):
        black = [len({*jar} & {*law.turncoats}) for jar in jars]
        pairs = combinations(sorted(friends), 2)
        return [[*pair] for pair in pairs if [len({*jar} & {*pair}) for jar in jars] == black]

    assert len(friends) == 6 and fitting(law.jars) == [law.turncoats]
    assert all(len(fitting(two)) > 1 for two in combinations(law.jars, 2))
    assert sorted(move.target for move in customs(player)) == law.turncoats


def test_a_false_friend_banishes_unless_found_and_a_true_one_if_doubted():
    evening = under("beans")
    player = evening.player
    found, missed = player.plot.law.turncoats
    true = next(
        n for n, m in player.minds.items() if m.kind == "loyal" and n not in (found, missed)
    )
    assert forecast_range(player).unproved == evening.poll.votes - 2
    for name in (found, true):
        evening.play(Move("custom", name))
    evening.advance(1e9)
    assert player.is_for_accused(missed)
    evening.rest()
    assert [player.is_for_accused(name) for name in (found, missed, true)] == [True, False, False]
    assert not evening.ending().untouched.stayers & {found, missed}

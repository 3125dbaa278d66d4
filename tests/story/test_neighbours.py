"""What the accused once did for a neighbour or to one, and the accuser's threats, as news."""

import pytest

from socialsim import SocialSimError
from socialsim.story import acting
from socialsim.story.advice import tip
from socialsim.story.arguments import offered
from socialsim.story.case import STAUNCH
from socialsim.story.dilemmas import pending
from socialsim.story.doubts import change_minds, doubts, holding
from socialsim.story.evening import Evening
from socialsim.story.kindness import kindnesses
from socialsim.story.moves import Move, choices, first_allowed, refusal
from socialsim.story.moves.deeds import tellable
from socialsim.story.moves.questions import tattle
from socialsim.story.moves.reveals import unrevealed
from socialsim.story.options import revealing, telling
from socialsim.story.years import night_remembered
from tests.story.playing import at_once, pass_a_move, scheming, with_everyone_talking


def with_a_kindness(society):
    """The evening, the tale's note, and whom it is about."""
    with_everyone_talking(society)
    evening = Evening(society)
    player = evening.player
    loyal = (
        n for n, mind in player.minds.items() if mind.kind in STAUNCH and not tattle(player, n)
    )
    pass_a_move(evening, first_allowed(player, (Move("ask", name) for name in loyal)))
    (note,), (owing,) = unrevealed(player), kindnesses(player)
    return evening, note, owing


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_kindness_names_nobody_and_only_the_right_guess_is_free(village, seed):
    evening, note, owing = with_a_kindness(village(seed))
    player, left = evening.player, evening.player.moves_left
    assert owing not in note.text and player.plot.accused in note.text
    assert "kindness" in tip(player).text
    other = next(name for name in doubts(player) if name != owing)
    right, wrong = (Move("reveal", name, note=note.id) for name in (owing, other))
    shown = [revealing(player, move) for move in (right, wrong)]
    assert len({(each.detail, each.refusal, *each.wins) for each in shown}) == 1
    pass_a_move(evening, wrong)
    assert player.moves_left == left - 1 and not player.is_for_accused(other)
    assert refusal(player, wrong)
    result = evening.play(right)
    assert result.turned[owing] and player.moves_left == left - 1
    assert [beat.speaker for beat in result.scene][-2:] == [owing, player.plot.accused]
    assert not unrevealed(player) and night_remembered(player).kindnesses == [owing]
    with pytest.raises(SocialSimError):
        evening.play(right)


def test_one_kindness_is_told_and_not_by_an_enemy(village):
    player = with_everyone_talking(village())
    for name in player.minds:
        if not refusal(player, move := Move("ask", name)):
            at_once(player, move)
    heard = kindnesses(player)
    assert len(heard) == 1
    assert not holding(player, ("grudge", "accuser"), heard.values())
    assert not {*heard} & {*player.plot.suspects}


@pytest.mark.parametrize("winning", [True, False])
def test_the_poison_pen_strikes_only_at_a_player_who_could_win(village, winning):
    evening, met = Evening(village()), []
    player = evening.player
    won = holding(player, ("unsure", "grudge", "witness", "accuser", "circle"))
    change_minds(player, won[: None if winning else 1], "plead", player.plot.accused)
    while not evening.rung:
        pass_a_move(evening, Move("wait"))
        if dilemma := pending(player):
            met.append(dilemma.kind)
            evening.decide(min(dilemma.answers, key=lambda each: (each.cost, len(each.wins))))
    assert met.count("poison") == winning


@pytest.mark.parametrize("scheme", ["hush", "threat"])
def test_the_accusers_threat_is_news_that_answers_those_who_trust_them(village, scheme):
    evening = Evening(scheming(village(), scheme))
    player = evening.player
    while not evening.interludes:
        assert [note for note in tellable(player) if note.kind != "lie"] == []
        pass_a_move(evening, Move("wait"))
    (news,) = (note for note in tellable(player) if note.kind != "lie")
    assert news.text == f"{player.plot.accuser} threatened {player.memo['visited'][0]}."
    change_minds(player, [dupe := holding(player, ("unsure", "witness"))[0]], "accuser")
    player.society.set_affinity(dupe, player.name, 0.5)
    assert evening.play(Move("tell", dupe, note=news.id)).turned[dupe]


def test_no_argument_is_offered_twice_in_the_same_words(village):
    player, heard = with_everyone_talking(village()), []
    change_minds(player, list(doubts(player))[:4], "grudge")
    for name in holding(player, ("grudge",))[:3]:
        move = next(m for m in choices(player, "mediate", player.plot.accused) if m.other == name)
        ways = [Move(move.kind, move.target, name, each) for each in offered(player, name)]
        heard += [acting.argument_text(player, each) for each in ways]
        at_once(player, ways[0])
    assert len(heard) == len({*heard}) == 9


def test_the_accusers_secret_wins_its_victim_whatever_their_doubt(village):
    player = with_everyone_talking(village())
    secrets = ((name, tattle(player, name)) for name in player.minds)
    teller, secret = next((n, s) for n, s in secrets if s and s.actor == player.plot.accuser)
    at_once(player, Move("ask", teller))
    change_minds(player, [secret.target], "culprit")
    move = Move("tell", secret.target, note=f"rumor:{secret.id}")
    assert secret.target in telling(player, move).wins
    at_once(player, move)
    assert player.is_for_accused(secret.target)

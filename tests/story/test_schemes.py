"""Each of the accuser's schemes gives warning, does its harm, and has its own remedy."""

import pytest

from socialsim.story.case import SCHEMES, scheme_for
from socialsim.story.doubts import change_minds, doubts
from socialsim.story.evening import Evening
from socialsim.story.moves import Move, choices, favours, first_allowed
from socialsim.story.moves.questions import talks
from socialsim.story.schemes import in_danger, scheme_of, threatens_vote
from tests.story.playing import at_once, pass_a_move, scheming

SEEDS = range(3)


def warned(society, scheme):
    evening = Evening(scheming(society, scheme))
    while not (mark := in_danger(evening.player)):
        pass_a_move(evening, Move("wait"))
    assert scheme_of(evening.player) == scheme
    return evening, mark


def visited(evening):
    while not evening.interludes:
        pass_a_move(evening, Move("wait"))
    return {beat.speaker for beat in evening.interludes[0]} - {None}


def gift_for(player, name):
    return next(m for m in choices(player, "gift", name) if player.taste(name, m.item) >= 0)


def test_a_village_meets_every_scheme_and_villages_begin_with_different_ones():
    assert all({scheme_for(seed, n) for n in range(4)} == {*SCHEMES} for seed in range(9))
    assert {scheme_for(seed, 0) for seed in range(24)} == {*SCHEMES}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_hushed_witness_talks_again_after_a_kindness(young_village, seed):
    evening, mark = warned(young_village(seed), "hush")
    assert visited(evening) == {mark, evening.plot.accuser}
    assert not talks(evening.player, mark)
    at_once(evening.player, gift_for(evening.player, mark))
    assert talks(evening.player, mark)


@pytest.mark.parametrize("seed", SEEDS)
def test_whoever_has_talked_already_turns_on_the_accuser(young_village, seed):
    evening, mark = warned(young_village(seed), "hush")
    pass_a_move(evening, Move("ask", mark))
    visited(evening)
    assert talks(evening.player, mark) and evening.player.is_for_accused(mark)


@pytest.mark.parametrize("helped", [False, True])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_threat_stops_a_friends_favours_unless_they_have_done_one(young_village, seed, helped):
    evening, mark = warned(young_village(seed), "threat")
    player = evening.player
    vouching = first_allowed(player, choices(player, "vouch", mark))
    pass_a_move(evening, vouching if helped else gift_for(player, mark))
    visited(evening)
    assert favours.unwilling(player, "plead", mark) == (None if helped else "scared")


def test_a_threat_that_takes_a_vote_says_so(young_village):
    evening, mark = warned(young_village(0), "threat")
    change_minds(evening.player, [mark], "plead", evening.plot.accused)
    assert threatens_vote(evening.player, mark)
    visited(evening)
    assert not evening.player.is_for_accused(mark)
    assert f"Nor does {mark} dare to vote" in evening.interludes[0][-1].text


@pytest.mark.parametrize("won", [False, True])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_feast_takes_a_doubter_who_has_not_been_won(young_village, seed, won):
    evening, mark = warned(young_village(seed), "feast")
    assert doubts(evening.player)[mark].kind != "accuser"
    change_minds(evening.player, [mark] * won, "plead", evening.plot.accused)
    visited(evening)
    assert evening.player.minds[mark].kind == ("plead" if won else "accuser")

"""Favours turn on the web of ties, and the systems carry them on."""

import random
from statistics import fmean

import pytest

from socialsim.story.bots.looking import allies
from socialsim.story.bots.planning import best_favour
from socialsim.story.circles import circles_of, followers
from socialsim.story.moves import Move, choices, favours, make_move, refusal
from socialsim.story.options import on_pair
from socialsim.story.player import Player
from socialsim.story.web import web


def askable(player, kind):
    moves = (move for name in allies(player) for move in choices(player, kind, name))
    return [move for move in moves if not refusal(player, move)]


def likeliest(player, kind):
    """One that goes well."""
    for move in sorted(askable(player, kind), key=lambda move: -favours.odds(player, move)):
        if make_move(Player(player.society.fork()), move).went_well:
            return move
    raise AssertionError(f"No {kind} goes well.")


def after(player, move, ticks, without=None):
    society = player.society.fork()
    if without:
        society.set_system(without, False)
    if move:
        make_move(Player(society), move)
    society.step(ticks, collect=False)
    return society


def test_the_odds_that_are_shown_are_the_odds(village):
    player = Player(village())
    moves = random.Random(0).sample(askable(player, "plead") + askable(player, "invite"), 60)
    shown = [next(o.odds for o in on_pair(player, m.target, m.other) if o.move == m) for m in moves]
    went = [make_move(Player(player.society.fork()), move).went_well for move in moves]
    assert 0 < sum(went) < len(went)
    assert fmean(went) == pytest.approx(fmean(shown), abs=0.12)
    assert fmean(p for p, w in zip(shown, went, strict=True) if w) > fmean(shown) + 0.1


def test_it_is_the_hearers_side_of_a_tie_that_counts_and_a_crush_helps(village):
    player = Player(village())
    society, move = player.society, best_favour(player)
    society.set_attraction(move.target, move.other, False)
    odds = []
    for askers, hearers in ((1.0, 0.0), (0.0, 0.4)):
        society.set_affinity(move.target, move.other, askers)
        society.set_affinity(move.other, move.target, hearers)
        odds.append(favours.odds(player, move))
    society.set_attraction(move.target, move.other, felt=False)
    assert odds[0] < odds[1] < favours.odds(player, move)


def test_a_plea_that_fails_hardens_its_hearer(village):
    player = Player(village())
    society, accused = player.society, player.plot.accused
    moves = (m for m in askable(player, "plead") if society.affinity(m.other, accused) > -0.8)
    move = next(m for m in moves if not make_move(Player(society.fork()), m).went_well)
    assert after(player, move, 0).affinity(move.other, accused) < society.affinity(
        move.other, accused
    )


def test_a_plea_reaches_the_hearers_friends_only_through_triad(village):
    ripples = {None: 0.0, "triad": 0.0}
    for seed in (1, 2):
        player = Player(village(seed))
        move, accused = best_favour(player), player.plot.accused
        friends = [n for n in followers(player.society, move.other, player.name) if n != accused]
        player.society.set_system("encounters", False)
        for without in ripples:
            done, undone = (after(player, each, 40, without) for each in (move, None))
            ripples[without] += sum(
                done.affinity(n, accused) - undone.affinity(n, accused) for n in friends
            )
    assert abs(ripples[None]) > 0.05 > 0.001 > abs(ripples["triad"])


def test_a_peace_grows_only_through_dyad(village):
    player = Player(village())
    player.society.set_system("triad", False)
    move = likeliest(player, "mediate")
    at_once, grown, left = (
        after(player, move, ticks, without).affinity(move.other, move.target)
        for ticks, without in ((0, None), (80, None), (80, "dyad"))
    )
    assert grown > at_once > left - 0.02


def test_a_guest_changes_circle_only_through_migration(village):
    player = Player(village())
    move = likeliest(player, "invite")
    joined = [
        move.other in circles_of(after(player, move, 4, without), player.name)[move.target]
        for without in (None, "migration")
    ]
    assert joined == [True, False]


def test_the_web_stands_still_while_opinions_move(village):
    player = Player(village())
    parties = player.plot.accused, player.plot.accuser

    def old_ties(board):
        return {
            link[:3] for link in board.links if link.target not in parties and link.kind != "sweet"
        }

    assert old_ties(web(player)) <= old_ties(web(Player(after(player, None, 120))))


def test_nobody_does_more_than_two_favours(village):
    player = Player(village())
    asker = best_favour(player).target
    for move in choices(player, "plead", asker)[:2]:
        make_move(player, move)
        player.remember(busy_until=0)
    third = Move("plead", asker, choices(player, "plead", asker)[2].other)
    assert refusal(player, third) == f"{asker} has done enough for you tonight."

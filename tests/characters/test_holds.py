"""Modifiers, lasting deeds and baselines."""

import math
import random

import pytest

from socialsim import DeedKind
from tests.characters.town import near, reasons, share, town

PAIR = "Wren", "Rook"


@pytest.mark.parametrize("slices", [1, 3])
@pytest.mark.parametrize("amount", [0.3, -0.6])
def test_a_modifier_does_not_decay_and_takes_back_only_itself(slices, amount):
    society = town("Wren", clock__slices=slices)
    society.add_modifier(*PAIR, "owes a debt", amount)
    society.advance(days=30)
    (reason,) = reasons(society, *PAIR)
    assert (reason.text, reason.kind, reason.amount) == ("owes a debt", "owes a debt", near(amount))
    society.remove_modifier(*PAIR, "owes a debt")
    assert (society.affinity(*PAIR), reasons(society, *PAIR)) == (near(0), [])


@pytest.mark.parametrize("systems", [(), ("decay", "zones")])
@pytest.mark.parametrize("pinned", [False, True])
def test_a_timed_modifier_holds_then_fades_and_is_gone_on_time(systems, pinned):
    society = town("Wren", systems=systems)
    society.set_affinity(*PAIR, 0.1, baseline=0.1, pinned=pinned)
    society.add_modifier(*PAIR, "a fine meal", 0.4, days=10)
    levels = []
    for _ in range(12):
        society.advance(days=1)
        levels.append(society.affinity(*PAIR))
    assert levels[:7] == near([0.5] * 7)
    assert 0.5 > levels[7] > levels[8] > 0.1
    assert levels[9:] == near([0.1] * 3)


def test_the_end_of_a_modifier_changes_the_zone():
    society = town("Wren", clock__slices=3)
    assert society.add_modifier(*PAIR, "a potion", 0.9, days=0.1)[-1].new == "white"
    assert [event.new for event in society.step()] == ["yellow"]


@pytest.mark.parametrize(("most", "total"), [(1, 0.2), (2, 0.35), (3, 0.4625)])
def test_each_further_stack_counts_for_less(most, total):
    society = town("Wren")
    for _ in range(5):
        society.add_modifier(*PAIR, "a song", 0.2, max_stacks=most)
    assert [each.amount for each in reasons(society, *PAIR)] == [near(total)]
    society.remove_modifier(*PAIR, "a song")
    assert society.affinity(*PAIR) == near(0)


def test_giving_a_modifier_again_renews_it():
    society = town("Wren")
    for _ in range(4):
        society.add_modifier(*PAIR, "a song", 0.2, days=10)
        society.advance(days=6)
        assert society.affinity(*PAIR) == near(0.2)


@pytest.mark.parametrize("seed", range(12))
def test_at_the_clamp_modifiers_come_and_go_without_a_trace(seed):
    rng, society = random.Random(seed), town("Wren")
    sign = rng.choice([-1, 1])
    society.set_affinity(*PAIR, start := sign * rng.uniform(0.5, 1))
    for _ in range(20):
        if rng.random() < 0.6:
            society.add_modifier(*PAIR, rng.choice("abc"), rng.uniform(-1, 1), max_stacks=3)
        else:
            society.remove_modifier(*PAIR, rng.choice("abc"))
    for name in rng.sample("abc", 3):
        society.remove_modifier(*PAIR, name)
    assert society.affinity(*PAIR) == near(start)


def test_a_modifier_that_found_no_room_takes_the_place_of_one_that_ends():
    society = town("Wren")
    society.set_affinity(*PAIR, 0.5)
    for _ in range(2):
        society.add_modifier(*PAIR, "a song", 0.4, max_stacks=2)
    assert society.affinity(*PAIR) == near(1)
    society.add_modifier(*PAIR, "a dance", 0.3)
    society.remove_modifier(*PAIR, "a song")
    assert society.affinity(*PAIR) == near(0.8)


@pytest.mark.parametrize("days", [10, 30, 70, 120])
@pytest.mark.parametrize("sign", [1, -1])
def test_after_a_clamped_modifier_a_tie_is_where_it_would_have_been(days, sign):
    society = town("Wren", "Osk")
    society.set_affinities(["Wren", "Osk"], ["Rook", "Rook"], 0.9 * sign)
    society.add_modifier(*PAIR, "a spell", 0.5 * sign)
    society.advance(days=days)
    society.remove_modifier(*PAIR, "a spell")
    assert society.affinity(*PAIR) == near(society.affinity("Osk", "Rook"), 0.011)


@pytest.mark.parametrize(("lasts", "left"), [(None, 0), (40, 0), (400, -0.6), (math.inf, -0.6)])
def test_a_kind_of_deed_lasts_as_long_as_it_says(lasts, left):
    society = town("Wren", clock__tick_seconds=86_400)
    society.define(DeedKind(name="maim", target={"affinity": -0.6}, lasts_days=lasts))
    society.act("Rook", "maim", "Wren")
    society.advance(days=105)
    assert society.affinity(*PAIR) == near(left)
    assert share(society, *PAIR, kind="maim") == near(left)


def test_a_lasting_deed_outlasts_a_flood_of_trifles_and_keeps_its_date():
    society = town("Wren", ties__max_memories=2)
    society.define(DeedKind(name="maim", target={"affinity": -0.6}, lasts_days=math.inf))
    society.define(DeedKind(name="snub", target={"affinity": -0.01}, lasts_days=50))
    society.act("Rook", "maim", "Wren")
    for _ in range(30):
        society.advance(days=1)
        society.act("Rook", "snub", "Wren")
    top = reasons(society, *PAIR)[0]
    assert (top.kind, top.time.day, top.amount) == ("maim", 1, near(-0.6))


def test_a_lasting_deed_leaves_a_pinned_tie_alone_as_it_comes_and_goes():
    society = town("Wren", clock__tick_seconds=86_400)
    society.define(DeedKind(name="snub", target={"affinity": -0.3}, lasts_days=5))
    society.act("Rook", "snub", "Wren")
    society.set_affinity(*PAIR, None, pinned=True)
    society.act("Rook", "betray", "Wren")
    society.advance(days=10)
    assert society.affinity(*PAIR) == share(society, *PAIR) == near(-0.3)


def test_a_baseline_keeps_its_reason_while_the_rest_fades():
    society = town("Wren", clock__tick_seconds=86_400)
    society.set_affinity(*PAIR, 0.8, baseline=0.5, reason="they grew up together")
    society.advance(days=200)
    assert [str(each) for each in reasons(society, *PAIR)] == ["they grew up together: +0.50"]
    society.set_affinity(*PAIR, None, baseline=0)
    society.advance(days=60)
    assert (society.affinity(*PAIR), reasons(society, *PAIR)) == (0, [])


@pytest.mark.parametrize("start", [0, -0.3])
def test_a_tie_that_rises_to_its_baseline_does_not_credit_time(start):
    society = town("Wren", clock__tick_seconds=86_400)
    society.set_affinity(*PAIR, start, baseline=0.5)
    society.advance(days=100)
    assert share(society, *PAIR, cause="authored") == near(0.5, 0.011)

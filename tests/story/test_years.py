"""What runs from year to year: the tinker's kit, and the Well-Wisher."""

import re

import pytest

from socialsim import SocialSimError
from socialsim.story import acting, deal
from socialsim.story.case import TOOLS, TOOLS_TO_USE
from socialsim.story.circles import circles_of
from socialsim.story.dilemmas import decide, pending
from socialsim.story.dilemmas.casting import Casting
from socialsim.story.dilemmas.twists import poison
from socialsim.story.dilemmas.wording import label
from socialsim.story.doubts import change_minds, holding, told_on
from socialsim.story.evening import Evening
from socialsim.story.letters import LETTERS_NEEDED, buyers, clues, traits, writer_at_large
from socialsim.story.moves import Move, choices
from socialsim.story.moves.deeds import tellable
from socialsim.story.moves.questions import talks
from socialsim.story.notebook import latest_version
from socialsim.story.player import Player
from socialsim.story.years import next_case
from tests.story.playing import at_once, rewritten, without_a_past


def carrying(society, tool):
    packed = {"kind": "pack", "people": {}, "outcome": {"key": tool, "tool": tool}}
    night = {"accused": deal(society).accuser, "decisions": [packed]}
    return Evening(rewritten(society, lambda story: story.update(earlier=[night])))


def poisoned(player):
    change_minds(
        player, holding(player, ("unsure", "grudge", "witness")), "plead", player.plot.accused
    )
    return poison(Casting(player))


def could_be(player):
    society, plot = player.society, player.plot
    known = {*clues(society, plot, player.letters)} - {"trade"}
    everyone = buyers(society, plot)
    return {n for n in everyone if known <= {*traits(society, plot, n, len(plot.earlier))}}


def to_dawn(seed, earlier, *, watching=False):
    society = without_a_past(seed)
    deal(society, earlier)
    evening = Evening(society)
    if watching and (note := poisoned(evening.player)) and note.answers[-1].letter:
        decide(evening.player, note, next(each for each in note.answers if each.letter))
    evening.ring_bell()
    evening.advance(1e9)
    evening.rest()
    return evening


@pytest.mark.parametrize("tool", TOOLS_TO_USE)
def test_a_tool_does_what_its_menu_says_and_works_once(young_village, tool):
    evening = carrying(young_village(2), tool)
    player, before = evening.player, evening.player.moves_left
    offered = [o for name in evening.poll.ballots for o in evening.options(name)]
    option = max((o for o in offered if o.move.kind == "use"), key=lambda o: len(o.wins))
    result = evening.play(option.move)
    assert len(result.scene) > 1 and before - player.moves_left == (tool == "puppets")
    assert bool(option.wins) == (tool in ("music", "puppets")) != bool(result.notes)
    evening.society.step(16, collect=False)
    assert all(map(player.is_for_accused, option.wins))
    assert not any(choices(player, "use", name) for name in evening.poll.ballots)
    with pytest.raises(SocialSimError):
        at_once(player, option.move)


def test_brandy_gets_the_truth_from_a_liar_who_would_not_talk(young_village):
    player = carrying(young_village(2), "brandy").player
    case = player.plot.case
    liar = next(name for name in case.bystanders if case.accounts[name][1:])
    player.society.set_affinity(liar, player.name, -0.9)
    assert not talks(player, liar)
    at_once(player, Move("use", liar, item="brandy"))
    assert latest_version(player, liar) == 1
    assert not any(choices(player, "use", name) for name in player.plot.suspects)


def test_the_key_finds_news_and_the_music_box_wins_any_doubter(young_village):
    player = carrying(young_village(2), "key").player
    at_once(player, Move("use", player.plot.accuser, item="key"))
    assert [n.people for n in tellable(player) if n.kind == "secret"] == [(player.plot.accuser,)]
    player = carrying(young_village(2), "music").player
    enemy, lost = holding(player, ("culprit",))[:2]
    change_minds(player, [lost], "slighted")
    assert not choices(player, "use", lost), "that was for good"
    at_once(player, Move("use", enemy, item="music"))
    assert player.is_for_accused(enemy)


def test_the_boots_and_the_trumpet_work_by_themselves(village):
    plain, booted, loud = (carrying(village(2), t).player for t in ("key", "boots", "trumpet"))
    assert booted.moves_left == plain.moves_left + 2
    names = circles_of(plain.society, plain.name)
    assert max(len(told_on(loud, n)) - len(told_on(plain, n)) for n in names) == 3


def test_four_letters_close_in_on_one_writer_and_the_kit_grows():
    earlier, left, writers = [], [], set()
    while earlier is not None:
        evening = to_dawn(0, earlier)
        player, plot = evening.player, evening.plot
        writers.add(writer := writer_at_large(evening.society, plot))
        assert writer not in (plot.accused, *plot.suspects)
        assert len({*plot.tools}) == len(earlier) and {*plot.tools} < {*TOOLS}
        left.append(could_be(player))
        said = acting.dawn(player)
        assert sum(beat.mood == "letter" for beat in said) == 2 + (player.letters == LETTERS_NEEDED)
        assert not any(re.search(rf"\b{writer}\b", beat.text) for beat in said)
        choice = pending(player)
        assert choice.kind == ("unmask" if earlier else "pack")
        labels = {label(player, choice, each) for each in choice.answers}
        assert len(labels) == len(choice.answers)
        while choice := pending(player):
            assert (choice.answers[-1].key == "wait") == (
                choice.kind == "unmask" and len(earlier) < 3
            )
            evening.decide([each for each in choice.answers if each.key != "wrong"][-1])
        earlier = next_case(player)
    assert len(writers) == 1 and writers <= left[3] <= left[2] < left[1] < left[0]
    assert len(left[0]) < 6 and len(left[3]) > 1, "each letter must have something to settle"
    assert f"It was {writer}" in evening.ending().stories[-1].text


@pytest.mark.parametrize("seed", [202, 203, 204])
def test_nobody_does_it_twice_or_has_the_same_poison_twice(seed):
    earlier, culprits, poisons = [], [], []
    while earlier is not None:
        society = without_a_past(seed)
        plot = deal(society, earlier)
        culprits.append(plot.mystery.culprit)
        player = Player(society)
        letter = poisoned(player)
        poisons.append(decide(player, letter, letter.answers[0]).people["a"])
        earlier = next_case(player)
    assert len({*poisons} - {plot.case.writer}) == 4
    assert len(set(culprits)) == 4


def test_an_early_guess_can_be_wrong_and_there_is_no_second():
    first = to_dawn(3, [], watching=True).player
    assert pending(first).kind == "pack", "no guess before the second year"
    evening = to_dawn(3, next_case(first))
    choice = pending(evening.player)
    answer = next(each for each in choice.answers if each.key == "wrong")
    said = evening.decide(answer).scene
    assert (said[0].speaker, said[-1].speaker) == (answer.picks, evening.plot.case.writer)
    last = to_dawn(3, next_case(evening.player)).player
    assert pending(last).kind == "pack"
    assert not any(beat.mood == "letter" for beat in acting.dawn(last))


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_bottles_and_two_letters_leave_only_the_writer(young_village, seed):
    evening = Evening(young_village(seed))
    player, six = evening.player, evening.plot.case.buyers
    assert len(six) == 6 and not any(choices(player, "bottle", name) for name in six)
    letter = poisoned(player)
    decide(player, letter, letter.answers[-1])
    (option,) = (each for each in evening.options(six[0]) if each.move.kind == "bottle")
    assert len(evening.play(option.move).scene) == 2 and not choices(player, "bottle", six[0])
    evening.advance(evening.busy_seconds)
    for name in six[1:]:
        at_once(player, Move("bottle", name))
    player.remember(rested=True)
    empty = {*evening.plot.case.empty_bottles}
    assert len(empty) == 2 and could_be(player) & empty == {evening.plot.case.writer}


def test_a_village_without_callings_has_no_letters_and_no_flaws():
    for seed in range(3):
        society = rewritten(without_a_past(seed), lambda story: story.pop("callings"))
        case = Player(society).plot.case
        assert (case.writer, case.flaw) == (None, None)

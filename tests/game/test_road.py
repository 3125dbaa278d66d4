"""From village to village: the road, what is carried along it, and each law in the window."""

import pygame
import pytest

from socialsim.app.game.ending import Ending
from socialsim.app.game.road import Road
from socialsim.app.game.saves import Saves
from socialsim.story.acting.mother import PAGES, tell_of_mother
from socialsim.story.acting.script import Script
from socialsim.story.case import KEEPSAKES
from socialsim.story.doubts import change_minds, doubts
from socialsim.story.evening import Evening
from socialsim.story.moves import choices
from tests.game.test_saves import to_the_ending, wait_a_move
from tests.story.playing import without_a_past


def win(evening):
    change_minds(evening.player, sorted(doubts(evening.player)), "repaid")


def pages_told(*, won):
    """By how many other villages have been won."""
    evening, pages = Evening(without_a_past(3)), []
    if won:
        win(evening)
    for villages_won in range(PAGES + 1):
        evening.player.remember(villages_won=villages_won)
        tell_of_mother(script := Script(evening.player))
        pages.append([beat.text for beat in script.beats])
    return pages


@pytest.mark.parametrize("language", ["en", "fr", "ja"])
def test_the_ending_leads_to_every_village(play, language):
    hands = play("village-evening", language=language)
    to_the_ending(hands)
    hands.press(pygame.K_n)
    hands.assert_legible()
    assert [stop.way for stop in hands.game.sheet.stops] == [*["new"] * 3, "stay", "new", "new"]
    hands.press(pygame.K_ESCAPE)
    assert isinstance(hands.game.sheet, Ending)


def test_a_keepsake_goes_to_the_next_village_and_the_road_leads_back(play):
    hands = play("village-evening", auto=True)
    first = hands.game.evening.plot
    for _ in range(3):
        wait_a_move(hands)
    faced = [each.kind for each in hands.game.evening.player.decisions]
    win(hands.game.evening)
    to_the_ending(hands)
    hands.press(pygame.K_n)
    hands.press(pygame.K_2)
    player = hands.game.evening.player
    assert (player.plot.law.kind, player.tools) == ("jury", ["puppets"])
    assert (player.memo["villages_won"], player.move_limit) == (1, 9)
    hands.go_on(key=pygame.K_ESCAPE)
    assert faced and {*faced} <= {*player.memo["faced"]}
    to_the_ending(hands)
    hands.press(pygame.K_n)
    assert isinstance(road := hands.game.sheet, Road)
    assert (road.stops[3].way, road.stops[3].won, road.stops[1].won) == ("return", True, False)
    for key in (pygame.K_4, pygame.K_ESCAPE, pygame.K_1):
        hands.press(key)
    assert [night.accused for night in hands.game.evening.plot.earlier] == [first.accused]


@pytest.mark.parametrize("law", [law for law in KEEPSAKES if law != "hands"])
def test_each_laws_move_is_on_the_menu_and_its_board_is_legible(play, law):
    hands = play(law, language="fr")
    game = hands.game
    game.choosing.look_at(on_case=False)
    hands.wait(0)
    hands.assert_legible()
    player = game.evening.player
    game.choosing.pick(next(n for n in player.minds if choices(player, "custom", n)))
    entries = game.choosing.entries(game.facts)
    if law == "tables":
        next(each for each in entries if each.title == game.words("window-custom")).action()
        entries = game.choosing.entries(game.facts)
    next(each for each in entries if each.option and each.option.move.kind == "custom").action()
    hands.go_on()
    assert (len(player.made("custom")), player.moves_spent) == (1, 0)


@pytest.mark.parametrize("law", ["graves", "tables", "beans"])
def test_everyone_in_the_ring_is_named(play, law):
    hands = play(law)
    hands.game.evening.ring_bell()
    hands.wait(30)
    hands.go_on()
    for _ in range(30):
        hands.wait(0.1)
    labels = {hands.game.words.label(name) for name in hands.game.facts.ballots}
    assert labels <= {words for words, _ in hands.written}
    hands.assert_legible()


def test_each_village_that_is_won_tells_the_next_page():
    pages = pages_told(won=True)
    assert len({page[0] for page in pages[:PAGES]}) == PAGES and not pages[PAGES]
    assert not any(pages_told(won=False))


def test_a_new_village_takes_no_seed_that_has_been_played(tmp_path):
    Saves(tmp_path / "a.b.evening").note_win(4)
    (tmp_path / "a.b.5.autosave").touch()
    (tmp_path / "a.b.copy.won").touch()
    saves = Saves(tmp_path / "a.b.evening")
    assert saves.won() == [4] and next(saves.unplayed(3)) == 6

"""A village lasts several sittings, and a save comes back to the same point of the night."""

import pygame

from socialsim.app.game.ending import Ending
from socialsim.app.game.sheets import Trouble, Welcome
from socialsim.story.moves import Move


def to_the_ending(hands):
    hands.game.evening.ring_bell()
    hands.wait(30)
    hands.go_on()
    hands.game.rest()
    hands.go_on(Ending)


def a_year_later(hands):
    for key in (pygame.K_n, pygame.K_1, pygame.K_ESCAPE, pygame.K_1):
        hands.press(key)


def wait_a_move(hands):
    hands.make(Move("wait"))
    hands.go_on()


def test_the_next_launch_goes_on_from_the_last_move_or_begins_anew(play, tmp_path):
    first = play(auto=True)
    assert not (tmp_path / "saves").exists()
    wait_a_move(first)
    again = play(auto=True, begun=False)
    assert isinstance(again.game.sheet, Welcome) and again.game.title in again.page
    again.assert_legible()
    assert again.game.evening.society.digest() == first.game.evening.society.digest()
    again.press(pygame.K_n)
    assert not again.game.evening.player.diary and "You are Rook" in again.page
    for asked in ({"auto": True, "seed": 4}, {"auto": False}):
        assert not play(**asked).game.evening.player.diary


def test_a_save_at_the_ending_or_in_a_new_year_comes_back_to_it(play):
    hands = play(auto=True)
    wait_a_move(hands)
    to_the_ending(hands)
    hands.press(pygame.K_F5)
    hands.press(pygame.K_F9)
    assert isinstance(hands.game.sheet, Ending)
    again = play(auto=True, begun=False)
    again.press(pygame.K_RETURN)
    assert isinstance(again.game.sheet, Ending)
    a_year_later(again)
    again.press(pygame.K_F5)
    again.press(pygame.K_F9)
    assert "A year has passed" in again.page and len(again.game.evening.plot.tools) == 1


def test_a_finished_village_leaves_no_autosave(play, tmp_path, monkeypatch):
    monkeypatch.setattr("socialsim.story.plot.CRIMES", ("the only one",))
    hands = play(auto=True)
    wait_a_move(hands)
    assert len([*tmp_path.glob("saves/*.autosave")]) == 1
    to_the_ending(hands)
    assert not [*tmp_path.glob("saves/*.autosave")]


def test_a_damaged_autosave_is_named_and_a_new_evening_begins(play, tmp_path):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves/quick.9.autosave").write_text("not a save")
    hands = play(auto=True, begun=False)
    assert isinstance(hands.game.sheet, Trouble) and "is not a saved evening" in hands.page
    hands.press(pygame.K_RETURN)
    assert "You are Rook" in hands.page


def test_an_autosave_that_fails_says_so_once(play, tmp_path):
    (tmp_path / "saves").write_text("a file, where the folder should be")
    hands = play(auto=True)
    for fails in (True, False):
        hands.make(Move("wait"))
        hands.go_on(Trouble)
        assert ("Not saved" in hands.page) == fails
        hands.go_on()


def to_the_second_case(play, **kept):
    hands = play(auto=True, **kept)
    hands.press(pygame.K_F5)
    to_the_ending(hands)
    a_year_later(hands)
    hands.go_on(key=pygame.K_ESCAPE)
    return hands


def test_neither_a_quick_load_nor_a_new_evening_loses_a_village(play, tmp_path):
    hands = to_the_second_case(play, language="fr")
    saved = (path := tmp_path / "saves/quick.3.autosave").read_bytes()
    hands.press(pygame.K_F9)
    assert hands.game.words("window-load-warning") in hands.page
    hands.press(pygame.K_ESCAPE)
    again = play(auto=True, seed=3, begun=False)
    again.press(pygame.K_n)
    assert (again.game.evening.society.seed, again.game.evening.society.language) == (4, "fr")
    again.go_on(key=pygame.K_ESCAPE)
    wait_a_move(again)
    assert path.read_bytes() == saved


def test_an_autosave_that_cannot_be_opened_is_not_replaced(play, tmp_path):
    (tmp_path / "saves").mkdir()
    (path := tmp_path / "saves/quick.3.autosave").write_text("from a later version")
    wait_a_move(play(auto=True))
    assert path.read_text() == "from a later version"

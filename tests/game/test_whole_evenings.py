"""From the opening to the ending, by keys and mouse, with every frame checked for legibility."""

from pathlib import Path

import pygame
import pytest

from socialsim.app.game import column
from socialsim.app.game.ending import Ending
from socialsim.app.game.hearing import RollCall
from socialsim.app.game.rows import Rows
from socialsim.story.bots.planning import plan
from socialsim.story.moves import Move
from socialsim.view import text

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def lost(monkeypatch):
    """Whatever text was shortened, or left out for lack of room. The news may run off its end."""
    found, shortened, draw, add_news = [], text.shortened, Rows.draw, column.add_news

    def note_shortened(words, *room):
        found.extend([words] if (shown := shortened(words, *room)) != words else [])
        return shown

    def note_left_out(rows, room):
        fits, before = rows.height <= room.h or hasattr(rows, "is_news"), len(rows.ui.written)
        draw(rows, room)
        found.extend([] if fits else [[words for words, _ in rows.ui.written[before:]]])

    def mark_news(rows, *more):
        rows.is_news = True
        add_news(rows, *more)

    monkeypatch.setattr(text, "shortened", note_shortened)
    monkeypatch.setattr(Rows, "draw", note_left_out)
    monkeypatch.setattr(column, "add_news", mark_news)
    return found


def play_out(hands, most_moves=99):
    game, player, words = hands.game, hands.game.evening.player, hands.game.words
    hands.go_on(Ending)
    while not game.evening.rung:
        if len(player.diary) < most_moves:
            hands.make(plan(player) or Move("wait"))
        else:
            hands.press(pygame.K_b)
        hands.go_on(RollCall)
    if game.hearing and not game.sheet:
        hands.press(pygame.K_n)
        hands.press(pygame.K_n)
        while player.moves_left and (move := plan(player)):
            hands.make(move)
            hands.go_on()
        if words("window-nobody") in hands.page:
            hands.choose(words("window-nobody"))
        hands.choose(words("window-rest"))
    hands.go_on(Ending)


@pytest.mark.parametrize(
    ("language", "size"), [("en", (1280, 720)), ("fr", (960, 540)), ("ja", (960, 540))]
)
def test_a_whole_evening_is_legible(play, lost, language, size):
    hands = play(size=size, language=language, begun=False)
    hands.check = type(hands).assert_legible
    hands.press(pygame.K_F1)
    hands.press(pygame.K_F1)
    play_out(hands)
    game, poll = hands.game, hands.game.evening.poll
    assert len(game.evening.player.diary) > 14
    votes = game.sheet.ending.argued.votes
    assert game.words("window-count", stay=votes, banish=24 - votes) in hands.page
    hands.press(pygame.K_RETURN)
    assert game.words("window-untouched") in hands.page
    hands.press(pygame.K_RETURN)
    assert all(game.words.label(name) in hands.page for name in poll.ballots)
    assert lost == []

    hands.press(pygame.K_r)
    hands.press(pygame.K_RETURN)
    assert not game.evening.player.diary
    assert game.title in hands.page


@pytest.mark.parametrize("release", ["d6f677e", "56c7ec9"])
def test_a_story_of_an_earlier_release_plays_to_its_ending(play, lost, release):
    hands = play(FIXTURES / release / "story.toml", begun=False)
    hands.check = type(hands).assert_legible
    play_out(hands, most_moves=3)
    assert "Tamsin is banished" in hands.page
    assert lost == []


@pytest.mark.parametrize("release", ["d6f677e", "56c7ec9"])
def test_a_quick_save_of_an_earlier_release_plays_to_its_ending(play, tmp_path, release):
    hands = play("court")
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves/quick.evening").write_bytes(
        (FIXTURES / release / "quick.evening").read_bytes()
    )
    hands.press(pygame.K_F9)
    assert "would let Tamsin stay" in hands.page
    play_out(hands, most_moves=0)
    assert "Tamsin" in hands.page and isinstance(hands.game.sheet, Ending)

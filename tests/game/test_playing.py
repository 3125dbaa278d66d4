import json
import math
from itertools import combinations

import pygame
import pytest
from click.testing import CliRunner

from socialsim import Society
from socialsim.app.watch import Watch
from socialsim.cli.main import main
from socialsim.story import outcome

TWO_STRANGERS = """
days = 0.002
people = [{ name = "Zoë" }, { name = "Åke" }]
"""


def assert_legible(hands):
    for words, rect in hands.written:
        assert hands.surface.get_rect().contains(rect), words
        assert not words.endswith("…") or words.endswith(("that…", "and…")), words
    for (first, one), (second, other) in combinations(hands.written, 2):
        assert not one.inflate(0, -4).colliderect(other), (first, second)


def test_a_whole_evening_by_keys_and_mouse_to_the_ending_and_a_retry(play):
    hands = play()
    game, opening = hands.game, hands.game.evening.society.digest()
    assert "You need 13 votes" in hands.page
    assert "Tamsin trusts you. Stand close and press 4 to ask." in hands.page
    hands.wait(3)
    assert game.evening.society.tick == 0
    hands.click("Begin")

    hands.press(pygame.K_4)
    assert "Tamsin confides" in hands.page
    hands.press(pygame.K_RETURN)
    x, y = game.evening.player.position
    hands.press(pygame.K_RIGHT, seconds=1)
    assert game.evening.player.position == pytest.approx((x + 9, y))

    hands.click("Joss")
    hands.click("Gift")
    hands.wait_for("You gave Joss a gift")
    hands.press(pygame.K_4)
    hands.wait_for("Joss confides")
    hands.click("Go on")
    hands.press(pygame.K_5)
    hands.click("Joss was with Tamsin")
    hands.wait_for("You told Joss")
    assert "4 moves left" in hands.page
    assert_legible(hands)

    hands.press(pygame.K_f)
    hands.wait_for("The bell rings", most_seconds=60, step_seconds=3)
    hands.press(pygame.K_RETURN)
    poll = game.evening.poll
    assert f"{poll.votes} stay · {24 - poll.votes} banish" in hands.page
    assert all(name in hands.page for name in poll.ballots)
    assert "that Joss was with Tamsin" in hands.page
    assert_legible(hands)
    hands.click("The evening's stories")
    assert "Had you done nothing" in hands.page
    assert "Word gets round" in hands.page
    assert_legible(hands)

    hands.click("Retry this evening")
    assert game.evening.society.digest() == opening
    assert "8 moves left" in hands.page


@pytest.mark.parametrize("size", [(960, 540), (2560, 1440)])
def test_no_text_is_cut_or_overlaps(play, size):
    hands = play(size=size)
    assert_legible(hands)
    enter, escape = pygame.K_RETURN, pygame.K_ESCAPE
    for key in (
        enter,
        pygame.K_4,
        enter,
        pygame.K_5,
        escape,
        pygame.K_F1,
        escape,
        pygame.K_y,
        pygame.K_q,
    ):
        hands.press(key)
        assert_legible(hands)


@pytest.mark.parametrize("size", [(960, 540), (1280, 720)])
def test_sheets_stand_clear_of_the_column(play, size):
    hands = play(size=size)
    enter = pygame.K_RETURN
    for keys in ((), (enter, pygame.K_4), (enter, pygame.K_5), (pygame.K_ESCAPE, pygame.K_F1)):
        for key in keys:
            hands.press(key)
        assert hands.game.sheet
        padding = hands.game.view.ui.px(24)
        right = max(rect.right for _, rect in hands.written)
        assert right + padding <= hands.game.view.stage.area.right


def test_pointing_at_a_move_explains_it_in_full(play):
    hands = play()
    hands.press(pygame.K_RETURN)
    for move in ("Praise", "Insult", "Gift", "Ask", "Tell", "Mediate"):
        hands.point(dict(hands.written)[move].center)
        assert "press 4" not in hands.page
        assert_legible(hands)


def test_a_click_on_the_ground_walks_there(play):
    hands = play()
    hands.press(pygame.K_RETURN)
    hands.press(pygame.K_z)
    hands.click(hands.game.view.stage.map_camera.to_screen((35, 40)))
    hands.wait(4)
    assert math.dist(hands.game.evening.player.position, (35, 40)) < 0.5


def test_the_target_answers_within_a_second(play):
    hands = play()
    hands.press(pygame.K_RETURN)
    hands.press(pygame.K_2)
    hands.wait(0.9)
    assert any(line in hands.page for line in ("How dare you", "remember that", "Say that again"))


def test_an_overlay_explains_its_marks_and_frozen_speech_gives_way_to_it(play):
    hands = play()
    hands.press(pygame.K_RETURN)
    hands.press(pygame.K_2)
    hands.wait(0.9)
    hands.press(pygame.K_SPACE)
    assert "You" in dict(hands.written)
    hands.press(pygame.K_h)
    assert "(?) doubts it" in hands.page
    assert "You" not in dict(hands.written)
    assert_legible(hands)
    hands.press(pygame.K_h)
    assert "(?) doubts it" not in hands.page


def test_attraction_gives_speeds_even_when_there_are_many_pairs(play):
    hands = play()
    for key in (pygame.K_RETURN, pygame.K_z, pygame.K_TAB, pygame.K_q):
        hands.press(key)
    hands.game.view.selected = hands.game.evening.player.name
    hands.game.evening.advance(3600)
    hands.press(pygame.K_SPACE)
    hands.press(pygame.K_l)
    hands.game.update(2)
    for _ in range(2):
        hands.game.draw(hands.surface)
    assert len(hands.game.evening.society.attractions()) > 10
    assert "/min" in hands.page


def test_a_voter_on_the_fence_is_given_no_signed_zero(play, tmp_path):
    scene = tmp_path / "two.toml"
    scene.write_text(f'{TWO_STRANGERS}\n[notes.story]\naccused = "Zoë"', encoding="utf-8")
    hands = play(scene)
    for key in (pygame.K_RETURN, pygame.K_e):
        hands.press(key)
    assert "Banish, barely" in hands.page


def test_quick_save_and_load(play):
    hands = play()
    hands.press(pygame.K_RETURN)
    hands.press(pygame.K_F9)
    hands.press(pygame.K_F9)
    assert "Nothing has been saved yet" in hands.page
    hands.press(pygame.K_ESCAPE)
    hands.press(pygame.K_1)
    hands.wait(2)
    hands.press(pygame.K_F5)
    saved = hands.game.evening.society.digest()
    hands.press(pygame.K_2)
    hands.wait(2)
    hands.press(pygame.K_F9)
    assert hands.game.evening.society.digest() == saved
    assert "7 moves left" in hands.page
    assert "You praised Tamsin" in hands.page


def test_a_save_that_fails_says_so_and_the_game_goes_on(play, tmp_path):
    (tmp_path / "saves").write_text("a file, where the folder should be")
    hands = play()
    hands.press(pygame.K_RETURN)
    hands.press(pygame.K_F5)
    assert "Not saved" in hands.page
    hands.press(pygame.K_ESCAPE)
    hands.wait(1.1)
    assert hands.game.evening.society.tick == 2


def test_a_scene_without_places_or_goal_plays_to_its_end_and_anew(play, tmp_path):
    scene = tmp_path / "two.toml"
    scene.write_text(TWO_STRANGERS, encoding="utf-8")
    hands = play(scene)
    assert "nothing to win" in hands.page
    for key in (pygame.K_LEFT, pygame.K_e, pygame.K_3):
        hands.press(key)
    assert "You gave Zoë a gift" in hands.page
    hands.wait_for("The end")
    hands.press(pygame.K_n)
    assert hands.game.evening.society.seed != 3
    assert hands.game.evening.society.tick == 0


def test_a_crowd_keeps_its_clusters_and_ties_through_the_graph_and_the_inspector(play, tmp_path):
    scene = tmp_path / "town.toml"
    scene.write_text('include = ["crowd"]\n[crowd]\nagents = 300', encoding="utf-8")
    hands = play(scene)
    for key in (pygame.K_TAB, pygame.K_TAB, pygame.K_q, pygame.K_q):
        hands.press(key)
        assert hands.game.view.overlays == {"ties", "clusters"}


def test_a_played_evening_is_recorded_and_verifies(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    scene, run = tmp_path / "short.toml", tmp_path / "run"
    scene.write_text('include = ["village-evening"]\ndays = 0.004\n[clock]\nspeed = 1800')
    keys = [pygame.K_RETURN, pygame.K_1, pygame.K_RIGHT]
    presses = iter([pygame.event.Event(pygame.KEYDOWN, key=key, mod=0)] for key in keys)
    monkeypatch.setattr(pygame.event, "get", lambda: next(presses, []))
    result = CliRunner().invoke(main, ["play", str(scene), "--frames", "16", "--record", str(run)])
    assert result.exit_code == 0, result.output
    assert json.loads((run / "run.json").read_text())["outcome"]["won"] is False
    assert "Rook praised Tamsin" in (run / "events.jsonl").read_text(encoding="utf-8")
    assert CliRunner().invoke(main, ["replay", str(run), "--verify"]).exit_code == 0


def test_bad_notes_are_refused_with_the_file_before_a_window_opens(tmp_path):
    scene = tmp_path / "two.toml"
    scene.write_text(f'{TWO_STRANGERS}\n[notes.story]\naccused = "Zoe"', encoding="utf-8")
    result = CliRunner().invoke(main, ["play", str(scene)])
    assert result.exit_code == 2
    assert "two.toml: notes.story.accused: there is nobody named 'Zoe'" in result.output


def test_watching_has_a_feed_and_a_verdict_but_no_player(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    watch = Watch(lambda: Society.from_scene("village-evening", seed=3))
    unwatched = Society.from_scene("village-evening", seed=3)
    watch.update(360)
    unwatched.step(720, collect=False)
    watch.draw(pygame.Surface((960, 540), 0, 32))
    page = " ".join(words for words, _ in watch.view.ui.written)
    votes = outcome(unwatched).votes
    assert f"{votes} for, {24 - votes} against" in page
    assert "23:5" in page
    assert watch.society.digest() == unwatched.digest()

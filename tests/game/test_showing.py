"""What the window must show, and what it must not."""

import re
from itertools import combinations

import pygame
from click.testing import CliRunner

from socialsim.app.game import signs
from socialsim.app.replay import Replay
from socialsim.cli.main import main
from socialsim.runs import Recording
from socialsim.story.cliques import cliques


def test_marks_in_a_crowd_do_not_overlap(play, monkeypatch):
    hands = play()
    hands.press(pygame.K_RETURN)
    society, drawn = hands.game.evening.society, []
    x, y = society.position("Rook")
    names = society.names()[:24]
    society.move_many(names, [(x + at % 5 - 2, y + at // 5 - 2) for at in range(24)])
    hands.wait(0)

    class Mark:
        def draw(self, _surface, centre):
            drawn.append(pygame.Rect(centre, (10, 10)))

    monkeypatch.setattr(signs, "ballot_mark", lambda *_: Mark())
    signs.draw_badges(hands.game.view.stage, hands.game.evening, None)
    assert len(drawn) == 24
    assert not any(one.colliderect(other) for one, other in combinations(drawn, 2))


def test_the_first_hint_gives_way_once_it_is_followed(play):
    hands = play()
    hands.press(pygame.K_RETURN)
    assert "Gift (1)" in hands.page
    hands.press(pygame.K_1)
    hands.wait_for("What will you give")
    hands.press(pygame.K_1)
    assert "Gift (1)" not in hands.page
    assert "Vouch (2)" in hands.page


def test_a_cluster_has_one_name_everywhere_and_no_number(play):
    hands = play()
    for key in (pygame.K_RETURN, pygame.K_c, pygame.K_q):
        hands.press(key)
    assert "Tamsin's circle" in hands.page
    assert not re.search(r"cluster \d", hands.page, re.IGNORECASE)
    census = hands.game.view.stage.census
    for clique in cliques(hands.game.evening.society, "Rook").values():
        assert census.cluster_name(clique.id) == clique.name


def test_the_court_opens_with_its_premise(play):
    assert "Queen Maren rules the salt pans" in play("court").page


def test_the_ring_stands_clear_and_the_count_is_kept_for_the_roll_call(play):
    hands = play(size=(1280, 720), tick_minutes=30)
    hands.press(pygame.K_RETURN)
    evening, stage = hands.game.evening, hands.game.view.stage
    evening.advance(1e9)
    hands.wait(0.1)
    hands.game.update(9)
    for _ in range(4):
        hands.game.draw(hands.surface)
    assert not re.search(r"would let|[Ss]tay|[Bb]anish|The well", hands.page)
    assert [name for name in evening.poll.ballots if name not in hands.page] == []
    bodies = [stage.body(stage.centre(name)) for name in evening.poll.ballots]
    assert all(stage.area.contains(body) for body in bodies)
    assert not any(one.colliderect(other) for one, other in combinations(bodies, 2))


def test_a_replay_shows_the_vote_and_the_verdict(play, tmp_path):
    scene = tmp_path / "short.toml"
    scene.write_text('include = ["village-evening"]\ndays = 0.004', encoding="utf-8")
    result = CliRunner().invoke(
        main, ["record", str(scene), "--player", "idle", "--out", str(tmp_path / "run")]
    )
    assert result.exit_code == 0, result.output
    replay, pages = Replay(Recording(tmp_path / "run")), []
    for key in (pygame.K_HOME, pygame.K_END):
        replay.handle(pygame.event.Event(pygame.KEYDOWN, key=key, mod=0))
        replay.update(0)
        replay.draw(pygame.Surface((960, 540), 0, 32))
        pages.append(" ".join(words for words, _ in replay.view.ui.written))
    assert all("would let Tamsin stay" in page for page in pages)
    assert ["Tamsin is banished" in page for page in pages] == [False, True]


def test_a_mystery_is_dealt_anew_unless_a_seed_is_given(monkeypatch):
    seeds = []
    monkeypatch.setattr("random.SystemRandom.randrange", lambda *_: 77)
    monkeypatch.setattr(
        "socialsim.app.window.run", lambda game, **_: seeds.append(game.view.society.seed)
    )
    for words in (["play"], ["play", "--seed", "0"], ["play", "court"]):
        assert CliRunner().invoke(main, words).exit_code == 0
    assert seeds == [77, 0, 0]


def test_the_first_key_goes_to_whom_the_tip_names(play):
    hands = play()
    hands.press(pygame.K_RETURN)
    named = re.search(r"Try (\w+)\.", hands.page)[1]
    hands.press(pygame.K_1)
    hands.wait_for("What will you give")
    assert f"What will you give {named}?" in hands.page


def test_a_name_is_clear_of_the_neighbours(play):
    hands = play(size=(1280, 720))
    hands.press(pygame.K_RETURN)
    society, stage = hands.game.evening.society, hands.game.view.stage
    x, y = society.position("Rook")
    others = [name for name in society.names() if name != "Rook"]
    society.move_many(others, [(x + 90, y)] * len(others))
    society.move_many(["Ida", "Pell"], [(x, y - 3), (x, y + 3)])
    for _ in range(8):
        hands.wait(0.1)
    (name,) = (rect for words, rect in hands.written if words == "Rook")
    rook, ida, pell = (stage.body(stage.centre(each)) for each in ("Rook", "Ida", "Pell"))
    assert name.colliderect(rook)
    assert name.collidelist([ida.inflate(-2, -2), pell.inflate(-2, -2)]) < 0


def next_act(hands):
    hands.press(pygame.K_RETURN)
    hands.game.evening.advance(hands.game.evening.seconds_left)
    hands.wait_for("to make.")


def test_a_card_speaks_of_wares_only_while_they_can_be_given(play):
    hands, pages = play(tick_minutes=30), []
    for _ in range(2):
        next_act(hands)
        assert f"You have {hands.game.evening.poll.votes} votes, and need 13." in hands.page
        hands.game.steering.choose("Tamsin")
        hands.press(pygame.K_RETURN)
        pages.append(hands.page)
    assert ["Would love your ribbon" in page for page in pages] == [True, False]


def test_saving_and_restarting_work_while_a_sheet_is_open(play):
    hands = play(tick_minutes=30)
    next_act(hands)
    tick = hands.game.evening.society.tick
    hands.press(pygame.K_F5)
    hands.press(pygame.K_r, mod=pygame.KMOD_CTRL)
    assert hands.game.evening.society.tick == 0
    hands.press(pygame.K_F9)
    assert hands.game.evening.society.tick == tick > 0


def test_the_pause_key_does_not_throw_the_claims_away(play):
    hands = play(tick_minutes=30)
    hands.press(pygame.K_RETURN)
    hands.game.evening.advance(1e9)
    hands.wait_for("You may make 2 claims")
    hands.press(pygame.K_SPACE)
    assert "You may make 2 claims" in hands.page
    hands.press(pygame.K_1)
    assert "Nobody will swear to anything more for you." in hands.page
    hands.press(pygame.K_RETURN)
    assert "Skip the count" in hands.page


def test_m_is_for_sound_and_shift_m_for_the_next_area(play):
    hands = play("court")
    hands.press(pygame.K_RETURN)
    game = hands.game
    game.evening.society.add("Mole", position=(0, 0), area="cellar")
    hands.wait(0.1)
    assert "Shift+M" in hands.page
    hands.press(pygame.K_m, mod=pygame.KMOD_SHIFT)
    assert (game.view.stage.areas.shown, game.audio.muted) == ("cellar", True)
    hands.press(pygame.K_m)
    assert (game.view.stage.areas.shown, game.audio.muted) == ("cellar", False)


def test_a_tip_about_someone_else_sends_the_player_to_them_first(play):
    hands = play()
    hands.press(pygame.K_RETURN)
    game = hands.game
    named = re.search(r"Try (\w+)\.", hands.page)[1]
    game.steering.choose(next(name for name in game.evening.poll.ballots if name != named))
    hands.wait(0)
    assert f"Go to {named} first." in hands.page
    assert "Try " not in hands.page
    hands.press(pygame.K_g)
    assert f"Try {named}." in hands.page


def test_a_save_made_during_the_roll_call_resumes_the_roll_call(play):
    hands = play(tick_minutes=30)
    hands.press(pygame.K_RETURN)
    hands.game.evening.advance(1e9)
    hands.wait_for("You may make 2 claims")
    for key in (pygame.K_RETURN, pygame.K_F5, pygame.K_F9, pygame.K_1):
        hands.press(key)
    assert "Skip the count" in hands.page


def test_a_pause_leaves_the_tip_in_view(play):
    hands = play()
    for key in (pygame.K_RETURN, pygame.K_SPACE):
        hands.press(key)
    assert "Paused" in hands.page and "Gift (1)" in hands.page


def test_a_name_in_a_crowd_lies_on_nobody_else(play):
    hands = play()
    hands.press(pygame.K_RETURN)
    society, stage = hands.game.evening.society, hands.game.view.stage
    x, y = society.position("Rook")
    names = sorted(society.names()[:24], key=lambda name: name != "Tamsin")
    spots = [(x + 2 * (at % 5 - 2), y + 2 * (at // 5 - 2)) for at in range(25)]
    society.move_many(names, spots[7:] + spots[:6])
    hands.press(pygame.K_SPACE)
    hands.wait(1)
    (label,) = [r for words, r in hands.written if words == "Tamsin" and stage.area.contains(r)]
    others = [stage.body(stage.centre(name)) for name in names[1:]]
    assert label.collidelist(others) < 0

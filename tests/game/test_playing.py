import json
import re

import pygame
from click.testing import CliRunner

from socialsim import Society
from socialsim.app.game import hearing
from socialsim.app.game.ending import Ending
from socialsim.app.game.hearing import RollCall
from socialsim.app.game.notebook import Notebook
from socialsim.app.game.scene import Scene
from socialsim.app.game.village import Passing, Walk
from socialsim.app.replay import Replay
from socialsim.app.watch import Watch
from socialsim.cli.main import main
from socialsim.runs import Recording
from socialsim.story import deal
from socialsim.story.advice import sure_favour
from socialsim.story.dilemmas import pending
from socialsim.story.dilemmas.wording import stakes
from socialsim.story.doubts import change_minds
from socialsim.story.moves import Move
from socialsim.story.vote import outcome

TWO_STRANGERS = """
days = 0.002
people = [{ name = "Zoë" }, { name = "Åke" }]
"""


def a_witness(game):
    """Someone whom a suspect names, and who will answer."""
    own = (note for note in game.facts.notes if note.speaker == note.topic)
    named = (name for note in own for name in note.people)
    return next(name for name in named if game.facts.card(name).talks)


def test_a_move_is_walked_spoken_and_waited_out_and_then_the_board_returns(play):
    hands = play()
    game = hands.game
    hands.wait(5)
    assert game.evening.society.tick == 0
    hands.make(sure_favour(game.evening.player))
    assert isinstance(game.sheet, Walk) and not game.on_board
    hands.wait(1)
    assert isinstance(game.sheet, Scene)
    first = game.sheet.beat
    hands.click((5, 5))
    assert game.sheet.beat != first and first.text[:15] in hands.page
    hands.go_on(Passing, key=pygame.K_ESCAPE)
    assert game.evening.society.tick == 0
    hands.wait(2.2)
    assert game.on_board and "9 moves left" in hands.page
    assert game.evening.society.tick > 0 and not game.evening.busy_seconds
    assert any(game.board.changes.sway.values())


def test_hurrying_the_time_changes_no_result(play):
    digests = []
    for hurry in (True, False):
        hands = play()
        hands.press(pygame.K_w)
        hands.go_on() if hurry else hands.wait(2.2, frame_seconds=0.03)
        society = hands.game.evening.society
        digests.append((society.tick, society.tie_arrays().affinities.tolist()))
    assert digests[0] == digests[1]


def test_the_notebook_leads_to_a_witness_whose_answer_goes_into_it(play):
    hands = play(size=(1280, 720))
    game, name = hands.game, a_witness(hands.game)
    hands.click("Notebook")
    assert all(suspect in hands.page for suspect in game.evening.plot.suspects)
    hands.click(f"Ask {name}")
    hands.press(pygame.K_1)
    hands.go_on(Scene)
    hands.press(pygame.K_ESCAPE)
    answer = next(note for note in game.facts.notes if note.speaker == name).text
    assert "Can both be true?" in hands.page and answer in hands.page
    hands.go_on()
    hands.press(pygame.K_n)
    assert answer in hands.page and f"Ask {name}" not in hands.page


def test_an_account_can_be_put_to_the_suspect_at_once(play):
    hands = play()
    player, name = hands.game.evening.player, a_witness(hands.game)
    hands.make(Move("ask", name))
    hands.go_on(Scene)
    hands.press(pygame.K_ESCAPE)
    hands.click("No: confront")
    hands.go_on()
    asked, put = player.diary[:2]
    assert (put["kind"], put["note"]) == ("confront", f"account:{name}:{asked['version']}")
    assert put["target"] in player.plot.suspects


def test_news_is_spread_from_the_column_and_each_face_shows_what_it_would_bring(play):
    hands = play()
    game = hands.game
    hands.click("The votes")
    hands.click("Make it up")
    gains = {name: game.facts.telling(game.choosing.news, name) for name in game.board.spots}
    name = max((n for n in gains if not gains[n].refusal), key=lambda n: len(gains[n].wins))
    assert f"+{len(gains[name].wins)}" in dict(hands.written)
    hands.click(hands.face(name))
    hands.go_on()
    assert all(map(game.evening.player.is_for_accused, gains[name].wins))


def test_only_a_number_or_a_click_answers_a_dilemma(play):
    hands = play()
    game, player = hands.game, hands.game.evening.player
    while not pending(player):
        hands.press(pygame.K_RETURN if game.sheet else pygame.K_w)
    answers = pending(player).answers
    for key in (pygame.K_1, *[pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_SPACE] * 3, pygame.K_9):
        hands.press(key)
    hands.click((5, 5))
    hands.press(pygame.K_n)
    assert isinstance(game.sheet, Notebook)
    hands.press(pygame.K_n)
    assert not player.decisions and stakes(player, answers[0])[0].text[:20] in hands.page
    hands.press(pygame.K_2)
    assert player.decisions[0].outcome == answers[1]


def test_a_choice_is_not_swallowed_by_the_testimony_in_flight(play):
    hands = play()
    hands.press(pygame.K_b)
    hands.go_on()
    hands.click("Name nobody")
    hands.game.sheets.append(hearing.Testimony([], {}))
    hands.press(pygame.K_1)
    assert isinstance(hands.game.sheet, Notebook)


def test_the_extra_moves_last_until_a_first_win(play):
    hands = play(begun=False)
    hands.press(pygame.K_ESCAPE)
    assert "1 move longer" in hands.page
    player = hands.game.evening.player
    change_minds(player, hands.game.facts.doubts, "plead", player.plot.accused)
    change_minds(player, [player.plot.case.witness], "retracted")
    hands.go_on()
    hands.press(pygame.K_b)
    hands.go_on()
    hands.game.rest()
    hands.go_on(Ending)
    assert "stays" in hands.page
    for button in ("Where next?", "A year later"):
        hands.click(button)
    hands.press(pygame.K_ESCAPE)
    hands.press(pygame.K_1)
    assert player.plot.accused in hands.game.evening.plot.spared
    assert "9 moves left" in play().page


def test_tab_goes_to_the_village_where_moves_can_be_made_too(play):
    hands = play()
    hands.press(pygame.K_TAB)
    assert "The well" in hands.page
    hands.click(hands.face(hands.game.evening.plot.case.keeper))
    assert "Ask a favour…" in hands.page
    hands.press(pygame.K_TAB)
    assert "The well" not in hands.page and "Ask a favour…" not in hands.page


def test_the_rumor_overlay_does_not_give_a_mystery_away(play):
    hands = play()
    for key in (pygame.K_q, pygame.K_h, pygame.K_l):
        hands.press(key)
    assert hands.game.view.overlays >= {"attraction"} and "rumor" not in hands.game.view.overlays


def test_the_bell_asks_first_and_no_stray_key_ends_the_hearing(play):
    hands = play()
    game = hands.game
    hands.press(pygame.K_b)
    hands.press(pygame.K_ESCAPE)
    assert "10 moves left" in hands.page and not game.sheet
    hands.press(pygame.K_b)
    hands.go_on()
    assert "Name nobody" in hands.page and "would let" in hands.page
    # Keys that have hurried the whole evening must not throw the case away.
    for key in (pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_w):
        hands.press(key)
    assert not game.evening.over
    hands.click("Name nobody")
    hands.click("Rest your case")
    assert "You may call 3 more" in hands.page and not game.evening.over
    hands.go_on(RollCall)
    hands.press(pygame.K_F5)
    hands.press(pygame.K_F9)
    assert isinstance(game.sheet, RollCall)
    hands.wait(15)
    assert "counted twice" in hands.page
    hands.go_on(Ending)
    assert isinstance(game.sheet, Ending)


def test_quick_save_and_load_work_even_in_the_middle_of_a_move(play):
    hands = play()
    hands.press(pygame.K_F9)
    hands.press(pygame.K_F9)
    assert "Nothing has been saved yet" in hands.page
    hands.press(pygame.K_ESCAPE)
    hands.make(Move("ask", a_witness(hands.game)))
    hands.press(pygame.K_F5)
    hands.go_on()
    after = hands.game.evening.society.digest()
    hands.press(pygame.K_w)
    hands.press(pygame.K_F9)
    hands.go_on()
    assert hands.game.evening.society.digest() == after
    assert "9 moves left" in hands.page
    for answer, kept in ((pygame.K_ESCAPE, True), (pygame.K_RETURN, False)):
        hands.press(pygame.K_r, pygame.KMOD_LCTRL)
        hands.press(answer)
        assert bool(hands.game.evening.player.diary) == kept


def test_a_save_that_fails_says_so_and_the_game_goes_on(play, tmp_path):
    (tmp_path / "saves").write_text("a file, where the folder should be")
    hands = play()
    hands.press(pygame.K_F5)
    assert "Not saved" in hands.page
    hands.press(pygame.K_ESCAPE)
    assert "10 moves left" in hands.page


def test_in_free_play_the_clock_runs_until_a_pause_or_a_menu(play):
    hands = play("court")
    society = hands.game.evening.society
    assert hands.game.inspecting and "Queen Maren rules" in hands.page
    times = [society.time.seconds]
    for act in (lambda: None, lambda: hands.press(pygame.K_SPACE)):
        act()
        hands.wait(1)
        times.append(society.time.seconds)
    hands.press(pygame.K_SPACE)
    hands.click(hands.face(society.names()[0]))
    hands.wait(1)
    assert times[0] < times[1] == times[2] == society.time.seconds
    assert "Praise" in hands.page and hands.game.view.selected


def test_a_scene_without_places_or_goal_plays_to_its_end_and_anew(play, tmp_path):
    scene = tmp_path / "two.toml"
    scene.write_text(TWO_STRANGERS, encoding="utf-8")
    hands = play(scene)
    assert "nothing to win" in hands.page
    hands.make(Move("praise", "Zoë"))
    hands.go_on()
    hands.point((2, 300))
    assert "You praised Zoë" in hands.page
    hands.press(pygame.K_TAB)
    hands.wait(20)
    assert "The end" in hands.page
    hands.press(pygame.K_n)
    assert hands.game.evening.society.seed != 3
    assert hands.game.evening.society.tick == 0


def test_a_crowd_keeps_its_clusters_and_ties_through_the_graph_and_the_inspector(play, tmp_path):
    scene = tmp_path / "town.toml"
    scene.write_text('include = ["crowd"]\n[crowd]\nagents = 300', encoding="utf-8")
    hands = play(scene)
    assert hands.game.view.stage.close
    for key in (pygame.K_TAB, pygame.K_TAB, pygame.K_q, pygame.K_q):
        hands.press(key)
        assert hands.game.view.overlays == {"ties", "clusters"}


def test_a_crowd_opens_on_news(play, tmp_path):
    scene = tmp_path / "town.toml"
    scene.write_text('include = ["crowd"]\n[crowd]\nagents = 3000', encoding="utf-8")
    hands = play(scene)
    hands.wait(3)
    news = next(hands.game.evening.feed.news())
    assert news.text.split()[0] in hands.page


def test_m_is_for_sound_and_shift_m_for_the_next_area(play):
    hands = play("court")
    game = hands.game
    game.evening.society.add("Mole", position=(0, 0), area="cellar")
    hands.wait(0.1)
    assert "Shift+M" in hands.page
    hands.press(pygame.K_m, mod=pygame.KMOD_SHIFT)
    assert (game.view.stage.areas.shown, game.audio.muted) == ("cellar", True)
    hands.press(pygame.K_m)
    assert (game.view.stage.areas.shown, game.audio.muted) == ("cellar", False)


def test_a_played_evening_is_recorded_and_verifies(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    scene, run = tmp_path / "short.toml", tmp_path / "run"
    scene.write_text('include = ["village-evening"]\ndays = 0.02')
    keys = [pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_w, pygame.K_ESCAPE, pygame.K_b]
    keys += [pygame.K_RETURN] * 3
    presses = iter([pygame.event.Event(pygame.KEYDOWN, key=key, mod=0)] for key in keys)
    monkeypatch.setattr(pygame.event, "get", lambda: next(presses, []))
    result = CliRunner().invoke(main, ["play", str(scene), "--frames", "9", "--record", str(run)])
    assert result.exit_code == 0, result.output
    assert json.loads((run / "run.json").read_text())["outcome"]["won"] is False
    assert CliRunner().invoke(main, ["replay", str(run), "--verify"]).exit_code == 0


def test_bad_notes_are_refused_with_the_file_before_a_window_opens(tmp_path):
    scene = tmp_path / "two.toml"
    scene.write_text(f'{TWO_STRANGERS}\n[notes.story]\naccused = "Zoe"', encoding="utf-8")
    result = CliRunner().invoke(main, ["play", str(scene)])
    assert result.exit_code == 2
    assert "two.toml: notes.story.accused: there is nobody named 'Zoe'" in result.output


def test_watching_has_a_feed_and_a_verdict_but_no_player(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")

    def start():
        society = Society.from_scene(
            "village-evening", seed=3, settings={"clock.tick_seconds": 450}
        )
        deal(society)
        return society

    watch = Watch(start)
    unwatched = watch.society.fork()
    watch.update(240)
    unwatched.step(48, collect=False)
    watch.draw(pygame.Surface((960, 540), 0, 32))
    page = " ".join(words for words, _ in watch.view.ui.written)
    tables = outcome(unwatched).votes
    assert f"{tables} for, {4 - tables} against" in page
    assert re.search(r"\b2[23]:\d\d\b", page)
    assert watch.society.digest() == unwatched.digest()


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
    assert all("would let" in page for page in pages)
    assert ["is banished" in page for page in pages] == [False, True]


def test_a_mystery_is_dealt_anew_unless_a_seed_is_given(monkeypatch):
    seeds = []
    monkeypatch.setattr("random.SystemRandom.randrange", lambda *_: 77)
    monkeypatch.setattr(
        "socialsim.app.window.run", lambda game, **_: seeds.append(game.view.society.seed)
    )
    for words in (["play"], ["play", "--seed", "0"], ["play", "court"]):
        assert CliRunner().invoke(main, words).exit_code == 0
    assert seeds == [77, 0, 0]


def test_the_players_inspector_shows_no_secret_bond(play):
    hands = play("village-year")
    society, census = hands.game.evening.society, hands.game.view.stage.census
    society.set_bond("Pell", "lover", "Orla", secret=True)
    hands.wait(0)
    assert "Orla" not in census.bonded_to("Pell") and "Hesper" in census.bonded_to("Joss")
    assert not any(bond.secret for bond in census.bonds)

import math
from itertools import combinations

import pygame
import pytest
from pygame import Rect

from socialsim.app.game import seating
from socialsim.app.game.scene import Scene
from socialsim.app.game.village import Passing
from socialsim.story.advice import sure_favour


def assert_everyone_is_clear(hands):
    board, ui = hands.game.board, hands.game.view.ui
    written = dict(hands.written[::-1])
    for name, other in combinations(board.spots, 2):
        assert not board.box(name).colliderect(board.box(other))
    for name in board.spots:
        plate = written[hands.game.view.stage.census.short_label(name)]
        assert board.box(name).collidepoint(plate.center)
        for x, y in board.spots.values():
            nearest = Rect(x, y, 0, 0).clamp(plate).topleft
            assert math.dist(nearest, (x, y)) >= ui.px(board.radius)
    hands.assert_legible()


@pytest.mark.parametrize("size", [(960, 540), (1280, 720), (1000, 1000)])
@pytest.mark.parametrize("language", ["en", "fr", "ja"])
def test_every_face_is_named_and_none_hides_a_name(play, size, language):
    hands = play(size=size, language=language)
    assert {*hands.game.evening.plot.suspects} < {*hands.game.board.spots}
    assert_everyone_is_clear(hands)
    hands.click(hands.game.words("window-lens-votes"))
    assert len(hands.game.board.spots) == 24
    assert_everyone_is_clear(hands)


def test_forty_strangers_fit_the_smallest_window(play, tmp_path):
    scene = tmp_path / "forty.toml"
    scene.write_text("".join(f'[[people]]\nname = "Villager{n}"\n' for n in range(40)))
    hands = play(scene)
    assert len(hands.game.board.spots) == 40
    assert_everyone_is_clear(hands)


def test_the_loose_sit_at_the_edge_and_a_newcomer_moves_nobody_far():
    ring, names = Rect(0, 0, 400, 400), list("abcdefg")
    before = seating.seat([(ring, names[:6])], {"c"}, [("a", "d")], {}, 50)
    assert max(before, key=lambda name: math.dist(before[name], ring.center)) == "c"
    after = seating.seat([(ring, names[::-1])], {"c"}, [], before, 50)
    assert max(math.dist(before[name], after[name]) for name in before) < 150


def test_pointing_at_a_face_shows_their_card_and_links(play):
    hands = play()
    facts = hands.game.facts
    hands.press(pygame.K_v)
    hands.point(hands.face("Pell"))
    assert facts.card("Pell").about.split(" · ")[0] in hands.page
    friend = next(k.target for k in facts.web.links if (k.source, k.kind) == ("Pell", "friend"))
    assert f"Likes {friend}" in hands.page


def test_a_drag_shows_the_odds_and_the_drop_asks_nothing_yet(play):
    hands = play()
    game = hands.game
    hands.press(pygame.K_v)
    move = sure_favour(game.evening.player)
    best = game.evening.options(move.target, move.other)[0]
    hands.drag(hands.face(move.target), hands.face(move.other), drop=False)
    for _ in game.board.spots:
        hands.wait(0)
    assert f"{round(100 * best.odds)}% to work" in hands.page
    assert best.factors[0][0] in hands.page
    assert f"{round(100 * best.odds)}%" in dict(hands.written)
    hands.drag(hands.face(move.target), hands.face(move.other))
    assert not game.evening.player.diary
    hands.click(best.title)
    hands.go_on(Passing)
    assert game.evening.player.diary[0]["other"] == move.other


def test_a_favour_can_be_asked_with_clicks_alone(play):
    hands = play()
    move = sure_favour(hands.game.evening.player)
    hands.click(hands.face(move.target))
    hands.click("Ask a favour")
    hands.click(hands.face(move.other))
    hands.press(pygame.K_1)
    hands.go_on(Scene)
    assert {move.target, move.other} <= {words for words, _ in hands.written}
    hands.go_on(Passing)
    assert hands.game.evening.player.diary[0]["other"] == move.other


def test_a_refusal_is_shown_beforehand_and_costs_nothing(play):
    hands = play()
    game = hands.game
    name = next(n for n in game.board.spots if not game.facts.card(n).talks)
    hands.click(hands.face(name))
    entries = game.choosing.entries(game.facts)
    assert entries[0].title == "Ask" and entries[0].refusal in hands.page
    hands.press(pygame.K_1)
    hands.click(entries[0].refusal[:15])
    assert "10 moves left" in hands.page and not game.sheet


def test_a_drag_that_ends_on_nobody_is_forgotten(play):
    hands = play()
    for end in ((2, 300), "Help"):
        hands.drag(hands.face("Pell"), end)
        hands.post(pygame.MOUSEMOTION, pos=(3, 300))
        assert not (hands.game.choosing.person or hands.game.sheet)

"""The same hands on other people's keyboards."""

import numpy as np
import pygame
import pytest
from pygame.event import Event

from socialsim import Society
from socialsim.app.watch import Watch
from socialsim.view.overlays import OVERLAYS

US = "1234567890-=qwertyuiop[]asdfghjkl;'zxcvbnm,./"
LAYOUTS = {
    "us": US,
    "azerty": "&é\"'(-è_çà)=azertyuiop^$qsdfghjklmùwxcvbn,;:!",
    "qwertz": "1234567890ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-",
    "russian": "1234567890-=йцукенгшщзхъфывапролджэячсмитьбю.",
    "dvorak": "1234567890[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",
    "colemak": "1234567890-=qwfpgjluy;[]arstdhneio'zxcvbkm,./",
}
SIGNS = {"-": "MINUS", "=": "EQUALS", "[": "LEFTBRACKET", "]": "RIGHTBRACKET", ";": "SEMICOLON"}
SIGNS |= {"'": "APOSTROPHE", ",": "COMMA", ".": "PERIOD", "/": "SLASH"}


class Keyboard:
    def __init__(self, layout):
        self.caps = dict(zip(US, LAYOUTS[layout], strict=True))

    def at(self, place, kind=pygame.KEYDOWN, mod=0, typed=None):
        """The key where a US keyboard has `place`."""
        scancode = getattr(pygame, f"KSCAN_{SIGNS.get(place, place.upper())}")
        cap = self.caps[place]
        return Event(kind, key=ord(cap), scancode=scancode, unicode=typed or cap, mod=mod)

    def marked(self, cap, mod=0):
        """A Russian keyboard also carries the US letters. Shift is held on a walking key."""
        place = next((place for place, own in self.caps.items() if own == cap), cap)
        return self.at(place, mod=mod or (pygame.KMOD_LSHIFT if place in "wasd" else 0))


@pytest.fixture(params=LAYOUTS)
def keyboard(request):
    return Keyboard(request.param)


@pytest.fixture
def game(play):
    hands = play()
    hands.press(pygame.K_RETURN)
    return hands.game


def test_walking_keeps_its_place_and_sets_off_nothing_else(keyboard, game):
    player, before = game.evening.player, (set(game.view.overlays), set(game.view.panels))
    for place, way in {"w": (0, -1), "a": (-1, 0), "s": (0, 1), "d": (1, 0)}.items():
        start = player.position
        game.handle(keyboard.at(place))
        game.update(0.05)
        game.handle(keyboard.at(place, pygame.KEYUP, mod=pygame.KMOD_LSHIFT))
        assert tuple(np.sign(np.subtract(player.position, start))) == way
        assert not game.steering.walking
    assert (game.view.overlays, game.view.panels) == before


def test_every_letter_of_the_game_can_be_reached(keyboard, game, monkeypatch):
    reached = []
    monkeypatch.setattr(game.steering, "choose_next", lambda: reached.append("e"))
    monkeypatch.setattr(game.camera, "toggle", lambda: reached.append("z"))
    monkeypatch.setattr(game, "toggle_inspector", lambda: reached.append("q"))
    monkeypatch.setattr(game, "retry", lambda _: reached.append("r"))
    for letter in "ezqfy" + "".join(chr(overlay.key) for overlay in OVERLAYS):
        game.handle(keyboard.marked(letter))
    game.handle(keyboard.marked("r", pygame.KMOD_LCTRL))
    assert reached == list("ezqr")
    assert game.hurrying and game.showing_systems and not game.steering.walking
    assert game.view.overlays == {overlay.name for overlay in OVERLAYS}


def test_the_top_row_makes_the_moves(keyboard, game, monkeypatch):
    monkeypatch.setattr(game, "begin", (begun := []).append)
    for place in "123456789":
        game.handle(keyboard.at(place))
    assert begun == list(game.evening.plot.move_kinds)
    assert len(begun) == 9


def test_on_azerty_the_key_in_the_place_of_q_inspects(game):
    game.handle(Keyboard("azerty").at("q"))
    assert "inspector" in game.view.panels and not game.steering.walking


def test_watching_steps_and_changes_speed_by_the_signs_typed(keyboard):
    watch = Watch(lambda: Society.from_scene("court"))
    has_period = "." in keyboard.caps.values()
    watch.handle(keyboard.marked(".") if has_period else keyboard.at(",", typed="."))
    assert watch.society.tick == 1
    watch.handle(keyboard.marked("-"))
    assert watch.speed == 0.5
    watch.handle(keyboard.marked("=" if "=" in keyboard.caps.values() else "+"))
    assert watch.speed == 1
    watch.handle(keyboard.marked("y"))
    assert watch.showing_systems

"""The same hands on other people's keyboards."""

import pygame
import pytest
from pygame.event import Event

from socialsim import Society
from socialsim.app.watch import Watch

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
        """A Russian keyboard also carries the US letters."""
        place = next((place for place, own in self.caps.items() if own == cap), cap)
        return self.at(place, mod=mod)


@pytest.fixture(params=LAYOUTS)
def keyboard(request):
    return Keyboard(request.param)


def test_every_letter_of_the_game_can_be_reached(keyboard, play, monkeypatch):
    game, reached = play().game, []
    actions = {"n": "open_notebook", "w": "wait", "b": "ring_bell", "q": "toggle_inspector"}
    for action in (*actions.values(), "restart"):
        monkeypatch.setattr(game, action, lambda *_, action=action: reached.append(action))
    for letter in actions:
        game.handle(keyboard.marked(letter))
    game.handle(keyboard.marked("r", pygame.KMOD_LCTRL))
    assert reached == [*actions.values(), "restart"]


def test_the_top_row_chooses_from_a_menu(keyboard, play, monkeypatch):
    game, chosen = play().game, []
    monkeypatch.setattr(game.choosing, "press", lambda _, number: chosen.append(number))
    for place in "123456789":
        game.handle(keyboard.at(place))
    assert chosen == list(range(1, 10))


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

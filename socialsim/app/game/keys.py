"""The game's keys on any layout: walking and the numbers keep their places under the hand."""

import pygame
from pygame.event import Event

from socialsim.view.keys import place, shortcut

_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
_WASD = {pygame.K_a: (-1, 0), pygame.K_d: (1, 0), pygame.K_w: (0, -1), pygame.K_s: (0, 1)}
WALKING_KEYS = _ARROWS | _WASD
ONWARD_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
_MODIFIERS = pygame.KMOD_SHIFT | pygame.KMOD_CTRL | pygame.KMOD_META


def walking_key(event: Event) -> int | None:
    key = event.key if event.key in _ARROWS else place(event)
    return key if key in WALKING_KEYS else None


def wants_its_letter(event: Event) -> bool:
    """Shift reaches a shortcut whose letter lies on a walking key, as Z does on AZERTY."""
    return bool(getattr(event, "mod", 0) & _MODIFIERS) and shortcut(event) not in WALKING_KEYS


def command_key(event: Event) -> int:
    """On AZERTY, W and A are where Z and Q would be, and stand in for them."""
    key, there = shortcut(event), place(event)
    return there if there and (digit(there) or key in _WASD) else key


def digit(key: int) -> int | None:
    """From the top row or the keypad."""
    for first in (pygame.K_1, pygame.K_KP1):
        if first <= key < first + 9:
            return key - first + 1
    return None

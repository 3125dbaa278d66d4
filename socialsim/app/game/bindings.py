"""What each key and click does in the game."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame
from pygame.event import Event

from socialsim.app.game.hearing import Testimony
from socialsim.app.game.sheets import Help
from socialsim.view.keys import is_command, place, shortcut
from socialsim.view.overlays import OVERLAYS

if TYPE_CHECKING:
    from socialsim.app.game.screen import Game

_OVERLAYS = {overlay.key: overlay.name for overlay in OVERLAYS if overlay.name != "names"}


def handle(game: "Game", event: Event) -> None:
    ui = game.view.ui
    if event.type == pygame.KEYDOWN:
        _press(game, event)
    elif game.sheet:
        ui.handle(event)
        if event.type == pygame.MOUSEWHEEL and event.y:
            game.sheet.scroll(-event.y)
    elif not game.on_board:
        game.view.handle(event)
    elif not ui.handle(event):
        face = None if ui.under_mouse else game.board.face_at(ui.mouse)
        game.choosing.handle(event, face, game.facts)


def _press(game: "Game", event: Event) -> None:
    """A few keys work anywhere. The rest go to the open sheet, or to the hearing, or to play."""
    key, number = shortcut(event), _digit(event)
    next_area = event.mod & pygame.KMOD_SHIFT and len(game.view.stage.areas.names) > 1
    if number and isinstance(game.sheet, Testimony):
        # It is only a flourish, and must not swallow the next choice.
        game.sheet.close()
        game.move_on()
    if key == pygame.K_F9:
        game.load()
    elif key == pygame.K_F5:
        game.save()
    elif is_command(event):
        if key == pygame.K_r:
            game.restart()
    elif key == pygame.K_m and not next_area:
        game.audio.toggle()
    elif key == pygame.K_F1 and not isinstance(game.sheet, Help):
        game.show_help()
    elif game.sheet and number and not isinstance(game.sheet, Help):
        game.sheet.choose(number)
    elif game.sheet:
        game.sheet.press(key)
    elif key == pygame.K_n:
        game.open_notebook()
    elif number:
        (game.hearing or game.choosing).press(game.facts, number)
    elif not game.hearing:
        _press_in_play(game, event)


def _press_in_play(game: "Game", event: Event) -> None:
    actions: dict[int, Callable[[], object]] = {
        pygame.K_TAB: game.switch_view,
        pygame.K_q: game.toggle_inspector,
        pygame.K_y: game.toggle_systems,
        pygame.K_SPACE: game.toggle_pause,
        pygame.K_ESCAPE: game.back,
    }
    if game.evening.turn_based:
        actions |= {pygame.K_w: game.wait, pygame.K_b: game.ring_bell}
    if game.on_board:
        actions[pygame.K_v] = game.choosing.turn_lens
    if game.inspecting:
        actions[pygame.K_g] = game.toggle_graph
    if (key := shortcut(event)) in actions:
        actions[key]()
    elif game.on_board:
        return
    elif key in _OVERLAYS:
        game.toggle_overlay(_OVERLAYS[key])
    else:
        game.view.handle(event)


def _digit(event: Event) -> int | None:
    """From the top row, whatever it types, or from the keypad."""
    for key, first in ((place(event) or 0, pygame.K_1), (event.key, pygame.K_KP1)):
        if first <= key < first + 9:
            return int(key - first + 1)
    return None

"""What each key and click does in the game."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame.event import Event

from socialsim.app.game.ending import EndingSheet
from socialsim.app.game.flow import Flow
from socialsim.app.game.hearing import Hearing
from socialsim.app.game.keys import command_key, digit, walking_key, wants_its_letter
from socialsim.app.game.sheets import Choice, Help, Message, Opening
from socialsim.app.help import Keys
from socialsim.story.player import Point
from socialsim.view import hud

_LEGEND_SECONDS = 10.0
_KEYS: Keys = (
    ("Arrows", "Walk; so do WASD and clicks"),
    ("E", "Face the next person in earshot"),
    ("1 to 9", "Make a move on whom you face"),
    ("G", "Go to whom the tip names"),
    ("Space", "Pause, or go on"),
    ("F", "Hurry the clock"),
    ("M", "Sound on or off"),
    ("Z", "Close up, or the whole village"),
    ("Q", "Inspect ties, their history and why"),
    ("Y", "Systems and their rates"),
    ("F5, F9", "Quick save, quick load"),
    ("Ctrl+R", "Start this evening again"),
    ("Shift+letter", "For a shortcut that lies on a walking key"),
    ("Drag, wheel", "Pan and zoom"),
)


def handle(game: Flow, event: Event) -> None:
    if event.type == pygame.KEYDOWN:
        _press(game, event)
    elif event.type == pygame.KEYUP:
        game.steering.held -= {walking_key(event)}
    elif event.type == pygame.WINDOWFOCUSLOST:
        game.steering.held.clear()
    elif not _menu_takes(game, event):
        _pass_to_view(game, event)


def _menu_takes(game: Flow, event: Event) -> bool:
    """A click beside a choice is left to the sheet, which closes."""
    owner = game.sheet or game.hearing
    return isinstance(owner, Choice | Hearing) and owner.menu.handle(event)


def show_help(game: Flow) -> None:
    game.open_sheet(partial(Help, _KEYS))


def click(game: Flow, name: str | None, point: Point, button: int) -> bool:
    """Whether the game used a click on the person `name`, or on the ground."""
    if button != pygame.BUTTON_LEFT or game.inspecting:
        return False
    if game.hearing:
        return True
    if name and name != game.evening.player.name:
        game.approach(name)
    elif not game.view.stage.blend:
        game.steering.go_to(point)
    return True


def _press(game: Flow, event: Event) -> None:
    """A few keys work anywhere. The rest go to the open sheet, or to the hearing, or to play."""
    key, mod = command_key(event), getattr(event, "mod", 0)
    next_area = mod & pygame.KMOD_SHIFT and len(game.view.stage.areas.names) > 1
    if key == pygame.K_F9:
        game.load()
    elif key == pygame.K_F5 and not isinstance(game.sheet, EndingSheet | Message):
        game.save()
    elif key == pygame.K_r and mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
        game.retry(True)
    elif key == pygame.K_m and not next_area:
        game.audio.toggle()
    elif key == pygame.K_F1 and isinstance(game.sheet, Opening | None):
        show_help(game)
    elif game.sheet:
        game.sheet.press(key)
    elif game.hearing:
        game.hearing.press(key)
    else:
        _press_in_play(game, event)


def _press_in_play(game: Flow, event: Event) -> None:
    actions: dict[int, Callable[[], object]] = {
        pygame.K_e: game.steering.choose_next,
        pygame.K_f: game.toggle_hurry,
        pygame.K_g: game.follow_tip,
        pygame.K_q: game.toggle_inspector,
        pygame.K_y: game.toggle_systems,
        pygame.K_z: game.camera.toggle,
        pygame.K_SPACE: game.toggle_pause,
        pygame.K_ESCAPE: game.back,
    }
    key, walking = command_key(event), walking_key(event)
    number, kinds = digit(key), game.evening.plot.move_kinds
    if walking and not wants_its_letter(event):
        game.steering.press(walking)
    elif number and number <= len(kinds):
        game.begin(kinds[number - 1])
    elif key in actions:
        actions[key]()
    else:
        _pass_to_view(game, event)


def _pass_to_view(game: Flow, event: Event) -> None:
    """The column stands where the legend would, so an overlay's marks are explained below."""
    before = set(game.view.overlays)
    game.view.handle(event)
    for name in (before ^ game.view.overlays) & set(hud.NOTED):
        note = game.view.stage.words(f"{name}-note")
        if name not in before:
            game.notify(note, _LEGEND_SECONDS)
        elif game.notice == note:
            game.notice = ""

"""What watching a scene and replaying a run have in common: pause, step, speed and help."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from socialsim import Society
from socialsim.app.help import LOOKING, Keys, draw_help, keys_named
from socialsim.view.cuts import cut_left, cut_right
from socialsim.view.keys import shortcut
from socialsim.view.stage import Stage
from socialsim.view.viewer import Viewer
from socialsim.view.words import ViewWords

# A speed that the machine cannot keep up slows the scene, never the window.
LONGEST_UPDATE_SECONDS = 0.025

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 64, 256)
_KEYS = (*LOOKING, "space", "step", "speed")


class Controlled(ABC):
    """A screen with a bar of controls under its view."""

    def __init__(
        self,
        society: Society,
        *,
        bar_height: int,
        key_names: Sequence[str] = (),
        own_keys: Keys = (),
    ) -> None:
        """The help lists the keys of `view.ftl` that have `key_names`, and then `own_keys`."""
        self.view = Viewer(society)
        self.view.inspector.tells_all = True
        self.view.margins = (0, 0, 0, bar_height)
        self.view.overpaints.append(self._draw_panels)
        self.paused = self.showing_help = False
        self.speed: float = 1
        self._key_names, self._own_keys = (*_KEYS, *key_names), own_keys
        self._seconds = 0.0

    @property
    def words(self) -> ViewWords:
        return self.view.stage.words

    @abstractmethod
    def step(self) -> None: ...

    @abstractmethod
    def _press(self, event: Event) -> None:
        """Take one of the screen's own keys."""

    @abstractmethod
    def _draw_panels(self, stage: Stage) -> None: ...

    def _draw_on_top(self) -> None:  # noqa: B027
        """Whatever lies over the names too."""

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN:
            self.view.handle(event)
        elif self.showing_help or event.key == pygame.K_F1 or getattr(event, "unicode", "") == "?":
            self._toggle_help()
        elif self.view.handle(event):
            return
        elif event.key == pygame.K_SPACE:
            self._toggle_pause()
        elif shortcut(event) == pygame.K_PERIOD:
            self.step()
        elif shortcut(event) in (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS):
            self._change_speed(1)
        elif shortcut(event) in (pygame.K_MINUS, pygame.K_KP_MINUS):
            self._change_speed(-1)
        else:
            self._press(event)

    def draw(self, surface: Surface) -> None:
        self.view.draw(surface, seconds=self._seconds)
        self._draw_on_top()
        if self.showing_help:
            keys = [*keys_named(self.view.stage, self._key_names), *self._own_keys]
            draw_help(self.view.stage, keys, self._toggle_help)
        self.view.ui.finish()

    def _toggle_help(self) -> None:
        self.showing_help = not self.showing_help

    def _toggle_pause(self) -> None:
        self.paused = not self.paused

    def _change_speed(self, steps: int) -> None:
        self.speed = _SPEEDS[min(max(_SPEEDS.index(self.speed) + steps, 0), len(_SPEEDS) - 1)]

    def _cell(self, room: Rect, width: int, cut: Callable[[Rect, int], Rect] = cut_left) -> Rect:
        cell = cut(room, width)
        cut(room, self.view.ui.px(5))
        return cell

    def _draw_button(
        self, room: Rect, label: str, click: Callable[[], object] | None, tip: str, on: bool = False
    ) -> None:
        ui = self.view.ui
        ui.button(self._cell(room, ui.button_width(label)), label, click, tip=tip, on=on)

    def _draw_pause(self, room: Rect, onward: str) -> None:
        ui, pause, key = self.view.ui, self.words("pause"), self.words("key-space")
        cell = self._cell(room, max(ui.button_width(each, key) for each in (onward, pause)))
        label = onward if self.paused else pause
        ui.button(cell, label, self._toggle_pause, key=key, on=self.paused)

    def _draw_speed(self, room: Rect) -> None:
        ui, slower, faster = self.view.ui, self.words("slower"), self.words("faster")
        ui.button(self._cell(room, ui.px(30)), "−", partial(self._change_speed, -1), tip=slower)
        cell = self._cell(room, ui.px(54))
        ui.panel(cell)
        ui.text(f"{self.speed:g}×", cell, bold=True, align="centre")
        ui.button(self._cell(room, ui.px(30)), "+", partial(self._change_speed, 1), tip=faster)

    def _draw_help_button(self, room: Rect) -> None:
        ui, label = self.view.ui, self.words("help")
        cell = self._cell(room, ui.button_width(label, "F1"), cut_right)
        ui.button(cell, label, self._toggle_help, key="F1", on=self.showing_help)

"""Watch any scene run: pause it, step it, hurry it, and tinker with its systems."""

import time
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from socialsim import Society
from socialsim.app.game.commentary import Commentary
from socialsim.app.help import LOOKING, Keys, draw_help
from socialsim.app.pace import LONGEST_UPDATE_SECONDS, stepped
from socialsim.app.systems_panel import SystemsPanel
from socialsim.view.stage import Stage
from socialsim.view.viewer import Viewer
from socialsim.view.widgets import cut_left, cut_right

_BAR_HEIGHT = 50
_KEYS: Keys = (
    *LOOKING,
    ("Space", "Pause, or go on"),
    (".", "One tick"),
    ("−  +", "Slower, faster"),
    ("Ctrl+R", "Restart"),
    ("B", "Speech bubbles and the feed"),
    ("Y", "Systems and their rates"),
)


class Watch:
    def __init__(self, start: Callable[[], Society]) -> None:
        """`start` makes the society, at first and at each restart."""
        self._start = start
        self.society = start()
        self.view = Viewer(self.society)
        self.view.margins = (0, 0, 0, _BAR_HEIGHT)
        self.paused = self.showing_help = self.showing_systems = False
        self.speed: float = 1
        self._systems = SystemsPanel(self.society)
        self._commentary = Commentary(self.view.stage, self.society)
        self.view.overpaints.append(self._draw_panels)
        self._seconds = 0.0

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN:
            self.view.handle(event)
        elif event.key == pygame.K_F1 or getattr(event, "unicode", "") == "?":
            self._toggle("showing_help")
        elif self.showing_help:
            self.showing_help = False
        elif not self.view.handle(event):
            self._press(event)

    def update(self, seconds: float) -> None:
        self._seconds = seconds
        if self.paused or self.showing_help:
            return
        self._commentary.update(seconds)
        deadline = time.perf_counter() + LONGEST_UPDATE_SECONDS
        settings = self.society.settings
        owed = seconds * self.speed * settings["clock.speed"]
        while owed > 0:
            portion = min(owed, settings["clock.tick_seconds"])
            self._commentary.note(
                self.society.advance(seconds=portion, collect=self._commentary.shown)
            )
            owed -= portion
            if self.speed > 1 and time.perf_counter() > deadline:
                return

    def draw(self, surface: Surface) -> None:
        self.view.draw(surface, seconds=self._seconds)
        if self.showing_help:
            draw_help(self.view.stage, _KEYS, partial(self._toggle, "showing_help"))
        self.view.ui.finish()

    def _draw_panels(self, stage: Stage) -> None:
        ui, area = stage.ui, stage.area
        self._commentary.draw()
        bar = Rect(ui.px(10), area.bottom + ui.px(10), area.w - ui.px(20), ui.px(30))
        facts = self.paused, self.speed, self.showing_help, self.showing_systems
        ui.keep("controls", bar, facts, partial(self._draw_bar, bar))
        if self.showing_systems:
            self._systems.draw(ui, (area.right - ui.px(10), area.bottom))

    def step(self) -> None:
        self.paused = True
        self._commentary.note(self.society.step(collect=self._commentary.shown))

    def restart(self) -> None:
        old, self.society = self.society, self._start()
        self.view.society = self.society
        self._systems = SystemsPanel(self.society)
        self._commentary = Commentary(self.view.stage, self.society)
        old.close()

    def _change_speed(self, steps: int) -> None:
        self.speed = stepped(self.speed, steps)

    def _toggle(self, flag: str) -> None:
        setattr(self, flag, not getattr(self, flag))

    def _press(self, event: Event) -> None:
        if event.key == pygame.K_SPACE:
            self._toggle("paused")
        elif event.key == pygame.K_PERIOD:
            self.step()
        elif event.key in (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS):
            self._change_speed(1)
        elif event.key in (pygame.K_MINUS, pygame.K_KP_MINUS):
            self._change_speed(-1)
        elif event.key == pygame.K_r and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self.restart()
        elif event.key == pygame.K_b:
            self._commentary.shown = not self._commentary.shown
        elif event.key == pygame.K_y:
            self._toggle("showing_systems")
        elif event.key == pygame.K_ESCAPE:
            self.showing_systems = False

    def _draw_bar(self, room: Rect) -> None:
        ui = self.view.ui

        def next_cell(width: int, cut: Callable[[Rect, int], Rect] = cut_left) -> Rect:
            cell = cut(room, width)
            cut(room, ui.px(5))
            return cell

        pause = next_cell(ui.button_width("Resume", "Space"))
        label = "Resume" if self.paused else "Pause"
        ui.button(pause, label, partial(self._toggle, "paused"), key="Space", on=self.paused)
        ui.button(next_cell(ui.button_width("Step")), "Step", self.step, tip="One tick (.)")
        ui.button(next_cell(ui.px(30)), "−", partial(self._change_speed, -1), tip="Slower")
        speed = next_cell(ui.px(54))
        ui.panel(speed)
        ui.text(f"{self.speed:g}×", speed, bold=True, align="centre")
        ui.button(next_cell(ui.px(30)), "+", partial(self._change_speed, 1), tip="Faster")
        restart = next_cell(ui.button_width("Restart"))
        ui.button(
            restart, "Restart", self.restart, tip="From the start, with the same seed (Ctrl+R)"
        )
        for label, key, flag in (
            ("Help", "F1", "showing_help"),
            ("Systems", "Y", "showing_systems"),
        ):
            cell = next_cell(ui.button_width(label, key), cut_right)
            ui.button(cell, label, partial(self._toggle, flag), key=key, on=getattr(self, flag))

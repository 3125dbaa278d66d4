"""Watch any scene run: pause it, step it, hurry it, and tinker with its systems."""

import time
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from socialsim import SocialSimError, Society
from socialsim.app.commentary import Commentary
from socialsim.app.controls import LONGEST_UPDATE_SECONDS, Controlled
from socialsim.app.shards_panel import draw_shards
from socialsim.app.situations_panel import SituationsPanel
from socialsim.app.systems_panel import SystemsPanel
from socialsim.view.close_up import close_in
from socialsim.view.cuts import cut_right
from socialsim.view.keys import shortcut
from socialsim.view.stage import Stage

_BAR_HEIGHT = 50
_KEYS = ("restart", "speech", "systems")


class Watch(Controlled):
    def __init__(self, start: Callable[[], Society]) -> None:
        """`start` makes the society, at first and at each restart."""
        self._start = start
        self.society = start()
        super().__init__(self.society, bar_height=_BAR_HEIGHT, key_names=_KEYS)
        self.showing_systems = False
        self._situations = SituationsPanel(self.view.stage)
        self.view.under_introduction = self._draw_news
        self._systems = SystemsPanel(self.society)
        self._commentary = Commentary(self.view.stage, self.society)
        self._just_opened = True

    def draw(self, surface: Surface) -> None:
        if self._just_opened:
            self._just_opened = False
            # The camera needs a frame to learn its scale.
            self.view.draw(surface, seconds=0)
            if someone := close_in(self.view.stage):
                census, self.view.selected = self.view.stage.census, someone
                detail = census.words("one-of-many", n=len(census.names))
                self._commentary.announce(census.label(someone), detail)
        super().draw(surface)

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

    def _draw_news(self, column: Rect) -> None:
        stage = self.view.stage
        if stage.census.has_shards and stage.census.small:
            draw_shards(stage, column)
        else:
            self._situations.draw(column)

    def _draw_panels(self, stage: Stage) -> None:
        ui, area = stage.ui, stage.area
        self._commentary.draw()
        bar = Rect(ui.px(10), area.bottom + ui.px(10), area.w - ui.px(20), ui.px(30))
        facts = self.paused, self.speed, self.showing_help, self.showing_systems
        ui.draw_cached("controls", bar, facts, partial(self._draw_bar, bar))
        if self.showing_systems:
            self._systems.draw(ui, (area.right - ui.px(10), area.bottom))

    def step(self) -> None:
        self.paused = True
        self._commentary.note(self.society.step(collect=self._commentary.shown))

    def restart(self) -> None:
        try:
            old, self.society = self.society, self._start()
        except SocialSimError as error:
            # The scene's file may have been edited since.
            self._commentary.announce(self.words("restart-failed"), " ".join(str(error).split()))
            return
        self.view.society = self.society
        self._systems = SystemsPanel(self.society)
        self._commentary = Commentary(self.view.stage, self.society)
        old.close()

    def _toggle_systems(self) -> None:
        self.showing_systems = not self.showing_systems

    def _press(self, event: Event) -> None:
        key = shortcut(event)
        if key == pygame.K_r and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self.restart()
        elif key == pygame.K_b:
            self._commentary.shown = not self._commentary.shown
        elif key == pygame.K_y:
            self._toggle_systems()
        elif key == pygame.K_ESCAPE:
            self.showing_systems = False

    def _draw_bar(self, room: Rect) -> None:
        ui, words = self.view.ui, self.words
        self._draw_pause(room, words("resume"))
        self._draw_button(room, words("step"), self.step, words("step-help"))
        self._draw_speed(room)
        self._draw_button(room, words("restart"), self.restart, f"{words('restart-help')} (Ctrl+R)")
        self._draw_help_button(room)
        cell = cut_right(room, ui.button_width(words("systems"), "Y"))
        ui.button(cell, words("systems"), self._toggle_systems, key="Y", on=self.showing_systems)

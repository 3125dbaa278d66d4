"""Watch a recorded run, with a timeline to scrub."""

import time
from collections.abc import Callable
from functools import partial

import numpy as np
import pygame
from pygame import Rect, Surface
from pygame.event import Event

from socialsim import GameTime
from socialsim.app.help import LOOKING, Keys, draw_help
from socialsim.app.pace import LONGEST_UPDATE_SECONDS, stepped
from socialsim.assets import palette
from socialsim.runs.playback import Playback
from socialsim.runs.recording import Recording
from socialsim.view.viewer import Viewer
from socialsim.view.widgets import SMALL, cut_left, cut_right, cut_top

_BAR_HEIGHT = 104
_SPEED_OF_A_PAUSED_CLOCK = 60.0
_KEYS: Keys = (
    *LOOKING,
    ("Space", "Pause, or go on"),
    (".", "One tick"),
    ("Left, Right", "The snapshot before, or after"),
    ("−  +", "Slower, faster"),
    ("0, End", "The start, the end"),
)


class Replay:
    def __init__(self, recording: Recording) -> None:
        self.playback = Playback(recording)
        self.view = Viewer(self.playback.society)
        self.view.margins = (0, 0, 0, _BAR_HEIGHT)
        self.paused = self.showing_help = False
        self.speed: float = 1
        self.timeline = Rect(0, 0, 0, 0)
        self._metrics = recording.metrics()
        self._times = np.array([checkpoint.seconds for checkpoint in recording.checkpoints])
        self._clock_speed = self.playback.society.settings["clock.speed"]
        self._wanted: int | None = None
        self._owed_ticks = self._seconds = 0.0
        self._strip = Surface((0, 0))

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN:
            self.view.handle(event)
        elif event.key == pygame.K_F1 or getattr(event, "unicode", "") == "?":
            self._toggle_help()
        elif self.showing_help:
            self.showing_help = False
        elif not self.view.handle(event):
            self._press(event.key)

    def update(self, seconds: float) -> None:
        playback, self._seconds = self.playback, seconds
        if self._wanted is not None:
            # However fast the knob is dragged, one snapshot is loaded a frame.
            playback.seek(self._wanted)
            self._wanted, self._owed_ticks = None, 0.0
        elif not (self.paused or self.showing_help):
            game_seconds = seconds * self.speed * (self._clock_speed or _SPEED_OF_A_PAUSED_CLOCK)
            self._owed_ticks += game_seconds / playback.tick_seconds
            deadline = time.perf_counter() + LONGEST_UPDATE_SECONDS
            while self._owed_ticks >= 1 and not playback.ended:
                playback.step()
                self._owed_ticks -= 1
                if self.speed > 1 and time.perf_counter() > deadline:
                    break
            self._owed_ticks %= 1
        self.paused = self.paused or playback.ended
        playback.show_part_of_tick(self._owed_ticks)
        if self.view.society is not playback.society:
            self.view.society = playback.society

    def draw(self, surface: Surface) -> None:
        ui = self.view.ui
        self.view.draw(surface, seconds=self._seconds)
        area = self.view.stage.area
        room = Rect(ui.px(10), area.bottom + ui.px(4), area.w - ui.px(20), ui.px(_BAR_HEIGHT - 14))
        ui.panel(room)
        room.inflate_ip(-ui.px(24), -ui.px(18))
        self._draw_timeline(cut_top(room, ui.px(34)))
        cut_top(room, ui.px(10))
        self._draw_buttons(room)
        if self.showing_help:
            draw_help(self.view.stage, _KEYS, self._toggle_help)
        ui.finish()

    def _toggle_help(self) -> None:
        self.showing_help = not self.showing_help

    def _toggle_pause(self) -> None:
        if self.paused and self.playback.ended:
            self._wanted = 0
        self.paused = not self.paused

    def _step(self) -> None:
        self.paused = True
        self.playback.step()

    def _skip(self, snapshots: int) -> None:
        playback, self.paused = self.playback, True
        between = playback.tick > playback.recording.checkpoints[playback.checkpoint].tick
        if self._wanted is None:
            self._wanted = playback.checkpoint + (1 if between and snapshots < 0 else 0)
        self._wanted += snapshots

    def _scrub(self, share: float) -> None:
        seconds = self._times[0] + share * (self._times[-1] - self._times[0])
        last = len(self._times) - 1
        # Of two snapshots at one time, the later.
        self._wanted = last - int(np.abs(self._times[::-1] - seconds).argmin())
        self.paused = True

    def _change_speed(self, steps: int) -> None:
        self.speed = stepped(self.speed, steps)

    def _press(self, key: int) -> None:
        actions: dict[tuple[int, ...], Callable[[], None]] = {
            (pygame.K_SPACE,): self._toggle_pause,
            (pygame.K_PERIOD,): self._step,
            (pygame.K_LEFT,): partial(self._skip, -1),
            (pygame.K_RIGHT,): partial(self._skip, 1),
            (pygame.K_0, pygame.K_KP0): partial(self._scrub, 0),
            (pygame.K_END,): partial(self._scrub, 1),
            (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS): partial(self._change_speed, 1),
            (pygame.K_MINUS, pygame.K_KP_MINUS): partial(self._change_speed, -1),
        }
        for keys, action in actions.items():
            if key in keys:
                action()

    def _draw_timeline(self, room: Rect) -> None:
        ui, span = self.view.ui, self._times[-1] - self._times[0]
        strip = cut_top(room, ui.px(20))
        if self._strip.get_size() != strip.size:
            self._strip = _zone_strip(self._metrics, strip.size)
        ui.surface.blit(self._strip, strip)
        share = float((self.playback.seconds - self._times[0]) / span) if span else 1.0
        x = strip.x + round(share * (strip.w - 1))
        pygame.draw.line(ui.surface, palette.ACCENT, (x, strip.y), (x, room.centery), ui.px(2))
        # The slider reaches up over the strip, so that either can be dragged.
        self.timeline = room.inflate(0, 2 * strip.h)
        ui.slider(self.timeline, share, self._scrub, tip="The zones' shares over time. Drag here")

    def _draw_buttons(self, room: Rect) -> None:
        ui, playback = self.view.ui, self.playback

        def next_cell(width: int, cut: Callable[[Rect, int], Rect] = cut_left) -> Rect:
            cell = cut(room, width)
            cut(room, ui.px(5))
            return cell

        label = ("Again" if playback.ended else "Play") if self.paused else "Pause"
        pause = next_cell(ui.button_width("Pause", "Space"))
        ui.button(pause, label, self._toggle_pause, key="Space", on=self.paused)
        buttons = (
            ("Back", partial(self._skip, -1), "The snapshot before (Left)"),
            ("Step", self._step, "One tick (.)"),
            ("Next", partial(self._skip, 1), "The snapshot after (Right)"),
        )
        for label, click, tip in buttons:
            ui.button(next_cell(ui.button_width(label)), label, click, tip=tip)
        ui.button(next_cell(ui.px(30)), "−", partial(self._change_speed, -1), tip="Slower")
        ui.text(f"{self.speed:g}×", next_cell(ui.px(44)), bold=True, align="centre")
        ui.button(next_cell(ui.px(30)), "+", partial(self._change_speed, 1), tip="Faster")
        help_cell = next_cell(ui.button_width("Help", "F1"), cut_right)
        ui.button(help_cell, "Help", self._toggle_help, key="F1", on=self.showing_help)
        cut_right(room, ui.px(6))
        ui.text(self._status(), room, size=SMALL, colour=palette.MUTED, align="right")

    def _status(self) -> str:
        playback = self.playback
        place = f"tick {playback.tick:,} of {playback.recording.ticks:,}"
        if not playback.recomputes:
            return f"{place}  ·  snapshots only"
        return f"{place}  ·  ends {GameTime(float(self._times[-1]))}"


def _zone_strip(metrics: dict[str, list[float]], size: tuple[int, int]) -> Surface:
    """The zones' shares over the run, stacked from White at the top to Black."""
    width, height = size
    times = metrics["seconds"]
    columns = np.linspace(times[0], times[-1], width)
    zones = ("white", "green", "yellow", "red", "black")
    floors = np.cumsum([np.interp(columns, times, metrics[zone]) for zone in zones], axis=0)
    depths = (np.arange(height) + 0.5) / height
    colours = [
        palette.mix(palette.ZONES[zone], palette.PANEL, 0.72 if zone == "yellow" else 0.15)
        for zone in zones
    ]
    pixels = np.array([*colours, palette.PANEL])[(floors[:, :, None] < depths).sum(axis=0)]
    return pygame.surfarray.make_surface(pixels.astype(np.uint8))

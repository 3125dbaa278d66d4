"""Watch a recorded run, with a timeline to scrub."""

import time
from functools import partial

import numpy as np
import pygame
from pygame import Rect, Surface
from pygame.event import Event

from socialsim import GameTime
from socialsim.app.controls import LONGEST_UPDATE_SECONDS, Controlled
from socialsim.app.tally import Tally
from socialsim.assets import palette
from socialsim.runs.playback import Playback
from socialsim.runs.recording import Recording
from socialsim.view.cuts import cut_right, cut_top
from socialsim.view.keys import shortcut
from socialsim.view.stage import Stage
from socialsim.view.widgets import SMALL

_BAR_HEIGHT = 104
_SPEED_OF_A_PAUSED_CLOCK = 60.0
_KEYS = ("snapshot", "ends")


class Replay(Controlled):
    def __init__(self, recording: Recording) -> None:
        self.playback = Playback(recording)
        super().__init__(self.playback.society, bar_height=_BAR_HEIGHT, key_names=_KEYS)
        self.timeline = Rect(0, 0, 0, 0)
        self._metrics = recording.metrics()
        self._times = np.array([checkpoint.seconds for checkpoint in recording.checkpoints])
        self._clock_speed = self.playback.society.settings["clock.speed"]
        self._wanted: int | None = None
        self._owed_ticks = 0.0
        self._strip = Surface((0, 0))
        self._tally = Tally()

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

    def _draw_panels(self, stage: Stage) -> None:
        ui, area = stage.ui, stage.area
        room = Rect(ui.px(10), area.bottom + ui.px(4), area.w - ui.px(20), ui.px(_BAR_HEIGHT - 14))
        ui.panel(room)
        room.inflate_ip(-ui.px(24), -ui.px(18))
        self._draw_timeline(cut_top(room, ui.px(34)))
        cut_top(room, ui.px(10))
        self._draw_buttons(room)
        self._tally.draw(stage, self.playback.society)

    def _toggle_pause(self) -> None:
        if self.paused and self.playback.ended:
            self._wanted = 0
        super()._toggle_pause()

    def step(self) -> None:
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

    def _press(self, event: Event) -> None:
        key = shortcut(event)
        if key in (pygame.K_LEFT, pygame.K_RIGHT):
            self._skip(-1 if key == pygame.K_LEFT else 1)
        elif key in (pygame.K_0, pygame.K_KP0, pygame.K_END):
            self._scrub(1 if key == pygame.K_END else 0)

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
        ui.slider(self.timeline, share, self._scrub, tip=self.words("timeline"))

    def _draw_buttons(self, room: Rect) -> None:
        ui, words = self.view.ui, self.words
        self._draw_pause(room, words("again" if self.playback.ended else "play"))
        self._draw_button(room, words("back"), partial(self._skip, -1), words("back-help"))
        self._draw_button(room, words("step"), self.step, words("step-help"))
        self._draw_button(room, words("next"), partial(self._skip, 1), words("next-help"))
        self._draw_speed(room)
        self._draw_help_button(room)
        cut_right(room, ui.px(6))
        ui.text(self._status(), room, size=SMALL, colour=palette.MUTED, align="right")

    def _status(self) -> str:
        playback, words = self.playback, self.words
        place = words("tick-of", n=playback.tick, total=words.digits(playback.recording.ticks))
        end = words("ends", time=GameTime(float(self._times[-1])))
        return f"{place}  ·  {end if playback.recomputes else words('snapshots-only')}"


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

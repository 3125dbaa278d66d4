"""Plays the game's sounds. With no audio device, it is silent."""

import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pygame

from socialsim.assets.sounds import RATE, SOUNDS
from socialsim.story.evening import Evening

_LOOPS = ("murmur", "fiddle")
_FADE_A_SECOND = 0.6


def ambience(evening: Evening, *, hushed: bool) -> dict[str, float]:
    """The village talks, and the fiddle swells as the evening goes on. The bell stops both."""
    if evening.rung:
        return {}
    gone = evening.society.tick / (evening.player.last_tick or math.inf)
    levels = {"murmur": 0.3, "fiddle": 0.08 + 0.25 * gone if evening.turn_based else 0}
    return {name: level / (1 + hushed) for name, level in levels.items()}


@contextmanager
def _without_stderr() -> Iterator[None]:
    """Where there is no device, ALSA writes a page of complaints straight to the terminal."""
    try:
        kept = os.dup(2)
    except OSError:
        # A program without a console has no such stream.
        yield
        return
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


class Audio:
    def __init__(self, *, muted: bool) -> None:
        """The mixer starts with the first sound, so a muted game never opens a device."""
        self.muted = muted
        self._available: bool | None = None
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._levels = dict.fromkeys(_LOOPS, 0.0)

    def toggle(self) -> None:
        self.muted = not self.muted
        if self._available:
            pygame.mixer.stop()

    def play(self, name: str) -> None:
        if sound := self._sound(name):
            sound.stop()
            sound.play()

    def ambience(self, seconds: float, **levels: float) -> None:
        """Ease each loop toward its level, from 0 to 1."""
        for name in _LOOPS:
            step, gap = _FADE_A_SECOND * seconds, levels.get(name, 0.0) - self._levels[name]
            self._levels[name] += min(max(gap, -step), step)
            if (self._levels[name] or name in self._sounds) and (sound := self._sound(name)):
                sound.set_volume(self._levels[name])
                if not sound.get_num_channels():
                    sound.play(loops=-1)

    def _sound(self, name: str) -> "pygame.mixer.Sound | None":
        if self.muted:
            return None
        if self._available is None:
            try:
                with _without_stderr():
                    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
                self._available = True
            except (pygame.error, NotImplementedError):
                self._available = False
        if self._available and name not in self._sounds:
            samples = (SOUNDS[name]() * np.iinfo(np.int16).max).astype(np.int16)
            self._sounds[name] = pygame.mixer.Sound(buffer=samples.tobytes())
        return self._sounds.get(name)

"""The game's sounds, synthesised. Each is mono samples from -1 to 1, at `RATE` a second."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

RATE = 22_050

_D4 = 293.66
# A jig in D mixolydian, in semitones from D; a note that is repeated is held.
_JIG = (
    *(0, 4, 7, 9, 7, 4, 5, 9, 12, 10, 10, 9, 7, 4, 7, 5, 2, 5, 4, 0, 4, 2, 2, -2),
    *(0, 4, 7, 12, 10, 9, 10, 14, 10, 9, 9, 7, 5, 9, 5, 4, 7, 4, 2, -2, 2, 0, 0, 0),
)
_QUAVER_SECONDS = 0.2
# A bell's partials: each one's pitch over the strike note, its strength, and its half-life.
_BELL = (
    (0.5, 0.5, 1.4),
    (1, 1, 0.9),
    (1.19, 0.6, 0.7),
    (1.5, 0.3, 0.5),
    (2, 0.7, 0.4),
    (2.7, 0.3, 0.2),
    (4.1, 0.2, 0.1),
)
_VOWELS = ((700, 1150), (450, 1800), (330, 2100), (480, 850), (350, 750))


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE)) / RATE


def _peaking_at(level: float, samples: Samples) -> Samples:
    return samples * (level / float(np.abs(samples).max()))


def _resonating(samples: Samples, peaks: Sequence[float], width: float) -> Samples:
    """As through a throat or a fiddle's body. The filter wraps round, so a loop has no seam."""
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    gain = sum(1 / (1 + ((hertz - peak) / (width * peak)) ** 2) for peak in peaks)
    return np.fft.irfft(np.fft.rfft(samples) * gain, len(samples))


def _sawtooth(hertz: Samples) -> Samples:
    wave: Samples = np.cumsum(hertz) / RATE % 1 * 2 - 1
    return wave


def murmur() -> Samples:
    """A loop of talk too far off to follow: syllables from many voices."""
    rng, crowd = np.random.default_rng(0), np.zeros(8 * RATE)
    for vowel in _VOWELS:
        voices = np.zeros_like(crowd)
        for _ in range(44):
            times = _times(rng.uniform(0.1, 0.26))
            pitch = rng.uniform(95, 230) * (1 + rng.uniform(-0.9, 0.5) * times)
            swell = np.sin(np.pi * times / times[-1]) ** 2 * rng.uniform(0.3, 1)
            at = (rng.integers(len(crowd)) + np.arange(len(times))) % len(crowd)
            voices[at] += (_sawtooth(pitch) + rng.normal(0, 0.25, len(times))) * swell
        crowd += _resonating(voices, vowel, 0.12)
    return _peaking_at(0.5, _resonating(crowd, (400,), 1.2))


def fiddle() -> Samples:
    """A loop of the jig, over an open string."""
    quaver = round(_QUAVER_SECONDS * RATE)
    notes = np.repeat(_JIG, quaver)
    times = np.arange(len(notes)) / RATE
    changed = np.diff(notes, prepend=notes[0] - 1) != 0
    since = times - np.maximum.accumulate(times * changed)
    until = np.minimum.accumulate(np.where(changed, times, times[-1])[::-1])[::-1] - times
    vibrato = 1 + 0.006 * np.sin(2 * np.pi * 5.6 * times) * np.minimum(since / 0.25, 1)
    accent = np.where(np.arange(len(notes)) // quaver % 3, 0.72, 1.0)
    bow = np.minimum(since / 0.03, 1) * np.minimum(until / 0.02, 1) * accent
    tune = _sawtooth(_D4 * 2 ** (notes / 12) * vibrato) * bow
    drone = 0.22 * _sawtooth(np.full(len(notes), _D4 * 2 ** (-5 / 12))) * bow
    return _peaking_at(0.5, _resonating(tune + drone, (290, 480, 1100, 2500), 0.2))


def _struck(
    hertz: float, partials: Sequence[tuple[float, float, float]], seconds: float
) -> Samples:
    times = _times(seconds)
    tone = sum(
        strength * np.sin(2 * np.pi * hertz * ratio * times) * 0.5 ** (times / half_life)
        for ratio, strength, half_life in partials
    )
    edges: Samples = np.minimum(times / 0.003, 1) * np.minimum((times[-1] - times) / 0.1, 1)
    return tone * edges


def bell() -> Samples:
    return _peaking_at(0.8, _struck(_D4, _BELL, 4.5))


def page() -> Samples:
    """A leaf of paper is turned."""
    times = _times(0.6)
    rustle = _resonating(np.random.default_rng(0).normal(size=len(times)), (2400,), 0.8)
    return _peaking_at(0.22, rustle * np.exp(-(((times - 0.1) / 0.055) ** 2)))


def _plucked(*semitones: int, level: float = 0.5) -> Samples:
    gap, string = round(0.085 * RATE), [(n, 1 / n**1.5, 0.16 / n**0.5) for n in range(1, 6)]
    notes = [_struck(_D4 * 2 ** (each / 12), string, 0.8) for each in semitones]
    run = sum(np.pad(note, (at * gap, (len(notes) - at) * gap)) for at, note in enumerate(notes))
    return _peaking_at(level, np.asarray(run))


SOUNDS: dict[str, Callable[[], Samples]] = {
    "murmur": murmur,
    "fiddle": fiddle,
    "bell": bell,
    "stay": lambda: _plucked(7, 12, 16),
    "banish": lambda: _plucked(3, -3, -9),
    "closed": lambda: _plucked(19, 24, level=0.3),
    "exposed": lambda: _plucked(-11, -5, -12, level=0.7),
    "won": lambda: _plucked(0, 4, 7, 12, 7, 12, 16, 19, 24, level=0.7),
    "note": lambda: _plucked(12, 14, 19, level=0.4),
    "page": page,
    "line": lambda: _peaking_at(0.22, _struck(2 * _D4, ((1, 1, 0.012), (2.4, 0.4, 0.006)), 0.6)),
    "move": lambda: _plucked(0, level=0.3),
}

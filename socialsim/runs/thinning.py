"""Choose which moments of a run to show."""

import numpy as np

from socialsim.runs.recording import Recording


def one_a_tick(recording: Recording) -> list[int]:
    """The numbers of the checkpoints, taking the later of two that share a tick."""
    return list({each.tick: number for number, each in enumerate(recording.checkpoints)}.values())


def thinned(numbers: list[int], most: int) -> list[int]:
    """At most so many, evenly spread, but always the first and the last."""
    places = np.linspace(0, len(numbers) - 1, min(max(most, 2), len(numbers)))
    return [numbers[round(place)] for place in places.tolist()]

"""Lasting luck that needs no table: each number is a hash of whom it is about, and of the seed."""

import numpy as np
from numpy.typing import NDArray

from socialsim.rules.arrays import Floats, pair_keys

# The shifts and multipliers of Steele, Lea and Flood's SplitMix64.
_ROUNDS = (
    (np.uint64(30), np.uint64(0xBF58476D1CE4E5B9)),
    (np.uint64(27), np.uint64(0x94D049BB133111EB)),
)
_SPARE_BITS = np.uint64(11)
_PHASES = np.array([[1009.0], [7919.0], [104729.0]])
_SPEEDS = np.array([[0.8], [1.7], [3.1]])


def luck(first: NDArray[np.integer], second: NDArray[np.integer], seed: int) -> Floats:
    """A number from -1 to 1, evenly spread, for each ordered pair of whole numbers."""
    mixed = pair_keys(first, second).view(np.uint64)
    mixed += np.uint64((seed + 1) * 0x9E3779B97F4A7C15 % 2**64)
    for shift, multiplier in _ROUNDS:
        mixed ^= mixed >> shift
        mixed *= multiplier
    spread: Floats = (mixed >> _SPARE_BITS) * 2.0**-52 - 1.0
    return spread


def wander(start: Floats, periods: float) -> Floats:
    """For each lasting number, one that changes smoothly and is unlike itself a period later.

    It is a sum of three slow waves, with the spread of `luck`, and each number has its own waves.
    """
    phases = start * _PHASES
    speeds = _SPEEDS * (1 + 0.3 * np.sin(phases * 3))
    first, second, third = np.sin(phases + speeds * periods)
    waves: Floats = (first + second + third) * (2 / 9) ** 0.5
    return waves

"""Lasting luck that needs no table: each number is a hash of whom it is about, and of the seed."""

import numpy as np
from numpy.typing import NDArray

from socialsim.rules.arrays import Floats


def luck(first: NDArray[np.integer], second: NDArray[np.integer], seed: int) -> Floats:
    """A number from -1 to 1, evenly spread, for each ordered pair of whole numbers."""
    mixed = (first.astype(np.uint64) << np.uint64(32)) + second.astype(np.uint64)
    mixed += np.uint64((seed + 1) * 0x9E3779B97F4A7C15 % 2**64)
    # The multipliers are those of Steele, Lea and Flood's SplitMix64.
    for shift, multiplier in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        mixed = (mixed ^ (mixed >> np.uint64(shift))) * np.uint64(multiplier)
    spread: Floats = (mixed >> np.uint64(11)).astype(np.float64) * 2.0**-52 - 1.0
    return spread


def wander(start: Floats, periods: float) -> Floats:
    """For each lasting number, one that changes smoothly and is unlike itself a period later.

    It is a sum of three slow waves, with the spread of `luck`, and each number has its own waves.
    """
    phases = start[:, None] * np.array([1009.0, 7919.0, 104729.0])
    speeds = np.array([0.8, 1.7, 3.1]) * (1 + 0.3 * np.sin(phases * 3))
    waves: Floats = np.sin(phases + speeds * periods).sum(axis=1) * (2 / 9) ** 0.5
    return waves

"""How alike people are. Each function compares rows of `own` with the same rows of `other`."""

import numpy as np

from socialsim.rules.arrays import Floats, Ints


def mean_product(own: Floats, other: Floats) -> Floats:
    """The mean product over the columns that `own` holds; 0 where it holds none.

    With levels this is the knowledge similarity, with ones the share of activities, and with
    stances from -1 to 1 the agreement of beliefs.
    """
    held = (own != 0).sum(axis=1)
    mean: Floats = (own * other).sum(axis=1) / np.maximum(held, 1)
    return mean


def share_equal(own: Floats, other: Floats) -> Floats:
    """The share of `own`'s attributes that `other` has too. Code 0 means not given."""
    given = own != 0
    share: Floats = (given & (own == other)).sum(axis=1) / np.maximum(given.sum(axis=1), 1)
    return share


def chemistry(first: Ints, second: Ints, seed: int) -> Floats:
    """A lasting number from -1 to 1 for each pair, the same both ways, that needs no table."""
    low, high = np.minimum(first, second), np.maximum(first, second)
    mixed = (low.astype(np.uint64) << np.uint64(32)) + high.astype(np.uint64)
    mixed += np.uint64((seed + 1) * 0x9E3779B97F4A7C15 % 2**64)
    # The multipliers are those of Steele, Lea and Flood's SplitMix64.
    for shift, multiplier in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        mixed = (mixed ^ (mixed >> np.uint64(shift))) * np.uint64(multiplier)
    spread: Floats = (mixed >> np.uint64(11)).astype(np.float64) * 2.0**-52 - 1.0
    return spread

"""How alike people are. Each function compares rows of `own` with the same rows of `other`."""

import numpy as np

from socialsim.rules.arrays import Floats


def mean_product(own: Floats, other: Floats) -> Floats:
    """The mean product over the columns that `own` holds; 0 where it holds none.

    With levels this is the knowledge similarity, with ones the share of activities, and with
    stances from -1 to 1 the agreement of beliefs.
    """
    # einsum is several times as fast as `sum` along short rows.
    held = np.einsum("ij->i", (own != 0).astype(float))
    mean: Floats = np.einsum("ij,ij->i", own, other) / np.maximum(held, 1.0)
    return mean


def share_equal(own: Floats, other: Floats) -> Floats:
    """The share of `own`'s attributes that `other` has too. Code 0 means not given."""
    given = own != 0
    share: Floats = (given & (own == other)).sum(axis=1) / np.maximum(given.sum(axis=1), 1)
    return share

"""How the reasons for a feeling shrink, while their sum stays the feeling."""

from typing import Any, NamedTuple

import numpy as np

LARGEST_SIDE = 1.5
"""The reasons for, or those against, never add up to more than this unless the feeling needs it."""


class Shrinkage(NamedTuple):
    keep_for: Any
    """What each positive reason is multiplied by."""
    keep_against: Any
    unspent: Any
    """The fading that had no reason to shrink."""


def shrink(pro: Any, contra: Any, fading: Any, cancelled: Any = 0.0) -> Shrinkage:
    """`pro` and `contra` are the sizes of the positive and the negative reasons of each tie.

    Fading eats the side that it opposes. Then the share `cancelled` of the smaller side comes off
    both, as do any more that would leave a side too large.
    """
    spent = np.minimum(np.maximum(fading, -pro), contra)
    left_for, left_against = pro + np.minimum(spent, 0), contra - np.maximum(spent, 0)
    opposed = np.minimum(left_for, left_against)
    excess = np.maximum(left_for, left_against) - LARGEST_SIDE
    off = np.minimum(np.maximum(opposed * cancelled, excess), opposed)
    return Shrinkage(
        (left_for - off) / np.maximum(pro, 1e-300),
        (left_against - off) / np.maximum(contra, 1e-300),
        fading - spent,
    )

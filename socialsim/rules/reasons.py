"""How the reasons for a feeling shrink, while their sum stays the feeling."""

from typing import Any, NamedTuple

import numpy as np

ROUNDING = 1e-6
"""Some reasons are kept in single precision, so a gap this small in their sum is none."""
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
    # For one tie, Python's own are ten times as quick.
    pair: Any = (np.minimum, np.maximum) if isinstance(pro, np.ndarray) else (min, max)
    smaller, larger = pair
    spent = smaller(larger(fading, -pro), contra)
    left_for, left_against = pro + smaller(spent, 0), contra - larger(spent, 0)
    opposed = smaller(left_for, left_against)
    excess = larger(left_for, left_against) - LARGEST_SIDE
    off = smaller(larger(opposed * cancelled, excess), opposed)
    return Shrinkage(
        (left_for - off) / larger(pro, 1e-300),
        (left_against - off) / larger(contra, 1e-300),
        fading - spent,
    )

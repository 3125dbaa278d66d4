"""Casts the Well-Wisher, and the others who bought the ink."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from socialsim import Society
from socialsim.story.letters import traits
from socialsim.story.plot import Plot

_ALIKE = 3
_SHARING = (1, 3, 2, 0, 0)
"""How many of the first clues fit each innocent buyer.

The first of them has an empty bottle too.
"""


def choose_writer(society: Society, plot: Plot, able: Sequence[str]) -> str | None:
    """Somebody who is like a few others, so that the last clue has something to settle."""
    known = {name: traits(society, plot, name, 0) for name in able if name in plot.callings}
    alike = Counter(known.values())
    hidden = [n for n, own in known.items() if alike[own] >= _ALIKE and {"woman", "man"} & {*own}]
    return random.Random(f"writer {society.seed}").choice(hidden) if hidden else None


def choose_buyers(society: Society, plot: Plot, able: Sequence[str], writer: str) -> list[str]:
    """Of violet ink: the writer, and then the others, in the order of `_SHARING`."""
    own, found = traits(society, plot, writer, 0), [writer]
    others = [name for name in able if name in plot.callings and name != writer]
    random.Random(f"buyers {society.seed}").shuffle(others)

    def shared(name: str) -> int:
        pairs = zip(own, traits(society, plot, name, 0), strict=True)
        return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))

    for count in _SHARING[: len(others)]:
        left = (name for name in others if name not in found)
        found.append(min(left, key=lambda name: abs(shared(name) - count)))
    return found

"""The Well-Wisher, whose letters put each year's culprit up to it.

Each letter gives away one thing about its writer. The words are in letters.ftl.
"""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from socialsim import Person, Society
from socialsim.story.plot import Plot

_OUTDOORS = (
    *("seed-keeper", "goose-keeper", "ploughman", "shepherd", "milker", "molecatcher"),
    *("herbalist", "gravedigger", "pedlar", "carter"),
)
_FLOOD_YEARS = 40
"""How long before the first night there was a flood that some remember."""
_ALIKE = 3
_SHARING = (1, 3, 2, 0, 0)
"""How many of the first clues fit each innocent buyer.

The first of them has an empty bottle too.
"""
LETTERS_NEEDED = 4
"""Three `traits`, and then a turn of phrase from the writer's calling."""


def age_of(person: Person, nights: int) -> str:
    """Whoever was born before the flood is old. The `nights` so far were a year apart."""
    return "old" if (person.age or 0) - nights > _FLOOD_YEARS else "young"


def traits(society: Society, plot: Plot, name: str, nights: int) -> tuple[str, ...]:
    """In the order in which the letters give them away. `nights` is how many have gone before."""
    person = society.person(name)
    found = [
        "outdoors" if plot.callings.get(name) in _OUTDOORS else "indoors",
        person.gender or "",
        age_of(person, nights),
    ]
    return tuple(random.Random(f"letters {society.seed}").sample(found, len(found)))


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


def writer_at_large(society: Society, plot: Plot) -> str | None:
    """None if the player had their one guess on an earlier night."""
    name = plot.case.writer if plot.case else None
    guessed = any(each.outcome.picks for each in plot.past_decisions)
    return name if name and name in society and society.person(name).alive and not guessed else None


def clues(society: Society, plot: Plot, count: int) -> list[str]:
    """The first so many."""
    writer = writer_at_large(society, plot) or ""
    return [*traits(society, plot, writer, len(plot.earlier)), "trade"][:count]


def buyers(society: Society, plot: Plot) -> list[str]:
    """Those who bought the ink, and are still in the village."""
    return [name for name in plot.case.buyers if name in society] if plot.case else []

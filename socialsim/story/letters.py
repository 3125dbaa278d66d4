"""The Well-Wisher, whose letters put each year's culprit up to it.

Each letter gives away one thing about its writer. The words are in letters.ftl.
"""

import random

from socialsim import Person, Society
from socialsim.story.plot import Plot

_OUTDOORS = (
    *("seed-keeper", "goose-keeper", "ploughman", "shepherd", "milker", "molecatcher"),
    *("herbalist", "gravedigger", "pedlar", "carter"),
)
_FLOOD_YEARS = 40
"""How long before the first night there was a flood that some remember."""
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

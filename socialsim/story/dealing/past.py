"""The time before the story, in which the village makes its own loves and grudges."""

from collections.abc import Iterator
from contextlib import contextmanager

from socialsim import DeedKind, Milestone, Society
from socialsim.features import Context
from socialsim.story.plot import Past

_KEPT = ("clock.start", "calendar.")


@contextmanager
def in_the_past(society: Society, past: Past) -> Iterator[None]:
    """Lives its years, and keeps its settings until the block ends."""
    own = society.settings
    with Society() as plain:
        usual = {key: value for key, value in plain.settings.items() if not key.startswith(_KEPT)}
    society.configure(usual | past.settings)
    # A village that had buried a neighbour would have graver things to vote on.
    killings = [kind for kind in society.definitions(DeedKind).values() if kind.role == "killing"]
    for kind in killings:
        society.define(kind.model_copy(update={"motives": {}}))
    days = round(past.years * (society.settings["calendar.days_per_year"] or 365))
    pass_days(society, days)
    yield
    society.configure({key: own[key] for key in usual})
    for kind in killings:
        society.define(kind)


def pass_days(society: Society, days: int) -> None:
    """The story still begins on tick 0, at its own time of day, with its milestones to come."""
    milestones = society.definitions(Milestone)
    for name in milestones:
        society.undefine(Milestone, name)
    society.skip(days=days, coarse=True, collect=False)
    society.call(_count_ticks_afresh)
    for milestone in milestones.values():
        society.define(milestone.model_copy(update={"day": milestone.day + days}))


def _count_ticks_afresh(context: Context) -> None:
    # Long ticks do not add up to whole days exactly.
    context.clock.jump_to(0, float(round(context.clock.now)))
    # The totals among the metrics run from tick 0.
    for name in context.counts.keys() & context.society.metrics().keys():
        del context.counts[name]

"""Turns the scene's cast into the people of another village."""

import random
from collections import defaultdict

from socialsim import Society
from socialsim.story.accounts import looks_of
from socialsim.story.plot import Calling, Plot, Village


def recast(society: Society, plot: Plot, village: Village) -> dict[str, Calling]:
    """Gives each a new label and face. Returns their callings, traded between people of an age."""
    for name, label in village.labels.items():
        society.change(name, label=label, notes={**society.person(name).notes, "face": label})
    for tie in society.ties():
        # The author's reasons tell of the first village, and some name its people.
        society.remove_tie(tie.source, tie.target)
        society.set_affinity(tie.source, tie.target, tie.affinity, reason="old times")
    alike, rng = defaultdict[tuple[str, ...], list[str]](list), random.Random(village.title)
    for name in plot.callings:
        alike[tuple(looks_of(society, name))].append(name)
    return {
        name: plot.callings[other]
        for names in alike.values()
        for name, other in zip(names, rng.sample(names, len(names)), strict=True)
    }

"""The deal: the village lives its past, and its own ties then cast the mystery.

What is dealt is written into the scene's story, which then plays and saves like a written one.
"""

import random
from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

from socialsim import SceneInfo, Society
from socialsim.story.case import Earlier
from socialsim.story.dealing import village
from socialsim.story.dealing.clues import cast_clues
from socialsim.story.dealing.minds import deal_minds
from socialsim.story.dealing.past import in_the_past
from socialsim.story.dealing.years import lay_out_night
from socialsim.story.plot import Plot
from socialsim.story.reading import is_dealt, read_plot


def deal(
    society: Society, earlier: Sequence[Earlier] = (), first_accused: str | None = None
) -> Plot:
    """The story of a society's scene, dealt now unless it has been, or has begun.

    With a `night`, the village first lives through any `earlier` ones. `first_accused` replaces
    the story's key of that name.
    """
    if first_accused is not None:
        told = society.scene.model_dump()["notes"].get("story", {})
        _rewrite(society, told | {"first_accused": first_accused})
    plot = read_plot(society)
    if society.tick or not (plot.past or plot.mystery) or is_dealt(society, plot):
        return plot
    rng = random.Random(f"deal {society.seed}")
    story: dict[str, Any] = society.scene.model_dump()["notes"]["story"]
    with in_the_past(society, plot.past) if plot.past else nullcontext():
        if plot.night:
            story = lay_out_night(society, plot, story, earlier)
        elif plot.mystery:
            story["leads"] = [*story.get("leads", ()), *cast_clues(society, plot, rng)]
    if plot.night:
        story["case"]["minds"] = deal_minds(society, Plot.model_validate(story), rng)
    _rewrite(society, story | {"dealt": True})
    plot = read_plot(society)
    if plot.mystery and not plot.night:
        village.form_circles(society, plot, rng)
        village.set_moods(society, plot, rng)
    return plot


def _rewrite(society: Society, story: dict[str, Any]) -> None:
    scene = society.scene.model_dump()
    scene["notes"]["story"] = story
    society.define(SceneInfo(**scene))

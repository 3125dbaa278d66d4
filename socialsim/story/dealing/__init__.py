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
from socialsim.story.dealing.laws import deal_law
from socialsim.story.dealing.minds import deal_minds
from socialsim.story.dealing.past import in_the_past
from socialsim.story.dealing.recast import recast
from socialsim.story.dealing.years import lay_out_night
from socialsim.story.plot import Plot
from socialsim.story.reading import is_dealt, read_plot


def deal(society: Society, earlier: Sequence[Earlier] = ()) -> Plot:
    """The story of a society's scene, dealt now unless it has been, or has begun.

    With a `night`, the village first lives through any `earlier` ones.
    """
    plot = read_plot(society)
    if society.tick or not (plot.past or plot.mystery) or is_dealt(society, plot):
        return plot
    rng = random.Random(f"deal {society.seed}")
    story: dict[str, Any] = society.scene.model_dump()["notes"]["story"]
    here = plot.village(society.seed)
    if here and here.labels:
        story["callings"] = recast(society, plot, here)
        plot = plot.model_copy(update={"callings": story["callings"]})
    with in_the_past(society, plot.past) if plot.past else nullcontext():
        if plot.night:
            story = lay_out_night(society, plot, story, earlier)
        elif plot.mystery:
            story["leads"] = [*story.get("leads", ()), *cast_clues(society, plot, rng)]
    if plot.night:
        story["case"]["minds"] = deal_minds(society, Plot.model_validate(story), rng)
        law = deal_law(society, Plot.model_validate(story), rng)
        story["case"]["law"] = law.model_dump(exclude_defaults=True)
    scene = society.scene.model_dump()
    scene["notes"]["story"] = story | {"dealt": True}
    scene["title"] = here.title if here and here.labels else scene["title"]
    society.define(SceneInfo(**scene))
    plot = read_plot(society)
    if plot.mystery and not plot.night:
        village.form_circles(society, plot, rng)
        village.set_moods(society, plot, rng)
    return plot

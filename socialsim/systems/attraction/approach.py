"""Those who are attracted, and have nothing else to do, walk up to whoever attracts them."""

import numpy as np

from socialsim.rules.arrays import Bools, Floats
from socialsim.rules.space import put_points, step_toward
from socialsim.state.context import Context
from socialsim.systems.attraction.data import Attractions, AttractionSettings
from socialsim.systems.routine.walking import Walks


def approach_speeds(context: Context) -> Floats:
    """How fast each slot is approached: in proportion to the number who attract it."""
    attractions = context[Attractions]
    drawn = attractions.target[: attractions.extent][attractions.live[: attractions.extent]]
    counts = np.bincount(drawn, minlength=context.people.extent)
    return counts.astype(np.float64) * context[AttractionSettings].approach_speed


def approach(context: Context, on_the_way: Bools) -> None:
    """Each goes toward whoever draws them fastest, and stays until their routine calls."""
    people, table = context.people, context[Attractions]
    if not len(table):
        return
    walks, rows = context[Walks], table.live[: table.extent].nonzero()[0]
    drawing, drawn = table.source[rows], table.target[rows]
    idle = walks.has_routine[drawn] & ~(walks.busy[drawn] | on_the_way[drawn])
    idle &= people.area[drawing] == people.area[drawn]
    if not idle.any():
        return
    counts = np.bincount(drawn, minlength=people.extent)
    drawing, drawn = drawing[idle], drawn[idle]
    speeds = counts[drawing] * context[AttractionSettings].approach_speed
    moving = ((speeds > 0) & ~np.isnan(people.position[drawing, 0])).nonzero()[0]
    if not len(moving):
        return
    # For each who is drawn, the fastest comes first; of equals, the lowest slot.
    keys = (drawn[moving].astype(np.int64) << 42) - (counts[drawing[moving]].astype(np.int64) << 21)
    order = moving[(keys + drawing[moving]).argsort()]
    order = order[np.concatenate([[True], drawn[order[1:]] != drawn[order[:-1]]])]
    followers = drawn[order]
    there = step_toward(
        people.position.take(followers, axis=0),
        people.position.take(drawing[order], axis=0),
        speeds[order] * context.clock.dt_seconds,
        keep=context[AttractionSettings].personal_space,
    )
    put_points(people.position, followers, there)
    put_points(walks.goal, followers, there)

"""Those who are attracted, and have nothing else to do, walk up to whoever attracts them."""

import numpy as np

from socialsim.rules.arrays import Bools, Floats, firsts
from socialsim.rules.space import put_points, squared_distance, step_toward
from socialsim.state.context import Context
from socialsim.systems.attraction.data import Attractions, AttractionSettings
from socialsim.systems.routine.walking import Walks

_ARRIVED = 1e-12


def approach_speeds(context: Context) -> Floats:
    """How fast each slot is approached: in proportion to the number who attract it."""
    attractions = context[Attractions]
    drawn = attractions.target[: attractions.extent][attractions.live[: attractions.extent]]
    counts = np.bincount(drawn, minlength=context.people.extent)
    return counts.astype(np.float64) * context[AttractionSettings].approach_speed


def approach(context: Context, on_the_way: Bools) -> None:
    """Each goes toward whoever draws them fastest, and stays until their routine calls."""
    people, table, settings = context.people, context[Attractions], context[AttractionSettings]
    if not len(table) or not settings.approach_speed:
        return
    walks, (drawn, drawing, pulls) = context[Walks], table.by_pull()
    idle = walks.has_routine[: people.extent] > (walks.busy[: people.extent] | on_the_way)
    able = idle.take(drawn)
    if not able.any():
        return
    if len(people.area_codes) > 1:
        able &= people.area[drawing] == people.area[drawn]
    while True:
        rows = able.nonzero()[0]
        rows = rows[firsts(drawn.take(rows))]
        followers, goals = drawn.take(rows), people.position.take(drawing.take(rows), axis=0)
        if not (nowhere := np.isnan(goals[:, 0])).any():
            break
        able[rows[nowhere]] = False
    here = people.position.take(followers, axis=0)
    # Most have arrived already.
    far = (squared_distance(here, goals) > (settings.personal_space + _ARRIVED) ** 2).nonzero()[0]
    if len(far):
        there = step_toward(
            here.take(far, axis=0),
            goals.take(far, axis=0),
            pulls.take(rows.take(far)) * settings.approach_speed * context.clock.dt_seconds,
            keep=settings.personal_space,
        )
        put_points(people.position, followers.take(far), there)
        put_points(walks.goal, followers.take(far), there)

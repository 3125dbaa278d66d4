"""Those who are attracted, and have nothing else to do, walk up to whoever attracts them."""

import numpy as np

from socialsim.rules.arrays import Bools, Floats
from socialsim.rules.space import step_toward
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
    walks = context[Walks]
    idle = (walks.has_routine & ~walks.busy)[: people.extent] & ~on_the_way
    rows = (table.live[: table.extent] & idle[table.target[: table.extent]]).nonzero()[0]
    if not len(rows):
        return
    speeds = approach_speeds(context)
    speeds[np.isnan(people.position[: people.extent, 0])] = 0.0
    rows = rows[speeds[table.source[rows]] > 0]
    if not len(rows):
        return
    drawing, drawn = table.source[rows], table.target[rows]
    fastest, leader = np.zeros(people.extent), np.full(people.extent, people.extent)
    np.maximum.at(fastest, drawn, speeds[drawing])
    leads = speeds[drawing] == fastest[drawn]
    np.minimum.at(leader, drawn[leads], drawing[leads])
    followers = (fastest > 0).nonzero()[0]
    people.position[followers] = walks.goal[followers] = step_toward(
        people.position.take(followers, axis=0),
        people.position.take(leader[followers], axis=0),
        fastest[followers] * context.clock.dt_seconds,
        keep=context[AttractionSettings].personal_space,
    )

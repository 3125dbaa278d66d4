"""Those who are attracted, and have nothing else to do, walk up to whoever attracts them."""

import numpy as np

from socialsim.features import Context, People
from socialsim.rules.arrays import Bools, Floats, Ints
from socialsim.rules.space import put_points, squared_distance, step_toward
from socialsim.systems.attraction.data import Attractions, AttractionSettings, Pulls
from socialsim.systems.routine import Walks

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
    walks, pulls = context[Walks], table.by_pull()
    idle = walks.has_routine[: people.extent] > (walks.busy[: people.extent] | on_the_way)
    if not len(pulls.first) or not np.count_nonzero(idle):
        return
    reach = (settings.personal_space + _ARRIVED) ** 2
    gaps = _gaps(people, pulls.first_targets, pulls.first_sources)
    # Most have arrived already.
    away = (idle.take(pulls.first_targets) > (gaps <= reach)).nonzero()[0]
    if not len(away):
        return
    rows = _to_follow(people, pulls, pulls.first.take(away), gaps.take(away), reach)
    followers = pulls.targets.take(rows)
    there = step_toward(
        people.position.take(followers, axis=0),
        people.position.take(pulls.sources.take(rows), axis=0),
        pulls.pulls.take(rows) * settings.approach_speed * context.clock.dt_seconds,
        keep=settings.personal_space,
    )
    people.walk(followers, there)
    put_points(walks.goal, followers, there)


def _to_follow(people: People, pulls: Pulls, rows: Ints, gaps: Floats, reach: float) -> Ints:
    """Whoever cannot get to the one who draws them most tries the next."""
    found = [rows[gaps > reach]]
    while len(rows := rows[np.isnan(gaps)] + 1):
        rows = rows[rows < len(pulls.targets)]
        rows = rows[pulls.targets[rows] == pulls.targets[rows - 1]]
        gaps = _gaps(people, pulls.targets[rows], pulls.sources[rows])
        found.append(rows[gaps > reach])
    return np.concatenate(found)


def _gaps(people: People, followers: Ints, leaders: Ints) -> Floats:
    """Squared distances; NaN if either is nowhere, or they are in different areas."""
    here, there = people.position.take(followers, axis=0), people.position.take(leaders, axis=0)
    gaps = squared_distance(here, there)
    if len(people.area_codes) > 1:
        gaps[people.area[followers] != people.area[leaders]] = np.nan
    return gaps

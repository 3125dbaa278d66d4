"""People choose a place and walk there; those who are attracted approach."""

import math

import numpy as np

from socialsim.definitions import Place, Routine, Stop
from socialsim.rules.arrays import Ints
from socialsim.rules.space import step_toward
from socialsim.state.fields import NonNegative, Positive, Share, seconds_of_day
from socialsim.state.settings import Section
from socialsim.state.state import State
from socialsim.systems.attraction import AttractionSettings, approach_speeds
from socialsim.systems.base import System
from socialsim.values import SECONDS_PER_DAY


class RoutineSettings(Section):
    section = "routine"

    walk_speed: NonNegative = 0.1
    """Units walked in a game second."""
    linger_minutes: Positive = 90.0
    """About how long someone stays on one spot before choosing again."""
    lateness_minutes: NonNegative = 30.0
    """People leave for their next stop up to this late, so that not all move at once."""
    follow_cluster: Share = 0.5
    """Given a choice of places, the chance of going where one's cluster goes that day."""


class RoutineSystem(System):
    name = "routine"

    def run(self, state: State) -> None:
        roster = state.roster
        walks = roster.walks[: roster.extent]
        choose_places(
            state, (walks & (roster.decides_at[: roster.extent] <= state.clock.now)).nonzero()[0]
        )

        apart = roster.position[: roster.extent] != roster.goal[: roster.extent]
        on_the_way = walks & (apart[:, 0] | apart[:, 1])
        _walk(state, on_the_way.nonzero()[0])
        if len(state.attractions):
            _approach(state, (walks & ~on_the_way & ~roster.busy[: roster.extent]).nonzero()[0])


def choose_places(state: State, agents: Ints) -> None:
    """Send people to a spot at their routine's current stop. The unplaced appear there."""
    if not len(agents):
        return
    roster, settings, now = state.roster, state.settings[RoutineSettings], state.clock.now
    stops: dict[str, tuple[Stop, float]] = {}
    draws = state.rng.random((len(agents), 6)).tolist()
    for slot, (follow, pick, angle, spread, linger, late) in zip(
        agents.tolist(), draws, strict=True
    ):
        agent = roster.by_slot[slot]
        routine = agent.traits["routine"]
        if routine not in stops:
            stops[routine] = _current_stop(state.library[Routine][routine], now)
        stop, ends_at = stops[routine]
        if follow < settings.follow_cluster:
            choice = stop.places[
                (roster.cluster.item(slot) + state.clock.time.day) % len(stop.places)
            ]
        else:
            choice = stop.places[int(pick * len(stop.places))]
        agent.place = agent.traits["places"][choice[1:]] if choice.startswith("@") else choice

        place = state.library[Place][agent.place]
        (x, y), out = place.position, place.radius * math.sqrt(spread)
        roster.goal[slot] = (
            x + out * math.cos(angle * math.tau),
            y + out * math.sin(angle * math.tau),
        )
        roster.busy[slot], roster.silent[slot] = stop.busy, not stop.talks
        leaves_at = ends_at + late * settings.lateness_minutes * 60
        restless_at = now + (0.5 + linger) * settings.linger_minutes * 60
        roster.decides_at[slot] = restless_at if stop.talks and restless_at < ends_at else leaves_at
    unplaced = agents[np.isnan(roster.position[agents, 0])]
    roster.position[unplaced] = roster.previous_position[unplaced] = roster.goal[unplaced]


def _current_stop(routine: Routine, now: float) -> tuple[Stop, float]:
    """The stop that began last, which may be yesterday's, and when the next begins."""
    since = [(now - seconds_of_day(stop.at)) % SECONDS_PER_DAY for stop in routine.stops]
    return routine.stops[since.index(min(since))], now + SECONDS_PER_DAY - max(since)


def _walk(state: State, walkers: Ints) -> None:
    if len(walkers):
        roster = state.roster
        own = roster.walk_speed[walkers]
        speeds = np.where(np.isnan(own), state.settings[RoutineSettings].walk_speed, own)
        distances = speeds * state.clock.dt_seconds
        roster.position[walkers] = step_toward(
            roster.position[walkers], roster.goal[walkers], distances
        )


def _approach(state: State, idle: Ints) -> None:
    """Each goes toward whoever draws them fastest, and stays until their routine calls."""
    roster, attractions = state.roster, state.attractions
    is_idle = np.zeros(roster.extent, bool)
    is_idle[idle] = True
    rows = (
        attractions.live[: attractions.extent] & is_idle[attractions.target[: attractions.extent]]
    ).nonzero()[0]
    if not len(rows):
        return
    drawing, drawn = attractions.source[rows], attractions.target[rows]
    speeds = approach_speeds(state)[drawing]
    usable = ((speeds > 0) & ~np.isnan(roster.position[drawing, 0])).nonzero()[0]
    order = usable[np.lexsort((drawing[usable], -speeds[usable], drawn[usable]))]
    best = order[np.diff(drawn[order], prepend=-1) != 0]
    roster.position[drawn[best]] = roster.goal[drawn[best]] = step_toward(
        roster.position[drawn[best]],
        roster.position[drawing[best]],
        speeds[best] * state.clock.dt_seconds,
        keep=state.settings[AttractionSettings].personal_space,
    )

"""People choose a place and walk there; those who are attracted approach."""

import math

import numpy as np

from socialsim.definitions import Place, Routine, Stop
from socialsim.fields import NonNegative, Positive, Share, seconds_of_day
from socialsim.rules.arrays import Bools, Ints
from socialsim.rules.space import step_toward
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
            _approach(state, walks & ~on_the_way & ~roster.busy[: roster.extent])


def choose_places(state: State, agents: Ints) -> None:
    """Send people to a spot at their routine's current stop. The unplaced appear there."""
    if not len(agents):
        return
    roster, settings, now = state.roster, state.settings[RoutineSettings], state.clock.now
    follow, pick, angle, spread, linger, late = state.rng.random((len(agents), 6)).T
    # A cluster's haunt changes by the day.
    haunts = np.where(
        follow < settings.follow_cluster, roster.cluster[agents] + state.clock.time.day, -1
    )
    routines, places = state.library[Routine], state.library[Place]
    stops: dict[str, tuple[Stop, float]] = {}
    chosen = []
    for slot, haunt, luck in zip(agents.tolist(), haunts.tolist(), pick.tolist(), strict=True):
        agent = roster.by_slot[slot]
        routine = agent.traits["routine"]
        if routine not in stops:
            stops[routine] = _current_stop(routines[routine], now)
        stop, ends = stops[routine]
        options = stop.places
        choice = options[haunt % len(options) if haunt >= 0 else int(luck * len(options))]
        agent.place = agent.traits["places"][choice[1:]] if choice[0] == "@" else choice
        place = places[agent.place]
        chosen.append((*place.position, place.radius, ends, stop.busy, stop.talks))

    x, y, radius, ends_at, busy, talks = np.array(chosen).T
    out, turn = radius * np.sqrt(spread), angle * math.tau
    roster.goal[agents, 0], roster.goal[agents, 1] = x + out * np.cos(turn), y + out * np.sin(turn)
    roster.busy[agents], roster.silent[agents] = busy, talks == 0
    leaves_at = ends_at + late * settings.lateness_minutes * 60
    restless_at = now + (0.5 + linger) * settings.linger_minutes * 60
    roster.decides_at[agents] = np.where(
        (talks > 0) & (restless_at < ends_at), restless_at, leaves_at
    )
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
        here, goal = roster.position.take(walkers, axis=0), roster.goal.take(walkers, axis=0)
        roster.position[walkers] = step_toward(here, goal, speeds * state.clock.dt_seconds)


def _approach(state: State, idle: Bools) -> None:
    """Each goes toward whoever draws them fastest, and stays until their routine calls."""
    roster, table = state.roster, state.attractions
    rows = (table.live[: table.extent] & idle[table.target[: table.extent]]).nonzero()[0]
    speeds = approach_speeds(state)
    speeds[np.isnan(roster.position[: roster.extent, 0])] = 0.0
    rows = rows[speeds[table.source[rows]] > 0]
    if not len(rows):
        return
    drawing, drawn = table.source[rows], table.target[rows]
    fastest, leader = np.zeros(roster.extent), np.full(roster.extent, roster.extent)
    np.maximum.at(fastest, drawn, speeds[drawing])
    leads = speeds[drawing] == fastest[drawn]
    np.minimum.at(leader, drawn[leads], drawing[leads])
    followers = (fastest > 0).nonzero()[0]
    roster.position[followers] = roster.goal[followers] = step_toward(
        roster.position.take(followers, axis=0),
        roster.position.take(leader[followers], axis=0),
        fastest[followers] * state.clock.dt_seconds,
        keep=state.settings[AttractionSettings].personal_space,
    )

"""People choose a place and walk there."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from socialsim.features import (
    NEVER,
    SECONDS_PER_DAY,
    WALKED,
    Agent,
    Context,
    Fraction,
    Identities,
    Membership,
    NonNegative,
    PersonColumns,
    Positive,
    Section,
    column,
    packing,
    seconds_of_day,
)
from socialsim.rules.arrays import Bools, Floats, Ints
from socialsim.rules.space import step_toward
from socialsim.systems.routine.places import Place, Routine, Stop


class RoutineSettings(Section):
    section = "routine"

    walk_speed: NonNegative = 0.1
    """Units walked in a game second."""
    linger_minutes: Positive = 90.0
    """About how long someone stays on one spot before choosing again."""
    lateness_minutes: NonNegative = 30.0
    """People leave for their next stop up to this late, so that not all move at once."""
    follow_cluster: Fraction = 0.5
    """Given a choice of places, the chance of going where one's cluster goes that day."""


class Walks(PersonColumns, guarded=False):
    has_routine: Bools = column(bool)
    goal: Floats = column(float, np.nan, width=2)
    walk_speed: Floats = column(float, np.nan, from_key=True)
    decides_at: Floats = column(float, NEVER)
    busy: Bools = column(bool)
    time_asleep: Floats = column(float, saved=False)
    """During a coarse tick, the share of the day that they sleep."""

    def __init__(self) -> None:
        super().__init__()
        self.place: dict[int, str] = {}
        """Where their routine has sent each slot."""
        self.sites: dict[str, tuple[str, str | None, tuple[float, float, float]]] = {}
        """Each place's name, area, x, y and radius, once read. A definition is slower to read."""

    def on_leave(self, agent: Agent) -> None:
        self.place.pop(agent.slot, None)

    def dump(self, identities: Identities) -> Any:
        slots = sorted(self.place)
        places = [
            packing.pack(np.array(slots, np.intp)),
            *packing.numbered([self.place[slot] for slot in slots]),
        ]
        return {"columns": super().dump(identities), "places": places}

    def load(self, saved: Any, identities: Identities) -> None:
        super().load(saved["columns"], identities)
        slots, *places = saved["places"]
        self.place = dict(
            zip(packing.unpack(slots, np.intp).tolist(), packing.looked_up(*places), strict=True)
        )


def follow_routines(context: Context) -> None:
    people, walks, extent = context.people, context[Walks], context.people.extent
    has_routine = walks.has_routine[:extent]
    deciding = has_routine
    if not context.clock.coarse:
        deciding = has_routine & (walks.decides_at[:extent] <= context.clock.now)
    choose_places(context, deciding.nonzero()[0])

    on_the_way = has_routine > people.at_goal[:extent]
    slots = on_the_way.nonzero()[0]
    apart = people.position.take(slots, axis=0) != walks.goal.take(slots, axis=0)
    # A point's two flags are read as one number.
    walking = apart.view(np.uint16)[:, 0] != 0
    on_the_way[slots], people.at_goal[slots] = walking, ~walking
    _walk(context, slots[walking])
    context.run(WALKED, on_the_way)


def choose_places(context: Context, agents: Ints) -> None:
    """Send people to a spot at their routine's current stop. The unplaced appear there."""
    if not len(agents):
        return
    people, settings, now = context.people, context[RoutineSettings], context.clock.now
    walks = context[Walks]
    follow, pick, angle, spread, linger, late = context.rng.random((len(agents), 6)).T
    # A cluster's haunt changes by the day.
    haunts = np.where(
        follow < settings.follow_cluster,
        context[Membership].cluster[agents] + context.clock.time.day,
        -1,
    )
    routines, places = context.library[Routine], context.library[Place]
    # Many people share a routine, so each is looked up once.
    stops: dict[str, tuple[int, Sequence[str]]] = {}
    stop_rows: list[tuple[float, bool, bool, float]] = []
    hour = context.rng.random() if context.clock.coarse else None
    chosen: list[float] = []
    agent_at, place_of, sites = people.by_slot, walks.place, walks.sites
    for slot, haunt, luck in zip(agents.tolist(), haunts.tolist(), pick.tolist(), strict=True):
        traits = agent_at[slot].traits
        if (routine := traits["routine"]) not in stops:
            if hour is None:
                (stop, ends), asleep = _current_stop(routines[routine], now), 0.0
            else:
                (stop, asleep), ends = _waking_stop(routines[routine], hour), NEVER
            stops[routine] = len(stop_rows), stop.places
            stop_rows.append((ends, stop.busy, stop.talks, asleep))
        number, options = stops[routine]
        choice = options[haunt % len(options) if haunt >= 0 else int(luck * len(options))]
        name = traits["places"][choice[1:]] if choice[0] == "@" else choice
        if (site := sites.get(name)) is None:
            place = places[name]
            site = sites[name] = place.name, place.area, (*place.position, place.radius)
        if site[1] != traits.get("area"):
            _change_area(context, agent_at[slot], site[1])
        place_of[slot] = site[0]
        chosen.append(number)
        chosen += site[2]

    numbers, x, y, radius = np.fromiter(chosen, float).reshape(-1, 4).T
    stop_fields = np.array(stop_rows, float)[numbers.astype(np.intp)].T
    ends_at, busy, talks, walks.time_asleep[agents] = stop_fields
    out, turn = radius * np.sqrt(spread), angle * math.tau
    walks.goal[agents, 0], walks.goal[agents, 1] = x + out * np.cos(turn), y + out * np.sin(turn)
    walks.busy[agents], people.asleep[agents] = busy, talks == 0
    leaves_at = ends_at + late * settings.lateness_minutes * 60
    restless_at = now + (0.5 + linger) * settings.linger_minutes * 60
    walks.decides_at[agents] = np.where(
        (talks > 0) & (restless_at < ends_at), restless_at, leaves_at
    )
    unplaced = agents[np.isnan(people.position[agents, 0])]
    if len(unplaced):
        people.put(unplaced, walks.goal[unplaced])
    people.at_goal[agents] = False


def _change_area(context: Context, agent: Agent, area: str | None) -> None:
    """A place with no area leads out of the last place's, but not out of one that the host gave."""
    last = context.library[Place].get(context[Walks].place.get(agent.slot, ""))
    if area is not None or (last is not None and last.area is not None):
        context.people.set_area(agent, area)
        # Each area has its own ground, so they appear at their goal.
        context.people.position[agent.slot] = np.nan


def _current_stop(routine: Routine, now: float) -> tuple[Stop, float]:
    """The stop that began last, which may be yesterday's, and when the next begins."""
    since = [(now - seconds_of_day(stop.at)) % SECONDS_PER_DAY for stop in routine.stops]
    return routine.stops[since.index(min(since))], now + SECONDS_PER_DAY - max(since)


def _waking_stop(routine: Routine, hour: float) -> tuple[Stop, float]:
    """The stop at that share of the waking day, and the share of the day that is slept."""
    stops = sorted(routine.stops, key=lambda stop: seconds_of_day(stop.at))
    starts = [seconds_of_day(stop.at) for stop in stops]
    lengths = np.diff([*starts, starts[0] + SECONDS_PER_DAY]) * [stop.talks for stop in stops]
    ends = lengths.cumsum()
    at = min(int(ends.searchsorted(hour * ends[-1], "right")), len(stops) - 1)
    return stops[at], 1 - ends[-1] / SECONDS_PER_DAY


def share_awake(context: Context, slots: Ints) -> Floats | float:
    """A coarse tick finds everyone at one waking hour, which stands for all of them."""
    walks = context[Walks]
    return 1 - walks.time_asleep[slots] * walks.has_routine[slots] if context.clock.coarse else 1.0


def _walk(context: Context, walkers: Ints) -> None:
    if len(walkers):
        people, walks = context.people, context[Walks]
        own = walks.walk_speed[walkers]
        speeds = np.where(np.isnan(own), context[RoutineSettings].walk_speed, own)
        here, goal = people.position.take(walkers, axis=0), walks.goal.take(walkers, axis=0)
        there = step_toward(here, goal, speeds * context.clock.dt_seconds)
        people.walk(walkers, there)

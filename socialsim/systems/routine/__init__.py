"""Routines: where people go at each time of day."""

from collections.abc import Collection

import numpy as np

from socialsim.features import (
    BEGINS_TALK,
    CHECK_DEFINITION,
    CROWD_ADDED,
    DEFINED,
    NEVER,
    PERSON_CHANGED,
    PERSON_DIED,
    PERSON_UNPLACED,
    UNDEFINED,
    Agent,
    Context,
    Definition,
    Feature,
    SocialSimError,
    System,
)
from socialsim.systems.routine.places import Place, Routine, RoutineKeys, Stop, roles
from socialsim.systems.routine.walking import (
    RoutineSettings,
    Walks,
    choose_places,
    follow_routines,
    share_awake,
)

__all__ = ["FEATURE", "Place", "Routine", "Stop", "Walks"]


def _person_changed(
    context: Context, agent: Agent, keys: RoutineKeys, given: Collection[str]
) -> None:
    walks = context[Walks]
    people, slot = context.people, agent.slot
    was_walking, walks.has_routine[slot] = walks.has_routine[slot], True
    if keys.routine is None or people.dead[slot] or people.away[slot]:
        _stop(context, agent)
        if keys.routine is not None and people.away[slot]:
            people.put(slot, np.nan)
    elif "routine" in given or "places" in given or not was_walking:
        choose_places(context, np.array([agent.slot]))


def _crowd_added(context: Context, agents: list[Agent]) -> None:
    slots = np.array([agent.slot for agent in agents if "routine" in agent.traits], np.intp)
    context[Walks].has_routine[slots] = True
    choose_places(context, slots)


def _stop(context: Context, agent: Agent) -> None:
    walks, slot = context[Walks], agent.slot
    walks.place.pop(slot, None)
    walks.has_routine[slot] = walks.busy[slot] = context.people.asleep[slot] = False


def _decide_again(context: Context, agent: Agent) -> None:
    context[Walks].decides_at[agent.slot] = NEVER


def _affected(context: Context, definition: Definition) -> list[Agent]:
    """Those who are at this place, or who follow this routine."""
    agents = context.people.by_slot
    if isinstance(definition, Place):
        return [agents[slot] for slot, at in context[Walks].place.items() if at == definition.name]
    if isinstance(definition, Routine):
        return [each for each in agents.values() if each.traits.get("routine") == definition.name]
    return []


def _check_definition(context: Context, definition: Definition) -> None:
    if isinstance(definition, Routine):
        for agent in _affected(context, definition):
            for role in roles(definition):
                if role not in agent.traits.get("places", {}):
                    raise SocialSimError(
                        f"The routine {definition.name!r} goes to @{role}, which {agent.name!r} "
                        f"lacks. Give them places={{{role!r}: ...}}."
                    )


def _defined(context: Context, definition: Definition) -> None:
    context[Walks].sites.pop(definition.name, None)
    for agent in _affected(context, definition):
        _decide_again(context, agent)


def _undefined(context: Context, definition: Definition) -> None:
    context[Walks].sites.pop(definition.name, None)
    for agent in _affected(context, definition):
        _decide_again(context, agent)
        del context[Walks].place[agent.slot]


FEATURE = Feature(
    "routine",
    settings=[RoutineSettings],
    tables=[Walks],
    person_keys=[RoutineKeys],
    definitions=[Place, Routine],
    systems=[
        System(
            "routine",
            follow_routines,
            summary="People choose a place and walk there",
            rate="routine.walk_speed",
            unit="walk speed",
        )
    ],
    hooks={
        PERSON_CHANGED: _person_changed,
        CROWD_ADDED: _crowd_added,
        PERSON_DIED: _stop,
        BEGINS_TALK: share_awake,
        PERSON_UNPLACED: _decide_again,
        CHECK_DEFINITION: _check_definition,
        DEFINED: _defined,
        UNDEFINED: _undefined,
    },
)

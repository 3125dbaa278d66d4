"""Adding, changing, moving and removing people."""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from types import EllipsisType
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field, ValidationError

from socialsim.core.ages import IN_COLUMNS, age_to_be, set_away
from socialsim.core.parentage import Born, check_change, check_parents, note_birth, set_parents
from socialsim.core.setup import require_fit
from socialsim.engine.agents import GONE, Agent
from socialsim.engine.commands import command, reporting_command
from socialsim.engine.definitions import PersonKeys
from socialsim.engine.feature import Feature
from socialsim.engine.hooks import ENTITY_EDITED, FINISH_TICK, PERSON_JOINED, TICK_BEGAN
from socialsim.engine.registry import Registry
from socialsim.engine.table import Table
from socialsim.engine.world import World
from socialsim.inputs import checks
from socialsim.inputs.errors import SocialSimError
from socialsim.inputs.fields import Name, Notes, refusal
from socialsim.inputs.limits import MAX_PEOPLE
from socialsim.state.context import Context
from socialsim.state.hooks import (
    CAME_BACK,
    CROWD_ADDED,
    PERSON_CHANGED,
    PERSON_LEAVING,
    PERSON_UNPLACED,
    PERSON_UNTIED,
)
from socialsim.state.interests import INTEREST_KINDS, InterestKeys, Interests, Topic
from socialsim.state.people import People
from socialsim.state.tie_life import drop_tie
from socialsim.state.zoning import classify_touched, rescoring

Point = Sequence[float] | ArrayLike
Area = str | EllipsisType | None


class PresenceKeys(PersonKeys):
    area: Name | None = None
    """The room or map that they are in. People in different areas neither talk nor witness."""
    aware: bool = True
    """False for a horse, or someone knocked out: they witness and hear nothing."""


class NoteKeys(PersonKeys):
    notes: Notes = Field(default_factory=dict)
    """Anything that a game wants to keep with them. The simulation does not read it."""


class Departures(Table):
    """Those who were removed during the tick, and leave at its end."""

    def __init__(self) -> None:
        self.names: list[str] = []


@command
def add(
    context: Context,
    /,
    name: str | None = None,
    label: str | None = None,
    position: Point | None = None,
    acts: bool = True,
    **traits: Any,
) -> str:
    """Add someone, and return their name: a unique, lasting key, made up if not given.

    `label` is what sentences show. Someone with `acts=False`, such as the player, has
    feelings but does only what the host says. The docs list the `traits`.
    """
    people = context.people
    unnamed = name is None
    name = _made_up_name(context) if unnamed else checks.text("A name", name)
    if name in people.by_name:
        raise SocialSimError(
            f"Somebody is already named {name!r}. Labels may repeat; names may not."
        )
    if name in context.aliases.masks:
        raise SocialSimError(f"{name!r} is an alias, and so cannot be somebody's name.")
    if len(people) >= MAX_PEOPLE:
        raise SocialSimError(f"A society holds at most {MAX_PEOPLE:,} people.")
    label = name if label is None else checks.text("A label", label)
    point = (np.nan, np.nan) if position is None else checks.position(position)
    acts, checked = checks.flag("acts", acts), _checked_traits(context, name, traits)
    age = age_to_be(context, GONE, checked, traits)
    check_parents(context, name, age, checked.parents)

    agent = context.simulation.add_agent(name, label)
    people.acts[agent.slot], people.unnamed[agent.slot] = acts, unnamed
    people.put(agent.slot, point)
    _apply_traits(context, agent, checked, traits, age)
    context.run(PERSON_JOINED, agent)
    if checked.parents:
        set_parents(context, agent, checked.parents)
        note_birth(context, agent, checked.parents)
    return name


@command
def add_crowd(
    context: Context,
    names: list[str],
    traits: list[dict[str, Any]],
    interests: dict[str, list[dict[str, float]]],
) -> None:
    """`add` for generated people, who need no checks. Their `traits` are as an agent holds them."""
    simulation, registry = context.simulation, context[Registry]
    agents = simulation.add_agents(names)
    slots = np.array([agent.slot for agent in agents], np.intp)
    context.people.acts[slots] = True
    for agent, own in zip(agents, traits, strict=True):
        agent.traits = own
    context.people.mirror_keys(agents, registry.default_traits)
    for kind, levels in interests.items():
        context[Interests].give_many(slots, kind, levels)
    context.run(CROWD_ADDED, agents)
    both = {PERSON_CHANGED, CROWD_ADDED}
    listening = [
        feature for feature in registry.own if feature.hooks.keys() & both == {PERSON_CHANGED}
    ]
    for agent in agents:
        for feature in listening:
            held = context[Interests].of(agent.slot)
            given = agent.traits | {kind: held[kind] for kind in interests}
            keys, own_context = registry.traits(**given), simulation.contexts[feature.name]
            feature.hooks[PERSON_CHANGED](own_context, agent, keys, given.keys())
        context.run(PERSON_JOINED, agent)


@reporting_command
def change(
    context: Context,
    /,
    name: str,
    *,
    label: str | None = None,
    acts: bool | None = None,
    **traits: Any,
) -> None:
    """Replace any of someone's traits, or their label. The rest stay as they are."""
    agent = context.people.get(name)
    label = agent.label if label is None else checks.text("A label", label)
    acts = bool(context.people.acts[agent.slot]) if acts is None else checks.flag("acts", acts)
    checked = _checked_traits(context, name, {**agent.traits, **traits})
    age, was_away = age_to_be(context, agent.slot, checked, traits), context.people.away[agent.slot]
    check_change(context, agent, age, checked.parents if "parents" in traits else None)

    agent.label, context.people.acts[agent.slot] = label, acts
    context.note_edit([agent.slot], context.ties.target[context.ties.rows_of(agent.slot)])
    rescored = traits.keys() & {"groups", "profile", "weights"}
    with rescoring(context, context.ties.rows_touching(agent.slot)) if rescored else nullcontext():
        _apply_traits(context, agent, checked, traits, age)
    if "parents" in traits:
        set_parents(context, agent, checked.parents)
    if was_away and not context.people.away[agent.slot]:
        context.run(CAME_BACK, agent)


@reporting_command
def remove(context: Context, name: str) -> None:
    """Remove someone, with their ties and the rumors of their deeds. In a tick, at its end."""
    context.people.get(name)
    if context.simulation.ticking:
        context[Departures].names.append(name)
    else:
        _remove_now(context, name)


def names(context: Context) -> list[str]:
    """Everyone, in the order in which they joined."""
    return list(context.people.by_name)


def label(context: Context, name: str) -> str:
    return context.people.get(name).label


@command
def move(context: Context, name: str, position: Point | None, *, area: Area = ...) -> None:
    """Put someone at `position`, or nowhere. Someone with a routine walks on from there.

    Their area stays unless one is given; None takes them out of any.
    """
    people, agent = context.people, context.people.get(name)
    point = (np.nan, np.nan) if position is None else checks.position(position)
    if area is not ...:
        people.set_area(agent, _checked_area(area))
    people.put(agent.slot, point)
    if position is None:
        context.run(PERSON_UNPLACED, agent)


@command
def move_many(
    context: Context,
    names: Iterable[str],
    positions: ArrayLike,
    *,
    area: Area | Sequence[str | None] = ...,
) -> None:
    """`move` for many at once. `positions` has a row of x and y for each name.

    `area` is one for all of them, or a list with one for each.
    """
    people = context.people
    slots = people.slots_of("names", names)
    points = checks.numbers("positions", positions, (len(slots), 2))
    if area is not ...:
        each: Any = [area] * len(slots) if isinstance(area, str) or not np.iterable(area) else area
        if len(areas := [_checked_area(one) for one in each]) != len(slots):
            raise SocialSimError(f"There are {len(slots)} names, but {len(areas)} areas.")
        for slot, one in zip(slots.tolist(), areas, strict=True):
            people.set_area(people.by_slot[slot], one)
    people.put(slots, points)


def position(context: Context, name: str) -> tuple[float, float] | None:
    x, y = context.people.position[context.people.slot(name)].tolist()
    return None if np.isnan(x) else (x, y)


@command
def _set_component(context: Context, name: str, component: str, present: bool) -> None:
    agent, ties = context.people.get(name), context.ties
    context[World].set_component(agent, component, present)
    if component == "Affinity":
        ties.refresh_movable(ties.rows_of(agent.slot))


def _checked_area(area: object) -> str | None:
    return None if area is None else checks.text("An area", area)


def _made_up_name(context: Context) -> str:
    number = context.people.next_serial + 1
    while f"person-{number}" in context.people.by_name:
        number += 1
    return f"person-{number}"


def _checked_traits(context: Context, name: str, traits: dict[str, Any]) -> Any:
    model = context[Registry].traits
    try:
        checked = model(**traits)
    except ValidationError as error:
        raise refusal(error, model, name) from None
    context[Interests].require_room_for(cast(InterestKeys, checked))
    require_fit(context, checked, name)
    return checked


def _apply_traits(
    context: Context, agent: Agent, traits: Any, given: dict[str, Any], age: float
) -> None:
    # Talk changes interests, so they live in their columns alone.
    stored = traits.model_dump(
        mode="json", exclude_defaults=True, exclude={*INTEREST_KINDS, *IN_COLUMNS}
    )
    context.people.age[agent.slot] = age
    if "away" in given:
        set_away(context, agent, traits.away)
    context.people.set_traits(agent, stored)
    context.people.mirror_keys([agent], context[Registry].default_traits)
    for kind in INTEREST_KINDS:
        if kind in given:
            context[Interests].replace(agent.slot, kind, getattr(traits, kind))
    context.run(PERSON_CHANGED, agent, traits, given.keys())


def _remove_now(context: Context, name: str) -> None:
    agent = context.people.get(name)
    context.run(PERSON_LEAVING, agent)
    for row in context.ties.rows_touching(agent.slot).tolist():
        drop_tie(context, row, "left")
    context.run(PERSON_UNTIED, agent)
    context.simulation.remove_agent(agent)


def _follow_edit(context: Context, name: str, component: str | None, present: bool) -> None:
    if component is None:
        context.society.remove(name)
    else:
        _set_component(context, name, component, present)


def _finish_tick(context: Context) -> None:
    leaving = context[Departures].names
    while leaving:
        if (name := leaving.pop(0)) in context.people.by_name:
            classify_touched(context, only_new=not context.is_on("zones"))
            _remove_now(context, name)


FEATURE = Feature(
    "people",
    tables=[People, Interests, Departures],
    definitions=[Topic],
    person_keys=[InterestKeys, PresenceKeys, NoteKeys],
    events=[Born],
    commands=[add, add_crowd, change, remove, move, move_many, _set_component],
    hooks={
        ENTITY_EDITED: _follow_edit,
        TICK_BEGAN: lambda context: context.people.end_steps(),
        FINISH_TICK: _finish_tick,
    },
    metrics=lambda context: {"people": len(context.people)},
)

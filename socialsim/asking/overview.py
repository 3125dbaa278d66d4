"""Answers that draw on several features at once."""

import copy
import math

import numpy as np

from socialsim.components.cluster import Membership
from socialsim.core.cast import position
from socialsim.engine.registry import Registry
from socialsim.inputs.errors import SocialSimError
from socialsim.outputs.values import PeopleArrays, Person
from socialsim.state.context import Context
from socialsim.state.interests import Interests, as_years
from socialsim.state.people import groups_of
from socialsim.systems.clusters import cooldown_left
from socialsim.systems.conversation import partners_of
from socialsim.systems.routine import Walks


def person(context: Context, name: str) -> Person:
    people = context.people
    agent = people.get(name)
    traits = copy.deepcopy(context[Registry].default_traits | agent.traits)
    traits |= context[Interests].of(agent.slot)
    age = None if math.isnan(years := people.age.item(agent.slot)) else years
    parents = tuple(map(people.name, context.bonds.nearest("parent", agent.slot)))
    traits |= {"age": age, "parents": list(parents), "away": people.away.item(agent.slot)}
    if age is not None and abs(age - as_years(traits["demographics"].get("age"))) >= 1:
        traits["demographics"]["age"] = str(int(age))
    partner = partners_of(context, np.array([agent.slot])).item()
    return Person(
        name=agent.name,
        label=agent.label,
        position=position(context, name),
        acts=people.acts.item(agent.slot),
        groups=groups_of(agent),
        cluster=context[Membership].cluster.item(agent.slot),
        place=context[Walks].place.get(agent.slot),
        talking_to=people.name(partner) if partner >= 0 else None,
        demographics=traits["demographics"],
        notes=traits["notes"],
        traits=traits,
        alive=not people.dead.item(agent.slot),
        area=traits["area"],
        asleep=people.asleep.item(agent.slot),
        age=age,
        gender=traits["gender"],
        drawn_to=None if traits["drawn_to"] is None else tuple(traits["drawn_to"]),
        parents=parents,
        away=traits["away"],
    )


def people_arrays(context: Context) -> PeopleArrays:
    """Everyone at once, for drawing or analysis."""
    people = context.people
    names, slots, places = people.listing()
    return PeopleArrays(
        names=names,
        positions=people.position.take(slots, axis=0),
        previous_positions=people.previous_position.take(slots, axis=0),
        clusters=context[Membership].cluster[slots],
        cooldown_seconds=cooldown_left(context, slots),
        talking_to=places[partners_of(context, slots)],
        alive=~people.dead[slots],
        areas=people.area[slots],
        area_names=tuple(people.area_codes),
    )


def metrics(context: Context) -> dict[str, float]:
    """Figures for the whole society, such as zone shares and balance. The docs list them."""
    figures: dict[str, float] = {}
    for feature in context[Registry].features:
        own = feature.metrics(context.simulation.contexts[feature.name]) if feature.metrics else {}
        for name, value in own.items():
            if name in figures:
                raise SocialSimError(f"There is already a metric named {name!r}. Rename yours.")
            figures[name] = value.item() if isinstance(value, np.generic) else value
    return figures

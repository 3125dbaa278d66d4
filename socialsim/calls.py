"""Which function of which feature each call of a `Society` is."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from socialsim.asking import intentions, overview, situations, speech, why, would
from socialsim.asking import rumors as asking_rumors
from socialsim.asking import ties as questions
from socialsim.asking.chronicle import entries, retelling
from socialsim.core import (
    authoring,
    bonding,
    cast,
    groups,
    interactions,
    modifiers,
    parentage,
    setup,
    translating,
)
from socialsim.scenes.writing import write_scene
from socialsim.state.context import Context
from socialsim.systems import attraction, conversation, spheres
from socialsim.systems.clusters import calls as clusters
from socialsim.systems.deeds import calls as deeds
from socialsim.systems.deeds import disguises
from socialsim.systems.life import offers

P = ParamSpec("P")
R = TypeVar("R")


def _method(call: Callable[Concatenate[Context, P], R]) -> Callable[Concatenate["Calls", P], R]:
    """A feature's function of the context, as a method of `Society`."""

    @wraps(call)
    def method(self: "Calls", /, *args: P.args, **kwargs: P.kwargs) -> R:
        return call(self._context, *args, **kwargs)

    signature = inspect.signature(call)
    first, *rest = signature.parameters.values()
    own = [first.replace(name="self", annotation=first.empty), *rest]
    method.__signature__ = signature.replace(parameters=own)  # type: ignore[attr-defined]
    return method


class Calls:
    """The part of `Society` that needs only the context."""

    _context: Context

    # People

    add = _method(cast.add)
    change = _method(cast.change)
    remove = _method(cast.remove)
    names = _method(cast.names)
    label = _method(cast.label)
    move = _method(cast.move)
    move_many = _method(cast.move_many)
    position = _method(cast.position)
    die = _method(deeds.die)
    person = _method(overview.person)
    people_arrays = _method(overview.people_arrays)
    nearby = _method(conversation.nearby)

    # Ties and groups

    set_affinity = _method(authoring.set_affinity)
    set_affinities = _method(authoring.set_affinities)
    adjust_affinity = _method(authoring.adjust_affinity)
    set_variable = _method(authoring.set_variable)
    remove_tie = _method(authoring.remove_tie)
    set_prior = _method(authoring.set_prior)
    add_modifier = _method(modifiers.add_modifier)
    remove_modifier = _method(modifiers.remove_modifier)
    set_bond = _method(bonding.set_bond)
    remove_bond = _method(bonding.remove_bond)
    bonds = _method(bonding.bonds)
    propose = _method(offers.propose)
    kinship = _method(parentage.kinship)
    affinity = _method(questions.affinity)
    zone = _method(questions.zone)
    why = _method(why.why)
    ties = _method(questions.ties)
    tie_arrays = _method(questions.tie_arrays)
    friends = _method(questions.friends)
    foes = _method(questions.foes)
    set_group_prior = _method(groups.set_group_prior)
    standing = _method(questions.standing)
    reputation = _method(questions.reputation)
    group_members = _method(questions.group_members)
    metrics = _method(overview.metrics)
    situations = _method(situations.situations)

    # Deeds and rumors

    act = _method(deeds.act)
    plant_rumor = _method(deeds.plant_rumor)
    tell = _method(deeds.tell)
    expose = _method(deeds.expose)
    unmask = _method(disguises.unmask)
    aliases = _method(asking_rumors.aliases)
    rumors = _method(asking_rumors.rumors)
    rumor = _method(asking_rumors.rumor)
    hearings = _method(asking_rumors.hearings)
    secrets = _method(asking_rumors.secrets)
    chronicle = _method(entries.chronicle)
    retell = _method(retelling.retell)

    # What a game asks

    would = _method(would.would)
    line = _method(speech.line)
    intentions = _method(intentions.intentions)

    # Spheres, attraction and clusters

    sphere = _method(spheres.sphere)
    refresh_spheres = _method(spheres.refresh_spheres)
    sphere_metrics = _method(spheres.sphere_metrics)
    set_attraction = _method(attraction.set_attraction)
    milestone = _method(attraction.milestone)
    attractions = _method(attraction.attractions)
    interact = _method(interactions.interact)
    interact_many = _method(interactions.interact_many)
    contacts = _method(interactions.contacts)
    set_cluster = _method(clusters.set_cluster)
    set_clusters = _method(clusters.set_clusters)
    cluster = _method(clusters.cluster)
    cluster_members = _method(clusters.cluster_members)

    # Languages

    set_language = _method(translating.set_language)
    translate = _method(translating.translate)

    # Settings and definitions

    configure = _method(setup.configure)
    set_system = _method(setup.set_system)
    define = _method(setup.define)
    undefine = _method(setup.undefine)
    definitions = _method(setup.definitions)
    write_scene = _method(write_scene)

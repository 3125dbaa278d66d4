"""Builds a scene in a society, through the same calls that any host has."""

from typing import TYPE_CHECKING

from socialsim.definitions import Circle, SceneInfo
from socialsim.scenes.schema import RelationshipEntry, Scene

if TYPE_CHECKING:
    from socialsim.society import Society


def build(society: "Society", scene: Scene) -> None:
    society.define(
        SceneInfo(
            title=scene.title, description=scene.description, days=scene.days, notes=scene.notes
        )
    )
    for definition in scene.definitions():
        if not isinstance(definition, Circle):
            society.define(definition)
    for person in scene.people:
        society.add(**person.model_dump(exclude_defaults=True, exclude={"cluster"}))
    if any(person.cluster is not None for person in scene.people):
        society.set_clusters({person.name: person.cluster for person in scene.people})
    for circle in scene.circles:
        society.define(circle)
    for prior in scene.priors:
        for pair in prior.pairs():
            (society.set_group_prior if prior.between == "groups" else society.set_prior)(
                *pair, prior.points
            )
    _relate(society, scene.relationships)
    for attraction in scene.attractions:
        for source, target in attraction.pairs():
            society.set_attraction(source, target, felt=False)
    for rumor in scene.rumors:
        society.plant_rumor(**rumor.model_dump())
    if society.systems["sphere"]:
        society.refresh_spheres()


def _relate(society: "Society", relationships: tuple[RelationshipEntry, ...]) -> None:
    # A file's tie replaces the same tie from a file that it includes.
    latest = {pair: entry for entry in relationships for pair in entry.pairs()}
    plain = {}
    for pair, entry in latest.items():
        if (
            entry.baseline is None
            and entry.reason is None
            and not entry.pinned
            and not entry.variables
        ):
            plain[pair] = entry.affinity
            continue
        society.set_affinity(
            *pair, entry.affinity, entry.baseline, entry.pinned, reason=entry.reason
        )
        for variable, value in entry.variables.items():
            society.set_variable(*pair, variable, value)
    society.set_affinities([a for a, _ in plain], [b for _, b in plain], list(plain.values()))

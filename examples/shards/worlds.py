"""The worlds that are played: the `raid` scene, and a map of ten copies of it."""

import numpy as np

from socialsim import Group, Place, Routine, Society, Stop

COPIES, COPIES_ACROSS = 10, 5
RAID_SIZE = np.array([660, 480])
LONGEST_LEG = 280
RAID_SHARDS_IN_ONE = 5
"""Forty Dask workers would keep two cores busy while idle, so the large world has eight."""


def raid_world(seed: int) -> Society:
    return Society.from_scene("raid", seed, systems=["routine"])


def large_world(seed: int) -> Society:
    with raid_world(seed) as raid:
        settings = raid.settings | {
            "clusters.shards": raid.settings["clusters.shards"] * COPIES // RAID_SHARDS_IN_ONE,
            "clusters.max_size": raid.settings["clusters.max_size"] * RAID_SHARDS_IN_ONE,
            # A large society is otherwise visited a share at a time.
            "clock.slices": 1,
        }
        large, rng, clusters = Society(seed, ["routine"], settings), np.random.default_rng(seed), {}
        for copy in range(COPIES):
            _copy_map(raid, large, copy)
        for copy in range(COPIES):
            _copy_routes(raid, large, copy, rng)
            clusters |= _copy_players(raid, large, copy)
        large.set_clusters(clusters)
        return large


WORLDS = {"raid": raid_world, "large": large_world}


def _copy_map(raid: Society, large: Society, copy: int) -> None:
    corner = RAID_SIZE * (copy % COPIES_ACROSS, copy // COPIES_ACROSS)
    for name, place in raid.definitions(Place).items():
        x, y = corner + place.position
        large.define(Place(name=f"{name} {copy}", position=(x, y), radius=place.radius))


def _copy_routes(raid: Society, large: Society, copy: int, rng: np.random.Generator) -> None:
    """A party walks on to any place nearby, so that players of different copies meet."""
    places = {name: np.array(place.position) for name, place in large.definitions(Place).items()}
    for name, routine in raid.definitions(Routine).items():
        stops: list[Stop] = []
        for stop in routine.stops:
            choices = [each if each.startswith("@") else f"{each} {copy}" for each in stop.places]
            if stops and len(choices) == 1:
                here = places[stops[-1].places[0]]
                near = [to for to in places if 0 < np.hypot(*places[to] - here) < LONGEST_LEG]
                choices = [str(rng.choice(near))]
            stops.append(Stop(at=stop.at, places=choices))
        large.define(Routine(name=f"{name} {copy}", stops=stops))


def _copy_players(raid: Society, large: Society, copy: int) -> dict[str, int]:
    """Returns the shard that each starts on."""
    for name, group in raid.definitions(Group).items():
        large.define(Group(name=f"{name} {copy}", interaction=group.interaction))
    clusters = {}
    for person in map(raid.person, raid.names()):
        name = large.add(
            f"{person.name} {copy}",
            groups=[f"{group} {copy}" for group in person.groups],
            routine=f"{person.traits['routine']} {copy}",
            places={role: f"{place} {copy}" for role, place in person.traits["places"].items()},
        )
        shard = person.cluster + raid.settings["clusters.shards"] * copy
        clusters[name] = shard // RAID_SHARDS_IN_ONE
    return clusters

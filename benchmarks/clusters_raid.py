"""Affinity clusters against the spatial baseline, on the same `raid` movements and interactions.

Latency and throughput are modelled, not measured. A local interaction takes 1 ms, and a remote one
5 ms. In a tick a shard spends one unit of work on each member, 0.1 on each local interaction, 0.2
on its half of each remote one, and 2 on each arrival and departure. A shard can do 10,000 units a
second, and all wait for the busiest, which sets the ceiling on ticks a second.
"""

import argparse
import statistics
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from socialsim import Group, Interaction, Place, Routine, Society, Stop

LOCAL_MS, REMOTE_MS = 1.0, 5.0
MEMBER_WORK, LOCAL_WORK, REMOTE_WORK, HANDOVER_WORK = 1.0, 0.1, 0.2, 2.0
WORK_A_SECOND = 10_000

_ACTION_CHANCE = 0.02
_COLLISION_DISTANCE = 3.0


class Figures(NamedTuple):
    """The first five count interactions between shards."""

    party: float
    guild: float
    actions_and_collisions: float
    all_but_proximity: float
    all_with_proximity: float
    crossing_weight: float
    """The same with proximity, each counted by the weight of its kind."""
    interactions: float
    migrations: float
    latency_ms: float
    ticks_a_second: float
    worst_ticks_a_second: float
    largest: float


def run(seed: int, model: str, *, reroute: bool = False, ticks: int | None = None) -> Figures:
    """With `reroute`, the seed also draws each party's route."""
    settings = {"clusters.model": model}
    with Society.from_scene("raid", seed=seed, settings=settings) as society:
        rng = np.random.default_rng(seed)
        if reroute:
            _draw_routes(society, rng)
        ticks = ticks or _ticks_in_scene(society)
        before = society.people_arrays().clusters
        total = largest = 0
        crossing: Counter[str] = Counter()
        busiest = []
        for by_kind in _interactions(society, rng, ticks):
            shard, pairs = society.people_arrays().clusters, np.concatenate([*by_kind.values()])
            for kind, some in by_kind.items():
                crossing[kind] += int((shard[some[:, 0]] != shard[some[:, 1]]).sum())
            ends, moved = shard[pairs], shard != before
            remote = ends[:, 0] != ends[:, 1]
            charges = (
                (shard, MEMBER_WORK),
                (ends[~remote, 0], LOCAL_WORK),
                (ends[remote].ravel(), REMOTE_WORK),
                (np.append(shard[moved], before[moved]), HANDOVER_WORK),
            )
            count = max(shard.max(), before.max()) + 1
            work = [np.bincount(who, minlength=count) * cost for who, cost in charges]
            busiest.append(np.sum(work, axis=0).max())
            total += len(pairs)
            largest, before = max(largest, np.bincount(shard).max()), shard
        weights = {name: kind.weight for name, kind in society.definitions(Interaction).items()}
        weights["proximity"] = society.settings["clusters.proximity_weight"]
        return Figures(
            party=crossing["party"],
            guild=crossing["guild"],
            actions_and_collisions=crossing["action"] + crossing["collision"],
            all_but_proximity=crossing.total() - crossing["proximity"],
            all_with_proximity=crossing.total(),
            crossing_weight=sum(weights[kind] * count for kind, count in crossing.items()),
            interactions=total,
            migrations=society.metrics()["migrations"],
            latency_ms=LOCAL_MS + (REMOTE_MS - LOCAL_MS) * crossing.total() / total,
            ticks_a_second=WORK_A_SECOND / statistics.fmean(busiest),
            worst_ticks_a_second=WORK_A_SECOND / max(busiest),
            largest=largest,
        )


def _ticks_in_scene(society: Society) -> int:
    tick_seconds: float = society.settings["clock.tick_seconds"]
    return round((society.scene.days or 1) * 86_400 / tick_seconds)


def _interactions(
    society: Society, rng: np.random.Generator, ticks: int
) -> Iterator[dict[str, np.ndarray]]:
    """Step the society, and give each tick's interacting pairs by kind."""
    names = np.array(society.names(), object)
    groups = [society.person(name).groups for name in names]
    standing: dict[str, list[tuple[int, int]]] = {"party": [], "guild": []}
    for group in society.definitions(Group).values():
        members = [at for at, own in enumerate(groups) if group.name in own]
        if group.interaction is not None:
            standing[group.interaction] += combinations(members, 2)
    lasting = {kind: np.array(pairs) for kind, pairs in standing.items()}
    everyone = np.column_stack(np.triu_indices(len(names), 1))
    radius = society.settings["clusters.proximity_radius"]
    for _ in range(ticks):
        society.step(collect=False)
        positions = society.people_arrays().positions
        distances = np.hypot(*(positions[everyone[:, 0]] - positions[everyone[:, 1]]).T)
        near, collisions = everyone[distances <= radius], everyone[distances <= _COLLISION_DISTANCE]
        actions = near[rng.random(len(near)) < _ACTION_CHANCE]
        society.interact_many(*names[actions.T], kind="action")
        society.interact_many(*names[collisions.T], kind="collision")
        yield lasting | {"proximity": near, "action": actions, "collision": collisions}


def _draw_routes(society: Society, rng: np.random.Generator) -> None:
    places = list(society.definitions(Place))
    for name, routine in society.definitions(Routine).items():
        if name in society.definitions(Group):
            first, *later = routine.stops
            stops = [Stop(at=stop.at, places=(str(rng.choice(places)),)) for stop in later]
            society.define(Routine(name=name, stops=(first, *stops)))


def report(seeds: int, *, reroute: bool) -> None:
    ours, theirs = (
        np.array([run(seed, model, reroute=reroute) for seed in range(seeds)])
        for model in ("affinity", "spatial")
    )
    print(f"raid, {seeds} seeds, " + ("routes drawn by seed" if reroute else "as shipped"))
    print(f"  {'':24}{'affinity':>10}{'spatial':>10}   ratio (least to most, by seed)")
    for field, own, other in zip(Figures._fields, ours.T, theirs.T, strict=True):
        ratios = own / other
        print(
            f"  {field:24}{own.mean():10.2f}{other.mean():10.2f}   {own.sum() / other.sum():.2f} "
            f"({ratios.min():.2f} to {ratios.max():.2f})",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    seeds = parser.parse_args().seeds
    report(seeds, reroute=False)
    report(seeds, reroute=True)
    print("Latency and ticks a second are modelled; --help gives the cost model.")


if __name__ == "__main__":
    main()

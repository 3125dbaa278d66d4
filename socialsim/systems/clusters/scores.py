"""People weigh up the clusters of their contacts, and move one at a time."""

from typing import NamedTuple

import numpy as np

from socialsim.rules.arrays import Floats, Ints, distinct, pair_keys, split_keys, sums_by
from socialsim.rules.clusters import TIE_BREAK, crowding, nearness
from socialsim.rules.space import squared_distance
from socialsim.systems.clusters.census import NOWHERE, Census
from socialsim.systems.clusters.graph import Bonds

_DENSE_CELLS = 40_000


class Options(NamedTuple):
    """A row for each person and each cluster that they have a bond with, or are in."""

    holder: Ints
    cluster: Ints
    score: Floats
    """Without the tie-break."""


def options(census: Census, bonds: Bonds) -> Options:
    count, own = len(bonds.people), census.index[bonds.people]
    holder = np.concatenate([bonds.holder, np.arange(count)])
    cluster = np.concatenate([census.index[bonds.other], own])
    holder, cluster, row = pair_rows(holder, cluster, count, len(census.sizes))
    weight = sums_by(row[: len(bonds.weight)], bonds.weight, len(holder))

    inside, strength = cluster == own[holder], bonds.strength[holder]
    # Leaving out their dealings with this person, two friends alone are no crowd.
    others = census.volumes[cluster] - inside * strength - np.maximum(weight, 0.0)
    cost = crowding(
        census.chance * strength * others, bonds.usual[holder], census.sizes[cluster] - inside
    )
    return Options(holder, cluster, weight - cost)


def pair_rows(first: Ints, second: Ints, height: int, width: int) -> tuple[Ints, Ints, Ints]:
    """The distinct pairs in order, and which of them each given pair is."""
    if height * width > _DENSE_CELLS:
        keys = pair_keys(first, second)
        pairs = distinct(keys)
        return *split_keys(pairs), pairs.searchsorted(keys)
    cells = first * width + second
    used = np.zeros(height * width, bool)
    used[cells] = True
    filled = used.nonzero()[0]
    rows = np.empty(len(used), np.intp)
    rows[filled] = np.arange(len(filled))
    return filled // width, filled % width, rows[cells]


def migrate_by_contacts(census: Census, bonds: Bonds, headings: Floats) -> None:
    """Screen everyone at once. Those who might move are scored again when their turn comes."""
    settings, people = census.settings, bonds.people
    holder, cluster, score = options(census, bonds)
    inside = cluster == census.index[people][holder]
    needed = score[inside] + (settings.threshold - TIE_BREAK)
    tempted = needed < 0
    if tempted.any():
        tempted &= (census.sizes[cluster[inside]] > 1) & census.may_found()
    has_room = census.sizes[cluster] < settings.max_size
    tempted[holder[(score > needed[holder]) & has_room & ~inside]] = True
    if not tempted.any():
        return

    for at in (tempted & census.are_ready(people)).nonzero()[0].tolist():
        first, last = bonds.holder.searchsorted((at, at + 1))
        if first < last:
            _choose(census, _of_one(bonds, at, slice(first, last)), headings[at])


def _of_one(bonds: Bonds, at: int, rows: slice) -> Bonds:
    one = slice(at, at + 1)
    return Bonds(
        bonds.people[one],
        bonds.holder[rows] - at,
        bonds.other[rows],
        bonds.weight[rows],
        bonds.strength[one],
        bonds.usual[one],
    )


def _full_scores(census: Census, bonds: Bonds, heading: Floats) -> tuple[Ints, Floats]:
    """One person's clusters and scores, tie-break included."""
    _, cluster, score = options(census, bonds)
    return cluster, score + nearness(np.sqrt(squared_distance(census.centroids(cluster), heading)))


def _choose(census: Census, bonds: Bonds, heading: Floats) -> None:
    slot, settings = bonds.people.item(), census.settings
    own = census.index.item(slot)
    cluster, score = _full_scores(census, bonds, heading)
    at_home = cluster.searchsorted(own)
    needed = score.item(at_home) + settings.threshold
    score[census.sizes[cluster] >= settings.max_size] = score[at_home] = -np.inf
    best, best_score = cluster.item(score.argmax()), score.max()
    if best_score < 0 and census.sizes[own] > 1 and census.may_found():
        best, best_score = NOWHERE, 0.0
    if best_score > needed:
        census.move(slot, best)

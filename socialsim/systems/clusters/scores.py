"""People weigh up the clusters of their contacts, and move one at a time."""

from typing import NamedTuple

import numpy as np

from socialsim.rules.arrays import Floats, Ints, distinct, pair_keys, split_keys, sums_by
from socialsim.rules.clusters import TIE_BREAK, crowding, nearness
from socialsim.rules.space import squared_distance
from socialsim.systems.clusters.census import NOWHERE, Census
from socialsim.systems.clusters.graph import Links

_DENSE_CELLS = 40_000


class Options(NamedTuple):
    """A row for each person and each cluster that they have a link with, or are in."""

    holder: Ints
    cluster: Ints
    score: Floats
    """Without the tie-break."""


def options(census: Census, links: Links) -> Options:
    count, own = len(links.people), census.index[links.people]
    holder = np.concatenate([links.holder, np.arange(count)])
    cluster = np.concatenate([census.index[links.other], own])
    holder, cluster, row = pair_rows(holder, cluster, count, len(census.sizes))
    weight = sums_by(row[: len(links.weight)], links.weight, len(holder))

    inside, strength = cluster == own[holder], links.strength[holder]
    # Leaving out their dealings with this person, two friends alone are no crowd.
    others = census.volumes[cluster] - inside * strength - np.maximum(weight, 0.0)
    cost = crowding(
        census.chance * strength * others, links.usual[holder], census.sizes[cluster] - inside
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


def migrate_by_contacts(census: Census, links: Links, headings: Floats) -> None:
    """Screen everyone at once. Those who might move are scored again when their turn comes."""
    settings, people = census.settings, links.people
    holder, cluster, score = options(census, links)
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
        first, last = links.holder.searchsorted((at, at + 1))
        if first < last:
            _choose(census, _of_one(links, at, slice(first, last)), headings[at])


def _of_one(links: Links, at: int, rows: slice) -> Links:
    one = slice(at, at + 1)
    return Links(
        links.people[one],
        links.holder[rows] - at,
        links.other[rows],
        links.weight[rows],
        links.strength[one],
        links.usual[one],
    )


def _full_scores(census: Census, links: Links, heading: Floats) -> tuple[Ints, Floats]:
    """One person's clusters and scores, tie-break included."""
    _, cluster, score = options(census, links)
    return cluster, score + nearness(np.sqrt(squared_distance(census.centroids(cluster), heading)))


def _choose(census: Census, links: Links, heading: Floats) -> None:
    slot, settings = links.people.item(), census.settings
    own = census.index.item(slot)
    cluster, score = _full_scores(census, links, heading)
    at_home = cluster.searchsorted(own)
    needed = score.item(at_home) + settings.threshold
    score[census.sizes[cluster] >= settings.max_size] = score[at_home] = -np.inf
    best, best_score = cluster.item(score.argmax()), score.max()
    if best_score < 0 and census.sizes[own] > 1 and census.may_found():
        best, best_score = NOWHERE, 0.0
    if best_score > needed:
        census.move(slot, best)

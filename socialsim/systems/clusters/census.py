"""The clusters as they stand, kept true while people move one at a time."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from socialsim.features import (
    NEVER,
    SECONDS_PER_DAY,
    ClockSettings,
    Cluster,
    Context,
    Due,
    Event,
    Membership,
    PersonColumns,
    column,
)
from socialsim.rules.arrays import Bools, Floats, Ints, distinct, sums_by
from socialsim.systems.clusters.settings import ClusterSettings

NOWHERE = 0
"""The index of empty slots. As a destination, it means a new cluster."""

_ROUNDING_SECONDS = 1e-6


@dataclass(frozen=True, slots=True)
class ClusterChanged(Event):
    name: str
    old: int
    new: int


class Migrants(PersonColumns, guarded=False):
    migrated_at: Floats = column(float, NEVER)
    contact_strength: Floats = column(float)
    tracked_position: Floats = column(float, np.nan, width=2)
    tracked_velocity: Floats = column(float, np.nan, width=2)


class ClusterTurns(Due, guarded=False):
    """Contacts change faster than feelings, so migration keeps a quicker pace."""

    people_a_tick = 200
    longest_wait_seconds = 3600.0
    skip_wait_seconds = 1.5 * SECONDS_PER_DAY
    # So that no frame bears both this turn and that of the slow systems, and talk fits between.
    lag = 0.6


def unused_id(context: Context) -> int:
    """Ids only rise, so a new cluster is never taken for one that has gone."""
    context.counts["cluster_ids"] += 1
    return int(context.counts["cluster_ids"]) - 1


def cooldown_left(context: Context, slots: Ints) -> Floats:
    """Game seconds until each may migrate again."""
    seconds = context[ClusterSettings].cooldown(context[ClockSettings].tick_seconds)
    left = context[Migrants].migrated_at[slots] + (seconds - context.clock.now)
    return np.where(left < _ROUNDING_SECONDS, 0.0, left)


class Census:
    """Lasts for one tick or call. Its arrays go by cluster index, in the order of the ids."""

    def __init__(self, context: Context) -> None:
        self.context, self.settings = context, context[ClusterSettings]
        roster = context.people
        self.position = roster.position[: roster.extent]
        self._moved: list[int] = []
        self.strength = context[Migrants].contact_strength[: roster.extent]
        self.index = context[Membership].cluster[: roster.extent] + 1
        if context.counts["cluster_ids"] <= 3 * roster.extent + 256:
            self.index = self.index.astype(np.intp, copy=False)
            self.sizes = np.bincount(self.index, minlength=1)
            self.ids = np.arange(-1, len(self.sizes) - 1)
        else:
            present = distinct(np.append(self.index, NOWHERE))
            self.index, self.ids = present.searchsorted(self.index), present - 1
            self.sizes = np.bincount(self.index, minlength=1)
        self.sizes[NOWHERE] = 0

    @cached_property
    def volumes(self) -> Floats:
        """The sum of each cluster's members' strengths."""
        return sums_by(self.index, self.strength, len(self.sizes))

    @cached_property
    def chance(self) -> float:
        """Times two strengths, the weight that crowding charges for that pair."""
        total = float(self.strength.sum())
        return self.settings.crowding / total if total > 1e-100 else 0.0

    def are_ready(self, slots: Ints) -> Bools:
        """Whether each may migrate now."""
        people = self.context.people
        ready: Bools = people.has(Cluster)[slots] > people.dead[slots]
        ready &= cooldown_left(self.context, slots) == 0
        return ready & ~np.isin(slots, self._moved) if self._moved else ready

    @cached_property
    def _placed(self) -> Floats:
        """For each cluster, the sums of x and of y, and how many members have a position."""
        # Each point is added as one number, in one pass over the town.
        points, index, counts = self.position.view(complex)[:, 0], self.index, self.sizes
        if np.isnan(self.position).any():
            index = np.where(np.isnan(points.real), NOWHERE, index)
            counts = np.bincount(index, minlength=len(counts))
        np.add.at(totals := np.zeros(len(counts), complex), index, points)
        sums = np.column_stack([totals.real, totals.imag, counts])
        sums[NOWHERE] = 0.0
        return sums

    def has_centroid(self) -> Bools:
        return self._placed[:, 2] > 0

    def distance(self, cluster: int, point: list[float]) -> float:
        """From a cluster's centroid; infinite if it has none."""
        x, y, count = self._placed[cluster].tolist()
        return math.dist((x / count, y / count), point) if count else math.inf

    def centroids(self, clusters: Ints) -> Floats:
        """NaN for a cluster in which nobody has a position."""
        sums = self._placed[clusters]
        return sums[:, :2] / np.where(sums[:, 2:] > 0, sums[:, 2:], np.nan)

    def count(self) -> int:
        return int(np.count_nonzero(self.sizes))

    def may_found(self) -> bool:
        shards = self.settings.shards
        return self.settings.founding and (not shards or self.count() < shards)

    def members(self, cluster: int) -> Ints:
        return np.flatnonzero(self.index == cluster)

    def move(self, slot: int, cluster: int) -> int:
        """Migrate someone, and return the index of the cluster that they are now in."""
        context, roster, old = self.context, self.context.people, self.index.item(slot)
        # Read first: these are worked out on demand, from where everyone is before the move.
        _ = self.volumes, self._placed
        if cluster == NOWHERE:
            cluster = self._found()
        self.sizes[old] -= 1
        self.sizes[cluster] += 1
        self.volumes[old] -= self.strength[slot]
        self.volumes[cluster] += self.strength[slot]
        x, y = self.position[slot].tolist()
        if not math.isnan(x):
            self._placed[old] -= x, y, 1
            self._placed[cluster] += x, y, 1
        self.index[slot] = cluster
        self._moved.append(slot)
        context[Membership].cluster[slot] = self.ids[cluster]
        context[Migrants].migrated_at[slot] = context.clock.now
        context.counts["migrations"] += 1
        context.emit(ClusterChanged, roster.name(slot), self.ids.item(old), self.ids.item(cluster))
        return cluster

    def move_all(self, slots: Ints, cluster: int) -> None:
        for slot in slots.tolist():
            cluster = self.move(slot, cluster)

    def _found(self) -> int:
        self.ids = np.append(self.ids, unused_id(self.context))
        self.sizes, self.volumes = np.append(self.sizes, 0), np.append(self.volumes, 0.0)
        self._placed = np.concatenate([self._placed, np.zeros((1, 3))])
        return len(self.ids) - 1

"""Going by position: for people without contacts, for newcomers, and for the spatial baseline."""

import numpy as np

from socialsim.features import SECONDS_PER_DAY, ClockSettings, Context
from socialsim.rules.arrays import Floats, Ints
from socialsim.rules.clusters import nearest
from socialsim.rules.space import squared_distance
from socialsim.systems.clusters.census import NOWHERE, Census, ClusterTurns, Migrants
from socialsim.systems.clusters.settings import ClusterSettings


def track(context: Context) -> Floats:
    """Where each person in this tick's turn is heading, whoever it is that moves them."""
    roster, people = context.people, context[ClusterTurns].people
    position = roster.position.take(people, axis=0)
    seconds = np.maximum(context[ClusterTurns].days * SECONDS_PER_DAY, context.clock.dt_seconds)
    latest = (position - context[Migrants].tracked_position.take(people, axis=0)) / seconds[:, None]
    latest[np.isnan(latest)] = 0.0
    earlier = context[Migrants].tracked_velocity.take(people, axis=0)
    context[Migrants].tracked_position[people] = position
    context[Migrants].tracked_velocity[people] = latest
    # The slower of the last two steps counts, so that one jump is not taken for a journey.
    slowed = np.hypot(*latest.T) <= np.hypot(*earlier.T)
    velocity = np.where(slowed[:, None], latest, earlier)
    velocity[np.isnan(velocity)] = 0.0
    look_ahead = context[ClusterSettings].look_ahead(context[ClockSettings].tick_seconds)
    headings: Floats = position + velocity * look_ahead
    return headings


def migrate_by_position(census: Census, people: Ints, points: Floats) -> None:
    """Each goes to the cluster with room whose centroid is nearest to their point."""
    placed = ~np.isnan(points[:, 0])
    if not placed.any():
        return
    people, points = people[placed], points[placed]
    wanted, gaps = nearest_with_room(census, points, census.index[people])
    own = census.index[people]
    tempted = (gaps < squared_distance(census.centroids(own), points)) | (census.sizes[own] == 1)
    for at in (tempted & (wanted != NOWHERE)).nonzero()[0].tolist():
        slot, cluster, point = people.item(at), wanted.item(at), points[at].tolist()
        if census.sizes[cluster] >= census.settings.max_size:
            one = slice(at, at + 1)
            cluster = nearest_with_room(census, points[one], own[one])[0].item()
        if census.distance(cluster, point) < _distance_from_home(census, own.item(at), point):
            census.move(slot, cluster)


def nearest_with_room(census: Census, points: Floats, own: Ints) -> tuple[Ints, Floats]:
    """The nearest other cluster and its squared distance; or nowhere, infinitely far."""
    has_room = census.sizes < census.settings.max_size
    clusters = (has_room & census.has_centroid()).nonzero()[0]
    if not len(clusters):
        return np.full(len(points), NOWHERE), np.full(len(points), np.inf)
    numbers = np.full(len(has_room), -1)
    numbers[clusters] = np.arange(len(clusters))
    found, gaps = nearest(points, census.centroids(clusters), numbers[own])
    return np.where(np.isinf(gaps), NOWHERE, clusters[found]), gaps


def _distance_from_home(census: Census, own: int, point: list[float]) -> float:
    """A cluster of one is no home, unless it is a shard that would close."""
    if census.sizes[own] > 1:
        return census.distance(own, point)
    shards = census.settings.shards
    return 0.0 if shards and census.count() <= shards else np.inf

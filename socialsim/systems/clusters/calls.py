"""Putting people in clusters, and asking who is in one."""

from collections.abc import Mapping

import numpy as np

from socialsim.features import Context, Membership, SocialSimError, checks, reporting_command
from socialsim.systems.clusters.census import ClusterChanged, unused_id
from socialsim.systems.clusters.settings import ClusterSettings

_HIGHEST_ID = 2**31 - 1


@reporting_command
def set_cluster(context: Context, name: str, cluster: int | None) -> None:
    """Put someone in a cluster that has room; or, with None, in a new one of their own.

    This is no migration, and starts no cooldown.
    """
    _assign(context, {context.people.slot(name): _checked_id(cluster)})


@reporting_command
def set_clusters(context: Context, clusters: Mapping[str, int | None]) -> None:
    """`set_cluster` for many names at once. Only the outcome must fit, so people may swap."""
    if not isinstance(clusters, Mapping):
        raise SocialSimError("Give clusters as a mapping, such as {'Ada': 0, 'Bo': 1}.")
    slot = context.people.slot
    _assign(context, {slot(name): _checked_id(cluster) for name, cluster in clusters.items()})


def cluster(context: Context, name: str) -> int:
    """The id of someone's cluster."""
    return int(context[Membership].cluster[context.people.slot(name)])


def cluster_members(context: Context, cluster: int) -> list[str]:
    """Who is in a cluster, in the order in which they joined the society."""
    names, slots, _ = context.people.listing()
    inside = context[Membership].cluster[slots] == checks.whole("A cluster", cluster)
    return [names[at] for at in inside.nonzero()[0].tolist()]


def _assign(context: Context, wanted: dict[int, int | None]) -> None:
    people = context.people
    for slot in wanted:
        people.living(people.name(slot), "join a cluster")
    named = {slot: cluster for slot, cluster in wanted.items() if cluster is not None}
    after = context[Membership].cluster[: people.extent].copy()
    after[list(wanted)] = [named.get(slot, -1) for slot in wanted]
    ids, most = sorted(set(named.values())), context[ClusterSettings].max_size
    for cluster, size in zip(
        *np.unique(after[np.isin(after, ids)], return_counts=True), strict=True
    ):
        if size > most:
            raise SocialSimError(
                f"Cluster {cluster} would have {size} members, but clusters.max_size is "
                f"{most}. Raise that, or choose another cluster."
            )
    context.counts["cluster_ids"] = max(context.counts["cluster_ids"], max(ids, default=-1) + 1)
    for slot in wanted:
        old = context[Membership].cluster.item(slot)
        new = named[slot] if slot in named else unused_id(context)
        if new != old:
            context[Membership].cluster[slot] = new
            context.emit(ClusterChanged, people.name(slot), old, new)


def _checked_id(cluster: int | None) -> int | None:
    return None if cluster is None else checks.whole("A cluster", cluster, _HIGHEST_ID)

"""Clusters: the cliques or shards that contact draws people into."""

import numpy as np

from socialsim.features import (
    PERSON_DIED,
    PERSON_JOINED,
    SETTINGS_CHANGED,
    TICK_BEGAN,
    Agent,
    ClockSettings,
    Cluster,
    Contacts,
    Context,
    Feature,
    Membership,
    Settings,
    System,
)
from socialsim.systems.clusters.calls import set_cluster, set_clusters
from socialsim.systems.clusters.census import (
    Census,
    ClusterChanged,
    ClusterTurns,
    Migrants,
    cooldown_left,
)
from socialsim.systems.clusters.graph import fade
from socialsim.systems.clusters.migration import migrate, welcome
from socialsim.systems.clusters.regroup import shed_excess
from socialsim.systems.clusters.settings import ClusterSettings

__all__ = ["FEATURE", "ClusterSettings", "cooldown_left"]


def _begin_tick(context: Context) -> None:
    context[ClusterTurns].pick(context[ClockSettings])
    context[ClusterTurns].note_work()
    if context.clock.coarse and context.is_on("migration"):
        fade(context, before_talk=True)


def _settings_changed(context: Context, before: Settings) -> None:
    if context[ClusterSettings].max_size < before[ClusterSettings].max_size:
        shed_excess(Census(context))


def _person_died(context: Context, agent: Agent) -> None:
    """The dead are in no cluster, and so take up no room in one."""
    clusters = context[Membership].cluster
    context.emit(ClusterChanged, agent.name, clusters.item(agent.slot), -1)
    clusters[agent.slot], context[Migrants].contact_strength[agent.slot] = -1, 0.0


def _measure(context: Context) -> dict[str, float]:
    contacts, clusters = context[Contacts], context[Membership].cluster
    taken = clusters[context.people.slots()]
    sizes = np.unique(taken[taken >= 0], return_counts=True)[1]
    sources, targets, weights = contacts.all()
    weights *= contacts.scale
    inside = weights[clusters[sources] == clusters[targets]]
    return {
        "clusters": len(sizes),
        "largest_cluster": int(sizes.max(initial=0)),
        "contact_in_clusters": float(inside.sum() / weights.sum()) if weights.any() else 0.0,
        "migrations": context.counts["migrations"],
    }


FEATURE = Feature(
    "clusters",
    settings=[ClusterSettings],
    tables=[Membership, Migrants, ClusterTurns],
    components=[Cluster],
    events=[ClusterChanged],
    commands=[set_cluster, set_clusters],
    systems=[
        System(
            "migration",
            migrate,
            summary="People move between clusters",
            rate="clusters.threshold",
            unit="threshold",
        )
    ],
    hooks={
        TICK_BEGAN: _begin_tick,
        PERSON_DIED: _person_died,
        PERSON_JOINED: welcome,
        SETTINGS_CHANGED: _settings_changed,
    },
    metrics=_measure,
)

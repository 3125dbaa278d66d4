"""Contact weights decay, and people move to the cluster that they have most contact with."""

import numpy as np

from socialsim.features import Agent, Cluster, Contacts, Context, Membership
from socialsim.rules.arrays import Bools, Floats
from socialsim.systems.clusters import graph, regroup
from socialsim.systems.clusters.bands import move_bands
from socialsim.systems.clusters.census import NOWHERE, Census, ClusterTurns, unused_id
from socialsim.systems.clusters.places import migrate_by_position, track
from socialsim.systems.clusters.scores import migrate_by_contacts
from socialsim.systems.clusters.settings import ClusterSettings

_REVIEW_TICKS = 8
_REVIEWS_PER_DIVISION = 5


def migrate(context: Context) -> None:
    roster, settings = context.people, context[ClusterSettings]
    # In a small society, most ticks look only at people whose contacts have grown.
    clock = context.clock
    reviewing = (
        context[ClusterTurns].slices > 1 or clock.skipping or clock.tick % _REVIEW_TICKS == 0
    )
    graph.fade(context)
    headings = None
    if len(context[ClusterTurns].people):
        graph.add_standing_contacts(context)
        if reviewing:
            graph.collect(context, context[ClusterTurns].people)
        headings = track(context)
    elif settings.model != "spatial":
        return

    census = Census(context)
    regroup.shed_excess(census)
    if settings.model == "spatial":
        people = (roster.has(Cluster) > roster.dead)[: roster.extent].nonzero()[0]
        migrate_by_position(census, people, roster.position[people])
        return
    if headings is not None:
        _migrate(census, headings, everyone=reviewing or settings.affinity_weight > 0)
    if reviewing:
        _regroup(census)


def welcome(context: Context, agent: Agent) -> None:
    """Give a newcomer a cluster of their own; or, where there are shards, one of those."""
    slot, cluster = agent.slot, None
    if context[ClusterSettings].shards:
        census = Census(context)
        if (shard := regroup.shard_for(census, slot)) != NOWHERE:
            cluster = census.ids.item(shard)
    context[Membership].cluster[slot] = unused_id(context) if cluster is None else cluster


def _migrate(census: Census, headings: Floats, *, everyone: bool) -> None:
    context, people = census.context, census.context[ClusterTurns].people
    due = np.ones(len(people), bool) if everyone else _with_fresh_contacts(census)
    if not due.any():
        return
    links, headings = graph.links_of(context, people[due]), headings[due]
    census.strength[links.people] = links.strength
    if len(links.weight):
        migrate_by_contacts(census, links, headings)
    alone = np.bincount(links.holder, minlength=len(headings)) == 0
    if alone.any():
        alone &= census.are_ready(links.people)
        migrate_by_position(census, links.people[alone], headings[alone])


def _with_fresh_contacts(census: Census) -> Bools:
    """Of those who are due, those with a contact that has grown, and those with none at all."""
    contacts, people = census.context[Contacts], census.context[ClusterTurns].people
    wanted: Bools = contacts.fresh[people] | (contacts.pairs.count[people] == 0)
    contacts.fresh[people] = False
    return wanted


def _regroup(census: Census) -> None:
    """Clusters take turns as people do, and look for a way to divide only now and then."""
    due = census.context[ClusterTurns]
    if due.slices == 1:
        turn, turns = due.turn // _REVIEW_TICKS, 1
    else:
        turn, turns = due.turn, max(due.slices, _REVIEW_TICKS) * due.turns // due.slices
    clusters = (census.sizes > 1).nonzero()[0]
    if census.settings.merging and len(own := clusters[(census.ids[clusters] + turn) % turns == 0]):
        regroup.merge(census, own)
        if census.settings.shards:
            move_bands(census, own[census.sizes[own] > 1])
        clusters = (census.sizes > 1).nonzero()[0]
    period = turns * _REVIEWS_PER_DIVISION
    for cluster in clusters[turn % period :: period].tolist():
        regroup.divide(census, cluster)

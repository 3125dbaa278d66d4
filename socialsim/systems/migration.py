"""Contact weights decay, and people move to the cluster that they have most contact with."""

import numpy as np

from socialsim.rules.arrays import Bools, Floats
from socialsim.state.state import State
from socialsim.systems.base import System
from socialsim.systems.clustering import graph, regroup
from socialsim.systems.clustering.census import NOWHERE, Census, unused_id
from socialsim.systems.clustering.places import migrate_by_position, track
from socialsim.systems.clustering.scores import migrate_by_contacts
from socialsim.systems.clustering.settings import ClusterSettings

_REVIEW_TICKS = 8
_REVIEWS_PER_DIVISION = 5


class MigrationSystem(System):
    name = "migration"

    def run(self, state: State) -> None:
        roster, settings = state.roster, state.settings[ClusterSettings]
        # In a small society, most ticks look only at people whose contacts have grown.
        reviewing = state.share.slices > 1 or state.clock.tick % _REVIEW_TICKS == 0
        graph.fade(state)
        graph.add_standing_contacts(state)
        if reviewing:
            graph.collect(state, state.share.agents)
        headings = track(state)

        census = Census(state)
        regroup.shed_excess(census)
        if settings.model == "spatial":
            people = roster.has_cluster[: roster.extent].nonzero()[0]
            migrate_by_position(census, people, roster.position[people])
        else:
            _migrate(census, headings, everyone=reviewing or settings.affinity_weight > 0)
            if reviewing:
                _regroup(census)


def welcome(state: State, slot: int) -> None:
    """Give a newcomer a cluster of their own; or, where there are shards, one of those."""
    cluster = None
    if state.settings[ClusterSettings].shards:
        census = Census(state)
        if (shard := regroup.shard_for(census, slot)) != NOWHERE:
            cluster = census.ids.item(shard)
    state.roster.cluster[slot] = unused_id(state) if cluster is None else cluster


def _migrate(census: Census, headings: Floats, *, everyone: bool) -> None:
    state, people = census.state, census.state.share.agents
    due = np.ones(len(people), bool) if everyone else _stirred(census)
    if not due.any():
        return
    bonds, headings = graph.bonds_of(state, people[due]), headings[due]
    census.strength[bonds.people] = bonds.strength
    if len(bonds.weight):
        migrate_by_contacts(census, bonds, headings)
    alone = np.bincount(bonds.holder, minlength=len(headings)) == 0
    if alone.any():
        alone &= census.ready[bonds.people]
        migrate_by_position(census, bonds.people[alone], headings[alone])


def _stirred(census: Census) -> Bools:
    """Of the share, those with a contact that has grown, and those with none at all."""
    contacts, people = census.state.contacts, census.state.share.agents
    fresh = contacts.fresh[: contacts.extent].nonzero()[0]
    contacts.fresh[fresh] = False
    stirred: Bools = contacts.index.count == 0
    stirred[contacts.source[fresh]] = True
    return stirred[people]


def _regroup(census: Census) -> None:
    """Clusters take turns as people do, and look for a way to divide only now and then."""
    slices, tick = census.state.share.slices, census.state.clock.tick
    if slices == 1:
        turn, turns = tick // _REVIEW_TICKS, 1
    else:
        turn, turns = tick, max(slices, _REVIEW_TICKS)
    if census.settings.merging:
        regroup.merge(census, (census.ids + turn) % turns == 0)
    clusters = (census.sizes > 1).nonzero()[0]
    period = turns * _REVIEWS_PER_DIVISION
    for cluster in clusters[turn % period :: period].tolist():
        regroup.divide(census, cluster)

"""Contacts and clusters."""

from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import ArrayLike

from socialsim.calls import checks
from socialsim.calls.door import Door, changes, changes_and_reports
from socialsim.components import Cluster
from socialsim.definitions import Interaction
from socialsim.errors import SocialSimError
from socialsim.events import ClusterChanged
from socialsim.systems.clustering.census import unused_id
from socialsim.systems.clustering.settings import ClusterSettings

_HIGHEST_ID = 2**31 - 1


class ClusterCalls(Door):
    @changes
    def interact(self, a: str, b: str, weight: float = 1.0, *, kind: str | None = None) -> None:
        """Add contact weight between two people: `weight`, times that of the `kind` if given."""
        first, second = checks.pair(self._state.roster, a, b)
        weight = checks.number("A weight", weight, 0) * self._weight_of(kind)
        if weight:
            self._state.contacts.strengthen(np.array([first]), np.array([second]), weight)

    @changes
    def interact_many(
        self,
        a: Iterable[str],
        b: Iterable[str],
        weights: ArrayLike = 1.0,
        *,
        kind: str | None = None,
    ) -> None:
        """`interact` for many pairs at once, with one weight for all or one for each."""
        roster = self._state.roster
        first, second = checks.slots(roster, "a", a), checks.slots(roster, "b", b)
        if len(first) != len(second):
            raise SocialSimError(f"a has {len(first)} names, but b has {len(second)}.")
        for slot in first[first == second].tolist():
            checks.pair(roster, roster.name(slot), roster.name(slot))
        added = checks.numbers("weights", weights, (len(first),), 0) * self._weight_of(kind)
        self._state.contacts.strengthen(first[added > 0], second[added > 0], added[added > 0])

    def contacts(self, name: str) -> dict[str, float]:
        """Someone's contact weight with each person with whom they have any."""
        return Cluster._of(self._state, self._state.roster.get(name)).contacts

    @changes_and_reports
    def set_cluster(self, name: str, cluster: int | None) -> None:
        """Put someone in a cluster that has room; or, with None, in a new one of their own.

        This is no migration, and starts no cooldown.
        """
        self._assign({self._state.roster.slot(name): _checked_id(cluster)})

    @changes_and_reports
    def set_clusters(self, clusters: Mapping[str, int | None]) -> None:
        """`set_cluster` for many names at once. Only the outcome must fit, so people may swap."""
        if not isinstance(clusters, Mapping):
            raise SocialSimError("Give clusters as a mapping, such as {'Ada': 0, 'Bo': 1}.")
        slot = self._state.roster.slot
        self._assign({slot(name): _checked_id(cluster) for name, cluster in clusters.items()})

    def cluster(self, name: str) -> int:
        """The id of someone's cluster."""
        return int(self._state.roster.cluster[self._state.roster.slot(name)])

    def cluster_members(self, cluster: int) -> list[str]:
        """Who is in a cluster, in the order in which they joined the society."""
        names, slots, _ = self._state.roster.listing()
        inside = self._state.roster.cluster[slots] == checks.whole("A cluster", cluster)
        return [names[at] for at in inside.nonzero()[0].tolist()]

    def _weight_of(self, kind: str | None) -> float:
        return 1.0 if kind is None else self._state.library.get(Interaction, kind).weight

    def _assign(self, wanted: dict[int, int | None]) -> None:
        state, roster = self._state, self._state.roster
        named = {slot: cluster for slot, cluster in wanted.items() if cluster is not None}
        after = roster.cluster[: roster.extent].copy()
        after[list(wanted)] = [named.get(slot, -1) for slot in wanted]
        ids, most = sorted(set(named.values())), state.settings[ClusterSettings].max_size
        for cluster, size in zip(
            *np.unique(after[np.isin(after, ids)], return_counts=True), strict=True
        ):
            if size > most:
                raise SocialSimError(
                    f"Cluster {cluster} would have {size} members, but clusters.max_size is "
                    f"{most}. Raise that, or choose another cluster."
                )
        state.tally["cluster_ids"] = max(state.tally["cluster_ids"], max(ids, default=-1) + 1)
        for slot in wanted:
            old, new = roster.cluster.item(slot), named[slot] if slot in named else unused_id(state)
            if new != old:
                roster.cluster[slot] = new
                state.announce(ClusterChanged, roster.name(slot), old, new)


def _checked_id(cluster: int | None) -> int | None:
    return None if cluster is None else checks.whole("A cluster", cluster, _HIGHEST_ID)

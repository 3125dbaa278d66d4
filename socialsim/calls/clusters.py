"""Contacts and clusters."""

import numpy as np

from socialsim.calls import checks
from socialsim.calls.door import Door, changes


class ClusterCalls(Door):
    @changes
    def interact(self, a: str, b: str, weight: float = 1.0) -> None:
        """Add contact weight between two people."""
        first, second = checks.pair(self._state.roster, a, b)
        weight = checks.number("A weight", weight, 0)
        self._state.contacts.strengthen(np.array([first]), np.array([second]), weight)

    @changes
    def set_cluster(self, name: str, cluster: int) -> None:
        """Put someone in a cluster."""
        slot = self._state.roster.slot(name)
        self._state.roster.cluster[slot] = checks.whole("A cluster", cluster, 2**31 - 1)

    def cluster(self, name: str) -> int:
        """The id of someone's cluster."""
        return int(self._state.roster.cluster[self._state.roster.slot(name)])

    def cluster_members(self, cluster: int) -> list[str]:
        names, slots, _ = self._state.roster.listing()
        inside = self._state.roster.cluster[slots] == checks.whole("A cluster", cluster)
        return [names[at] for at in inside.nonzero()[0].tolist()]

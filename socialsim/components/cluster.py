"""The clique or shard that an agent is in."""

import numpy as np

from socialsim.components.contacts import Contacts
from socialsim.engine.columns import column
from socialsim.engine.component import Component
from socialsim.engine.roster import PersonColumns
from socialsim.rules.arrays import Ints


class Membership(PersonColumns):
    cluster: Ints = column(np.int64, -1)


class Cluster(Component):
    """Without it, the agent does not migrate."""

    __slots__ = ()

    @property
    def id(self) -> int:
        return int(self.context[Membership].cluster[self.slot])

    @id.setter
    def id(self, cluster: int | None) -> None:
        self.society.set_cluster(self.name, cluster)

    @property
    def contacts(self) -> dict[str, float]:
        """The contact weight with each person with whom there is any."""
        contacts = self.context[Contacts]
        stored = contacts.by_name(self.slot)
        return {name: weight * contacts.scale for name, weight in stored.items()}

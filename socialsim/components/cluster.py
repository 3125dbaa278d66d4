from socialsim.components.handle import Handle


class Cluster(Handle):
    """The clique or shard that an agent is in. Without it, they do not migrate."""

    __slots__ = ()
    _flag = "has_cluster"

    @property
    def id(self) -> int:
        return int(self._state.roster.cluster[self._slot])

    @property
    def contacts(self) -> dict[str, float]:
        """The contact weight with each person with whom there is any."""
        roster, contacts = self._state.roster, self._state.contacts
        return {
            roster.name(contacts.target.item(row)): contacts.weight.item(row)
            for row in contacts.rows_of(self._slot).tolist()
        }

from socialsim.components.handle import Handle


class Cluster(Handle):
    """The clique or shard that an agent is in. Without it, they do not migrate."""

    __slots__ = ()
    _flag = "has_cluster"

    @property
    def id(self) -> int:
        return int(self._state.roster.cluster[self._slot])

from socialsim.components.handle import Handle


class Affinity(Handle):
    """How an agent feels about others. Without it, only the author changes those feelings."""

    __slots__ = ()
    _flag = "has_affinity"

    def toward(self, name: str) -> float:
        return self._state.ties.affinity_of(self._slot, self._state.roster.slot(name))

    def all(self) -> dict[str, float]:
        return {name: self._state.ties.affinity.item(row) for name, row in self._tie_rows().items()}

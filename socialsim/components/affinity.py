"""How an agent feels about others."""

from socialsim.engine.component import Component
from socialsim.state.context import Context


class Affinity(Component):
    """Without it, only the author changes the agent's feelings."""

    __slots__ = ()
    context: Context

    def toward(self, name: str) -> float:
        return self.context.ties.affinity_of(self.slot, self.context.people.slot(name))

    def all(self) -> dict[str, float]:
        ties = self.context.ties
        return ties.by_target(ties.rows_of(self.slot), ties.affinity)

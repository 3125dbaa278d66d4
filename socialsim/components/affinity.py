"""How an agent feels about others."""

import numpy as np

from socialsim.engine.columns import Columns, column
from socialsim.engine.component import Component
from socialsim.rules.arrays import Bools, Floats


class AffinityColumns(Columns, guarded=False):
    """A part of each tie's row."""

    affinity: Floats = column(float, read_only=True)
    baseline: Floats = column(float)
    held: Floats = column(float)
    """What its holds add to the baseline, to give its resting level."""
    anchor: Floats = column(float)
    """The part of that which drift cannot undo: its bonds and its grudges."""
    overflow: Floats = column(float)
    """How far past ±1 its holds would take it."""
    pinned: Bools = column(bool)
    movable: Bools = column(bool, saved=False)
    """Whether systems may change it: it is unpinned, and its holder lives and has Affinity."""
    totals: Floats = column(np.float32, width=0)
    """What each cause adds to the affinity, apart from the reasons that are kept one by one."""
    variables: Floats = column(float, width=0)
    """Trust and the like."""


class Affinity(Component):
    """Without it, only the author changes the agent's feelings."""

    __slots__ = ()

    def toward(self, name: str) -> float:
        return float(self.context.ties.affinity_of(self.slot, self.context.people.slot(name)))

    def all(self) -> dict[str, float]:
        ties = self.context.ties
        return dict(ties.by_target(ties.rows_of(self.slot), ties.affinity))

    def set(self, name: str, value: float, *, reason: str | None = None) -> None:
        """As `Society.set_affinity`."""
        self.society.set_affinity(self.name, name, value, reason=reason)

    def adjust(self, name: str, amount: float, *, reason: str | None = None) -> None:
        """As `Society.adjust_affinity`."""
        self.society.adjust_affinity(self.name, name, amount, reason)

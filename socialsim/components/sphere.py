"""Whom an agent is drawn to talk with."""

from socialsim.engine.columns import NEVER, column
from socialsim.engine.component import Component
from socialsim.engine.pairs import NarrowPairTable
from socialsim.engine.roster import PersonColumns
from socialsim.rules.arrays import Bools, Floats
from socialsim.state.context import Context


class Spheres(NarrowPairTable, guarded=False):
    """Whom `source` is drawn to talk with."""

    weight: Floats = column(float)
    favoured: Bools = column(bool)


class Seeking(PersonColumns):
    in_spheres: Bools = column(bool, from_key=True)
    drawn_at: Floats = column(float, NEVER)


class Sphere(Component):
    """Without it, the agent neither seeks conversation nor is sought."""

    __slots__ = ()
    context: Context

    def all(self) -> dict[str, float]:
        """Everyone in the sphere and how they are valued, highest first."""
        spheres = self.context[Spheres]
        rows = spheres.rows_of(self.slot)
        return spheres.by_target(
            rows[(-spheres.weight[rows]).argsort(kind="stable")], spheres.weight
        )


def in_spheres(context: Context) -> Bools:
    """For each slot, whether they seek partners and are sought."""
    extent = context.people.extent
    return (
        context[Seeking].in_spheres[:extent]
        & (context.people.has(Sphere) > context.people.dead)[:extent]
    )

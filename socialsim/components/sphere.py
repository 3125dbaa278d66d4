"""Whom an agent is drawn to talk with."""

from typing import Any, Self

import numpy as np

from socialsim.engine.agents import Identities
from socialsim.engine.columns import NEVER, column
from socialsim.engine.commands import command
from socialsim.engine.component import Component
from socialsim.engine.packing import pack, unpack
from socialsim.engine.pair_weights import PairWeights
from socialsim.engine.roster import PersonColumns
from socialsim.inputs import checks
from socialsim.rules.arrays import Bools, Floats, Ints, grouped

_ROUNDING = 1e-9


class Spheres(PairWeights, guarded=False):
    """Whom each person is drawn to talk with."""

    least_favoured: Floats = column(float)
    """The weight from which someone is at or above the average of their sphere."""

    def __init__(self) -> None:
        super().__init__(np.float32)

    def replace(self, agents: Ints, sources: Ints, targets: Ints, weights: Floats) -> None:
        """Give these people new spheres."""
        self.pairs.take_out(agents)
        self.pairs.widen_for(weights)
        self.pairs.insert_many(sources, targets, weights)
        people, which = grouped(sources)
        self.least_favoured[people] = np.bincount(which, weights) / np.bincount(which) - _ROUNDING

    def set(self, source: int, target: int, weight: float) -> None:
        pairs = self.pairs
        pairs.widen_for(np.array([weight], float))
        if (place := pairs.place(source, target)) < 0:
            pairs.insert(source, target, weight)
        else:
            pairs.values[place] = weight
        self.least_favoured[source] = (
            pairs.values[pairs.block(source)].mean(dtype=float) - _ROUNDING
        )

    def favours(self, sources: Ints, targets: Ints) -> Bools:
        """Whether each is at or above the average of the sphere. Without a sphere, all are."""
        places = self.pairs.places(sources, targets)
        found: Bools = (self.pairs.values[places] >= self.least_favoured[sources]) & (places >= 0)
        found |= self.pairs.count[sources] == 0
        return found

    def dump(self, identities: Identities) -> Any:
        sources, _, weights = pairs = self.all()
        favoured = weights >= self.least_favoured[sources]
        return self._dump_pairs(*pairs) | {"favoured": pack(favoured)}

    def load(self, saved: Any, identities: Identities) -> None:
        (sources, weights), favoured = self._load_pairs(saved), unpack(saved["favoured"], bool)
        self.least_favoured[sources] = np.inf
        np.minimum.at(self.least_favoured, sources[favoured], weights[favoured])

    def _copy_from(self, original: Self, identities: Identities) -> None:
        super()._copy_from(original, identities)


class Seeking(PersonColumns):
    in_spheres: Bools = column(bool, from_key=True)
    drawn_at: Floats = column(float, NEVER)


class Sphere(Component):
    """Without it, the agent neither seeks conversation nor is sought."""

    __slots__ = ()

    def all(self) -> dict[str, float]:
        """Everyone in the sphere and how they are valued, highest first."""
        weights = self.context[Spheres].by_name(self.slot)
        return dict(sorted(weights.items(), key=lambda each: -each[1]))

    def set(self, name: str, weight: float) -> None:
        """Value someone so, until the sphere is next drawn."""
        self.society.call(set_sphere_weight, self.name, name, weight)


@command
def set_sphere_weight(context: Any, a: str, b: str, weight: float) -> None:
    context[Spheres].set(*context.people.pair(a, b), checks.number("A weight", weight))


def in_spheres(context: Any) -> Bools:
    """For each slot, whether they seek partners and are sought."""
    people, extent = context.people, context.people.extent
    found: Bools = (
        context[Seeking].in_spheres[:extent] & (people.has(Sphere) > people.dead)[:extent]
    )
    return found

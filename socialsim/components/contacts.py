"""Who has had to do with whom: the undirected graph from which clusters are drawn."""

from typing import Any, Self

import numpy as np

from socialsim.engine.agents import Identities
from socialsim.engine.columns import column
from socialsim.engine.definitions import Definition
from socialsim.engine.packing import pack, unpack
from socialsim.engine.pair_weights import PairWeights
from socialsim.inputs.fields import NonNegative
from socialsim.rules.arrays import Bools, Floats, Ints, distinct, pair_keys, split_keys

_FEW = 4
_MANY = 20_000
_LEAST_SCALE = 1e-30


class Contacts(PairWeights, guarded=False):
    """Each contact is stored in both directions, and before `scale`."""

    fresh: Bools = column(bool)
    """Whether one of their contacts has grown since they last weighed up the clusters."""

    def __init__(self) -> None:
        super().__init__(float)
        self.scale = 1.0
        """What is left of every weight, so that fading need not touch them all."""

    def of_many(self, sources: Ints) -> tuple[Ints, Floats, Ints]:
        targets, weights, counts = super().of_many(sources)
        weights *= self.scale
        return targets, weights, counts

    def fade(self, kept: float) -> None:
        self.scale *= kept
        if self.scale < _LEAST_SCALE or self.pairs.size < _MANY:
            self.pairs.values[: self.pairs.used] *= self.scale
            self.scale = 1.0

    def strengthen(self, first: Ints, second: Ints, weight: float | Floats) -> None:
        """Add `weight` for each pair. Pairs may repeat."""
        if len(first) <= _FEW and not isinstance(weight, np.ndarray):
            for a, b in zip(first.tolist(), second.tolist(), strict=True):
                self.strengthen_one(a, b, weight)
            return
        weight = weight / self.scale
        keys = pair_keys(np.minimum(first, second), np.maximum(first, second))
        pairs = distinct(keys)
        added = np.bincount(pairs.searchsorted(keys), np.zeros(len(keys)) + weight)
        low, high = split_keys(pairs)
        sources, targets = np.concatenate([low, high]), np.concatenate([high, low])
        places, added = self.pairs.places(sources, targets), np.concatenate([added, added])
        if len(new := (places < 0).nonzero()[0]):
            self.pairs.values[places[places >= 0]] += added[places >= 0]
            self.pairs.insert_many(sources[new], targets[new], added[new])
        else:
            self.pairs.values[places] += added
        self.fresh[sources] = True

    def strengthen_one(self, a: int, b: int, weight: float) -> None:
        for source, target in ((a, b), (b, a)):
            if (place := self.pairs.place(source, target)) < 0:
                self.pairs.insert(source, target, weight / self.scale)
            else:
                self.pairs.values[place] += weight / self.scale
            self.cells.fresh[source] = True

    def dump(self, identities: Identities) -> Any:
        fresh = self.fresh[(pairs := self.all())[0]]
        return self._dump_pairs(*pairs) | {"fresh": pack(fresh), "scale": self.scale}

    def load(self, saved: Any, identities: Identities) -> None:
        self.scale = float(saved.get("scale", 1.0))
        if not 0 < self.scale <= 1:
            raise ValueError("its contacts have no scale")
        sources = self._load_pairs(saved)[0]
        if "fresh" in saved:
            self.fresh[sources[unpack(saved["fresh"], bool)]] = True

    def _copy_from(self, original: Self, identities: Identities) -> None:
        super()._copy_from(original, identities)
        self.scale = original.scale


class Interaction(Definition):
    """A kind of contact, and the weight that it adds to the contact graph."""

    table = "interactions"
    noun = "kind of interaction"

    weight: NonNegative
    """What one such interaction adds."""

    def is_required(self) -> bool:
        return self.name in ("talk", "deed")

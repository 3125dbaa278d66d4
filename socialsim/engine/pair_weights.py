"""A table of one weight for each of some pairs, in under half the memory of a `PairTable`."""

from typing import Any, Self

import numpy as np
from numpy.typing import DTypeLike

from socialsim.engine.agents import Agent, Identities
from socialsim.engine.packing import pack, unpack
from socialsim.engine.pair_blocks import PairBlocks
from socialsim.engine.pairs import check_pairs
from socialsim.engine.roster import PersonColumns, Roster
from socialsim.engine.table import Parts
from socialsim.rules.arrays import Floats, Ints


class PairWeights(PersonColumns, guarded=False):
    """Its columns have a row for each source."""

    def __init__(self, dtype: DTypeLike) -> None:
        super().__init__()
        self.pairs = PairBlocks(dtype)

    def bind(self, parts: Parts) -> None:
        super().bind(parts)
        self._roster = parts.of(Roster)

    def on_join(self, agent: Agent) -> None:
        self.pairs.admit(agent.slot + 1)

    def on_leave(self, agent: Agent) -> None:
        pairs, slot = self.pairs, np.array([agent.slot])
        pairs.take_out(slot)
        sources = pairs.count.nonzero()[0]
        sources = sources[pairs.places(sources, slot) >= 0]
        pairs.delete_many(sources, slot)

    def of_many(self, sources: Ints) -> tuple[Ints, Floats, Ints]:
        """The targets of each source end to end, their weights, and how many each has."""
        places, counts = self.pairs.blocks(sources)
        targets = self.pairs.targets.take(places).astype(np.intp)
        return targets, self.pairs.values.take(places), counts

    def by_name(self, source: int) -> dict[str, float]:
        block = self.pairs.block(source)
        names = map(self._roster.name, self.pairs.targets[block].tolist())
        return dict(zip(names, self.pairs.values[block].tolist(), strict=True))

    def all(self) -> tuple[Ints, Ints, Floats]:
        """Each pair's source, target and weight, in order."""
        sources = self.pairs.count.nonzero()[0]
        places, counts = self.pairs.blocks(sources)
        # Narrow, since a save of a town holds them all at once.
        ends: Any = sources.astype(np.int32).repeat(counts), self.pairs.targets.take(places)
        return ends[0], ends[1], self.pairs.values.take(places)

    def _dump_pairs(self, sources: Ints, targets: Ints, weights: Floats) -> dict[str, Any]:
        return {"source": pack(sources), "target": pack(targets), "weight": pack(weights)}

    def _load_pairs(self, saved: Any) -> tuple[Ints, Floats]:
        """Returns each pair's source and weight."""
        sources, targets = unpack(saved["source"], np.int32), unpack(saved["target"], np.int32)
        weights = unpack(saved["weight"], float)
        check_pairs(self, self._roster, sources, targets)
        self.pairs.widen_for(weights)
        self.pairs.fill(sources, targets, weights)
        return sources, weights

    def _copy_from(self, original: Self, identities: Identities) -> None:
        self.pairs.copy_from(original.pairs)
        self._copy_rows(original)

"""The undirected contact graph, from which clusters are drawn."""

import numpy as np

from socialsim.rules.arrays import Floats, Ints, pair_keys, split_keys
from socialsim.state.columns import column
from socialsim.state.pairs import PairTable


class Contacts(PairTable):
    """Each contact is stored in both directions."""

    weight: Floats = column(float)

    def strengthen(self, first: Ints, second: Ints, weight: float) -> None:
        """Add `weight` for each pair. Pairs may repeat."""
        both_ways = np.concatenate([pair_keys(first, second), pair_keys(second, first)])
        keys, times = np.unique(both_ways, return_counts=True)
        rows = self.ensure_many(*split_keys(keys))
        self.weight[rows] += weight * times

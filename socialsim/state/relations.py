"""The smaller tables of pairs."""

from socialsim.rules.arrays import Bools, Floats
from socialsim.state.columns import column
from socialsim.state.pairs import NarrowPairTable, PairTable


class Spheres(NarrowPairTable):
    """Whom `source` is drawn to talk with."""

    weight: Floats = column(float)
    favoured: Bools = column(bool)


class Attractions(PairTable):
    """`source` attracts `target`."""

    # Whether it came of affinity alone, and so ends when the affinity does.
    arose: Bools = column(bool)


class Intents(PairTable):
    """`source` means to answer a deed of `target`'s when they next meet."""

    harmful: Bools = column(bool)
    due_at: Floats = column(float)

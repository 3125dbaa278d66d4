"""The zones in which an agent holds others."""

import numpy as np
from numpy.typing import NDArray

from socialsim.engine.columns import NEVER, Columns, column
from socialsim.engine.component import Component
from socialsim.inputs.errors import unknown
from socialsim.outputs.values import ZoneKind
from socialsim.rules.arrays import Floats, Ints
from socialsim.rules.zones import CLEAR, Zones

ZONE_KINDS = tuple(ZoneKind)
"""By their codes in the column."""


class ZoneColumns(Columns, guarded=False):
    """A part of each tie's row."""

    zone: Zones = column(np.int8, CLEAR)
    prior: Floats = column(float, saved=False)
    zone_changes: Ints = column(np.int32)
    side_since: Floats = column(np.float32)
    """When it last became friendly, undecided or hostile."""
    last_side: NDArray[np.int8] = column(np.int8)
    """1 if it has been friendly more lately than hostile, and -1 if the other way round."""
    # The day on which it last ceased to be each. Single precision holds that well enough.
    friend_until: NDArray[np.float32] = column(np.float32, NEVER)
    foe_until: NDArray[np.float32] = column(np.float32, NEVER)


class Zone(Component):
    """Without it, only the author changes the agent's zones."""

    __slots__ = ()

    def toward(self, name: str) -> ZoneKind:
        zone: ZoneKind = self.context.ties.zone_of(self.slot, self.context.people.slot(name))
        return zone

    def all(self) -> dict[str, ZoneKind]:
        ties = self.context.ties
        zones = ties.by_target(ties.rows_of(self.slot), ties.zone)
        return {name: ZONE_KINDS[zone] for name, zone in zones.items()}

    def set(self, name: str, zone: ZoneKind | str) -> None:
        """Give the pair the prior that puts its score in the middle of a zone.

        The feelings stay as they are. Clear removes the tie.
        """
        if zone not in ZONE_KINDS:
            raise unknown("zone", zone, ZONE_KINDS)
        society, context = self.society, self.context
        if zone == ZoneKind.CLEAR:
            society.remove_tie(self.name, name)
            return
        pair = context.people.pair(self.name, name)
        if context.ties.find(*pair) < 0:
            society.set_affinity(self.name, name, 0.0)
        wanted = context.scoring.middle_of(ZONE_KINDS.index(ZoneKind(zone)))
        gap = wanted - context.scoring.score(context.ties.find(*pair))
        society.set_prior(self.name, name, context.scoring.pair_priors.get(pair, 0.0) + gap)

"""The zones in which an agent holds others."""

from socialsim.engine.component import Component
from socialsim.state.context import Context
from socialsim.state.zoning import ZONE_KINDS, zone_of
from socialsim.values import ZoneKind


class Zone(Component):
    """Without it, only the author changes the agent's zones."""

    __slots__ = ()
    context: Context

    def toward(self, name: str) -> ZoneKind:
        return zone_of(self.context, self.slot, self.context.people.slot(name))

    def all(self) -> dict[str, ZoneKind]:
        ties = self.context.ties
        zones = ties.by_target(ties.rows_of(self.slot), ties.zone)
        return {name: ZONE_KINDS[zone] for name, zone in zones.items()}

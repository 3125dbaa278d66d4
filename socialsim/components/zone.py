from socialsim.components.handle import Handle
from socialsim.state.tie_life import ZONE_KINDS, zone_of
from socialsim.values import ZoneKind


class Zone(Handle):
    """The zones in which an agent holds others. Without it, only the author changes them."""

    __slots__ = ()
    _flag = "has_zone"

    def toward(self, name: str) -> ZoneKind:
        return zone_of(self._state, self._slot, self._state.roster.slot(name))

    def all(self) -> dict[str, ZoneKind]:
        zones = self._state.ties.zone
        return {name: ZONE_KINDS[zones.item(row)] for name, row in self._tie_rows().items()}

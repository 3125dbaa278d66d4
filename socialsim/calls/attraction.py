"""Who is drawn to whom."""

from socialsim.calls import checks
from socialsim.calls.door import Door, changes_and_reports
from socialsim.systems import attraction
from socialsim.values import Attraction


class AttractionCalls(Door):
    @changes_and_reports
    def set_attraction(self, a: str, b: str, attracts: bool = True, *, felt: bool = True) -> None:
        """Say that a attracts b, or no longer does. A start warms b, unless it is not `felt`."""
        state = self._state
        pair = checks.pair(state.roster, a, b)
        attracts, felt = checks.flag("attracts", attracts), checks.flag("felt", felt)
        row = state.attractions.find(*pair)
        if attracts and row < 0:
            attraction.start(state, *pair, felt=felt)
        elif attracts:
            state.attractions.arose[row] = False
        elif row >= 0:
            attraction.stop(state, *pair)

    @changes_and_reports
    def milestone(self) -> None:
        """Take one step of the attraction rule now, in every circle."""
        # A host that never runs the clock still sees attractions arise from strong liking.
        attraction.follow_affinity(self._state, slice(0, self._state.ties.extent))
        attraction.begin_milestone(self._state, None)
        attraction.step_circles(self._state)

    def attractions(
        self, source: str | None = None, *, target: str | None = None
    ) -> list[Attraction]:
        """Every attraction, or those that `source` exerts, or those that draw `target`."""
        roster, table = self._state.roster, self._state.attractions
        rows = table.all_rows() if source is None else table.rows_of(roster.slot(source))
        if target is not None:
            rows = rows[table.target[rows] == roster.slot(target)]
        speeds = attraction.approach_speeds(self._state)
        return [
            Attraction(roster.name(a), roster.name(b), speeds.item(a))
            for a, b in zip(table.source[rows].tolist(), table.target[rows].tolist(), strict=True)
        ]

"""Asking how people feel, and why."""

import numpy as np

from socialsim.calls import checks
from socialsim.calls.door import Door
from socialsim.components import Sphere
from socialsim.definitions import Group
from socialsim.rules.arrays import Ints
from socialsim.rules.zones import BLACK, GREEN, RED, WHITE
from socialsim.state.explain import explain
from socialsim.state.tie_life import ZONE_KINDS, zone_of
from socialsim.systems.measures import measure, measure_spheres
from socialsim.values import Explanation, Tie, TieArrays, ZoneKind


class Questions(Door):
    def affinity(self, a: str, b: str) -> float:
        """How a feels about b, from -1 to 1; 0.0 where there is no tie."""
        roster = self._state.roster
        return self._state.ties.affinity_of(roster.slot(a), roster.slot(b))

    def zone(self, a: str, b: str) -> ZoneKind:
        """The zone in which a holds b; Clear where there is no tie."""
        return zone_of(self._state, self._state.roster.slot(a), self._state.roster.slot(b))

    def why(self, a: str, b: str) -> Explanation:
        """Why a feels as they do about b. It prints as sentences."""
        return explain(self._state, self._state.roster.get(a), self._state.roster.get(b))

    def ties(self, source: str | None = None, *, target: str | None = None) -> list[Tie]:
        """Every tie, or those that `source` holds, or those toward `target`."""
        found = self._tie_arrays(self._rows(source, target))
        columns = (
            found.sources,
            found.targets,
            found.affinities,
            found.scores,
            found.zones,
            found.baselines,
            found.pinned,
        )
        return [
            Tie(found.names[a], found.names[b], affinity, score, ZONE_KINDS[zone], baseline, pinned)
            for a, b, affinity, score, zone, baseline, pinned in zip(
                *(column.tolist() for column in columns), strict=True
            )
        ]

    def tie_arrays(self, sources: list[str] | None = None) -> TieArrays:
        """Every tie at once, or those that `sources` hold, for drawing or analysis."""
        ties = self._state.ties
        if sources is None:
            return self._tie_arrays(ties.all_rows())
        return self._tie_arrays(
            ties.rows_of_many(checks.slots(self._state.roster, "sources", sources))[0]
        )

    def friends(self, name: str) -> list[str]:
        """Those whom someone holds in White or Green, dearest first."""
        return self._held_in(name, (WHITE, GREEN), -1.0)

    def foes(self, name: str) -> list[str]:
        """Those whom someone holds in Black or Red, worst first."""
        return self._held_in(name, (BLACK, RED), 1.0)

    def standing(self, name: str, group: str | None = None) -> float:
        """The mean affinity toward someone of a group, or of everyone. No tie counts as 0."""
        state = self._state
        slot = state.roster.slot(name)
        if group is None:
            judges = state.roster.slots()
        else:
            judges = state.roster.group_members(state.library.get(Group, group).name)
        judges = judges[judges != slot]
        rows = state.ties.find_many(judges, np.full(len(judges), slot))
        return float(state.ties.affinity[rows[rows >= 0]].sum() / max(len(judges), 1))

    def group_members(self, group: str) -> list[str]:
        state = self._state
        members = state.roster.group_members(state.library.get(Group, group).name)
        return [state.roster.name(slot) for slot in members.tolist()]

    def sphere(self, name: str) -> dict[str, float]:
        """Whom someone is drawn to talk with, and how each is valued, highest first."""
        return Sphere._of(self._state, self._state.roster.get(name)).all()

    def metrics(self) -> dict[str, float]:
        """Figures for the whole society, such as zone shares and balance. The docs list them."""
        return measure(self._state)

    def sphere_metrics(self) -> dict[str, float]:
        """Symu's `links`, `triads` and `sphere` percentages. It compares every pair."""
        return measure_spheres(self._state)

    def _rows(self, source: str | None, target: str | None) -> Ints:
        ties, roster = self._state.ties, self._state.roster
        if source is None:
            return ties.all_rows() if target is None else ties.rows_toward(roster.slot(target))
        rows = ties.rows_of(roster.slot(source))
        return rows if target is None else rows[ties.target[rows] == roster.slot(target)]

    def _tie_arrays(self, rows: Ints) -> TieArrays:
        ties = self._state.ties
        names, _, places = self._state.roster.listing()
        return TieArrays(
            names=names,
            sources=places[ties.source[rows]],
            targets=places[ties.target[rows]],
            affinities=ties.affinity[rows],
            scores=self._state.scoring.scores(rows),
            zones=ties.zone[rows],
            baselines=ties.baseline[rows],
            pinned=ties.pinned[rows],
        )

    def _held_in(self, name: str, zones: tuple[int, int], order: float) -> list[str]:
        state = self._state
        rows = state.ties.rows_of(state.roster.slot(name))
        rows = rows[np.isin(state.ties.zone[rows], zones)]
        rows = rows[(order * state.scoring.scores(rows)).argsort(kind="stable")]
        return [state.roster.name(slot) for slot in state.ties.target[rows].tolist()]

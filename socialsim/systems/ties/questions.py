"""Asking how people feel, and why."""

import numpy as np

from socialsim.rules.arrays import Ints, mean
from socialsim.rules.zones import BLACK, GREEN, RED, WHITE
from socialsim.state.context import Context
from socialsim.state.hooks import OPINIONS_OF
from socialsim.state.zoning import ZONE_KINDS, zone_of
from socialsim.systems.ties.explain import explain
from socialsim.values import Explanation, Tie, TieArrays, ZoneKind


def affinity(context: Context, a: str, b: str) -> float:
    """How a feels about b, from -1 to 1; 0.0 where there is no tie."""
    people = context.people
    if view := _view_of_alias(context, a, b):
        return view.affinity
    return context.ties.affinity_of(people.slot(a), people.slot(b))


def zone(context: Context, a: str, b: str) -> ZoneKind:
    """The zone in which a holds b; Clear where there is no tie."""
    if view := _view_of_alias(context, a, b):
        return view.zone
    return zone_of(context, context.people.slot(a), context.people.slot(b))


def why(context: Context, a: str, b: str) -> Explanation:
    """Why a feels as they do about b, who may be an alias. It prints as sentences."""
    people = context.people
    return _view_of_alias(context, a, b) or explain(context, people.get(a), people.get(b))


def _view_of_alias(context: Context, a: str, b: str) -> Explanation | None:
    if not isinstance(b, str) or b in context.people.by_name:
        return None
    views = context.ask(OPINIONS_OF, b, np.array([context.people.slot(a)]))
    return views[0][0] if views else None


def ties(context: Context, source: str | None = None, *, target: str | None = None) -> list[Tie]:
    """Every tie, or those that `source` holds, or those toward `target`."""
    found = _tie_arrays(context, _rows(context, source, target))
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
        Tie(found.names[a], found.names[b], value, score, ZONE_KINDS[code], baseline, pinned)
        for a, b, value, score, code, baseline, pinned in zip(
            *(column.tolist() for column in columns), strict=True
        )
    ]


def tie_arrays(context: Context, sources: list[str] | None = None) -> TieArrays:
    """Every tie at once, or those that `sources` hold, for drawing or analysis."""
    table = context.ties
    if sources is None:
        return _tie_arrays(context, table.all_rows())
    return _tie_arrays(context, table.rows_of_many(context.people.slots_of("sources", sources))[0])


def friends(context: Context, name: str) -> list[str]:
    """Those whom someone holds in White or Green, dearest first."""
    return _held_in(context, name, (WHITE, GREEN), -1.0)


def foes(context: Context, name: str) -> list[str]:
    """Those whom someone holds in Black or Red, worst first."""
    return _held_in(context, name, (BLACK, RED), 1.0)


def _rows(context: Context, source: str | None, target: str | None) -> Ints:
    table, people = context.ties, context.people
    if source is None:
        return table.all_rows() if target is None else table.rows_toward(people.slot(target))
    rows = table.rows_of(people.slot(source))
    return rows if target is None else rows[table.target[rows] == people.slot(target)]


def _tie_arrays(context: Context, rows: Ints) -> TieArrays:
    table = context.ties
    names, _, places = context.people.listing()
    return TieArrays(
        names=names,
        sources=places[table.source[rows]],
        targets=places[table.target[rows]],
        affinities=table.affinity[rows],
        scores=context.scoring.scores(rows),
        zones=table.zone[rows],
        baselines=table.baseline[rows],
        pinned=table.pinned[rows],
    )


def _held_in(context: Context, name: str, zones: tuple[int, int], order: float) -> list[str]:
    rows = context.ties.rows_of(context.people.slot(name))
    rows = rows[np.isin(context.ties.zone[rows], zones)]
    rows = rows[(order * context.scoring.scores(rows)).argsort(kind="stable")]
    return [context.people.name(slot) for slot in context.ties.target[rows].tolist()]


def measure(context: Context) -> dict[str, float]:
    table = context.ties
    rows = table.all_rows()
    loose, returned = rows[~table.pinned[rows]], rows[table.reverse[rows] != rows]
    gaps = np.abs(table.affinity[returned] - table.affinity[table.reverse[returned]])
    return {
        "ties": len(rows),
        **{
            kind.value: mean(table.zone[loose] == code) for code, kind in enumerate(ZONE_KINDS[:-1])
        },
        "mean_affinity": mean(table.affinity[loose]),
        "mean_strength": mean(np.abs(table.affinity[loose])),
        "saturated": mean(np.abs(table.affinity[loose]) > 0.95),
        "returned": len(returned) / max(len(rows), 1),
        "reciprocity_gap": mean(gaps),
        "zone_changes": context.counts["zone_changes"],
    }

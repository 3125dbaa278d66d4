"""A society's people and ties as rows, for tables and graph files."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from socialsim.exchange.csv_writing import csv_field, csv_numbers
from socialsim.rules.arrays import Floats
from socialsim.runs.access import Access
from socialsim.society import Society
from socialsim.state.people import groups_of
from socialsim.values import TieArrays, ZoneKind

TIE_COLUMNS = ("source", "target", "affinity", "score", "zone", "baseline", "pinned")
AGENT_COLUMNS = ("name", "label", "groups", "cluster", "x", "y", "acts")

_ROWS_AT_ONCE = 10_000
_ZONES = [zone.value for zone in ZoneKind]


def tie_rows(society: Society) -> Iterator[dict[str, object]]:
    ties = society.tie_arrays()
    for columns in _tie_columns(ties, ties.names, np.ndarray.tolist, (False, True)):
        for cells in zip(*columns, strict=True):
            yield dict(zip(TIE_COLUMNS, cells, strict=True))


def tie_lines(society: Society, *before: object) -> Iterator[str]:
    """The rows as CSV, many at a time, each led by the cells `before`."""
    ties, lead = society.tie_arrays(), "".join(f"{csv_field(cell)}," for cell in before)
    names = [csv_field(name) for name in ties.names]
    for columns in _tie_columns(ties, names, csv_numbers, ("False", "True")):
        yield lead + f"\n{lead}".join(map(",".join, zip(*columns, strict=True))) + "\n"


def _tie_columns(
    ties: TieArrays,
    names: Sequence[str],
    numbers: Callable[[Floats], list[Any]],
    flags: tuple[object, object],
) -> Iterator[tuple[list[Any], ...]]:
    name, zone, flag = (np.array(each, object) for each in (names, _ZONES, flags))
    for first in range(0, len(ties.sources), _ROWS_AT_ONCE):
        part = slice(first, first + _ROWS_AT_ONCE)
        yield (
            name[ties.sources[part]].tolist(),
            name[ties.targets[part]].tolist(),
            numbers(ties.affinities[part]),
            numbers(ties.scores[part]),
            zone[ties.zones[part]].tolist(),
            numbers(ties.baselines[part]),
            flag[ties.pinned[part].astype(int)].tolist(),
        )


def agent_rows(society: Society) -> Iterator[dict[str, object]]:
    for agent, acts in Access(society).agents():
        name = agent.name
        x, y = society.position(name) or (None, None)
        cells = (
            name,
            agent.label,
            "; ".join(groups_of(agent)) or None,
            society.cluster(name),
            x,
            y,
            acts,
        )
        yield dict(zip(AGENT_COLUMNS, cells, strict=True))

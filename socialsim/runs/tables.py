"""A society's people and ties as rows, for tables and graph files."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from socialsim.core.bonding import Bond
from socialsim.exchange.cells.character_cells import personality_cell, tastes_cell
from socialsim.exchange.settling.stated_bonds import BOND_DETAILS, built_in_kinds
from socialsim.exchange.writing.csv_file import csv_field, csv_numbers
from socialsim.outputs.values import TieArrays, ZoneKind
from socialsim.rules.arrays import Floats
from socialsim.runs.access import Access
from socialsim.society import Society
from socialsim.state.bonds import BondKind
from socialsim.state.people import groups_of

TIE_COLUMNS = (
    "source",
    "target",
    "affinity",
    "score",
    "zone",
    "baseline",
    "pinned",
    "bond",
    "bond_details",
)
AGENT_COLUMNS = (
    "name",
    "label",
    "groups",
    "cluster",
    "x",
    "y",
    "acts",
    "alive",
    "personality",
    "tastes",
    "area",
    "aware",
    "age",
    "gender",
    "pronouns",
    "drawn_to",
    "away",
)

_ROWS_AT_ONCE = 10_000


def tie_rows(society: Society) -> Iterator[dict[str, object]]:
    ties = society.tie_arrays()
    bonds = _bonds(society, ties, str, None)
    for columns in _tie_columns(ties, ties.names, np.ndarray.tolist, (False, True), bonds):
        for cells in zip(*columns, strict=True):
            yield dict(zip(TIE_COLUMNS, cells, strict=True))


def tie_lines(society: Society, *before: object) -> Iterator[str]:
    """The rows as CSV, many at a time, each led by the cells `before`."""
    ties, lead = society.tie_arrays(), "".join(f"{csv_field(cell)}," for cell in before)
    names = [csv_field(name) for name in ties.names]
    bonds = _bonds(society, ties, csv_field, "")
    for columns in _tie_columns(ties, names, csv_numbers, ("False", "True"), bonds):
        yield lead + f"\n{lead}".join(map(",".join, zip(*columns, strict=True))) + "\n"


def _bonds(
    society: Society, ties: TieArrays, cell: Callable[[str], str], empty: str | None
) -> NDArray[np.object_]:
    """For each tie, what its source is to its target, and the details of that."""
    columns, count = np.full((len(ties.sources), 2), empty, object), len(ties.names)
    if bonds := society.bonds():
        place = {name: at for at, name in enumerate(ties.names)}
        by_pair: dict[int, list[Bond]] = {}
        for bond in bonds:
            by_pair.setdefault(place[bond.source] * count + place[bond.target], []).append(bond)
        keys, kinds = ties.sources * count + ties.targets, society.definitions(BondKind)
        for row in np.flatnonzero(np.isin(keys, list(by_pair))).tolist():
            own = by_pair[keys.item(row)]
            columns[row, 0] = cell("; ".join(bond.kind for bond in own))
            if any(b.secret or kinds[b.kind] != built_in_kinds().get(b.kind) for b in own):
                details = [(kinds[bond.kind], bond.secret) for bond in own]
                columns[row, 1] = cell(BOND_DETAILS.dump_json(details).decode())
    return columns


def _tie_columns(
    ties: TieArrays,
    names: Sequence[str],
    numbers: Callable[[Floats], list[Any]],
    flags: tuple[object, object],
    bonds: NDArray[np.object_],
) -> Iterator[tuple[list[Any], ...]]:
    zones = [each.value for each in ZoneKind]
    name, zone, flag = (np.array(each, object) for each in (names, zones, flags))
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
            *bonds[part].T.tolist(),
        )


def agent_rows(society: Society) -> Iterator[dict[str, object]]:
    for agent, acts, alive, age, away in Access(society).agents():
        name, drawn_to = agent.name, agent.traits.get("drawn_to")
        x, y = society.position(name) or (None, None)
        cells = (
            name,
            agent.label,
            "; ".join(groups_of(agent)) or None,
            society.cluster(name),
            x,
            y,
            acts,
            alive,
            personality_cell(agent.traits.get("personality", ())),
            tastes_cell(agent.traits.get("tastes", {})),
            agent.traits.get("area"),
            agent.traits.get("aware", True),
            None if math.isnan(age) else age,
            agent.traits.get("gender"),
            agent.traits.get("pronouns"),
            None if drawn_to is None else "; ".join(drawn_to) or "nobody",
            away,
        )
        yield dict(zip(AGENT_COLUMNS, cells, strict=True))

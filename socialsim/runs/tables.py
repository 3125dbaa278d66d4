"""A society's people and ties as rows, for tables and graph files."""

from collections.abc import Iterator

import numpy as np

from socialsim.society import Society
from socialsim.values import ZoneKind

TIE_COLUMNS = ("source", "target", "affinity", "score", "zone", "baseline", "pinned")
AGENT_COLUMNS = ("name", "label", "groups", "cluster", "x", "y", "acts")

_ZONE_NAMES = [zone.value for zone in ZoneKind]
_ROWS_AT_ONCE = 10_000


def tie_rows(society: Society) -> Iterator[dict[str, object]]:
    ties = society.tie_arrays()
    names = np.array(ties.names, object)
    for first in range(0, len(ties.sources), _ROWS_AT_ONCE):
        part = slice(first, first + _ROWS_AT_ONCE)
        columns = (
            names[ties.sources[part]].tolist(),
            names[ties.targets[part]].tolist(),
            ties.affinities[part].tolist(),
            ties.scores[part].tolist(),
            [_ZONE_NAMES[zone] for zone in ties.zones[part].tolist()],
            ties.baselines[part].tolist(),
            ties.pinned[part].tolist(),
        )
        for cells in zip(*columns, strict=True):
            yield dict(zip(TIE_COLUMNS, cells, strict=True))


def agent_rows(society: Society) -> Iterator[dict[str, object]]:
    # The roster is read directly, since `person` copies every trait of everyone.
    roster = society._state.roster
    for name, agent in roster.by_name.items():
        x, y = society.position(name) or (None, None)
        cells = (
            name,
            agent.label,
            "; ".join(agent.groups) or None,
            society.cluster(name),
            x,
            y,
            roster.acts.item(agent.slot),
        )
        yield dict(zip(AGENT_COLUMNS, cells, strict=True))

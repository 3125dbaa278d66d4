"""The ties that a report's lists hold: all within the graph, and the strongest beyond it."""

from collections.abc import Collection, Mapping
from typing import Any

import numpy as np

from socialsim.components.zone import ZONE_KINDS
from socialsim.outputs.values import TieArrays
from socialsim.rules.arrays import Ints
from socialsim.runs.reporting.changes import FOE, FRIEND, sides_of
from socialsim.society import Society

MOST_BEYOND = 20
MOST_BEYOND_A_LEAD = 200


class Listing:
    """People outside the graph are numbered -1, -2 and so on, in the order of `others`."""

    def __init__(self, leads: Collection[str]) -> None:
        self._leads = leads
        self._numbers: dict[str, int] = {}
        self.others: dict[str, str] = {}
        """Labels, by name."""

    def of(self, society: Society, places: Mapping[str, int]) -> dict[str, Any]:
        ties = society.tie_arrays()
        number = np.array([places.get(name, -1) for name in ties.names], np.intp)
        people = society.people_arrays()
        drawn, alive = number >= 0, people.alive
        from_drawn, to_drawn = drawn[ties.sources], drawn[ties.targets]
        touching, sides = np.flatnonzero(from_drawn | to_drawn), sides_of(ties)
        sources, targets = ties.sources[touching], ties.targets[touching]
        counts: dict[int, list[int]] = {}
        beyond: list[int] = []
        index = {name: at for at, name in enumerate(ties.names)}
        for person in np.flatnonzero(drawn).tolist():
            held, received = touching[sources == person], touching[targets == person]
            rows = np.concatenate([held, received])
            partners = np.concatenate([ties.targets[held], ties.sources[received]])
            living = received[alive[ties.sources[received]]]
            regard = [int((sides[living] == side).sum()) for side in (FRIEND, FOE)]
            bonded = [index[bond.target] for bond in society.bonds(ties.names[person])]
            counts[int(number[person])] = [len({*partners.tolist(), *bonded}), len(held), *regard]
            most = MOST_BEYOND_A_LEAD if ties.names[person] in self._leads else MOST_BEYOND
            strongest = partners[np.argsort(-np.abs(ties.scores[rows]), kind="stable")]
            strongest = np.concatenate([np.array(bonded, np.intp), strongest])
            kept = list(dict.fromkeys(strongest[~drawn[strongest]].tolist()))[:most]
            beyond += rows[np.isin(partners, kept)].tolist()
            for other in kept:
                number[other] = self.outsider(ties.names[other], society.label(ties.names[other]))
        bonds = [
            [
                self._number(society, bond.source, places),
                society.translate("bond", bond.kind, of=bond.source),
                places[bond.target],
            ]
            for bond in society.bonds()
            if bond.target in places
        ]
        housed = np.flatnonzero(drawn & (people.areas > 0)).tolist()
        return {
            "areas": {int(number[at]): people.area_names[people.areas[at]] for at in housed},
            # Each is who, as what, and how many others know.
            "aliases": [
                [places[alias.wearer], alias.name, len(alias.known_to)]
                for alias in society.aliases()
                if alias.wearer in places
            ],
            # Each is who, what they are, and to whom in the graph.
            "bonds": bonds,
            "zones": np.bincount(ties.zones, minlength=len(ZONE_KINDS)).tolist(),
            "dead": number[drawn & ~alive].tolist(),
            # Each four numbers are a source, a target, a score in tenths, and a zone.
            "ties": _table(ties, np.flatnonzero(from_drawn & to_drawn), number),
            "beyond": _table(ties, np.array(beyond, np.intp), number),
            # By person: people tied or bonded, ties held, and who holds them as friend, as foe.
            "counts": counts,
        }

    def _number(self, society: Society, name: str, places: Mapping[str, int]) -> int:
        return places[name] if name in places else self.outsider(name, society.label(name))

    def outsider(self, name: str, label: str) -> int:
        if name not in self.others:
            self.others[name] = label
            self._numbers[name] = -len(self.others)
        return self._numbers[name]


def _table(ties: TieArrays, rows: Ints, number: Ints) -> list[int]:
    ends = number[ties.sources[rows]], number[ties.targets[rows]]
    table = np.column_stack([*ends, np.round(ties.scores[rows] * 10), ties.zones[rows]])
    numbers: list[int] = table.astype(int).ravel().tolist()
    return numbers

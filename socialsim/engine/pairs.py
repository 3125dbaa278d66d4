"""A sparse table with one row for each directed pair of agents that has one."""

from array import array
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from socialsim.engine.agents import Agent, Identities
from socialsim.engine.columns import Columns, column
from socialsim.engine.packing import length_of
from socialsim.engine.pair_blocks import PairIndex
from socialsim.engine.roster import Roster
from socialsim.engine.table import Parts
from socialsim.inputs.errors import SocialSimError
from socialsim.rules.arrays import Bools, Ints, pair_keys


class PairTable(Columns):
    """Row numbers are stable while a pair lives, but may differ in a load or a fork.

    So no result may depend on their order: walk pairs through `rows_of_many`, `all_rows` or
    `in_order`. Dead rows are blank, which lets a system work on whole columns.
    """

    _order = "F"

    source: Ints = column(np.intp)
    target: Ints = column(np.intp)
    live: Bools = column(bool, saved=False)

    def __init__(self) -> None:
        super().__init__()
        self.index = PairIndex()
        self.find = self.index.find
        """The row of a source and a target, or -1."""
        self._free = array("q")
        # Rises whenever a pair comes or goes, for those who keep derived data.
        self.version = 0

    def bind(self, parts: Parts) -> None:
        self._roster = parts.of(Roster)

    def on_join(self, agent: Agent) -> None:
        self.index.admit(agent.slot + 1)

    def on_leave(self, agent: Agent) -> None:
        self.remove_many(self.rows_touching(agent.slot))

    def __len__(self) -> int:
        return self.extent - len(self._free)

    def find_many(self, sources: Ints, targets: Ints) -> Ints:
        return self.index.find_many(sources, targets)

    def rows_of(self, source: int) -> Ints:
        return self.index.rows_of(source)

    def rows_of_many(self, sources: Ints) -> tuple[Ints, Ints]:
        """The rows of each source end to end, by target, and how many each has."""
        return self.index.rows_of_many(sources)

    def rows_toward(self, target: int) -> Ints:
        rows = (self.target[: self.extent] == target).nonzero()[0]
        return self.in_order(rows[self.live[rows]])

    def rows_touching(self, agent: int) -> Ints:
        return np.concatenate([self.rows_of(agent), self.rows_toward(agent)])

    def all_rows(self) -> Ints:
        return self.rows_of_many(self.index.count.nonzero()[0])[0]

    def in_order(self, rows: Ints) -> Ints:
        return rows[pair_keys(self.source[rows], self.target[rows]).argsort()]

    def agents_of(self, row: int) -> tuple[Agent, Agent]:
        agents, cells = self._roster.by_slot, self.cells
        return agents[cells.source[row]], agents[cells.target[row]]

    def names_of(self, row: int) -> tuple[str, str]:
        agents, cells = self._roster.by_slot, self.cells
        return agents[cells.source[row]].name, agents[cells.target[row]].name

    def by_target(self, rows: Ints, values: NDArray[Any]) -> dict[str, Any]:
        """A column's values in these rows, under the name of each row's target."""
        names = map(self._roster.name, self.target[rows].tolist())
        return dict(zip(names, values[rows].tolist(), strict=True))

    def add(self, source: int, target: int) -> int:
        """The row of a new pair."""
        if self._guarded and self.index.find(source, target) >= 0:
            raise SocialSimError(f"{type(self).__name__} already has this pair. Use ensure().")
        row = self._free.pop() if self._free else self._extend(1)
        if self._any_guarded:
            self._blank_if_guarded(row)
        cells = self.cells
        cells.source[row], cells.target[row], cells.live[row] = source, target, True
        self.index.insert(source, target, row)
        self.version += 1
        return row

    def add_many(self, sources: Ints, targets: Ints) -> Ints:
        """The pairs must be new and distinct."""
        spare = max(len(self._free) - len(sources), 0)
        reused = np.array(self._free[spare:][::-1], np.intp)
        del self._free[spare:]
        first = self._extend(len(sources) - len(reused))
        rows = np.concatenate([reused, np.arange(first, self.extent)])
        self._blank_if_guarded(rows)
        self.source[rows], self.target[rows], self.live[rows] = sources, targets, True
        self.index.insert_many(sources, targets, rows)
        self.version += 1
        return rows

    def ensure(self, source: int, target: int) -> int:
        """The pair's row, which is added if need be."""
        row = self.find(source, target)
        return row if row >= 0 else self.add(source, target)

    def ensure_many(self, sources: Ints, targets: Ints) -> Ints:
        """The rows of distinct pairs, adding those that are missing."""
        rows = self.find_many(sources, targets)
        missing = (rows < 0).nonzero()[0]
        if len(missing):
            rows[missing] = self.add_many(sources[missing], targets[missing])
        return rows

    def remove(self, row: int) -> None:
        cells = self.cells
        if row < 0 or not cells.live[row]:
            raise LookupError(f"Row {row} holds no pair.")
        self.index.delete(cells.source[row], cells.target[row])
        self._blank(row)
        self._free.append(row)
        self.version += 1

    def remove_many(self, rows: Ints) -> None:
        if len(rows):
            self.index.delete_many(self.source[rows], self.target[rows])
            self._blank(rows)
            self._free.frombytes(rows[::-1].astype(np.int64).tobytes())
            self.version += 1

    def dump(self, identities: Identities) -> Any:
        return self._dump_rows(self.all_rows())

    def load(self, saved: Any, identities: Identities) -> None:
        """Rows are numbered as they stand in `saved`."""
        self._extend(length_of(saved["source"]))
        self._load_rows(saved)
        if not self.extent:
            return
        sources, targets = self.source[: self.extent], self.target[: self.extent]
        check_pairs(self, self._roster, sources, targets)
        self.index.fill(sources, targets, np.arange(self.extent))
        self.live[: self.extent] = True
        self.version += 1

    def _copy_from(self, original: Self, identities: Identities) -> None:
        self._extend(original.extent)
        self._copy_rows(original, "live")
        self.index.copy_from(original.index)
        self._free, self.version = original._free[:], original.version


def check_pairs(table: object, roster: Roster, sources: Ints, targets: Ints) -> None:
    """Refuse a save whose pairs are damaged."""
    keys = pair_keys(sources, targets)
    if (keys[:1] < 0).any() or (keys[1:] <= keys[:-1]).any():
        raise ValueError(f"its {type(table).__name__} are out of order")
    if not (roster.present.take(sources).all() and roster.present.take(targets).all()):
        raise ValueError(f"its {type(table).__name__} name somebody who is not there")

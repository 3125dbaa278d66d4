"""The ties, and the one writer through which every affinity changes."""

import math
from typing import Any

import numpy as np

from socialsim.fields import PositiveCount
from socialsim.rules.arrays import Bools, Floats, Ints
from socialsim.rules.zones import CLEAR, Zones
from socialsim.state.columns import Rows, column
from socialsim.state.identities import Identities
from socialsim.state.ledger import Account, Cause
from socialsim.state.memories import NONE, Memories, Memory
from socialsim.state.pairs import PairTable
from socialsim.state.roster import NEVER
from socialsim.state.settings import Section


class TieSettings(Section):
    section = "ties"

    max_per_agent: PositiveCount = 150
    """Past this many ties (Dunbar's number), a new one displaces the least familiar."""
    max_memories: PositiveCount = 8
    """How many dated deeds a tie remembers. Others still count in its running totals."""


class Ties(PairTable):
    affinity: Floats = column(float)
    baseline: Floats = column(float)
    pinned: Bools = column(bool)
    authored: Bools = column(bool)
    totals: Floats = column(float, width=len(Cause))
    variables: Floats = column(float, width=0)
    zone: Zones = column(np.int8, CLEAR)
    zone_changes: Ints = column(np.int32)
    made_at: Floats = column(float)
    # Each meeting pushes this further off, so the earliest is the least familiar tie.
    familiar_until: Floats = column(float)
    calm_until: Floats = column(float, NEVER)
    smitten: Bools = column(bool)

    # The row of the opposite tie; a tie that has none points at itself.
    reverse: Ints = column(np.intp, saved=False)
    # Whether systems may change it: it lives, is unpinned, and its holder has Affinity.
    movable: Bools = column(bool, saved=False)
    # The table's version when the tie was made, which tells a reused row from the old one.
    born: Ints = column(np.intp, saved=False)
    prior: Floats = column(float, saved=False)
    newest_memory: Ints = column(np.int32, NONE, saved=False)

    def __init__(self) -> None:
        super().__init__()
        self._memories = Memories()

    def write(self, rows: Rows, values: Floats, cause: Cause, *, author: bool = False) -> None:
        """Give distinct rows new affinities, clamped, and book the difference to `cause`."""
        old = self.affinity[rows]
        new = values.clip(-1.0, 1.0)
        if not author:
            np.copyto(new, old, where=~self.movable[rows])
        self.totals[:, cause][rows] += new - old
        self.affinity[rows] = new

    def write_one(self, row: int, value: float, cause: Cause) -> float:
        """As `write`, for one tie that the caller may change. Returns the change that was made."""
        new = min(max(value, -1.0), 1.0)
        change: float = new - self.affinity.item(row)
        self.totals[row, cause] += change
        self.affinity[row] = new
        return change

    def affinity_of(self, source: int, target: int) -> float:
        row = self.find(source, target)
        return self.affinity.item(row) if row >= 0 else 0.0

    def add(self, source: int, target: int) -> int:
        row, back = super().add(source, target), self.find(target, source)
        other = back if back >= 0 else row
        self.reverse[row], self.reverse[other] = other, row
        self.born[row] = self.version
        return row

    def add_many(self, sources: Ints, targets: Ints) -> Ints:
        rows = super().add_many(sources, targets)
        back = self.find_many(targets, sources)
        others = np.where(back >= 0, back, rows)
        self.reverse[rows], self.reverse[others] = others, rows
        self.born[rows] = self.version
        return rows

    def remove(self, row: int) -> None:
        other, memory = self.reverse.item(row), self.newest_memory.item(row)
        super().remove(row)
        self._memories.forget(memory)
        if other != row:
            self.reverse[other] = other

    def remove_many(self, rows: Ints) -> None:
        for row in rows.tolist():
            self.remove(row)

    def memories(self, row: int) -> list[Memory]:
        return self._memories.read(self.newest_memory.item(row))

    def remember(self, row: int, memory: Memory, most: float = math.inf) -> None:
        """Past `most`, the slightest is dropped. The totals still hold it."""
        self.newest_memory[row] = self._memories.add(self.newest_memory.item(row), memory, most)

    def dump_memories(self, identities: Identities) -> list[list[Any]]:
        remembering = (self.newest_memory[: self.extent] != NONE).nonzero()[0]
        return [
            [
                self.source.item(row),
                self.target.item(row),
                int(cause),
                amount,
                seconds,
                account.template,
                *map(identities.serial, account[1:]),
            ]
            for row in self.in_order(remembering).tolist()
            for cause, amount, seconds, account in self.memories(row)
        ]

    def load_memories(self, saved: list[list[Any]], identities: Identities) -> None:
        templates: dict[str, str] = {}
        for source, target, cause, amount, seconds, template, *people in saved:
            if (row := self.find(source, target)) < 0:
                raise ValueError("a memory belongs to no tie")
            template = templates.setdefault(template, str.__str__(template))
            account = Account(template, *map(identities.agent_or_none, people))
            self.remember(row, Memory(Cause(cause), float(amount), float(seconds), account))

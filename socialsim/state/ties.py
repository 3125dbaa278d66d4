"""The ties, and the one writer through which every affinity changes."""

import math
from typing import Any

import numpy as np

from socialsim.engine.agents import Identities
from socialsim.engine.columns import Columns, Rows, column
from socialsim.engine.feature import Cause
from socialsim.engine.pairs import PairTable
from socialsim.engine.registry import Registry
from socialsim.engine.settings import Section
from socialsim.engine.table import Parts
from socialsim.errors import SocialSimError, shown
from socialsim.fields import PositiveCount
from socialsim.rules.arrays import Bools, Floats, Ints
from socialsim.rules.zones import CLEAR, Zones
from socialsim.state.memories import NONE, Memories, Memory
from socialsim.state.reasons import Sentence


class TieSettings(Section):
    section = "ties"

    max_per_agent: PositiveCount = 150
    """Past this many ties (Dunbar's number), a new one displaces the least familiar."""
    max_memories: PositiveCount = 8
    """How many dated deeds a tie remembers. Others still count in its running totals."""


class Ties(PairTable):
    affinity: Floats = column(float, read_only=True)
    baseline: Floats = column(float)
    pinned: Bools = column(bool)
    authored: Bools = column(bool)
    totals: Floats = column(float, width=0)
    """What each of the `causes` has added to the affinity."""
    variables: Floats = column(float, width=0)
    zone: Zones = column(np.int8, CLEAR)
    zone_changes: Ints = column(np.int32)
    made_at: Floats = column(float)
    # Each meeting pushes this further off, so the earliest is the least familiar tie.
    familiar_until: Floats = column(float)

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
        self.causes: list[Cause] = []
        self._fields: dict[str, int] = {}
        self.touched: list[int] = []
        """The rows to classify before the tick or the command ends."""
        self.touched_in_bulk: list[Rows] = []

    def bind(self, parts: Parts) -> None:
        super().bind(parts)
        self._add_causes(parts.of(Registry).causes)

    def field_of(self, cause: Cause) -> int:
        try:
            return self._fields[cause.name]
        except (KeyError, AttributeError):
            raise SocialSimError(f"No feature lists {shown(cause)} among its causes.") from None

    def write(
        self, rows: Rows, values: Floats | float, cause: Cause, *, author: bool = False
    ) -> None:
        """Give distinct rows new affinities, clamped, and book the difference to `cause`."""
        field, old = self.field_of(cause), self.affinity[rows]
        new = np.minimum(np.maximum(values, -1.0), 1.0, out=np.empty(len(old)))
        if not author:
            np.copyto(new, old, where=~self.movable[rows])
        change = new - old
        if math.isnan(change.dot(change)):
            raise SocialSimError(f"An affinity must be a number, but {cause.name!r} wrote NaN.")
        self.totals[:, field][rows] += change
        self._arrays["affinity"][rows] = new

    def write_one(self, row: int, value: float, cause: Cause) -> float:
        """As `write`, for one tie that the caller may change. Returns the change that was made."""
        if math.isnan(value):
            raise SocialSimError(f"An affinity must be a number, but {cause.name!r} wrote NaN.")
        new = min(max(value, -1.0), 1.0)
        change: float = new - self.affinity.item(row)
        self.totals[row, self.field_of(cause)] += change
        self._arrays["affinity"][row] = new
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

    def dump(self, identities: Identities) -> Any:
        return {
            "columns": super().dump(identities),
            "causes": [list(cause) for cause in self.causes],
            "memories": self._dump_memories(identities),
        }

    def load(self, saved: Any, identities: Identities) -> None:
        """A cause whose feature was dropped keeps the words that it was saved with."""
        causes, columns = [Cause(*cause) for cause in saved["causes"]], dict(saved["columns"])
        self._add_causes(causes)
        totals = columns.pop("totals")
        super().load(columns, identities)
        rows = slice(0, self.extent)
        for field, cause in enumerate(causes):
            self.totals[rows, self.field_of(cause)] = totals[:, field]
        self.movable[rows] = ~self.pinned[rows] & self._roster.has("Affinity")[self.source[rows]]
        self._load_memories(saved["memories"], identities)

    def _add_causes(self, causes: list[Cause]) -> None:
        self.causes += [cause for cause in causes if cause.name not in self._fields]
        self._fields = {cause.name: field for field, cause in enumerate(self.causes)}
        self.widen("totals", len(self.causes))

    def _dump_memories(self, identities: Identities) -> list[list[Any]]:
        remembering = (self.newest_memory[: self.extent] != NONE).nonzero()[0]
        return [
            [
                self.source.item(row),
                self.target.item(row),
                self.causes[cause].name,
                amount,
                seconds,
                sentence.template,
                *map(identities.serial, sentence[1:]),
            ]
            for row in self.in_order(remembering).tolist()
            for cause, amount, seconds, sentence in self.memories(row)
        ]

    def _load_memories(self, saved: list[list[Any]], identities: Identities) -> None:
        templates: dict[str, str] = {}
        for source, target, cause, amount, seconds, template, *people in saved:
            if (row := self.find(source, target)) < 0:
                raise ValueError("a memory belongs to no tie")
            template = templates.setdefault(template, str.__str__(template))
            sentence = Sentence(template, *map(identities.agent_or_none, people))
            self.remember(row, Memory(self._fields[cause], float(amount), float(seconds), sentence))


class TieColumns(Columns):
    """Columns with a row for each tie, numbered as in `Ties`. A lost tie's row is blanked."""

    def bind(self, parts: Parts) -> None:
        self._ties = parts.of(Ties)
        self._ties.attach(self)

    def dump(self, identities: Identities) -> Any:
        return self._dump_rows(self._ties.all_rows())

    def load(self, saved: Any, identities: Identities) -> None:
        self._load_rows(saved)

"""The ties, and the one writer through which every affinity changes."""

import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, Self

import numpy as np

from socialsim.engine.agents import Identities
from socialsim.engine.columns import Columns, Rows, column
from socialsim.engine.feature import Cause
from socialsim.engine.packing import Packed, pack, unpack, unpack_into
from socialsim.engine.pairs import PairTable
from socialsim.engine.registry import Registry
from socialsim.engine.settings import Section
from socialsim.engine.table import Parts
from socialsim.errors import SocialSimError, shown
from socialsim.fields import PositiveCount
from socialsim.rules.arrays import Bools, Floats, Ints
from socialsim.rules.zones import CLEAR, Zones
from socialsim.state.memories import NONE, Memories, Memory
from socialsim.state.people import People

# Drift may wear this share off a bond or a grudge, and no more.
_GIVE = 0.25
_NOTHING_HIDDEN = nullcontext()


class TieSettings(Section):
    section = "ties"

    max_per_agent: PositiveCount = 150
    """Past this many ties (Dunbar's number), a new one displaces the faintest."""
    max_memories: PositiveCount = 8
    """How many dated reasons a tie remembers, and how many lasting deeds."""


class Ties(PairTable, guarded=False):
    affinity: Floats = column(float, read_only=True)
    baseline: Floats = column(float)
    held: Floats = column(float, saved=False)
    """What its holds add to the baseline, to give its resting level."""
    anchor: Floats = column(float, saved=False)
    """The part of that which drift cannot undo: its bonds and its grudges."""
    pinned: Bools = column(bool)
    authored: Bools = column(bool)
    """Whether it is never displaced."""
    host_set: Bools = column(bool)
    """Whether the host has ever given it a value."""
    totals: Floats = column(float, width=0)
    """What each of the `causes` adds to the affinity, apart from memories and holds."""
    variables: Floats = column(float, width=0)
    zone: Zones = column(np.int8, CLEAR)
    zone_changes: Ints = column(np.int32)
    side_since: Floats = column(float)
    """When it last became friendly, undecided or hostile."""
    made_at: Floats = column(float)
    # Each meeting pushes this further off, so the earliest is the least familiar tie.
    familiar_until: Floats = column(float)

    # The row of the opposite tie; a tie that has none points at itself.
    reverse: Ints = column(np.intp, saved=False)
    # Whether systems may change it: it is unpinned, and its holder lives and has Affinity.
    movable: Bools = column(bool, saved=False)
    # The table's version when the tie was made, which tells a reused row from the old one.
    born: Ints = column(np.intp, saved=False)
    prior: Floats = column(float, saved=False)
    newest_memory: Ints = column(np.int32, NONE, saved=False)

    def __init__(self) -> None:
        super().__init__()
        self.memories = Memories()
        self.anchored = False
        """Whether any tie has ever had an anchor."""
        self.kept_words: dict[str, str] = {}
        """The templates of features that were dropped from a save."""
        self.causes: list[Cause] = []
        self._fields: dict[str, int] = {}
        self.copied = False
        """Whether it began as a fork, with the original's rows, rather than with rows in order."""
        self.touched: list[int] = []
        """The rows to classify before the tick or the command ends."""
        self.touched_in_bulk: list[Rows] = []

    def bind(self, parts: Parts) -> None:
        super().bind(parts)
        self._people, self._registry = parts.of(People), parts.of(Registry)
        self._add_causes(self._registry.causes)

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
        if cause.drift and self.anchored:
            self._hold_back(rows, old, new)
        change = new - old
        if math.isnan(change.dot(change)):
            raise SocialSimError(f"An affinity must be a number, but {cause.name!r} wrote NaN.")
        self.totals[:, field][rows] += change
        self._arrays["affinity"][rows] = new

    def write_one(self, row: int, value: float, cause: Cause) -> float:
        """As `write`, for one tie that the caller may change. Returns the change that was made."""
        if math.isnan(value):
            raise SocialSimError(f"An affinity must be a number, but {cause.name!r} wrote NaN.")
        new = 1.0 if value > 1.0 else -1.0 if value < -1.0 else value
        if cause.drift and self.anchor.item(row):
            values = np.array([new])
            self._hold_back(np.array([row]), self.affinity[row : row + 1], values)
            new = values.item()
        change: float = new - self.affinity.item(row)
        self.totals[row, self.field_of(cause)] += change
        self._arrays["affinity"][row] = new
        return change

    def _hold_back(self, rows: Rows, old: Floats, new: Floats) -> None:
        """Drift stops a little short of an anchored tie's resting level."""
        anchors = self.anchor[rows]
        at = anchors.nonzero()[0]
        if len(at):
            held = at + (rows.start or 0) if isinstance(rows, slice) else rows[at]
            anchor, was, wanted = anchors[at], old[at], new[at]
            limit = self.baseline[held] + self.held[held] - _GIVE * anchor
            if ((wanted - limit) * anchor).min() < 0:
                sign = np.sign(anchor)
                new[at] = sign * np.maximum(sign * wanted, np.minimum(sign * was, sign * limit))

    def hiding(self, rows: Ints, value: float) -> AbstractContextManager[None]:
        """While a system reads all affinities at once, these read as `value`."""
        return self._hidden(rows, value) if len(rows) else _NOTHING_HIDDEN

    @contextmanager
    def _hidden(self, rows: Ints, value: float) -> Iterator[None]:
        affinity = self._arrays["affinity"]
        kept, affinity[rows] = affinity[rows], value
        try:
            yield
        finally:
            affinity[rows] = kept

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
        other = self.reverse.item(row)
        for record in self.memories.records(self.newest_memory.item(row)):
            self.memories.remove(record, record)
        super().remove(row)
        if other != row:
            self.reverse[other] = other

    def remove_many(self, rows: Ints) -> None:
        for row in rows.tolist():
            self.remove(row)

    def add_memory(self, row: int, memory: Memory) -> None:
        """Its amount comes out of the total of its cause."""
        self.totals[row, memory.cause] -= memory.amount
        self.newest_memory[row] = self.memories.add(self.newest_memory.item(row), memory)

    def drop_memory(self, row: int, record: int) -> None:
        """Its amount goes back into the total of its cause."""
        self.totals[row, self.memories.cause(record)] += self.memories.amount.item(record)
        self.newest_memory[row] = self.memories.remove(self.newest_memory.item(row), record)

    def dump(self, identities: Identities) -> Any:
        rows, places = self.all_rows(), np.zeros(self.extent, np.int32)
        places[rows] = np.arange(len(rows), dtype=np.int32)
        return {
            "columns": self._dump_rows(rows),
            "reverse": places.take(self.reverse.take(rows)),
            "causes": [cause.name for cause in self.causes],
            **self._dump_remembered(identities),
            "words": self.kept_words | self._registry.users_messages,
        }

    def load(self, saved: Any, identities: Identities) -> None:
        """What a dropped feature did stays explained, in the words that it was saved with."""
        known = self._registry.messages
        self.kept_words = {key: text for key, text in saved["words"].items() if key not in known}
        causes = [Cause(name) for name in saved["causes"]]
        for key in {f"cause.{cause.name}" for cause in causes} - self.kept_words.keys():
            self._registry.require_message(key)
        self._add_causes(causes)
        columns = dict(saved["columns"])
        totals = columns.pop("totals")
        super().load(columns, identities)
        rows = slice(0, self.extent)
        self._saved_causes = np.array([self.field_of(cause) for cause in causes], np.intp)
        for field, values in zip(self._saved_causes, totals, strict=True):
            unpack_into(self.totals[rows, field], values)
        feeling = self._people.feels(slice(None))
        self.movable[rows] = feeling.take(self.source[rows]) > self.pinned[rows]
        self._load_reverses(saved["reverse"])
        self._load_remembered(saved, identities)

    def _copy_from(self, original: Self, identities: Identities) -> None:
        self.copied, self.kept_words = True, dict(original.kept_words)
        self._add_causes(original.causes)
        self._saved_causes = np.arange(len(self.causes))
        super()._copy_from(original, identities)
        for name in ("reverse", "movable"):
            self._arrays[name][: self.extent] = original._arrays[name][: self.extent]
        self._load_remembered(original._dump_remembered(identities), identities)

    def _dump_remembered(self, identities: Identities) -> dict[str, Any]:
        rows = self.in_order((self.newest_memory[: self.extent] != NONE).nonzero()[0])
        records, counts = self.memories.chains(self.newest_memory[rows])
        return {
            "remembering": [*self.dump_pairs(rows), pack(counts)],
            "memories": self.memories.dump(records, identities),
        }

    def _load_remembered(self, saved: dict[str, Any], identities: Identities) -> None:
        *pairs, counts = saved["remembering"]
        records = self.load_memories(saved["memories"], identities)
        newest = self.memories.link(records, unpack(counts, np.intp))
        self.newest_memory[self.load_pairs(*pairs)] = newest

    def dump_pairs(self, rows: Ints) -> list[Packed]:
        """How a save refers to ties, since their rows will differ."""
        return [pack(self.source[rows]), pack(self.target[rows])]

    def load_pairs(self, sources: Packed, targets: Packed) -> Ints:
        rows = self.find_many(unpack(sources, np.intp), unpack(targets, np.intp))
        if (rows < 0).any():
            raise ValueError("a memory or a hold belongs to no tie")
        return rows

    def load_memories(self, saved: dict[str, Any], identities: Identities) -> Ints:
        """The new records of what `memories.dump` gave in the save that is being loaded."""

        def require_message(key: str) -> None:
            if key not in self.kept_words:
                self._registry.require_message(key)

        return self.memories.load(saved, identities, self._saved_causes, require_message)

    def _load_reverses(self, saved: Packed) -> None:
        """They are saved because finding them again would be a fifth of a load."""
        reverse, targets = self.reverse[: self.extent], self.target[: self.extent]
        unpack_into(reverse, saved)
        strays = (self.source[: self.extent].take(reverse) != targets).nonzero()[0]
        if (reverse[strays] != strays).any():
            raise ValueError("a tie's opposite is not its own")

    def _add_causes(self, causes: list[Cause]) -> None:
        self.causes += [cause for cause in causes if cause.name not in self._fields]
        self._fields = {cause.name: field for field, cause in enumerate(self.causes)}
        self.widen("totals", len(self.causes))


class TieColumns(Columns):
    """Columns with a row for each tie, numbered as in `Ties`. A lost tie's row is blanked."""

    def bind(self, parts: Parts) -> None:
        self._ties = parts.of(Ties)
        self._ties.attach(self)

    def dump(self, identities: Identities) -> Any:
        return self._dump_rows(self._ties.all_rows())

    def load(self, saved: Any, identities: Identities) -> None:
        self._load_rows(saved, self._ties.all_rows() if self._ties.copied else None)

    def _copy_from(self, original: Self, identities: Identities) -> None:
        self._copy_rows(original)

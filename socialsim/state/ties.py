"""The ties, and the writer for many of them at once. `ledger.py` has that for one."""

import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, Self

import numpy as np

from socialsim.components.affinity import AffinityColumns
from socialsim.components.zone import ZONE_KINDS, ZoneColumns
from socialsim.engine.agents import Identities
from socialsim.engine.columns import Columns, Rows, column
from socialsim.engine.feature import Cause
from socialsim.engine.packing import Packed, unpack_into
from socialsim.engine.pairs import PairTable
from socialsim.engine.registry import Registry
from socialsim.engine.settings import Section
from socialsim.engine.table import Parts
from socialsim.inputs.errors import SocialSimError, shown
from socialsim.inputs.fields import PositiveCount
from socialsim.outputs.values import ZoneKind
from socialsim.rules.arrays import Bools, Floats, Ints
from socialsim.rules.zones import CLEAR
from socialsim.state.causes import FADING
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


class Ties(PairTable, AffinityColumns, ZoneColumns, guarded=False):
    """A tie's affinity, plus its overflow, is the sum of its totals, its reasons and its fading.

    Fading is not stored: it is whatever the others leave over. So is the totals' rounding.
    """

    authored: Bools = column(bool)
    """Whether it is never displaced."""
    host_set: Bools = column(bool)
    """Whether the host has ever given it a value."""
    made_at: Floats = column(np.float32)
    familiar_until: Floats = column(np.float32)
    """Each meeting pushes this further off, so the earliest is the least familiar tie."""
    reverse: Ints = column(np.int32, saved=False)
    """The row of the opposite tie. A tie that has none points at itself."""
    newest_reason: Ints = column(np.int32, -1, saved=False)
    next_step_at: Floats = column(np.float32, saved=False)
    """When `Holds` will next look at it; 0 for never."""

    def __init__(self) -> None:
        super().__init__()
        # Whether any tie may have an anchor, or an overflow. Until then, writes are quicker.
        self.any_anchor = self.any_overflow = False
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
        self,
        rows: Rows,
        values: Floats | float,
        cause: Cause,
        *,
        author: bool = False,
    ) -> None:
        """Give distinct rows new affinities, clamped, and book the difference to `cause`."""
        field, old = self.field_of(cause), self.affinity[rows]
        new = np.minimum(np.maximum(values, -1.0), 1.0, out=np.empty(len(old)))
        if not author:
            np.copyto(new, old, where=~self.movable[rows])
        if (cause.drift or cause is FADING) and (absent := self._people.absent()) is not None:
            np.copyto(new, old, where=absent.take(self.target[rows], mode="clip"))
        if cause.drift and self.any_anchor:
            self._hold_back(rows, old, new)
        change = new - old
        if math.isnan(change.sum()):
            raise SocialSimError(f"An affinity must be a number, but {cause.name!r} wrote NaN.")
        if cause is not FADING:
            self.totals[:, field][rows] += change
        if self.any_overflow and len(at := self.overflow[rows].nonzero()[0]):
            # What the holds have to spare goes first.
            clamped = _rows_at(rows, at)
            whole = new[at] + self.overflow[clamped]
            new[at] = whole.clip(-1.0, 1.0)
            self.overflow[clamped] = whole - new[at]
        self._arrays["affinity"][rows] = new

    def refresh_movable(self, rows: Rows) -> None:
        self.movable[rows] = self._people.feels(self.source[rows]) > self.pinned[rows]

    def held_back(self, row: int, value: float) -> float:
        """As far toward `value` as drift may take one tie."""
        new = np.array([value])
        self._hold_back(np.array([row]), self.affinity[row : row + 1], new)
        return float(new[0])

    def _hold_back(self, rows: Rows, old: Floats, new: Floats) -> None:
        """Drift stops a little short of an anchored tie's resting level."""
        anchors = self.anchor[rows]
        at = anchors.nonzero()[0]
        if len(at):
            held = _rows_at(rows, at)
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
        return self.cells.affinity[row] if row >= 0 else 0.0

    def zone_of(self, source: int, target: int) -> ZoneKind:
        return ZONE_KINDS[self.zone_code(source, target)]

    def zone_code(self, source: int, target: int) -> int:
        row = self.find(source, target)
        code: int = self.cells.zone[row] if row >= 0 else CLEAR
        return code

    def add(self, source: int, target: int) -> int:
        row, back = super().add(source, target), self.find(target, source)
        other = back if back >= 0 else row
        self.cells.reverse[row], self.cells.reverse[other] = other, row
        return row

    def add_many(self, sources: Ints, targets: Ints) -> Ints:
        rows = super().add_many(sources, targets)
        back = self.find_many(targets, sources)
        others = np.where(back >= 0, back, rows)
        self.reverse[rows], self.reverse[others] = others, rows
        return rows

    def remove(self, row: int) -> None:
        other = self.reverse.item(row)
        super().remove(row)
        if other != row:
            self.reverse[other] = other

    def remove_many(self, rows: Ints) -> None:
        for row in rows.tolist():
            self.remove(row)

    def dump(self, identities: Identities) -> Any:
        rows, places = self.all_rows(), np.zeros(self.extent, np.int32)
        places[rows] = np.arange(len(rows), dtype=np.int32)
        return {
            "columns": self._dump_rows(rows),
            "reverse": places.take(self.reverse.take(rows)),
            "causes": [cause.name for cause in self.causes],
            "words": self.kept_words | self._registry.users_messages,
        }

    def load(self, saved: Any, identities: Identities) -> None:
        """What a dropped feature did stays explained, in the words that it was saved with."""
        known = self._registry.messages
        self.kept_words = {key: text for key, text in saved["words"].items() if key not in known}
        causes = [Cause(name) for name in saved["causes"]]
        for cause in causes:
            self.require_message(f"cause.{cause.name}")
        self._add_causes(causes)
        columns = dict(saved["columns"])
        totals = columns.pop("totals")
        super().load(columns, identities)
        rows = slice(0, self.extent)
        for cause, values in zip(causes, totals, strict=True):
            unpack_into(self.totals[rows, self.field_of(cause)], values)
        self.refresh_movable(rows)
        self.any_anchor, self.any_overflow = self.anchor.any().item(), self.overflow.any().item()
        self._load_reverses(saved["reverse"])

    def _copy_from(self, original: Self, identities: Identities) -> None:
        self.copied, self.kept_words = True, dict(original.kept_words)
        self.any_anchor, self.any_overflow = original.any_anchor, original.any_overflow
        self._add_causes(original.causes)
        super()._copy_from(original, identities)
        for name in ("reverse", "movable"):
            self._arrays[name][: self.extent] = original._arrays[name][: self.extent]

    def require_message(self, key: str) -> None:
        if key not in self.kept_words:
            self._registry.require_message(key)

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


def _rows_at(rows: Rows, places: Ints) -> Ints:
    return places + (rows.start or 0) if isinstance(rows, slice) else rows[places]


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

"""The reasons that ties keep one by one: what was done, said or written, and when.

A town gathers millions, so they are rows of numbers. Each is linked to its tie's one before.
"""

import weakref
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from socialsim.engine.agents import Identities
from socialsim.engine.columns import Columns, column, object_column
from socialsim.engine.feature import Cause
from socialsim.engine.packing import length_of, looked_up, numbered, pack, unpack
from socialsim.engine.table import Parts
from socialsim.rules.arrays import Floats, Ints
from socialsim.state.happenings import Happening, Happenings
from socialsim.state.messages import Message, dump_message, load_message
from socialsim.state.ties import Ties

UNDATED = -1.0


class HoldKind:
    """A reason that is a hold does not fade: it shifts the tie's resting level."""

    NONE, BOND, MODIFIER, DEED, TALK, BASELINE = range(6)


class Reasons(Columns, guarded=False):
    """A reason's row here is called its record, to tell it from its tie's row."""

    _order = "F"

    earlier: Ints = column(np.int32, saved=False)
    """The tie's record before this one, or -1."""
    cause: Ints = column(np.int16)
    """Its place among the ties' causes."""
    deed: NDArray[np.object_] = object_column()
    """The happening that it comes of, or None."""
    message: NDArray[np.object_] = object_column()
    """What it says; with a deed, only how they came to know of that."""
    seconds: Floats = column(float)
    amount: Floats = column(float)
    """Its part of the affinity that fades."""
    held: Floats = column(float)
    """Its part that does not. An amount of the other sign is what it found no room for."""
    hold: Ints = column(np.int8)
    """Its `HoldKind`."""
    lasts_seconds: Floats = column(np.float32)
    steps_left: Ints = column(np.int8)
    """A timed hold ends in steps."""
    variables: Floats = column(np.float32, width=0)
    """Its changes to trust and the like, as they were when new."""
    days_faded: Floats = column(np.float32)
    """How long the decay system had run by then."""

    def bind(self, parts: Parts) -> None:
        self._ties, self._happenings = parts.of(Ties), parts.of(Happenings)
        # Weakly, so that a dropped society's memory does not wait for the collector.
        self._happenings.remembered = partial(Reasons._deeds, weakref.proxy(self))
        self._free = -1

    def of(self, row: int) -> list[int]:
        """A tie's records, newest first."""
        found, earlier, record = [], self.cells.earlier, self._ties.cells.newest_reason[row]
        while record >= 0:
            found.append(record)
            record = earlier[record]
        return found

    def layers(self, rows: Ints) -> Iterator[tuple[Ints, Ints]]:
        """For many ties, one record of each at a time: which of the ties, and their records."""
        which, records = np.arange(len(rows)), self._ties.newest_reason[rows]
        while len(more := (records >= 0).nonzero()[0]):
            which, records = which[more], records[more].astype(np.intp)
            yield which, records
            records = self.earlier[records]

    def add(
        self,
        row: int,
        cause: int,
        amount: float,
        seconds: float,
        message: Message,
        deed: Happening | None = None,
    ) -> int:
        """Returns its record, which is now the tie's newest."""
        if (record := self._free) < 0:
            record = self._extend(1)
        else:
            self._free = self.cells.earlier[record]
        cells, newest = self.cells, self._ties.cells.newest_reason
        cells.earlier[record], newest[row] = newest[row], record
        cells.cause[record], cells.amount[record], cells.seconds[record] = cause, amount, seconds
        cells.message[record], cells.deed[record] = message if deed else _shared(message), deed
        return record

    def remove(self, row: int, record: int) -> None:
        cells, newest = self.cells, self._ties.cells.newest_reason
        if (later := newest[row]) == record:
            newest[row] = cells.earlier[record]
        else:
            while cells.earlier[later] != record:
                later = cells.earlier[later]
            cells.earlier[later] = cells.earlier[record]
        self._blank(record)
        cells.earlier[record], self._free = self._free, record

    def fold(self, row: int, record: int) -> None:
        """Forget it by name. Its amount goes into the total of its cause."""
        self._ties.cells.totals[self.cells.cause[record]][row] += self.cells.amount[record]
        self.remove(row, record)

    def _deeds(self) -> set[Happening]:
        return set(filter(None, self.deed[: self.extent].tolist()))

    def dump(self, identities: Identities) -> Any:
        rows = self._ties.all_rows()
        layers, counts = list(self.layers(rows)), np.zeros(len(rows), np.intp)
        for which, _ in layers:
            counts[which] += 1
        records, ends = np.zeros(counts.sum(), np.intp), counts.cumsum()
        for depth, (which, layer) in enumerate(layers, 1):
            records[ends[which] - depth] = layer
        messages, places = numbered(self.message[records].tolist())
        ids = (deed.id if deed else 0 for deed in self.deed[records].tolist())
        return {
            "counts": pack(counts),
            "columns": self._dump_rows(records),
            "causes": [cause.name for cause in self._ties.causes],
            "deeds": pack(np.fromiter(ids, np.int64, len(records))),
            "messages": [[dump_message(each, identities) for each in messages], places],
        }

    def load(self, saved: Any, identities: Identities) -> None:
        """They come tie by tie, each tie's oldest first."""
        ties, counts = self._ties, unpack(saved["counts"], np.intp)
        if len(counts) != len(ties) or (counts < 0).any():
            raise ValueError("a reason belongs to no tie")
        self._extend(length_of(saved["deeds"]))
        self._load_rows(saved["columns"])
        records = slice(0, self.extent)
        fields = np.array([ties.field_of(Cause(name)) for name in saved["causes"]])
        self.cause[records] = fields[self.cause[records]]
        messages = [load_message(each, identities) for each in saved["messages"][0]]
        for message in messages:
            ties.require_message(message.id)
        self.message[records] = looked_up(messages, saved["messages"][1])
        deeds = {0: None, **self._happenings.take_loaded()}
        ids = unpack(saved["deeds"], np.int64).tolist()
        self.deed[records] = np.fromiter(map(deeds.__getitem__, ids), object, len(ids))
        rows, counts = ties.all_rows()[counts > 0], counts[counts > 0]
        if counts.sum() != self.extent:
            raise ValueError("a reason belongs to no tie")
        self.earlier[records] = np.arange(self.extent) - 1
        self.earlier[counts.cumsum() - counts] = -1
        ties.newest_reason[rows] = counts.cumsum() - 1


@lru_cache(maxsize=4096)
def _shared(message: Message) -> Message:
    """Reasons that say the same hold one object."""
    return message

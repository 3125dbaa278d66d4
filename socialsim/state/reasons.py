"""The reasons that ties keep one by one: what was done, said or written, and when.

A town gathers millions, so they are rows of numbers. Each is linked to its tie's one before.
"""

import weakref
from collections.abc import Iterator
from functools import partial
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from socialsim.engine.agents import Identities
from socialsim.engine.columns import Columns, column, object_column
from socialsim.engine.feature import Cause
from socialsim.engine.packing import length_of, numbered, pack, unpack
from socialsim.engine.table import Parts
from socialsim.rules.arrays import Bools, Floats, Ints
from socialsim.state.happenings import Happening, Happenings
from socialsim.state.messages import Message, dump_message, load_message
from socialsim.state.ties import Ties

UNDATED = -1.0

# Most reasons are no hold, or move no other variable. Those of one shape get runs of rows to
# themselves, so that whole pages of the columns that they leave blank never take memory.
_HOLDS, _HAS_VARIABLES, _SHAPES = 1, 2, 4
_PAGE_ROWS = 1024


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
    wording: Ints = column(np.int32, saved=False)
    """The place of its message in `messages`."""
    shape: Ints = column(np.int8, saved=False)
    """One more than its shape; 0 in a row that is not in use."""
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
        self.messages: list[Message] = []
        """Each once, and perhaps some that are no longer used."""
        self._places: dict[Message, int] = {}
        self._most_messages = _PAGE_ROWS
        # For each shape: the first of its freed records, and those that it has yet to use.
        self._free = [-1] * _SHAPES
        self._unused: list[Iterator[int]] = [iter(())] * _SHAPES

    def message(self, record: int) -> Message:
        """What it says; with a deed, only how they came to know of that."""
        message: Message = self.messages[self.cells.wording[record]]
        return message

    def forget_unused_messages(self) -> None:
        wordings, records = self.wording[: self.extent], self._records()
        used = np.zeros(len(self.messages), bool)
        used[wordings[records]] = True
        wordings[records] = (used.cumsum(dtype=np.int32) - 1)[wordings[records]]
        self._list_messages(list(compress(self.messages, used.tolist())))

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
        *,
        holds: bool = False,
        has_variables: bool = False,
    ) -> int:
        """Returns its record, which is now the tie's newest. The flags only help to place it."""
        if (wording := self._places.get(message)) is None:
            wording = self._list_message(message)
        shape = holds * _HOLDS + has_variables * _HAS_VARIABLES
        if (record := self._free[shape]) >= 0:
            self._free[shape] = self.cells.earlier[record]
        elif (record := next(self._unused[shape], -1)) < 0:
            record = self._begin_run(shape)
        cells, newest = self.cells, self._ties.cells.newest_reason
        cells.earlier[record], newest[row] = newest[row], record
        cells.cause[record], cells.amount[record], cells.seconds[record] = cause, amount, seconds
        cells.wording[record], cells.deed[record], cells.shape[record] = wording, deed, shape + 1
        return record

    def remove(self, row: int, record: int) -> None:
        cells, newest = self.cells, self._ties.cells.newest_reason
        if (later := newest[row]) == record:
            newest[row] = cells.earlier[record]
        else:
            while cells.earlier[later] != record:
                later = cells.earlier[later]
            cells.earlier[later] = cells.earlier[record]
        shape = cells.shape[record] - 1
        self._blank(record)
        cells.earlier[record], self._free[shape] = self._free[shape], record

    def fold(self, row: int, record: int) -> None:
        """Forget it by name. Its amount goes into the total of its cause."""
        self._ties.cells.totals[self.cells.cause[record]][row] += self.cells.amount[record]
        self.remove(row, record)

    def _records(self) -> Bools:
        in_use: Bools = self.shape[: self.extent] > 0
        return in_use

    def _begin_run(self, shape: int) -> int:
        pages = 1 + self.extent // (16 * _PAGE_ROWS)
        first = self._extend(pages * _PAGE_ROWS + -self.extent % _PAGE_ROWS)
        self._unused[shape] = iter(range(first + 1, self.extent))
        return first

    def _list_message(self, message: Message) -> int:
        if len(self.messages) >= self._most_messages:
            self.forget_unused_messages()
        self.messages.append(message)
        return self._places.setdefault(message, len(self.messages) - 1)

    def _list_messages(self, messages: list[Message]) -> None:
        self.messages, self._places = messages, {each: at for at, each in enumerate(messages)}
        self._most_messages = 2 * len(messages) + self.extent // 64 + _PAGE_ROWS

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
        wordings, places = numbered(self.wording[records].tolist())
        messages = [self.messages[each] for each in wordings]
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
        is_whole = len(counts) == len(ties) and counts.sum() == length_of(saved["deeds"])
        if not is_whole or (counts < 0).any():
            raise ValueError("a reason belongs to no tie")
        self._extend(length_of(saved["deeds"]))
        shapes = (unpack(saved["columns"]["hold"], np.int8) > 0) * np.int8(_HOLDS)
        for field in saved["columns"]["variables"]:
            shapes[unpack(field, np.float32) != 0] |= _HAS_VARIABLES
        records = np.empty(self.extent, np.intp)
        records[shapes.argsort(kind="stable")] = np.arange(self.extent)
        self._load_rows(saved["columns"], records)
        self.shape[records] = shapes + 1
        fields = np.array([ties.field_of(Cause(name)) for name in saved["causes"]])
        self.cause[records] = fields[self.cause[records]]
        messages = [load_message(each, identities) for each in saved["messages"][0]]
        for message in messages:
            ties.require_message(message.id)
        self._list_messages(list(dict.fromkeys(messages)))
        wordings = np.array([self._places[each] for each in messages], np.int32)
        self.wording[records] = wordings.take(unpack(saved["messages"][1], np.intp))
        deeds = {0: None, **self._happenings.take_loaded()}
        ids = unpack(saved["deeds"], np.int64).tolist()
        self.deed[records] = np.fromiter(map(deeds.__getitem__, ids), object, len(ids))
        rows, counts = ties.all_rows()[counts > 0], counts[counts > 0]
        self.earlier[records[1:]] = records[:-1]
        self.earlier[records[counts.cumsum() - counts]] = -1
        ties.newest_reason[rows] = records[counts.cumsum() - 1]

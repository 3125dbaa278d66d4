"""The dated reasons that ties remember.

A town gathers millions. As Python objects they would outweigh the ties, and set off full garbage
collections that stall a tick, so they are records in arrays, each linked to the one before.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from socialsim.engine.agents import Identities
from socialsim.rules.arrays import Floats, Ints
from socialsim.state.messages import Message

NONE = -1
UNDATED = -1.0

_PAGE = 1024
_DETAILS = np.dtype(
    [
        ("cause", np.int16),
        ("seconds", float),
        ("rumor", np.int64),
        ("days_faded", float),
        *((name, object) for name in ("variables", "words", "actor", "target", "via")),
    ]
)
_BLANK = (0, 0.0, 0, 0.0, None, None, None, None, None)


class Memory(NamedTuple):
    cause: int
    """Its place among the ties' causes."""
    amount: float
    """What is left of its change to the affinity."""
    seconds: float
    message: Message
    rumor: int = 0
    """The rumor that it came of, by which it can be taken back."""
    variables: tuple[float, ...] = ()
    """Its changes to the other variables, by field, as they were when new."""
    days_faded: float = 0.0
    """How long the decay system had run by then."""


class Memories:
    """A tie holds the number of its newest record, or `NONE`."""

    def __init__(self) -> None:
        self.amount: Floats = np.zeros(_PAGE)
        self._earlier = np.zeros(_PAGE, np.int32)
        # The wide part is in pages, so that growing never copies it.
        self._pages: list[NDArray[np.void]] = []
        self._extent = 0
        self._free = NONE

    def records(self, newest: int) -> list[int]:
        """A tie's records, newest first."""
        found, earlier = [], self._earlier.item
        while newest != NONE:
            found.append(newest)
            newest = earlier(newest)
        return found

    def layers(self, newest: Ints) -> Iterator[tuple[Ints, Ints]]:
        """For many ties, one record of each at a time: which of the ties, and their records."""
        which = (newest != NONE).nonzero()[0]
        records = newest[which]
        while len(which):
            yield which, records
            records = self._earlier[records]
            which, records = which[records != NONE], records[records != NONE]

    def read(self, record: int) -> Memory:
        details: Any = self._pages[record // _PAGE].item(record % _PAGE)
        cause, seconds, rumor, days_faded, variables = details[:5]
        amount, message = self.amount.item(record), self.message(record)
        return Memory(cause, amount, seconds, message, rumor, variables, days_faded)

    def message(self, record: int) -> Message:
        details: Any = self._pages[record // _PAGE].item(record % _PAGE)
        (key, kind, *words), actor, target, via = details[5:]
        return Message(key, kind, actor, target, via, *words)

    def add(self, newest: int, memory: Memory) -> int:
        """Returns its record, which is now the tie's newest."""
        at, (key, kind, actor, target, via, *words) = self._take(), memory.message
        self.amount[at], self._earlier[at] = memory.amount, newest
        self._pages[at // _PAGE][at % _PAGE] = (
            *(memory.cause, memory.seconds, memory.rumor, memory.days_faded, memory.variables),
            *(_shared((key, kind, *words)), actor, target, via),
        )
        return at

    def remove(self, newest: int, record: int) -> int:
        """Returns the tie's newest record afterward."""
        before = self._earlier.item(record)
        if record != newest:
            chain = self.records(newest)
            self._earlier[chain[chain.index(record) - 1]] = before
        self._pages[record // _PAGE][record % _PAGE] = _BLANK
        self._earlier[record], self._free = self._free, record
        return before if record == newest else newest

    def _take(self) -> int:
        if self._free != NONE:
            at, self._free = self._free, self._earlier.item(self._free)
            return at
        at, self._extent = self._extent, self._extent + 1
        if at % _PAGE == 0:
            self._pages.append(np.empty(_PAGE, _DETAILS))
        if at == len(self.amount):
            self.amount, self._earlier = (
                np.pad(self.amount, (0, at)),
                np.pad(self._earlier, (0, at)),
            )
        return at


@lru_cache(maxsize=4096)
def _shared(words: tuple[str | None, ...]) -> tuple[str | None, ...]:
    """All memories of one kind hold the same tuple."""
    return words


def dump_message(message: Message, identities: Identities) -> list[Any]:
    return [*message[:2], *(identities.serial(each) for each in message[2:5]), *message[5:]]


def load_message(saved: list[Any], identities: Identities) -> Message:
    key, kind, actor, target, via, *words = saved
    if not all(isinstance(word, str | None) for word in (kind, *words)):
        raise ValueError("a memory's words are not text")
    person = identities.agent_or_none
    return Message(str.__str__(key), kind, person(actor), person(target), person(via), *words)

"""The dated deeds that ties remember.

A town gathers millions. As Python objects they would outweigh the ties, and set off full garbage
collections that stall a tick, so they are records in arrays, each linked to the one before.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from socialsim.state.reasons import Sentence

NONE = -1

_PAGE = 1024
_RECORD = np.dtype(
    [
        ("earlier", np.int32),
        # How many the tie has. It is true only in the newest record.
        ("count", np.int32),
        ("cause", np.int16),
        ("amount", float),
        ("seconds", float),
        *((field, object) for field in Sentence._fields),
    ]
)
_BLANK = (0, 0, 0.0, 0.0, *(None for _ in Sentence._fields))


class Memory(NamedTuple):
    cause: int
    """Its place among the ties' causes."""
    amount: float
    seconds: float
    sentence: Sentence


class Memories:
    """A tie holds the number of its newest record, or `NONE`."""

    def __init__(self) -> None:
        # Pages, so that growing never copies what is there.
        self._pages: list[NDArray[np.void]] = []
        self._extent = 0
        self._free = NONE

    def read(self, newest: int) -> list[Memory]:
        """The oldest first."""
        return [
            Memory(cause, amount, seconds, Sentence(*sentence))
            for _, (_, _, cause, amount, seconds, *sentence) in self._chain(newest)
        ][::-1]

    def add(self, newest: int, memory: Memory, most: float) -> int:
        """Keep this, and the others that mattered most. Returns its record."""
        count = 0 if newest == NONE else self._pages[newest // _PAGE].item(newest % _PAGE)[1]
        if count >= most:
            count = int(most) - 1
            newest = self._thin(newest, count)
        return self._store((newest, count + 1, *memory[:3], *memory.sentence))

    def forget(self, newest: int) -> None:
        for at, _ in self._chain(newest):
            self._release(at)

    def _thin(self, newest: int, count: int) -> int:
        """Keep the `count` largest; of equals, the newer."""
        sizes = {at: abs(amount) for at, (_, _, _, amount, *_) in self._chain(newest)}
        kept = set(sorted(sizes, key=sizes.__getitem__, reverse=True)[:count])
        earlier = NONE
        for at in reversed(sizes):
            if at in kept:
                self._pages[at // _PAGE]["earlier"][at % _PAGE], earlier = earlier, at
            else:
                self._release(at)
        return earlier

    def _chain(self, at: int) -> Iterator[tuple[int, tuple[Any, ...]]]:
        while at != NONE:
            record: Any = self._pages[at // _PAGE].item(at % _PAGE)
            yield at, record
            at = record[0]

    def _store(self, record: tuple[Any, ...]) -> int:
        if self._free != NONE:
            at = self._free
            self._free = self._pages[at // _PAGE]["earlier"].item(at % _PAGE)
        else:
            at, self._extent = self._extent, self._extent + 1
            if at % _PAGE == 0:
                self._pages.append(np.empty(_PAGE, _RECORD))
        self._pages[at // _PAGE][at % _PAGE] = record
        return at

    def _release(self, at: int) -> None:
        self._pages[at // _PAGE][at % _PAGE] = (self._free, *_BLANK)
        self._free = at

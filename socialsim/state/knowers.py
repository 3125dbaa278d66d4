"""The rows of `Knowledge` for a happening that nobody tells any more, in a third of the room."""

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Mapping


class PackedKnowers(Mapping[int, bytes]):
    """Reads as the dictionary that it was made from, in the same order."""

    __slots__ = ("_by_slot", "_rows", "_slots", "_width")

    def __init__(self, knowers: Mapping[int, bytes]) -> None:
        self._slots = array("i", knowers)
        self._by_slot = array("i", sorted(range(len(knowers)), key=self._slots.__getitem__))
        self._width = max(map(len, knowers.values()), default=0)
        self._rows = b"".join(row.ljust(self._width, b"\0") for row in knowers.values())

    def __getitem__(self, slot: int) -> bytes:
        at = bisect_left(self._by_slot, slot, key=self._slots.__getitem__)
        if at == len(self._slots) or self._slots[place := self._by_slot[at]] != slot:
            raise KeyError(slot)
        return self._rows[place * self._width : (place + 1) * self._width].rstrip(b"\0")

    def __iter__(self) -> Iterator[int]:
        return iter(self._slots)

    def __len__(self) -> int:
        return len(self._slots)

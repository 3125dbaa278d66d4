"""Who knows of one happening: a row of bytes for each slot, as a town has millions of them."""

import struct
from array import array
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any

Knowers = Mapping[int, bytes]

NOBODY: Knowers = MappingProxyType({})
WORTH_REPEATING = 0.2
"""Someone who gives a rumor less credit than this does not pass it on."""

KNOWLEDGE_FIELDS = {
    "belief": "d",
    "seconds": "d",
    "by_hearsay": "?",
    "knows_false": "?",
    "certainty": "f",
    "teller": "i",  # One more than their serial.
    "effect": "d",
    "alias_share": "d",
    "loyalty": "d",
}
ROW = struct.Struct("<" + "".join(KNOWLEDGE_FIELDS.values()))
_WORTH_PACKING = 64


def as_row(*fields: float) -> bytes:
    """Most rows end in zeros, which need no room."""
    return ROW.pack(*fields).rstrip(b"\0")


def fields_in(row: bytes) -> tuple[Any, ...]:
    return ROW.unpack(row.ljust(ROW.size, b"\0"))


class PackedKnowers(Knowers):
    """Reads as the dictionary that it was made from, in the same order, in a fifth of the room."""

    __slots__ = ("_places", "_rows", "_slots", "_width")

    def __init__(self, knowers: Knowers) -> None:
        rows: list[bytes] = []
        places, previous = {}, -1
        for slot, row in knowers.items():
            # A run of rising slots, such as the witnesses, can share a row and keep its order.
            if not rows or row != rows[-1] or slot < previous:
                rows.append(row)
            places[slot], previous = len(rows) - 1, slot
        self._slots = _narrow(sorted(places))
        self._places = _narrow([places[slot] for slot in self._slots])
        self._width = max(map(len, rows))
        self._rows = b"".join(row.ljust(self._width, b"\0") for row in rows)

    def __contains__(self, slot: object) -> bool:
        at: int = bisect_left(self._slots, slot)  # type: ignore[call-overload]
        return at < len(self._slots) and self._slots[at] == slot

    def __getitem__(self, slot: int) -> bytes:
        if slot not in self:
            raise KeyError(slot)
        start = self._places[bisect_left(self._slots, slot)] * self._width
        return self._rows[start : start + self._width].rstrip(b"\0")

    def __iter__(self) -> Iterator[int]:
        return (slot for _, slot in sorted(zip(self._places, self._slots, strict=True)))

    def __len__(self) -> int:
        return len(self._slots)


def packed(knowers: Knowers) -> Knowers:
    is_large = type(knowers) is dict and len(knowers) >= _WORTH_PACKING
    return PackedKnowers(knowers) if is_large else knowers


def in_outline(knowers: Knowers) -> Knowers:
    """Only who believes it and who knows it to be false, which is all that the chronicle asks."""
    verdicts: dict[tuple[bool, bool], list[int]] = {}
    for slot in sorted(knowers):
        belief, _, _, knows_false, *_ = fields_in(knowers[slot])
        verdicts.setdefault((belief >= WORTH_REPEATING, knows_false), []).append(slot)
    outline: dict[int, bytes] = {}
    for (believes, knows_false), slots in verdicts.items():
        row = as_row(believes, 0, False, knows_false, 0, 0, 0, 0, 0)
        outline |= dict.fromkeys(slots, row)
    return packed(outline)


def _narrow(numbers: list[int]) -> "array[int]":
    return array("H" if max(numbers) < 2**16 else "I", numbers)

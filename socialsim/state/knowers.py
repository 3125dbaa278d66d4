"""Who knows of one happening: a row of bytes for each slot, as a town has millions of them."""

import struct
import zlib
from array import array
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Any

import numpy as np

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
_WORTH_PACKING, _FEW, _PAGE = 6, 64, 256
_opened = lru_cache(maxsize=2)(zlib.decompress)


def as_row(*fields: float) -> bytes:
    """Most rows end in zeros, which need no room."""
    return ROW.pack(*fields).rstrip(b"\0")


def fields_in(row: bytes) -> tuple[Any, ...]:
    return ROW.unpack(row.ljust(ROW.size, b"\0"))


class PackedKnowers(Knowers):
    """Reads as the dictionary that it was made from, in the same order, in a sixth of the room."""

    __slots__ = ("_pages", "_places", "_slots")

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
        table = np.array(rows, f"S{ROW.size}").view(np.uint8).reshape(len(rows), -1)
        # Field by field, where neighbours are alike.
        pages = (table[at : at + _PAGE].tobytes("F") for at in range(0, len(rows), _PAGE))
        self._pages = tuple(zlib.compress(page, 1) for page in pages)

    def __contains__(self, slot: object) -> bool:
        at: int = bisect_left(self._slots, slot)  # type: ignore[call-overload]
        return at < len(self._slots) and self._slots[at] == slot

    def __getitem__(self, slot: int) -> bytes:
        if slot not in self:
            raise KeyError(slot)
        number, at = divmod(self._places[bisect_left(self._slots, slot)], _PAGE)
        page = _opened(self._pages[number])
        return page[at :: len(page) // ROW.size].rstrip(b"\0")

    def __iter__(self) -> Iterator[int]:
        return (slot for _, slot in sorted(zip(self._places, self._slots, strict=True)))

    def __len__(self) -> int:
        return len(self._slots)


class FewKnowers(Knowers):
    """The same for the witnesses of one deed, who are few enough to search in turn."""

    __slots__ = ("_places", "_rows", "_slots")

    def __init__(self, knowers: Knowers) -> None:
        self._rows = tuple(set(knowers.values()))
        self._places = bytes(map(self._rows.index, knowers.values()))
        self._slots = _narrow(list(knowers))

    def __contains__(self, slot: object) -> bool:
        return slot in self._slots

    def __getitem__(self, slot: int) -> bytes:
        if slot not in self._slots:
            raise KeyError(slot)
        return self._rows[self._places[self._slots.index(slot)]]

    def __iter__(self) -> Iterator[int]:
        return iter(self._slots)

    def as_dict(self) -> dict[int, bytes]:
        return dict(zip(self._slots, map(self._rows.__getitem__, self._places), strict=True))

    def __len__(self) -> int:
        return len(self._slots)


def packed(knowers: Knowers) -> Knowers:
    if type(knowers) is not dict or len(knowers) < _WORTH_PACKING:
        return knowers
    return FewKnowers(knowers) if len(knowers) < _FEW else PackedKnowers(knowers)


def unpacked(knowers: Knowers) -> dict[int, bytes]:
    """In the form that can be written."""
    if type(knowers) is dict:
        return knowers
    return knowers.as_dict() if type(knowers) is FewKnowers else dict(knowers)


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
    return array("B" if (most := max(numbers)) < 2**8 else "H" if most < 2**16 else "I", numbers)

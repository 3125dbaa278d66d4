"""How each person came by a rumor, if not by being there."""

import math
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from socialsim.engine.agents import Agent, Identities
from socialsim.engine.packing import Packed, pack, split, unpack
from socialsim.rules.arrays import Bools, distinct, owners, pair_keys, split_keys


class Heard(NamedTuple):
    seconds: float
    teller: Agent | None = None
    certainty: float | None = None
    """For someone who has it only by hearsay: the share of its force that they have felt."""


@dataclass(slots=True, eq=False)
class Hearsay:
    """One rumor's hearings, in columns. A town has millions, which are seldom read."""

    slots: "array[int]" = field(default_factory=lambda: array("i"))
    seconds: "array[float]" = field(default_factory=lambda: array("d"))
    tellers: list[Agent | None] = field(default_factory=list)
    certainties: "array[float]" = field(default_factory=lambda: array("d"))

    def __iter__(self) -> Iterator[tuple[int, Heard]]:
        return zip(self.slots, map(self._read, range(len(self.slots))), strict=True)

    def get(self, slot: int) -> Heard | None:
        return None if (at := self._place_of(slot)) is None else self._read(at)

    def add(self, slot: int, seconds: float, teller: Agent | None, certainty: float | None) -> None:
        self.slots.append(slot)
        self.seconds.append(seconds)
        self.tellers.append(teller)
        self.certainties.append(math.nan if certainty is None else certainty)

    def pop(self, slot: int) -> Heard | None:
        if (at := self._place_of(slot)) is None:
            return None
        heard = self._read(at)
        del self.slots[at], self.seconds[at], self.tellers[at], self.certainties[at]
        return heard

    def _place_of(self, slot: int) -> int | None:
        places = (np.frombuffer(self.slots, np.intc) == slot).nonzero()[0]
        return places.item() if len(places) else None

    def _read(self, at: int) -> Heard:
        certainty = self.certainties[at]
        return Heard(
            self.seconds[at], self.tellers[at], None if math.isnan(certainty) else certainty
        )


def dump_hearsay(each: Sequence[Hearsay], identities: Identities) -> dict[str, Any]:
    """For the times, the certainties and the tellers: whose are known, and what they are."""

    def joined(name: str, dtype: DTypeLike) -> NDArray[Any]:
        return np.frombuffer(b"".join(getattr(own, name) for own in each), dtype)

    def whose(known: Bools) -> list[Packed]:
        return [pack(np.bincount(rumors[known], minlength=len(each))), pack(slots[known])]

    rumors = owners(np.array([len(own.slots) for own in each], np.intp))
    order = pair_keys(rumors, slots := joined("slots", np.intc)).argsort()
    slots, certainties = slots[order], joined("certainties", float)[order]
    tellers = identities.serials([teller for own in each for teller in own.tellers])
    serials = unpack(tellers, np.int64)[order]
    felt, told = ~np.isnan(certainties), serials >= 0
    return {
        "heard_later": [*whose(np.ones(len(slots), bool)), pack(joined("seconds", float)[order])],
        "certainty": [*whose(felt), pack(certainties[felt])],
        "told": whose(told),
        "tellers": pack(serials[told]),
    }


def load_hearsay(saved: dict[str, Any], identities: Identities) -> list[Hearsay]:
    later, felt, told = (
        pair_keys(owners(unpack(saved[name][0], np.intp)), unpack(saved[name][1], np.intp))
        for name in ("heard_later", "certainty", "told")
    )
    keys = distinct(np.concatenate([later, felt, told]))
    rumors, slots = split_keys(keys)
    seconds = np.array(saved["seconds"], float)[rumors]
    certainties, tellers = np.full(len(keys), np.nan), np.full(len(keys), None)
    seconds[keys.searchsorted(later)] = unpack(saved["heard_later"][2], float)
    certainties[keys.searchsorted(felt)] = unpack(saved["certainty"][2], float)
    tellers[keys.searchsorted(told)] = np.fromiter(identities.agents(saved["tellers"]), object)
    columns = (
        array("i", slots.astype(np.intc).tobytes()),
        array("d", seconds.tobytes()),
        tellers.tolist(),
        array("d", certainties.tobytes()),
    )
    counts = np.bincount(rumors, minlength=len(saved["seconds"]))
    return list(map(Hearsay, *(split(column, counts) for column in columns)))

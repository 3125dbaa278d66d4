"""Who knows of each happening, how they came by it, and what news each has to tell."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from socialsim.engine.agents import GONE, Agent, Identities
from socialsim.engine.packing import pack, pack_lists, unpack, unpack_into, unpack_lists
from socialsim.engine.roster import Roster
from socialsim.engine.table import Parts, Table
from socialsim.state.happenings import Happening, Happenings
from socialsim.state.knowers import (
    KNOWLEDGE_FIELDS,
    ROW,
    WORTH_REPEATING,
    as_row,
    fields_in,
    unpacked,
)

_AS_ARRAY = np.dtype([(name, f"<{code}") for name, code in KNOWLEDGE_FIELDS.items()])


class Known(NamedTuple):
    """What one person has of one happening."""

    belief: float
    seconds: float
    """When they learned of it."""
    by_hearsay: bool = False
    knows_false: bool = False
    certainty: float = 1.0
    """The share of its force that they have felt."""
    teller: Agent | None = None
    """None if nobody told them, or if the teller has left."""
    effect: float = 0.0
    """What a false one did to their affinity, in case the tie forgets it."""
    alias_share: float = 0.0
    """If they hold it against an alias: what the repeats that they knew of left of its force."""
    loyalty: float = 0.0
    """With that, how far they then took the target's side."""


class Knowledge(Table):
    """Each happening holds its own rows, as `knowers`."""

    def __init__(self) -> None:
        self.news: defaultdict[int, list[Happening]] = defaultdict(list)
        """For each slot, the few rumors that they might pass on."""

    def bind(self, parts: Parts) -> None:
        self._people, self._happenings = parts.of(Roster), parts.of(Happenings)

    def get(self, deed: Happening, slot: int) -> Known | None:
        if (row := deed.knowers.get(slot)) is None:
            return None
        values = list(fields_in(row))
        values[5] = self._people.by_serial.get(values[5] - 1)
        return Known(*values)

    def believes(self, deed: Happening, slot: int) -> bool:
        """Enough to pass it on."""
        row = deed.knowers.get(slot)
        return row is not None and fields_in(row)[0] >= WORTH_REPEATING

    def put(self, deed: Happening, slots: Iterable[int], known: Known) -> None:
        teller = known.teller.serial + 1 if known.teller and known.teller.slot != GONE else 0
        row = as_row(*known[:5], teller, *known[6:])
        knowers = deed.knowers = unpacked(deed.knowers)
        for slot in slots:
            knowers[slot] = row

    def change(self, deed: Happening, slot: int, **changes: Any) -> None:
        if known := self.get(deed, slot):
            self.put(deed, [slot], known._replace(**changes))

    def on_leave(self, agent: Agent) -> None:
        self.news.pop(agent.slot, None)
        for deeds in (self._happenings.by_id, self._happenings.chronicle):
            for deed in deeds.values():
                if agent.slot in deed.knowers:
                    knowers = deed.knowers = unpacked(deed.knowers)
                    del knowers[agent.slot]

    def dump(self, identities: Identities) -> Any:
        knowers = [deed.knowers for deed in self._happenings.with_knowers()]
        packed = (row.ljust(ROW.size, b"\0") for own in knowers for row in own.values())
        rows = np.frombuffer(b"".join(packed), _AS_ARRAY)
        news = {
            slot: ids
            for slot, own in sorted(self.news.items())
            if (ids := [deed.id for deed in own if deed.is_rumor])
        }
        return {
            "knowers": pack_lists(knowers, np.intp),
            "columns": {name: pack(rows[name]) for name in KNOWLEDGE_FIELDS},
            "news": [pack(np.array(list(news), np.intp)), pack_lists([*news.values()], np.int64)],
        }

    def load(self, saved: Any, identities: Identities) -> None:
        """The rows come happening by happening, in the order of their ids."""
        by_id, agents = self._happenings.by_id, self._people.by_slot
        knowers = unpack_lists(saved["knowers"], np.intp)
        rows = np.zeros(sum(map(len, knowers)), _AS_ARRAY)
        for name, values in saved["columns"].items():
            unpack_into(rows[name], values)
        # numpy drops the zeros at the end of each. Witnesses share one row.
        packed, shared = iter(rows.view(f"S{ROW.size}").tolist()), dict[bytes, bytes]()
        for deed, slots in zip(self._happenings.with_knowers(), knowers, strict=True):
            own = zip(slots, packed, strict=False)
            if slots:
                deed.knowers = {agents[at].slot: shared.setdefault(row, row) for at, row in own}
        tellers, news = saved["news"]
        lists = unpack_lists(news, np.int64)
        for slot, ids in zip(unpack(tellers, np.intp).tolist(), lists, strict=True):
            self.news[slot] = [by_id[each] for each in ids]

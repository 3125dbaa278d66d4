"""Boil a host's moves down to the ones that a replay needs."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from socialsim.engine.recorded import Call, decode
from socialsim.society import Society

Point = Sequence[float]


def _as_move(call: Call) -> tuple[list[str], list[Any], dict[str, object]] | None:
    """Its names, their points, and their areas if it gives any."""
    if call.name == "move_many":
        given = dict(zip(("names", "positions"), call.args, strict=False)) | call.kwargs
        names, points = given["names"], given["positions"]
    elif call.name == "move":
        given = dict(zip(("name", "position"), call.args, strict=False)) | call.kwargs
        names, points = [given["name"]], [given["position"]]
    else:
        return None
    if not (isinstance(names, list) and isinstance(points, list)):
        return None
    if (area := decode(given.get("area", ...), [])) is ...:
        return names, points, {}
    each = area if isinstance(area, list) else [area] * len(names)
    return names, points, dict(zip(names, each, strict=False))


class MoveBuffer:
    """A game moves everyone on every frame, but only a tick or another call reads positions.

    So moves wait here until one of those comes. Each person's last move is then logged, unless it
    leaves them where they were. A move that may change an area is logged as it comes.
    """

    def __init__(self, society: Society) -> None:
        self._society = society
        self._waiting: dict[str, Point] = {}
        self._waiting_tick: int | None = None
        # Where a replay has everyone: as the last tick left them, apart from `_moved_since`.
        self._tick: int | None = None
        self._names: Sequence[str] = ()
        self._rows: dict[str, int] = {}
        self._positions = np.empty((0, 2))
        self._moved_since: dict[str, Point | None] = {}
        # The areas that the log has given since the last tick or other call.
        self._areas: dict[str, object] = {}

    def hold(self, call: Call) -> bool:
        """Keep the call if it is a plain move between ticks. Returns whether it was kept."""
        if call.within or (self._waiting and call.tick != self._waiting_tick):
            return False
        if (move := _as_move(call)) is None:
            return False
        names, points, areas = move
        if None in points or any(self._areas.get(n, ...) != area for n, area in areas.items()):
            return False
        self._waiting.update(zip(names, points, strict=False))
        self._waiting_tick = call.tick
        return True

    def take(self) -> Call | None:
        """One call that does what all the waiting moves did.

        It is logged even if it names nobody, since any call also brings zones up to date.
        """
        waiting, self._waiting = self._waiting, {}
        if not waiting or self._waiting_tick is None:
            return None
        moved = {name: point for name, point in waiting.items() if point != self._logged(name)}
        self._moved_since |= moved
        return Call(self._waiting_tick, "move_many", [list(moved), list(moved.values())], {}, None)

    def after_call(self, call: Call) -> None:
        """Another call, such as `add`, may have placed the people that it names."""
        if (move := _as_move(call)) is None:
            self._areas = {}
        else:
            self._areas.update(move[2])
        for value in (*call.args, *call.kwargs.values()):
            for name in value if isinstance(value, list) else (value,):
                if isinstance(name, str) and (name in self._rows or name in self._moved_since):
                    self._moved_since[name] = None

    def after_tick(self) -> None:
        self._areas = {}
        if self._waiting_tick is None:
            # A run in which the host moves nobody pays nothing.
            return
        people = self._society.people_arrays()
        if people.names != self._names:
            self._names = people.names
            self._rows = {name: row for row, name in enumerate(people.names)}
        self._tick, self._positions, self._moved_since = self._society.tick, people.positions, {}

    def _logged(self, name: str) -> Point | None:
        if self._tick not in (None, self._waiting_tick):
            return None
        if name in self._moved_since:
            return self._moved_since[name]
        return self._positions[self._rows[name]].tolist() if name in self._rows else None

"""The people whom the slow systems visit on one tick."""

from typing import NamedTuple

import numpy as np

from socialsim.rules.arrays import Floats, Ints
from socialsim.state.clock import VISIT_SECONDS, Clock
from socialsim.state.columns import Rows
from socialsim.state.roster import Roster
from socialsim.state.ties import Ties
from socialsim.values import SECONDS_PER_DAY

# Few enough rows that a system's temporary arrays stay in the cache.
_BATCH_ROWS = 12_000


class Batch(NamedTuple):
    rows: Rows
    days: float | Floats
    part: slice
    """Where these are among all of the share's ties."""


class Share:
    """Taking a share marks its people as visited."""

    def __init__(self, roster: Roster, ties: Ties, clock: Clock, slices: int) -> None:
        self._ties = ties
        self.slices = slices
        visited_at = roster.visited_at[: roster.extent]
        due = roster.alive[: roster.extent]
        if slices > 1:
            # Runs of neighbouring slots keep a share's ties together in memory.
            turn = clock.tick % slices
            first, last = (roster.extent * part // slices for part in (turn, turn + 1))
            # A change of size or settings moves the runs, and must leave nobody waiting.
            waiting = visited_at < clock.now + clock.dt_seconds - VISIT_SECONDS - 1e-6
            waiting[first:last] = True
            due = due & waiting
        self.agents: Ints = due.nonzero()[0]
        last_visits = visited_at[self.agents]
        self.agent_days: Floats = (clock.now - last_visits) / SECONDS_PER_DAY
        self.everyone = slices == 1 and bool((last_visits == clock.previous).all())
        visited_at[self.agents] = clock.now
        self._tick_days = clock.dt_days
        self._found: tuple[int, Ints, Floats] | None = None

    def ties(self) -> tuple[Rows, float | Floats]:
        """The ties that these people hold, and the days since each was visited.

        When everyone is visited, the rows are a slice that takes in the blank ones too.
        """
        if self.everyone:
            return slice(0, self._ties.extent), self._tick_days
        return self.listed_ties()

    def batches(self) -> list[Batch]:
        """As `ties`, a piece at a time."""
        if not self.everyone:
            return [Batch(*self.listed_ties(), slice(None))]
        extent = self._ties.extent
        parts = (slice(at, min(at + _BATCH_ROWS, extent)) for at in range(0, extent, _BATCH_ROWS))
        return [Batch(part, self._tick_days, part) for part in parts]

    def listed_ties(self) -> tuple[Ints, Floats]:
        if self._found is None or self._found[0] != self._ties.version:
            rows, counts = self._ties.rows_of_many(self.agents)
            self._found = self._ties.version, rows, np.repeat(self.agent_days, counts)
        return self._found[1:]

"""Picks the people, and so the ties, that the slow systems update on this tick."""

from typing import ClassVar

import numpy as np

from socialsim.engine.agents import Agent
from socialsim.engine.clock import Clock, ClockSettings
from socialsim.engine.columns import NEVER, Rows, column
from socialsim.engine.roster import PersonColumns, Roster
from socialsim.engine.table import Parts
from socialsim.outputs.values import SECONDS_PER_DAY
from socialsim.rules.arrays import Floats, Ints
from socialsim.state.ties import Ties

# Few enough rows that a system's temporary arrays stay in the cache.
_BATCH_ROWS = 12_000
# A turn costs about the same for anything up to this many people, so none is given to fewer.
_LEAST_RUN = 100
_ALL_AT_ONCE = 200
_TICKS_TO_SPARE = 3


class Due(PersonColumns, guarded=False):
    """In a small society everyone is due on every tick. In a large one, they take turns."""

    people_a_tick: ClassVar[int] = 30
    """How many take their turn in a tick, on average, unless `clock.slices` says otherwise."""
    longest_wait_seconds: ClassVar[float] = 6 * 3600.0
    skip_wait_seconds: ClassVar[float] = 2 * SECONDS_PER_DAY
    """Inside a skip, everyone is updated about this often, and at its end."""
    lag: ClassVar[float] = 0.0
    """Where a town's runs are some ticks apart, they come later by this share of the gap."""

    updated_at: Floats = column(float)

    def bind(self, parts: Parts) -> None:
        super().bind(parts)
        self._roster, self._ties, self._clock = parts.of(Roster), parts.of(Ties), parts.of(Clock)
        self.people: Ints = np.zeros(0, np.intp)
        """The slots that are due."""
        self.days: Floats = np.zeros(0)
        """For each of those, the game days since it last was."""
        self.slices = 1
        """In how many ticks everyone has had a turn."""
        self.turn, self.turns = 0, 1
        """The turns so far, and how many of them give everyone one. Not every tick has a turn."""
        self.everyone = False
        self.classified = True
        """Whether the zones of the due ties have had their update on this tick."""
        self._found: tuple[int, Ints, Floats] | None = None
        self._pace, self._paced_at, self._steady_ticks = (0, 0, 0.0), 0, 0

    def on_join(self, agent: Agent) -> None:
        self.updated_at[agent.slot] = self._clock.now

    def pick(self, settings: ClockSettings) -> None:
        clock, updated_at = self._clock, self.updated_at[: self.extent]
        due, count = self._roster.present[: self.extent], len(self._roster)
        wanted = settings.slices or (
            1 if count <= _ALL_AT_ONCE else -(-count // self.people_a_tick)
        )
        slices = max(1, min(wanted, int(self.longest_wait_seconds // clock.dt_seconds)))
        if clock.skipping or clock.dt_seconds > settings.tick_seconds:
            slices, wait = 1, self.skip_wait_seconds
            if (
                clock.skipping
                and settings.slices != 1
                and clock.now // wait == clock.previous // wait
            ):
                due = due[:0]
        self.turns = turns = max(min(slices, self.extent // _LEAST_RUN), 1)
        tick = clock.tick - (int(self.lag * slices / turns) if turns > 1 else 0)
        self.turn, next_turn = (-(-each * turns // slices) for each in (tick, tick + 1))
        if slices > 1:
            # Runs of neighbouring slots keep the due ties together in memory.
            run = self.turn % turns
            first, last = (self.extent * n // turns for n in (run, run + next_turn - self.turn))
            # A change of size or settings moves the runs, and must leave nobody waiting.
            overdue = clock.now + clock.dt_seconds - self.longest_wait_seconds - 1e-6
            if self._all_since(slices) >= overdue:
                self.people = first + due[first:last].nonzero()[0]
            else:
                waiting = updated_at < overdue
                waiting[first:last] = True
                self.people = (due & waiting).nonzero()[0]
        else:
            self.people = due.nonzero()[0]
        last_updates = updated_at[self.people]
        self.days = (clock.now - last_updates) / SECONDS_PER_DAY
        self.everyone = slices == 1 and len(self.people) > 0 and np.ptp(last_updates) == 0
        updated_at[self.people] = clock.now
        self.slices, self.classified, self._found = slices, False, None

    def note_work(self) -> None:
        """This tick's turn has work to do. In a town with ticks to spare, it may have this one."""
        if len(self.people) and 1 < self.turns <= self.slices // _TICKS_TO_SPARE:
            self._clock.busy = True

    def _all_since(self, slices: int) -> float:
        """A time since which all but this tick's run have had a turn, as far as is known."""
        clock, pace = self._clock, (slices, self.extent, self._clock.dt_seconds)
        if pace != self._pace or clock.tick != self._paced_at + 1:
            self._pace, self._steady_ticks = pace, 0
        self._paced_at, self._steady_ticks = clock.tick, self._steady_ticks + 1
        return clock.now - (slices - 1) * clock.dt_seconds if self._steady_ticks > slices else NEVER

    def ties(self) -> list[tuple[Rows, float | Floats]]:
        """The ties that the due people hold, in batches: their rows, and the days since last.

        When everyone is due, the rows are slices that take in the blank ones too.
        """
        if not self.everyone:
            return [self.listed_ties()] if len(self.people) else []
        extent, days = self._ties.extent, self.days.item(0)
        return [
            (slice(at, min(at + _BATCH_ROWS, extent)), days) for at in range(0, extent, _BATCH_ROWS)
        ]

    def tie_rows(self) -> Rows:
        """The same rows in one piece."""
        return slice(0, self._ties.extent) if self.everyone else self.listed_ties()[0]

    def listed_ties(self) -> tuple[Ints, Floats]:
        """The same ties as an array, by holder and then target, with the days of each."""
        if self._found is None or self._found[0] != self._ties.version:
            rows, counts = self._ties.rows_of_many(self.people)
            self._found = self._ties.version, rows, np.repeat(self.days, counts)
        return self._found[1:]

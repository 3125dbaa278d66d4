"""What every system, command and hook is handed."""

import numpy as np

from socialsim.engine.columns import Rows
from socialsim.engine.context import BaseContext
from socialsim.engine.feature import Cause, Feature
from socialsim.engine.simulation import Simulation
from socialsim.rules.arrays import Floats, Ints
from socialsim.state.aliases import Aliases
from socialsim.state.bonds import Bonds
from socialsim.state.due import Due
from socialsim.state.happenings import Happenings
from socialsim.state.knowledge import Knowledge
from socialsim.state.people import Edits, People
from socialsim.state.reasons import Reasons
from socialsim.state.scoring import Scoring
from socialsim.state.secrets import Secrets
from socialsim.state.ties import Ties


class Context(BaseContext):
    """Each feature has one. Its arrays are the society's own, not copies."""

    def __init__(self, simulation: Simulation, feature: Feature) -> None:
        super().__init__(simulation, feature)
        self.people, self.ties = self[People], self[Ties]
        self.scoring, self.due = self[Scoring], self[Due]
        self.bonds, self.aliases = self[Bonds], self[Aliases]
        self.happenings, self.knowledge = self[Happenings], self[Knowledge]
        self.reasons, self.secrets = self[Reasons], self[Secrets]

    @property
    def keeps_sides(self) -> bool:
        """Whether it takes something done or learned to change sides: wherever people do deeds."""
        return self.is_on("encounters")

    def write(
        self,
        rows: Rows | int,
        affinities: Floats | float,
        cause: Cause,
        *,
        classify_now: bool = False,
    ) -> None:
        """Give ties new affinities, within ±1, and book the change to `cause`.

        Pinned ties stay as they are, and zones follow with their hysteresis: when the holder is
        next due, or with `classify_now` on this tick.
        """
        rows = rows if isinstance(rows, slice) else np.atleast_1d(rows)
        if cause.drift and self.keeps_sides:
            affinities = self.scoring.short_of_turning(rows, affinities)
        self.ties.write(rows, affinities, cause)
        if classify_now and not isinstance(rows, slice):
            self.ties.touched += rows.tolist()
        elif classify_now or self.due.classified:
            self.ties.touched_in_bulk.append(rows)

    def note_edit(self, *people: Ints | list[int] | int) -> None:
        """A call has changed how these slots stand to others, so `situations` must look again."""
        if not self.simulation.ticking:
            for slots in people:
                self[Edits].edited[slots] = True

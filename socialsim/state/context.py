"""What every system, command and hook is handed."""

import numpy as np

from socialsim.engine.columns import Rows
from socialsim.engine.context import BaseContext
from socialsim.engine.feature import Cause, Feature
from socialsim.engine.simulation import Simulation
from socialsim.rules.arrays import Floats
from socialsim.state.due import Due
from socialsim.state.people import People
from socialsim.state.scoring import Scoring
from socialsim.state.ties import Ties


class Context(BaseContext):
    """Each feature has one. Its arrays are the society's own, not copies."""

    def __init__(self, simulation: Simulation, feature: Feature) -> None:
        super().__init__(simulation, feature)
        self.people, self.ties = self[People], self[Ties]
        self.scoring, self.due = self[Scoring], self[Due]

    def write(self, rows: Rows | int, affinities: Floats | float, cause: Cause) -> None:
        """Give ties new affinities, within ±1, and book the change to `cause`.

        Pinned ties stay as they are, and zones follow with their hysteresis.
        """
        rows = rows if isinstance(rows, slice) else np.atleast_1d(rows)
        self.ties.write(rows, affinities, cause)
        if self.due.classified:
            self.ties.touched_in_bulk.append(rows)

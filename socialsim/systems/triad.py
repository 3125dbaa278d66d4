"""Structural balance: my friend's friend becomes my friend, and my friend's enemy my enemy."""

from typing import Annotated

import numpy as np
from pydantic import Field

from socialsim.fields import NonNegative, Numeric
from socialsim.rules.affinity import capped_triad_step
from socialsim.state.ledger import Cause
from socialsim.state.settings import Section
from socialsim.state.state import State
from socialsim.state.triangles import Triangles
from socialsim.systems.base import System


class TriadSettings(Section):
    section = "triad"

    rate_per_day: NonNegative = 0.1
    """How fast a tie follows the sum of `ab * bc` over its go-betweens."""
    reach: Annotated[float, Field(ge=0), Numeric] = 0.5
    """A tie follows its holder's contacts only to this share of their view; `inf` lifts the cap."""
    compiled: bool = True
    """Whether a large society uses the `fast` extra, if installed. Results are the same."""


class TriadSystem(System):
    name = "triad"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._triangles = Triangles(state.ties)

    def prepare(self, state: State) -> None:
        nobody = np.zeros(0, np.intp)
        self._triangles.sums_of(nobody, compiled=state.settings[TriadSettings].compiled)

    def run(self, state: State) -> None:
        settings, ties, share = state.settings[TriadSettings], state.ties, state.share
        if share.everyone:
            pull, weight = self._triangles.sums(compiled=settings.compiled)
        else:
            pull, weight = self._triangles.sums_of(share.agents, compiled=settings.compiled)
        for rows, days, part in share.batches():
            own, rate_dt = ties.affinity[rows], settings.rate_per_day * days
            step = capped_triad_step(pull[part], weight[part], own, rate_dt, settings.reach)
            ties.write(rows, own + step, Cause.TRIAD)

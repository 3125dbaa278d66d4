"""Structural balance: my friend's friend becomes my friend, and my friend's enemy my enemy."""

from typing import Annotated

from pydantic import Field

from socialsim.rules.affinity import capped_triad_step
from socialsim.state.fields import NonNegative, Numeric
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


class TriadSystem(System):
    name = "triad"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._triangles = Triangles(state.ties)

    def run(self, state: State) -> None:
        settings, ties, share = state.settings[TriadSettings], state.ties, state.share
        rows, days = share.ties()
        pull, weight = (
            self._triangles.sums() if share.everyone else self._triangles.sums_of(share.agents)
        )
        own = ties.affinity[rows]
        step = capped_triad_step(pull, weight, own, settings.rate_per_day * days, settings.reach)
        ties.write(rows, own + step, Cause.TRIAD)

"""What a user's processor is handed."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from socialsim.values import SECONDS_PER_DAY, GameTime

if TYPE_CHECKING:
    from socialsim.society import Society


@dataclass(frozen=True)
class Tick:
    society: "Society"
    number: int
    time: GameTime
    dt_seconds: float

    @property
    def dt_days(self) -> float:
        return self.dt_seconds / SECONDS_PER_DAY

    @cached_property
    def rng(self) -> np.random.Generator:
        """Follows from the seed and the tick, so drawing from it disturbs no built-in system."""
        return np.random.default_rng([self.society.seed, self.number, 1])

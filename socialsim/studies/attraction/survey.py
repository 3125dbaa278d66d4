"""How the rule behaves on casts in general: random ones, and every possible small one."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from socialsim.inputs import checks
from socialsim.inputs.errors import SocialSimError
from socialsim.rules.attraction import Order, attraction_step, checked_order, settle_attraction

SIZES = (4, 6, 8, 12, 16, 32)
DENSITIES = (0.1, 0.25, 0.5, 0.75)
SAMPLES = 200
MAX_SURVEY_SIZE = 1000
MAX_CENSUS_SIZE = 5


@dataclass(frozen=True)
class SurveyRow:
    """What became of `casts` casts of one size. The steps are those of the casts that settled.

    `density` is the chance of each attraction, or None where every possible cast was tried.
    """

    order: Order
    size: int
    density: float | None
    casts: int
    cycling: int
    mean_steps: float | None
    most_steps: int | None
    longest_period: int

    @property
    def cycle_share(self) -> float:
        return self.cycling / self.casts


def survey_attraction(
    *,
    order: Order = "in-order",
    sizes: Sequence[int] = SIZES,
    densities: Sequence[float] = DENSITIES,
    samples: int = SAMPLES,
    seed: int = 0,
) -> list[SurveyRow]:
    """Settle random casts: a row for each size and density. Every order meets the same casts."""
    order = checked_order(order)
    for size in sizes:
        checks.whole("A cast's size", size, MAX_SURVEY_SIZE, low=1)
    for density in densities:
        if not (isinstance(density, int | float) and 0 <= density <= 1):
            raise SocialSimError(f"A density is a chance from 0 to 1, not {density!r}.")
    checks.whole("The number of samples", samples, 10_000_000, low=1)
    checks.whole("The seed", seed, 2**64 - 1)
    return [_sample(order, size, density, samples, seed) for size in sizes for density in densities]


def count_attraction(size: int, *, order: Order = "in-order") -> SurveyRow:
    """Settle every possible cast of `size` people: 64 of three, 1,048,576 of five."""
    order = checked_order(order)
    checks.whole("The size of casts to try one by one", size, MAX_CENSUS_SIZE, low=1)
    # A cast's number has a bit for each pair, so one step of each is enough to follow them all.
    pairs = ~np.eye(size, dtype=bool)
    bits = np.zeros((size, size), dtype=np.int64)
    bits[pairs] = 1 << np.arange(pairs.sum())
    following = [
        int(bits[attraction_step((bits & cast) > 0, order)].sum())
        for cast in range(1 << int(pairs.sum()))
    ]
    outcomes = [_follow(cast, following) for cast in range(len(following))]
    return _summary(order, size, None, outcomes)


def _sample(order: Order, size: int, density: float, samples: int, seed: int) -> SurveyRow:
    rng = np.random.default_rng([seed, size])
    outcomes = []
    for _ in range(samples):
        matrix = rng.random((size, size)) < density
        np.fill_diagonal(matrix, False)
        result = settle_attraction(matrix, order)
        outcomes.append((result.steps, result.period))
    return _summary(order, size, density, outcomes)


def _follow(cast: int, following: list[int]) -> tuple[int, int]:
    """The steps before a cast's first repeating state, and its period."""
    step_of: dict[int, int] = {}
    while cast not in step_of:
        step_of[cast] = len(step_of)
        cast = following[cast]
    return step_of[cast], len(step_of) - step_of[cast]


def _summary(
    order: Order, size: int, density: float | None, outcomes: list[tuple[int, int]]
) -> SurveyRow:
    settling = [steps for steps, period in outcomes if period == 1]
    return SurveyRow(
        order,
        size,
        density,
        casts=len(outcomes),
        cycling=len(outcomes) - len(settling),
        mean_steps=sum(settling) / len(settling) if settling else None,
        most_steps=max(settling, default=None),
        longest_period=max(period for _, period in outcomes),
    )

"""The model's formulas as pure functions, for numbers and arrays alike."""

from socialsim.rules.affinity import dyad_delta, relax_toward_zero, triad_delta
from socialsim.rules.attraction import settle_attraction

__all__ = ["dyad_delta", "relax_toward_zero", "settle_attraction", "triad_delta"]

"""How affinity moves by itself: balance, reciprocity and decay."""

import math
from typing import Any, TypeVar, cast

import numpy as np

from socialsim.rules.arrays import Floats

Value = TypeVar("Value", float, Floats)


def triad_delta(rate: float, dt: float, ab: Value, bc: Value) -> Value:
    """What one go-between B adds to A's affinity toward C (Heider's balance)."""
    return cast(Value, np.multiply(rate * dt, ab) * bc)


def dyad_delta(rate: float, dt: float | Floats, ab: Value, ba: Value) -> Value:
    """A's step toward the mean of the pair. It never overshoots."""
    step: Any = np.subtract(ba, ab) * (0.5 * np.minimum(np.maximum(rate * dt, 0.0), 1.0))
    return cast(Value, step)


def relax_toward_zero(value: Value, amount: float | Floats) -> Value:
    """`value` moved toward zero by `amount`, stopping at zero."""
    relaxed: Any = value - np.minimum(np.maximum(value, -amount), amount)
    return cast(Value, relaxed)


def relax_toward(value: Floats, baseline: Floats, amount: float | Floats) -> Floats:
    # Clamping the baseline lands on it exactly, where subtracting could round past it.
    relaxed: Floats = np.minimum(np.maximum(baseline, value - amount), value + amount)
    return relaxed


def capped_triad_step(
    pull: Floats, weight: Floats, ac: Floats, rate_dt: float | Floats, reach: float
) -> Floats:
    """The triad step, stopped at `reach` times what A's contacts think of C.

    `pull` is the sum of `ab * bc` over the go-betweens, and `weight` the sum of `|ab|`.
    """
    if math.isinf(reach):
        return rate_dt * pull
    direction, strength = np.sign(pull), np.abs(pull)
    view = strength / np.maximum(weight, 1e-300)
    room = np.maximum(reach * view - direction * ac, 0.0)
    step: Floats = direction * np.minimum(rate_dt * strength, room)
    return step


def headroom(value: Value, change: Value) -> Value:
    """The share of a change that takes effect: gains shrink as a feeling nears its end."""
    return cast(Value, np.minimum(1.0 - np.sign(change) * value, 1.0))

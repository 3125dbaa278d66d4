"""Checks on the arguments of calls. Each returns the value in the form that we store."""

import math
from collections.abc import Iterable
from numbers import Integral, Real
from typing import Any

import numpy as np

from socialsim.errors import SocialSimError
from socialsim.fields import LARGEST
from socialsim.rules.arrays import Floats, Ints
from socialsim.state.roster import Roster


def _span(low: float, high: float) -> str:
    if high < LARGEST:
        return f" from {low:g} to {high:g}"
    return f" of at least {low:g}" if low > -LARGEST else ""


def _is_number(value: object) -> bool:
    return isinstance(value, float | int | Real)


def _plain(value: Any) -> Any:
    # A narrow numpy float would compare with our limits in its own precision.
    return value.item() if isinstance(value, np.generic) else value


def number(what: str, value: Any, low: float = -LARGEST, high: float = LARGEST) -> float:
    if isinstance(value, bool) or not _is_number(value) or not low <= _plain(value) <= high:
        raise SocialSimError(f"{what} must be a finite number{_span(low, high)}, not {value!r}.")
    return float(value)


def whole(what: str, value: Any, high: float = math.inf) -> int:
    if (
        isinstance(value, bool)
        or not isinstance(value, int | Integral)
        or not 0 <= int(value) <= high
    ):
        limit = f"from 0 to {high}" if high < math.inf else "of at least 0"
        raise SocialSimError(f"{what} must be a whole number {limit}, not {value!r}.")
    return int(value)


def flag(what: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise SocialSimError(f"{what} must be True or False, not {value!r}.")
    return bool(value)


def text(what: str, value: object) -> str:
    if not isinstance(value, str) or not value.strip() or len(value) > 1000:
        raise SocialSimError(f"{what} must be text of 1 to 1,000 characters, not {value!r:.60}.")
    return str.__str__(value)


def position(value: Any) -> tuple[float, float]:
    try:
        x, y = value
    except (TypeError, ValueError):
        raise SocialSimError(f"A position is two numbers, x and y, not {value!r}.") from None
    return number("x", x), number("y", y)


def numbers(
    what: str, values: Any, shape: tuple[int, ...], low: float = -LARGEST, high: float = LARGEST
) -> Floats:
    try:
        array = np.array(values, float)
        if array.ndim == 0 and len(shape) == 1:
            array = np.full(shape, array)
        elif array.size == 0:
            array = array.reshape(shape)
    except (TypeError, ValueError, OverflowError):
        array = np.zeros(())
    if array.shape != shape:
        raise SocialSimError(f"{what} must be numbers in an array of shape {shape}.")
    wrong = ~((array >= low) & (array <= high))
    if wrong.any():
        number(f"Item {np.argwhere(wrong)[0][0]} of {what}", float(array[wrong][0]), low, high)
    return array


def slots(roster: Roster, what: str, names: Any) -> Ints:
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise SocialSimError(f"{what} must be a list of names, not {names!r}.")
    listed, people = list(names), roster.by_name
    try:
        return np.array([people[name].slot for name in listed], np.intp)
    except (KeyError, TypeError):
        # The slow way says which name is wrong.
        return np.array([roster.slot(name) for name in listed], np.intp)


def pair(roster: Roster, a: str, b: str) -> tuple[int, int]:
    first, second = roster.slot(a), roster.slot(b)
    if first == second:
        raise SocialSimError(f"This takes two different people, but both are {a!r}.")
    return first, second

"""Checks on the arguments of calls. Each returns the value in the form that we store."""

import re
from numbers import Integral, Real
from typing import Any

import numpy as np

from socialsim.inputs.errors import SocialSimError, shown
from socialsim.inputs.fields import LARGEST
from socialsim.rules.arrays import Floats

# Python refuses to print an integer much longer than this, so no save could hold one.
_VAST = 10**4000
_SURROGATE = re.compile("[\ud800-\udfff]")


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
        raise SocialSimError(
            f"{what} must be a finite number{_span(low, high)}, not {shown(value)}."
        )
    return float(value)


def whole(what: str, value: Any, high: float = _VAST, *, low: int = 0) -> int:
    if (
        isinstance(value, bool)
        or not isinstance(value, int | Integral)
        or not low <= int(value) <= high
    ):
        limit = f"from {low} to {high}" if high < _VAST else f"of at least {low}"
        raise SocialSimError(f"{what} must be a whole number {limit}, not {shown(value)}.")
    return int(value)


def flag(what: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise SocialSimError(f"{what} must be True or False, not {shown(value)}.")
    return bool(value)


def text(what: str, value: object) -> str:
    if not isinstance(value, str) or not value.strip() or len(value) > 1000:
        raise SocialSimError(f"{what} must be text of 1 to 1,000 characters, not {shown(value)}.")
    if not value.isascii() and _SURROGATE.search(value):
        raise SocialSimError(f"{what} holds half of a Unicode character: {shown(value)}.")
    return str.__str__(value)


def position(value: Any) -> tuple[float, float]:
    try:
        x, y = value
    except (TypeError, ValueError):
        raise SocialSimError(f"A position is two numbers, x and y, not {shown(value)}.") from None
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


def texts(what: str, values: Any) -> list[str]:
    if isinstance(values, str) or not np.iterable(values):
        raise SocialSimError(f"{what} must be a list of names, not {shown(values)}.")
    return [text(f"Each of {what}", value) for value in values]

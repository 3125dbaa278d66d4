"""Checked kinds of value, shared by settings, definitions, calls and scene files."""

import datetime
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeAlias, TypeVar

import numpy as np
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    StringConstraints,
    ValidationError,
)

from socialsim.inputs.errors import SocialSimError, shown, suggestion

LARGEST = 1e12
"""No rate, weight or coordinate may exceed this, so that sums and squares stay finite."""

KeyPath = tuple[str | int, ...]
"""Where a value stands in nested tables and lists."""
T = TypeVar("T")

# Callers may pass any sequence, and we keep a tuple.
if TYPE_CHECKING:
    Listed: TypeAlias = Sequence[T]
else:
    Listed = tuple[T, ...]


def _not_a_bool(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("give a number, not true or false")
    return value


def _as_pair(value: Any) -> object:
    sized = hasattr(value, "__len__") and np.iterable(value)
    if isinstance(value, str | Mapping) or not sized or len(value) != 2:
        raise ValueError("give two numbers, x and y")
    return tuple(value)


def _as_sequence(value: object) -> object:
    if isinstance(value, set | frozenset):
        return sorted(value, key=str)
    if isinstance(value, np.ndarray):
        return value.tolist()
    return (value,) if isinstance(value, str) else value


def _as_time_of_day(value: object) -> str:
    text = value.strftime("%H:%M") if isinstance(value, datetime.time) else str(value).strip()
    match = re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)", text)
    if not match:
        raise ValueError('give a time of day from "00:00" to "23:59"')
    return f"{int(match[1]):02}:{match[2]}"


@cache
def seconds_of_day(time: str) -> float:
    return int(time[:2]) * 3600.0 + int(time[3:]) * 60.0


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("it must not be empty")
    return text


def bounded(low: float, high: float = LARGEST) -> Any:
    return Field(ge=low, le=high, allow_inf_nan=False)


Numeric = BeforeValidator(_not_a_bool)
Number = Annotated[float, bounded(-LARGEST), Numeric]
NonNegative = Annotated[float, bounded(0), Numeric]
Positive = Annotated[float, Field(gt=0, le=LARGEST, allow_inf_nan=False), Numeric]
Fraction = Annotated[float, bounded(0, 1), Numeric]
Multiplier = Annotated[float, bounded(0, 100), Numeric]
Signed = Annotated[float, bounded(-1, 1), Numeric]
Count = Annotated[int, Field(ge=0, le=2**31 - 1), Numeric]
PositiveCount = Annotated[int, Field(ge=1, le=2**31 - 1), Numeric]
Name = Annotated[str, StringConstraints(max_length=1000), AfterValidator(_not_blank)]
Names = Annotated[Listed[Name], BeforeValidator(_as_sequence)]
ZoneNames = Annotated[
    Listed[Literal["white", "green", "yellow", "red", "black", "clear"]],
    BeforeValidator(_as_sequence),
]
Position = Annotated[tuple[Number, Number], BeforeValidator(_as_pair)]
TimeOfDay = Annotated[str, BeforeValidator(_as_time_of_day)]


def _as_json(value: object) -> object:
    """Tuples and numpy's numbers become plain. "$array" is the key by which saves mark arrays."""
    try:
        text = json.dumps(
            value,
            ensure_ascii=False,
            default=lambda item: (
                item.tolist() if isinstance(item, np.ndarray | np.generic) else item.isoformat()
            ),
        )
    except (AttributeError, TypeError, ValueError, RecursionError):
        raise ValueError("notes hold only text, numbers, lists and tables") from None
    if re.search("[\ud800-\udfff]", text):
        raise ValueError("it holds half of a Unicode character")
    if '"$array":' in text:
        raise ValueError('the key "$array" is reserved')
    return json.loads(text)


Notes = Annotated[dict[str, JsonValue], BeforeValidator(_as_json)]


class Model(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, use_attribute_docstrings=True, defer_build=True
    )


def problems(error: ValidationError, model: type[BaseModel]) -> Iterator[tuple[KeyPath, str]]:
    """Each of pydantic's findings as a place and a plain sentence."""
    for found in error.errors(include_url=False):
        place, given = found["loc"], found["input"]
        if found["type"] == "extra_forbidden":
            keys = _keys_at(model, place[:-1])
            yield place, f"there is no such key.{suggestion(place[-1], keys)}"
        elif found["type"] == "missing":
            yield place, "this is required."
        else:
            text = found["msg"].removeprefix("Value error, ").replace("Input should", "it should")
            text = re.sub(r"valid dictionary.*", "table", text).replace("valid tuple", "list")
            was = "" if isinstance(given, Mapping) else f" (found {shown(given):.60})"
            choices = re.findall(r"'([^']*)'", text) if found["type"] == "literal_error" else []
            hint = suggestion(given, choices)
            yield place, f"{text}{was}.{hint if 'Did' in hint else ''}"


def _keys_at(model: type[BaseModel], place: KeyPath) -> list[str]:
    for part in place:
        if isinstance(part, str) and part in model.model_fields:
            model = _model_within(model.model_fields[part].annotation) or model
    return list(model.model_fields)


def _model_within(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    inner = (_model_within(argument) for argument in getattr(annotation, "__args__", ()))
    return next(filter(None, inner), None)


def dotted(place: KeyPath) -> str:
    parts = (f"[{part}]" if isinstance(part, int) else f".{part}" for part in place)
    return "".join(parts).lstrip(".")


def refusal(error: ValidationError, model: type[BaseModel], what: str) -> SocialSimError:
    lines = (f"{dotted((what, *place))}: {text}" for place, text in problems(error, model))
    return SocialSimError("\n".join(lines))

"""Tables whose columns are numpy arrays that grow together."""

import math
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

import numpy as np
from numpy.typing import DTypeLike, NDArray

from socialsim.rules.arrays import Ints

Rows = Ints | slice

_BLANKED_AHEAD = 256


@dataclass(frozen=True)
class _Column:
    dtype: DTypeLike
    fill: float
    width: int | None
    saved: bool


def column(
    dtype: DTypeLike, fill: float = 0, *, width: int | None = None, saved: bool = True
) -> Any:
    """Declare a column. One that is not `saved` is worked out again after loading."""
    return _Column(dtype, fill, width, saved)


class Picked:
    """Rows of a column, copied only when they are asked for: a save reads a few at a time."""

    def __init__(self, column: NDArray[Any], rows: Ints) -> None:
        self._column, self._rows = column, rows
        self.dtype, self.shape = column.dtype, (len(rows), *column.shape[1:])
        self.size = math.prod(self.shape)

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, part: slice) -> NDArray[Any]:
        return self._column[self._rows[part]]

    def __deepcopy__(self, _memo: object) -> NDArray[Any]:
        return self[:]


class Columns:
    """Rows below `extent` have been handed out at some time; the rest is room to grow."""

    _columns: ClassVar[dict[str, _Column]] = {}
    _order: ClassVar[Literal["C", "F"]] = "C"

    def __init_subclass__(cls) -> None:
        own = {name: spec for name, spec in vars(cls).items() if isinstance(spec, _Column)}
        cls._columns = {**cls._columns, **own}

    def __init__(self) -> None:
        self.extent = self._ready = 0
        self._capacity = 16
        for name, spec in self._columns.items():
            self._allocate(name, spec.width)

    def _allocate(self, name: str, width: int | None) -> NDArray[Any]:
        shape = (self._capacity,) if width is None else (self._capacity, width)
        # Zeroed pages cost no memory until they are written, so spare room is free.
        array = np.zeros(shape, self._columns[name].dtype, order=self._order)
        setattr(self, name, array)
        return array

    def _extend(self, count: int) -> int:
        """Add `count` blank rows, and return the first."""
        first, self.extent = self.extent, self.extent + count
        if self.extent > self._capacity:
            self._capacity = 2 * self.extent
            for name in self._columns:
                old = getattr(self, name)
                self._allocate(name, old.shape[1] if old.ndim == 2 else None)[:first] = old[:first]
            self._ready = first
        if self.extent > self._ready:
            # Writing the zeros too brings their pages in now, rather than in the middle of a tick.
            ready = min(self.extent + _BLANKED_AHEAD, self._capacity)
            self._blank(slice(max(first, self._ready), ready))
            self._ready = ready
        return first

    def _blank(self, rows: Rows | int) -> None:
        for name, spec in self._columns.items():
            getattr(self, name)[rows] = spec.fill

    def widen(self, name: str, width: int) -> None:
        """Give a two-dimensional column more fields, all zero."""
        old = getattr(self, name)
        if width > old.shape[1]:
            self._allocate(name, width)[: self.extent, : old.shape[1]] = old[: self.extent]

    def _dump_rows(self, rows: Ints) -> dict[str, Any]:
        return {
            name: getattr(self, name)[rows] for name, spec in self._columns.items() if spec.saved
        }

    def _load_rows(self, rows: Rows, saved: dict[str, Any]) -> None:
        """A column that an older save lacks keeps its blank value."""
        for name, spec in self._columns.items():
            if not spec.saved or name not in saved:
                continue
            values = saved[name]
            if spec.width is None:
                getattr(self, name)[rows] = values
            else:
                self.widen(name, values.shape[1])
                getattr(self, name)[rows, : values.shape[1]] = values

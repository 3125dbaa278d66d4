"""Tables whose columns are numpy arrays that grow together."""

import warnings
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

import numpy as np
from numpy.typing import DTypeLike, NDArray

from socialsim.engine.packing import pack, unpack, unpack_into
from socialsim.engine.pages import untouched_zeros
from socialsim.engine.table import Table
from socialsim.inputs.errors import SocialSimError
from socialsim.rules.arrays import Ints

Rows = Ints | slice

NEVER = -1e18
"""A time before any other, for a column of game seconds."""

_BLANKED_AHEAD = 256
_DOUBLES_UNTIL = 4096
_RUN = 1024


@dataclass(frozen=True)
class _Column:
    dtype: DTypeLike
    fill: float
    width: int | None
    saved: bool
    from_key: bool
    read_only: bool


def column(
    dtype: DTypeLike,
    fill: float = 0,
    *,
    width: int | None = None,
    saved: bool = True,
    from_key: bool = False,
    read_only: bool = False,
) -> Any:
    """Declare a column of floats, signed integers or flags, in which a new row holds `fill`.

    One that is not `saved` is blank after a load. One that is `from_key` mirrors the person key
    of the same name, with `fill` for None.
    """
    if np.dtype(dtype).char not in "?bhilqfd":
        raise SocialSimError(
            f"A column holds bool, a signed int, float32 or float64, not {np.dtype(dtype)}."
        )
    return _Column(dtype, fill, width, saved and not from_key, from_key, read_only or from_key)


def object_column() -> Any:
    """A column of references, which the garbage collector does not walk. Its table saves it."""
    return _Column(object, 0, None, saved=False, from_key=False, read_only=False)


def explain_stale_write(error: BaseException) -> None:
    """numpy's own message gives a feature's author no clue."""
    if (
        isinstance(error, ValueError)
        and "read-only" in str(error)
        and not hasattr(error, "__notes__")
    ):
        error.add_note(
            "A column is read-only if it is `from_key`, or if its table has grown since it was "
            "fetched. Add the row first, and then write: row = pairs.ensure(a, b)"
        )


def _copy_into_blank(field: NDArray[Any], values: NDArray[Any]) -> None:
    """Long runs of zeros are there already, and cost no memory while they are left alone."""
    if values.dtype == object or len(values) <= _RUN:
        field[:] = values
        return
    starts = np.arange(0, len(values), _RUN)
    written = np.logical_or.reduceat(values != 0, starts)
    edges = np.flatnonzero(np.diff(written, prepend=False, append=False)) * _RUN
    for start, end in edges.reshape(-1, 2).tolist():
        field[start:end] = values[start:end]


class Columns(Table):
    """Rows below `extent` have been handed out at some time; the rest is room to grow.

    Growing replaces the arrays, so read a column from its table each time that you need it.
    """

    _columns: ClassVar[dict[str, _Column]] = {}
    _cells_type: ClassVar[type] = object
    _order: ClassVar[Literal["C", "F"]] = "C"

    _guarded: ClassVar[bool] = True

    def __init_subclass__(cls, *, guarded: bool = True) -> None:
        """A table that is not `guarded` is quicker, but must leave its spare rows blank."""
        cls._guarded = guarded
        if not guarded:
            cls.__setattr__ = object.__setattr__  # type: ignore[assignment]
        own = {name: spec for name, spec in vars(cls).items() if isinstance(spec, _Column)}
        bases = (base._columns for base in cls.__bases__ if issubclass(base, Columns))
        cls._columns = {name: spec for each in (*bases, own) for name, spec in each.items()}
        # Python reads a slot several times as fast as a name in a namespace.
        cls._cells_type = type("Cells", (), {"__slots__": tuple(cls._columns)})
        for name in own:
            # A class attribute of the same name would slow every read of the array.
            delattr(cls, name)

    def __init__(self) -> None:
        self.extent = self._ready = 0
        self._capacity = 16
        self._arrays: dict[str, NDArray[Any]] = {}
        self._attached: list[Columns] = []
        self._any_guarded = self._guarded
        self._blanks: list[tuple[Any, Any]] | None = None
        """Each field of each column, here and in attached tables, and what a blank cell holds."""
        self._owner: Columns | None = None
        self.cells: Any = self._cells_type()
        """Each column again, for quick access to one row. A wide one is a list of its fields."""
        for name, spec in self._columns.items():
            self._allocate(name, spec.width)

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in self._columns:
            object.__setattr__(self, name, value)
        elif value is not (array := getattr(self, name)):
            # Putting another array in its place would part it from its table.
            array[...] = value

    def attach(self, other: "Columns") -> None:
        """Give `other` the same rows as this table, which must still be empty."""
        self._attached.append(other)
        other._owner, self._blanks = self, None
        self._any_guarded |= other._guarded

    def detach_all(self) -> None:
        self._attached, self._blanks = [], None

    def widen(self, name: str, width: int) -> None:
        """Give a two-dimensional column more fields, all zero."""
        old = self._arrays[name]
        if width > old.shape[1]:
            self._allocate(name, width)[: self.extent, : old.shape[1]] = old[: self.extent]

    def _keep_fields(self, name: str, fields: list[int]) -> None:
        kept = self._arrays[name][: self.extent, fields]
        self._allocate(name, len(fields))[: self.extent] = kept

    def _allocate(self, name: str, width: int | None) -> NDArray[Any]:
        spec, shape = self._columns[name], (self._capacity, *(() if width is None else (width,)))
        if name in self._arrays:
            # A write to the array that is being replaced would be lost, so it must raise.
            self._arrays[name].flags.writeable = False
        array = shown = self._arrays[name] = untouched_zeros(shape, spec.dtype, self._order)
        if spec.read_only:
            shown = array.view()
            shown.flags.writeable = False
        object.__setattr__(self, name, shown)
        fields = (
            [array] if array.dtype == object else [each.data for each in np.atleast_2d(array.T)]
        )
        (self if self._owner is None else self._owner)._blanks = None
        setattr(self.cells, name, fields[0] if width is None else fields)
        return array

    def _extend(self, count: int) -> int:
        """Add `count` blank rows, and return the first."""
        first, self.extent = self.extent, self.extent + count
        if self.extent < self._ready:
            for other in self._attached:
                other.extent = self.extent
            return first
        # A spare row at the end keeps row -1, which stands for none, from being anybody's.
        if self.extent >= self._capacity:
            self._capacity = self.extent + max(min(first, _DOUBLES_UNTIL), self.extent // 4)
            for name, old in self._arrays.items():
                new = self._allocate(name, old.shape[1] if old.ndim == 2 else None)
                fields = (np.atleast_2d(each[:first].T) for each in (new, old))
                for field, values in zip(*fields, strict=True):
                    _copy_into_blank(field, values)
            self._ready = first
        if self.extent > self._ready:
            ready = min(self.extent + _BLANKED_AHEAD, self._capacity)
            for name, spec in self._columns.items():
                # Zeros are there already, and cost no memory for as long as they are left alone.
                if spec.fill:
                    self._arrays[name][max(first, self._ready) : ready] = spec.fill
            self._ready = ready
        for other in self._attached:
            other._extend(count)
        return first

    def _blank(self, rows: Rows | int) -> None:
        if not isinstance(rows, int):
            for table in (self, *self._attached):
                table._blank_own(rows)
            return
        if self._blanks is None:
            self._blanks = [
                (field, np.array(spec.fill, spec.dtype).item())
                for table in (self, *self._attached)
                for name, spec in table._columns.items()
                for cells in [getattr(table.cells, name)]
                for field in ([cells] if spec.width is None else cells)
            ]
        for field, blank in self._blanks:
            # Zeros that are never written cost no memory, and a town's ties have many.
            if field[rows] != blank:
                field[rows] = blank

    def _blank_if_guarded(self, rows: Rows | int) -> None:
        """Before rows are handed out: arithmetic on a whole column writes to spare ones too."""
        for table in (self, *self._attached):
            if table._guarded:
                table._blank_own(rows)

    def _blank_own(self, rows: Rows | int) -> None:
        for name, spec in self._columns.items():
            self._arrays[name][rows] = spec.fill

    def _dump_rows(self, rows: Ints | None = None) -> dict[str, Any]:
        """These rows or all, until they change. A wide column is a list of its fields."""
        saved: dict[str, Any] = {}
        for name, spec in self._columns.items():
            if spec.saved:
                fields = [pack(field, rows) for field in self._fields_of(name)]
                saved[name] = fields[0] if spec.width is None else fields
        return saved

    def _load_rows(self, saved: dict[str, Any], rows: Ints | None = None) -> None:
        """Undoes `_dump_rows`. A column that an older save lacks keeps its blank value."""
        for name, packed in saved.items():
            if (spec := self._columns.get(name)) is None:
                kind = type(self).__name__
                warnings.warn(f"Left out: {kind} has no column {name!r}.", stacklevel=2)
                continue
            if spec.width is not None:
                self.widen(name, len(packed))
            fields = [packed] if spec.width is None else packed
            for field, values in zip(self._fields_of(name), fields, strict=False):
                if rows is None:
                    unpack_into(field, values)
                else:
                    values = unpack(values, field.dtype)
                    written = slice(None) if spec.fill else values != 0
                    field[rows[written]] = values[written]

    def _copy_rows(self, original: "Columns", *also: str) -> None:
        """Copy, row for row, the saved columns and those that are named."""
        for name, spec in self._columns.items():
            if spec.saved or name in also:
                if spec.width is not None:
                    self.widen(name, original._arrays[name].shape[1])
                fields = zip(self._fields_of(name), original._fields_of(name), strict=False)
                for field, values in fields:
                    if spec.fill or (values != 0).any():
                        field[:] = values

    def _fields_of(self, name: str) -> NDArray[Any]:
        """A column's rows, field by field. A plain column has one field."""
        return np.atleast_2d(self._arrays[name][: self.extent].T)

"""Arrays of zeros that take no memory until they are written, and give it back when freed."""

import math
import sys
from contextlib import suppress
from typing import Any, Literal

import numpy as np
from numpy.typing import DTypeLike, NDArray

# From this size, Linux's malloc would clear used memory, and later keep the hole. For the largest,
# numpy would ask for huge pages, and the first write to each of those can stall a frame.
_LEAST_BYTES = 2**15


def release_free_memory() -> None:
    """Hand back what a bulk job's temporary arrays left in glibc's heap, which would keep it."""
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)


def untouched_zeros(
    shape: tuple[int, ...], dtype: DTypeLike, order: Literal["C", "F"] = "C"
) -> NDArray[Any]:
    """As `np.zeros`. A town's tables have room to grow, and columns that nobody ever writes."""
    kind, cells = np.dtype(dtype), math.prod(shape)
    suits = cells and not kind.hasobject and shape[0] * kind.itemsize >= _LEAST_BYTES
    if sys.platform == "linux" and suits:
        import mmap

        with suppress(OSError):
            pages = mmap.mmap(-1, cells * kind.itemsize, flags=mmap.MAP_PRIVATE)
            return np.frombuffer(pages, kind).reshape(shape, order=order)
    return np.zeros(shape, kind, order)

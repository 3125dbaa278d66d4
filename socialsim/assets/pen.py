"""Curves for close-up art: inked shapes, tapering strokes, and shading kept inside a shape."""

import math
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from socialsim.assets.drawing import Drawing, Point
from socialsim.assets.palette import Colour, darker

Path: TypeAlias = NDArray[np.float64]

_INK_WIDTH = 0.62
_T = np.linspace(0, 1, 7, endpoint=False)[:, None]
_HERMITE = 2 * _T**3 - 3 * _T**2 + 1, _T * (_T - 1) ** 2, 3 * _T**2 - 2 * _T**3, _T**2 * (_T - 1)


@cache
def curve(points: str, *, closed: bool = True) -> Path:
    """A smooth path through points written "x,y x,y ...". A "!" after one makes it a corner."""
    words = points.split()
    at = np.array([word.rstrip("!").split(",") for word in words], float)
    slopes = (np.roll(at, -1, axis=0) - np.roll(at, 1, axis=0)) / 2
    if not closed:
        slopes[[0, -1]] = at[1] - at[0], at[-1] - at[-2]
    slopes[[word.endswith("!") for word in words]] = 0
    ends = at, slopes, np.roll(at, -1, axis=0), np.roll(slopes, -1, axis=0)
    spans = np.sum([w * end[:, None] for w, end in zip(_HERMITE, ends, strict=True)], axis=0)
    return np.vstack(list(spans) if closed else [*spans[:-1], at[-1]])


def ellipse(centre: Point, across: float, down: float | None = None) -> Path:
    turns = np.linspace(0, math.tau, 32, endpoint=False)
    radii = across, across if down is None else down
    return np.asarray(np.column_stack([np.cos(turns), np.sin(turns)]) * radii + centre)


def turned(path: Path, degrees: float, about: Point) -> Path:
    """Turned clockwise."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    result: Path = (path - about) @ np.array([[cos, sin], [-sin, cos]]) + about
    return result


def within(path: Path, window: Path) -> Path:
    """The part of a shape inside a convex `window`, by Sutherland and Hodgman's method."""
    points: list[list[float]] = path.tolist()
    for (x, y), (out_x, out_y) in zip(window.tolist(), _outward(window).tolist(), strict=True):
        beyond = [(a - x) * out_x + (b - y) * out_y for a, b in points]
        if max(beyond, default=0) <= 0:
            continue
        kept = []
        for index, (a, b) in enumerate(points):
            if beyond[index] * beyond[index - 1] < 0:
                share = beyond[index] / (beyond[index] - beyond[index - 1])
                last_a, last_b = points[index - 1]
                kept.append([a + (last_a - a) * share, b + (last_b - b) * share])
            if beyond[index] <= 0:
                kept.append([a, b])
        points = kept
    return np.array(points).reshape(-1, 2)


def ink(colour: Colour) -> Colour:
    return darker(colour, 0.74)


class Pen(Drawing):
    """A drawing whose shapes are paths, or points as `curve` reads them."""

    def fill(self, colour: Colour, shape: Path | str, inside: Path | None = None) -> None:
        path = curve(shape) if isinstance(shape, str) else shape
        if inside is not None:
            path = within(path, inside)
        if len(path) > 2:
            self.polygon(colour, *map(tuple, path.tolist()))

    def inked(self, colour: Colour, *shapes: Path | str, edge: Colour | None = None) -> None:
        """Shapes with one outline round them all."""
        paths = [curve(shape) if isinstance(shape, str) else shape for shape in shapes]
        for path in paths:
            self.fill(edge or ink(colour), path + _outward(path) * _INK_WIDTH)
        for path in paths:
            self.fill(colour, path)

    def stroke(self, colour: Colour, width: float, *lines: Path | str, tips: float = 0.2) -> None:
        """Brush strokes, which thin to `tips` of their width at each end."""
        for line in lines:
            path = curve(line, closed=False) if isinstance(line, str) else line
            along = np.gradient(path, axis=0)
            walked = np.cumsum(np.hypot(*along.T))
            swell = np.sin(np.pi * (walked - walked[0]) / (walked[-1] - walked[0])).clip(0) ** 0.6
            aside = _square_to(along) * (width / 2 * (tips + (1 - tips) * swell))[:, None]
            self.fill(colour, np.vstack([path + aside, (path - aside)[::-1]]))

    def add_turned(self, other: Drawing, degrees: float, about: Point, stretch: Point) -> None:
        for shape in other.shapes:
            self.fill(shape.colour, turned(np.multiply(shape.points, stretch), degrees, about))


def _square_to(along: Path) -> Path:
    result: Path = along[:, ::-1] * (1, -1) / (np.hypot(*along.T)[:, None] + 1e-9)
    return result


def _outward(path: Path) -> Path:
    after, before = np.roll(path, -1, axis=0), np.roll(path, 1, axis=0)
    area = (path[:, 0] * after[:, 1] - path[:, 1] * after[:, 0]).sum()
    return _square_to(after - before) * (1 if area > 0 else -1)

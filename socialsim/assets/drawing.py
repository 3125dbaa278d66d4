"""A picture as a list of flat shapes, so that it is sharp at any size.

Units are metres, y grows downward, and the origin is where the thing stands.
"""

import math
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from socialsim.assets.palette import Colour

Point = tuple[float, float]

SHADOW: Colour = (16, 12, 36, 84)


@dataclass(frozen=True)
class Shape:
    colour: Colour
    points: tuple[Point, ...]
    glows: bool = False


@dataclass(frozen=True)
class Light:
    position: Point
    reach: float


@dataclass(eq=False)
class Drawing:
    shapes: list[Shape] = field(default_factory=list)
    lights: list[Light] = field(default_factory=list)
    chimneys: list[Point] = field(default_factory=list)
    outline: float = 0.0

    def polygon(self, colour: Colour, *points: Point, glows: bool = False) -> None:
        self.shapes.append(Shape(colour, points, glows))

    def box(
        self, colour: Colour, x: float, y: float, width: float, height: float, glows: bool = False
    ) -> None:
        right, bottom = x + width, y + height
        self.polygon(colour, (x, y), (right, y), (right, bottom), (x, bottom), glows=glows)

    def oval(
        self,
        colour: Colour,
        centre: Point,
        radius: float,
        height_radius: float | None = None,
        *,
        degrees: tuple[float, float] = (0, 360),
        glows: bool = False,
    ) -> None:
        """An ellipse, or the part of it between two angles, clockwise from the right."""
        tall = radius if height_radius is None else height_radius
        sides = 10 if radius < 0.2 else 20 if radius < 1.5 else 36
        x, y = centre
        points = [(x + radius * east, y + tall * south) for east, south in _arc(degrees, sides)]
        self.polygon(colour, *points, glows=glows)

    def line(self, colour: Colour, width: float, *points: Point) -> None:
        for (x0, y0), (x1, y1) in pairwise(points):
            length = math.hypot(x1 - x0, y1 - y0) or 1.0
            dx, dy = (y1 - y0) / length * width / 2, (x0 - x1) / length * width / 2
            corners = (x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)
            self.polygon(colour, *corners)

    def place(self, other: "Drawing", at: Point = (0, 0), size: float = 1.0) -> None:
        """Draw `other` on top, with its origin at `at`."""

        def moved(point: Point) -> Point:
            return at[0] + point[0] * size, at[1] + point[1] * size

        self.shapes += [
            Shape(shape.colour, tuple(map(moved, shape.points)), shape.glows)
            for shape in other.shapes
        ]
        self.lights += [Light(moved(light.position), light.reach * size) for light in other.lights]
        self.chimneys += map(moved, other.chimneys)

    @cached_property
    def boxes(self) -> NDArray[np.float64]:
        """Left, top, right and bottom of each shape, once the drawing is finished."""
        axes = (zip(*shape.points, strict=True) for shape in self.shapes)
        return np.array([(min(x), min(y), max(x), max(y)) for x, y in axes]).reshape(-1, 4)

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        return enclosing(self.boxes)

    @cached_property
    def solids(self) -> NDArray[np.float64]:
        """A box round each separate thing in the drawing. Shadows do not count."""
        solids = np.zeros((0, 4))
        for box in self.boxes[[shape.colour != SHADOW for shape in self.shapes]]:
            while (met := ((solids[:, :2] <= box[2:]) & (solids[:, 2:] >= box[:2])).all(1)).any():
                box, solids = np.array(enclosing(np.vstack([solids[met], box]))), solids[~met]
            solids = np.vstack([solids, box])
        return solids


def enclosing(boxes: NDArray[np.float64]) -> tuple[float, float, float, float]:
    if not len(boxes):
        return 0, 0, 0, 0
    (left, top), (right, bottom) = boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)
    return float(left), float(top), float(right), float(bottom)


@lru_cache(maxsize=32)
def _arc(degrees: tuple[float, float], sides: int) -> list[Point]:
    start, end = map(math.radians, degrees)
    angles = [start + (end - start) * side / sides for side in range(sides + 1)]
    return [(math.cos(angle), math.sin(angle)) for angle in angles]

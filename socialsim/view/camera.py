"""From the world's units to pixels and back."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from socialsim.assets.drawing import Point

Points = NDArray[np.float64]
Rows = NDArray[np.intp]
Bounds = tuple[float, float, float, float]

ZOOM_STEP = 1.25
_FURTHEST_STEP = -2


def bounds_of(points: Points, margin: float) -> Bounds:
    """Left, top, right and bottom of the points that are not NaN."""
    x, y = (axis[~np.isnan(axis)] for axis in points.T)
    if not len(x):
        return -margin, -margin, margin, margin
    left, top, right, bottom = map(float, (x.min(), y.min(), x.max(), y.max()))
    return left - margin, top - margin, right + margin, bottom + margin


@dataclass
class Camera:
    """Shows all of its bounds until it is moved. Zoom goes in steps, to reuse sprites."""

    centre: Point = (0.0, 0.0)
    scale: float = 1.0
    anchor: tuple[int, int] = (0, 0)
    steps: int = 0
    moved: bool = False
    closest_scale: float = float("inf")

    def frame(self, bounds: Bounds, area: Rect, closest_scale: float) -> None:
        left, top, right, bottom = bounds
        fitted = min(max(area.w, 1) / (right - left), max(area.h, 1) / (bottom - top))
        self.closest_scale = closest_scale
        self.scale = min(fitted, closest_scale / 2) * ZOOM_STEP**self.steps
        self.anchor = area.center
        x, y = self.centre if self.moved else ((left + right) / 2, (top + bottom) / 2)
        self.centre = min(max(x, left), right), min(max(y, top), bottom)

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel of the world's (0, 0): a whole one, so that the ground never shimmers."""
        x, y = self.centre
        return round(self.anchor[0] - x * self.scale), round(self.anchor[1] - y * self.scale)

    def project(self, points: Points) -> Points:
        pixels = points * self.scale
        # numpy adds to a long column far faster than to many short rows.
        for axis, offset in enumerate(self.origin):
            pixels[:, axis] += offset
        return pixels

    def to_screen(self, point: Point) -> Point:
        x, y = self.origin
        return x + point[0] * self.scale, y + point[1] * self.scale

    def to_world(self, pixel: Point) -> Point:
        x, y = self.origin
        return (pixel[0] - x) / self.scale, (pixel[1] - y) / self.scale

    def look_at(self, point: Point) -> None:
        self.centre, self.moved = point, True

    def pan(self, pixels: Point) -> None:
        x, y = self.centre
        self.look_at((x - pixels[0] / self.scale, y - pixels[1] / self.scale))

    def zoom(self, steps: int, about: Point) -> None:
        """Zoom in, or out if `steps` is negative, keeping the pixel `about` still."""
        fixed = self.to_world(about)
        steps = max(steps, _FURTHEST_STEP - self.steps)
        while steps > 0 and self.scale * ZOOM_STEP**steps > self.closest_scale:
            steps -= 1
        self.steps += steps
        self.scale *= ZOOM_STEP**steps
        x, y = self.to_screen(fixed)
        self.pan((about[0] - x, about[1] - y))

    def reset(self) -> None:
        self.steps, self.moved = 0, False


def project_as_host(to_screen: Callable[[Point], Point], points: Points) -> Points:
    """Apply a host's camera to every point that is not NaN."""
    pixels = np.full_like(points, np.nan)
    known = ~np.isnan(points[:, 0])
    if known.any():
        pixels[known] = [tuple(to_screen((x, y))) for x, y in points[known].tolist()]
    return pixels

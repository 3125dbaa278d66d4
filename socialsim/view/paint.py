"""Smooth shapes from the calls that pygame and pygame-ce share. Nothing here needs a display."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from socialsim.assets.drawing import Drawing, Point, Shape, enclosing
from socialsim.assets.palette import Colour

CLEAR: Colour = (0, 0, 0, 0)
_WHITE: Colour = (255, 255, 255)
_OUTLINE: Colour = (30, 22, 40, 255)
_GLOW = (1 - np.hypot(*np.mgrid[-1:1:64j, -1:1:64j])[..., None] ** 1.5).clip(0) ** 2


@dataclass(frozen=True)
class Sprite:
    image: Surface
    origin: tuple[int, int]

    def draw(self, surface: Surface, at: Point, opacity: float = 1.0) -> None:
        corner = round(at[0]) - self.origin[0], round(at[1]) - self.origin[1]
        blit(surface, self.image, corner, opacity)


def blit(surface: Surface, image: Surface, corner: Point, opacity: float = 1.0) -> None:
    if opacity >= 1:
        surface.blit(image, corner)
    elif opacity > 0:
        image.set_alpha(round(255 * opacity))
        surface.blit(image, corner)
        image.set_alpha(255)


def blit_centred(surface: Surface, image: Surface, at: Point, opacity: float = 1.0) -> None:
    corner = round(at[0] - image.get_width() / 2), round(at[1] - image.get_height() / 2)
    blit(surface, image, corner, opacity)


def transparent(size: tuple[int, int], colour: Colour = CLEAR) -> Surface:
    """An empty image. Smoothing bleeds `colour` into the edges of what is drawn on it."""
    image = Surface(size, pygame.SRCALPHA, 32)
    if colour != CLEAR:
        image.fill((*colour[:3], 0))
    return image


def opaque(size: tuple[int, int]) -> Surface:
    return Surface(size, 0, 32)


@contextmanager
def canvas(surface: Surface, area: pygame.Rect) -> Iterator[Surface]:
    """An area of `surface` to draw on. pygame smooths lines well only on a whole 32-bit surface."""
    if area == surface.get_rect() and surface.get_parent() is None and surface.get_bytesize() == 4:
        yield surface
        return
    copy = transparent(area.size) if surface.get_masks()[3] else opaque(area.size)
    copy.blit(surface, (0, 0), area)
    yield copy
    surface.fill(CLEAR, area)
    surface.blit(copy, area)


def fill_shapes(surface: Surface, shapes: Iterable[Shape], scale: float, origin: Point) -> None:
    left, top = origin
    for shape in shapes:
        points = [(left + x * scale, top + y * scale) for x, y in shape.points]
        pygame.draw.polygon(surface, shape.colour, points)


def rasterise(drawing: Drawing, scale: float) -> Sprite:
    """The drawing at `scale` pixels a metre, drawn large and shrunk to smooth its edges."""
    return _rasterise(drawing.shapes, drawing.bounds, scale, drawing.outline)


def rasterise_glowing(drawing: Drawing, scale: float) -> Sprite:
    """White wherever a part of the drawing that glows can be seen."""
    shapes = [Shape(_WHITE if shape.glows else CLEAR, shape.points) for shape in drawing.shapes]
    glowing = drawing.boxes[[shape.glows for shape in drawing.shapes]]
    return _rasterise(shapes, enclosing(glowing), scale, 0)


def _rasterise(
    shapes: list[Shape], bounds: Sequence[float], scale: float, outline: float
) -> Sprite:
    left, top, right, bottom = bounds
    margin = math.ceil(outline * scale) + 2
    origin = margin - math.floor(left * scale), margin - math.floor(top * scale)
    size = origin[0] + int(right * scale) + margin, origin[1] + int(bottom * scale) + margin
    fine = 4 if max(size) < 100 else 2
    large = transparent((size[0] * fine, size[1] * fine))
    fill_shapes(large, shapes, scale * fine, (origin[0] * fine, origin[1] * fine))
    if outline:
        large = _outlined(large, outline * scale * fine)
    return Sprite(pygame.transform.smoothscale(large, size), origin)


def _outlined(image: Surface, width: float) -> Surface:
    silhouette = pygame.mask.from_surface(image).to_surface(setcolor=_OUTLINE, unsetcolor=CLEAR)
    result = transparent(image.get_size())
    for turn in range(8):
        angle = turn * math.tau / 8
        result.blit(silhouette, (round(width * math.cos(angle)), round(width * math.sin(angle))))
    result.blit(image, (0, 0))
    return result


@lru_cache(maxsize=512)
def oval(
    width: int, height: int, fill: Colour, edge: Colour = CLEAR, thickness: int = 0
) -> Surface:
    fine = 4 if width < 128 else 2
    large = transparent(((width + 2) * fine, (height + 2) * fine), edge if thickness else fill)
    box = large.get_rect().inflate(-2 * fine, -2 * fine)
    inner = box.inflate(-2 * fine * thickness, -2 * fine * thickness)
    pygame.draw.ellipse(large, edge if thickness else fill, box)
    pygame.draw.ellipse(large, (*edge[:3], 0) if fill == CLEAR else fill, inner)
    return pygame.transform.smoothscale(large, (width + 2, height + 2))


@lru_cache(maxsize=128)
def rounded(
    size: tuple[int, int], radius: int, fill: Colour, edge: Colour | None = None
) -> Surface:
    # Only the corners are worth smoothing: what lies between them is one row or column, repeated.
    width, height = max(size[0], 1), max(size[1], 1)
    small = min(width, 2 * radius + 5), min(height, 2 * radius + 5)
    large = transparent((small[0] * 2, small[1] * 2), edge or fill)
    pygame.draw.rect(large, fill, large.get_rect(), border_radius=radius * 2)
    if edge:
        pygame.draw.rect(large, edge, large.get_rect(), 2, border_radius=radius * 2)
    corners, image = pygame.transform.smoothscale(large, small), transparent((width, height))
    for x, w, to_x, to_w in _thirds(small[0], width):
        for y, h, to_y, to_h in _thirds(small[1], height):
            part = corners.subsurface(x, y, w, h)
            if w and h:
                pygame.transform.scale(part, (to_w, to_h), image.subsurface(to_x, to_y, to_w, to_h))
    return image


def _thirds(short: int, long: int) -> list[tuple[int, int, int, int]]:
    """The start and length of each end and of the middle pixel, before and after stretching."""
    first = short // 2
    last = short - first - 1
    return [
        (0, first, 0, first),
        (first, 1, first, long - short + 1),
        (first + 1, last, long - last, last),
    ]


@lru_cache(maxsize=48)
def glow(radius: int, colour: Colour) -> Surface:
    """A pool of light on black, to be added to a picture."""
    small = opaque((64, 64))
    pygame.surfarray.blit_array(small, (_GLOW * colour).astype(np.uint8))
    return pygame.transform.smoothscale(small, (2 * radius + 1, 2 * radius + 1))


def add_glow(surface: Surface, at: Point, radius: float, colour: Colour) -> None:
    pixels = round(radius)
    corner = round(at[0]) - pixels, round(at[1]) - pixels
    if surface.get_rect().colliderect((corner, (2 * pixels, 2 * pixels))):
        surface.blit(glow(pixels, colour), corner, special_flags=pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=4)
def vignette(size: tuple[int, int], centre: Colour, corner: Colour) -> Surface:
    axis = np.linspace(-1, 1, 96)
    share = (np.hypot(*np.meshgrid(axis, axis)) / math.sqrt(2))[..., None] ** 2.2
    small = opaque((96, 96))
    pygame.surfarray.blit_array(small, ((1 - share) * centre + share * corner).astype(np.uint8))
    return pygame.transform.smoothscale(small, size)


def polygon(surface: Surface, colour: Colour, points: Sequence[Point]) -> None:
    pygame.draw.polygon(surface, colour, points)
    pygame.draw.aalines(surface, colour, True, points)


def stroke(surface: Surface, colour: Colour, points: Sequence[Point], width: float) -> None:
    """A smooth line of any width through `points`."""
    if width <= 1.2:
        if len(points) == 2:
            # Given only two points, pygame-ce's `aalines` reads a third from stray memory.
            pygame.draw.aaline(surface, colour, points[0], points[1])
        else:
            pygame.draw.aalines(surface, colour, False, points)
        return
    half, left, right = (width - 1) / 2, [], []
    befores, afters = [points[0], *points[:-1]], [*points[1:], points[-1]]
    for (x0, y0), (x, y), (x1, y1) in zip(befores, points, afters, strict=True):
        reach = half / (math.hypot(x1 - x0, y1 - y0) or 1.0)
        dx, dy = (y1 - y0) * reach, (x0 - x1) * reach
        left.append((x + dx, y + dy))
        right.append((x - dx, y - dy))
    polygon(surface, colour, left + right[::-1])


def ring(surface: Surface, colour: Colour, at: Point, radius: float, width: float) -> None:
    steps = max(2, round(min(72, 16 + radius)))
    angles = [math.tau * step / steps for step in range(steps + 1)]
    points = [(at[0] + radius * math.sin(a), at[1] - radius * math.cos(a)) for a in angles]
    stroke(surface, colour, points, width)

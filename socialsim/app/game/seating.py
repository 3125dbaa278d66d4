"""Where each face sits on the board: a ring for each circle, with nothing overlapping."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import accumulate, combinations

import numpy as np
from pygame import Rect

from socialsim.assets.drawing import Point

# A small circle needs more room for each member than a large one.
_SPARE_SEATS = 2
_SNUG = 0.84
"""How far out from the middle a member sits, where a loose one sits at 1."""
_MOST_NUDGES = 200


def share_out(area: Rect, sizes: Sequence[int]) -> list[Rect]:
    """A plot for each circle, in their order, by halving the area again and again."""
    if len(sizes) < 2:
        return [area] * len(sizes)
    sums = list(accumulate(size + _SPARE_SEATS for size in sizes))
    cut = min(range(1, len(sizes)), key=lambda at: abs(2 * sums[at - 1] - sums[-1]))
    share, first, second = sums[cut - 1] / sums[-1], area.copy(), area.copy()
    if area.w > 1.25 * area.h:
        first.w = round(area.w * share)
        second.x, second.w = first.right, area.w - first.w
    else:
        first.h = round(area.h * share)
        second.y, second.h = first.bottom, area.h - first.h
    return share_out(first, sizes[:cut]) + share_out(second, sizes[cut:])


def seat(
    rings: Iterable[tuple[Rect, Sequence[str]]],
    loose: Collection[str],
    links: Iterable[tuple[str, str]],
    before: Mapping[str, Point],
    elbows: float,
) -> dict[str, Point]:
    """Whoever sat `before` stays near that seat. The rest sit near those they are linked to.

    Those who would sit less than `elbows` apart in their ring sit in rows.
    """
    spots: dict[str, Point] = {}
    middles: dict[str, Point] = {}
    for ring, names in rings:
        spots |= zip(names, _round(ring, len(names), elbows), strict=True)
        middles |= dict.fromkeys(names, ring.center)
    linked: dict[str, list[str]] = {name: [] for name in spots}
    for a, b in links:
        linked[a].append(b)
        linked[b].append(a)

    def cost(name: str) -> float:
        if name in before:
            return math.dist(spots[name], before[name]) ** 2
        return sum(math.dist(spots[name], spots[other]) for other in linked[name])

    pairs = [(a, b) for a, b in combinations(spots, 2) if middles[a] == middles[b]]
    for a, b in pairs * 4:
        was = cost(a) + cost(b)
        spots[a], spots[b] = spots[b], spots[a]
        if cost(a) + cost(b) >= was:
            spots[a], spots[b] = spots[b], spots[a]
    for name in spots.keys() - set(loose):
        (x, y), (across, down) = middles[name], spots[name]
        spots[name] = x + (across - x) * _SNUG, y + (down - y) * _SNUG
    return spots


def _round(ring: Rect, count: int, elbows: float) -> list[Point]:
    """Evenly along an oval, with a gap at the top for its title."""
    turns = np.linspace(0, math.tau, 120)
    x, y = ring.centerx + ring.w / 2 * np.sin(turns), ring.centery - ring.h / 2 * np.cos(turns)
    walked = np.append(0, np.hypot(np.diff(x), np.diff(y)).cumsum())
    if walked[-1] < count * elbows:
        return _in_rows(ring, count)
    stops = (np.arange(count) + 0.6) / (count + 0.2) * walked[-1]
    across, down = (np.interp(stops, walked, axis).tolist() for axis in (x, y))
    return list(zip(across, down, strict=True))


def _in_rows(ring: Rect, count: int) -> list[Point]:
    columns = math.ceil(math.sqrt(count * max(ring.w, 1) / max(ring.h, 1)))
    across = np.linspace(ring.left, ring.right, columns).tolist()
    down = np.linspace(ring.top, ring.bottom, math.ceil(count / columns)).tolist()
    return [(x, y) for y in down for x in across][:count]


def nudge_apart(boxes: Sequence[Rect], area: Rect) -> bool:
    """Move the boxes until none touches another. Returns whether that could be done."""
    for _ in range(_MOST_NUDGES):
        for box in boxes:
            box.clamp_ip(area)
        touching = [(a, b) for a, b in combinations(boxes, 2) if a.colliderect(b)]
        if not touching:
            return True
        for a, b in touching:
            shared = a.clip(b)
            dx = (shared.w // 2 + 1) * (1 if a.centerx > b.centerx else -1)
            dy = (shared.h // 2 + 1) * (1 if a.centery > b.centery else -1)
            dx, dy = (dx, dy // 8) if shared.w < shared.h else (dx // 8, dy)
            a.move_ip(dx, dy)
            b.move_ip(-dx, -dy)
    return False

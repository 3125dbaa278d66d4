"""A plan of the ground about a scene's places: roads, buildings, lamps and woods, in metres."""

import math
import random
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

import numpy as np

from socialsim.assets import buildings, scenery
from socialsim.assets.drawing import Drawing, Point
from socialsim.assets.palette import darker, lighter, mix
from socialsim.assets.scenery import EARTH, GRASS
from socialsim.view.camera import Bounds, Points, bounds_of

_USUAL_RADIUS = 6.0
_OPEN_COUNTRY = 16.0
_PLOT = 16
_OVERHANG = 12
_MOST_PLOTS = 4096


@dataclass(frozen=True)
class Site:
    label: str
    kind: str
    position: Point
    radius: float


@dataclass(frozen=True)
class Prop:
    drawing: Drawing
    position: Point


@dataclass
class Plot:
    """What grows in one square of the countryside."""

    patches: Drawing = field(default_factory=Drawing)
    plants: Drawing = field(default_factory=Drawing)
    props: list[Prop] = field(default_factory=list)


class Village:
    def __init__(self, sites: Sequence[Site]) -> None:
        # Hosts measure in pixels, tiles or metres; the size of their places tells which.
        self.units_per_metre = statistics.median(s.radius for s in sites) / _USUAL_RADIUS or 1.0
        self.sites = sites
        self.centres = np.array([site.position for site in sites]) / self.units_per_metre
        self.radii = np.array([site.radius for site in sites]) / self.units_per_metre
        self.roads = np.array(list(self._roads())).reshape(-1, 2, 2)
        self._road_boxes = self.roads.min(axis=1) - 3, self.roads.max(axis=1) + 3
        self.buildings = [self._building(index) for index in range(len(sites))]
        extents = {art: art.bounds() for art in {prop.drawing for prop in self.buildings}}
        self.walls = np.array([np.add(extents[b.drawing], b.position * 2) for b in self.buildings])
        reach = self.radii[:, None]
        low = np.minimum(self.centres - reach, self.walls[:, :2]).min(axis=0) - 1
        high = np.maximum(self.centres + reach, self.walls[:, 2:]).max(axis=0) + 2
        left, top, right, bottom = (np.concatenate([low, high]) * self.units_per_metre).tolist()
        self.bounds: Bounds = (left, top, right, bottom)
        self._plots: dict[tuple[int, int], Plot] = {}
        self._props: dict[int, list[Prop]] = {}

    def sites_near(self, box: Bounds) -> list[int]:
        reach = self.radii[:, None] + 20
        near = (self.centres + reach > box[:2]) & (self.centres - reach < box[2:])
        return np.flatnonzero(near.all(axis=1)).tolist()

    def roads_near(self, box: Bounds) -> Points:
        near = (self._road_boxes[1] > box[:2]) & (self._road_boxes[0] < box[2:])
        roads: Points = self.roads[near[:, 0] & near[:, 1]]
        return roads

    def plots_near(self, box: Bounds) -> list[Plot]:
        left, top = (math.floor((edge - _OVERHANG / 2) / _PLOT) for edge in box[:2])
        right, bottom = (math.floor((edge + _OVERHANG) / _PLOT) for edge in box[2:])
        if len(self._plots) > _MOST_PLOTS:
            self._plots.clear()
        squares = list(product(range(left, right + 1), range(top, bottom + 1)))
        self._plots.update({at: self._grow(*at) for at in squares if at not in self._plots})
        return [self._plots[at] for at in squares]

    def floor(self, index: int) -> Prop:
        paved = self.sites[index].kind in buildings.PAVED_KINDS
        art = scenery.floor(round(self.radii.item(index), 1), paved, index % 3)
        return Prop(art, (self.centres.item(index, 0), self.centres.item(index, 1)))

    def props(self, index: int) -> list[Prop]:
        """All that stands about a place."""
        if index not in self._props:
            self._props[index] = [self.buildings[index], *self._fittings(index)]
        return self._props[index]

    def _roads(self) -> Iterator[tuple[Point, Point]]:
        """Join two places unless a third lies nearer to both."""
        for index, here in enumerate(self.centres):
            distances = np.hypot(*(self.centres - here).T)
            nearest = np.argsort(distances, kind="stable")[1:7]
            for other in nearest[nearest > index]:
                onward = np.hypot(*(self.centres[nearest] - self.centres[other]).T)
                if not (np.maximum(onward, distances[nearest]) < distances[other] * 0.97).any():
                    yield tuple(here), tuple(self.centres[other])

    def _road_distances(self, points: Sequence[Point]) -> list[float]:
        """How far each of some neighbouring points is from a road, if one is near."""
        spots = np.array(points)
        roads = self.roads_near(bounds_of(spots, _OPEN_COUNTRY))
        along, offsets = roads[:, 1] - roads[:, 0], spots[:, None] - roads[:, 0]
        share = ((offsets * along).sum(axis=2) / ((along**2).sum(axis=1) + 1e-9)).clip(0, 1)
        gaps = np.linalg.norm(offsets - along * share[..., None], axis=2)
        return list(gaps.min(axis=1, initial=_OPEN_COUNTRY))

    def _clearances(self, points: Sequence[Point]) -> list[float]:
        """How far each of some neighbouring points is from every place, building and road."""
        near = self.sites_near(bounds_of(np.array(points), _OPEN_COUNTRY))
        spots, walls = np.array(points)[:, None], self.walls[near]
        from_sites = np.linalg.norm(spots - self.centres[near], axis=2) - self.radii[near]
        from_walls = np.maximum(walls[:, :2] - spots, spots - walls[:, 2:]).max(axis=2)
        from_roads = np.array(self._road_distances(points))[:, None] - 1.5
        return list(np.hstack([from_sites, from_walls, from_roads]).min(axis=1))

    def _building(self, index: int) -> Prop:
        (x, y), radius = self.centres[index].tolist(), float(self.radii[index])
        kind = self.sites[index].kind
        art = buildings.building(kind, index % buildings.VARIETIES)
        if kind == "well":
            return Prop(art, (x, y - radius * 0.72))
        spots = [(x, y - radius * 0.92), *((x + aside, y - radius * 0.62) for aside in (8, -8))]
        behind, right, left = self._road_distances([(across, up - 4) for across, up in spots])
        if behind > 3 or kind in buildings.HOME_KINDS:
            return Prop(art, spots[0])
        # It steps aside from a road that would run through it.
        return Prop(art, spots[1 if right >= left else 2])

    def _fittings(self, index: int) -> Iterator[Prop]:
        (x, y), radius = self.centres[index].tolist(), float(self.radii[index])
        at_home = self.sites[index].kind in buildings.HOME_KINDS
        for side in (-1, 1):
            spots = [
                (x + side * (radius + 0.6) * math.cos(turn), y + (radius + 0.6) * math.sin(turn))
                for turn in (0.3, 0.75, 0.0)
            ]
            if side > 0 or not at_home:
                off_road = np.minimum(self._road_distances(spots), 2.5).argmax()
                yield Prop(scenery.lamp_post(), spots[off_road])
        patch = (x - radius - 5.5, y + 4)
        if at_home and self._clearances([(patch[0], patch[1] - 2)])[0] > 3:
            yield Prop(scenery.garden(index % 3), patch)

    def _grow(self, column: int, row: int) -> Plot:
        dice = random.Random(f"{column} {row}")
        plot = Plot()

        def anywhere() -> Point:
            return (column + dice.random()) * _PLOT, (row + dice.random()) * _PLOT

        for _ in range(5):
            tint = mix((92, 142, 86), (120, 162, 88), dice.random())
            size = dice.uniform(2, 5)
            plot.patches.oval(tint, anywhere(), size, size * 0.55)
        for _ in range(14):
            x, y = anywhere()
            blades = (-0.4, -0.5), (-0.1, -0.2), (0, -0.7), (0.14, -0.2), (0.45, -0.5), (0.2, 0)
            points = [(x + dx, y + dy) for dx, dy in ((-0.2, 0), *blades)]
            plot.plants.polygon(dice.choice((darker(GRASS, 0.14), lighter(GRASS, 0.14))), *points)
        x, y = anywhere()
        petals = dice.choice(((250, 244, 220), (250, 214, 96), (214, 170, 236)))
        for _ in range(6):
            plot.plants.oval(petals, (x + dice.gauss(0, 1), y + dice.gauss(0, 0.6)), 0.15)
        spots = [
            (
                (column + (across + dice.random() * 0.8) / 4) * _PLOT,
                (row + (down + dice.random() * 0.8) / 4) * _PLOT,
            )
            for across, down in product(range(4), repeat=2)
        ]
        crowns = [(x, y - 5) for x, y in spots]
        rooms = np.reshape(self._clearances(spots + crowns), (2, -1)).min(axis=0)
        for (x, y), room in zip(spots, rooms.tolist(), strict=True):
            if room > 3.2 and dice.random() < 0.1 + min(0.7, (max(room - 6, 0) / 9) ** 2):
                plot.props.append(Prop(scenery.tree(dice.randrange(10)), (x, y)))
            elif room > 1.5 and dice.random() < 0.14:
                plot.props.append(Prop(scenery.bush(dice.randrange(3)), (x, y)))
        return plot


def road_drawing(start: Sequence[float], end: Sequence[float], *, verge: bool) -> Drawing:
    """A trodden track that wanders a little; its verge is a wider, greener one beneath."""
    length = math.dist(start, end) or 1.0
    along = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    steps = min(round(length / 0.8) + 1, 200)
    edges: dict[int, list[Point]] = {1: [], -1: []}
    for step, (side, edge) in product(range(steps + 1), edges.items()):
        far = length * step / steps
        wander = 0.55 * math.sin(far / 4.5 + start[0]) + 0.14 * math.sin(far * 0.9 + side)
        aside = wander + side * (1.85 if verge else 1.3)
        x, y = start[0] + along[0] * far, start[1] + along[1] * far
        edge.append((x + along[1] * aside, y - along[0] * aside))
    road = Drawing()
    road.polygon(mix(EARTH, GRASS, 0.6) if verge else EARTH, *edges[1], *edges[-1][::-1])
    return road

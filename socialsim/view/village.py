"""A plan of the ground about a scene's places: roads, buildings, lamps and woods, in metres."""

import math
import random
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from socialsim.assets import buildings, scenery
from socialsim.assets.drawing import Drawing, Point, Shape
from socialsim.assets.palette import Colour
from socialsim.assets.scenery import EARTH, GRASS
from socialsim.view.camera import Bounds, Points, Rows, bounds_of
from socialsim.view.standing import REACH_METRES

_USUAL_RADIUS = 6.0
_OPEN_COUNTRY = 16.0
_PLOT = 16
_MEADOWS = 24
_OVERHANG = 12
_MOST_PLOTS = 4096


@dataclass(frozen=True)
class Site:
    label: str
    kind: str
    position: Point
    radius: float

    @property
    def foot(self) -> Point:
        """Where its name goes."""
        return self.position[0], self.position[1] + self.radius


@dataclass(frozen=True)
class Prop:
    drawing: Drawing
    position: Point = (0, 0)

    def touches(self, box: Bounds) -> bool:
        (x, y), (left, top, right, bottom) = self.position, self.drawing.bounds
        return x + left < box[2] and y + top < box[3] and x + right > box[0] and y + bottom > box[1]

    def shapes_in(self, box: Bounds) -> list[Shape]:
        x, y = self.position
        inside = _overlapping(self.drawing.boxes, (box[0] - x, box[1] - y, box[2] - x, box[3] - y))
        return [self.drawing.shapes[index] for index in inside.tolist()]


@dataclass(frozen=True)
class LandPlot:
    """What grows in one square of the countryside."""

    patches: Prop
    plants: Prop
    props: list[Prop]


class Village:
    def __init__(self, sites: Sequence[Site], ground: Colour = GRASS) -> None:
        self.ground = ground
        # Hosts measure in pixels, tiles or metres; the size of their places tells which.
        self.units_per_metre = statistics.median(s.radius for s in sites) / _USUAL_RADIUS or 1.0
        self.sites = sites
        self.centres = np.array([site.position for site in sites]) / self.units_per_metre
        self.radii = np.array([site.radius for site in sites]) / self.units_per_metre
        self.roads = np.array(list(self._roads())).reshape(-1, 2, 2)
        self._road_boxes = np.hstack([self.roads.min(axis=1) - 3, self.roads.max(axis=1) + 3])
        about = self.radii[:, None] + 20
        self._site_boxes = np.hstack([self.centres - about, self.centres + about])
        self.buildings = [self._building(index) for index in range(len(sites))]
        self.walls = np.array([np.add(b.drawing.bounds, b.position * 2) for b in self.buildings])
        reach = self.radii[:, None]
        low = np.minimum(self.centres - reach, self.walls[:, :2]).min(axis=0) - 1
        high = np.maximum(self.centres + reach, self.walls[:, 2:]).max(axis=0) + 2
        left, top, right, bottom = (np.concatenate([low, high]) * self.units_per_metre).tolist()
        self.bounds: Bounds = (left, top, right, bottom)
        self._plots: dict[tuple[int, int], LandPlot] = {}
        self._solids: dict[tuple[int, int], Points] = {}
        self._props: dict[int, list[Prop]] = {}

    def sites_near(self, box: Bounds) -> list[int]:
        near: list[int] = _overlapping(self._site_boxes, box).tolist()
        return near

    def survey(self, box: Bounds) -> Iterator[None]:
        """Work out what `scenery` needs, pausing after each plot or place that is new."""
        if len(self._plots) > _MOST_PLOTS:
            self._plots.clear()
            self._solids.clear()
        for square in _squares_near(box):
            if square not in self._plots:
                self._plot(square)
                yield
        for site in self.sites_near(box):
            if site not in self._props:
                self._props_at(site)
                yield

    def scenery(self, box: Bounds) -> tuple[list[Prop], list[Prop]]:
        """What lies flat in `box`, from the bottom up, and what stands there."""
        plots, sites = [self._plot(square) for square in _squares_near(box)], self.sites_near(box)
        roads = [
            (tuple(start), tuple(end))
            for start, end in self.roads[_overlapping(self._road_boxes, box)].tolist()
        ]
        land = [plot.patches for plot in plots] + [plot.plants for plot in plots]
        land += [
            Prop(scenery.road(*road, verge, self.ground))
            for verge in (True, False)
            for road in roads
        ]
        land += map(self._floor, sites)
        props = [prop for plot in plots for prop in plot.props]
        props += [prop for site in sites for prop in self._props_at(site)]
        # Smoothing spreads an edge a little.
        box = box[0] - 0.5, box[1] - 0.5, box[2] + 0.5, box[3] + 0.5
        return [flat for flat in land if flat.touches(box)], [p for p in props if p.touches(box)]

    def sketch(self, box: Bounds) -> tuple[list[Prop], list[Prop]]:
        """As `scenery`, with only what can be made out from afar."""
        land, sites = Drawing(), self.sites_near(box)
        for start, end in self.roads[_overlapping(self._road_boxes, box)].tolist():
            land.line(EARTH, 2.6, start, end)
        for site in sites:
            land.oval(EARTH, self.centres[site].tolist(), self.radii.item(site))
        return [Prop(land)], [self.buildings[site] for site in sites]

    def lights_near(self, box: Bounds) -> list[tuple[float, float, float]]:
        """The x, y and reach of each light that falls in `box`."""
        props = [prop for site in self.sites_near(box) for prop in self._props_at(site)]
        lights = [
            (
                prop.position[0] + light.position[0],
                prop.position[1] + light.position[1],
                light.reach,
            )
            for prop in props
            for light in prop.drawing.lights
        ]
        left, top, right, bottom = box
        return [
            (x, y, r) for x, y, r in lights if left - r < x < right + r and top - r < y < bottom + r
        ]

    def solids(self, sites: list[int]) -> Points:
        return _solids([self.buildings[site] for site in sites])

    def solids_near(self, point: Point) -> Points:
        """All that stands within a short walk of a point, both in the world's units."""
        column, row = (math.floor(axis / self.units_per_metre / _PLOT) for axis in point)
        if (column, row) not in self._solids:
            middle = np.array([[column + 0.5, row + 0.5]]) * _PLOT
            _, props = self.scenery(bounds_of(middle, _PLOT / 2 + REACH_METRES))
            self._solids[column, row] = _solids(props) * self.units_per_metre
        return self._solids[column, row]

    def chimneys(self, sites: list[int]) -> Points:
        homes = [self.buildings[site] for site in sites]
        tops = [np.add(top, home.position) for home in homes for top in home.drawing.chimneys]
        return np.array(tops).reshape(-1, 2)

    def _plot(self, square: tuple[int, int]) -> LandPlot:
        if square not in self._plots:
            self._plots[square] = self._grow(*square)
        return self._plots[square]

    def _floor(self, index: int) -> Prop:
        paved = self.sites[index].kind in buildings.PAVED_KINDS
        art = scenery.floor(round(self.radii.item(index), 1), paved, index % 3)
        return Prop(art, (self.centres.item(index, 0), self.centres.item(index, 1)))

    def _props_at(self, index: int) -> list[Prop]:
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
        roads = self.roads[_overlapping(self._road_boxes, bounds_of(spots, _OPEN_COUNTRY))]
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

    def _grow(self, column: int, row: int) -> LandPlot:
        dice = random.Random(f"{column} {row}")
        patches, plants = scenery.meadow(_PLOT, dice.randrange(_MEADOWS), self.ground)
        corner = column * _PLOT, row * _PLOT
        plot = LandPlot(Prop(patches, corner), Prop(plants, corner), [])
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


def _solids(props: list[Prop]) -> Points:
    return np.vstack([np.zeros((0, 4)), *(p.drawing.solids + p.position * 2 for p in props)])


def _overlapping(boxes: Points, box: Bounds) -> Rows:
    left, top, right, bottom = boxes.T
    return np.flatnonzero((left < box[2]) & (top < box[3]) & (right > box[0]) & (bottom > box[1]))


def _squares_near(box: Bounds) -> Iterator[tuple[int, int]]:
    left, top = (math.floor((edge - _OVERHANG / 2) / _PLOT) for edge in box[:2])
    right, bottom = (math.floor((edge + _OVERHANG) / _PLOT) for edge in box[2:])
    return product(range(left, right + 1), range(top, bottom + 1))

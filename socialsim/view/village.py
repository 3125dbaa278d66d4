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
from socialsim.assets.scenery import EARTH, GRASS, STONE
from socialsim.view.camera import Bounds

_USUAL_RADIUS = 6.0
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
        self.buildings = [self._building(index) for index in range(len(sites))]
        extents = {art: art.bounds() for art in {prop.drawing for prop in self.buildings}}
        self.walls = np.array([np.add(extents[b.drawing], b.position * 2) for b in self.buildings])
        reach = self.radii[:, None]
        low = np.minimum(self.centres - reach, self.walls[:, :2]).min(axis=0) - 1
        high = np.maximum(self.centres + reach, self.walls[:, 2:]).max(axis=0) + 2
        left, top, right, bottom = (np.concatenate([low, high]) * self.units_per_metre).tolist()
        self.bounds: Bounds = (left, top, right, bottom)
        self._plots: dict[tuple[int, int], Plot] = {}
        self._yards: dict[int, tuple[Drawing, list[Prop]]] = {}

    def sites_near(self, box: Bounds) -> list[int]:
        reach = self.radii[:, None] + 20
        near = (self.centres + reach > box[:2]) & (self.centres - reach < box[2:])
        return np.flatnonzero(near.all(axis=1)).tolist()

    def roads_near(self, box: Bounds) -> list[list[list[float]]]:
        near = (self.roads.max(axis=1) + 3 > box[:2]) & (self.roads.min(axis=1) - 3 < box[2:])
        return self.roads[near.all(axis=1)].tolist()  # type: ignore[no-any-return]

    def plots_near(self, box: Bounds) -> list[Plot]:
        left, top = (math.floor((edge - _OVERHANG / 2) / _PLOT) for edge in box[:2])
        right, bottom = (math.floor((edge + _OVERHANG) / _PLOT) for edge in box[2:])
        if len(self._plots) > _MOST_PLOTS:
            self._plots.clear()
        squares = list(product(range(left, right + 1), range(top, bottom + 1)))
        self._plots.update({at: self._grow(*at) for at in squares if at not in self._plots})
        return [self._plots[at] for at in squares]

    def yard(self, index: int) -> tuple[Drawing, list[Prop]]:
        """A place's floor, and all that stands about it."""
        if index not in self._yards:
            self._yards[index] = self._floor(index), [self.buildings[index], *self._fittings(index)]
        return self._yards[index]

    def _roads(self) -> Iterator[tuple[Point, Point]]:
        """Join two places unless a third lies nearer to both."""
        for index, here in enumerate(self.centres):
            distances = np.hypot(*(self.centres - here).T)
            nearest = np.argsort(distances, kind="stable")[1:7]
            for other in nearest[nearest > index]:
                onward = np.hypot(*(self.centres[nearest] - self.centres[other]).T)
                if not (np.maximum(onward, distances[nearest]) < distances[other] * 0.97).any():
                    yield tuple(here), tuple(self.centres[other])

    def _road_distance(self, point: Point) -> float:
        start, along = self.roads[:, 0], self.roads[:, 1] - self.roads[:, 0]
        share = ((point - start) * along).sum(axis=1) / ((along**2).sum(axis=1) + 1e-9)
        nearest = start + along * share.clip(0, 1)[:, None]
        return float(np.hypot(*(nearest - point).T).min(initial=math.inf))

    def _clearance(self, point: Point) -> float:
        """How far a point is from every place, building and road."""
        from_sites = (np.hypot(*(self.centres - point).T) - self.radii).min()
        outside = np.maximum(self.walls[:, :2] - point, point - self.walls[:, 2:]).max(axis=1)
        return float(min(from_sites, outside.min(), self._road_distance(point) - 1.5))

    def _building(self, index: int) -> Prop:
        (x, y), radius = self.centres[index].tolist(), float(self.radii[index])
        kind = self.sites[index].kind
        art = buildings.building(kind, index % buildings.VARIETIES)
        if kind == "well":
            return Prop(art, (x, y - radius * 0.72))
        blocks_road = self._road_distance((x, y - radius - 4)) < 3
        if blocks_road and kind not in buildings.HOME_KINDS:
            spots = [(x + side * 8.0, y - radius * 0.62) for side in (1, -1)]
            return Prop(art, max(spots, key=lambda at: self._road_distance((at[0], at[1] - 3))))
        return Prop(art, (x, y - radius * 0.92))

    def _fittings(self, index: int) -> Iterator[Prop]:
        (x, y), radius = self.centres[index].tolist(), float(self.radii[index])
        at_home = self.sites[index].kind in buildings.HOME_KINDS
        for side in (-1, 1):
            spots = [
                (x + side * (radius + 0.6) * math.cos(turn), y + (radius + 0.6) * math.sin(turn))
                for turn in (0.3, 0.75, 0.0)
            ]
            if side > 0 or not at_home:
                yield Prop(
                    scenery.lamp_post(),
                    max(spots, key=lambda at: min(self._road_distance(at), 2.5)),
                )
        patch = (x - radius - 5.5, y + 4)
        if at_home and self._clearance((patch[0], patch[1] - 2)) > 3:
            yield Prop(scenery.garden(index % 3), patch)

    def _floor(self, index: int) -> Drawing:
        (x, y), radius = self.centres[index].tolist(), float(self.radii[index])
        dice = random.Random(index)
        floor = Drawing()
        paved = self.sites[index].kind in buildings.PAVED_KINDS
        stone = mix(STONE, EARTH, 0.45)
        for step in range(18):
            at = x + radius * 0.8 * math.cos(step / 2.86), y + radius * 0.8 * math.sin(step / 2.86)
            floor.oval(EARTH, at, radius * dice.uniform(0.26, 0.36))
        floor.oval(darker(stone, 0.2) if paved else EARTH, (x, y), radius)
        rings = min(round(radius / 1.05), 12)
        for ring in range(rings):
            count = 3 + 5 * ring
            near, far = (radius * (ring + part) / rings for part in (0.04, 0.9))
            for step in range(count):
                start, end = (ring + math.tau * (step + part) / count for part in (0, 0.9))
                corners = [
                    (x + reach * math.cos(angle), y + reach * math.sin(angle))
                    for reach, angle in ((near, start), (far, start), (far, end), (near, end))
                ]
                if paved:
                    tint = mix(darker(stone, 0.1), lighter(stone, 0.16), dice.random())
                    floor.polygon(tint, *corners)
                elif dice.random() < 0.3:
                    size = dice.uniform(0.15, 0.5)
                    floor.oval(
                        darker(EARTH, dice.uniform(0.03, 0.12)), corners[0], size, size * 0.6
                    )
        return floor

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
        for across, down in product(range(4), repeat=2):
            x = (column + (across + dice.random() * 0.8) / 4) * _PLOT
            y = (row + (down + dice.random() * 0.8) / 4) * _PLOT
            room = min(self._clearance((x, y)), self._clearance((x, y - 5)))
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

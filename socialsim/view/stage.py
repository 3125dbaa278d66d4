"""Where everyone is on the screen this frame: in the village, in the graph, or gliding between."""

import math
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from pygame import Rect

from socialsim import Place, Society
from socialsim.assets.drawing import Point
from socialsim.assets.people import HEIGHT
from socialsim.assets.scenery import GRASS
from socialsim.view import elbow_room
from socialsim.view.areas import AreaChoice
from socialsim.view.backdrop import Backdrop
from socialsim.view.camera import Bounds, Camera, Points, Rows, bounds_of, project_as_host
from socialsim.view.census import Census
from socialsim.view.layout import GraphLayout
from socialsim.view.standing import Ground, Standing, depths_in
from socialsim.view.village import Site, Village
from socialsim.view.widgets import Ui
from socialsim.view.words import ViewWords

_GLIDE_SECONDS = 0.9
_MOST_SPRITES = 220
_MOST_SIGNS = 16
# From so many pixels a metre, people in a crowd have room for their names.
_CLOSE = 20
_DUSK = 19.0
_EASE_A_SECOND = 2.2
_SLOW_READ_SECONDS = 0.5

T = TypeVar("T")


class Stage:
    def __init__(self, society: Society) -> None:
        self.ui = Ui()
        self.census = Census(society)
        self.areas = AreaChoice(self.census)
        self._drawn_area = self.areas.shown
        self.map_camera, self.graph_camera = Camera(), Camera()
        self.layout = GraphLayout()
        self.backdrop: Backdrop | None = None
        self.host_camera: Callable[[Point], Point] | None = None
        self.selected: str | None = None
        self.partner: str | None = None
        self.hovered: str | None = None
        # Those whom a window moves by leaps, and who are shown to walk.
        self.eased: set[str | None] = set()
        # While one scene holds everyone's attention, there is no small talk and no signpost,
        # and nobody steps aside out of the picture.
        self.hushed = False
        # What to press for the next area, since a window may keep plain M for itself.
        self.area_key = "M"
        # Whether a handful of people fill the graph's whole area, with all of their ties.
        self.roomy = False
        # Ties that stand out from the rest, each from its source to its target.
        self.stressed: list[tuple[str, str]] = []
        self.seconds = 0.0
        # Whether this frame must paint everything in full, however long that takes.
        self.complete = True
        self.area = Rect(0, 0, 0, 0)
        self.world: Points = np.zeros((0, 2))
        # Where figures stand on the map, which in a small cast may be some steps from `world`.
        self.feet: Points = self.world
        # How solid each figure is. One who passes behind a house does not tread on its roof.
        self.opacities: Points = np.zeros(0)
        self.centres: Points = self.world
        self.visible: Rows = np.zeros(0, dtype=np.intp)
        # Pixels a metre for figures, pixels across half a person, and whether to draw only dots.
        self.figure_scale, self.radius, self.far = 1.0, 1.0, False
        self.half_height = 1.0
        # Whether a crowd is seen from so close that everyone has a face and a name of their own.
        self.close = False
        self.drawn_rows = self.census.rows
        self._read: dict[str, tuple[object, Any]] = {}
        self.ground = GRASS
        self._places: list[Place] = []
        self._places_read_at = 0.0
        self._game_seconds, self._hours_a_second = society.time.seconds, 0.0
        self._standing = Standing()
        self._roamed: Bounds | None = None
        self._graph_bounds: Bounds | None = None
        self.read_places()
        self.graph = not (society.definitions(Place) and self.has_positions)
        self._glide: float | None = None

    @property
    def society(self) -> Society:
        return self.census.society

    @property
    def words(self) -> ViewWords:
        return self.census.words

    @property
    def has_positions(self) -> bool:
        return not np.isnan(self.census.people.positions).all()

    @property
    def blend(self) -> float:
        """0 in the village, 1 in the graph."""
        glide = self._glide or 0.0
        return glide * glide * (3 - 2 * glide)

    @property
    def camera(self) -> Camera:
        return self.graph_camera if self.graph else self.map_camera

    @property
    def hour(self) -> float:
        """The hour whose light to show. It stays at dusk while days flicker past."""
        return _DUSK if self._hours_a_second > 3 else self.society.time.seconds / 3600

    @property
    def spaced(self) -> bool:
        """Whether people are drawn clear of each other."""
        return self.census.small or self.close

    @property
    def focus(self) -> str | None:
        return self.selected or self.hovered

    @property
    def arrow_gap(self) -> float:
        """How far short of someone's middle an arrow stops."""
        return 1.3 * self.radius + 2

    @property
    def signposted(self) -> list[Site]:
        """The places whose names are shown."""
        sites = self.backdrop.sites_in_sight() if self.backdrop else []
        hidden = self.blend or self.host_camera or self.hushed or len(sites) > _MOST_SIGNS
        return [] if hidden else sites

    def centre(self, name: str | None) -> Point | None:
        """The pixel at the middle of someone, if they are anywhere."""
        row = self.drawn_rows.get(name or "")
        if row is None or row >= len(self.centres):
            return None
        x, y = self.centres[row].tolist()
        return None if math.isnan(x) else (x, y)

    def body(self, centre: Point) -> Rect:
        """The box about someone drawn at `centre`."""
        across, up = self.radius, self.half_height
        return Rect(centre[0] - across, centre[1] - up, 2 * across, 2 * up)

    def on_screen(self) -> list[tuple[int, Point]]:
        """The row and centre of everyone in sight, from the back to the front."""
        rows = self.visible[np.argsort(self.centres[self.visible, 1], kind="stable")]
        return list(zip(rows.tolist(), map(tuple, self.centres[rows].tolist()), strict=True))

    def person_at(self, pixel: Point) -> str | None:
        if not len(self.visible):
            return None
        distances = np.hypot(*(self.centres[self.visible] - pixel).T)
        nearest = int(distances.argmin())
        if distances[nearest] > max(self.radius * (1.8 - 0.5 * self.blend), 8):
            return None
        return self.census.names[int(self.visible[nearest])]

    def show(self, society: Society) -> None:
        """Change to another society, or to another moment of the same one."""
        self.census.change_to(society)
        self._read = {}
        self.read_places()

    def throttled(self, what: str, about: object, read: Callable[[], T]) -> T:
        """What `read` gives, or gave a moment ago: for what is too slow to ask on every frame."""
        about = about, int(self.seconds / _SLOW_READ_SECONDS)
        if self.complete or what not in self._read or self._read[what][0] != about:
            self._read[what] = about, read()
        value: T = self._read[what][1]
        return value

    def read_places(self) -> None:
        self._places_read_at = self.seconds
        places = [
            place.model_copy(update={"label": self.society.translate("place", name)})
            for name, place in self.society.definitions(Place).items()
            if place.area == self.areas.shown
        ]
        if places != self._places or (
            self.backdrop and self.backdrop.village.ground != self.ground
        ):
            self._places = places
            sites = [
                Site(p.label or p.name, (p.kind or p.name).casefold(), p.position, p.radius)
                for p in places
            ]
            self.backdrop = Backdrop(Village(sites, self.ground)) if sites else None

    def advance(self, area: Rect, seconds: float, *, pointing: bool) -> None:
        """Read the society, and move every animation on by `seconds`."""
        self.area = area
        self.seconds += seconds
        self.census.refresh(complete=self.complete)
        if self.ui.language != self.census.language:
            self.ui.language, self._read = self.census.language, {}
            self.read_places()
        self.drawn_rows = rows = self.census.rows
        self.selected = self.selected if self.selected in rows else None
        self.partner = self.partner if self.partner in rows else None
        self.areas.follow(self.selected)
        if self.areas.shown != self._drawn_area:
            # Each area has its own ground.
            self._drawn_area, self._roamed = self.areas.shown, None
            self.map_camera.reset()
            self._standing = Standing()
            self.read_places()
        elif self.seconds - self._places_read_at > 1:
            self.read_places()
        goal = float(self.graph or not (self.has_positions or self.host_camera))
        step = seconds / _GLIDE_SECONDS
        glide = goal if self._glide is None else self._glide
        self._glide = min(max(goal, glide - step), glide + step)
        self._place_people(seconds)
        mouse = self.ui.mouse
        self.hovered = self.person_at(mouse) if mouse and pointing else None
        before, self._game_seconds = self._game_seconds, self.society.time.seconds
        # A lone jump, as when a replay seeks, counts for little.
        pace = min(abs(self._game_seconds - before) / 3600 / (seconds or 1), 20)
        self._hours_a_second += (pace - self._hours_a_second) * min(seconds, 0.05)

    def _place_people(self, seconds: float) -> None:
        people, blend, self.close = self.census.people, self.blend, False
        if blend < 1:
            behind = people.previous_positions - people.positions
            behind[np.isnan(behind)] = 0
            before = self.world
            self.world = people.positions + behind * (1 - self.society.tick_fraction)
            if self.eased and len(before) == len(self.world):
                rows = [self.census.rows[name] for name in self.eased if name in self.census.rows]
                lag = np.nan_to_num(before[rows] - self.world[rows])
                self.world[rows] += lag * max(1 - _EASE_A_SECOND * seconds, 0)
            if self.areas.in_use:
                self.world[self.areas.elsewhere()] = np.nan
        in_village, half_width = self._in_village(seconds) if blend < 1 else (self.world, 0.0)
        in_graph, token = self._in_graph(seconds) if blend > 0 else (self.world, 0.0)
        if 0 < blend < 1:
            in_village = np.where(np.isnan(in_village), in_graph, in_village)
            self.centres = in_village + (in_graph - in_village) * blend
        else:
            self.centres = in_graph if blend else in_village
        self.radius = half_width + (token - half_width) * blend
        self.visible = self._in_sight(self.centres, 2 * self.radius)
        self.far = not self.census.small and (len(self.visible) > _MOST_SPRITES or self.radius < 4)
        self.half_height = self.radius * (1 if self.far or self.host_camera else 1.7 - 0.7 * blend)

    def _in_sight(self, pixels: Points, margin: float) -> Rows:
        reach, (x, y) = self.ui.surface.get_rect().inflate(2 * margin, 2 * margin), pixels.T
        return np.flatnonzero(
            (x > reach.left) & (x < reach.right) & (y > reach.top) & (y < reach.bottom)
        )

    def _in_village(self, seconds: float) -> tuple[Points, float]:
        self.feet, self.opacities = self.world, np.ones(len(self.world))
        if self.host_camera:
            return project_as_host(self.host_camera, self.world), self.ui.px(11)
        if self.backdrop:
            bounds, metre = self.backdrop.village.bounds, self.backdrop.village.units_per_metre
        else:
            bounds = self._ground_covered()
            metre = (bounds[2] - bounds[0]) / (24 * max(len(self.world), 16) ** 0.5)
        self.map_camera.frame(bounds, self.area, self.ui.px(40) / metre)
        pixels_a_metre = self.map_camera.scale * metre
        if self.census.small:
            self.figure_scale = max(pixels_a_metre, 7.0 * self.ui.scale)
            self._stand_apart(np.arange(len(self.world)), bounds, seconds)
        else:
            # Close up, a crowd grows more slowly than its ground, and so opens out.
            self.figure_scale = min(0.75 * pixels_a_metre, self.ui.px(5) + 0.3 * pixels_a_metre)
            if pixels_a_metre >= self.ui.px(_CLOSE):
                near = self._in_sight(self.map_camera.project(self.world), 8 * self.figure_scale)
                self.close = len(near) <= _MOST_SPRITES
            if self.close:
                self._stand_apart(near, bounds, seconds)
            elif self.backdrop and len(self.backdrop.solids) and not self.far:
                rows = self.visible[self.visible < len(self.world)]
                depths = depths_in(self.backdrop.solids, self.world[rows] / metre)
                self.opacities[rows] = 1 - 0.62 * depths.clip(max=1)
        centres = self.map_camera.project(self.feet)
        centres[:, 1] -= self.figure_scale * HEIGHT / 2
        return centres, self.figure_scale * 1.1

    def _stand_apart(self, rows: Rows, bounds: Bounds, seconds: float) -> None:
        ui, camera, census = self.ui, self.map_camera, self.census
        sites = list(self.backdrop.village.sites) if self.backdrop and not self.hushed else []
        if self.hushed:
            bounds = (*camera.to_world(self.area.topleft), *camera.to_world(self.area.bottomright))
        ground = Ground(
            self.figure_scale / camera.scale,
            bounds,
            self.backdrop.village.solids_near if self.backdrop else lambda _: np.zeros((0, 4)),
            elbow_room.signs(ui, sites if len(sites) <= _MOST_SIGNS else [], camera),
        )
        true = self.world[rows]
        present = int(np.count_nonzero(~np.isnan(true[:, 0])))
        rooms = elbow_room.rooms(ui, census, rows, self.figure_scale, present) / camera.scale
        first = elbow_room.foremost(census, rows, true, ground.metre)
        self._standing.follow(rows, true, rooms, ground, first, seconds)
        self.feet = self.world.copy()
        self.feet[rows] = self._standing.feet
        self.opacities[rows] = (1 - 2 * self._standing.depths_in_scenery(ground)).clip(0)

    def _ground_covered(self) -> Bounds:
        """With no places to frame, frame all the ground that people have walked, and some more."""
        now, before = bounds_of(self.world, 0), self._roamed
        if (
            before is None
            or min(*np.subtract(now[:2], before[:2]), *np.subtract(before[2:], now[2:])) < 0
        ):
            corners = np.array([now, before or now]).reshape(-1, 2)
            before = self._roamed = bounds_of(
                corners, 0.06 * float(np.ptp(corners, axis=0).max()) or 10
            )
        return before

    def _in_graph(self, seconds: float) -> tuple[Points, float]:
        self.layout.follow(self.census, seconds, complete=self.complete)
        wanted = self.layout.bounds
        held = np.array(self._graph_bounds or wanted)
        # The frame moves only for a real change, since each new scale means new sprites.
        if self.layout.is_still:
            held += (wanted - held) * min(1.0, 8 * seconds)
        elif np.abs(held - wanted).max() > 0.02 * (held[2] - held[0]) + 0.4:
            held += (wanted - held) * min(1.0, 2 * seconds)
        self._graph_bounds = tuple(held.tolist())
        self.graph_camera.frame(
            self._graph_bounds, self.area, self.ui.px(260 if self.roomy else 170)
        )
        radius = min(0.36 * self.graph_camera.scale, self.ui.px(32 if self.roomy else 26))
        return self.graph_camera.project(self.layout.points), max(radius, 3 * self.census.small)

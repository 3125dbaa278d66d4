"""What is acted out in the village: a walk up to someone, and the time that a move takes."""

import math

import numpy as np

from socialsim.app.game.sheets import Sheet
from socialsim.assets.drawing import Point
from socialsim.assets.people import HEIGHT
from socialsim.story.evening import Evening
from socialsim.view import paint
from socialsim.view.camera import ZOOM_STEP, bounds_of
from socialsim.view.close_up import zoom_to_faces
from socialsim.view.stage import Stage

_CLOSE_STEPS = 2
_WALK_SECONDS, _STANDING_SECONDS = 0.65, 0.2
_WALK_PIXELS = 210
_PASSING_SECONDS, _LONGEST_SECONDS = 1.7, 4.0
_USUAL_GAME_SECONDS = 1800


def look_closely(stage: Stage, point: Point | None) -> None:
    """Always from one distance, since each new one means painting the ground again."""
    camera = stage.map_camera
    if stage.census.small:
        camera.steps = _CLOSE_STEPS
    elif stage.area:
        zoom_to_faces(stage)
    if point:
        camera.look_at(point)


def frame_everyone(stage: Stage) -> None:
    """Call after a frame, to fit the next to where people stand."""
    camera, area, ui = stage.map_camera, stage.area, stage.ui
    left, top, right, bottom = bounds_of(stage.census.people.positions, 1e-3)
    fits = min((area.w - ui.px(80)) / (right - left), (area.h - ui.px(130)) / (bottom - top))
    if steps := math.floor(math.log(max(fits / (camera.scale or 1), 1e-3), ZOOM_STEP)):
        camera.zoom(steps, area.center)
    camera.look_at(((left + right) / 2, (top + bottom) / 2 - ui.px(30) / camera.scale))


def keep_formation(stage: Stage) -> None:
    """Draw everyone exactly where they stand. The view would put so many people in rows."""
    if not stage.blend and stage.census.small:
        stage.feet, stage.opacities = stage.world, np.ones(len(stage.world))
        stage.centres = stage.map_camera.project(stage.world) - (0, stage.figure_scale * HEIGHT / 2)


class Walk(Sheet):
    """The society has put `name` there already. They are shown to walk the last stretch."""

    in_village = True

    def __init__(self, stage: Stage, name: str, to: str, start: Point, end: Point) -> None:
        self._stage, self._seconds = stage, 0.0
        self.people = [name, to]
        self._end, self._way = np.array(end), np.subtract(start, end)
        look_closely(stage, None)
        self._way *= min(
            stage.ui.px(_WALK_PIXELS) / stage.map_camera.scale / math.dist(start, end), 1
        )
        # With no column at the right, the middle of the window lies off the middle of the view.
        aside = (stage.ui.surface.get_rect().centerx - stage.area.centerx) / stage.map_camera.scale
        look_closely(stage, (end[0] - aside, end[1]))

    def update(self, seconds: float) -> None:
        stage = self._stage
        self._seconds += seconds
        self.done |= self._seconds > _WALK_SECONDS + _STANDING_SECONDS
        left = max(1 - self._seconds / _WALK_SECONDS, 0)
        spots = self._end + self._way * left, stage.society.position(self.people[1])
        # The view shows people a tick behind, and these two must be seen to meet.
        for name, spot in zip(self.people, spots, strict=True):
            if spot is not None and (row := stage.census.rows[name]) < len(stage.world):
                stage.world[row] = spot

    def light(self, stage: Stage) -> None:
        """The ground under the two."""
        for centre in filter(None, map(stage.centre, self.people)):
            paint.add_glow(stage.ui.surface, centre, 4 * stage.radius, (150, 116, 50))


class Passing(Sheet):
    """The village lives on for as long as the last move takes. A click lets it all pass."""

    def __init__(self, evening: Evening) -> None:
        self._evening, owed = evening, evening.busy_seconds
        # After a night, all that matters happens on the board.
        self.in_village = not evening.plot.case
        lasts = min(_PASSING_SECONDS * max(owed / _USUAL_GAME_SECONDS, 1), _LONGEST_SECONDS)
        self._pace = owed / lasts

    def close(self) -> None:
        self._pass(self._evening.busy_seconds)

    def update(self, seconds: float) -> None:
        self._pass(min(seconds * self._pace, self._evening.busy_seconds))

    def _pass(self, game_seconds: float) -> None:
        self._evening.advance(game_seconds)
        self.done = self._evening.busy_seconds <= 0 or self._evening.rung

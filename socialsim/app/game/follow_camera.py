"""The camera: close on the player, or drawn back over the whole village."""

import math

from socialsim.story.player import Player, Point
from socialsim.view.camera import ZOOM_STEP
from socialsim.view.stage import Stage

_RING_RADIUS = 0.17
"""How large earshot is from close up, as a share of the view's height."""
# A small cast should stay mostly in sight, however short its earshot.
_MOST_STEPS = 3
_GLIDE_A_SECOND = 3.5
# The share of the view, about its middle, that the player crosses before the camera follows.
_SLACK = 0.22


class FollowCamera:
    def __init__(self, stage: Stage, player: Player) -> None:
        self._stage, self._player = stage, player
        self._last_seen: Point | None = None
        self._following = False
        self._closing_in = player.moves_left != 0 and stage.census.small
        stage.map_camera.reset()

    @property
    def close(self) -> bool:
        return self._stage.map_camera.steps > 0

    def toggle(self) -> None:
        self._closing_in = not self.close
        self._stage.map_camera.reset()

    def hold(self, centre: Point, half: Point) -> None:
        """Keep a box in view, as large as it will go. Call after a frame, in place of `follow`."""
        camera, area = self._stage.map_camera, self._stage.area
        fits = min(area.w / half[0], area.h / half[1]) / 2 / (camera.scale or 1)
        if steps := math.floor(math.log(max(fits, 1e-3), ZOOM_STEP)):
            camera.zoom(steps, area.center)
        camera.look_at(centre)

    def _close_in(self, player: Point) -> None:
        stage, camera = self._stage, self._stage.map_camera
        ring = _RING_RADIUS * stage.area.h / (self._player.earshot * camera.scale or math.inf)
        steps = round(math.log(max(ring, 1), ZOOM_STEP))
        camera.zoom(min(steps, _MOST_STEPS) if stage.census.small else steps, stage.area.center)
        if self.close:
            camera.look_at(player)
        else:
            camera.reset()
        self._closing_in, self._following = False, True

    def follow(self, seconds: float) -> None:
        """Call after a frame. A camera that is dragged away stays there until the player walks."""
        stage, camera, player = self._stage, self._stage.map_camera, self._player.position
        if self._closing_in and player and not stage.blend:
            self._close_in(player)
        self._following |= player != self._last_seen
        self._last_seen = player
        if not (player and self._following and self.close and stage.area):
            return
        bounds = stage.backdrop.village.bounds if stage.backdrop else None
        goal = []
        for axis in (0, 1):
            half = stage.area.size[axis] / camera.scale / 2
            slack = _SLACK * half
            middle = min(max(camera.centre[axis], player[axis] - slack), player[axis] + slack)
            if bounds:
                low, high = bounds[axis] + half, bounds[axis + 2] - half
                middle = min(max(middle, low), high) if low < high else (low + high) / 2
                # The edge of the village gives way before the player leaves the picture.
                middle = min(max(middle, player[axis] - 0.8 * half), player[axis] + 0.8 * half)
            goal.append(middle)
        (x, y), share = camera.centre, min(_GLIDE_A_SECOND * seconds, 1.0)
        camera.look_at((x + (goal[0] - x) * share, y + (goal[1] - y) * share))
        self._following = (abs(goal[0] - x) + abs(goal[1] - y)) * camera.scale > 2

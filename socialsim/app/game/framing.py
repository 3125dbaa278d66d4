"""The camera: close on the player, or drawn back over the whole village."""

from socialsim.story.player import Point
from socialsim.view.stage import Stage

_CLOSE_STEPS = 2
_GLIDE_A_SECOND = 3.5
# The share of the view, about its middle, that the player crosses before the camera follows.
_SLACK = 0.22


class Framing:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._last_seen: Point | None = None
        self._following = False

    @property
    def close(self) -> bool:
        return self._stage.map_camera.steps > 0

    def set_close(self, close: bool, player: Point | None) -> None:
        camera = self._stage.map_camera
        camera.reset()
        if close and player and self._stage.backdrop:
            camera.steps, self._following = _CLOSE_STEPS, True
            camera.look_at(player)

    def follow(self, player: Point | None, seconds: float) -> None:
        """A camera that has been dragged away stays there until the player walks."""
        stage, camera = self._stage, self._stage.map_camera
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

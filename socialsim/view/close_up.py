"""A whole town is only dots, so a window may open among some of its people."""

import math

import numpy as np

from socialsim.view.camera import ZOOM_STEP
from socialsim.view.stage import Stage

_SHARE_OF_CLOSEST = 0.6
_KNOT_PIXELS = 300


def zoom_to_faces(stage: Stage) -> None:
    """Always to one distance, since each new one means painting the ground again."""
    camera = stage.map_camera
    steps = math.log(_SHARE_OF_CLOSEST * camera.closest_scale / camera.scale, ZOOM_STEP)
    camera.zoom(round(steps), stage.area.center)


def close_in(stage: Stage, on: str | None = None) -> str | None:
    """Zoom in on the people about `on`, or else those nearest to the middle. Call after a frame.

    Returns whom it went to. With no `on`, a map whose people can be made out is left as it is.
    """
    census, camera, positions = stage.census, stage.map_camera, stage.census.people.positions
    if census.small or not (on or stage.far) or stage.graph or not stage.has_positions:
        return None
    spot = (on and stage.society.position(on)) or np.nanmean(positions, axis=0)
    row = int(np.nanargmin(np.hypot(*(positions - spot).T)))
    zoom_to_faces(stage)
    knot = np.hypot(*(positions - positions[row]).T) * camera.scale < stage.ui.px(_KNOT_PIXELS)
    x, y = positions[knot].mean(axis=0).tolist()
    camera.look_at((x, y))
    return census.names[row]

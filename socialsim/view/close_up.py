"""A whole town is only dots, so a window may open among some of its people."""

import math

import numpy as np

from socialsim.view.camera import ZOOM_STEP
from socialsim.view.stage import Stage

_SHARE_OF_CLOSEST = 0.45


def close_in(stage: Stage) -> str | None:
    """Zoom in on whoever is nearest to the middle, and return them. Call after a frame.

    A map on which people can be made out already is left as it is.
    """
    positions = stage.census.people.positions
    if stage.census.small or not stage.far or stage.graph or np.isnan(positions).all():
        return None
    row = int(np.nanargmin(np.hypot(*(positions - np.nanmean(positions, axis=0)).T)))
    camera, (x, y) = stage.map_camera, positions[row].tolist()
    steps = math.log(_SHARE_OF_CLOSEST * camera.closest_scale / camera.scale, ZOOM_STEP)
    camera.zoom(round(steps), stage.area.center)
    camera.look_at((x, y))
    return stage.census.names[row]

"""The view of a society: it reads, draws and takes the mouse, and never changes anything."""

import math
from collections.abc import Callable, Iterable
from types import EllipsisType
from typing import Literal

from pygame import Rect, Surface
from pygame.event import Event

from socialsim import SocialSimError, Society
from socialsim.assets.drawing import Point
from socialsim.inputs import checks
from socialsim.inputs.errors import unknown
from socialsim.view import paint, text
from socialsim.view.cuts import as_rect
from socialsim.view.overlays import OVERLAYS
from socialsim.view.viewer import PANELS, USUAL_OVERLAYS, Viewer


def _checked(names: Iterable[str], what: str, known: Iterable[str]) -> set[str]:
    chosen, known = {names} if isinstance(names, str) else set(names), list(known)
    for name in chosen.difference(known):
        raise unknown(what, name, known)
    return chosen


class GraphView:
    """Draws a society as a village or as its graph of ties.

    It fills the surface, or just `area` of it. Given `to_screen`, the host's own camera, it draws
    only its marks, over the host's picture. The map shows the people of one area at a time:
    `in_area`, or else the fullest.
    """

    def __init__(
        self,
        society: Society,
        *,
        to_screen: Callable[[Point], Point] | None = None,
        area: Rect | tuple[int, int, int, int] | None = None,
        mode: Literal["map", "graph"] | None = None,
        overlays: Iterable[str] = USUAL_OVERLAYS,
        panels: Iterable[str] | None = None,
        in_area: str | EllipsisType | None = ...,
    ) -> None:
        if not (to_screen is None or callable(to_screen)):
            raise SocialSimError(f"to_screen is a function of a position, not {to_screen!r}.")
        self._viewer = Viewer(society)
        self._viewer.stage.host_camera = to_screen
        self.area = area
        self.in_area = in_area
        self.overlays = overlays
        usual_panels = ("inspector",) if to_screen else PANELS
        self.panels = usual_panels if panels is None else panels
        self.mode = mode or ("map" if to_screen else self.mode)

    @property
    def society(self) -> Society:
        """Setting another keeps the camera and the selection."""
        return self._viewer.society

    @society.setter
    def society(self, society: Society) -> None:
        self._viewer.society = society

    @property
    def area(self) -> Rect | None:
        """Where on the surface it draws; None for all of it."""
        return self._area

    @area.setter
    def area(self, area: Rect | tuple[int, int, int, int] | None) -> None:
        self._area = area if area is None or isinstance(area, Rect) else as_rect(area)

    @property
    def in_area(self) -> str | None:
        """The society's area that the map shows. It follows the selected person to another."""
        return self._viewer.stage.areas.shown

    @in_area.setter
    def in_area(self, area: str | EllipsisType | None) -> None:
        checked = area if area is None or area is ... else checks.text("in_area", area)
        self._viewer.stage.areas.choose(checked, self.selected)

    @property
    def mode(self) -> Literal["map", "graph"]:
        return "graph" if self._viewer.stage.graph else "map"

    @mode.setter
    def mode(self, mode: Literal["map", "graph"]) -> None:
        _checked([mode], "mode", ("map", "graph"))
        self._viewer.stage.graph = mode == "graph"

    @property
    def selected(self) -> str | None:
        return self._viewer.selected

    @selected.setter
    def selected(self, name: str | None) -> None:
        self._viewer.selected = name

    @property
    def rumor(self) -> int | None:
        """The id of the rumor that the `rumor` overlay traces."""
        return self._viewer.rumor

    @rumor.setter
    def rumor(self, rumor: int | None) -> None:
        self._viewer.rumor = rumor

    @property
    def overlays(self) -> set[str]:
        return self._viewer.overlays

    @overlays.setter
    def overlays(self, names: Iterable[str]) -> None:
        self._viewer.overlays = _checked(names, "overlay", (overlay.name for overlay in OVERLAYS))

    @property
    def panels(self) -> set[str]:
        return self._viewer.panels

    @panels.setter
    def panels(self, names: Iterable[str]) -> None:
        self._viewer.panels = _checked(names, "panel", PANELS)

    def handle(self, event: Event) -> bool:
        """Take a pygame event. True means that the view used it, and the host should not."""
        return self._viewer.handle(event)

    def draw(self, surface: Surface, *, seconds: float | None = None) -> None:
        """Draw one frame. Animations move on by `seconds`, or else by the real time that passed.

        In real time, the picture sharpens over a few frames after a zoom. Given `seconds`, as for
        a video, each frame is painted in full.
        """
        if not isinstance(surface, Surface):
            raise SocialSimError(
                f"A view draws on a pygame Surface, not {surface!r}. "
                "Pass the one that pygame.display.set_mode returns."
            )
        if seconds is not None and not 0 <= seconds < math.inf:
            raise SocialSimError(f"A frame cannot last {seconds} seconds.")
        text.close_fonts()
        area = surface.get_rect().clip(surface.get_rect() if self.area is None else self.area)
        left, top = surface.get_abs_offset()
        self._viewer.ui.offset = left + area.x, top + area.y
        with paint.canvas(surface, area) as canvas:
            self._viewer.draw(canvas, seconds=seconds, complete=seconds is not None)
            self._viewer.ui.finish()

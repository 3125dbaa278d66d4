"""Panning, zooming and selecting."""

import math
from collections.abc import Callable

import pygame
from pygame.event import Event

from socialsim.assets.drawing import Point
from socialsim.view.stage import Stage

# Given the person clicked, the point on the map and the button; true if it used the click.
Click = Callable[[str | None, Point, int], object]

_CLICK_SLACK_PIXELS = 5
_ZOOM_KEYS = {pygame.K_PAGEUP: 1, pygame.K_PAGEDOWN: -1}


class Pointer:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._grip: tuple[int, int] | None = None
        self._dragging = False
        self.clicked_at: tuple[int, int] | None = None
        self.on_link: Callable[[str, str, Point], object] | None = None
        """If set, a drag from one person to another calls it, where it would have panned."""
        self._gripped: str | None = None

    @property
    def linking(self) -> str | None:
        """Whom such a drag has begun from."""
        return self._gripped if self._grip and self._dragging else None

    def handle(self, event: Event, on_click: Click | None) -> bool:
        """Call after `Ui.handle`, which notes where the mouse is."""
        stage, mouse = self._stage, self._stage.ui.mouse
        # Under a host's camera, all but a click on a person belongs to the host.
        own_camera = stage.graph or not stage.host_camera
        if event.type == pygame.KEYDOWN:
            return own_camera and self._press(event.key)
        if mouse is None:
            return False
        inside = stage.ui.surface.get_rect().collidepoint(mouse)
        if event.type == pygame.MOUSEWHEEL and inside and own_camera:
            stage.camera.zoom(event.y, mouse)
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            taken = inside and (own_camera or stage.person_at(mouse) is not None)
            self._grip, self._dragging = mouse if taken else None, False
            links = self.on_link and event.button == pygame.BUTTON_LEFT and not stage.far
            self._gripped = stage.person_at(mouse) if links else None
            return taken
        if event.type == pygame.MOUSEMOTION and self._grip:
            self._dragging |= math.dist(mouse, self._grip) > _CLICK_SLACK_PIXELS
            if self._dragging and own_camera and not self._gripped:
                stage.camera.pan((mouse[0] - self._grip[0], mouse[1] - self._grip[1]))
                self._grip = mouse
            return True
        if (
            event.type == pygame.MOUSEBUTTONUP
            and self._grip
            and event.button <= pygame.BUTTON_RIGHT
        ):
            source = self.linking
            target = stage.person_at(mouse)
            grip = self._grip
            self._grip = None
            if not self._dragging or (source and source == target):
                self.clicked_at = mouse
                self._click(grip, event.button, on_click)
            elif self.on_link and source and target:
                self.clicked_at = mouse
                self.on_link(source, target, mouse)
            return True
        return False

    def _click(self, pixel: Point, button: int, on_click: Click | None) -> None:
        stage = self._stage
        name = stage.person_at(pixel)
        if name is not None and name not in stage.society:
            return
        if on_click and on_click(name, stage.map_camera.to_world(pixel), button):
            return
        if button == pygame.BUTTON_RIGHT and stage.selected:
            stage.partner = name if name not in (None, stage.selected) else stage.partner
        elif button != pygame.BUTTON_MIDDLE:
            stage.selected, stage.partner = name, None

    def _press(self, key: int) -> bool:
        if key in _ZOOM_KEYS:
            self._stage.camera.zoom(_ZOOM_KEYS[key], self._stage.area.center)
        elif key == pygame.K_HOME:
            self._stage.camera.reset()
        else:
            return False
        return True

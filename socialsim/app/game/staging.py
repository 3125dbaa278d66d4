"""Puts the widgets of `socialsim.view` on the game's stage."""

from dataclasses import replace
from typing import Any

from pygame import Rect

from socialsim.view.hosted.widget import Widget
from socialsim.view.widgets import Ui


def show(ui: Ui, widget: Widget, area: Rect, size: int, **options: Any) -> list[Rect]:
    """Draw it at the window's scale, and keep labels clear of it. The game runs its clock."""
    widget.area, widget.style = area, replace(widget.style, size=ui.px(size))
    covered = widget.draw(ui.surface, seconds=0, **options)
    ui.written = [each for each in ui.written if each[1].collidelist(covered) < 0]
    for rect in covered:
        ui.reserve(rect)
    ui.written += widget.written
    return covered

"""Text that is measured before it is drawn, so that a panel fits it in any language."""

from collections.abc import Callable

from pygame import Rect

from socialsim.assets.palette import INK, Colour
from socialsim.view import text
from socialsim.view.cuts import cut_left, cut_right, cut_top
from socialsim.view.paint import Sprite
from socialsim.view.widgets import BODY, Align, Ui

Action = Callable[[], object]
Painter = Callable[[Rect], object]

_SMALLEST = 10


class Rows:
    """A stack of rows, `width` pixels wide. Other lengths are those of a 1280×720 window."""

    def __init__(self, ui: Ui, width: int) -> None:
        self.ui, self.width = ui, width
        self._rows: list[tuple[int, Painter]] = []

    @property
    def height(self) -> int:
        return sum(height for height, _ in self._rows)

    def add(self, height: float, paint: Painter) -> None:
        self._rows.append((self.ui.px(height), paint))

    def gap(self, height: float) -> None:
        self.add(height, lambda _: None)

    def text(
        self,
        words: str,
        size: int = BODY,
        colour: Colour = INK,
        *,
        bold: bool = False,
        align: Align = "left",
        sign: Painter | None = None,
        indent: float = 0,
        struck: bool = False,
    ) -> None:
        """A `sign` is drawn in the `indent`, beside the first line."""
        ui, margin = self.ui, self.ui.px(indent)
        lines = text.wrap(words, ui.px(size), self.width - margin, bold) if words else ()

        def paint(room: Rect) -> None:
            beside = cut_left(room, margin)
            if sign:
                sign(cut_top(beside, ui.line_height(size)))
            for line in lines:
                row = cut_top(room, ui.line_height(size))
                row = ui.text(line, row, size=size, colour=colour, bold=bold, align=align)
                if struck:
                    ui.surface.fill(colour, (row.x, row.centery + 1, row.w, 1))

        self._rows.append((len(lines) * ui.line_height(size), paint))

    def nest(self, inner: "Rows", under: Painter, padding: float) -> None:
        """Rows that are narrower than these, on whatever `under` draws."""
        pad = self.ui.px(padding)

        def paint(room: Rect) -> None:
            under(room.copy())
            inner.draw(room.inflate(inner.width - room.w, -2 * pad))

        self._rows.append((inner.height + 2 * pad, paint))

    def draw(self, room: Rect) -> None:
        """As many as fit, cut from the top of `room`."""
        for height, paint in self._rows:
            if height > room.h:
                return
            paint(cut_top(room, height))


def mark(ui: Ui, sprite: Sprite) -> Painter:
    """A sign for a row of text."""
    return lambda room: sprite.draw(ui.surface, (room.centerx - ui.px(3), room.centery))


def fitted(
    ui: Ui,
    words: str,
    room: Rect,
    size: int = BODY,
    colour: Colour = INK,
    *,
    bold: bool = False,
    align: Align = "left",
) -> None:
    """Midway down `room`, in the largest letters up to `size` at which it all fits."""
    for smaller in range(size, _SMALLEST - 1, -1):
        rows = Rows(ui, room.w)
        rows.text(words, smaller, colour, bold=bold, align=align)
        if rows.height <= room.h:
            rows.draw(Rect(room.x, room.centery - rows.height // 2, room.w, rows.height))
            return
    ui.paragraph(words, room, size=_SMALLEST, colour=colour, bold=bold)


def button(
    ui: Ui,
    room: Rect,
    label: str,
    click: Action | None,
    key: str = "",
    *,
    right: bool = False,
    on: bool = False,
    tip: str = "",
) -> Rect:
    """Cut a button, as wide as its label, off one end of `room`."""
    cut = cut_right if right else cut_left
    rect = cut(room, ui.button_width(label, key) + ui.px(4))
    cut(room, ui.px(5))
    ui.button(rect, label, click, key=key, on=on, tip=tip)
    return rect

"""The sheet of keys."""

from collections.abc import Callable, Sequence

from socialsim.assets.palette import ACCENT, MUTED
from socialsim.view.cuts import cut_left, cut_right, cut_top
from socialsim.view.overlays import OVERLAYS
from socialsim.view.stage import Stage
from socialsim.view.widgets import SMALL, TITLE

Keys = Sequence[tuple[str, str]]

LOOKING: Keys = (
    ("Click", "Select someone"),
    ("Right-click", "Inspect their tie with the one selected"),
    ("Drag", "Pan"),
    ("Wheel", "Zoom; so do Page Up and Page Down"),
    ("Home", "Show everything"),
)


def draw_help(stage: Stage, keys: Keys, close: Callable[[], object]) -> None:
    """A modal sheet: a window's own `keys` at the left, and the view's at the right."""
    ui = stage.ui
    showing = (
        ("Tab", "The map, or the graph of ties"),
        (stage.area_key, "The next area, if there are several"),
        *((overlay.key_name, overlay.help) for overlay in OVERLAYS),
    )
    room = ui.modal(800, 96 + 26 * max(len(keys), len(showing)), close, over=stage.area)
    heading = cut_top(room, ui.px(40))
    ui.text("Esc closes", cut_right(heading, ui.px(90)), size=SMALL, colour=MUTED, align="right")
    ui.text("Keys and mouse", heading, size=TITLE, bold=True)
    cut_top(room, ui.px(10))
    left = cut_left(room, ui.px(352))
    for column, rows, key_width in ((left, keys, 96), (room, showing, 64)):
        for key, meaning in rows:
            row = cut_top(column, ui.px(26))
            ui.text(key, cut_left(row, ui.px(key_width)), bold=True, colour=ACCENT)
            ui.text(meaning, row)

"""The sheet of keys."""

from collections.abc import Callable, Iterable, Sequence

from socialsim.assets.palette import ACCENT, MUTED
from socialsim.view.cuts import cut_left, cut_right, cut_top
from socialsim.view.overlays import OVERLAYS
from socialsim.view.stage import Stage
from socialsim.view.widgets import SMALL, TITLE

Keys = Sequence[tuple[str, str]]

LOOKING = ("click", "right-click", "drag", "wheel", "home")
# Keys that are the same in every language.
_CAPS = {"step": ".", "speed": "−  +", "restart": "Ctrl+R", "speech": "B", "systems": "Y"}


def keys_named(stage: Stage, names: Iterable[str]) -> Keys:
    """The messages `view-key-NAME` and `view-key-NAME-does`."""
    words = stage.words
    return [(_CAPS.get(name) or words(f"key-{name}"), words(f"key-{name}-does")) for name in names]


def draw_help(stage: Stage, keys: Keys, close: Callable[[], object]) -> None:
    """A modal sheet: a window's own `keys` at the left, and the view's at the right."""
    ui, words = stage.ui, stage.words
    showing = (
        ("Tab", words("key-graph-does")),
        (stage.area_key, words("key-area-does")),
        *((overlay.key_name, words(f"{overlay.name}-help")) for overlay in OVERLAYS),
    )
    room = ui.modal(800, 96 + 26 * max(len(keys), len(showing)), close, over=stage.area)
    heading = cut_top(room, ui.px(40))
    ui.text(
        words("help-close"), cut_right(heading, ui.px(180)), size=SMALL, colour=MUTED, align="right"
    )
    ui.text(words("help-title"), heading, size=TITLE, bold=True)
    cut_top(room, ui.px(10))
    left = cut_left(room, ui.px(364))
    for column, rows in ((left, keys), (room, showing)):
        key_width = max((ui.width(key, bold=True) for key, _ in rows), default=0) + ui.px(16)
        for key, meaning in rows:
            row = cut_top(column, ui.px(26))
            ui.text(key, cut_left(row, key_width), bold=True, colour=ACCENT)
            ui.text(meaning, row)

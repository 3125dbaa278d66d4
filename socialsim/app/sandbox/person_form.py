"""The inspector's page on which someone is changed."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from pygame import Rect

from socialsim import Society
from socialsim.app.sandbox import edits
from socialsim.app.sandbox.dialog import Dialog
from socialsim.app.sandbox.edits import Edit
from socialsim.app.sandbox.field import Field
from socialsim.assets.palette import MUTED
from socialsim.view.cuts import cut_left, cut_right, cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import SMALL

# Each slider's key, its highest value, and the decimals that it keeps.
_SLIDERS = (("age", 100, 0), ("sociability", 3, 1), ("temper", 3, 1))


class PersonForm:
    def __init__(
        self, stage: Stage, make: Callable[[Edit], object], ask: Callable[[Dialog], object]
    ) -> None:
        self._stage, self._ui, self._make, self._ask = stage, stage.ui, make, ask

    def draw(self, room: Rect, name: str) -> None:
        ui, census = self._ui, self._stage.census
        person, label = self._stage.society.person(name), census.label(name)
        row, third = cut_top(room, ui.px(34)).inflate(0, -ui.px(8)), (room.w - ui.px(10)) // 3
        dies = partial(self._make, edits.call(f"{label} dies", Society.die, name))
        for words, click in (
            ("Rename", partial(self._rename, name)),
            ("Dies", dies if person.alive else None),
            ("Remove", partial(self._make, edits.call(f"Remove {label}", Society.remove, name))),
        ):
            ui.button(cut_left(row, third), words, click)
            cut_left(row, ui.px(5))
        for key, most, decimals in _SLIDERS:
            self._draw_slider(
                cut_top(room, ui.px(26)), name, key, person.traits[key], most, decimals
            )
        for key, usual in (("gender", ("woman", "man")), ("pronouns", ("she", "he", "they"))):
            value = person.traits[key]
            choices = dict.fromkeys(filter(None, (*usual, value)))
            chips = [(each, each == value, None if each == value else each) for each in choices]
            self._draw_chips(room, name, key, chips, beside=True)
        for key, labels in (
            ("personality", census.personality_labels),
            ("groups", census.group_labels),
        ):
            own = list(person.traits[key])
            toggled = [
                (word, each in own, [x for x in own if x != each] if each in own else [*own, each])
                for each, word in labels.items()
            ]
            self._draw_chips(room, name, key, toggled)

    def _rename(self, name: str) -> None:
        field = Field(label := self._stage.society.label(name))

        def rename() -> None:
            new = field.text.strip()
            self._make(edits.call(f"Rename {label} to {new}", Society.change, name, label=new))

        self._ask(Dialog(f"Rename {label}", "", [("Rename", rename)], field))

    def _change(self, name: str, key: str, value: Any) -> None:
        told = ", ".join(value) if isinstance(value, list) else value
        told = f"{told:g}" if isinstance(told, float) else told or "none"
        label = f"{self._stage.census.label(name)}'s {key}: {told}"
        self._make(edits.call(label, Society.change, name, **{key: value}))

    def _draw_slider(
        self, row: Rect, name: str, key: str, value: float | None, most: int, decimals: int
    ) -> None:
        ui = self._ui
        ui.text(key.capitalize(), cut_left(row, ui.px(76)), size=SMALL, colour=MUTED)
        figure = cut_right(row, ui.px(40))

        def slide(share: float) -> None:
            self._change(name, key, round(share * most, decimals))

        dragged = ui.slider(row, (value or 0) / most, slide, on_release=True)
        value = value if dragged is None else dragged * most
        ui.text(
            "–" if value is None else f"{value:.{decimals}f}", figure, size=SMALL, align="right"
        )

    def _draw_chips(
        self,
        room: Rect,
        name: str,
        key: str,
        chips: Iterable[tuple[str, bool, Any]],
        beside: bool = False,
    ) -> None:
        """Each has its word, whether it is on, and the key's value once it is clicked."""
        ui, row = self._ui, None
        if beside:
            row = cut_top(cut_top(room, ui.px(26)), ui.px(22))
            ui.text(key.capitalize(), cut_left(row, ui.px(72)), size=SMALL, colour=MUTED)
        for word, on, value in chips:
            width = min(ui.width(word, SMALL) + ui.px(14), room.w)
            if row is None and room.h >= ui.px(50):
                ui.text(key.capitalize(), cut_top(room, ui.px(24)), size=SMALL, colour=MUTED)
            elif row is None or (row.w < width and room.h < ui.px(26)):
                return
            if row is None or row.w < width:
                row = cut_top(cut_top(room, ui.px(26)), ui.px(22))
            ui.chip(cut_left(row, width), word, partial(self._change, name, key, value), on=on)
            cut_left(row, ui.px(4))

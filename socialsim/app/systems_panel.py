"""Switch each system on or off, and change its rate, while a scene runs."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import Rect

from socialsim import SocialSimError, Society
from socialsim.assets.palette import INK, MUTED, PANEL
from socialsim.view.cuts import cut_left, cut_right, cut_top
from socialsim.view.widgets import SMALL, Ui
from socialsim.view.words import ViewWords

# A slider runs from the scene's own value halved this many times to it doubled as many.
_DOUBLINGS = 4

Change = Callable[[Society], object]
Tune = Callable[[str, Change], object]


class SystemsPanel:
    def __init__(self, society: Society, tune: Tune | None = None) -> None:
        """`tune` makes each change, once its knob is let go. Without it, they are made at once."""
        self.society, self._tune = society, tune
        self._usual = dict(society.settings)
        self._systems = {
            each.name: each for feature in society.features for each in feature.systems
        }

    def draw(self, ui: Ui, bottom_right: tuple[int, int]) -> None:
        systems, settings = self.society.systems, self.society.settings
        words = ViewWords(self.society)
        panel = Rect(0, 0, ui.px(439), ui.px(28) * len(systems) + ui.px(52))
        panel.bottomright = bottom_right
        # Speech would show through a panel alone.
        ui.box(panel, PANEL, radius=10)
        room = ui.panel(panel)
        heading = cut_top(room, ui.px(30))
        reset = cut_right(heading, ui.button_width(words("systems-reset"))).inflate(0, -ui.px(6))
        ui.button(reset, words("systems-reset"), self._reset, tip=words("systems-reset-help"))
        ui.text(words("systems-title"), heading, bold=True)
        for name, on in systems.items():
            system = self._systems[name]
            title, job, unit = map(words.authored, (name, system.summary, system.unit))
            key = system.rate or ""
            row = cut_top(room, ui.px(28))
            switch = cut_left(row, ui.px(42)).inflate(-ui.px(10), -ui.px(10)).move(-ui.px(5), 0)
            ui.switch(switch, on, partial(self._switch, name, not on), tip=job)
            ui.text(title, cut_left(row, ui.px(86)), colour=INK if on else MUTED)
            value = settings.get(key)
            if isinstance(value, int | float) and math.isfinite(value):
                ui.text(unit, cut_right(row, ui.px(84)), size=SMALL, colour=MUTED)
                cut_right(row, ui.px(5))
                figure = cut_right(row, ui.px(56))
                doublings = math.log2(value / self._middle(key)) if value > 0 else -_DOUBLINGS
                share, slide = 0.5 + doublings / (2 * _DOUBLINGS), partial(self._slide, key)
                dragged = ui.slider(row, share, slide, tip=key, on_release=bool(self._tune))
                value = value if dragged is None else self._value(key, dragged)
                ui.text(f"{value:.3g}", figure, size=SMALL, align="right")

    def _middle(self, key: str) -> float:
        return float(self._usual[key] or 1)

    def _value(self, key: str, share: float) -> float:
        doublings = round((2 * share - 1) * _DOUBLINGS * 4) / 4
        return float(f"{self._middle(key) * 2**doublings:.4g}")

    def _change(self, label: str, change: Change) -> None:
        if self._tune:
            self._tune(label, change)
        else:
            # The knob simply stops at the end of the setting's range.
            with suppress(SocialSimError):
                change(self.society)

    def _switch(self, name: str, on: bool) -> None:
        label = f"Switch {name} {'on' if on else 'off'}"
        self._change(label, lambda society: society.set_system(name, on))

    def _slide(self, key: str, share: float) -> None:
        if (value := self._value(key, share)) != self.society.settings[key]:
            self._change(f"{key} = {value:g}", lambda society: society.configure({key: value}))

    def _reset(self) -> None:
        rates = (each.rate for each in self._systems.values())
        usual = {key: self._usual[key] for key in rates if key and key in self._usual}
        self._change("Reset the rates", lambda society: society.configure(usual))

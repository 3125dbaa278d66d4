"""Switch each system on or off, and change its rate, while a scene runs."""

import math
from functools import partial

from pygame import Rect

from socialsim import SocialSimError, Society
from socialsim.assets.palette import INK, MUTED, PANEL
from socialsim.view.cuts import cut_left, cut_right, cut_top
from socialsim.view.widgets import SMALL, Ui

# A slider runs from the scene's own value halved this many times to it doubled as many.
_DOUBLINGS = 4


class SystemsPanel:
    def __init__(self, society: Society) -> None:
        self._society = society
        self._usual = dict(society.settings)
        self._systems = {
            each.name: each for feature in society.features for each in feature.systems
        }

    def draw(self, ui: Ui, bottom_right: tuple[int, int]) -> None:
        systems, settings = self._society.systems, self._society.settings
        panel = Rect(0, 0, ui.px(419), ui.px(28) * len(systems) + ui.px(52))
        panel.bottomright = bottom_right
        # Speech would show through a panel alone.
        ui.box(panel, PANEL, radius=10)
        room = ui.panel(panel)
        heading = cut_top(room, ui.px(30))
        reset = cut_right(heading, ui.button_width("Reset")).inflate(0, -ui.px(6))
        ui.button(reset, "Reset", self._reset, tip="Back to the scene's own rates")
        ui.text("Systems and their rates", heading, bold=True)
        for name, on in systems.items():
            system = self._systems[name]
            job, key, unit = system.summary, system.rate or "", system.unit
            row = cut_top(room, ui.px(28))
            switch = cut_left(row, ui.px(42)).inflate(-ui.px(10), -ui.px(10)).move(-ui.px(5), 0)
            ui.switch(switch, on, partial(self._society.set_system, name, not on), tip=job)
            ui.text(name, cut_left(row, ui.px(86)), colour=INK if on else MUTED)
            value = settings.get(key)
            if isinstance(value, int | float) and math.isfinite(value):
                ui.text(unit, cut_right(row, ui.px(64)), size=SMALL, colour=MUTED)
                cut_right(row, ui.px(5))
                ui.text(f"{value:.3g}", cut_right(row, ui.px(56)), size=SMALL, align="right")
                doublings = math.log2(value / self._middle(key)) if value > 0 else -_DOUBLINGS
                share = 0.5 + doublings / (2 * _DOUBLINGS)
                ui.slider(row, share, partial(self._slide, key), tip=key)

    def _middle(self, key: str) -> float:
        return float(self._usual[key] or 1)

    def _slide(self, key: str, share: float) -> None:
        doublings = round((2 * share - 1) * _DOUBLINGS * 4) / 4
        value = self._middle(key) * 2**doublings
        if value != self._society.settings[key]:
            try:
                self._society.configure({key: value})
            except SocialSimError:
                # The knob simply stops at the end of the setting's range.
                return

    def _reset(self) -> None:
        keys = [
            each.rate for each in self._systems.values() if each.rate and each.rate in self._usual
        ]
        self._society.configure({key: self._usual[key] for key in keys})

"""The time that each system takes, as bars."""

from functools import partial

from pygame import Rect

from socialsim.assets.palette import ACCENT, MUTED
from socialsim.view.cuts import cut_left, cut_right, cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import SMALL

# Figures that change on every frame cannot be read.
_HOLD_SECONDS = 0.5


def _blended(mean: float | None, latest: float) -> float:
    """A running mean, which begins anew when a system is switched off or on."""
    return 0.75 * mean + 0.25 * latest if mean and latest else latest


class Timings:
    def __init__(self) -> None:
        self._ms: dict[str, float] = {}
        self._tick = -1
        self._rows: dict[str, float] = {}
        self._held_until = 0.0

    def draw(self, stage: Stage, draw_ms: float) -> None:
        ui = stage.ui
        if stage.society.tick != self._tick:
            if stage.society.tick < self._tick:
                self._ms = {}
            self._tick = stage.society.tick
            latest = {name: 1000 * seconds for name, seconds in stage.society.timings.items()}
            self._ms = {name: _blended(self._ms.get(name), ms) for name, ms in latest.items()}
        if stage.complete or stage.seconds >= self._held_until:
            self._held_until = stage.seconds + _HOLD_SECONDS
            self._rows = {
                **{stage.words.authored(name): ms for name, ms in self._ms.items()},
                stage.words("timings-tick"): sum(self._ms.values()),
                stage.words("timings-frame"): draw_ms,
            }
        height = ui.line_height(SMALL) + ui.px(2)
        panel = Rect(0, 0, ui.px(270), height * len(self._rows) + ui.px(44))
        panel.topleft = stage.area.left + ui.px(10), stage.area.top + ui.px(42)
        panel.clamp_ip(ui.surface.get_rect())
        ui.draw_cached("timings", panel, self._rows, partial(self._draw_bars, stage, panel, height))

    def _draw_bars(self, stage: Stage, panel: Rect, height: int) -> None:
        ui = stage.ui
        room, rows = ui.panel(panel), self._rows
        ui.text(stage.words("timings"), cut_top(room, ui.px(24)), bold=True)
        longest = max(rows.values()) or 1
        for index, (name, ms) in enumerate(rows.items()):
            row = cut_top(room, height)
            total = index >= len(rows) - 2
            ui.text(name, cut_left(row, ui.px(100)), size=SMALL, bold=total)
            ui.text(f"{ms:.2f}", cut_right(row, ui.px(46)), size=SMALL, align="right")
            bar = row.inflate(0, -ui.px(10))
            bar.w = max(1, round(bar.w * ms / longest))
            ui.surface.fill(MUTED if total else ACCENT, bar)

"""The clock, the bar of overlays, the legend, and the card that introduces a scene."""

from collections.abc import Callable
from functools import partial

import numpy as np
from pygame import Rect

from socialsim import GameTime
from socialsim.assets import palette
from socialsim.assets.palette import ACCENT, MUTED, PANEL
from socialsim.outputs.values import clock_of
from socialsim.view import marks, paint, text
from socialsim.view.cuts import cut_left, cut_right, cut_top
from socialsim.view.overlays import OVERLAYS
from socialsim.view.stage import Stage
from socialsim.view.widgets import BODY, HEADING, SMALL, TITLE, Ui

# The overlays that have a note in the legend.
NOTED = ("spheres", "clusters", "attraction", "rumor")


def draw_clock(stage: Stage, rect: Rect) -> None:
    time = stage.society.time
    facts = time.day, time.hour, time.minute
    stage.ui.draw_cached("clock", rect, facts, partial(_draw_clock, stage, rect, time))


def _draw_clock(stage: Stage, rect: Rect, time: GameTime) -> None:
    ui = stage.ui
    ui.panel(rect)
    room = rect.inflate(-ui.px(18), 0)
    x, y = cut_left(room, ui.px(22)).center
    by_day = 6 <= time.hour < 19
    disc = ui.px(17)
    paint.blit_centred(
        ui.surface, paint.oval(disc, disc, ACCENT if by_day else palette.INK), (x, y)
    )
    if not by_day:
        bite = paint.oval(ui.px(14), ui.px(14), PANEL)
        paint.blit_centred(ui.surface, bite, (x + ui.px(4), y - ui.px(3)))
    ui.text(clock_of(time), cut_left(room, ui.px(58)), size=HEADING + 1, bold=True, align="centre")
    ui.text(stage.words.date(time), room, size=SMALL, colour=MUTED, align="right")


def draw_bar(
    stage: Stage,
    room: Rect,
    offered: tuple[str, ...],
    shown: set[str],
    toggle: Callable[[str], None],
) -> None:
    """A button for the graph and for each overlay, as many as fit."""
    facts = has_map, on = stage.has_positions, shown | ({"graph"} if stage.graph else set())
    stage.ui.draw_cached(
        "bar", room, facts, partial(_draw_bar, stage, room, offered, has_map, on, toggle)
    )


def _draw_bar(
    stage: Stage,
    room: Rect,
    offered: tuple[str, ...],
    has_map: bool,
    on: set[str],
    toggle: Callable[[str], None],
) -> None:
    ui, buttons = stage.ui, [(o.name, o.key_name) for o in OVERLAYS if o.name in offered]
    for name, key in [("graph", "Tab")] * has_map + buttons:
        label, tip = stage.words(name), stage.words(f"{name}-help")
        width = ui.button_width(label, key)
        if width > room.w:
            return
        ui.button(
            cut_left(room, width), label, partial(toggle, name), key=key, tip=tip, on=name in on
        )
        cut_left(room, ui.px(12 if name == "graph" else 5))


def draw_area(stage: Stage) -> None:
    """A button under the clock, which names the area that is shown and changes to the next."""
    ui, areas, words = stage.ui, stage.areas, stage.words
    names = areas.names
    name = text.shortened(
        words.authored(areas.shown or "") or words("area-none"), ui.px(BODY), ui.px(160), True
    )
    label = words("area", area=name, n=names.index(areas.shown) + 1, total=len(names))
    key = stage.area_key
    rect = Rect(stage.area.x + ui.px(10), stage.area.y, ui.button_width(label, key), ui.px(30))
    ui.button(rect, label, areas.choose_next, key=key, tip=words("area-next"))


def draw_legend(stage: Stage, column: Rect, shown: set[str], *, bonds: bool = False) -> Rect:
    """At the foot of `column`; returns the panel."""
    ui, notes = stage.ui, [stage.words(f"{name}-note") for name in NOTED if name in shown]
    width = column.w - ui.px(28)
    heights = [ui.paragraph_height(note, width, SMALL - 1) + ui.px(2) for note in notes]
    panel = Rect(column.x, 0, column.w, ui.px(20) + (3 + bonds) * ui.px(20) + sum(heights))
    panel.bottom = column.bottom
    ui.draw_cached(
        "legend", panel, (notes, bonds), partial(_draw_legend, stage, panel, notes, heights, bonds)
    )
    return panel


def _draw_legend(
    stage: Stage, panel: Rect, notes: list[str], heights: list[int], bonds: bool
) -> None:
    ui, words = stage.ui, stage.words
    room = ui.panel(panel)
    for pair in (("white", "red"), ("green", "black"), ("yellow", "clear")):
        row = cut_top(room, ui.px(20))
        for zone, cell in zip(pair, (cut_left(row, row.w // 2), row), strict=True):
            ui.spot(cell, tip=words("zone", zone=words(f"colour-{zone}")))
            marks.zone_badge(zone, ui.px(7)).draw(ui.surface, cut_left(cell, ui.px(16)).center)
            line = cut_left(cell, ui.px(52)).inflate(-ui.px(10), 0)
            if zone != "clear":
                arc = marks.Arc(line.midleft, line.midright, bow=0)
                marks.tie_arrow(ui.surface, arc, zone, ui.scale)
            ui.text(words(f"means-{zone}"), cell, size=SMALL)
    if bonds:
        row = cut_top(room, ui.px(20))
        for sort in ("romantic", "kin", "other"):
            label = words(f"sign-{sort}")
            marks.bond_sign(sort, ui.px(7)).draw(ui.surface, cut_left(row, ui.px(16)).center)
            cell = cut_left(row, min(ui.width(label, SMALL) + ui.px(28), row.w))
            ui.text(label, cell.move(ui.px(5), 0), size=SMALL)
    for note, height in zip(notes, heights, strict=True):
        ui.paragraph(note, cut_top(room, height).move(0, ui.px(3)), size=SMALL - 1, colour=MUTED)


def draw_introduction(stage: Stage, column: Rect) -> None:
    """What stands in for the inspector while nobody is selected. It is cut off the column."""
    ui, census, clusters = stage.ui, stage.census, stage.census.people.clusters
    count = int(np.count_nonzero(np.diff(np.sort(clusters), prepend=-1) > 0))
    dead = int(np.count_nonzero(~census.people.alive))
    say = stage.words
    counts = [say("people", n=len(clusters) - dead), *[say("dead-count", n=dead)] * bool(dead)]
    paragraphs = [
        (census.title or say("untitled"), TITLE - 4, ACCENT),
        (" · ".join([*counts, say("cluster-count", n=count)]), SMALL, MUTED),
        (" ".join(census.description.split()), SMALL + 1, palette.INK),
        (say("invitation"), SMALL + 1, MUTED),
    ]
    width = column.w - ui.px(28)
    paragraphs = [paragraph for paragraph in paragraphs if paragraph[0]]
    height = sum(
        ui.paragraph_height(words, width, size) + ui.px(8) for words, size, _ in paragraphs
    )
    card = cut_top(column, min(height + ui.px(18), column.h))
    ui.draw_cached("introduction", card, paragraphs, partial(_draw_card, ui, card, paragraphs))


def _draw_card(ui: Ui, card: Rect, paragraphs: list[tuple[str, int, palette.Colour]]) -> None:
    room = ui.panel(card)
    for words, size, colour in paragraphs:
        ui.cut_paragraph(words, room, size=size, colour=colour, gap=ui.px(8))


def draw_caption(
    ui: Ui,
    area: Rect,
    words: str,
    turn: Callable[[int], None] | None,
    tips: tuple[str, str] = ("", ""),
) -> None:
    """A line at the top of `area`, with buttons to `turn` back and on if there is more."""
    width = min(ui.width(words) + ui.px(100 if turn else 32), area.w - ui.px(20))
    panel = Rect(0, 0, width, ui.px(34))
    panel.midtop = area.centerx, area.top + ui.px(2)
    ui.panel(panel)
    room = panel.inflate(-ui.px(10), -ui.px(10))
    if turn:
        ui.button(cut_left(room, ui.px(26)), "‹", partial(turn, -1), tip=tips[0])
        ui.button(cut_right(room, ui.px(26)), "›", partial(turn, 1), tip=tips[1])
    ui.text(words, room, align="centre")

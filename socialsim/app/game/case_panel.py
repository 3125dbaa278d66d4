"""The column at rest, after a night: the two ways to see the board, and the case at a glance."""

from functools import partial

from pygame import Rect

from socialsim.app.game import signs
from socialsim.app.game.choosing import Choosing
from socialsim.app.game.facts import Facts
from socialsim.app.game.rows import Rows, fitted, mark
from socialsim.assets.palette import ACCENT, INK, MUTED, NIGHT, PARCHMENT, RAISED, lighter
from socialsim.story.notebook import Note
from socialsim.view.cuts import cut_left
from socialsim.view.stage import Stage
from socialsim.view.widgets import BODY


def add_lenses(rows: Rows, facts: Facts, choosing: Choosing) -> None:
    ui = rows.ui

    def paint(row: Rect) -> None:
        width = row.w // 2
        for key, on_case in (("case", True), ("votes", False)):
            cell, on = cut_left(row, width).inflate(-2, 0), choosing.shows_case(facts) == on_case
            fill = ACCENT if on else lighter(RAISED, 0.12 * ui.hovering(cell))
            ui.box(cell, fill, ACCENT if facts.tip.on_votes != on_case else fill)
            label = facts.words(f"window-lens-{key}")
            fitted(ui, label, cell, BODY + 1, NIGHT if on else INK, bold=True, align="centre")
            ui.spot(cell, partial(setattr, choosing, "on_case", on_case))

    rows.add(32, paint)
    rows.gap(8)


def add_case(rows: Rows, stage: Stage, facts: Facts, choosing: Choosing, size: int) -> None:
    ui, words, plot = rows.ui, facts.words, facts.evening.plot
    assert plot.case
    rows.text(words("evening-puzzle-brief", crime=plot.case.offence), size, PARCHMENT)
    rows.gap(4)
    for name in plot.suspects:
        own = [
            n for n in facts.notes if n.topic == name and (n.speaker == name or n.kind == "known")
        ]
        _add_suspect(rows, stage, facts, choosing, own[0] if plot.case.known_for else own[-1], size)
    rows.gap(4)
    for key, bubble in (("asking", True), ("silent", False)):
        sign = mark(ui, signs.talk_mark(bubble, ui.px(7)))
        rows.text(words(f"window-legend-{key}"), size - 1, MUTED, sign=sign, indent=34)


def _add_suspect(
    rows: Rows, stage: Stage, facts: Facts, choosing: Choosing, note: Note, size: int
) -> None:
    ui, inner, name = rows.ui, Rows(rows.ui, rows.width), note.topic or ""

    def face(cell: Rect) -> None:
        signs.draw_face(stage, name, cell.move(-ui.px(2), ui.px(7)).center, 14)

    title = (
        facts.words.about("window-has-lied", a=name) if note.version else facts.words.label(name)
    )
    inner.text(
        title, size, signs.BANISH if note.version else ACCENT, bold=True, sign=face, indent=36
    )
    inner.text(note.text, size - 1, INK, indent=36)

    def under(rect: Rect) -> None:
        ui.spot(rect, partial(choosing.pick, name))
        if ui.hovering(rect):
            ui.box(rect, RAISED)
            choosing.spotlit = {name}

    rows.nest(inner, under, size / 5)

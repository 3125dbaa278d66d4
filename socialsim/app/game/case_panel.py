"""The column at rest, after a night: the two ways to see the board, and the case at a glance."""

import math
from functools import partial

from pygame import Rect

from socialsim.app.game import signs
from socialsim.app.game.case_board import EXPERT
from socialsim.app.game.choosing import Choosing
from socialsim.app.game.facts import Facts
from socialsim.app.game.rows import Rows, fitted, mark
from socialsim.assets.palette import ACCENT, INK, MUTED, NIGHT, PARCHMENT, RAISED, lighter
from socialsim.story.doubts import lost_with
from socialsim.story.moves.tools import unused
from socialsim.story.notebook import Note, has_retracted
from socialsim.story.schemes import scheme_of, threatens_vote
from socialsim.view.cuts import cut_left
from socialsim.view.stage import Stage
from socialsim.view.widgets import BODY

_KIT = (150, 226, 150)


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
            ui.spot(cell, partial(choosing.look_at, on_case=on_case))

    rows.add(32, paint)
    rows.gap(8)


def add_warning(rows: Rows, facts: Facts, size: int) -> None:
    """Of the accuser's next visit."""
    player, words = facts.player, facts.words
    if voter := facts.in_danger:
        people = {"a": player.plot.accuser, "b": voter, "accused": player.plot.accused}
        ticks = player.memo["courting_until"] - player.society.tick
        moves = max(math.ceil(ticks / max(player.ticks_of_a_move(), 1)), 1)
        lost = words.listed(lost_with(player, [voter])) if threatens_vote(player, voter) else ""
        line = words.sentences(
            words.about(f"window-visit-{scheme_of(player)}", **people),
            words("window-visit-threat-vote", names=lost) if lost else "",
            words("window-visit-due", n=moves),
        )
        rows.text(line, size, signs.VISIT, bold=True)
        rows.gap(6)


def add_kit(rows: Rows, facts: Facts, size: int) -> None:
    for tool in unused(facts.player):
        name = facts.words.capital(facts.words(f"evening-say-pack-{tool}-label"))
        rows.text(name, size, _KIT, bold=True)
        rows.text(facts.words("window-tool", tool=tool), size - 1, INK)
        rows.gap(6)


def add_case(
    rows: Rows, stage: Stage, facts: Facts, size: int, height: int, pinned: set[str]
) -> None:
    """The puzzle, and as much of what the player has heard as fits, the latest first."""
    ui, words, plot = rows.ui, facts.words, facts.evening.plot
    assert plot.case
    rows.text(words("evening-puzzle-brief", crime=plot.case.puzzle), size + 1, PARCHMENT)
    rows.text(words("window-solvable") if facts.solved else "", size, signs.STAY, bold=True)
    rows.gap(6)
    for key, bubble in (("asking", True), ("silent", False)):
        sign = mark(ui, signs.talk_mark(bubble, ui.px(7)))
        rows.text(words(f"window-legend-{key}"), size - 1, MUTED, sign=sign, indent=30)
    if plot.case.puzzle in ("barn", "strongbox"):
        rows.text(words("window-legend-leaning"), size - 1, MUTED)
    if plot.case.flaw and not has_retracted(facts.player):
        rows.gap(6)
        rows.text(words("window-flaw"), size, EXPERT)
        add_statement(rows, stage, facts, next(n for n in facts.notes if n.id == "sighting"), size)
    aside = (None, plot.accused, *plot.suspects)
    heard = [n for n in facts.notes if n.account and n.speaker not in aside and n.id not in pinned]
    for note in (each for each in heard[::-1] if not each.withdrawn):
        slip = Rows(ui, rows.width)
        add_statement(slip, stage, facts, note, size)
        if rows.height + slip.height > height:
            return
        rows.nest(slip, lambda _: None, 0)


def add_statement(rows: Rows, stage: Stage, facts: Facts, note: Note, size: int) -> None:
    ui, name = rows.ui, note.speaker or ""
    paper = Rows(ui, rows.width - ui.px(16))

    def face(cell: Rect) -> None:
        signs.draw_face(stage, name, cell.move(-ui.px(3), 0).center, 9)

    paper.text(facts.words.label(name), size, signs.SEAL, bold=True, sign=face, indent=24)
    paper.text(note.text, size, signs.PEN)
    rows.gap(6)
    rows.nest(paper, partial(ui.box, fill=PARCHMENT, radius=4), 5)

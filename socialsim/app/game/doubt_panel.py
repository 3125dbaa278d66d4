"""The column at rest, after a night: the news in hand, and each doubt with what answers it."""

from functools import partial

from pygame import Rect

from socialsim.app.game import links, signs
from socialsim.app.game.choosing import Choosing
from socialsim.app.game.doubt_marks import DOUBT_COLOURS, doubt_mark
from socialsim.app.game.facts import Facts
from socialsim.app.game.rows import Rows, mark
from socialsim.assets.palette import ACCENT, INK, MUTED, PARCHMENT, RAISED, mix
from socialsim.story.cards import remedy
from socialsim.story.case import DOUBTS
from socialsim.story.customs import COUNTER_MOVES, counter_is_coming
from socialsim.story.moves.customs import uses_left
from socialsim.story.notebook import Note
from socialsim.story.options import news_title


def add_doubts(rows: Rows, facts: Facts, choosing: Choosing, size: int, *, brief: bool) -> None:
    """If `brief`, what answers a doubt is shown only to the pointer."""
    ui, words = rows.ui, facts.words
    _add_law(rows, facts, size)
    if facts.kindnesses:
        rows.text(words("window-kindness"), size, ACCENT, bold=True)
    for note in facts.kindnesses.values():
        _add_news(rows, facts, choosing, note, size - 1)
        rows.gap(5)
    rows.text(words("window-doubts"), size, MUTED, bold=True)
    for kind in DOUBTS:
        if names := {
            n for n, mind in facts.doubts.items() if mind.kind == kind and facts.matters(n)
        }:
            _add_doubt(rows, facts, choosing, kind, names, size, brief)
    rows.gap(3)
    sample = partial(links.draw_sample, ui, "friend", mutual=False)
    rows.text(words("window-legend-listens"), size - 1, MUTED, sign=sample, indent=34)
    if any(link.kind == "sweet" for link in facts.resting_links):
        heart = partial(links.draw_sample, ui, "sweet")
        rows.text(words("window-legend-smitten"), size - 1, MUTED, sign=heart, indent=34)
    if facts.news:
        rows.gap(8)
        rows.text(words("window-hand"), size, MUTED, bold=True)
    for note in facts.news:
        rows.gap(4)
        _add_news(rows, facts, choosing, note, size)


def _add_law(rows: Rows, facts: Facts, size: int) -> None:
    """Its own move, while that is left, and any trial ballots."""
    ui, words, law = rows.ui, facts.words, facts.evening.plot.law
    left, countered = uses_left(facts.player), counter_is_coming(facts.player)
    if not (left or countered):
        return
    inner, ink = Rows(ui, rows.width - ui.px(14)), signs.LAW
    inner.text(words("window-law", law=law.kind, n=left) if left else "", size, ink)
    if countered:
        accuser = words.who(facts.evening.plot.accuser or "")
        inner.text(
            words("window-counter", law=law.kind, accuser=accuser, n=COUNTER_MOVES),
            size,
            signs.VISIT,
        )
    for jar in law.jars:
        line = words("window-jar", names=words.listed(jar, len(jar)), n=law.black_beans(jar))
        inner.text(line, size, PARCHMENT, bold=True)
    rows.nest(inner, partial(ui.box, fill=RAISED, edge=ink, radius=5), 5)
    rows.gap(6)


def _add_doubt(
    rows: Rows, facts: Facts, choosing: Choosing, kind: str, names: set[str], size: int, brief: bool
) -> None:
    ui, inner = rows.ui, Rows(rows.ui, rows.width)
    title = facts.words(f"window-doubt-{kind}", n=len(names))
    sign = mark(ui, doubt_mark(kind, ui.px(size - 3)))
    inner.text(title, size, DOUBT_COLOURS[kind], bold=True, sign=sign, indent=34)
    cure = remedy(facts.player, kind)
    inner.text("" if brief else cure, size - 1, INK, indent=34)

    def under(rect: Rect) -> None:
        ui.spot(rect, tip=cure * brief)
        if ui.hovering(rect):
            ui.box(rect, RAISED)
            choosing.spotlit = names

    rows.nest(inner, under, size / 5)


def _add_news(rows: Rows, facts: Facts, choosing: Choosing, note: Note, size: int) -> None:
    ui, inner, made_up = rows.ui, Rows(rows.ui, rows.width - rows.ui.px(16)), note.kind == "lie"
    tale = note.kind == "kindness"
    title = note.text if tale else news_title(facts.player, note)
    title = facts.words("window-make-up", news=title) if made_up else title
    held = choosing.news == note.id
    inner.text(
        title, size, MUTED if made_up and not held else signs.PEN, bold=not (made_up or tale)
    )

    def under(rect: Rect) -> None:
        fill = ACCENT if held else RAISED if made_up else PARCHMENT
        ui.box(rect, mix(fill, ACCENT, 0.25 * ui.hovering(rect)), radius=5)
        ui.spot(rect, partial(choosing.spread, note.id))

    rows.nest(inner, under, size / 3)

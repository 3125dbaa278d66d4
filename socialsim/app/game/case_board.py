"""The board as a detective would pin it: each suspect's story, and under it who can speak to it."""

from functools import partial
from itertools import product

from pygame import Rect

from socialsim.app.game.doubt_marks import DOUBT_COLOURS
from socialsim.app.game.facts import Facts
from socialsim.app.game.rows import Rows, fitted
from socialsim.app.game.signs import LINKS, PEN, SEAL
from socialsim.assets.drawing import Point
from socialsim.assets.palette import ACCENT, MUTED, NIGHT, PARCHMENT, Colour, mix
from socialsim.story.accounts import account_text
from socialsim.story.cards import calling_of
from socialsim.story.circles import side_of
from socialsim.story.deduction import bearing_on
from socialsim.story.notebook import Note
from socialsim.view.cuts import cut_left, cut_top
from socialsim.view.widgets import BODY, SMALL, Ui

# Shares of the board's height.
RADIUS = 0.046
_SUSPECTS, _STORY, _ROWS, _OTHERS = 0.08, (0.178, 0.378), (0.465, 0.668), 0.89
_ACCOUNT, _FOOT = 0.552, 0.785
_ACROSS = 2
EXPERT = DOUBT_COLOURS["witness"]


def _columns(area: Rect, facts: Facts) -> dict[str, Rect]:
    suspects = facts.evening.plot.suspects
    width = area.w // len(suspects)
    return {n: Rect(area.x + at * width, area.y, width, area.h) for at, n in enumerate(suspects)}


def _witnesses(facts: Facts) -> dict[str, list[str]]:
    """By suspect: who can speak to their story, as far as the player knows."""
    plot = facts.evening.plot
    under: dict[str, list[str]] = {name: [] for name in plot.suspects}
    column_of = {name: name for name in under}
    for note in (each for each in facts.notes if each.account):
        suspect = column_of.get(note.speaker or "")
        for name in (each for each in note.people if each not in column_of):
            if suspect and len(under[suspect]) < _ACROSS * len(_ROWS):
                column_of[name] = suspect
                under[suspect].append(name)
    for name, suspect in plot.case.bystanders.items() if plot.case else ():
        under[suspect].append(name)
    return under


def seat_case(area: Rect, facts: Facts) -> dict[str, Point]:
    """Only those who have a part in it."""
    columns, under = _columns(area, facts), _witnesses(facts)
    seats: dict[str, Point] = {}
    for suspect, column in columns.items():
        seats[suspect] = column.centerx, area.y + _SUSPECTS * area.h
        for row, share in enumerate(_ROWS):
            seats |= _spread(under[suspect][row * _ACROSS :][:_ACROSS], column, share)
    cards = {name: facts.card(name) for name in facts.ballots if name not in seats}
    others = [name for name, card in cards.items() if card.worth_asking or card.asked]
    beside = Rect(area.x + area.w // 8, area.y, area.w * 7 // 8, area.h)
    return seats | _spread(sorted(others, key=lambda name: not cards[name].role), beside, _OTHERS)


def _spread(names: list[str], room: Rect, share: float) -> dict[str, Point]:
    y = room.y + share * room.h
    return {n: (room.x + room.w * (at + 0.5) / len(names), y) for at, n in enumerate(names)}


def draw_case(ui: Ui, area: Rect, facts: Facts) -> None:
    """What lies under the faces."""
    foot, slips = round(area.h * _FOOT), stories(area, facts)
    for name, column in _columns(area, facts).items():
        ui.box(Rect(column.x + 3, area.y, column.w - 6, foot), (*NIGHT, 150), radius=10)
        slip = slips[name].inflate(-ui.px(20), 0)
        ui.box(slip, PARCHMENT, radius=4)
        slip.inflate_ip(-ui.px(12), -ui.px(6))
        told = [n for n in facts.notes if n.topic == name and n.account and n.speaker == name]
        known = [n for n in facts.notes if n.topic == name and n.kind == "known"]
        if told[-1].version:
            label = facts.words(
                "window-lied-twice" if name == facts.player.cornered else "window-has-lied"
            )
            fitted(ui, label, cut_top(slip, ui.px(17)), SMALL, SEAL, bold=True)
        fitted(ui, (known or told)[-1].text, slip, BODY, PEN)
    rest = Rect(area.x + 3, area.y + foot + 4, area.w - 6, area.h - foot - 4)
    ui.box(rest, (*NIGHT, 150), radius=10)
    corner = cut_left(rest, area.w // 8).inflate(-ui.px(16), 0).move(ui.px(4), 0)
    fitted(ui, facts.words("window-others"), corner, SMALL + 1, MUTED)


def pin_accounts(ui: Ui, area: Rect, facts: Facts) -> set[str]:
    """Under each column, what those in it said, or else the latest. Returns their ids."""
    columns, pinned = _columns(area, facts), set()
    top, foot = (area.y + round(share * area.h) for share in (_ACCOUNT, _FOOT))
    for suspect, names in _witnesses(facts).items():
        heard = [n for n in facts.notes if n.account and n.speaker in names and not n.withdrawn]
        room = Rect(columns[suspect].x, top, columns[suspect].w, foot - top - 4)
        room.inflate_ip(-ui.px(20), 0)
        tries = product((heard, heard[-1:]), (SMALL, SMALL - 2))
        for shown, size in tries if heard and len(names) <= _ACROSS else ():
            slips = Rows(ui, room.w)
            for note in shown:
                _add_slip(slips, facts, note, size)
            if slips.height <= room.h:
                slips.draw(room)
                pinned |= {note.id for note in shown}
                break
    return pinned


def _add_slip(slips: Rows, facts: Facts, note: Note, size: int) -> None:
    """The column already says whom they came after."""
    ui, speaker, account = slips.ui, note.speaker or "", note.account
    assert account
    brief = account.model_copy(update={"says": [s for s in account.says if s != "came-after"]})
    paper = Rows(ui, slips.width - ui.px(10))
    paper.text(facts.words.label(speaker), size, SEAL, bold=True)
    paper.text(account_text(facts.words, speaker, brief), size, PEN)
    slips.nest(paper, partial(ui.box, fill=mix(PARCHMENT, ACCENT, 0.25), radius=4), 2)
    slips.gap(2)


def stories(area: Rect, facts: Facts) -> dict[str, Rect]:
    """Where each suspect's is pinned."""
    top, bottom = (area.y + round(share * area.h) for share in _STORY)
    return {n: Rect(c.x, top, c.w, bottom - top) for n, c in _columns(area, facts).items()}


def leaning(facts: Facts, name: str) -> tuple[str, Colour] | None:
    """How someone feels about the suspect whom they can speak of, where that may make them lie."""
    player, plot = facts.player, facts.evening.plot
    if plot.case and name in plot.case.experts:
        return calling_of(player, name), EXPERT
    if plot.case is None or plot.case.puzzle == "hives" or facts.card(name).role:
        return None
    naming = (n.speaker for n in facts.notes if n.speaker in plot.suspects and name in n.people)
    namers = list(dict.fromkeys(naming))
    sides = {each: side_of(player.society.affinity(name, each)) for each in namers}
    suspect = bearing_on(
        player, name, max(namers, key=lambda n: sides[n] == "friend", default=None)
    )
    if suspect is None:
        return None
    side, word = side_of(player.society.affinity(name, suspect)), tie_word(facts, name, suspect)
    if namers[1:]:
        word = facts.words("window-feels-toward", tie=word, b=facts.words.label(suspect))
    return word, mix(LINKS.get(side, PARCHMENT), PARCHMENT, 0.4)


def tie_word(facts: Facts, name: str, other: str) -> str:
    """What one is to the other: such as a spouse or a sister, or else friend, foe or neutral."""
    society = facts.player.society
    side = side_of(society.affinity(name, other))
    bonds = [b.kind for b in society.bonds(name) if b.target == other and not b.secret]
    if bonds and side == "friend":
        return society.translate("bond", bonds[0], of=name)
    return facts.words(f"window-feels-{side}")

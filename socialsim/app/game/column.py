"""The column at the right: a person's card, an option's odds, or else the legend and the news."""

from functools import partial
from itertools import islice

from pygame import Rect

from socialsim import GameTime
from socialsim.app.game import links, signs
from socialsim.app.game.case_panel import add_case, add_kit, add_lenses, add_statement, add_warning
from socialsim.app.game.choosing import Choosing
from socialsim.app.game.doubt_panel import add_doubts
from socialsim.app.game.facts import Facts
from socialsim.app.game.rows import Painter, Rows, fitted, mark
from socialsim.app.game.signs import BANISH, STAY, draw_face, vote_colour
from socialsim.assets.palette import ACCENT, EDGE, INK, MUTED, RAISED, RUMOR, darker, mix
from socialsim.story.feed import Feed
from socialsim.story.options import Option
from socialsim.story.vote import Ballot
from socialsim.view import sprites
from socialsim.view.cuts import cut_left, cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import BODY, HEADING, SMALL, Ui

WIDTH = 292

_MOST_NEWS = 12
_SURE_LEAN = 5.0
_NEWS_INKS = {"you": RUMOR, "milestone": ACCENT, "stay": STAY, "closed": STAY} | dict.fromkeys(
    ("banish", "campaign", "exposed"), BANISH
)


def draw_column(
    stage: Stage, rect: Rect, facts: Facts, choosing: Choosing, *, legend: bool
) -> None:
    ui, room = stage.ui, stage.ui.panel(rect)
    if legend and facts.evening.plot.case:
        heading = Rows(ui, room.w)
        add_lenses(heading, facts, choosing)
        heading.draw(room)
    rows, name = Rows(ui, room.w), choosing.hovered or choosing.person
    option = choosing.option(facts)
    choosing.spotlit = set()
    if choosing.news and option and name:
        rows.add(62, partial(_draw_heading, stage, facts, name))
        _rule(rows)
        _add_option(rows, facts, option)
        if tale := facts.kindnesses.get(choosing.news):
            add_statement(rows, stage, facts, tale, BODY)
    elif choosing.person and (partner := choosing.partner):
        rows.add(70, partial(_draw_pair, stage, facts, choosing.person, partner))
        rows.text(facts.tie(partner, choosing.person), SMALL + 1, MUTED, align="centre")
        _rule(rows)
        if option:
            _add_option(rows, facts, option)
        else:
            rows.text(facts.words("window-no-favour"), BODY, MUTED)
    elif name:
        for portrait, most_names in ((112, 6), (62, 2)):
            rows = Rows(ui, room.w)
            rows.add(portrait, partial(_draw_heading, stage, facts, name))
            _add_card(rows, facts, name)
            said = [n for n in facts.notes if n.speaker == name and n.account and not n.withdrawn]
            if legend and choosing.shows_case(facts):
                for note in (n for n in facts.notes if n.kind == "motive" and n.topic == name):
                    rows.gap(6)
                    rows.text(note.text, BODY, ACCENT)
                for note in said if name not in facts.evening.plot.suspects else ():
                    add_statement(rows, stage, facts, note, SMALL)
            elif legend:
                _add_links(rows, facts, name, most_names)
            if rows.height <= room.h:
                break
    elif legend and facts.evening.plot.case:
        for size, brief in (
            (SMALL + 1, False),
            (SMALL + 1, True),
            (SMALL - 1, True),
            (SMALL - 3, True),
        ):
            rows = Rows(ui, room.w)
            add_warning(rows, facts, size)
            add_kit(rows, facts, size)
            if choosing.shows_case(facts):
                add_case(rows, stage, facts, size, room.h, choosing.pinned)
            else:
                add_doubts(rows, facts, choosing, size, brief=brief)
            if rows.height <= room.h:
                break
    else:
        if legend:
            _add_legend(rows, facts)
            _rule(rows)
        rows.text(facts.words("window-news"), SMALL, MUTED, bold=True)
        add_news(rows, facts.evening.feed, facts.words("window-no-news"))
    rows.draw(room)


def add_news(rows: Rows, feed: Feed, nothing: str) -> None:
    """The latest first."""
    news = list(islice(feed.news(), _MOST_NEWS))
    for each in news:
        time = GameTime(each.seconds)
        when = partial(rows.ui.text, f"{time.hour:02}:{time.minute:02}", size=12, colour=MUTED)
        rows.gap(3)
        rows.text(each.text, SMALL, _NEWS_INKS.get(each.kind, INK), sign=when, indent=38)
    rows.text("" if news else nothing, SMALL, MUTED)


def _rule(rows: Rows) -> None:
    rows.add(17, lambda row: rows.ui.surface.fill(EDGE, (row.x, row.centery, row.w, 1)))


def _draw_heading(stage: Stage, facts: Facts, name: str, row: Rect) -> None:
    ui = stage.ui
    frame = Rect(row.topleft, (row.h - ui.px(8),) * 2)
    look = stage.census.look(name)
    ui.box(frame, darker(look.coat, 0.6), radius=8)
    ui.surface.blit(sprites.bust(look, frame.h), frame)
    cut_left(row, frame.w + ui.px(12))
    cut_top(row, frame.h // 2 - ui.px(28))
    fitted(ui, facts.words.label(name), cut_top(row, ui.px(32)), HEADING + 2, ACCENT, bold=True)
    ui.paragraph(facts.card(name).role or "", row, size=BODY)


def _draw_pair(stage: Stage, facts: Facts, name: str, other: str, row: Rect) -> None:
    ui = stage.ui
    for each, side in ((name, -1), (other, 1)):
        at = row.centerx + side * ui.px(62), row.centery - ui.px(2)
        draw_face(stage, each, at, 28, facts.badge(each))
    ends = ((row.centerx + side * ui.px(22), row.centery) for side in (-1, 1))
    links.draw_path(ui, links.straight(*ends), ACCENT, 4, head=True)


def _add_option(rows: Rows, facts: Facts, option: Option) -> None:
    words = facts.words
    rows.text(option.title, BODY + 2, bold=True)
    if option.refusal:
        rows.text(option.refusal, BODY, BANISH)
    elif option.odds is not None:
        chance = words("window-chance", percent=round(100 * option.odds))
        rows.text(chance, HEADING + 2, signs.odds_colour(option.odds), bold=True)
    for factor, helps in option.factors:
        _add_factor(rows, factor, helps=helps)
    aside = {option.move.target, option.move.other}
    if facts.evening.plot.case:
        rows.gap(8)
        rows.text("" if option.refusal else option.detail, BODY, STAY if option.wins else INK)
        rows.gap(8)
        rows.text(option.warning, BODY, BANISH, bold=True)
    elif reached := [n for n in dict.fromkeys(t for _, t, _ in option.ripple) if n not in aside]:
        rows.gap(8)
        rows.text(words("window-ripple", names=words.listed(reached, most=5)), SMALL + 1, RUMOR)


def _add_card(rows: Rows, facts: Facts, name: str) -> None:
    card = facts.card(name)
    rows.text(card.about, SMALL + 1, MUTED)
    for line in (line for line, tone in card.lines if tone == "plain"):
        rows.gap(5)
        rows.text(line)
    if ballot := facts.ballots.get(name):
        _rule(rows)
        side = "stay" if ballot.stay else "banish"
        weighs = not facts.evening.plot.case
        verdict = facts.words(
            f"window-{'wavers' if weighs and ballot.wavering else 'votes'}-{side}"
        )
        rows.text(verdict, BODY, vote_colour(ballot.stay), bold=True)
        if weighs:
            rows.add(16, partial(_draw_lean, rows.ui, ballot))
    for line, tone in card.lines:
        if tone == "remedy" and (badge := facts.badge(name)):
            rows.gap(5)
            rows.text(line, BODY, ACCENT, sign=mark(rows.ui, badge(rows.ui.px(9))), indent=26)
        elif tone != "plain":
            _add_factor(rows, line, helps=tone == "good")


def _add_links(rows: Rows, facts: Facts, name: str, most: int) -> None:
    """In words too, since a menu may hide the lines."""
    _rule(rows)
    for kind in ("leads", *signs.LINKS):
        if names := [k.target for k in facts.web.links if (k.source, k.kind) == (name, kind)]:
            line = facts.words(f"window-links-{kind}", names=facts.words.listed(names, most))
            rows.text(line, SMALL, sign=partial(links.draw_sample, rows.ui, kind), indent=34)
            rows.gap(4)


def _add_factor(rows: Rows, line: str, *, helps: bool) -> None:
    sign = partial(rows.ui.text, "+" if helps else "−", colour=vote_colour(helps), bold=True)
    rows.gap(3)
    rows.text(line, SMALL + 1, mix(vote_colour(helps), INK, 0.5), sign=sign, indent=16)


def _draw_lean(ui: Ui, ballot: Ballot, row: Rect) -> None:
    """How far they are from turning, which happens at the middle."""
    track = row.inflate(0, -ui.px(10))
    ui.box(track, RAISED, radius=3)
    reach = round(track.w / 2 * min(abs(ballot.lean) / _SURE_LEAN, 1))
    left = track.centerx - reach * (not ballot.stay)
    ui.surface.fill(vote_colour(ballot.stay), (left, track.y, reach, track.h))
    ui.surface.fill(INK, (track.centerx - 1, track.y - ui.px(3), 2, track.h + ui.px(6)))


def _add_legend(rows: Rows, facts: Facts) -> None:
    ui, plot = rows.ui, facts.evening.plot
    line = partial(links.draw_sample, ui)
    legend: dict[str, Painter] = {kind: partial(line, kind) for kind in signs.LINKS}
    legend["one-sided"] = partial(line, "friend", mutual=False)
    if facts.player.memo.get("courting") and plot.accuser:
        legend["visit"] = partial(line, "visit")
    if facts.ballots:
        legend["stay"] = mark(ui, signs.ballot_mark(True, ui.px(8)))
        legend["banish"] = mark(ui, signs.ballot_mark(False, ui.px(8)))
        legend["wavering"] = mark(ui, signs.ballot_mark(False, ui.px(7), True))
        legend["swing"] = partial(
            ui.text, "+ −", size=SMALL, colour=STAY, bold=True, align="centre"
        )
        legend["silent"] = mark(ui, signs.talk_mark(False, ui.px(8)))
    for key, sign in legend.items():
        rows.text(facts.words(f"window-legend-{key}"), SMALL, sign=sign, indent=46)
        rows.gap(3)

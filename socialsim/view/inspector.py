"""The selected person: their ties, and for one of them both directions, the history and why."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from socialsim import ChronicleEntry, Explanation, Tie
from socialsim.assets.palette import (
    ACCENT,
    BOND,
    EDGE,
    INK,
    MUTED,
    NIGHT,
    RAISED,
    RUMOR,
    SPHERE,
    ZONES,
)
from socialsim.outputs.values import LEAST_SHOWN
from socialsim.view import marks, paint, sprites
from socialsim.view.biography import dated_story, draw_life, read_life
from socialsim.view.cuts import cut_left, cut_right, cut_top
from socialsim.view.family import draw_tree, tree_of
from socialsim.view.history import History
from socialsim.view.reason_lines import ReasonLine, lines_of, score_in_words
from socialsim.view.stage import Stage
from socialsim.view.traits import describe, traits_of
from socialsim.view.widgets import HEADING, SMALL
from socialsim.words import is_secret

_TIES, _FAMILY, _LIFE = "page-ties", "page-family", "page-life"
_MOST_MARKS = 12
_ROW = 21
_MOST_ROWS = 9
_FEW_ROWS = 4
_PAIR_HEIGHT = 270


def _partner(name: str, chosen: str | None, ties: list[Tie]) -> str | None:
    """Whose tie with `name` to explain: the one chosen, or else the first listed."""
    return chosen if chosen not in (None, name) else ties[0].target if ties else None


class Inspector:
    def __init__(self, stage: Stage) -> None:
        self.history = History()
        self.tells_all = False
        """Whether it shows the chronicle and people's secrets, which a player must not see."""
        self.pages: dict[str, Callable[[Rect, str], object]] = {}
        """A window's own, by their titles. Each is given its room and the name."""
        self._tabs = [_TIES]
        self._marks: list[ChronicleEntry] = []
        self._page = _TIES
        self._stage, self._ui = stage, stage.ui
        self._list = Rect(0, 0, 0, 0)
        self._bonded: dict[str, list[str]] = {}
        self._traits: list[tuple[str, str]] = []
        self._first_row = 0
        self._reversed = False
        self._subject: str | None = None

    def scroll(self, rows: int) -> None:
        if self._ui.hovering(self._list):
            self._first_row += rows

    def draw(self, panel: Rect, name: str) -> None:
        stage = self._stage
        if name != self._subject:
            self._subject, self._first_row, self._reversed = name, 0, False
        tree = stage.throttled("tree", name, partial(tree_of, stage.census, name))
        self._tabs = [_TIES, *[_FAMILY] * bool(tree), *[_LIFE] * self.tells_all, *self.pages]
        self._page = self._page if self._page in self._tabs else _TIES
        if self._page == _TIES:
            self._draw_ties(panel, name)
            return
        room = self._list = self._draw_frame(panel, name)
        if self._page == _FAMILY and tree:
            draw_tree(stage, room, name, tree)
        elif self._page == _LIFE:
            secrets, entries = stage.throttled(
                "life", name, partial(read_life, stage.society, name)
            )
            self._first_row = max(min(self._first_row, len(entries) - _FEW_ROWS), 0)
            draw_life(stage, room.copy(), secrets, entries, self._first_row)
        else:
            self.pages[self._page](room, name)

    def _turn_to(self, page: str) -> None:
        self._page, self._first_row = page, 0

    def _draw_ties(self, panel: Rect, name: str) -> None:
        stage = self._stage
        about = name, stage.partner, self._first_row
        ties, facts = stage.census.cached("inspector", about, partial(self._read, name))
        stage.partner = _partner(name, stage.partner, ties)
        if self.tells_all and stage.partner:
            read = partial(stage.society.chronicle, name, stage.partner, most=_MOST_MARKS)
            self._marks = stage.throttled("marks", (name, stage.partner), read)
        shown = facts, about, self._reversed, self._tabs, self._marks
        self._ui.draw_cached("inspector", panel, shown, partial(self._draw, panel, name, ties))

    def _read(self, name: str) -> tuple[list[Tie], object]:
        """Their ties, bonds first and then by strength; and all else that the panel shows."""
        stage, society, partner = self._stage, self._stage.society, self._stage.partner
        self._bonded = bonded = stage.census.bonded_to(name)
        self._traits = traits_of(stage.census, name)
        ties = sorted(society.ties(name), key=lambda t: (t.target not in bonded, -abs(t.score)))
        partner = _partner(name, partner, ties)
        listed = [tie.target for tie in ties[self._first_row : self._first_row + _MOST_ROWS]]
        pairs = [(name, partner), (partner, name)] if partner else []
        return ties, (
            (stage.census.look(name), describe(stage, name), bonded, self._traits),
            (
                ties,
                [(society.affinity(other, name), society.zone(other, name)) for other in listed],
            ),
            [society.label(each) for each in (name, partner or name, *listed)],
            (society.time, self.history.changes, [society.why(*pair) for pair in pairs]),
        )

    def _draw(self, panel: Rect, name: str, ties: list[Tie]) -> None:
        stage, ui = self._stage, self._ui
        room = self._draw_frame(panel, name)
        self._draw_traits(room, ui.px(_PAIR_HEIGHT + _FEW_ROWS * _ROW if stage.partner else 30))
        if stage.partner is None:
            ui.text(stage.words("no-ties"), cut_top(room, ui.px(30)), colour=MUTED)
            return
        fitting = (room.h - ui.px(_PAIR_HEIGHT)) // ui.px(_ROW) - 1
        # Beyond a few rows, the reasons get some more room first.
        rows = min(len(ties), fitting, max(fitting - 2, _FEW_ROWS), _MOST_ROWS)
        if rows > 0:
            self._draw_list(cut_top(room, ui.px(_ROW) * (rows + 1)), ties, rows)
        ui.surface.fill(EDGE, cut_top(room, ui.px(11)).inflate(0, 1 - ui.px(11)))
        self._draw_pair(room, name, stage.partner)

    def _draw_frame(self, panel: Rect, name: str) -> Rect:
        ui = self._ui
        room = ui.panel(panel)
        self._draw_heading(cut_top(room, ui.px(56)), name)
        if self._tabs[1:]:
            row = cut_top(cut_top(room, ui.px(28)), ui.px(22))
            width = (row.w + ui.px(4)) // len(self._tabs)
            for page in self._tabs:
                tab = cut_left(cut_left(row, width), width - ui.px(4))
                title = page if page in self.pages else self._stage.words(page)
                ui.chip(tab, title, partial(self._turn_to, page), on=page == self._page)
        return room

    def _draw_heading(self, room: Rect, name: str) -> None:
        stage, ui = self._stage, self._ui
        face = sprites.portrait(stage.census.look(name), ui.px(24))
        ui.surface.blit(face, cut_left(room, ui.px(58)).move(0, ui.px(2)))
        top = cut_top(room, ui.px(29))
        close = cut_right(top, ui.px(22))
        ui.text(
            "×", close, size=HEADING, colour=INK if ui.hovering(close) else MUTED, align="right"
        )
        ui.spot(close, partial(setattr, stage, "selected", None), tip=stage.words("close"))
        ui.text(stage.census.label(name), top, size=HEADING, bold=True, colour=ACCENT)
        ui.text(describe(stage, name), cut_top(room, ui.px(19)), size=SMALL, colour=MUTED)

    def _draw_traits(self, room: Rect, spare: int) -> None:
        """As many as leave `spare` pixels. Pointing at one that is cut short shows all of it."""
        ui, top, width = self._ui, room.y, room.w - self._ui.px(58)
        for title, words in self._traits:
            needs = min(ui.paragraph_height(words, width, SMALL), 2 * ui.line_height(SMALL))
            if needs > room.h - spare:
                break
            row = cut_top(room, needs)
            ui.paragraph(title, cut_left(row, ui.px(58)), size=SMALL, colour=MUTED)
            ui.paragraph(words, row, size=SMALL)
            if ui.width(words, SMALL) > row.w:
                ui.spot(row, tip=f"{title}\n{words}")
        cut_top(room, ui.px(5) * (room.y > top))

    def _draw_list(self, room: Rect, ties: list[Tie], rows: int) -> None:
        stage, ui = self._stage, self._ui
        self._list = room.copy()
        self._first_row = first = max(0, min(self._first_row, len(ties) - rows))
        heading = cut_top(room, ui.px(_ROW))
        for title in map(stage.words, ("in-return", "feels")):
            ui.text(title, cut_right(heading, ui.px(62)), size=SMALL, colour=MUTED, align="right")
        ui.text(stage.words("tie-count", n=len(ties)), heading, size=SMALL, colour=MUTED)
        if rows < len(ties):
            top, height = room.y + room.h * first / len(ties), max(room.h * rows / len(ties), 4)
            ui.surface.fill(EDGE, (room.right + ui.px(7), top, ui.px(3), height))
        for tie in ties[first : first + rows]:
            row = cut_top(room, ui.px(_ROW))
            if tie.target == stage.partner or ui.hovering(row):
                ui.box(row.inflate(ui.px(10), 0), RAISED)
            ui.spot(row, partial(setattr, stage, "partner", tie.target))
            for pair in ((tie.target, tie.source), (tie.source, tie.target)):
                cell = cut_right(row, ui.px(62))
                amount = f"{stage.society.affinity(*pair):+.2f}"
                ui.text(amount, cut_right(cell, ui.px(36)), size=SMALL, align="right")
                badge = marks.zone_badge(stage.society.zone(*pair), ui.px(7))
                badge.draw(ui.surface, (cell.right - ui.px(7), cell.centery))
            self._draw_name(row, tie.target)

    def _draw_name(self, row: Rect, name: str) -> None:
        """Followed by what they are to the selected person."""
        ui = self._ui
        census = self._stage.census
        kinds = self._stage.words.joined(self._bonded.get(name, ()))
        label = census.short_label(name) if kinds else census.label(name)
        colour = INK if census.is_alive(name) else MUTED
        if kinds:
            most = max(row.w - ui.width(kinds, SMALL) - ui.px(8), row.w // 2)
            width = min(ui.width(label, SMALL + 1) + 1, most)
            after = row.copy()
            cut_left(after, width + ui.px(6))
            ui.text(kinds, after, size=SMALL, colour=BOND)
            row = cut_left(row, width)
        ui.text(label, row, size=SMALL + 1, colour=colour)

    def _draw_pair(self, room: Rect, name: str, partner: str) -> None:
        stage, ui = self._stage, self._ui
        both = stage.society.why(name, partner), stage.society.why(partner, name)
        for reverse, why in enumerate(both):
            if room.h < ui.px(_ROW):
                return
            row = cut_top(room, ui.px(_ROW))
            if reverse == self._reversed:
                ui.box(row.inflate(ui.px(10), 0), RAISED)
            tip = score_in_words(stage.words, why)
            ui.spot(row, partial(setattr, self, "_reversed", bool(reverse)), tip=tip)
            sample = cut_left(row, ui.px(20))
            self._draw_line([sample.midleft, (sample.right - ui.px(6), sample.centery)], reverse)
            zone = cut_right(row, ui.px(46))
            ui.text(
                stage.words(f"colour-{why.zone}"),
                zone,
                size=SMALL,
                colour=ZONES[why.zone],
                align="right",
            )
            badge = marks.zone_badge(why.zone, ui.px(7))
            badge.draw(ui.surface, cut_right(row, ui.px(16)).center)
            labels = map(stage.census.short_label, (why.source, why.target))
            ui.text(" → ".join(labels), row, size=SMALL + 1, bold=True)
        if room.h > ui.px(190):
            self._draw_plot(cut_top(room, ui.px(88)), both)
        why = both[self._reversed]
        if not (stage.census.hides_secrets and is_secret(stage.society, why.source, why.target)):
            self._draw_reasons(room, why)

    def _draw_line(self, points: list[tuple[float, float]], reverse: int) -> None:
        colour, width = (SPHERE, 1.0) if reverse else (ACCENT, 2.4 * self._ui.scale)
        paint.stroke(self._ui.surface, colour, points, width)

    def _draw_plot(self, room: Rect, both: tuple[Explanation, Explanation]) -> None:
        ui, now, words = self._ui, self._stage.society.time, self._stage.words
        cut_top(room, ui.px(5))
        plot = cut_top(room, room.h - ui.px(18))
        series = [
            [*self.history.of(why.source, why.target), (now.seconds, why.affinity)] for why in both
        ]
        values = [0.0, *(value for line in series for _, value in line)]
        low, high = max(min(values) - 0.1, -1), min(max(values) + 0.1, 1)
        axis = cut_left(plot, ui.px(30))
        ui.text(f"{high:+.1f}", cut_top(axis, ui.px(16)), size=SMALL - 1, colour=MUTED)
        cut_top(axis, axis.h - ui.px(16))
        ui.text(f"{low:+.1f}", axis, size=SMALL - 1, colour=MUTED)
        ui.box(plot, NIGHT)
        inner = plot.inflate(-ui.px(8), -ui.px(8))
        start = series[0][0][0]

        def pixel(seconds: float, value: float) -> tuple[float, float]:
            share = (seconds - start) / (now.seconds - start or 1)
            return inner.x + inner.w * share, inner.y + inner.h * (high - value) / (high - low)

        ui.surface.fill(EDGE, (pixel(start, 0), (inner.w, 1)))
        for reverse, line in enumerate(series):
            points = [pixel(*sample) for sample in line]
            self._draw_line([*points, (inner.right, points[-1][1])], reverse)
        for entry in (each for each in self._marks if each.time.seconds >= start):
            x, reach = round(pixel(entry.time.seconds, 0)[0]), ui.px(3 + 3 * entry.weight)
            ui.surface.fill(EDGE, (x, plot.y, 1, plot.h))
            dot = paint.oval(2 * reach, 2 * reach, RUMOR, NIGHT, 1)
            paint.blit_centred(ui.surface, dot, (x + 0.5, plot.bottom - ui.px(4)))
            if ui.hovering(strip := Rect(x - ui.px(5), plot.y, ui.px(10), plot.h)):
                ui.spot(strip, tip=dated_story(self._stage, entry))
        cut_left(room, ui.px(30))
        ui.text(
            words("now"), cut_right(room, ui.px(36)), size=SMALL - 1, colour=MUTED, align="right"
        )
        began = replace(now, seconds=start)
        since = words.date(began) if began.year else began
        ui.text(words("since", time=since), room, size=SMALL - 1, colour=MUTED)

    def _draw_reasons(self, room: Rect, why: Explanation) -> None:
        ui = self._ui
        line = ui.line_height(SMALL)
        if room.h < ui.px(24):
            return
        heading = cut_top(room, ui.px(24))
        ui.text(f"{why.affinity:+.2f}", cut_right(heading, ui.px(44)), bold=True, align="right")
        census = self._stage.census
        key = "why-feels" if census.is_alive(why.source) else "why-felt"
        ui.text(census.words(key, who=census.short_noun(why.source)), heading, bold=True)
        lines, rest = lines_of(why, census.label), why.affinity
        for index, (words, amount, others) in enumerate(lines):
            height = sum(
                ui.paragraph_height(part, room.w - ui.px(44), SMALL)
                for part in (words, others)
                if part
            )
            spare = line if index < len(lines) - 1 else 0
            # The strongest reason is told even if that leaves no room for the rest.
            if height + (spare if index else 0) > room.h:
                if room.h >= line and abs(rest) >= LEAST_SHOWN:
                    self._draw_reason(
                        cut_top(room, line), ReasonLine(census.words("the-rest"), rest, "")
                    )
                return
            self._draw_reason(cut_top(room, min(height + ui.px(3), room.h)), lines[index])
            rest -= amount

    def _draw_reason(self, row: Rect, line: ReasonLine) -> None:
        ui = self._ui
        figure = cut_top(cut_right(row, ui.px(44)), ui.line_height(SMALL))
        if abs(line.amount) >= LEAST_SHOWN:
            colour = ZONES["green" if line.amount >= 0 else "red"]
            ui.text(f"{line.amount:+.2f}", figure, size=SMALL, colour=colour, align="right")
        ui.cut_paragraph(line.words, row, size=SMALL)
        if line.others:
            ui.paragraph(line.others, row, size=SMALL, colour=MUTED)

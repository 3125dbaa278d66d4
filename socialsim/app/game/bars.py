"""The tally and the clock at the top of the window, and the tip and the buttons at its foot."""

from dataclasses import dataclass

from pygame import Rect

from socialsim import GameTime
from socialsim.app.game.rows import Action, button, fitted
from socialsim.app.game.signs import BANISH, STAY
from socialsim.assets.palette import ACCENT, EDGE, INK, MUTED, PANEL, PARCHMENT, RAISED, mix
from socialsim.story.advice import Forecast
from socialsim.story.evening import Evening
from socialsim.story.vote import Poll
from socialsim.story.words import StoryWords
from socialsim.view import paint
from socialsim.view.cuts import cut_left, cut_right, cut_top
from socialsim.view.widgets import BODY, HEADING, SMALL, TITLE, Ui

TOP, FOOT = 58, 92

_MOST_PIPS = 24


@dataclass(frozen=True)
class Control:
    """A button. With a `refusal` it is dimmed, and gives that as its reason."""

    label: str
    key: str
    action: Action
    on: bool = False
    tip: str = ""
    refusal: str = ""


def draw_tally(
    ui: Ui,
    room: Rect,
    words: StoryWords,
    poll: Poll,
    accused: str,
    forecast: Forecast | None = None,
) -> None:
    """A count, beside a bar with a notch at the votes needed. Paler cells are the forecast."""
    firm = forecast.unproved if forecast else poll.votes
    count, colour = str(poll.votes), STAY if firm >= poll.needed else INK
    cell = cut_left(room, ui.width(count, TITLE + 4, bold=True) + ui.px(10))
    ui.text(count, cell, size=TITLE + 4, bold=True, colour=colour)
    row, needed = cut_top(room, ui.px(22)), words("window-needed", count=poll.needed)
    ui.text(needed, cut_right(row, ui.width(needed, SMALL)), size=SMALL, colour=ACCENT)
    unit = "tables" if poll.blocs else "jurors" if 0 in poll.weights.values() else "people"
    unit = "votes" if unit == "people" and poll.weights else unit
    fitted(ui, words(f"window-tally-{unit}", a=words.who(accused), count=poll.votes), row)
    bar, voters = Rect(room.x, room.y + ui.px(3), room.w, ui.px(8)), poll.total
    gap = ui.px(2) * (voters <= 2 * _MOST_PIPS)
    hoped = forecast.least if forecast else 0
    for at in range(voters):
        left, right = (bar.x + bar.w * edge // voters for edge in (at, at + 1))
        fill = STAY if at < poll.votes else mix(STAY if at < hoped else BANISH, PANEL, 0.62)
        ui.surface.fill(fill, (left, bar.y, right - left - gap, bar.h))
    notch = bar.x + bar.w * poll.needed // max(voters, 1) - ui.px(2)
    ui.surface.fill(ACCENT, (notch, bar.y - ui.px(3), ui.px(2), bar.h + ui.px(6)))


def forecast_text(words: StoryWords, forecast: Forecast, needed: int) -> str:
    if forecast.most < needed:
        return words("window-forecast-short", n=needed - forecast.most)
    return words("window-forecast-enough" if forecast.least >= needed else "window-forecast-close")


def draw_top(ui: Ui, rect: Rect, evening: Evening, title: str, controls: list[Control]) -> None:
    """Any `controls` take the place of the tally and the title."""
    words, player = evening.words, evening.player
    room = ui.panel(rect).inflate(0, ui.px(10))
    clock = words.clock() if evening.turn_based else _date(words, evening.society.time)
    if controls:
        row = room.inflate(0, -ui.px(8))
        draw_controls(ui, row, controls)
        cut_left(room, row.x - room.x)
    elif evening.poll and evening.plot.accused:
        draw_tally(
            ui,
            cut_left(room, ui.px(430)),
            words,
            evening.poll,
            evening.plot.accused,
            evening.forecast,
        )
        cut_left(room, ui.px(24))
        if evening.forecast and player.diary:
            title = forecast_text(words, evening.forecast, evening.poll.needed)
            ui.spot(
                room.inflate(-ui.px(260), 0).move(-ui.px(130), 0), tip=words("window-forecast-why")
            )
    size = HEADING + 3 if evening.turn_based else HEADING - 2
    cell = cut_right(room, ui.width(clock, size, bold=True) + ui.px(18))
    ui.text(clock, cell, size=size, bold=True, align="right")
    left, limit = player.moves_left, player.move_limit
    if left is not None and limit is not None:
        cell = cut_right(room, ui.px(max(150, 13 * limit * (limit <= _MOST_PIPS))))
        moves = words("window-moves-left", count=left)
        fitted(ui, moves, cut_top(cell, ui.px(22)), BODY, ACCENT, bold=True, align="right")
        for at in range(limit * (limit <= _MOST_PIPS)):
            pip = paint.oval(ui.px(10), ui.px(10), ACCENT if at < left else RAISED)
            paint.blit_centred(ui.surface, pip, cut_right(cell, ui.px(13)).center)
    if not controls:
        fitted(ui, title, room, HEADING - 2, MUTED, align="centre" if evening.poll else "left")


def _date(words: StoryWords, time: GameTime) -> str:
    hour = {"hour": f"{time.hour:02}", "minute": f"{time.minute:02}"}
    if time.season is None:
        return words("game-time", day=time.day, **hour)
    season, year = words.term("season", time.season), str(time.year)
    return words("game-time-calendar", day=time.day_of_season, season=season, year=year, **hour)


def draw_foot(ui: Ui, rect: Rect, line: str, left: list[Control], right: list[Control]) -> None:
    room = ui.panel(rect).inflate(ui.px(8), ui.px(10))
    row = cut_top(room, ui.px(38))
    lamp = cut_left(row, ui.px(26)).move(-ui.px(3), 0).center
    paint.add_glow(ui.surface, lamp, ui.px(16), (190, 130, 40))
    paint.blit_centred(ui.surface, paint.oval(ui.px(9), ui.px(9), ACCENT, EDGE), lamp)
    fitted(ui, line, row, BODY + 2, PARCHMENT)
    cut_top(room, ui.px(3))
    draw_controls(ui, room, left)
    draw_controls(ui, room, right[::-1], right=True)


def draw_controls(ui: Ui, room: Rect, controls: list[Control], *, right: bool = False) -> None:
    for each in controls:
        action, tip = None if each.refusal else each.action, each.refusal or each.tip
        button(ui, room, each.label, action, each.key, right=right, on=each.on, tip=tip)

"""Speech bubbles, placed so that none covers another, a panel or a name."""

from dataclasses import dataclass
from functools import partial

from pygame import Rect

from socialsim.assets.drawing import Point
from socialsim.assets.palette import NIGHT, PARCHMENT, Colour
from socialsim.view import paint, text
from socialsim.view.stage import Stage

TOP_RANK = 3
"""For speech that nothing may push aside: to or by the player, or a vote."""

_SIZE = 14
_WIDTH = 210
_MOST = 4
_LINES = 4
# To cover another bubble's tail is as bad as to hide this many people.
_TAIL_COST = 4
_NAME_INK: Colour = (140, 74, 30)
# Where to try, in bubble widths and heights from the spot above the speaker's head.
_OFFSETS = [(across, up) for up in (0, -0.6, -1.2) for across in (0, -0.4, 0.4, -0.75, 0.75)]


@dataclass
class _Bubble:
    speaker: str
    words: str
    fill: Colour
    starts: float
    ends: float
    rank: int
    listener: str | None
    offset: Point | None = None
    rect: Rect | None = None


class Bubbles:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._bubbles: list[_Bubble] = []
        self._now = 0.0

    def say(
        self,
        speaker: str,
        words: str,
        *,
        delay: float = 0,
        rank: int = 1,
        fill: Colour = PARCHMENT,
        listener: str | None = None,
    ) -> None:
        """Idle talk, at rank 0, waits for quiet; a higher rank takes the place of a lower."""
        own = [bubble for bubble in self._bubbles if bubble.speaker == speaker]
        if not words or any(bubble.rank > rank for bubble in own):
            return
        if rank == 0 and (own or len(self._bubbles) >= 2):
            return
        starts = self._now + delay
        bubble = _Bubble(
            speaker, words, fill, starts, starts + 2.2 + len(words) / 24, rank, listener
        )
        others = [other for other in self._bubbles if other.speaker != speaker]
        self._bubbles = sorted([bubble, *others], key=lambda one: -one.rank)[:_MOST]

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._bubbles = [bubble for bubble in self._bubbles if bubble.ends > self._now]

    def _place(self) -> None:
        stage, ui = self._stage, self._stage.ui
        taken = [rect for _, rect in ui.written]
        bodies = [stage.body(centre) for _, centre in stage.on_screen()] if not stage.far else []
        for bubble in self._bubbles:
            centre, bubble.rect = stage.centre(bubble.speaker), None
            if centre is None or bubble.starts > self._now or not stage.area.collidepoint(centre):
                continue
            rows = [self._label(bubble), *self._lines(bubble)]
            width = max(ui.width(row, _SIZE) for row in rows) + ui.px(18)
            height = ui.line_height(_SIZE) * len(rows) + ui.px(5)
            spots = {
                offset: self._spot(centre, (width, height), offset)
                for offset in (bubble.offset, *_OFFSETS)
                if offset
            }
            free = [offset for offset, rect in spots.items() if rect.collidelist(taken) < 0]
            if free and bubble.offset not in free:
                toward = (stage.centre(bubble.listener) or centre)[0] - centre[0]
                bubble.offset = min(free, key=partial(_cost, spots, bodies, toward))
            if free and bubble.offset:
                bubble.rect = spots[bubble.offset]
                taken.append(bubble.rect)
                tail = Rect(centre[0], bubble.rect.bottom, 1, centre[1] - bubble.rect.bottom)
                bodies += [tail] * _TAIL_COST

    def _spot(self, speaker: Point, size: tuple[int, int], offset: Point) -> Rect:
        stage, ui, rect = self._stage, self._stage.ui, Rect((0, 0), size)
        rect.centerx = round(speaker[0] + offset[0] * rect.w)
        rect.bottom = stage.body(speaker).top - ui.px(10) + round(offset[1] * rect.h)
        return rect.clamp(stage.area.inflate(-ui.px(8), 0))

    def draw(self) -> None:
        stage, ui = self._stage, self._stage.ui
        self._place()
        shown = [(bubble, bubble.rect) for bubble in self._bubbles if bubble.rect]
        for bubble, rect in shown:
            if centre := stage.centre(bubble.speaker):
                x = min(max(centre[0], rect.left + ui.px(14)), rect.right - ui.px(14))
                root = [(x - ui.px(6), rect.bottom - 2), (x + ui.px(6), rect.bottom - 2)]
                paint.polygon(ui.surface, bubble.fill, [*root, stage.body(centre).midtop])
        for bubble, rect in shown:
            ui.box(rect, bubble.fill, radius=9)
            # Names are drawn later, and keep clear of whatever is written.
            ui.reserve(rect)
            row = Rect(rect.x + ui.px(9), rect.y + ui.px(1), rect.w, ui.line_height(_SIZE))
            ui.text(self._label(bubble), row, size=_SIZE - 2, colour=_NAME_INK, bold=True)
            for line in self._lines(bubble):
                row.y += row.h
                ui.text(line, row, size=_SIZE, colour=NIGHT)

    def _label(self, bubble: _Bubble) -> str:
        census, ui = self._stage.census, self._stage.ui
        label = "You" if bubble.speaker in census.costumes else census.label(bubble.speaker)
        return text.shortened(label, ui.px(_SIZE), ui.px(_WIDTH))

    def _lines(self, bubble: _Bubble) -> list[str]:
        size, width = self._stage.ui.px(_SIZE), self._stage.ui.px(_WIDTH)
        lines = list(text.wrap(bubble.words, size, width))
        last = text.shortened(" ".join(lines[_LINES - 1 :]), size, width)
        return [*lines[: _LINES - 1], last] if last else lines


def _cost(spots: dict[Point, Rect], bodies: list[Rect], toward: float, offset: Point) -> float:
    """A bubble keeps near its speaker, hides few people, and leaves room for the answer."""
    crowding = 6 if toward and offset[0] * toward >= 0 else 0
    return len(spots[offset].collidelistall(bodies)) + abs(offset[0]) + abs(offset[1]) + crowding

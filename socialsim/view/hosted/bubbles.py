"""Speech bubbles, placed so that none covers another or a panel."""

import zlib
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Rect, Surface

from socialsim import DeedDone, DeedKind, Event, RumorExposed, RumorHeard, Society, Talked
from socialsim.assets.drawing import Point
from socialsim.assets.palette import NIGHT, PARCHMENT
from socialsim.inputs import checks
from socialsim.view import paint
from socialsim.view.cuts import as_rect
from socialsim.view.hosted.knowing import Viewpoint
from socialsim.view.hosted.style import AnyColour, Pen, Style, rgba
from socialsim.view.hosted.widget import PANELS, Area, Bodies, Camera, Widget, function

IDLE, NEWS, DEED, OWN = range(4)
"""Ranks. The last is for speech to or by the player."""

_WIDTH_EMS, _MOST_LINES = 15, 4
_MOST_WAITING = 64
# Idle talk waits until fewer bubbles than this are up.
_QUIET = 2
_STALE_GAME_SECONDS = 3600
_ANSWER_SECONDS = 0.5
# The kinds of deed that have words of their own, and how many wordings each line has.
_SPOKEN = ("praise", "insult", "gift", "apologize")
_WORDINGS = 3
# To cover another bubble's tail is as bad as to hide this many people.
_TAIL_COST = 4
# Where to try, in bubble widths and heights from the spot above the speaker's head.
_OFFSETS = [(across, up) for up in (0, -0.6, -1.2) for across in (0, -0.4, 0.4, -0.75, 0.75)]


@dataclass
class _Bubble:
    speaker: str
    words: str
    fill: AnyColour | None
    starts: float
    ends: float
    rank: float
    listener: str | None
    label: str | None
    offset: Point | None = None


class Bubbles(Widget):
    """What people say as they talk, gossip and do things, and whatever the game has them `say`."""

    _EVENTS = (DeedDone, RumorHeard, RumorExposed, Talked)
    _USUAL_STYLE = Style(
        size=14, text=NIGHT, accent=(140, 74, 30), fill=PARCHMENT, edge=(140, 116, 90)
    )

    def __init__(
        self,
        society: Society,
        *,
        player: str | None = None,
        to_screen: Camera | None = None,
        height: float = 32,
        body_of: Callable[[str], Rect | None] | None = None,
        style: Style | None = None,
        area: Area | None = None,
        most: int = 4,
        listen: bool = True,
        reveal: bool = False,
    ) -> None:
        self._bodies, self._body_of = Bodies(to_screen, height), function("body_of", body_of)
        self._most = checks.whole("most", most)
        self._bubbles: list[_Bubble] = []
        # A crowd's chatter must not push out what concerns the player.
        self._near: deque[Event] = deque(maxlen=_MOST_WAITING)
        self._far: deque[Event] = deque(maxlen=_MOST_WAITING)
        self._room: Rect | None = None
        super().__init__(society, player, style, area, reveal, listen)

    @property
    def speech(self) -> dict[str, str]:
        """What each speaker is saying, as of the last frame."""
        return {each.speaker: each.words for each in self._bubbles if each.starts <= self._now}

    def say(
        self,
        speaker: str,
        words: object,
        *,
        to: str | None = None,
        delay: float = 0,
        rank: float = OWN + 1,
        fill: AnyColour | None = None,
        label: str | None = None,
    ) -> None:
        """`words` is text or a `Line`; None says nothing. A higher rank replaces a lower.

        Rank 0 waits for quiet. People's own speech ranks from 0 to 3.
        """
        self.society.label(speaker)
        starts = self._now + checks.number("delay", delay, 0)
        rank, fill = checks.number("rank", rank), None if fill is None else rgba("fill", fill)
        said = "" if words is None else str(words).strip()
        own = [bubble for bubble in self._bubbles if bubble.speaker == speaker]
        if not said or any(bubble.rank > rank for bubble in own):
            return
        if rank <= IDLE and (own or len(self._bubbles) >= _QUIET):
            return
        ends = starts + 2.2 + min(len(said), 200) / 24
        bubble = _Bubble(speaker, said, fill, starts, ends, rank, to, label)
        others = [other for other in self._bubbles if other.speaker != speaker]
        self._bubbles = sorted([bubble, *others], key=lambda one: -one.rank)[: self._most]

    def clear(self) -> None:
        self._bubbles = []
        self._near.clear()
        self._far.clear()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._bubbles = [bubble for bubble in self._bubbles if bubble.ends > self._now]

    def draw(
        self,
        surface: Surface,
        *,
        seconds: float | None = None,
        avoid: Iterable[Area] = (),
        spare: Iterable[Area] = (),
    ) -> list[Rect]:
        """They never cover the other widgets or `avoid`, and cover little of `spare`."""
        taken, bodies = list(map(as_rect, avoid)), list(map(as_rect, spare))
        return self._frame(surface, seconds, partial(self._draw_clear_of, taken, bodies))

    def _note(self, event: Event) -> None:
        roles = ("actor", "target", "hearer", "teller", "a", "b")
        own = self.player and any(getattr(event, role, None) == self.player for role in roles)
        (self._near if own else self._far).append(event)

    # What is said

    def _read_events(self, viewpoint: Viewpoint) -> None:
        society, events = self.society, [*self._far, *self._near]
        self._far.clear()
        self._near.clear()
        for event in events:
            late = society.time.seconds - event.time.seconds
            if late <= _STALE_GAME_SECONDS or society.tick - event.tick <= 1:
                self._voice(viewpoint, event)

    def _voice(self, viewpoint: Viewpoint, event: Event) -> None:
        line = partial(self._line, viewpoint, event)
        match event:
            case DeedDone(actor=actor, target=target) if viewpoint.knows_deed(event):
                # A voice would give away whoever is in disguise.
                if event.kind in _SPOKEN and not event.seen_as:
                    line(actor, target, DEED, event.kind)
                reply = self._reply_to(event) if self._in_sight(viewpoint, target) else None
                if reply and viewpoint.target_knows(event):
                    line(target, actor, DEED, reply, _ANSWER_SECONDS)
                kind = self.society.definitions(DeedKind).get(event.kind)
                for name in event.witnesses[:2] if kind and kind.grave and kind.is_harmful else ():
                    line(name, None, NEWS, "shocked", _ANSWER_SECONDS)
            case RumorHeard(teller=str(teller), hearer=hearer) if self._in_sight(viewpoint, teller):
                known = viewpoint.knows_rumor(event.rumor)
                if news := known and viewpoint.spoken(event.rumor, teller, hearer):
                    line(teller, hearer, NEWS, "news", news=news)
                else:
                    line(teller, hearer, IDLE, "whisper")
            case Talked(a=a, b=b) if len(self._bubbles) < _QUIET and self._in_sight(viewpoint, a):
                warm = event.for_a in ("well", "heart-to-heart")
                if a != self.player and (own := self._own_line(viewpoint, a, b, warm=warm)):
                    self.say(a, own, to=b, rank=IDLE)
                else:
                    line(a, b, IDLE, "warm" if warm else "cold")
            case RumorExposed(hearer=hearer) if viewpoint.knows_rumor(event.rumor):
                if self.reveal or self.player in (None, hearer, event.liar):
                    line(hearer, None, DEED, "exposed")

    def _own_line(self, viewpoint: Viewpoint, speaker: str, to: str, *, warm: bool) -> str:
        """What they feel, if that suits how the talk went, is overheard and gives nothing away."""
        society, player = self.society, viewpoint.player
        if to not in society or (society.zone(speaker, to) in ("red", "black")) == warm:
            return ""
        afar = player and society.position(player) and speaker not in society.nearby(player)
        if (afar and not self.reveal) or not viewpoint.knows_reasons(speaker, to):
            return ""
        line = society.line(speaker, to=to, about=to)
        return line.text if line and line.rumor is None else ""

    def _reply_to(self, deed: DeedDone) -> str | None:
        kind = self.society.definitions(DeedKind).get(deed.kind)
        if kind is None or not self.society.person(deed.target).alive:
            return None
        if kind.is_harmful:
            return "hurt"
        if taste := self.society.person(deed.target).traits["tastes"].get(deed.item):
            return "loved" if taste > 0 else "hated"
        cold = deed.actor in self.society and self.society.zone(deed.target, deed.actor) == "black"
        return "unmoved" if cold or kind.repairs or not kind.target else "pleased"

    def _line(
        self,
        viewpoint: Viewpoint,
        event: Event,
        speaker: str,
        listener: str | None,
        rank: int,
        key: str,
        delay: float = 0,
        **values: str,
    ) -> None:
        # The player's words are the game's to choose.
        if speaker != self.player and self._in_sight(viewpoint, speaker):
            turn = zlib.crc32(speaker.encode()) + event.tick
            keys = (f"bubble.{key}.{(turn + n) % _WORDINGS + 1}" for n in range(_WORDINGS))
            said = [bubble.words for bubble in self._bubbles]
            words = min((viewpoint.clause(each, **values) for each in keys), key=said.count)
            rank = OWN if listener and listener == self.player else rank
            self.say(speaker, words, to=listener, rank=rank, delay=delay)

    # Where it goes

    def _body(self, viewpoint: Viewpoint, name: str | None) -> Rect | None:
        if name is None or name not in self.society:
            return None
        body = self._body_of(name) if self._body_of else self._bodies.body(viewpoint, name)
        return None if body is None else as_rect(body)

    def _in_sight(self, viewpoint: Viewpoint, name: str) -> Rect | None:
        body = self._body(viewpoint, name)
        return body if body and self._room and self._room.colliderect(body) else None

    def _draw_clear_of(
        self, taken: list[Rect], bodies: list[Rect], pen: Pen, room: Rect
    ) -> list[Rect]:
        viewpoint, self._room = self._viewpoint, room
        self._read_events(viewpoint)
        taken += [rect for rects in PANELS.pop(pen.surface, {}).values() for rect in rects]
        speaking = [
            (bubble, body)
            for bubble in self._bubbles
            if bubble.starts <= self._now and (body := self._in_sight(viewpoint, bubble.speaker))
        ]
        # Those in the conversation, and the player, are the last whom a bubble should hide.
        involved = {self.player, *(n for b, _ in speaking for n in (b.speaker, b.listener))}
        bodies += [body for n in involved if (body := self._body(viewpoint, n))] * 2 * _TAIL_COST
        width, placed = min(_WIDTH_EMS * pen.em, room.w - 2 * pen.pad), []
        for bubble, body in speaking:
            label = self.society.label(bubble.speaker) if bubble.label is None else bubble.label
            name = pen.wrap(label, width, "small", 1)
            lines = pen.wrap(bubble.words, width, most=_MOST_LINES)
            across = max(*(pen.width(n, "small") for n in name), 0, *map(pen.width, lines))
            down = pen.height("small") * len(name) + pen.height() * len(lines)
            size = across + 2 * pen.pad, down + pen.pad // 2 + 2
            toward = (self._body(viewpoint, bubble.listener) or body).centerx - body.centerx
            if rect := _place(bubble, _spots(bubble, body, size, pen, room), taken, bodies, toward):
                placed.append((bubble, body, rect, name, lines))
                taken.append(rect)
                bodies += [Rect(body.centerx, rect.bottom, 1, body.top - rect.bottom)] * _TAIL_COST
        for bubble, body, rect, _, _ in placed:
            _draw_tail(pen, bubble.fill or pen.style.fill, rect, body)
        for bubble, _, rect, name, lines in placed:
            pen.box(rect, bubble.fill)
            below = pen.write(name, rect.x + pen.pad, rect.y + 2, pen.style.accent, "small")
            pen.write(lines, rect.x + pen.pad, below, pen.style.text)
        return [rect for _, _, rect, _, _ in placed]


def _spots(
    bubble: _Bubble, body: Rect, size: tuple[int, int], pen: Pen, room: Rect
) -> dict[Point, Rect]:
    spots = {}
    for offset in filter(None, (bubble.offset, *_OFFSETS)):
        rect = Rect((0, 0), size)
        rect.centerx = round(body.centerx + offset[0] * rect.w)
        rect.bottom = body.top - pen.pad + round(offset[1] * rect.h)
        if room.contains(rect := rect.clamp(room)):
            spots[offset] = rect
    return spots


def _place(
    bubble: _Bubble, spots: dict[Point, Rect], taken: list[Rect], bodies: list[Rect], toward: int
) -> Rect | None:
    """A bubble keeps its spot while it can. With none free, it is not drawn."""

    def cost(offset: Point) -> float:
        # Keep near the speaker, hide few people, and leave room for the answer.
        crowding = 6 if toward and offset[0] * toward >= 0 else 0
        return len(spots[offset].collidelistall(bodies)) + sum(map(abs, offset)) + crowding

    free = [offset for offset, rect in spots.items() if rect.collidelist(taken) < 0]
    if not free:
        return None
    bubble.offset = bubble.offset if bubble.offset in free else min(free, key=cost)
    return spots[bubble.offset or free[0]]


def _draw_tail(pen: Pen, fill: AnyColour, rect: Rect, body: Rect) -> None:
    if rect.bottom >= body.top:
        return
    half, colour = pen.em * 0.4, rgba("fill", fill)
    x = min(max(body.centerx, rect.left + pen.em), rect.right - pen.em)
    corners = [(x - half, rect.bottom - 2), body.midtop, (x + half, rect.bottom - 2)]
    pygame.draw.polygon(pen.surface, colour, corners)
    # pygame smooths lines well only on a whole 32-bit surface.
    if pen.surface.get_bytesize() == 4 and pen.surface.get_parent() is None:
        paint.stroke(pen.surface, colour, corners, 1)

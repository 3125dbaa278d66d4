"""What shows in the village that something has happened: speech, ripples and a rumor's leap."""

import math
from dataclasses import dataclass

from pygame import Rect

from socialsim.app.game.audio import Audio
from socialsim.app.game.signs import BANISH, STAY, vote_colour
from socialsim.app.game.staging import show
from socialsim.assets.palette import ATTRACTION, NIGHT, PARCHMENT, RUMOR, Colour, mix
from socialsim.story.feed import Feed, Happening
from socialsim.story.player import Player
from socialsim.view import Bubbles, Notices, marks, paint
from socialsim.view.stage import Stage
from socialsim.view.widgets import HEADING

_FILLS = {
    "gossip": RUMOR,
    "smitten": mix(ATTRACTION, PARCHMENT, 0.6),
    "jilted": mix(ATTRACTION, PARCHMENT, 0.6),
    "exposed": mix(BANISH, PARCHMENT, 0.55),
    "campaign": mix(BANISH, PARCHMENT, 0.55),
    "rebuff": mix(STAY, PARCHMENT, 0.55),
}
_LASTS_SECONDS = {"ripple": 0.9, "spark": 1.8, "heart": 2.4}
_BANNER_SECONDS = 6.0
_MOST_EFFECTS = 80


@dataclass(frozen=True)
class _Effect:
    kind: str
    starts: float
    people: tuple[str, ...]
    colour: Colour


class Effects:
    def __init__(
        self, stage: Stage, feed: Feed, player: Player | None = None, audio: Audio | None = None
    ) -> None:
        self._audio = audio or Audio(muted=True)
        self._stage, self._feed, self._player = stage, feed, player
        # The story has lines of its own, and a watcher's feed lies at the foot.
        most = 2 if player else 4
        self._bubbles = Bubbles(stage.society, body_of=self._body, listen=False, most=most)
        anchor = "midbottom" if player else "midtop"
        self._banner = Notices(stage.society, anchor=anchor, most=1, listen=False)
        self._effects: list[_Effect] = []
        self._seen = feed.happenings[-1] if feed.happenings else None
        self._now = 0.0

    def announce(self, title: str, detail: str = "", seconds: float = _BANNER_SECONDS) -> None:
        self._banner.clear()
        self._banner.post(detail, title=title, seconds=seconds)

    def _body(self, name: str) -> Rect | None:
        """Of someone in plain sight."""
        centre = self._stage.centre(name)
        return (
            self._stage.body(centre) if centre and self._stage.area.collidepoint(centre) else None
        )

    def update(self, seconds: float, *, talking: bool = True) -> None:
        self._banner.update(seconds)
        if not talking:
            return
        self._now += seconds
        self._bubbles.society = self._stage.society
        self._bubbles.update(seconds)
        said = set(self._bubbles.speech.values())
        for happening in self._feed.since(self._seen):
            self._seen = happening
            self._show(happening, said)
        lasting = [e for e in self._effects if e.starts + _LASTS_SECONDS[e.kind] > self._now]
        self._effects = lasting[-_MOST_EFFECTS:]

    def hush(self) -> None:
        self._effects = []
        self._bubbles.clear()
        self._banner.clear()

    def _show(self, happening: Happening, said: set[str]) -> None:
        kind, people = happening.kind, happening.people
        if kind == "milestone":
            self.announce(happening.text, seconds=3.5)
        elif kind == "gossip":
            self._effects.append(_Effect("spark", self._now, people, PARCHMENT))
        elif kind in ("stay", "banish"):
            self._audio.play(kind)
            colour = vote_colour(kind == "stay")
            self._effects += [_Effect("ripple", self._now, (name,), colour) for name in people]
        elif kind == "smitten":
            self._effects.append(_Effect("heart", self._now, people, ATTRACTION))
        if not happening.line or happening.line in said or people[0] not in self._stage.society:
            return
        if self._body(people[0]):
            said.add(happening.line)
            rank = 2 if kind in _FILLS and kind != "gossip" else int(kind == "deed")
            fill = _FILLS.get(kind, PARCHMENT)
            self._bubbles.say(people[0], happening.line, rank=rank, fill=fill, to=people[-1])

    def draw_banner(self, area: Rect) -> None:
        ui = self._stage.ui
        room = area.inflate(-ui.px(20), -ui.px(24 if self._player else 84))
        show(ui, self._banner, room, HEADING)

    def draw(self) -> None:
        stage, ui = self._stage, self._stage.ui
        for effect in [] if stage.far else self._effects:
            self._draw_effect(effect)
        bodies = [] if stage.far else [stage.body(centre) for _, centre in stage.on_screen()]
        written, area = [rect for _, rect in ui.written], stage.area.inflate(-ui.px(8), 0)
        show(ui, self._bubbles, area, 15, avoid=written, spare=bodies)

    def _draw_effect(self, effect: _Effect) -> None:
        stage, ui = self._stage, self._stage.ui
        age = (self._now - effect.starts) / _LASTS_SECONDS[effect.kind]
        start, end = stage.centre(effect.people[0]), stage.centre(effect.people[-1])
        if start is None or end is None:
            return
        fading = min(1.0, 4 * (1 - age))
        if effect.kind == "ripple":
            radius = stage.radius * (1 + 3 * math.sqrt(age))
            paint.ring(ui.surface, effect.colour, start, radius, 4 * ui.scale * (1 - age))
        elif effect.kind == "heart":
            marks.heart(ui.px(10)).draw(ui.surface, marks.Arc(start, end, bow=0.3).at(age), fading)
        else:
            arc = marks.Arc(start, end, bow=-0.5 if end[0] < start[0] else 0.5)
            mark = marks.pill("”", ui.px(10), effect.colour, NIGHT)
            paint.blit_centred(ui.surface, mark, arc.at(min(age * 2, 1.0)), fading)

"""A scene between two large portraits, line by line."""

import zlib
from collections.abc import Sequence
from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface

from socialsim.app.game.pictures import crime_scene, daybreak, village_scene
from socialsim.app.game.rows import Rows, fitted
from socialsim.app.game.sheets import ONWARD_KEYS, Placard, Sheet
from socialsim.app.game.signs import PEN, SEAL, VIOLET, draw_pill
from socialsim.assets.palette import ACCENT, EDGE, INK, MUTED, NIGHT, PANEL, PARCHMENT, RAISED
from socialsim.story.cards import calling_of
from socialsim.story.moves import Beat
from socialsim.story.player import Player
from socialsim.view import paint, sprites
from socialsim.view.cuts import cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import HEADING, SMALL

_BUST, _MIDDLE = 410, 520
_ENTRY_SECONDS, _RISE_SECONDS = 0.2, 0.12
_LETTERS_A_SECOND = 45
_MOST_LINES = 3
_PAPER = (240, 226, 206)

Seats = tuple[str | None, str | None]


class Scene(Sheet):
    """Earlier lines stay in sight, so that a quick click loses nothing. A `placard` ends it."""

    in_village = True

    def __init__(
        self,
        player: Player,
        beats: Sequence[Beat],
        placard: Placard | None = None,
        title: str = "",
        crime: str = "",
        *,
        start: int = 0,
        dawn: bool = False,
    ) -> None:
        """The picture of a `crime` stands over the lines that ask for it."""
        self._crime, self._calling, words = crime, partial(calling_of, player), player.words
        self._words, self._beats, self._placard, self._title = words, beats, placard, title
        self._seats = _seat(beats)
        self._law = player.plot.law.kind if player.plot.villages else ""
        self._at, self._spoken = -1, 0.0
        self._dawn, self._seconds = dawn, _ENTRY_SECONDS * bool(start)
        self._go_to(start)

    @property
    def beat(self) -> Beat | None:
        return self._beats[self._at] if self._at < len(self._beats) else None

    def _go_to(self, at: int) -> None:
        self._at, self._spoken = at, 0.0
        self.done = at >= len(self._beats) + bool(self._placard)
        if not self.done:
            self.sound = self._placard.sound if self._placard and not self.beat else "line"

    def _go_on(self) -> None:
        placard, last = self._placard, self._at + 1 == len(self._beats)
        if self.beat or not (placard and placard.insists):
            self._go_to(self._at + 1 + bool(last and placard and placard.repeats))

    def choose(self, number: int) -> None:
        if self._placard and not self.beat:
            self._placard.choose(number)
            self.done = self._placard.done

    def press(self, key: int) -> None:
        if key in ONWARD_KEYS:
            self._go_on()
        elif key == pygame.K_ESCAPE and self.beat:
            self._go_to(len(self._beats))
        elif key == pygame.K_ESCAPE:
            self._go_on()
        elif self._placard and not self.beat:
            self._placard.press(key)

    def update(self, seconds: float) -> None:
        # A frame that lasts no time is a still, in which everything has arrived.
        self._seconds += seconds or _ENTRY_SECONDS
        self._spoken += seconds or _RISE_SECONDS
        self.done |= bool(self._placard and self._placard.done)

    def draw(self, stage: Stage) -> None:
        ui, whole = stage.ui, stage.ui.surface.get_rect()
        entered = 1 - (1 - min(self._seconds / _ENTRY_SECONDS, 1)) ** 2
        if self._law and not self._dawn:
            ui.surface.blit(village_scene(self._law, whole.size), (0, 0))
        behind = daybreak(whole.size) if self._dawn else _shade(whole.size)
        mood = self.beat.mood if self.beat else ""
        # A story with no villages has only its crime to show.
        mood = "crime" if mood == "village" and not self._law else mood
        paint.blit(ui.surface, behind, (0, 0), 0.3 if mood == "village" else entered)
        ui.written = []
        ui.spot(whole, self._go_on)
        room = whole.inflate(0, -ui.px(24))
        room.h -= ui.px(26)
        if self._title:
            row = cut_top(room, ui.px(76)).inflate(-ui.px(80), 0)
            fitted(ui, self._title, row, 46, ACCENT, bold=True, align="centre")
        room = room.inflate(ui.px(_MIDDLE) - room.w, 0)
        seats = self._seats[min(self._at, len(self._seats) - 1)] if self._seats else (None, None)
        for side, name in zip((-1, 1), seats, strict=True):
            if name in stage.census.rows and mood != "village":
                aside = min(ui.px(_MIDDLE / 2 + 180), whole.w / 2 - ui.px(145))
                x = whole.centerx + side * (aside + ui.px(120) * (1 - entered))
                self._draw_bust(stage, name, x, side, entered)
        if self._crime and mood == "crime":
            picture = crime_scene(self._crime, (room.w, room.w // 2))
            ui.surface.blit(picture, room.move(0, ui.px(50)))
        if self.beat:
            self._draw_lines(stage, room.inflate(0, -ui.px(60)))
            foot = Rect(room.x, room.bottom, room.w, ui.px(26))
            draw_pill(ui, self._words("window-scene-keys"), foot.center, SMALL, NIGHT, MUTED)
        elif self._placard:
            self._placard.draw_in(stage, room, _MIDDLE)

    def _draw_bust(self, stage: Stage, name: str, x: float, side: int, opacity: float) -> None:
        ui, beat = stage.ui, self.beat
        own = [each.mood for each in self._beats[: self._at + 1] if each.speaker == name]
        speaking = beat is not None and beat.speaker == name
        talking = beat and speaking and self._spoken < len(beat.text) / _LETTERS_A_SECOND
        image = sprites.bust(
            stage.census.look(name),
            min(ui.px(_BUST), ui.surface.get_width() * _BUST // 1280),
            own[-1] if own else "neutral",
            facing=-side,
            talking=bool(talking) and int(self._spoken * 8) % 2 == 1,
            blinking=(self._seconds + zlib.crc32(name.encode()) % 30 / 10) % 3.4 > 3.28,
        )
        listening = bool(beat and beat.speaker) and not speaking
        rise = min(self._spoken / _RISE_SECONDS, 1) if speaking else float(not listening)
        rect = image.get_rect(midbottom=(round(x), ui.surface.get_height()))
        rect.y += ui.px(12 * (1 - rise))
        if speaking:
            paint.add_glow(ui.surface, rect.center, ui.px(250), (96, 66, 24))
        paint.blit(ui.surface, _in_shadow(image) if listening else image, rect.topleft, opacity)
        plate = x, ui.surface.get_height() - ui.px(46)
        colours = (ACCENT, NIGHT) if speaking else (RAISED, PARCHMENT)
        draw_pill(ui, self._words.label(name), plate, HEADING, *colours)
        if calling := self._calling(name):
            draw_pill(ui, calling, (x, plate[1] + ui.px(27)), SMALL + 1, NIGHT, PARCHMENT)

    def _draw_lines(self, stage: Stage, room: Rect) -> None:
        """From the foot upward, the latest first."""
        ui = stage.ui
        bottom = room.bottom - ui.px(40) + ui.px(14 * max(1 - self._spoken / _RISE_SECONDS, 0))
        most = 1 if self._beats[self._at].mood in ("crime", "village") else _MOST_LINES
        for at in range(self._at, max(self._at - most, -1), -1):
            beat, latest = self._beats[at], at == self._at
            width = room.w - ui.px(50) * bool(beat.speaker)
            for size in (HEADING + 1, HEADING - 2, SMALL + 1):
                rows = self._line(stage, beat, width - ui.px(36), size, latest=latest)
                if rows.height < room.h * 0.6:
                    break
            rect = Rect(room.x, 0, width, rows.height + ui.px(24))
            rect.bottom, right = bottom, beat.speaker == self._seats[at][1]
            if rect.top < room.top and not latest:
                return
            if beat.speaker:
                rect.right = room.right if right else rect.right
                fill = PARCHMENT if latest else (*RAISED, 235)
                ui.box(rect, fill, radius=14)
                if latest:
                    x, y, out = rect.right - 1 if right else rect.x, rect.centery, 2 * right - 1
                    tail = [(x, y - ui.px(12)), (x + out * ui.px(24), y), (x, y + ui.px(10))]
                    paint.polygon(ui.surface, fill, tail)
            elif beat.mood == "letter":
                ui.box(rect, _PAPER, SEAL, 2)
                seal = paint.oval(ui.px(26), ui.px(26), SEAL, EDGE)
                paint.blit_centred(
                    ui.surface, seal, (rect.right - ui.px(6), rect.bottom - ui.px(6))
                )
            else:
                ui.box(rect, (*PANEL, 240), ACCENT if latest else EDGE, 6)
            rows.draw(rect.inflate(-ui.px(36), -ui.px(24)))
            bottom = rect.top - ui.px(12)

    def _line(self, stage: Stage, beat: Beat, width: int, size: int, *, latest: bool) -> Rows:
        rows = Rows(stage.ui, width)
        if beat.speaker:
            rows.text(
                self._words.label(beat.speaker), SMALL + 1, SEAL if latest else MUTED, bold=True
            )
            rows.text(beat.text, size, PEN if latest else INK)
        elif beat.mood == "letter":
            rows.text(beat.text, size - 1, VIOLET)
            rows.text(self._words("window-signed"), size - 1, VIOLET, bold=True, align="right")
        else:
            rows.text(beat.text, size - 1, PARCHMENT, align="centre")
        return rows


def _seat(beats: Sequence[Beat]) -> list[Seats]:
    """Who stands at the left and at the right for each beat. Nobody changes sides needlessly."""
    seats: list[str | None] = [None, None]
    found: list[Seats] = []
    last = 1
    for beat in beats:
        for name, partner in ((beat.speaker, beat.listener), (beat.listener, beat.speaker)):
            if name and name not in seats:
                seats[1 - (seats.index(partner) if partner and partner in seats else last)] = name
        last = seats.index(beat.speaker) if beat.speaker else last
        found.append((seats[0], seats[1]))
    # Whoever speaks first is there already while the narrator does.
    first = next((pair for pair in found if any(pair)), (None, None))
    return [pair if any(pair) else first for pair in found]


@lru_cache(maxsize=2)
def _shade(size: tuple[int, int]) -> Surface:
    """Darker toward the foot."""
    strip = paint.transparent((1, 16))
    for y in range(16):
        strip.set_at((0, y), (*NIGHT, 110 + 7 * y))
    return pygame.transform.smoothscale(strip, size)


@lru_cache(maxsize=8)
def _in_shadow(image: Surface) -> Surface:
    dark = image.copy()
    dark.fill((170, 166, 190), special_flags=pygame.BLEND_RGB_MULT)
    return dark

"""A panel about one person, as far as the player knows them."""

from collections.abc import Iterable, Sequence

import pygame
from pygame import Rect, Surface
from pygame.event import Event as Input

from socialsim import DeedDone, Died, Event, RumorExposed, RumorHeard, Society, Unmasked, ZoneKind
from socialsim.inputs import checks
from socialsim.inputs.errors import unknown
from socialsim.view import marks
from socialsim.view.hosted.knowing import Viewpoint
from socialsim.view.hosted.style import AnyColour, Pen, Style, rgba
from socialsim.view.hosted.widget import Area, Bodies, Camera, Widget

PARTS = ("feeling", "reasons", "bonds", "history")

Note = str | tuple[str, AnyColour]

_WIDTH_EMS = 21
_MOST_ENTRIES = 3


class CharacterCard(Widget):
    """How `selected` feels about the player and why, their bonds, and what they have done.

    The game may add a `picture`, a word `aside` the name, and `notes` of its own.
    """

    _EVENTS = (DeedDone, RumorHeard, RumorExposed, Unmasked, Died)

    def __init__(
        self,
        society: Society,
        *,
        player: str | None = None,
        to_screen: Camera | None = None,
        height: float = 32,
        style: Style | None = None,
        area: Area | None = None,
        parts: Iterable[str] = PARTS,
        reveal: bool = False,
    ) -> None:
        self.parts = tuple(checks.texts("parts", parts))
        for part in set(self.parts).difference(PARTS):
            raise unknown("part", part, PARTS)
        self.picture: Surface | None = None
        self.aside: Note = ""
        self.notes: Sequence[Note] = ()
        self._bodies = Bodies(to_screen, height)
        self._selected: str | None = None
        self._rect: Rect | None = None
        self._read: tuple[object, tuple[str, list[str], list[str]]] | None = None
        super().__init__(society, player, style, area, reveal)

    @property
    def selected(self) -> str | None:
        """With nobody, it draws nothing."""
        return self._selected if self._selected in self.society else None

    @selected.setter
    def selected(self, name: str | None) -> None:
        if name is not None:
            self.society.label(name)
        self._selected = name

    def clear(self) -> None:
        self._read = None

    def handle(self, event: Input) -> bool:
        """Given a camera, a click on someone selects them. True if the event was used."""
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE and self.selected:
            self.selected = None
            return True
        if event.type != pygame.MOUSEBUTTONDOWN or event.button != pygame.BUTTON_LEFT:
            return False
        if self.selected and self._rect and self._rect.collidepoint(event.pos):
            return True
        if self._bodies.to_screen is None:
            return False
        self.selected = self._bodies.person_at(self._viewpoint, event.pos)
        return self.selected is not None

    def _note(self, event: Event) -> None:
        self._read = None

    def _facts(self, viewpoint: Viewpoint, name: str) -> tuple[str, list[str], list[str]]:
        """The feeling, the bonds and the history. Wording them is too slow for every frame."""
        society, player = self.society, viewpoint.player
        toward = player if player != name else None
        tie = (society.affinity(name, toward), society.label(toward)) if toward else None
        state = name, society.label(name), society.tick, society.language, society.bonds(name)
        key = state, tie, player, self.parts, self.reveal
        if self._read is None or self._read[0] != key:
            feeling = self._feeling(viewpoint, name, toward) if toward else ""
            bonds = _bonds(viewpoint, name) if "bonds" in self.parts else []
            history = _history(viewpoint, name) if "history" in self.parts else []
            self._read = key, (feeling, bonds, history)
        return self._read[1]

    def _feeling(self, viewpoint: Viewpoint, name: str, player: str) -> str:
        if "feeling" not in self.parts:
            return ""
        if "reasons" in self.parts and viewpoint.knows_reasons(name, player):
            return self.society.why(name, player).brief
        return viewpoint.words(f"stance.{self.society.zone(name, player)}", name, player)

    def _draw(self, pen: Pen, room: Rect) -> list[Rect]:
        name, viewpoint, style, self._rect = self.selected, self._viewpoint, pen.style, None
        if name is None:
            return self._cover(pen, [])
        feeling, bonds, history = self._facts(viewpoint, name)
        rect = room.copy()
        if self.area is None:
            rect.w = min(room.w, _WIDTH_EMS * pen.em)
            rect.right = room.right
        inner = rect.inflate(-2 * pen.pad, -pen.pad * 3 // 2)
        picture = self.picture
        head = max(pen.height("heading"), picture.get_height() if picture else 0)
        if inner.w < 4 * pen.em or inner.h < head:
            return self._cover(pen, [])

        rows = [(feeling, style.text, pen.em + 2)]
        rows += [(each, style.accent, 0) for each in bonds]
        rows += [(*_inked(note, style.text), 0) for note in self.notes]
        rows += [(each, style.faint, 0) for each in history]
        y = inner.y + head + 2
        laid: list[tuple[list[str], int, int, AnyColour]] = []
        for words, colour, indent in rows:
            fitting = (inner.bottom - y) // pen.height()
            if laid and len(pen.wrap(words, inner.w - indent)) > fitting:
                break
            lines = pen.wrap(words, inner.w - indent, most=fitting)
            if lines:
                laid.append((lines, inner.x + indent, y, colour))
                y += len(lines) * pen.height() + pen.pad // 4
        rect.h = min(y - inner.y + rect.h - inner.h, rect.h)

        pen.box(rect)
        self._draw_heading(pen, name, Rect(inner.topleft, (inner.w, head)))
        for lines, x, y, colour in laid:
            pen.write(lines, x, y, colour)
        if feeling and laid and viewpoint.player:
            zone = self.society.zone(name, viewpoint.player)
            at = inner.x + pen.em / 2 - 1, laid[0][2] + pen.height() / 2
            marks.zone_badge(ZoneKind(zone), pen.em // 2).draw(pen.surface, at)
        self._rect = rect
        return self._cover(pen, [rect])

    def _draw_heading(self, pen: Pen, name: str, row: Rect) -> None:
        x, right = row.x, row.right
        if self.picture:
            pen.surface.blit(self.picture, row.topleft, (0, 0, row.w // 2, row.h))
            x += min(self.picture.get_width(), row.w // 2) + pen.pad
        words, colour = _inked(self.aside, pen.style.faint)
        for line in pen.wrap(words, (right - x) // 2, "bold", 1):
            right -= pen.width(line, "bold")
            pen.write([line], right, row.centery - pen.height() // 2, colour, "bold")
        label = pen.wrap(self.society.label(name), right - x - pen.pad // 2, "heading", 1)
        pen.write(label, x, row.centery - pen.height("heading") // 2, pen.style.accent, "heading")


def _inked(note: Note, usual: AnyColour) -> tuple[str, AnyColour]:
    return (
        (str(note[0]), rgba("A note", note[1])) if isinstance(note, tuple) else (str(note), usual)
    )


def _bonds(viewpoint: Viewpoint, name: str) -> list[str]:
    """Such as "Child of Brannoch and Hesper"."""
    society, others = viewpoint.society, dict[str, list[str]]()
    for bond in filter(viewpoint.knows_bond, society.bonds(name)):
        others.setdefault(bond.kind, []).append(bond.target)
    lines = []
    for kind, whom in others.items():
        word = society.translate("bond", kind, of=name)
        line = viewpoint.clause("card.bond", word=word, who=viewpoint.listed(whom))
        lines.append(viewpoint.sentence(line, *whom))
    return lines


def _history(viewpoint: Viewpoint, name: str) -> list[str]:
    """The latest first. What the brief has told of their dealings with the player is left out."""
    entries = viewpoint.history(name, 2 * _MOST_ENTRIES)[::-1]
    others = [
        each
        for each in entries
        if not viewpoint.player or viewpoint.player not in (each.actor, each.target)
    ]
    texts = (viewpoint.sentence(each.text, each.actor, each.target) for each in others)
    return list(dict.fromkeys(texts))[:_MOST_ENTRIES]

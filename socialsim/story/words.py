"""Small turns of phrase that the story's sentences share."""

import zlib
from collections.abc import Sequence

from socialsim import GameTime, ZoneKind

STANCES = {
    ZoneKind.WHITE: "is devoted to",
    ZoneKind.GREEN: "likes",
    ZoneKind.YELLOW: "is unsure of",
    ZoneKind.RED: "is wary of",
    ZoneKind.BLACK: "is hostile to",
    ZoneKind.CLEAR: "does not know",
}


def listed(names: Sequence[str], *, most: int = 3) -> str:
    """Such as “A, B and C”, or “A, B and 4 others” where that is shorter."""
    shown = list(names)
    if len(shown) > most + 1:
        shown = [*shown[:most], f"{len(shown) - most} others"]
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def counted(number: int, one: str, many: str | None = None) -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def clock(time: GameTime) -> str:
    return f"{time.hour:02}:{time.minute:02}"


def fill(template: str, **blanks: str) -> str:
    """Unlike `str.format`, this leaves alone any other braces that an author wrote."""
    for blank, text in blanks.items():
        template = template.replace(f"{{{blank}}}", text)
    return template


def pick(lines: Sequence[str], *occasion: object) -> str:
    """One of the lines, always the same for one occasion, without drawing on any generator."""
    return lines[zlib.crc32(repr(occasion).encode()) % len(lines)]

"""Small turns of phrase that the story's sentences share."""

import zlib
from collections.abc import Sequence

from socialsim import GameTime, ZoneKind, wording

STANCES = {
    ZoneKind.WHITE: "is devoted to",
    ZoneKind.GREEN: "likes",
    ZoneKind.YELLOW: "is undecided about",
    ZoneKind.RED: "is wary of",
    ZoneKind.BLACK: "is hostile to",
    ZoneKind.CLEAR: "has no opinion of",
}


def listed(names: Sequence[str], *, most: int = 3) -> str:
    """People, in a sentence short enough for the screen."""
    return wording.listed(names, most=most, rest="others")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def act_name(number: int) -> str:
    return f"Act {('I', 'II', 'III', 'IV', 'V')[number - 1] if number <= 5 else number}"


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

"""Text in any script for which the system has a font."""

import importlib.util
import re
import unicodedata
import warnings
from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import groupby
from pathlib import Path

import pygame
from pygame import Surface
from pygame.font import Font

from socialsim.assets.palette import INK, NIGHT, Colour
from socialsim.view.paint import transparent

_PLAIN_FAMILIES = "segoeui,helveticaneue,notosans,liberationsans,arial,dejavusans"
_WIDE_FAMILIES = (
    "dejavusans",
    "notosanscjkjp",
    "notosanscjksc",
    "hiraginosans",
    "yugothic",
    "microsoftyahei",
    "arialunicodems",
)
_NO_SUCH_CHARACTER = "\uffff"
# They only ask for a symbol in plain or in colour, and on their own are drawn as boxes.
_STYLE_MARKS = "\ufe0e\ufe0f"
# Japanese breaks anywhere, except after the first of these or before the second.
_OPENING, _CLOSING = "（「『【", "）」』】、。！？：・…ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_WIDE = r"\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
# What a line may break before: any space, and then a word or one Japanese character.
_PIECE = re.compile(rf"( ?)([{_OPENING}]*(?:[^ {_WIDE}]+|[^ ])[{_CLOSING}]*)")
_RIGHT_TO_LEFT = {"R": "Hebr", "AL": "Arab"}
# Hebrew or Arabic words, with the spaces between them.
_TURNED = re.compile(
    r"([\u05d0-\u05f4\u0620-\u064a\u066e-\u06d3](?: *[\u0591-\u065f\u066e-\u06ef\u06fa-\u06ff])*)"
)
# Only pygame-ce can.
_CAN_TURN = hasattr(Font, "set_direction")


def _system_font(families: str, *, bold: bool = False) -> str | None:
    with warnings.catch_warnings():
        # pygame warns of each missing family, and of a system that cannot list its fonts.
        warnings.simplefilter("ignore")
        return pygame.font.match_font(families, bold=bold)


@cache
def _main_file(bold: bool) -> str | None:
    """Source Sans if its package is installed, else a system font, else pygame's own."""
    package = importlib.util.find_spec("font_source_sans_pro")
    if package and package.origin:
        weight = "Semibold" if bold else "Regular"
        for file in Path(package.origin).parent.rglob(f"SourceSansPro-{weight}.ttf"):
            return str(file)
    return _system_font(_PLAIN_FAMILIES, bold=bold)


@lru_cache(maxsize=64)
def _font(file: str | None, size: int, script: str | None = None) -> Font:
    """`script` names one that runs from right to left."""
    if not pygame.font.get_init():
        pygame.font.init()
    # pygame shrinks its own font by this factor.
    font = Font(file, size if file else round(size / 0.6875 * 0.9))
    if script and _CAN_TURN:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _script(run: str) -> str | None:
    return _RIGHT_TO_LEFT.get(unicodedata.bidirectional(run[0]))


def close_fonts() -> None:
    """Call whenever a host may have restarted pygame, which crashes on a font opened before."""
    _font.cache_clear()


def _has(file: str | None, character: str) -> bool:
    try:
        return font_has(_font(file, 16), character)
    except (pygame.error, OSError, ValueError):
        return False


def font_has(font: Font, character: str) -> bool:
    """A font that lacks a character draws the same box as for one that does not exist."""
    try:
        drawn, box = (font.render(c, True, INK) for c in (character, _NO_SUCH_CHARACTER))
    except (pygame.error, OSError, ValueError):
        return False
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(box, "RGBA")


@lru_cache(maxsize=8192)
def _file_for(character: str, bold: bool) -> str | None:
    main = _main_file(bold)
    if character.isascii() or _has(main, character):
        return main
    for family in (*_WIDE_FAMILIES, *sorted(pygame.font.get_fonts())):
        file = _system_font(family, bold=bold)
        if file and _has(file, character):
            return file
    return main


def _runs(text: str, bold: bool) -> list[tuple[str | None, str]]:
    if not (text.isascii() and text.isprintable()):
        composed = unicodedata.normalize("NFC", text)
        text = "".join(c if c.isprintable() else " " for c in composed if c not in _STYLE_MARKS)
    runs = []
    for index, part in enumerate(_TURNED.split(text)):
        if index % 2:
            runs.append((_file_for(part[0], bold), part if _CAN_TURN else part[::-1]))
        else:
            grouped = groupby(part, lambda character: _file_for(character, bold))
            runs += [(file, "".join(run)) for file, run in grouped]
    return runs


@cache
def _ignores_size(file: str | None) -> bool:
    """Colour emoji are pictures, which come at one size whatever is asked for."""
    return _font(file, 16).get_height() == _font(file, 32).get_height()


def _run_width(file: str | None, run: str, size: int) -> int:
    across, down = _font(file, size, _script(run)).size(run)
    return round(across * _picture_height(size) / down) if _ignores_size(file) else across


def _picture_height(size: int) -> int:
    return round(size * 1.1)


@lru_cache(maxsize=8192)
def width(text: str, size: int, bold: bool = False) -> int:
    return sum(_run_width(file, run, size) for file, run in _runs(text, bold))


def line_height(size: int) -> int:
    return round(size * 1.3)


@lru_cache(maxsize=2048)
def render(text: str, size: int, colour: Colour = INK, bold: bool = False) -> Surface:
    """One line, `line_height(size)` tall whatever fonts it takes."""
    image = transparent((width(text, size, bold), line_height(size)), colour)
    x = 0
    for file, run in _runs(text, bold):
        font, run_width = _font(file, size, _script(run)), _run_width(file, run, size)
        if run_width and _ignores_size(file):
            box = run_width, _picture_height(size)
            picture = pygame.transform.smoothscale(font.render(run, True, "white"), box)
            image.blit(picture, (x, (line_height(size) - box[1]) // 2))
        elif run_width:
            image.blit(font.render(run, True, colour), (x, size - font.get_ascent()))
        x += run_width
    return image


@lru_cache(maxsize=2048)
def outlined_size(text: str, size: int) -> tuple[int, int]:
    edges = 2 * _edge(size)
    return width(text, size, True) + edges, line_height(size) + edges


def _edge(size: int) -> int:
    return 1 + size // 22


@lru_cache(maxsize=1024)
def outlined(text: str, size: int, colour: Colour = INK) -> Surface:
    """Bold text with a dark edge, to be read over a picture."""
    edge = render(text, size, NIGHT, True).copy()
    # An emoji comes in its own colours, whichever is asked for.
    edge.fill(NIGHT, special_flags=pygame.BLEND_RGB_MIN)
    reach, image = _edge(size), transparent(outlined_size(text, size))
    for x in range(2 * reach + 1):
        for y in range(2 * reach + 1):
            image.blit(edge, (x, y))
    image.blit(render(text, size, colour, True), (reach, reach))
    return image


def _fitting_length(measure: Callable[[str], int], text: str, room: int) -> int:
    length = 0
    while length < len(text) and measure(text[: length + 1]) <= room:
        length += 1
    return length


@lru_cache(maxsize=2048)
def shortened(text: str, size: int, room: int, bold: bool = False) -> str:
    """`text`, cut with an ellipsis if it is wider than `room` pixels."""
    if width(text, size, bold) <= room:
        return text
    measure = partial(width, size=size, bold=bold)
    return text[: _fitting_length(measure, text, room - measure("…"))].rstrip() + "…"


@lru_cache(maxsize=512)
def wrap(text: str, size: int, room: int, bold: bool = False) -> tuple[str, ...]:
    return wrap_by(partial(width, size=size, bold=bold), text, room)


def wrap_by(measure: Callable[[str], int], text: str, room: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for space, word in _PIECE.findall(re.sub(r"[^\S\u00a0]+", " ", paragraph)):
            if line and measure(line + space + word) > room:
                lines.append(line)
                line = ""
            line += space + word if line else word
            while len(line) > 1 and measure(line) > room:
                cut = max(1, _fitting_length(measure, line, room))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)

"""Counts, lists and other people's text, worded for people to read."""

import unicodedata
from collections.abc import Iterable

# They hold some scripts and emoji together, though Python does not call them printable.
_JOINERS = "\u200c\u200d"
STOPS = tuple(".!?。！？")


def printable(text: object, *, spelled_out: bool = False) -> str:
    """One line, in which all that a terminal would obey is a space, or else is spelled out."""

    def shown(letter: str) -> str:
        if letter.isprintable() or letter in _JOINERS:
            return letter
        return letter.encode("unicode_escape").decode() if spelled_out else " "

    return "".join(map(shown, str(text)))


def composed(text: str) -> str:
    """NFC: "é" as one character, which some programs write as "e" and an accent."""
    return unicodedata.normalize("NFC", text)


def quoted(text: str) -> str:
    """Text from a file, made short and safe to print."""
    return repr(text if len(text) <= 60 else text[:57] + "...")


def listed(items: Iterable[object], *, most: int = 8) -> str:
    """Such as “A, B and C”, or “A, B and 4 more” where that is shorter."""
    words = [str(item) for item in items]
    if len(words) > most + 1:
        words[most:] = [f"{len(words) - most:,} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(number: float, one: str, many: str | None = None) -> str:
    digits = f"{number:,g}" if isinstance(number, float) else f"{number:,}"
    return f"{digits} {one if number == 1 else many or one + 's'}"


def with_capital(text: str, names: Iterable[str] = ()) -> str:
    """The text as a sentence begins, unless it begins with one of these people's names."""
    if not text[:1].islower():
        return text
    for name in names:
        # The name "yo" does not begin "you".
        begins = name and text.startswith(name) and not text[len(name) : len(name) + 1].islower()
        if begins and name.casefold() != "you":
            return text
    return text[0].title()[0] + text[1:]


def sentence(words: str, names: Iterable[str] = ()) -> str:
    """In English, with a capital and a full stop."""
    return with_capital(words if words.endswith(STOPS) else f"{words}.", names)

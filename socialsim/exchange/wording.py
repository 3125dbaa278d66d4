"""Counts, lists and other people's text, worded for a terminal."""

from collections.abc import Iterable, Sequence

_MOST_LISTED = 8
# They hold some scripts and emoji together, though Python does not call them printable.
_JOINERS = "\u200c\u200d"


def printable(text: object, *, spelled_out: bool = False) -> str:
    """One line, in which all that a terminal would obey is a space, or else is spelled out."""

    def shown(letter: str) -> str:
        if letter.isprintable() or letter in _JOINERS:
            return letter
        return letter.encode("unicode_escape").decode() if spelled_out else " "

    return "".join(map(shown, str(text)))


def quoted(text: str) -> str:
    """Text from a file, made short and safe to print."""
    return repr(text if len(text) <= 60 else text[:57] + "...")


def listed(items: Iterable[object]) -> str:
    words = [str(item) for item in items]
    if len(words) > _MOST_LISTED:
        words[_MOST_LISTED:] = [f"{len(words) - _MOST_LISTED:,} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(number: int, one: str, many: str | None = None) -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def places(rows: Sequence[int], unit: str) -> str:
    distinct = list(dict.fromkeys(rows))
    return f"{unit}{'' if len(distinct) == 1 else 's'} {listed(distinct)}"

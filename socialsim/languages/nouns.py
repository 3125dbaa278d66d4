"""What a message is told of the people and things that it names."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple


class Noun(NamedTuple):
    """A message gets it as `$name`, `$name_pronouns` and `$name_gender`."""

    text: str
    pronouns: str = "they"
    """One of "he", "she", "they", "you" and "i"."""
    gender: str = "other"
    """One of "masculine", "feminine" and "other"."""


Value = str | int | Noun


def together(first: Noun, second: Noun) -> Noun:
    """Two people, for a message that says "they" or "you" of both."""
    pronouns = "you" if "you" in (first.pronouns, second.pronouns) else "they"
    return Noun("", pronouns, first.gender if first.gender == second.gender else "other")


def initial(text: str) -> str:
    """How a word begins, for elision: "vowel", "h" or "consonant". The y of Yves is a vowel."""
    start = _unaccented(text[:2]).casefold()
    if re.match("[aeiouæœ]|y(?![aeiou])", start):
        return "vowel"
    return "h" if start.startswith("h") else "consonant"


@lru_cache(maxsize=4096)
def message_id(name: str) -> str:
    """A name as Fluent can spell it: "deed.heard_of" is `deed-heard_of`."""
    return re.sub(r"[^A-Za-z0-9_-]", "-", _unaccented(name))


def _unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))

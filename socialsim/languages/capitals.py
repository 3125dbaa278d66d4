"""Gives a capital to a blank that begins a sentence, and leaves all other words as written."""

import re
from collections.abc import Callable, Collection, Iterable

from socialsim.languages.nouns import Noun, Value
from socialsim.outputs.wording import with_capital

_AFTER_A_STOP = re.compile(r"[.?!] (?=\w)")


def capitalised(
    word: Callable[[dict[str, Value]], str], values: dict[str, Value], names: Collection[str]
) -> str:
    """What `word` makes of the values. A deed or a "you" may get a capital, and a name never."""
    text = word(values)
    starts = [0]
    if stops := [stop for stop in _AFTER_A_STOP.finditer(text) if text[stop.end()].islower()]:
        given = (each.text if isinstance(each, Noun) else str(each) for each in values.values())
        within = {at for each in given if each for at in _places(each, text)}
        # The author's own "Well... no" is still there when every blank holds something else.
        own = word(dict.fromkeys(values, Noun("X")))
        for stop in stops:
            words = re.match(r".\s\w+", text[stop.start() :])
            if stop.start() not in within and words and words[0] not in own:
                starts.append(stop.end())
    for at in starts:
        text = text[:at] + with_capital(text[at:], names)
    return text


def _places(part: str, text: str) -> Iterable[int]:
    at = text.find(part)
    while at >= 0:
        yield from range(at, at + len(part))
        at = text.find(part, at + len(part))

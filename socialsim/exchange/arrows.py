"""Read a list of arrows, such as "Queen Maren -> Lord Bo, Cy"."""

import re
from collections.abc import Iterator
from itertools import islice, product

from socialsim.exchange.cells import tidy
from socialsim.exchange.draft import Draft, Entry
from socialsim.exchange.feelings import sounds_hostile
from socialsim.exchange.headers import HEAD_ROWS
from socialsim.exchange.journal import Journal
from socialsim.exchange.values import Values, is_number
from socialsim.wording import quoted

_ARROW = re.compile(r"(<-{1,3}>|<=>|-{1,3}>|=>|<-{1,3}|<=|[→⟶⇒➔←⟵⇐↔⟷⇔])")
_ARROW_IN_A_CELL = re.compile(rf"[,;|] *{_ARROW.pattern} *[,;|]")
_QUOTED = re.compile(r'"[^"]*"')
_ENDS_IN_A_VALUE = re.compile(r"(\s[-−+]\d+|\d*\.\d+|\d%|[:=]\s*\d+|\(\d+\))$|[=|]")


def looks_like_arrows(text: str) -> bool:
    lines = [_masked(line) for _, line in islice(_lines(text), HEAD_ROWS)]
    lines = [line for line in lines if not _is_comment(line)]
    if not lines or any(map(_ARROW_IN_A_CELL.search, lines)):
        return False
    # Under a table's header, an arrow is part of a cell.
    headed = not _ARROW.search(lines[0]) and re.search(r"[,;|]\S|\t", lines[0])
    return not headed and 2 * sum(bool(_ARROW.search(line)) for line in lines) >= len(lines)


def read_arrows(text: str, journal: Journal) -> Draft:
    draft = Draft(journal, "a list of arrows", layout="pairs")
    for number, line in _lines(text):
        if _is_comment(line):
            journal.skip(number, "a comment")
        elif not draft.entries and not _ARROW.search(_masked(line)):
            journal.titles.append(line)
            journal.skip(number, "a title above the list")
        else:
            for statement in filter(str.strip, _split(line, re.compile(";"))[::2]):
                for entry in _entries(statement, number, journal):
                    draft.add(entry)
    journal.note("Ties run the way of each arrow, each of value 1. Commas part people.")
    return draft


def _entries(statement: str, number: int, journal: Journal) -> Iterator[Entry]:
    parts = _split(statement, _ARROW)
    sides = [_names(side) for side in parts[::2]]
    if len(sides) < 2 or len(sides[0]) != 1 or not all(sides):
        raise journal.refusal(
            f"write one name, an arrow, and then names parted by commas, not {quoted(statement)}. "
            "Put a name that holds a comma in quotes.",
            [number],
        )
    numbered, values = is_number(sides[0][0]), Values(journal)
    for left, arrow, right in zip(sides, parts[1::2], sides[1:], strict=False):
        for name in right:
            # In "Ann -> Bo, 5" and "Ann -> Bo, enemy", the last is hardly a person.
            stray = (is_number(name) and not numbered) or (len(name) > 1 and name.islower())
            if _ENDS_IN_A_VALUE.search(name) or (stray and right[1:] and values.is_value(name)):
                raise journal.refusal(
                    f"{quoted(name)} seems to hold a value, and a list of arrows has only names. "
                    "For values, write a table with the columns source,target,value.",
                    [number],
                )
        for name in (*left, *right):
            # As in "Ann -> Bo (enemy)", "Ann -> Bo, rival" and "Ann -hates-> Bo".
            aside = re.search(r"(?:[:(\[]|\s-+)\s*([^:(\[]+?)[\s)\]-]*$", name)
            word = aside[1] if aside else name if name.islower() and right[1:] else ""
            if sounds_hostile(word):
                raise journal.refusal(
                    f"{quoted(name)} speaks of ill will, and every arrow is a friendly tie. "
                    "For values, write a table with the columns source,target,value.",
                    [number],
                )
        backward = arrow[0] in "<←⟵⇐"
        mutual = arrow in "↔⟷⇔" or (backward and arrow.endswith(">"))
        for pair in product(left, right):
            source, target = reversed(pair) if backward and not mutual else pair
            yield Entry(number, source, target, 1.0, mutual)


def _names(side: str) -> list[str]:
    cells = [cell.strip().strip('"') for cell in _split(side, re.compile(","))[::2]]
    # A sentence's full stop is no part of a number.
    return [re.sub(r"^(\d+)\.$", r"\1", name) for name in map(tidy, cells) if name]


def _split(text: str, mark: re.Pattern[str]) -> list[str]:
    """The pieces and, between them, the marks. A mark within quotes does not count."""
    parts, start = [], 0
    for found in mark.finditer(_masked(text)):
        parts += [text[start : found.start()], found[0]]
        start = found.end()
    return [*parts, text[start:]]


def _masked(text: str) -> str:
    return _QUOTED.sub(lambda found: "x" * len(found[0]), text)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, found in enumerate(re.finditer(r"([^\r\n]*)(\r\n?|\n|$)", text), 1):
        if line := found[1].strip():
            yield number, line


def _is_comment(line: str) -> bool:
    return line.startswith(("# ", "// ", "% "))

"""The messages of one language. Each is parsed and compiled when it is first used."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache

from fluent.syntax import FluentParser, ast

from socialsim.languages.compiler import (
    Compiled,
    Compiler,
    constant,
    id_of,
)
from socialsim.languages.failures import BrokenError, LackingError
from socialsim.languages.nouns import SHORT_FORMS, Noun, Value
from socialsim.languages.sources import entries

Entry = ast.Message | ast.Term

_PLAIN = re.compile(r"[^=]*= *([^\s{}](?:[^{}\r\n]*[^\s{}])?)\n*")


@lru_cache(maxsize=4096)
def _parsed(source: str) -> Entry | None:
    entry = FluentParser(with_spans=False).parse(source).body[0]
    return entry if isinstance(entry, Entry) else None


def walk(node: object) -> Iterator[ast.BaseNode]:
    if isinstance(node, ast.BaseNode):
        yield node
        node = list(vars(node).values())
    if isinstance(node, list):
        for inner in node:
            yield from walk(inner)


class Bundle:
    def __init__(self, code: str, texts: Iterable[str]) -> None:
        self.code, self.entries = code, entries(texts)
        self._compiled: dict[str, Compiled] = {}

    def has(self, key: str) -> bool:
        return key in self.entries

    def compiled(self, key: str, path: tuple[str, ...] = ()) -> Compiled:
        """A message, or an attribute such as "item-book.dative". It may raise `BrokenError`."""
        if key not in self._compiled:
            name, _, attribute = key.partition(".")
            if not attribute and (plain := _PLAIN.fullmatch(self.entries.get(name, ""))):
                self._compiled[key] = constant(plain[1])
            elif pattern := self._patterns(name).get(attribute):
                self._compiled[key] = Compiler(self, (*path, key)).pattern(pattern)
            else:
                raise BrokenError(f"needs {key}, which does not exist")
        return self._compiled[key]

    def attributes(self, key: str) -> list[str]:
        has_any = re.search(r"\n *\.", self.entries.get(key, ""))
        return list(filter(None, self._patterns(key))) if has_any else []

    def referred_to(self, keys: Iterable[str]) -> set[str]:
        nodes = walk([pattern for key in keys for pattern in self._patterns(key).values()])
        return {id_of(node) for node in nodes if isinstance(node, ast.MessageReference)}

    def variables(self, key: str) -> frozenset[str]:
        try:
            return self.compiled(key).variables
        except BrokenError:
            return frozenset()

    def format(self, key: str, values: Mapping[str, Value]) -> str | None:
        """None if there is no such message, or if it needs a value that is not given."""
        try:
            text: str = self.compiled(key).run(values)
        except (BrokenError, LackingError):
            return None
        return text

    def word(self, noun: Noun) -> str:
        """The name, or "you" or "I". A label of "You" keeps its capital."""
        word = self._pronouns.get(noun.pronouns)
        return noun.text if word is None or word == noun.text.casefold() else word

    def as_plain(self, key: str) -> str:
        """A message as an author would write it, with blanks such as `{actor}`."""
        return self.format(key, {name: f"{{{name}}}" for name in self.variables(key)}) or ""

    @cached_property
    def all_attributes(self) -> list[str]:
        return sorted({name for key in self.entries for name in self.attributes(key)})

    @cached_property
    def consonant_words(self) -> str:
        return self.format("part-consonant-words", {}) or ""

    @cached_property
    def _pronouns(self) -> dict[str, str | None]:
        return {key: self.format(f"pronoun-{key}", {}) for key in SHORT_FORMS}

    def _patterns(self, key: str) -> dict[str, ast.Pattern | None]:
        """By attribute, and its own under ""."""
        entry = _parsed(self.entries[key]) if key in self.entries else None
        if entry is None:
            return {}
        return {"": entry.value} | {each.id.name: each.value for each in entry.attributes}

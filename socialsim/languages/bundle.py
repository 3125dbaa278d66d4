"""The messages of one language, compiled by `fluent.runtime` as they are first used."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle
from fluent.runtime.resolver import MAX_PART_LENGTH
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser, ast

from socialsim.languages.nouns import Noun, Value, initial

Entry = ast.Message | ast.Term

_FEATURE = re.compile("_(pronouns|gender)$")


@cache
def shipped(code: str) -> dict[str, ast.Resource]:
    """A shipped language's files, by topic."""
    parser, files = FluentParser(with_spans=False), (Path(__file__).parent / code).glob("*.ftl")
    return {file.stem: parser.parse(file.read_text("utf-8")) for file in sorted(files)}


@lru_cache(maxsize=64)
def parse(text: str) -> ast.Resource:
    return FluentParser().parse(text)


def entries(resources: Iterable[ast.Resource]) -> dict[str, Entry]:
    """By id, which for a term begins with a dash. A later one replaces an earlier."""
    found = (each for resource in resources for each in resource.body)
    return {id_of(each): each for each in found if isinstance(each, Entry)}


def id_of(node: Entry | ast.MessageReference | ast.TermReference) -> str:
    return "-" * isinstance(node, ast.Term | ast.TermReference) + node.id.name


def walk(node: object) -> Iterator[ast.BaseNode]:
    if isinstance(node, ast.BaseNode):
        yield node
        node = list(vars(node).values())
    if isinstance(node, list):
        for inner in node:
            yield from walk(inner)


def referred_to(found: Iterable[Entry]) -> set[str]:
    return {id_of(node) for node in walk(list(found)) if isinstance(node, ast.MessageReference)}


def root_of(variable: str) -> str:
    return _FEATURE.sub("", variable)


class _Word(str):
    """What a message shows of a `Noun`. `FORM` needs the rest."""

    noun: Noun


class Bundle:
    def __init__(self, code: str, resources: list[ast.Resource]) -> None:
        self.entries = entries(resources)
        # Isolation marks would end up in logs and comparisons, and pygame draws them as boxes.
        self._fluent = FluentBundle([code, "en"], {"FORM": self._form}, use_isolating=False)
        for resource in resources:
            self._fluent.add_resource(resource, allow_overrides=True)
        self._variables: dict[str, frozenset[str]] = {}
        self._pronouns = {key: self.format(f"pronoun-{key}", {}) for key in ("i", "you")}

    def has(self, key: str) -> bool:
        return key in self.entries and self.entries[key].value is not None

    def variables(self, key: str) -> frozenset[str]:
        """The values that a message needs, through the messages that it refers to as well."""
        if key not in self._variables:
            self._variables[key], found = frozenset(), set[str]()
            for node in walk(self.entries.get(key)):
                if isinstance(node, ast.VariableReference):
                    found |= {node.id.name, root_of(node.id.name)}
                elif isinstance(node, ast.MessageReference):
                    found |= self.variables(node.id.name)
            self._variables[key] = frozenset(found)
        return self._variables[key]

    def format(self, key: str, values: Mapping[str, Value]) -> str | None:
        """None if there is no such message, or if it needs a value that is not given."""
        if not self.has(key):
            return None
        arguments: dict[str, Any] = {}
        long: dict[str, str] = {}
        for name, value in values.items():
            if isinstance(value, Noun):
                arguments[name] = word = _Word(self.word(value))
                word.noun = value
                arguments[f"{name}_pronouns"], arguments[f"{name}_gender"] = value[1:]
            elif isinstance(value, int):
                arguments[name] = _number(value)
            elif len(value) > MAX_PART_LENGTH // 4:
                # Fluent refuses long values, so a stand-in goes through it.
                arguments[name] = f"{value[:2]}\0{name}\0"
                long[arguments[name]] = value
            else:
                arguments[name] = value
        pattern: Any = self._fluent.get_message(key).value
        text, errors = self._fluent.format_pattern(pattern, arguments)
        if errors or not isinstance(text, str):
            return None
        for stand_in, value in long.items():
            text = text.replace(stand_in, value)
        return str.__str__(text)

    def word(self, noun: Noun) -> str:
        """The name, or "you" or "I". A label of "You" keeps its capital."""
        word = self._pronouns.get(noun.pronouns) if noun.pronouns in ("i", "you") else None
        return noun.text if word is None or word == noun.text.casefold() else word

    def as_plain(self, key: str, attribute: str | None = None) -> str:
        """A message as an author would write it, with blanks such as `{actor}`."""
        message = self._fluent.get_message(key)
        pattern: Any = message.attributes[attribute] if attribute else message.value
        blanks = {name: f"{{{name}}}" for name in self.variables(key)}
        return str(self._fluent.format_pattern(pattern, blanks)[0])

    def _form(self, word: Any, form: Any = None) -> Any:
        """`FORM($a, "possessive")` is the message `form-possessive`, said of `$a`."""
        noun = word.noun if isinstance(word, _Word) else Noun(str.__str__(word))
        text = self.format(f"form-{form}", {"name": noun, "initial": initial(word)})
        if text is None:
            raise LookupError(form)
        return text


@lru_cache(maxsize=1024)
def _number(value: int) -> Any:
    return fluent_number(value, useGrouping=False)

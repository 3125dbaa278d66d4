"""Finds the message for an id, or for an author's words: the game's, then ours, then English."""

import re
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path

from socialsim.languages.nouns import Noun, Value, message_id

# A blank, and what an English sentence may have to make agree with it.
_BLANK = re.compile(r"\{(\w+)\}(?:(['’]s)\b|( [a-z]+)\b)?")
_SUBJECTS = ("a", "actor")

SORTS = (
    *("bond", "deed", "group", "item", "milestone", "modifier", "person", "personality"),
    *("place", "reason", "situation", "title", "topic", "variable"),
)
"""What an author may give words to. Each is how the ids of its translations begin."""
WITH_BLANKS = ("deed", "line", "situation")


@cache
def shipped_codes() -> list[str]:
    return sorted({file.parent.name for file in Path(__file__).parent.glob("*/*.ftl")})


def base_of(code: str) -> str:
    """The "fr" of "fr-CA"."""
    return code.partition("-")[0]


@lru_cache(maxsize=16)
def catalog_of(code: str, own: tuple[str, ...], own_english: tuple[str, ...]) -> "Catalog":
    """`own` are the texts of a game's files in that language, of which the last wins."""
    return Catalog(code, own, own_english)


def english() -> "Catalog":
    return catalog_of("en", (), ())


@lru_cache(maxsize=4096)
def blanks_of(template: str) -> frozenset[str]:
    return frozenset(blank[1] for blank in _BLANK.finditer(template))


def _pattern_of(source: str) -> re.Pattern[str] | None:
    """What fits a source that has blanks. Each ends as soon as it can, in linear time."""
    start, *rest = re.split(r"\{([A-Za-z]\w*)\}", source, flags=re.ASCII)
    names, between = rest[::2], [re.escape(each) for each in rest[1::2]]
    if not names or len(set(names)) < len(names):
        return None
    between[-1] += r"\Z"
    parts = (f"(?>(?P<{name}>.+?){text})" for name, text in zip(names, between, strict=True))
    return re.compile(re.escape(start) + "".join(parts))


class Catalog:
    """It never changes, so societies share it."""

    def __init__(self, code: str, own: tuple[str, ...], own_english: tuple[str, ...]) -> None:
        from socialsim.languages.bundle import Bundle, entries, parse, shipped

        self.code, base = code, base_of(code)
        layers = [("en", own_english + own)] if base == "en" else [(base, own), ("en", own_english)]
        self.bundles = [
            Bundle(code if each == base else each, [*shipped(each).values(), *map(parse, texts)])
            for each, texts in layers
        ]
        self._own = [entries(map(parse, texts)) for _, texts in layers]
        self.has_own = any(self._own)
        self._formatted = lru_cache(maxsize=4096)(self._format)
        self.variables = lru_cache(maxsize=1024)(self._variables)
        self.id_for = lru_cache(maxsize=4096)(self._id_for)

    def has(self, key: str) -> bool:
        return self.bundles[0].has(key) or self.bundles[-1].has(key)

    def format(self, key: str, values: Mapping[str, Value]) -> str | None:
        """None if no language has a message of this id that the values fit."""
        return self._formatted(key, tuple(values.items()))

    def translate(self, sort: str, name: str, words: str, values: Mapping[str, Value]) -> str:
        """An author's `words` for the thing called `name`, or their translation."""
        key = self.id_for(sort, name, words)
        if key is None and sort == "reason":
            key, values = self._fitting(words)
        text = None if key is None else self.format(key, values)
        if text is not None:
            return text
        return self.fill(words, values) if sort in WITH_BLANKS else words

    def fill(self, template: str, values: Mapping[str, Value]) -> str:
        """An author's plain text. A blank with no value stays, and no value is read for blanks."""
        bundle = self.bundles[-1]

        def filled(blank: re.Match[str]) -> str:
            name, owner, verb = blank.groups("")
            value = values.get(name)
            if not isinstance(value, Noun):
                return blank[0] if value is None else f"{value}{owner}{verb}"
            if value.pronouns not in ("i", "you"):
                return f"{value.text}{owner}{verb}"
            form = "owner" if owner else "subject" if name in _SUBJECTS else "other"
            word = bundle.format(f"plain-{form}", {"name": value})
            verb = verb and f" {bundle.format('plain-verb', {'name': value, 'verb': verb[1:]})}"
            return f"{word}{verb}"

        return _BLANK.sub(filled, template)

    def own_ids(self) -> list[str]:
        """The game's messages that are asked for by id: not by a quotation, or another message."""
        from socialsim.languages.bundle import referred_to

        used = {*self._quoted[0].values(), *referred_to(self._own[0].values())}
        return [key for key in self._own[0] if key not in used]

    def _fitting(self, words: str) -> tuple[str | None, dict[str, Value]]:
        """The message for a reason that a game made by putting names into a sentence."""
        for pattern, key in self._patterns:
            if found := pattern.fullmatch(words):
                return key, dict(found.groupdict())
        return None, {}

    @cached_property
    def _patterns(self) -> list[tuple[re.Pattern[str], str]]:
        sources = [pair for own in self._quoted for pair in own.items() if self.variables(pair[1])]
        sources += [(w, key) for (sort, w), key in english().sources.items() if sort == "reason"]
        return [(pattern, key) for words, key in sources if (pattern := _pattern_of(words))]

    def _format(self, key: str, values: tuple[tuple[str, Value], ...]) -> str | None:
        for bundle in self.bundles:
            if (text := bundle.format(key, dict(values))) is not None:
                return text
        # A game's own English may have failed, too.
        return english().format(key, dict(values)) if self._own[-1] else None

    def _variables(self, key: str) -> frozenset[str]:
        own = frozenset[str]().union(*(bundle.variables(key) for bundle in self.bundles))
        return own | english().variables(key) if self._own[-1] else own

    def _id_for(self, sort: str, name: str, words: str) -> str | None:
        """Our translations go by an author's exact words, so they never replace other words."""
        ours, named = english().sources.get((sort, words)), message_id(f"{sort}-{name}")
        # `deed-seen` tells of a deed, and is not the kind of deed "seen".
        by_name = None if sort == "deed" and sort in english().variables(named) else named
        for bundle, own, quoted in zip(self.bundles, self._own, self._quoted, strict=True):
            for key in (quoted.get(words), ours, by_name):
                if key in own:
                    return key
            if ours and bundle.has(ours):
                return ours
        return None

    @cached_property
    def _quoted(self) -> list[dict[str, str]]:
        """In each bundle, the game's messages that quote the words they translate."""
        return [
            {
                bundle.as_plain(key, "source"): key
                for key, entry in own.items()
                if bundle.has(key) and key[0] != "-"
                if any(each.id.name == "source" for each in entry.attributes)
            }
            for bundle, own in zip(self.bundles, self._own, strict=True)
        ]

    @cached_property
    def sources(self) -> dict[tuple[str, str], str]:
        """Of the English catalog: the id for each sort of thing, and its words."""
        bundle = self.bundles[-1]
        sorts = {key: key.partition("-")[0] for key in bundle.entries if "-" in key}
        return {(sort, bundle.as_plain(key)): key for key, sort in sorts.items() if sort in SORTS}

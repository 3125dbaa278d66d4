"""Finds the message for an id, or for an author's words: the game's, then ours, then English."""

import re
import warnings
from collections.abc import Callable, Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path

from socialsim.languages.failures import BrokenError, LackingError
from socialsim.languages.nouns import (
    Declined,
    Noun,
    Value,
    forms_of,
    message_id,
    number_of,
    root_of,
)
from socialsim.languages.sources import entries, shipped
from socialsim.languages.templates import fill
from socialsim.outputs.values import Calendar, GameTime

SORTS = (
    *("bond", "deed", "group", "item", "milestone", "modifier", "person", "personality"),
    *("place", "reason", "season", "situation", "title", "topic", "variable"),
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
    """It never changes, so societies and threads share it."""

    def __init__(self, code: str, own: tuple[str, ...], own_english: tuple[str, ...]) -> None:
        from socialsim.languages.bundle import Bundle

        self.code, base = code, base_of(code)
        layers = [("en", own_english + own)] if base == "en" else [(base, own), ("en", own_english)]
        self.bundles = [
            Bundle(code if each == base else each, [*shipped(each).values(), *texts])
            for each, texts in layers
        ]
        self.own = [entries(texts) for _, texts in layers]
        """For each bundle, the game's messages."""
        self.has_own = any(self.own)
        self._runs: dict[str, Callable[[Mapping[str, Value]], str]] = {}
        self.variables = lru_cache(maxsize=1024)(self._variables)
        self.id_for = lru_cache(maxsize=4096)(self._id_for)
        self.label = lru_cache(maxsize=4096)(self._label)
        self.person = lru_cache(maxsize=4096)(self._person)
        self.time = lru_cache(maxsize=4096)(self._time)
        self.sources = cache(self._sources)

    def has(self, key: str) -> bool:
        return self.bundles[0].has(key) or self.bundles[-1].has(key)

    def format(self, key: str, values: Mapping[str, Value]) -> str | None:
        """None if no language has a message of this id that the values fit."""
        if run := self._runs.get(key):
            try:
                return run(values)
            except LackingError:
                pass
        return self._first_to_fit(key, values)

    def translate(self, sort: str, name: str, words: str, values: Mapping[str, Value]) -> str:
        """An author's `words` for the thing called `name`, or their translation."""
        key = self.id_for(sort, name, words)
        if key is None and sort == "reason":
            key, values = self._fitting(words)
        if key is None or (text := self.format(key, values)) is None:
            return self.fill(words, values) if sort in WITH_BLANKS else words
        return self._declined(key, text, values) if self.has_own else text

    def fill(self, template: str, values: Mapping[str, Value]) -> str:
        return fill(self.bundles[-1], template, values)

    def own_ids(self) -> list[str]:
        """The game's messages that are asked for by id: not by a quotation, or another message."""
        used = {*self.quoted[0].values(), *self.bundles[0].referred_to(self.own[0])}
        return [key for key in self.own[0] if key not in used]

    @cached_property
    def some_item(self) -> str:
        """What stands for the item of a deed that has none."""
        return self.format("some-item", {}) or ""

    @cached_property
    def quoted(self) -> list[dict[str, str]]:
        """In each bundle, the game's messages that quote the words they translate."""
        return [
            {
                bundle.as_plain(f"{key}.source"): key
                for key in own
                if key[0] != "-" and "source" in bundle.attributes(key)
            }
            for bundle, own in zip(self.bundles, self.own, strict=True)
        ]

    def _first_to_fit(self, key: str, values: Mapping[str, Value]) -> str | None:
        having = [pair for pair in zip(self.bundles, self.own, strict=True) if pair[0].has(key)]
        for bundle, own in having:
            try:
                run = bundle.compiled(key).run
                text: str = run(values)
            except (BrokenError, LackingError) as error:
                if key in own:
                    problem = f"The message {key} in {bundle.code} {error}, so it is passed over."
                    warnings.warn(problem, stacklevel=1)
            else:
                if bundle is having[0][0]:
                    self._runs[key] = run
                return text
        # A game's own English may have failed, too.
        return english().format(key, values) if self.own[-1] else None

    def _label(self, sort: str, name: str, words: str) -> str:
        return self.translate(sort, name, words, {"who": Noun("")})

    def _person(self, name: str, label: str, pronouns: str, gender: str, plural: object) -> Noun:
        """Someone under their translated label. The translation has the last word on grammar."""
        number = number_of(label, pronouns)
        text = self.translate("person", name, label, {}) if self.has_own else label
        number = "plural" if plural else "singular" if plural is False else number
        if text != label:
            number = number_of(text, pronouns, number)
        forms = forms_of(text)
        return Noun(text, pronouns, forms.get("gender", gender), forms.get("number", number))

    def _time(self, seconds: float, calendar: Calendar | None = None) -> str:
        time = GameTime(seconds, calendar)
        values: dict[str, Value] = {"hour": f"{time.hour:02}", "minute": f"{time.minute:02}"}
        if time.season is None:
            return self.format("game-time", values | {"day": time.day}) or ""
        values |= {"day": time.day_of_season or 1, "year": str(time.year)}
        season = self.label("season", time.season, time.season)
        return self.format("game-time-calendar", values | {"season": season}) or ""

    def _declined(self, key: str, text: str, values: Mapping[str, Value]) -> str:
        bundle = self.bundles[0 if self.bundles[0].has(key) else -1]
        if not (names := [name for name in bundle.attributes(key) if name != "source"]):
            return text
        declined, forms = Declined(text), {n: bundle.format(f"{key}.{n}", values) for n in names}
        declined.forms = {name: form for name, form in forms.items() if form is not None}
        return declined

    def _fitting(self, words: str) -> tuple[str | None, dict[str, Value]]:
        """The message for a reason that a game made by putting names into a sentence."""
        for pattern, key in self._patterns:
            if found := pattern.fullmatch(words):
                return key, dict(found.groupdict())
        return None, {}

    @cached_property
    def _patterns(self) -> list[tuple[re.Pattern[str], str]]:
        sources = [
            (words, key)
            for bundle, quoted in zip(self.bundles, self.quoted, strict=True)
            for words, key in quoted.items()
            if bundle.variables(f"{key}.source") or self.variables(key)
        ]
        sources += english().sources("reason").items()
        return [(pattern, key) for words, key in sources if (pattern := _pattern_of(words))]

    def _variables(self, key: str) -> frozenset[str]:
        """The values that any of its wordings may need: `a` for `$a_gender`, too."""
        found = frozenset[str]().union(*(bundle.variables(key) for bundle in self.bundles))
        found |= set(map(root_of, found))
        return found | english().variables(key) if self.own[-1] else found

    def _id_for(self, sort: str, name: str, words: str) -> str | None:
        """Our translations go by an author's exact words, so they never replace other words."""
        named, source = message_id(f"{sort}-{name}"), english()
        # Trying the likeliest first spares parsing all the others of its sort.
        likely = sort in SORTS and source.bundles[0].as_plain(named) == words != ""
        ours = named if likely else source.sources(sort).get(words)
        # `deed-seen` tells of a deed, and is not the kind of deed "seen".
        by_name = None if sort == "deed" and sort in source.variables(named) else named
        for bundle, own, quoted in zip(self.bundles, self.own, self.quoted, strict=True):
            for key in (quoted.get(words), ours, by_name):
                if key in own:
                    return key
            if ours and bundle.has(ours):
                return ours
        return None

    def _sources(self, sort: str) -> dict[str, str]:
        """Of the English catalog: the ids of one sort of thing, by their words."""
        bundle = self.bundles[-1]
        keys = (key for key in bundle.entries if sort in SORTS and key.startswith(f"{sort}-"))
        return {bundle.as_plain(key): key for key in keys}

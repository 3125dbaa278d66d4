"""What a language lacks, and so shows in English or in the author's own words."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from socialsim.asking.situations.kinds import SituationKind
from socialsim.asking.speech.rules import LineRule
from socialsim.engine.registry import Registry
from socialsim.inputs.errors import suggestion
from socialsim.languages.catalog import (
    SORTS,
    WITH_BLANKS,
    english,
)
from socialsim.languages.nouns import message_id
from socialsim.languages.sources import entries, shipped
from socialsim.state.bonds import BondKind
from socialsim.state.context import Context
from socialsim.state.deed_kinds import DeedKind
from socialsim.state.interests import Interests
from socialsim.state.language import Language
from socialsim.state.scoring import Variable

# A language has whichever of these it needs; and only English has the last.
_HELPERS = ("form-", "part-", "-", "plain-", "pronoun-him", "pronoun-her")
_MOST_SUGGESTIONS = 50
_SPOKEN_OF = ("beliefs", "activities")
_LABELLED = ("group", "milestone", "personality", "place", "topic")

_OUR_OWN = (
    "village",
    "villages",
    "evening",
    "dilemmas",
    "callings",
    "cases",
    "letters",
    "neighbours",
    "window",
    "report",
    "view",
)
"""The files of our own scenes, windows and pages, which a game does not show."""


class Gap(NamedTuple):
    id: str
    """Empty for words that have no name, which a message translates by quoting them."""
    words: str
    has_blanks: bool = True


def gaps(context: Context) -> list[Gap]:
    """Our messages, the features' and then the scene's own words."""
    catalog, ours = context[Language].catalog, english().bundles[0]
    spoken = catalog.bundles[0]
    if len(catalog.bundles) == 1:
        return []
    topics = shipped("en").items()
    general = entries(file for topic, file in topics if topic not in _OUR_OWN)
    found = {
        Gap(key, ours.as_plain(key)): None
        for key in general
        if not (key.startswith(_HELPERS) or spoken.has(key))
    }
    for key, words in context[Registry].messages.items():
        if not spoken.has(message_id(key)):
            found[Gap(message_id(key), words)] = None
    things = dict.fromkeys(own_words(context))
    sharing = Counter(message_id(f"{sort}-{name}") for sort, name in {each[:2] for each in things})
    for sort, name, words in things:
        translated, named = catalog.id_for(sort, name, words) or "", message_id(f"{sort}-{name}")
        # "pâté" and "pâte" have the same id, so each needs a message that quotes it.
        shared = sharing[named] > 1
        if shared and translated == named:
            translated = ""
        if not spoken.has(translated):
            spelled = sort != "reason" and not shared and named.removeprefix(sort).strip("-")
            key = translated or (named if spelled else "")
            found[Gap(key, words, sort in WITH_BLANKS)] = None
    return list({gap.id or gap.words: gap for gap in found}.values())


def strays(context: Context, with_scene: bool) -> Iterator[str]:
    """A sentence for each of the game's messages that nothing asks for: a typo, most likely."""
    catalog = context[Language].catalog
    known = {*english().bundles[0].entries, *map(message_id, context[Registry].messages)}
    known |= {"language-code", *(message_id(f"{s}-{n}") for s, n, _ in own_words(context))}
    # A game may hand out these at any time, so a scene need not mention them.
    open_ended = (
        f"{sort}-" for sort in (("item", "modifier", "person") if with_scene else (*SORTS, "line"))
    )
    allowed = (*_HELPERS, *open_ended)
    unused = (key for key in catalog.own_ids() if key not in known and not key.startswith(allowed))
    for number, key in enumerate(unused):
        hint = suggestion(key, known) if number < _MOST_SUGGESTIONS else ""
        yield f"Nothing here uses {key}.{hint}"


def own_words(context: Context) -> Iterator[tuple[str, str, str]]:
    """The sort, the name and the words of all that the society could say in its author's words."""
    library = context.library
    for deed in library[DeedKind].values():
        yield "deed", deed.name, deed.wording()
    for kind in library[SituationKind].values():
        yield "title", kind.name, kind.name[:1].upper() + kind.name[1:]
        if kind.text:
            yield "situation", kind.name, kind.text
    yield from (("line", name, rule.text) for name, rule in library[LineRule].items())
    yield from (("bond", name, name) for name in library[BondKind])
    yield from (("variable", name, name) for name in library[Variable])
    for definition in (each for each in context[Registry].kinds if each.noun in _LABELLED):
        for name, each in library[definition].items():
            yield definition.noun, name, getattr(each, "label", None) or name
    for name in (name for kind in _SPOKEN_OF for name in context[Interests].topics[kind]):
        yield "topic", name, context.library.label("topic", name) or name
    items = [deed.item for deed in context.happenings.by_id.values() if deed.kind.role != "turn"]
    items += [
        item for each in context.people.by_name.values() for item in each.traits.get("tastes", ())
    ]
    yield from (("item", item, item) for item in items if item)
    yield from _remembered(context)


def _remembered(context: Context) -> Iterator[tuple[str, str, str]]:
    context.reasons.forget_unused_messages()
    for message in context.reasons.messages:
        if message.id == "authored" and message.text:
            yield "reason", message.text, message.text
        elif message.id == "modifier" and message.kind:
            yield "modifier", message.kind, message.kind

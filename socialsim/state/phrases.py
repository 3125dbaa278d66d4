"""Puts messages into words, in the society's language."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from socialsim.engine.agents import Agent
from socialsim.engine.registry import Registry
from socialsim.inputs.errors import SocialSimError, shown
from socialsim.languages.capitals import capitalised
from socialsim.languages.catalog import english
from socialsim.languages.nouns import Noun, Value, forms_of, message_id, root_of, together
from socialsim.languages.templates import blanks_of
from socialsim.outputs.values import GameTime
from socialsim.state.context import Context
from socialsim.state.deed_kinds import DeedKind
from socialsim.state.genders import gender_of
from socialsim.state.language import Language
from socialsim.state.messages import Message
from socialsim.state.turn_kinds import SECRET_BOND

_MOST_PHRASES = 4096
_PEOPLE = frozenset(("a", "b", "actor", "target", "via"))
_DETAILS = frozenset(("deed", "topic", "group", "personality", "item", "text", "day", "kind"))
_GENDERS = {"he": "masculine", "she": "feminine"}
_PRONOUNS = {gender: pronouns for pronouns, gender in _GENDERS.items()}
_JUST_NAMED = {"he": "him", "she": "her"}
_BY_GENDER = {"man": "he", "woman": "she"}
# An English item may come with its article or without, and so may the author's blank for it.
_ARTICLE = re.compile(r"^(an?|the|some) ")
_DETERMINED = re.compile(r"(an?|the|some\w*|his|her|their|my|your|one|two|three|ten)\b")
_BEFORE_ITEM = re.compile(r"((?P<owner>['’]s|\b(his|her|their))|\b(a|the)) \{item\}")


def say(context: Context, key: str, /, **given: Value | Agent | GameTime) -> str:
    """The message `key`, with any values: people, times, numbers and text."""
    catalog = context[Language].catalog
    values: dict[str, Any] = given
    for name, value in given.items():
        if type(value) is Agent:
            values[name] = noun(context, value)
        elif type(value) is GameTime:
            values[name] = catalog.time(value.seconds, value.calendar)
    text = catalog.format(message_id(key), values)
    return _from_template(context, key, values) if text is None else text


def phrase(
    context: Context, message: Message, a: Agent | None = None, b: Agent | None = None
) -> str:
    """A reason, or a deed. `a` is the one who feels, and `b` the other."""
    phrases = context[Language].phrases
    looks: list[object] = []
    for each in (a, b, message.actor, message.target, message.via):
        if each:
            looks += each.label, each.traits
    if (known := phrases.get((message, a, b))) and known[1] == looks:
        return known[0]
    if len(phrases) >= _MOST_PHRASES:
        phrases.clear()
    text = _worded(context, message, a, b)
    phrases[message, a, b] = text, looks
    return text


def phrase_with(
    context: Context, message: Message, a: Agent, b: Agent, nouns: Mapping[Agent, Noun]
) -> str:
    """As `phrase`, with other ways to call `a` and `b`. Only our own English allows that."""
    catalog, key = context[Language].catalog, message_id(message.id)
    if len(catalog.bundles) > 1 or catalog.has_own or not catalog.has(key):
        return phrase(context, message, a, b)
    values = _values(context, message, catalog.variables(key), a, b)
    values |= {name: nouns[agent] for name, agent in (("a", a), ("b", b)) if agent in nouns}
    return catalog.format(key, values) or phrase(context, message, a, b)


def sentence(context: Context, text: str, names: Iterable[Agent]) -> str:
    """With its capital and its stop. Nobody's name is changed."""
    own = [noun(context, each).text for each in names if each.serial >= 0]
    own = [each for each in own if each.casefold() != "you"]
    return capitalised(lambda values: say(context, "sentence", **values), {"text": text}, own)


def require_values(context: Context, message: Message) -> None:
    """Refuse a feature's message that lacks a value for a blank. Call this before storing it."""
    blanks = blanks_of(context[Registry].messages.get(message.id, "")) - {"a", "b", "pair"}
    if lacking := blanks - _values(context, message, blanks, None, None).keys():
        raise _no_value(message.id, lacking)


def deed_text(
    context: Context,
    message: Message,
    *,
    speaker: Agent | None = None,
    listener: Agent | None = None,
    nouns: Mapping[Agent, Noun] | None = None,
) -> str:
    """The deed that a message tells of. A `speaker` is "I" in it, and a `listener` "you".

    `nouns` gives other ways to call its people, such as by a pronoun.
    """
    catalog, kind = context[Language].catalog, message.kind or ""
    defined = context.library.find(DeedKind, kind)
    words = message.text or (defined.wording() if defined else "")
    item = words_for(context, "item", message.item) if message.item else catalog.some_item
    if words == SECRET_BOND.text and message.item and message.actor:
        item = bond_name(context, message.item, message.actor).text
    key = catalog.id_for("deed", kind, words)
    if (
        nouns is None
        and not speaker
        and message.id == "deed.heard"
        and message.via is message.target
    ):
        nouns = {message.via: pronoun(context, message.via)} if message.via else None
    values: dict[str, Value] = {
        "item": item,
        "item_given": "yes" if message.item else "no",
        "item_bare": "yes" if item[:1].islower() and not _DETERMINED.match(item) else "no",
    }
    for role, agent in (("actor", message.actor), ("target", message.target)):
        if agent is not None:
            values[role] = (
                spoken_noun(context, agent, speaker, listener) if speaker else noun(context, agent)
            )
            if nouns and agent in nouns and not any(key in own for own in catalog.own):
                values[role] = nouns[agent]
    if key is None and (before := _BEFORE_ITEM.search(words)):
        stand_in = "plain-belongings" if before["owner"] else "plain-item"
        values["item"] = _ARTICLE.sub("", item) if message.item else say(context, stand_in)
    if key is None and words == f"{{actor}} did “{kind}” to {{target}}":
        text = say(context, "nameless-deed", kind=kind, **values)
    else:
        text = catalog.translate("deed", kind, words, values)
    named = "item" in (catalog.variables(key) if key else blanks_of(words))
    # Nobody speaks in brackets.
    if named or speaker or not message.item:
        return text
    return say(context, "with-item", deed=text, item=item)


def noun(context: Context, agent: Agent, person: str | None = None) -> Noun:
    """Someone as messages see them. With `person`, they are "i" or "you" in this sentence."""
    label, traits = agent.label, agent.traits
    pronouns = gendered = traits.get("pronouns")
    if pronouns is None or pronouns == "you":
        gendered = _BY_GENDER.get(gender_of(agent) or "", "they")
    gender = _GENDERS.get(gendered or "", "other")
    if person or label.casefold() == "you":
        return Noun(label, person or "you", gender)
    catalog = context[Language].catalog
    return catalog.person(agent.name, label, pronouns or gendered, gender, traits.get("plural"))


def pronoun(context: Context, agent: Agent) -> Noun:
    """Someone who has just been named, where the language has a word for that."""
    found = noun(context, agent)
    short = _JUST_NAMED.get(found.pronouns) if found.number == "singular" else None
    return found._replace(pronouns=short) if short else found


def spoken_noun(
    context: Context, agent: Agent, speaker: Agent | None = None, listener: Agent | None = None
) -> Noun:
    """In speech, only the listener is "you": the player, too, is spoken of by name."""
    if agent is speaker or agent is listener:
        return noun(context, agent, "i" if agent is speaker else "you")
    found = noun(context, agent)
    if found.pronouns != "you":
        return found
    text = say(context, "unnamed-player") if agent.label.casefold() == "you" else found.text
    return found._replace(text=text, pronouns=_PRONOUNS.get(found.gender, "they"))


def words_for(context: Context, sort: str, name: str, words: str | None = None) -> str:
    """What a topic, an item or the like is called: its label or its name, translated."""
    words = words or context.library.label(sort, name) or name
    return context[Language].catalog.label(sort, name, words)


def bond_name(context: Context, kind: str, agent: Agent) -> Noun:
    """What someone who is a `kind` is called, such as "sœur" for a sibling."""
    who, translate = noun(context, agent), context[Language].catalog.translate
    words, number = translate("bond", kind, kind, {"who": who}), who.number
    # A word that has no plural of its own keeps its singular article.
    one = who._replace(number="singular") if number == "plural" else None
    if one and words == translate("bond", kind, kind, {"who": one}):
        number = "singular"
    forms = forms_of(words)
    return Noun(words, "they", forms.get("gender", who.gender), forms.get("number", number))


def variable_labels(context: Context, names: Iterable[str]) -> dict[str, str]:
    """For `Reason.labels`."""
    label = context[Language].catalog.label
    return {name: str(words) for name in names if (words := label("variable", name, name)) != name}


def joined(context: Context, key: str, texts: Iterable[str]) -> str:
    """A list of one or more. The message `key` joins two."""
    text, *others = texts
    for other in others:
        text = say(context, key, first=text, second=other)
    return text


def _worded(context: Context, message: Message, a: Agent | None, b: Agent | None) -> str:
    catalog, key = context[Language].catalog, message_id(message.id)
    text = catalog.format(key, _values(context, message, catalog.variables(key), a, b))
    if text is None:
        blanks = blanks_of(_template(context, message.id) or "")
        return _from_template(context, message.id, _values(context, message, blanks, a, b))
    return text


def _values(
    context: Context, message: Message, needed: frozenset[str], a: Agent | None, b: Agent | None
) -> dict[str, Value]:
    values: dict[str, Value] = {}
    for name in needed:
        if name in _PEOPLE:
            agent = a if name == "a" else b if name == "b" else getattr(message, name)
            if agent is not None:
                values[name] = noun(context, agent)
        elif name == "pair" and a and b:
            values[name] = together(noun(context, a), noun(context, b))
        elif name in _DETAILS and (value := _detail(context, message, name)) is not None:
            values[name] = value
    if message.values:
        values.update(message.values)
    return values


def _detail(context: Context, message: Message, name: str) -> Value | None:
    kind, topic, text = message.kind, message.topic, message.text
    if name == "deed":
        return deed_text(context, message)
    if name in ("topic", "group", "personality") and topic is not None:
        return words_for(context, name, topic)
    if name == "item" and message.item is not None:
        return words_for(context, name, message.item)
    if name == "text" and text is not None:
        return words_for(context, "reason", text)
    if name == "day" and text and text.isdecimal():
        return int(text)
    if name != "kind" or kind is None:
        return None
    if "bond" in message.id and message.actor is not None:
        return bond_name(context, kind, message.actor)
    return words_for(context, "modifier", kind) if message.id == "modifier" else kind


def _from_template(context: Context, key: str, values: dict[str, Value]) -> str:
    """A feature's own English, for a message that no language file words."""
    catalog, template = context[Language].catalog, _template(context, key)
    if template is None:
        needed = set(map(root_of, english().variables(message_id(key))))
        if lacking := needed - values.keys():
            raise _no_value(key, lacking)
        raise SocialSimError(f"No feature lists {shown(key)} among its messages.")
    lacking = set(blanks_of(template) - values.keys())
    # The feature that wrote these words is gone, so nobody could give the values.
    if lacking and key not in context.ties.kept_words:
        raise _no_value(key, lacking)
    return catalog.fill(template, dict.fromkeys(lacking, "…") | values)


def _no_value(key: str, blanks: Iterable[str]) -> SocialSimError:
    name = min(blanks)
    given = f"{name}=..." if name in Message._fields else f'values={{"{name}": ...}}'
    return SocialSimError(
        f"The message {key!r} has no value for its blank {{{name}}}. "
        f"Give one, as in Message({key!r}, {given})."
    )


def _template(context: Context, key: str) -> str | None:
    return context[Registry].messages.get(key) or context.ties.kept_words.get(key)

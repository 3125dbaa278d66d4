"""Puts messages into words, in the society's language."""

import re
from collections.abc import Iterable
from functools import reduce

from socialsim.engine.agents import Agent
from socialsim.engine.feature import Hook
from socialsim.engine.registry import Registry
from socialsim.languages.catalog import blanks_of
from socialsim.languages.nouns import Noun, Value, message_id, together
from socialsim.state.context import Context
from socialsim.state.language import Language
from socialsim.state.messages import Message
from socialsim.values import GameTime

WORDS_FOR = Hook[[str, str]]("words for")
"""Gets "deed", "topic", "group" or "personality", and a name. Its owner gives the words for it."""

_GENDERS = {"he": "masculine", "she": "feminine"}
_PRONOUNS = {gender: pronouns for pronouns, gender in _GENDERS.items()}
_NOTED = {"m": "he", "male": "he", "man": "he", "f": "she", "female": "she", "woman": "she"}
# An English item may come with its article or without, and so may the author's blank for it.
_ARTICLE = re.compile(r"^(an?|the|some) ")
_DETERMINED = re.compile(r"(an?|the|some\w*|his|her|their|my|your|one|two|three|ten)\b")
_BEFORE_ITEM = re.compile(r"((?P<owner>['’]s|\b(his|her|their))|\b(a|the)) \{item\}")


def say(context: Context, key: str, /, **given: Value | Agent | GameTime) -> str:
    """The message `key`, with any values: people, times, whole numbers and text."""
    values: dict[str, Value] = {}
    for name, value in given.items():
        if isinstance(value, Agent):
            values[name] = noun(context, value)
        else:
            values[name] = _time(context, value) if isinstance(value, GameTime) else value
    catalog = context[Language].catalog
    text = catalog.format(message_id(key), values)
    return catalog.fill(_template(context, key) or key, values) if text is None else text


def phrase(
    context: Context, message: Message, a: Agent | None = None, b: Agent | None = None
) -> str:
    """A reason, or a deed. `a` is the one who feels, and `b` the other."""
    needed = context[Language].catalog.variables(message_id(message.id))
    if template := _template(context, message.id):
        needed |= blanks_of(template)
    values: dict[str, Value] = {}
    people = {"a": a, "b": b, "actor": message.actor, "target": message.target, "via": message.via}
    for name in needed:
        if name in people:
            if (agent := people[name]) is not None:
                values[name] = noun(context, agent)
        elif name == "pair" and a and b:
            values[name] = together(noun(context, a), noun(context, b))
        elif (value := _detail(context, message, name)) is not None:
            values[name] = value
    return say(context, message.id, **values)


def deed_text(
    context: Context,
    message: Message,
    *,
    speaker: Agent | None = None,
    listener: Agent | None = None,
) -> str:
    """The deed that a message tells of. A `speaker` is "I" in it, and a `listener` "you"."""
    catalog, kind = context[Language].catalog, message.kind or ""
    words = message.text or authored_words(context, "deed", kind) or ""
    item = words_for(context, "item", message.item) if message.item else say(context, "some-item")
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
    key = catalog.id_for("deed", kind, words)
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
    label, pronouns = agent.label, agent.traits.get("pronouns")
    # Scenes and saves that give no pronouns may have noted a gender, for the view.
    noted = _NOTED.get(str(agent.traits.get("notes", {}).get("gender")).casefold(), "they")
    pronouns = pronouns or noted
    gender = _GENDERS.get(noted if pronouns == "you" else pronouns, "other")
    if person or label.casefold() == "you":
        pronouns = person or "you"
    elif (catalog := context[Language].catalog).has_own:
        label = catalog.translate("person", agent.name, label, {})
    return Noun(label, pronouns, gender)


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
    return Noun(text, _PRONOUNS.get(found.gender, "they"), found.gender)


def words_for(context: Context, sort: str, name: str, words: str | None = None) -> str:
    """What a topic, an item or the like is called: its label or its name, translated."""
    words = words or authored_words(context, sort, name) or name
    return context[Language].catalog.translate(sort, name, words, {"who": Noun("")})


def bond_name(context: Context, kind: str, agent: Agent) -> Noun:
    """What someone who is a `kind` is called, such as "sœur" for a sibling."""
    who = noun(context, agent)
    words = context[Language].catalog.translate("bond", kind, kind, {"who": who})
    return Noun(words, gender=who.gender)


def variable_labels(context: Context, names: Iterable[str]) -> dict[str, str]:
    """For `Reason.labels`."""
    labels = ((name, words_for(context, "variable", name)) for name in names)
    return {name: label for name, label in labels if label != name}


def joined(context: Context, key: str, texts: Iterable[str]) -> str:
    """A list of one or more. The message `key` joins two."""
    return reduce(lambda first, second: say(context, key, first=first, second=second), texts)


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
    if message.id.endswith("bond") and message.actor is not None:
        return bond_name(context, kind, message.actor)
    return words_for(context, "modifier", kind) if message.id == "modifier" else kind


def _time(context: Context, time: GameTime) -> str:
    return say(
        context, "game-time", day=time.day, hour=f"{time.hour:02}", minute=f"{time.minute:02}"
    )


def _template(context: Context, key: str) -> str | None:
    return context[Registry].messages.get(key) or context.ties.kept_words.get(key)


def authored_words(context: Context, sort: str, name: str) -> str | None:
    return next(iter(context.ask(WORDS_FOR, sort, name)), None)

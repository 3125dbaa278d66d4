"""Puts a message into words."""

from socialsim.engine.agents import Agent
from socialsim.engine.feature import Hook
from socialsim.engine.registry import Registry
from socialsim.state.context import Context
from socialsim.state.messages import Message, fill, with_people

WORDS_FOR = Hook[[str, str]]("words for")
"""Gets "deed", "topic", "group" or "personality", and a name. Its owner gives the words for it."""


def phrase(
    context: Context, message: Message, a: Agent | None = None, b: Agent | None = None
) -> str:
    """`a` is the one who feels, and `b` the other."""
    template = context[Registry].messages.get(message.id) or context.ties.kept_words[message.id]
    people = {"a": a, "b": b, "actor": message.actor, "target": message.target, "via": message.via}
    labels = {blank: agent.label for blank, agent in people.items() if agent is not None}
    values = {**labels, "kind": message.kind, "text": message.text, "topic": message.topic}
    if message.topic is not None:
        values["topic"] = _words_for(context, "topic", message.topic) or message.topic
        for what in ("group", "personality"):
            if f"{{{what}}}" in template:
                values[what] = _words_for(context, what, message.topic) or message.topic
    if "{deed}" in template:
        deed = message.text or _words_for(context, "deed", message.kind or "") or ""
        roles: dict[str, str] = {
            role: labels[role] for role in ("actor", "target") if role in labels
        }
        if message.item is not None and "{item}" not in deed:
            deed += " ({item})"
        values["deed"] = fill(
            with_people(deed, roles), roles | {"item": message.item or "something"}
        )
    return fill(with_people(template, labels), values)


def _words_for(context: Context, what: str, name: str) -> str | None:
    return next(iter(context.ask(WORDS_FOR, what, name)), None)

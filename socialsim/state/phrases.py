"""Puts a message into words."""

from socialsim.engine.agents import Agent
from socialsim.engine.feature import Hook
from socialsim.engine.registry import Registry
from socialsim.state.context import Context
from socialsim.state.messages import Message, fill, with_people

WORDS_FOR = Hook[[str, str]]("words for")
"""Gets "deed" or "topic", and a name. Its owner returns the words for it; others return None."""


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
    if "{deed}" in template:
        deed = message.text or _words_for(context, "deed", message.kind or "") or ""
        roles = {role: labels[role] for role in ("actor", "target") if role in labels}
        values["deed"] = fill(with_people(deed, roles), roles)
    return fill(with_people(template, labels), values)


def _words_for(context: Context, what: str, name: str) -> str | None:
    handlers = context.simulation.handlers.get(WORDS_FOR, ())
    return next(filter(None, (handler(what, name) for handler in handlers)), None)

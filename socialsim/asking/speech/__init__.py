"""What would she say? A line in the first person, from her strongest reason or her best news."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from socialsim.asking.speech.built_in import built_in_rules
from socialsim.asking.speech.rules import Facts, LineRule
from socialsim.asking.speech.subjects import (
    Subject,
    feeling_for,
    grief_to_speak_of,
    news_to_tell,
    readiness_to_tell,
    small_talk,
)
from socialsim.asking.speech.typos import typos
from socialsim.engine.agents import GONE, Agent
from socialsim.engine.definitions import Definition
from socialsim.engine.feature import Feature
from socialsim.engine.hooks import CHECK_DEFINITION
from socialsim.engine.registry import Registry
from socialsim.inputs.errors import SocialSimError
from socialsim.inputs.fields import dotted
from socialsim.languages.capitals import capitalised
from socialsim.languages.nouns import Value
from socialsim.languages.templates import blanks_of
from socialsim.state.bonds import BondKind
from socialsim.state.chronicle import known_dead
from socialsim.state.context import Context
from socialsim.state.deed_kinds import DeedKind, built_in_deeds
from socialsim.state.language import Language
from socialsim.state.people import groups_of
from socialsim.state.phrases import deed_text, say, spoken_noun, words_for
from socialsim.systems.personality import personalities_of

# Beside a feeling of 1, what the best of fresh news weighs. Trifles fall off with the square.
_NEWS = 0.8
_CHILD_UNTIL = 14
_NO_BUILT_IN_TESTS = ("speaker", "listener", "subject", "topic", "item", "alias", "group")


@dataclass(frozen=True, slots=True)
class Line:
    """`key` names the wording, for voice-over. It is the same in every language."""

    text: str
    key: str
    speaker: str
    about: str | None
    """Whom the feeling is for, or whom the news says did it: a name or an alias."""
    rumor: int | None = None
    """If it is news: pass this to `tell`, to have the listener learn it."""

    def __str__(self) -> str:
        return self.text


def line(context: Context, speaker: str, *, to: str, about: str | None = None) -> Line | None:
    """What someone would say now, or None if they have nothing to say. It changes nothing."""
    people = context.people
    people.pair(speaker, to)
    who, listener = people.get(speaker), people.get(to)
    asked = None if about is None else context.aliases.person_or_mask(about)
    if asked is who:
        raise SocialSimError(f"This takes two different people, but both are {speaker!r}.")
    if not people.hears(who.slot):
        return None
    subject = feeling_for(context, who, asked or listener, listener)
    at_grave = known_dead(context, who, listener)
    if not at_grave and (news := news_to_tell(context, who, listener, asked)):
        weight = news.weight**2 * _NEWS * readiness_to_tell(context, who, listener)
        # Asked about someone, they give their own feeling first.
        has_feeling = subject is not None and subject.feeling is not None
        if not has_feeling if asked else weight > (subject.weight if subject else 0.0):
            subject = news
    may_grieve = not (asked or at_grave or (subject and subject.rumor))
    if may_grieve and (grief := grief_to_speak_of(context, who)):
        # They do not confide their grief to a foe.
        weight = grief.weight * readiness_to_tell(context, who, listener)
        subject = grief if weight > (subject.weight if subject else 0) else subject
    # Of a stranger, only a game's own rules have anything to say.
    own_only, subject = subject is None, subject or small_talk(asked or listener)
    if own_only and not context.library[LineRule]:
        return None
    values = _values(context, who, listener, subject)
    rule = _best_rule(context, _facts(context, who, listener, subject), subject, values, own_only)
    if rule is None:
        return None
    names = _names(context, who, listener, subject)
    text = capitalised(partial(_words, context, rule), values, names)
    tells = rule.about == "news" or not _is_own(rule) or "deed" in blanks_of(rule.text)
    return Line(text, rule.name, speaker, subject.who.name, subject.rumor if tells else None)


def _facts(context: Context, speaker: Agent, listener: Agent, subject: Subject) -> Facts:
    other, message = subject.who, subject.message
    steps = message.id.split(".")
    if message.id == "deed.heard" and message.via is message.target is not listener:
        steps.append("first_hand")
    if message.id == "deed.confessed" and message.via is listener:
        steps.append("by_you")
    if steps[0] == "bond":
        bond = context.library.find(BondKind, message.kind or "")
        steps[1:] = ["kin"] if bond is None or bond.kin else ["romantic"] if bond.romantic else []
    beginnings = (".".join(steps[: count + 1]) for count in range(len(steps)))
    return Facts(
        "news" if subject.rumor else "you" if other is listener else "other",
        tuple(dict.fromkeys((subject.cause, *beginnings))),
        subject.feeling,
        subject.strong,
        subject.cause == "grief" or known_dead(context, speaker, other),
        "clear" if other.slot == GONE else context.ties.zone_of(speaker.slot, other.slot).value,
        context.ties.zone_of(speaker.slot, listener.slot).value,
        message.kind,
        message.topic,
        message.item,
        personalities_of(speaker),
        groups_of(speaker),
        speaker.name,
        listener.name,
        other.name,
        other.name if other.name in context.aliases.masks else None,
        _stage(context, speaker),
        _stage(context, listener),
    )


def _stage(context: Context, person: Agent) -> str:
    return "child" if context.people.cells.age[person.slot] < _CHILD_UNTIL else "adult"


def _values(
    context: Context, speaker: Agent, listener: Agent, subject: Subject
) -> dict[str, Value]:
    message, unnamed = subject.message, listener.label.casefold() == "you"
    values: dict[str, Value] = {
        "speaker": spoken_noun(context, speaker),
        "listener": spoken_noun(context, listener, listener=listener if unnamed else None),
    }
    for blank, agent in (("subject", subject.who), ("via", message.via)):
        if agent is not None:
            values[blank] = spoken_noun(context, agent, speaker, listener)
    if message.id.startswith("deed."):
        values["deed"] = deed_text(context, message, speaker=speaker, listener=listener)
    if message.topic is not None:
        sort = {"manner": "personality", "reputation": "group"}.get(
            message.id.split(".")[0], "topic"
        )
        values["topic"] = words_for(context, sort, message.topic)
    if message.item is not None:
        values["item"] = words_for(context, "item", message.item)
    values.update(message.values)
    return values


def _best_rule(
    context: Context, facts: Facts, subject: Subject, values: dict[str, Value], own_only: bool
) -> LineRule | None:
    """The built-in rules serve where none of a game's own fits. Equals take turns by the day."""
    own = [r for r in context.library[LineRule].values() if blanks_of(r.text) <= values.keys()]
    best = _most_specific(own, facts)
    if not (best or own_only):
        # The total of a tie's forgotten deeds has the cause "deed" too, but no deed to tell.
        reason = tuple(key for key in facts.reason if key != "deed" or "deed" in values)
        kind = _built_in_name(subject.deed.kind) if subject.deed else facts.kind
        general: dict[str, Any] = dict.fromkeys(_NO_BUILT_IN_TESTS, "")
        best = _best_built_in(facts._replace(reason=reason, kind=kind, **general))
    turn = zlib.crc32(repr((facts.speaker, facts.listener, facts.subject)).encode()) // 7
    return best[(turn + context.clock.time.day) % len(best)] if best else None


@lru_cache(maxsize=4096)
def _best_built_in(facts: Facts) -> list[LineRule]:
    rules = built_in_rules()
    return _most_specific(
        (each for key in (None, *facts.reason) for each in rules.get(key, ())), facts
    )


def _built_in_name(kind: DeedKind) -> str | None:
    """Our lines for a kind suit one with its role or its words, whatever that is called."""
    if kind.role == "turn":
        return kind.name
    for ours in built_in_deeds():
        if (
            kind.role == ours.role
            and (kind.role or kind.text == ours.text)
            and kind.is_harmful == ours.is_harmful
        ):
            return ours.name
    return None


def _most_specific(rules: Iterable[LineRule], facts: Facts) -> list[LineRule]:
    fits = [(fit, rule) for rule in rules if (fit := rule.fit(facts)) is not None]
    most = max((fit for fit, _ in fits), default=None)
    return [rule for fit, rule in fits if fit == most]


def _is_own(rule: LineRule) -> bool:
    return "text" in rule.__dict__


def _words(context: Context, rule: LineRule, values: dict[str, Value]) -> str:
    if _is_own(rule):
        return context[Language].catalog.translate("line", rule.name, rule.text, values)
    return say(context, f"line.{rule.name}", **values)


def _names(context: Context, speaker: Agent, listener: Agent, subject: Subject) -> list[str]:
    """Those of people. An alias such as "the Fox" is a phrase."""
    masks, message = context.aliases.masks, subject.message
    return [
        spoken_noun(context, each).text
        for each in {speaker, listener, subject.who, message.actor, message.target, message.via}
        if each is not None and each.name not in masks and each.label.casefold() != "you"
    ]


def _check_definition(context: Context, rule: Definition) -> None:
    if isinstance(rule, LineRule):
        names = context.library[DeedKind], context.library[BondKind], context.people.by_name
        for key, text in typos(rule, context[Registry], *names):
            raise SocialSimError(f"{dotted((rule.name, key))}: {text}")


FEATURE = Feature("speech", definitions=[LineRule], hooks={CHECK_DEFINITION: _check_definition})

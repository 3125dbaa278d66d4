"""What a reason says: stored as an id with its people and details, and worded when read."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from socialsim.engine.agents import Agent

_BLANK = re.compile(r"\{(\w+)\}")
# A game may well label its player "you".
_SECOND_PERSON = {
    " is": " are",
    " was": " were",
    " has": " have",
    " does": " do",
    **{f" {verb}s": f" {verb}" for verb in ("like", "dislike", "feel", "find", "think")},
}


class Message(NamedTuple):
    """`id` names a template in some feature's `messages`, whose blanks are the other fields."""

    id: str
    kind: str | None = None
    """The kind of deed, bond or modifier."""
    actor: Agent | None = None
    target: Agent | None = None
    via: Agent | None = None
    """The teller, or the go-between."""
    topic: str | None = None
    text: str | None = None
    """The author's own words."""
    item: str | None = None
    """What was given, taken or used."""


def fill(template: str, values: Mapping[str, str | None]) -> str:
    """A blank that has no value stays, and no value is itself taken for a template."""
    return _BLANK.sub(lambda blank: values.get(blank[1]) or blank[0], template)


def with_people(template: str, labels: Mapping[str, str]) -> str:
    """The template, with its verbs made to agree with anyone who is labelled "you"."""
    for blank, label in labels.items():
        if label.casefold() == "you":
            you = rf"\{{{blank}\}}"
            # "Ida's friend you" becomes "you, Ida's friend,".
            template = re.sub(rf"(\{{\w+\}}'s friend) ({you})", r"\2, \1,", template)
            template = re.sub(rf"({you})['’]s\b", r"\1r", template)
            for third, second in _SECOND_PERSON.items():
                template = re.sub(rf"({you}(?:, [^,]*,)?){third}\b", rf"\1{second}", template)
    return template

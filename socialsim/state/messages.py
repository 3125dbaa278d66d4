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
    "'s": "r",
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


def fill(template: str, values: Mapping[str, str | None]) -> str:
    """A blank that has no value stays, and no value is itself taken for a template."""
    return _BLANK.sub(lambda blank: values.get(blank[1]) or blank[0], template)


def with_people(template: str, labels: Mapping[str, str]) -> str:
    """The template, with its verbs made to agree with anyone who is labelled "you"."""
    for blank, label in labels.items():
        if label.casefold() == "you":
            for third, second in _SECOND_PERSON.items():
                template = re.sub(rf"\{{{blank}\}}{third}\b", f"{{{blank}}}{second}", template)
    return template

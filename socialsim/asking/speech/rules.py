"""A rule says when a line may be spoken. Of those that fit, the most specific wins."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, Self

from pydantic import model_validator

from socialsim.engine.definitions import Definition, Reference
from socialsim.inputs.fields import Name, Number, ZoneNames
from socialsim.state.people import Group
from socialsim.systems.personality import Personality

BLANKS = ("speaker", "listener", "subject", "deed", "via", "topic", "item")
# Naming a person says more than any other condition.
_NAMED = {"speaker": 3, "listener": 3, "subject": 3, "alias": 3}


class Facts(NamedTuple):
    """What a line is to be about. Each is matched by the condition of the same name."""

    about: str
    reason: tuple[str, ...]
    feeling: str | None
    strong: bool
    dead: bool
    zone: str
    listener_zone: str
    kind: str | None
    topic: str | None
    item: str | None
    personality: tuple[str, ...]
    group: tuple[str, ...]
    speaker: str
    listener: str
    subject: str
    alias: str | None
    stage: str
    listener_stage: str


class LineRule(Definition):
    """A line, and when it fits. Its name is its key for voice-over. Every condition is optional."""

    table = "lines"
    noun = "line"

    text: Name
    """It may hold {speaker}, {listener}, {subject}, {deed}, {via}, {topic} and {item}; and, if its
    `reason` is a feature's message, that message's values."""
    about: Literal["you", "other", "news"] | None = None
    """A feeling for the listener, a feeling for a third person, or news."""
    reason: Name | None = None
    """A reason's `cause` or `message`, or how that begins, such as "quarrel"; or "none"."""
    feeling: Literal["good", "bad"] | None = None
    """Which way the reason pulls."""
    strong: bool | None = None
    """Whether the reason is worth a third of the scale or more, as a betrayal is."""
    dead: bool | None = None
    """Whether the speaker knows the subject to be dead."""
    zone: ZoneNames | None = None
    """The zones in which the speaker may hold the subject."""
    listener_zone: ZoneNames | None = None
    """The zones in which they may hold the listener."""
    kind: Name | None = None
    """The kind of deed or bond; or a modifier's name, if the reason is "modifier"."""
    topic: Name | None = None
    """The belief, pastime, personality or group that the reason names."""
    item: Name | None = None
    """The item of the deed."""
    personality: Name | None = None
    """One of the speaker's."""
    group: Name | None = None
    """One of the speaker's."""
    speaker: Name | None = None
    """Who says it."""
    listener: Name | None = None
    """To whom."""
    subject: Name | None = None
    """Whom the feeling is for, or whom the news says did it."""
    alias: Name | None = None
    """The same, where that is an alias."""
    stage: Literal["child", "adult"] | None = None
    """Whether the speaker is under 14."""
    listener_stage: Literal["child", "adult"] | None = None
    """The same for the listener."""
    weight: Number = 0.0
    """Added to its count of conditions, in which one that names a person counts three."""

    @model_validator(mode="after")
    def _known_blanks(self) -> Self:
        if self.reason is None and (mistake := self.blank_mistake(BLANKS)):
            raise ValueError(mistake)
        return self

    def blank_mistake(self, blanks: Sequence[str]) -> str | None:
        wrong = set(re.findall(r"\{(\w*)\}", self.text)).difference(blanks)
        return f"its text has no blank {{{min(wrong)}}}; use {', '.join(blanks)}" if wrong else None

    def references(self) -> Iterator[Reference]:
        kinds: dict[str, type[Definition] | None] = {
            "personality": Personality,
            "group": Group,
            "speaker": None,
            "listener": None,
            "subject": None,
        }
        for key, kind in kinds.items():
            if (name := getattr(self, key)) is not None:
                yield Reference((key,), kind, name)

    def fit(self, facts: Facts) -> float | None:
        """How specific it is; None if a condition fails."""
        count = self.weight
        for key, fact in zip(Facts._fields, facts, strict=True):
            if (wanted := self.__dict__[key]) is not None:
                held = fact if isinstance(fact, tuple) else (fact,)
                if not (fact in wanted if isinstance(wanted, tuple) else wanted in held):
                    return None
                # A reason counts for more than a mood, and the more closely it is named.
                count += 2 + wanted.count(".") * 0.6 if key == "reason" else _NAMED.get(key, 1)
        return count

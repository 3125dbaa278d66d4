"""What people know, do, believe and are. Each topic is a field of a column."""

import math
from typing import Annotated, Any

import numpy as np
from pydantic import BeforeValidator, Field, StringConstraints

from socialsim.engine.agents import Agent, Identities
from socialsim.engine.columns import column
from socialsim.engine.definitions import Definition, PersonKeys
from socialsim.engine.roster import PersonColumns
from socialsim.inputs.errors import SocialSimError
from socialsim.inputs.fields import Fraction, Name, Names, Signed
from socialsim.inputs.limits import MAX_TOPICS
from socialsim.rules.arrays import Floats, Ints
from socialsim.state.context import Context
from socialsim.state.people import ADULT_FROM

INTEREST_KINDS = ("knowledge", "activities", "beliefs", "demographics")
_AUTHORED = {"knowledge": "authored_knowledge", "beliefs": "authored_beliefs"}
_TAKEN_UP = 0.1


def _as_text(value: object) -> object:
    return str(value) if isinstance(value, int | float | np.number) else value


_Attribute = Annotated[str, StringConstraints(max_length=1000), BeforeValidator(_as_text)]


class Topic(Definition):
    """Words for a belief or an activity. One that has none is spoken of by its key."""

    table = "topics"
    noun = "topic"

    label: Name
    """What follows "about" or "love" in a reason, such as "the old ways"."""


class InterestKeys(PersonKeys):
    knowledge: dict[Name, Fraction] = Field(default_factory=dict)
    """Topics, each with a level from 0 to 1."""
    activities: Names = ()
    """What they do."""
    beliefs: dict[Name, Signed] = Field(default_factory=dict)
    """Questions, each with a stance from -1 to 1."""
    demographics: dict[Name, _Attribute] = Field(default_factory=dict)
    """Attributes such as age or birthplace."""


class Interests(PersonColumns, guarded=False):
    knowledge: Floats = column(float, width=0)
    authored_knowledge: Floats = column(float, width=0)
    activities: Floats = column(float, width=0)
    beliefs: Floats = column(float, width=0)
    authored_beliefs: Floats = column(float, width=0)
    demographics: Floats = column(float, width=0)
    """The code of each attribute's value; 0 where there is none."""

    def __init__(self) -> None:
        super().__init__()
        self.topics: dict[str, dict[str, int]] = {kind: {} for kind in INTEREST_KINDS}
        self._values: dict[int, str] = {}
        self._codes: dict[str, int] = {}

    def own_levels(self, kind: str, slots: Ints) -> Floats:
        """Their levels, less the traces of topics that talk has barely introduced them to."""
        levels: Floats = getattr(self, kind).take(slots, axis=0)
        if kind in _AUTHORED:
            authored = getattr(self, _AUTHORED[kind]).take(slots, axis=0) != 0
            levels *= authored | (np.abs(levels) >= _TAKEN_UP)
        return levels

    def own_topics(self, kind: str, slot: int) -> dict[int, float]:
        """The same for one person, by field, without the zeros."""
        levels = getattr(self, kind)[slot].tolist()
        authored = getattr(self, _AUTHORED[kind])[slot].tolist() if kind in _AUTHORED else levels
        return {at: n for at, n in enumerate(levels) if n and (authored[at] or abs(n) >= _TAKEN_UP)}

    def of(self, slot: int) -> dict[str, Any]:
        """Someone's keys as they stand now."""
        held: dict[str, Any] = {kind: self._held(slot, kind) for kind in INTEREST_KINDS}
        held["activities"] = tuple(held["activities"])
        held["demographics"] = {
            key: self._values[code] for key, code in held["demographics"].items()
        }
        return held

    def attribute(self, slot: int, key: str) -> str | None:
        field = self.topics["demographics"].get(key)
        return None if field is None else self._values.get(int(self.demographics[slot, field]))

    def ages(self) -> Floats:
        """For each slot, the age among their demographics, or NaN."""
        if (field := self.topics["demographics"].get("age")) is None:
            return np.full(self.extent, np.nan)
        codes, places = np.unique(self.demographics[: self.extent, field], return_inverse=True)
        return np.array([as_years(self._values.get(int(code))) for code in codes], float)[places]

    def require_room_for(self, keys: InterestKeys) -> None:
        for kind, topics in self.topics.items():
            new = set(getattr(keys, kind))
            if len(topics) + len(new - topics.keys()) <= MAX_TOPICS:
                continue
            if len(new.union(self._in_use(kind, list(topics)))) > MAX_TOPICS:
                raise SocialSimError(
                    f"A society holds at most {MAX_TOPICS} different keys of {kind}. "
                    "Keep what is one person's alone in their notes."
                )

    def replace(self, slot: int, kind: str, given: Any) -> None:
        """Replace all of someone's knowledge, or another of the `INTEREST_KINDS`."""
        before, topics = self._held(slot, kind), self.topics[kind]
        if kind == "activities":
            given = dict.fromkeys(given, 1.0)
        elif kind == "demographics":
            given = {key: self._code(value) for key, value in given.items()}
        for topic in given:
            topics.setdefault(topic, len(topics))
        for name in _columns_of(kind):
            self.widen(name, len(topics))
            row = getattr(self, name)[slot]
            row.fill(0)
            row[[topics[topic] for topic in given]] = list(given.values())
        self._free_unused(
            kind, before if len(topics) <= MAX_TOPICS else dict.fromkeys(topics, 0.0) | before
        )

    def give_many(self, slots: Ints, kind: str, levels: list[dict[str, float]]) -> None:
        """Give knowledge, activities or beliefs to people who have none."""
        topics, rows = self.topics[kind], slots.repeat([len(own) for own in levels])
        fields = [topics.setdefault(topic, len(topics)) for own in levels for topic in own]
        values = [level for own in levels for level in own.values()]
        for name in _columns_of(kind):
            self.widen(name, len(topics))
            getattr(self, name)[rows, fields] = values

    def on_leave(self, agent: Agent) -> None:
        for kind in INTEREST_KINDS:
            self.replace(agent.slot, kind, {})

    def dump(self, identities: Identities) -> Any:
        return {
            "columns": super().dump(identities),
            "topics": {kind: list(topics) for kind, topics in self.topics.items()},
            "values": list(self._values.items()),
        }

    def load(self, saved: Any, identities: Identities) -> None:
        super().load(saved["columns"], identities)
        for kind in INTEREST_KINDS:
            self.topics[kind] = {topic: at for at, topic in enumerate(saved["topics"][kind])}
            for name in _columns_of(kind):
                self.widen(name, len(self.topics[kind]))
        self._values = dict(saved["values"])
        self._codes = {value: code for code, value in self._values.items()}

    def _code(self, value: str) -> int:
        if value not in self._codes:
            code = self._codes[value] = next(reversed(self._values), 0) + 1
            self._values[code] = value
        return self._codes[value]

    def _held(self, slot: int, kind: str) -> dict[str, float]:
        row = getattr(self, kind)[slot].tolist()
        return {topic: row[field] for topic, field in self.topics[kind].items() if row[field]}

    def _in_use(self, kind: str, topics: list[str]) -> list[str]:
        """Those that somebody was given, or has taken up by talk."""
        fields = [self.topics[kind][topic] for topic in topics]
        levels, *authored = (
            getattr(self, name)[: self.extent, fields] for name in _columns_of(kind)
        )
        used = (np.abs(levels) >= _TAKEN_UP).any(axis=0) | np.any(
            authored, axis=(0, 1) if authored else None
        )
        return [topic for topic, is_used in zip(topics, used, strict=True) if is_used]

    def _free_unused(self, kind: str, given_up: dict[str, float]) -> None:
        """Drop those of these topics, and of the attributes' values, that nobody has any more."""
        if not given_up:
            return
        if kind == "demographics":
            for code in set(given_up.values()) & self._values.keys():
                if not (self.demographics[: self.extent] == code).any():
                    del self._codes[self._values.pop(int(code))]
        if unused := given_up.keys() - self._in_use(kind, list(given_up)):
            kept = {topic: at for topic, at in self.topics[kind].items() if topic not in unused}
            for name in _columns_of(kind):
                self._keep_fields(name, list(kept.values()))
            self.topics[kind] = {topic: at for at, topic in enumerate(kept)}


def _columns_of(kind: str) -> tuple[str, ...]:
    return (kind, _AUTHORED[kind]) if kind in _AUTHORED else (kind,)


def is_minor(context: Context, slot: int) -> bool:
    age: float = context.people.cells.age[slot]
    return age < ADULT_FROM


def is_under_age(age: str | float | None) -> bool:
    return as_years(age) < ADULT_FROM


def as_years(age: str | float | None) -> float:
    """NaN for an age such as "old"."""
    try:
        years = math.nan if age is None else float(age)
    except ValueError:
        return math.nan
    return years if math.isfinite(years) else math.nan

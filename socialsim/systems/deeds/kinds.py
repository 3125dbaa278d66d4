"""Kinds of deed. The numbers of the built-in ones are design choices."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, PlainSerializer, model_validator

from socialsim.engine.definitions import Definition, Reference
from socialsim.fields import Fraction, Name, NonNegative, Numeric, Signed
from socialsim.state.scoring import Variable

# JSON has no infinity.
_INFINITY_AS_TEXT = PlainSerializer(
    lambda days: "inf" if days == math.inf else days, when_used="json"
)


class DeedKind(Definition):
    """What a deed does. Each effect maps "affinity" or a variable to a change toward the actor."""

    table = "deed_kinds"
    noun = "kind of deed"

    text: str | None = None
    """How it is told, such as "{actor} insulted {target}". It may hold {item} too."""
    target: dict[Name, Signed] = Field(default_factory=dict)
    """The effect on the one it is done to: a change to each variable of their tie to the actor."""
    witness: dict[Name, Signed] = Field(default_factory=dict)
    """The effect on a witness who adores the target. It scales, and turns, with that loyalty."""
    anyone: dict[Name, Signed] = Field(default_factory=dict)
    """The effect on every witness, whatever they feel for the target."""
    newsworthy: Fraction = 0.5
    """How readily it is passed on; at 0 it starts no rumor."""
    grave: bool = False
    """Even a White tie does not forgive it."""
    repairs: bool = False
    """It works in full on a Red or Black tie, as far as there is something to repair."""
    lasts_days: Annotated[float, Field(gt=0), Numeric, _INFINITY_AS_TEXT] | None = None
    """How long its effect on affinity is held before it fades; `inf` for good."""
    romantic: bool = False
    """Whether the partner of either, on learning of it, takes it as a betrayal."""
    urges: dict[Literal["white", "green", "yellow", "red", "black"], NonNegative] = Field(
        default_factory=dict
    )
    """How readily people do it by themselves, by the zone in which they hold the target."""

    @model_validator(mode="after")
    def _known_blanks(self) -> Self:
        if set(re.findall(r"\{(\w*)\}", self.text or "")) - {"actor", "target", "item"}:
            raise ValueError("its text may fill in only {actor}, {target} and {item}")
        return self

    def references(self) -> Iterator[Reference]:
        for role in ("target", "witness", "anyone"):
            yield from (Reference((role, name), Variable, name) for name in getattr(self, role))

    def wording(self) -> str:
        return self.text or f"{{actor}} did “{self.name}” to {{target}}"

    def is_required(self) -> bool:
        return self.name == "lie"


def main_effect(effects: Mapping[str, float]) -> float:
    """The effect on affinity; or, for a kind that has none, its largest."""
    return effects.get("affinity") or max(effects.values(), key=abs, default=0.0)


def is_harmful(kind: DeedKind) -> bool:
    return kind.target.get("affinity", 0.0) < 0 or kind.target.get("betrayal", 0.0) > 0


def built_in_kind(name: str) -> DeedKind:
    return next(kind for kind in built_in_kinds() if kind.name == name)


def built_in_kinds() -> list[DeedKind]:
    return [
        DeedKind(
            name="praise",
            text="{actor} praised {target}",
            target={"affinity": 0.1, "trust": 0.02},
            witness={"affinity": 0.05},
            newsworthy=0.25,
            urges={"white": 0.6, "green": 0.6, "yellow": 0.1},
        ),
        DeedKind(
            name="gift",
            text="{actor} gave {target} a gift",
            target={"affinity": 0.15, "trust": 0.02},
            witness={"affinity": 0.05},
            newsworthy=0.3,
            urges={"white": 0.3, "green": 0.15},
        ),
        DeedKind(
            name="insult",
            text="{actor} insulted {target}",
            target={"affinity": -0.28, "trust": -0.04},
            witness={"affinity": -0.16},
            newsworthy=0.7,
            urges={"yellow": 0.08, "red": 0.5, "black": 1.0},
        ),
        DeedKind(
            name="betray",
            text="{actor} betrayed {target}",
            target={"affinity": -0.7, "trust": -0.5, "betrayal": 0.7},
            witness={"affinity": -0.3, "trust": -0.15},
            anyone={"trust": -0.1},
            newsworthy=1.0,
            grave=True,
            lasts_days=180,
            urges={"yellow": 0.001, "black": 0.008},
        ),
        DeedKind(
            name="apologize",
            text="{actor} apologized to {target}",
            target={"affinity": 0.08, "repair": 0.4},
            witness={"affinity": 0.03},
            newsworthy=0.4,
            repairs=True,
            urges={"red": 0.15, "black": 0.05},
        ),
        DeedKind(
            name="lie",
            text="{actor} lied to {target}",
            target={"affinity": -0.25, "trust": -0.4},
            witness={"affinity": -0.1},
            anyone={"trust": -0.1},
            newsworthy=0.7,
            grave=True,
        ),
    ]

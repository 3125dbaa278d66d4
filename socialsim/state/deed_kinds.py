"""Kinds of deed. The numbers of the built-in ones are design choices."""

import math
import re
from collections.abc import Iterator
from functools import cache
from typing import Annotated, Literal, Self

from pydantic import Field, PlainSerializer, model_validator

from socialsim.engine.definitions import Definition, Reference
from socialsim.engine.library import Library
from socialsim.inputs.fields import Fraction, Name, NonNegative, Numeric, Signed
from socialsim.state.scoring import Variable

# JSON has no infinity.
_INFINITY_AS_TEXT = PlainSerializer(
    lambda days: "inf" if days == math.inf else days, when_used="json"
)

Role = Literal["killing", "death", "unmasking", "lie", "betrayal", "blackmail", "slander", "turn"]
Motive = Literal[
    "grudge",
    "jealousy",
    "revenge",
    "spite",
    "secret",
    "leverage",
    "gratitude",
    "loyalty",
    "remorse",
    "pity",
    "danger",
]

WEIGHTY = 0.3
"""What weighs this much is no trifle, and stays in the chronicle."""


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
    face_to_face: bool = False
    """Whether it cannot be done behind the target's back, so that they know a lie about it."""
    role: Role | None = None
    """Its part in the rules. A "killing" kills its target. The others are the kinds that tell of a
    death or an unmasking, or that a lie or an affair is taken as, under their usual names.
    "blackmail" spends a secret; "slander", done unbidden, starts a lie; a "turn" is no deed."""
    urges: dict[Literal["white", "green", "yellow", "red", "black"], NonNegative] = Field(
        default_factory=dict
    )
    """How readily people do it by themselves, by the zone in which they hold the target."""
    motives: dict[Motive, NonNegative] = Field(default_factory=dict)
    """How readily people do it from each motive, once `life.deeds` is on."""
    weight: Fraction | None = None
    """How much it counts in the chronicle; by its effects, unless given. Under 0.3 is a trifle."""

    @model_validator(mode="after")
    def _known_blanks(self) -> Self:
        if set(re.findall(r"\{(\w*)\}", self.text or "")) - {"actor", "target", "item"}:
            raise ValueError("its text may fill in only {actor}, {target} and {item}")
        return self

    def references(self) -> Iterator[Reference]:
        for role in ("target", "witness", "anyone"):
            yield from (Reference((role, name), Variable, name) for name in getattr(self, role))

    @property
    def is_harmful(self) -> bool:
        return self.target.get("affinity", 0.0) < 0 or self.target.get("betrayal", 0.0) > 0

    def importance(self) -> float:
        if self.weight is not None:
            return self.weight
        size = 0.0
        for effects in (self.target, self.witness, self.anyone):
            for name, amount in effects.items():
                size = max(size, abs(amount) if name == "affinity" else abs(amount) / 2)
        return max(size, 0.5 if self.grave else WEIGHTY if self.newsworthy > 0.7 else 0.0)

    def wording(self) -> str:
        return self.text or f"{{actor}} did “{self.name}” to {{target}}"


def kind_for(library: Library, role: Role) -> DeedKind:
    """The kind that the rules use. A game's own kind of the same name is not taken for it."""
    ours = next(kind for kind in built_in_deeds() if kind.role == role)
    defined = library.find(DeedKind, ours.name)
    return defined if defined and defined.role == role else ours


@cache
def built_in_deeds() -> list[DeedKind]:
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
            face_to_face=True,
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
            role="betrayal",
            urges={"yellow": 0.001, "black": 0.008},
            motives={"spite": 1.0},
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
            role="lie",
        ),
        DeedKind(
            name="unmask",
            text="{item} is really {actor}",
            newsworthy=1.0,
            grave=True,
            role="unmasking",
        ),
        DeedKind(
            name="kiss",
            text="{actor} kissed {target}",
            target={"affinity": 0.15},
            newsworthy=0.5,
            romantic=True,
            urges={"white": 0.4, "green": 0.15},
        ),
        DeedKind(
            name="die", text="{actor} died", newsworthy=1.0, grave=True, role="death", weight=0.8
        ),
        DeedKind(
            name="kill",
            text="{actor} killed {target}",
            target={"affinity": -1.0, "trust": -1.0},
            witness={"affinity": -1.0, "trust": -0.5},
            anyone={"affinity": -0.1, "trust": -0.3},
            newsworthy=1.0,
            grave=True,
            lasts_days=math.inf,
            role="killing",
            motives={"jealousy": 0.04, "revenge": 0.02, "secret": 0.05},
        ),
    ]

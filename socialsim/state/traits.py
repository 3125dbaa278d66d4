"""What an author says about one person."""

from collections.abc import Iterator
from typing import Annotated, Literal

import numpy as np
from pydantic import AfterValidator, BeforeValidator, Field

from socialsim.definitions import Group, Place, Profile, Routine, Variable
from socialsim.fields import (
    Model,
    Name,
    Names,
    NonNegative,
    Notes,
    Number,
    Numeric,
    Share,
    Signed,
    bounded,
)
from socialsim.state.library import Reference

Similarity = Literal["knowledge", "activities", "beliefs", "demographics"]
SIMILARITIES: tuple[Similarity, ...] = ("knowledge", "activities", "beliefs", "demographics")
Strategy = Literal["knowledge", "activities", "beliefs", "demographics", "homophily"]
STRATEGIES: tuple[Strategy, ...] = (*SIMILARITIES, "homophily")
Multiplier = Annotated[float, bounded(0, 100), Numeric]


def _as_mix(value: object) -> object:
    return {value: 1.0} if isinstance(value, str) else value


def _as_text(value: object) -> object:
    return str(value) if isinstance(value, int | float | np.number) else value


class Traits(Model):
    groups: Annotated[Names, AfterValidator(lambda names: tuple(dict.fromkeys(names)))] = ()
    """The groups that they belong to."""
    routine: Name | None = None
    """The routine that they follow. Without one they stay where the host puts them."""
    places: dict[Name, Name] = Field(default_factory=dict)
    """Their own place for each role that the routine names, such as `home` for "@home"."""
    walk_speed: NonNegative | None = None
    """Units a game second, in place of `routine.walk_speed`."""
    knowledge: dict[Name, Share] = Field(default_factory=dict)
    """Topics, each with a level from 0 to 1."""
    activities: Names = ()
    """What they do."""
    beliefs: dict[Name, Signed] = Field(default_factory=dict)
    """Questions, each with a stance from -1 to 1."""
    demographics: dict[Name, Annotated[str, BeforeValidator(_as_text)]] = Field(
        default_factory=dict
    )
    """Attributes such as age or birthplace."""
    strategy: Annotated[dict[Strategy, NonNegative], BeforeValidator(_as_mix)] | None = None
    """How they pick partners, in place of `sphere.strategy`: one name, or a weighted mix."""
    in_spheres: bool = True
    """False for a notice board or a database, which nobody seeks out and which seeks nobody."""
    reaches_out: bool = True
    """Whether they may begin a new interaction with a stranger."""
    accepts: Share | None = None
    """The chance that they accept one, in place of `encounters.accept_probability`."""
    sociability: Multiplier = 1.0
    """Multiplies how often they begin a conversation."""
    temper: Multiplier = 1.0
    """Multiplies how readily they do harmful deeds."""
    profile: Name | None = None
    """The profile by which they weigh their ties."""
    weights: dict[Name, Number] = Field(default_factory=dict)
    """Their own weight for any variable, over the profile's."""
    notes: Notes = Field(default_factory=dict)
    """Anything that a game wants to keep with them. The simulation does not read it."""

    def references(self) -> Iterator[Reference]:
        yield from ((("groups",), Group, name) for name in self.groups)
        yield from ((("places", role), Place, name) for role, name in self.places.items())
        yield from ((("weights", name), Variable, name) for name in self.weights)
        if self.routine is not None:
            yield ("routine",), Routine, self.routine
        if self.profile is not None:
            yield ("profile",), Profile, self.profile

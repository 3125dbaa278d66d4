"""What a scene file may hold. Settings stand in it as tables, such as `[triad]`."""

from functools import cache
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from socialsim.definitions import (
    Circle,
    DeedKind,
    Definition,
    Group,
    Interaction,
    Milestone,
    Place,
    Profile,
    Routine,
    Variable,
)
from socialsim.fields import (
    Count,
    Model,
    Name,
    Names,
    Notes,
    Number,
    Numeric,
    Position,
    Positive,
    Signed,
)
from socialsim.scenes.crowd import CrowdSettings
from socialsim.state.library import NOUNS
from socialsim.state.settings import Section, Settings
from socialsim.state.traits import Traits
from socialsim.systems.order import SECTIONS

FORMAT = 1
ALL_SECTIONS: tuple[type[Section], ...] = (*SECTIONS, CrowdSettings)


@cache
def default_settings() -> Settings:
    return Settings(section() for section in ALL_SECTIONS)


class PersonEntry(Traits):
    name: Name
    """A unique, lasting key."""
    label: Name | None = None
    """What sentences show; the name unless given."""
    position: Position | None = None
    """Where they start. Someone with a routine starts at its place unless given."""
    acts: bool = True
    """False for someone, such as the player, who does only what the host says."""
    cluster: Count | None = None
    """The cluster that they start in."""


class PairEntry(Model):
    source: Name
    """Whom it runs from."""
    target: Name
    """Whom it runs to."""
    mutual: bool = False
    """Whether the same holds from target to source."""

    def pairs(self) -> list[tuple[str, str]]:
        return [(self.source, self.target), (self.target, self.source)][: 1 + self.mutual]


class RelationshipEntry(PairEntry):
    """The tie from `source` to `target`."""

    affinity: Signed
    """From -1 (hatred) to 1 (devotion)."""
    baseline: Signed | None = None
    """What the affinity decays toward; 0 unless given."""
    pinned: bool = False
    """Whether systems must leave it as it is."""
    reason: Name | None = None
    """What `why` says of it."""
    variables: dict[Name, Signed] = Field(default_factory=dict)
    """Where its other variables start, such as `trust`."""
    secret: bool = False
    """Whether a campaign's handout must hide it."""


class AttractionEntry(PairEntry):
    """`source` attracts `target`."""

    secret: bool = False
    """Whether a campaign's handout must hide it."""


class PriorEntry(PairEntry):
    """Points added to the score of ties from `source` to `target`."""

    points: Number
    """Positive for goodwill, negative for distrust."""
    between: Literal["people", "groups"] = "people"
    """Whether source and target are people or groups."""


class RumorEntry(Model):
    """A rumor that is going round at the start."""

    actor: Name
    """Who is said to have done it."""
    kind: Name
    """The kind of deed."""
    target: Name
    """Whom it is said to have been done to."""
    true: bool = False
    """Whether it really happened."""
    source: Name | None = None
    """Who started it."""
    hearers: Names = ()
    """Who has heard it."""

    @model_validator(mode="after")
    def _two_people(self) -> Self:
        if self.actor == self.target:
            raise ValueError("the actor and the target must differ")
        return self


class Header(Model):
    format: Annotated[int, Field(ge=1), Numeric] = FORMAT
    """The version of the scene format."""
    title: str = ""
    """What the window and reports call it."""
    description: str = ""
    """A sentence or two about it."""
    days: Positive | None = None
    """How many game days the scene lasts."""
    seed: Annotated[int, Field(ge=0), Numeric] = 0
    """The seed, unless another is given."""
    systems: Names | None = None
    """The built-in systems to run; all unless given."""
    include: Names = ()
    """Files, or bundled scenes, to read first. This file's settings and definitions win."""
    notes: Notes = Field(default_factory=dict)
    """Anything that a game wants to keep with the scene."""


class Scene(Header):
    """A checked scene, with its includes merged in. It refers to no file."""

    settings: dict[str, Any] = Field(default_factory=dict)
    variables: tuple[Variable, ...] = ()
    profiles: tuple[Profile, ...] = ()
    deed_kinds: tuple[DeedKind, ...] = ()
    interactions: tuple[Interaction, ...] = ()
    groups: tuple[Group, ...] = ()
    places: tuple[Place, ...] = ()
    routines: tuple[Routine, ...] = ()
    milestones: tuple[Milestone, ...] = ()
    circles: tuple[Circle, ...] = ()
    people: tuple[PersonEntry, ...] = ()
    relationships: tuple[RelationshipEntry, ...] = ()
    attractions: tuple[AttractionEntry, ...] = ()
    priors: tuple[PriorEntry, ...] = ()
    rumors: tuple[RumorEntry, ...] = ()

    def definitions(self) -> list[Definition]:
        return [definition for kind in NOUNS for definition in getattr(self, kind.table)]

    def document(self) -> dict[str, Any]:
        """The scene as the tables of one self-contained file."""
        document: dict[str, Any] = {"format": FORMAT} | self.model_dump(
            mode="json", exclude_defaults=True, exclude={"settings"}
        )
        for key, value in self.settings.items():
            section, field = key.split(".")
            document.setdefault(section, {})[field] = value
        return document


LISTS: dict[str, type[Model]] = {
    **{kind.table: kind for kind in NOUNS},
    "people": PersonEntry,
    "relationships": RelationshipEntry,
    "attractions": AttractionEntry,
    "priors": PriorEntry,
    "rumors": RumorEntry,
}
"""The lists that a scene file may hold, and what each of their entries is."""

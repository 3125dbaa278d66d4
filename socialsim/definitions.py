"""What a scene or a host defines: places, routines, groups, kinds of deed, and so on.

Hand any of these to `Society.define`. In a scene file each is a table with the same keys.
"""

import re
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, ValidationError, model_validator

from socialsim.errors import SocialSimError
from socialsim.fields import (
    Listed,
    Model,
    Name,
    Names,
    NonNegative,
    Notes,
    Number,
    Position,
    Positive,
    PositiveCount,
    Share,
    Signed,
    TimeOfDay,
    refusal,
)

if TYPE_CHECKING:
    # Type checkers lose sight of a model's fields behind a metaclass of our own.
    _Checked = Model
else:

    class _RefusingPlainly(type(Model)):
        """Calling the class raises our own error. Scene files validate past this, all at once."""

        def __call__(cls: Any, *args: Any, **kwargs: Any) -> Any:
            if args:
                raise SocialSimError(f"{cls.__name__} takes keywords only, as in name=...")
            try:
                return super().__call__(**kwargs)
            except ValidationError as error:
                raise refusal(error, cls, cls.__name__) from None

    class _Checked(Model, metaclass=_RefusingPlainly):
        pass


class Definition(_Checked):
    """Something that is defined by name. Defining the name again replaces it."""

    table: ClassVar[str]
    name: Name
    """What others call it by."""


class Place(Definition):
    """A disc of open ground where people stand."""

    table = "places"

    position: Position
    """Its centre, as x and y."""
    radius: NonNegative = 5.0
    """How far from the centre people stand."""
    label: str | None = None
    """What the view shows; the name unless given."""
    kind: str | None = None
    """What the view draws there, such as "tavern" or "well"."""


class Stop(_Checked):
    """One part of a routine's day. It lasts until the next."""

    at: TimeOfDay
    """When it begins, such as "18:30"."""
    places: Annotated[Names, Field(min_length=1)]
    """Where to choose from. "@home" means the person's own place of that role."""
    busy: bool = False
    """Whether they stay put, rather than approach someone who attracts them."""
    talks: bool = True
    """False for sleep: they have no conversations."""


class Routine(Definition):
    """A day's round. Only people who have one walk by themselves."""

    table = "routines"

    stops: Annotated[Listed[Stop], Field(min_length=1)]
    """The parts of the day, in any order."""

    @model_validator(mode="after")
    def _one_stop_at_a_time(self) -> Self:
        if len({stop.at for stop in self.stops}) < len(self.stops):
            raise ValueError("two stops begin at the same time")
        return self


class Group(Definition):
    """A trade, family, party or guild. People join it through their `groups` trait."""

    table = "groups"

    label: str | None = None
    """What the view shows; the name unless given."""
    interaction: Name | None = None
    """A kind of interaction, such as "party", that joins every two members on every tick."""


class Interaction(Definition):
    """A kind of contact, and the weight that it adds to the contact graph."""

    table = "interactions"

    weight: NonNegative
    """What one such interaction adds."""


class Variable(Definition):
    """Something that a tie holds beside affinity, and that counts toward its score."""

    table = "variables"

    weight: Number
    """The points of score that a value of 1 gives."""
    fade_per_day: NonNegative = 0.0
    """It fades as `exp(-fade_per_day * days)`."""
    signed: bool = True
    """Whether it runs from -1 to 1, or from 0 to 1."""

    @model_validator(mode="after")
    def _not_reserved(self) -> Self:
        if self.name == "prior":
            raise ValueError("'prior' is the name of a score's other term; choose another")
        if self.name == "affinity" and (self.fade_per_day or not self.signed):
            raise ValueError("affinity takes only a weight; it fades by decay.rate_per_day")
        return self


class Profile(Definition):
    """A way of weighing ties. A variable that it leaves out keeps its own weight."""

    table = "profiles"

    weights: dict[Name, Number]
    """A weight for any variable, affinity included."""


class DeedKind(Definition):
    """What a deed does. Each effect maps "affinity" or a variable to a change toward the actor."""

    table = "deed_kinds"

    text: str | None = None
    """How it is told, such as "{actor} insulted {target}"."""
    target: dict[Name, Signed] = Field(default_factory=dict)
    """The effect on the one it is done to: a change to each variable of their tie to the actor."""
    witness: dict[Name, Signed] = Field(default_factory=dict)
    """The effect on a witness who adores the target. It scales, and turns, with that loyalty."""
    anyone: dict[Name, Signed] = Field(default_factory=dict)
    """The effect on every witness, whatever they feel for the target."""
    newsworthy: Share = 0.5
    """How readily it is passed on; at 0 it starts no rumor."""
    grave: bool = False
    """Even a White tie does not forgive it."""
    repairs: bool = False
    """It works in full on a Red or Black tie, where ordinary kindness does not."""
    urges: dict[Literal["white", "green", "yellow", "red", "black"], NonNegative] = Field(
        default_factory=dict
    )
    """How readily people do it by themselves, by the zone in which they hold the target."""

    @model_validator(mode="after")
    def _known_blanks(self) -> Self:
        if set(re.findall(r"\{(\w*)\}", self.text or "")) - {"actor", "target"}:
            raise ValueError("its text may fill in only {actor} and {target}")
        return self


class Circle(Definition):
    """People among whom the attraction rule runs."""

    table = "circles"

    members: Names
    """Their names, in the order in which the rule takes them."""

    @model_validator(mode="after")
    def _each_once(self) -> Self:
        if len(set(self.members)) < len(self.members):
            raise ValueError("a member is named twice")
        return self


class Milestone(Definition):
    """A moment at which the attraction rule takes one step."""

    table = "milestones"

    day: PositiveCount = 1
    """The day on which it falls. A scene begins on day 1."""
    at: TimeOfDay = "12:00"
    """The time of day."""
    every_days: Positive | None = None
    """How often it comes again, if it does."""
    label: str | None = None
    """What the view shows; the name unless given."""


class SceneInfo(_Checked):
    """What a scene says about itself. The simulation reads none of it."""

    title: str = ""
    description: str = ""
    days: Positive | None = None
    """How long it lasts, from tick 0."""
    notes: Notes = Field(default_factory=dict)
    """Anything that a game wants to keep with it."""

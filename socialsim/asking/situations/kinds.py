"""Kinds of situation, as data: roles, and conditions on them. After the story sifter Winnow."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from socialsim.engine.definitions import Definition, Entry, Lookup, Reference
from socialsim.inputs.fields import (
    KeyPath,
    Listed,
    Name,
    Names,
    Number,
    Positive,
    PositiveCount,
    ZoneNames,
)
from socialsim.state.bonds import BondKind
from socialsim.state.deed_kinds import DeedKind
from socialsim.state.people import Group
from socialsim.state.scoring import Variable

PERSON_MEASURES = ("friends", "foes", "foe_share")
_MOST_ROLES = 4
_OF_TWO = ("zone", "was", "bond", "attracts", "loves", "did", "known_to", "within_days")
_OF_ONE = ("group", "dead")


class Condition(Entry):
    """What must be so of one role, or of one role toward another. All of its keys must hold."""

    source: Name
    """A role."""
    target: Name | None = None
    """Another role, unless the condition is about the source alone."""
    zone: ZoneNames = ()
    """The source holds the target in one of these zones."""
    above: dict[Name, Number] = Field(default_factory=dict)
    """A floor for the tie's "score", "affinity" or any variable. Without a target: for how many
    hold the source as "friends" or as "foes", or the "foe_share" of those."""
    below: dict[Name, Number] = Field(default_factory=dict)
    """A ceiling for any of the same."""
    was: Literal["friend", "foe"] | None = None
    """The source once held the target so, and then ceased to."""
    bond: Names = ()
    """The source is one of these to the target, such as "parent"."""
    attracts: bool = False
    """The source attracts the target."""
    loves: bool = False
    """The source is drawn to the target, or has a romantic bond with them."""
    did: Names = ()
    """The target remembers that the source did one of these kinds of deed to them."""
    known_to: Name | None = None
    """A role who remembers that deed instead, from seeing it or hearing of it."""
    within_days: Positive | None = None
    """How recent `did` or `was` must be."""
    group: Names = ()
    """The source is in one of these groups."""
    dead: bool = False
    """The source is dead. Any other role is filled by the living."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        misplaced = [key for key in (_OF_ONE if self.target else _OF_TWO) if getattr(self, key)]
        if misplaced and self.target:
            raise ValueError(f"{misplaced[0]} is about one role, so give it without a target")
        if misplaced:
            raise ValueError(f"{misplaced[0]} needs a target")
        if len(set(self.roles)) < len(self.roles):
            raise ValueError("its roles must differ")
        if self.known_to and not self.did:
            raise ValueError("known_to needs did")
        if self.within_days and not (self.did or self.was):
            raise ValueError("within_days needs did or was")
        if not any(getattr(self, key) for key in (*_OF_ONE, *_OF_TWO, "above", "below")):
            raise ValueError("it tests nothing; give it a key such as zone, bond or did")
        if not self.target and {*self.above, *self.below}.difference(PERSON_MEASURES):
            raise ValueError(f"without a target, the measures are {', '.join(PERSON_MEASURES)}")
        return self

    @property
    def roles(self) -> tuple[str, ...]:
        return tuple(role for role in (self.source, self.target, self.known_to) if role)

    @property
    def needs_tie(self) -> bool:
        """Whether it is false of a source who has no opinion of the target."""
        return bool(self.target) and (
            bool(self.was or (self.zone and "clear" not in self.zone))
            or any(floor >= 0 for floor in self.above.values())
            or any(ceiling <= 0 for ceiling in self.below.values())
        )

    @property
    def links(self) -> bool:
        """Whether it is false of strangers, so that one of its roles leads to the others."""
        return bool(self.needs_tie or self.bond or self.attracts or self.loves or self.did)

    def references(self) -> Iterator[Reference]:
        for key, kind in (("bond", BondKind), ("did", DeedKind), ("group", Group)):
            yield from (Reference((key,), kind, name) for name in getattr(self, key))
        for key in ("above", "below") if self.target else ():
            names = (name for name in getattr(self, key) if name != "score")
            yield from (Reference((key, name), Variable, name) for name in names)


class SituationKind(Definition):
    """A pattern among people that is worth a story, such as a feud."""

    table = "situation_kinds"
    noun = "kind of situation"

    text: str | None = None
    """How it is told, with its roles as blanks: "{debtor} resents {patron}"."""
    when: Annotated[Listed[Condition], Field(min_length=1)]
    """It begins when all of these hold. They name its roles, each filled by a different person."""
    unless: Listed[Condition] = ()
    """It neither begins nor lasts while any of these holds."""
    lasts_while: Listed[Condition] = ()
    """It goes on while these hold; unless given, while `when` does. Looser ones keep it steady."""
    lasts_days: Positive | None = None
    """It ends after this long, whatever still holds."""
    one_per: Names = ()
    """Roles whose people, in any order, have only one of this kind at a time."""
    yields_to: Names = ()
    """Kinds that say it already: it does not begin among people who share one of those."""
    most: PositiveCount | None = None
    """With this many for every 25 people, only a clearly stronger one arises by itself."""

    @model_validator(mode="after")
    def _roles_fit(self) -> Self:
        roles = self.roles
        if len(roles) > _MOST_ROLES:
            raise ValueError(f"it has {len(roles)} roles, and the limit is {_MOST_ROLES}")
        others = (role for each in (*self.unless, *self.lasts_while) for role in each.roles)
        for role in (*re.findall(r"\{(\w*)\}", self.text or ""), *self.one_per, *others):
            if role not in roles:
                raise ValueError(f"{role!r} is none of its roles, which are {', '.join(roles)}")
        linked, links = {roles[0]}, [set(each.roles) for each in self.when if each.links]
        for _ in roles:
            linked = linked.union(*(link for link in links if link & linked))
        if loose := [role for role in roles if role not in linked]:
            raise ValueError(
                f"any stranger could be {loose[0]!r}; join that role to {roles[0]!r} "
                "by a zone, a bond, an attraction or a deed"
            )
        return self

    @property
    def roles(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(role for each in self.when for role in each.roles))

    def references(self) -> Iterator[Reference]:
        # The built-in ones must not keep a host from removing a kind of deed or of bond.
        for key in ("when", "unless", "lasts_while") if self.text else ():
            for at, condition in enumerate(getattr(self, key)):
                for place, kind, name in condition.references():
                    yield Reference((key, at, *place), kind, name)

    def mistakes(self, lookup: Lookup) -> Iterator[tuple[KeyPath, str]]:
        wording = next((each for each in built_in_kinds() if each.name == self.name), None)
        if self.text is None and not (wording and set(wording.roles) <= set(self.roles)):
            blanks = " and ".join(f"{{{role}}}" for role in self.roles)
            yield ("text",), f"it needs a text, which may name {blanks}."
        for at, name in enumerate(self.yields_to if self.text else ()):
            if name != self.name and lookup(SituationKind, name) is None:
                yield ("yields_to", at), f"there is no kind of situation {name!r} before it."


_HOSTILE, _NOT_FRIENDLY = ("red", "black"), ("yellow", "red", "black")
_NOT_HOSTILE = ("white", "green", "yellow", "clear")


def built_in_kinds() -> list[SituationKind]:
    """The gravest first, which is the order in which they are listed."""

    def tie(source: str, target: str | None = None, **tests: object) -> Condition:
        return Condition.model_validate({"source": source, "target": target, **tests})

    return [
        SituationKind(
            name="vendetta",
            when=[
                tie("avenger", "killer", zone=_HOSTILE, below={"trust": -0.2}),
                tie("killer", "victim", did="kill", known_to="avenger"),
                tie("avenger", "victim", zone=("white", "green")),
                tie("victim", dead=True),
            ],
            lasts_while=[
                tie("avenger", "killer", zone=_HOSTILE),
                tie("killer", "victim", did="kill", known_to="avenger"),
            ],
            one_per=["victim"],
        ),
        SituationKind(
            name="betrayal",
            when=[tie("victim", "traitor", above={"betrayal": 0.3})],
            lasts_while=[tie("victim", "traitor", above={"betrayal": 0.15})],
            unless=[tie("victim", "traitor", zone=("white", "green"), above={"repair": 0.2})],
            lasts_days=90,
        ),
        SituationKind(
            name="feud",
            when=[
                tie("one", "other", zone=_HOSTILE, below={"score": -8}),
                tie("other", "one", zone=_HOSTILE, below={"score": -8}),
            ],
            lasts_while=[tie("one", "other", zone=_HOSTILE), tie("other", "one", zone=_HOSTILE)],
            lasts_days=120,
            one_per=["one", "other"],
            most=2,
        ),
        SituationKind(
            name="estrangement",
            when=[tie("one", "other", zone=_HOSTILE, was="friend", within_days=60)],
            lasts_while=[tie("one", "other", zone=_NOT_FRIENDLY, below={"score": 0})],
            lasts_days=60,
            one_per=["one", "other"],
            yields_to=["betrayal", "vendetta"],
            most=1,
        ),
        SituationKind(
            name="outcast",
            when=[tie("outcast", above={"foes": 2, "foe_share": 0.8})],
            lasts_while=[tie("outcast", above={"foes": 1, "foe_share": 0.6})],
            lasts_days=120,
            most=1,
        ),
        SituationKind(
            name="love triangle",
            when=[
                tie("suitor", "beloved", loves=True, zone=_NOT_HOSTILE),
                tie("rival", "beloved", loves=True, zone=_NOT_HOSTILE),
            ],
            unless=[tie("suitor", "rival", loves=True)],
            lasts_days=180,
            one_per=["beloved"],
            most=2,
        ),
        SituationKind(
            name="unrequited love",
            when=[
                tie("admirer", "beloved", loves=True, zone=_NOT_HOSTILE),
                tie("beloved", "admirer", below={"affinity": 0.5}),
            ],
            unless=[tie("beloved", "admirer", loves=True)],
            lasts_while=[tie("admirer", "beloved", loves=True, zone=_NOT_HOSTILE)],
            lasts_days=180,
            one_per=["admirer"],
            yields_to=["love triangle"],
            most=1,
        ),
        SituationKind(
            name="reconciliation",
            when=[tie("one", "other", was="foe", within_days=60, above={"score": 5})],
            unless=[tie("other", "one", zone=_HOSTILE), tie("one", "other", zone=_HOSTILE)],
            lasts_while=[tie("one", "other", above={"score": 0})],
            lasts_days=30,
            one_per=["one", "other"],
            most=1,
        ),
    ]

"""The definitions that a society holds, by kind and name."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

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
from socialsim.errors import SocialSimError, suggestion
from socialsim.fields import KeyPath

D = TypeVar("D", bound=Definition)

NOUNS: dict[type[Definition], str] = {
    Variable: "variable",
    Profile: "profile",
    DeedKind: "kind of deed",
    Interaction: "kind of interaction",
    Group: "group",
    Place: "place",
    Routine: "routine",
    Milestone: "milestone",
    Circle: "circle",
}
"""Every kind of definition, each after those that it may refer to."""

Reference = tuple[KeyPath, type[Definition], str]


class Library:
    def __init__(self) -> None:
        self._tables: dict[type[Definition], dict[str, Definition]] = {kind: {} for kind in NOUNS}

    def __getitem__(self, kind: type[D]) -> dict[str, D]:
        return self._tables[kind]  # type: ignore[return-value]

    def put(self, definition: Definition) -> None:
        self._tables[type(definition)][definition.name] = definition

    def get(self, kind: type[D], name: str) -> D:
        if not isinstance(name, str) or name not in self[kind]:
            hint = suggestion(name, self[kind])
            adding = f" To add one: [[{kind.table}]] in a scene, or define({kind.__name__}(...))."
            cure = "" if "Did you mean" in hint else adding
            raise SocialSimError(f"There is no {NOUNS[kind]} {name!r}.{hint}{cure}")
        return self[kind][name]

    def everything(self) -> Iterator[Definition]:
        for table in self._tables.values():
            yield from table.values()

    def dump(self) -> dict[str, Any]:
        return {
            kind.table: [definition.model_dump(mode="json") for definition in table.values()]
            for kind, table in self._tables.items()
        }

    def load(self, saved: Mapping[str, Any]) -> None:
        for kind in NOUNS:
            for entry in saved[kind.table]:
                self.put(kind(**entry))


def references(definition: Definition) -> Iterator[Reference]:
    """The other definitions that this one names, and where it names them."""
    match definition:
        case Routine():
            for index, stop in enumerate(definition.stops):
                for place in stop.places:
                    if not place.startswith("@"):
                        yield ("stops", index, "places"), Place, place
        case Profile():
            yield from ((("weights", name), Variable, name) for name in definition.weights)
        case DeedKind():
            for role in ("target", "witness", "anyone"):
                yield from (((role, name), Variable, name) for name in getattr(definition, role))
        case Group() if definition.interaction is not None:
            yield ("interaction",), Interaction, definition.interaction


def roles(routine: Routine) -> list[str]:
    """The places, such as "home", that each follower of a routine must name for themselves."""
    named = (place for stop in routine.stops for place in stop.places)
    return list(dict.fromkeys(place[1:] for place in named if place.startswith("@")))

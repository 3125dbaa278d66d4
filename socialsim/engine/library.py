"""The definitions that a society holds, by kind and name."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from socialsim.engine.definitions import Definition
from socialsim.inputs.errors import SocialSimError, shown, suggestion

D = TypeVar("D", bound=Definition)


class Library:
    def __init__(self, kinds: Iterable[type[Definition]]) -> None:
        self._tables: dict[type[Definition], dict[str, Definition]] = {kind: {} for kind in kinds}
        self._by_noun = {kind.noun: table for kind, table in reversed(self._tables.items())}

    def __getitem__(self, kind: type[D]) -> dict[str, D]:
        """All of one kind, by name."""
        return self._tables[kind]  # type: ignore[return-value]

    def __contains__(self, kind: object) -> bool:
        return isinstance(kind, type) and kind in self._tables

    def put(self, definition: Definition) -> None:
        self._tables[type(definition)][definition.name] = definition

    def find(self, kind: type[D], name: str) -> D | None:
        return self[kind].get(name)

    def get(self, kind: type[D], name: str) -> D:
        if not isinstance(name, str) or name not in self[kind]:
            hint = suggestion(name, self[kind])
            adding = f" To add one: [[{kind.table}]] in a scene, or define({kind.__name__}(...))."
            cure = "" if "Did you mean" in hint else adding
            raise SocialSimError(f"There is no {kind.noun} {shown(name)}.{hint}{cure}")
        return self[kind][name]

    def label(self, noun: str, name: str) -> str | None:
        """That of a "topic", a "place" or the like, if it is defined and has one."""
        found = self._by_noun.get(noun, {}).get(name)
        # pydantic is slow to say that it lacks an attribute.
        return None if found is None else vars(found).get("label")

    def everything(self) -> Iterator[Definition]:
        for table in self._tables.values():
            yield from table.values()

    def dump(self) -> dict[str, Any]:
        return {
            kind.table: [definition.model_dump(mode="json") for definition in table.values()]
            for kind, table in self._tables.items()
        }

    def load(self, saved: dict[str, Any]) -> None:
        for kind in self._tables:
            for entry in saved.get(kind.table, ()):
                self.put(kind(**entry))

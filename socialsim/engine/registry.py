"""All that a set of features declares, gathered and checked once."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

from pydantic import create_model

from socialsim.engine.clock import CalendarSettings, ClockSettings
from socialsim.engine.columns import Columns
from socialsim.engine.component import Component
from socialsim.engine.definitions import Definition, Lookup, PersonKeys, Reference
from socialsim.engine.feature import Cause, Feature, Hook, SceneList, System
from socialsim.engine.settings import Section, Settings
from socialsim.engine.table import Table
from socialsim.inputs.errors import SocialSimError, shown, unknown
from socialsim.inputs.fields import KeyPath
from socialsim.languages.nouns import message_id
from socialsim.languages.sources import entries, shipped
from socialsim.outputs.events import Event

# What each list of a feature holds: subclasses of these, and instances of those.
_CLASSES: dict[str, type] = {
    "settings": Section,
    "tables": Table,
    "components": Component,
    "person_keys": PersonKeys,
    "definitions": Definition,
    "events": Event,
}
_OBJECTS: dict[str, type] = {"scene_lists": SceneList, "causes": Cause, "systems": System}


class Registry:
    def __init__(self, built_in: Sequence[Feature], own: Sequence[Feature]) -> None:
        self.features = features = (*built_in, *own)
        self.own = tuple(own)
        for feature in features:
            _check(feature)
        _require_distinct("feature", (feature.name for feature in features))
        self.sections: list[type[Section]] = [
            ClockSettings,
            CalendarSettings,
            *self._all("settings"),
        ]
        self.kinds: list[type[Definition]] = self._all("definitions")
        self.scene_lists: list[SceneList] = self._all("scene_lists")
        self.causes: list[Cause] = self._all("causes")
        self.person_keys: list[type[PersonKeys]] = self._all("person_keys")
        self.components: list[type[Component]] = self._all("components")
        self.events: set[object] = set(self._all("events"))
        _require_distinct("message", (key for each in features for key in each.messages))
        self.messages = _messages(features)
        self.users_messages = _messages(own)
        """Saves hold these, so that their reasons can be read without the features."""
        _check_wording(own)
        self.commands = {
            f"{feature.name}.{call.__name__}" if feature in own else call.__name__: (feature, call)
            for feature in features
            for call in feature.commands
        }
        """By the name that a recording gives each."""
        self.command_names = {call.__wrapped__: name for name, (_, call) in self.commands.items()}  # type: ignore[attr-defined]

        for feature in features:
            _require_distinct("command", (call.__name__ for call in feature.commands))
        for what in ("tables", "components", "events", "definitions"):
            _require_distinct(what[:-1], (each.__name__ for each in self._all(what)))
        for what in ("causes", "systems"):
            _require_distinct(what[:-1], (each.name for each in self._all(what)))
        keys = [key for model in self.person_keys for key in model.model_fields]
        _require_distinct("person key", ["name", "label", "position", "acts", "cluster", *keys])
        # In the one model that holds all person keys, a validator would hide another of its name.
        checks = [model.__pydantic_decorators__ for model in self.person_keys]
        validators = [name for c in checks for name in (*c.field_validators, *c.model_validators)]
        _require_distinct("validator of person keys", validators)
        lists = [kind.table for kind in self.kinds] + [each.name for each in self.scene_lists]
        sections = [section.section for section in self.sections]
        _require_distinct("section or list", ["people", *sections, *lists])
        self._check_mirrored(keys)
        self.systems = _in_order(features)
        self.system_names = tuple(system.name for _, system in self.systems)
        self.steps = [(f, each) for f in features for each in f.systems if each.step_of]
        for _, step in self.steps:
            self.system_name(step.step_of or "")

    def _all(self, what: str) -> list[Any]:
        return [each for feature in self.features for each in getattr(feature, what)]

    def _check_mirrored(self, keys: list[str]) -> None:
        for table in self._all("tables"):
            for name, spec in table._columns.items() if issubclass(table, Columns) else ():
                if spec.from_key and name not in keys:
                    raise unknown(f"person key for the column {table.__name__}.{name},", name, keys)

    @cached_property
    def default_settings(self) -> Settings:
        return Settings(section() for section in self.sections)

    @cached_property
    def default_definitions(self) -> dict[str, tuple[Definition, ...]]:
        """By the name of the feature that gives them."""
        return {each.name: tuple(each.defaults()) for each in self.features if each.defaults}

    @cached_property
    def traits(self) -> type[PersonKeys]:
        """One model with every feature's person keys."""
        parts = self.person_keys

        class Together(PersonKeys):
            def references(self) -> Iterator[Reference]:
                return (found for part in parts for found in part.references(self))

            def mistakes(self, lookup: Lookup) -> Iterator[tuple[KeyPath, str]]:
                return (found for part in parts for found in part.mistakes(self, lookup))

        return create_model("Traits", __base__=(Together, *reversed(parts)))

    @cached_property
    def default_traits(self) -> dict[str, Any]:
        return dict(self.traits())

    def require_message(self, key: str) -> None:
        if key not in self.messages and not has_message(key):
            raise SocialSimError(f"No feature lists {shown(key)} among its messages.")

    def system_name(self, name: str) -> str:
        if not isinstance(name, str) or name not in self.system_names:
            raise unknown("system", name, self.system_names)
        return name


@lru_cache(maxsize=1024)
def has_message(key: str) -> bool:
    """Whether the bundled language files word it."""
    return message_id(key) in entries(shipped("en").values())


def _check(feature: Feature) -> None:
    def refuse(what: str, wanted: str, found: object) -> SocialSimError:
        return SocialSimError(f"{feature!r}: {what} must be {wanted}, not {shown(found)}.")

    if not isinstance(feature.name, str) or not feature.name:
        raise refuse("its name", "text", feature.name)
    for what in (*_CLASSES, *_OBJECTS, "commands"):
        listed = getattr(feature, what)
        if type(listed) not in (list, tuple):
            raise refuse(what, "a list", listed)
        for each in listed:
            base = _CLASSES.get(what)
            if base and not (isinstance(each, type) and issubclass(each, base)):
                raise refuse(f"each of {what}", f"a subclass of {base.__name__}", each)
            if what in _OBJECTS and not isinstance(each, _OBJECTS[what]):
                raise refuse(f"each of {what}", f"a {_OBJECTS[what].__name__}", each)
            if what == "commands" and not hasattr(each, "is_command"):
                raise refuse("each of commands", "marked with @command", each)
    for hook in feature.hooks:
        if not (isinstance(hook, Hook) or (isinstance(hook, type) and Event in hook.__mro__[1:])):
            raise refuse("each key of hooks", "a Hook, or one type of event", hook)
    for what, attribute in (("settings", "section"), ("definitions", "table")):
        for kind in getattr(feature, what):
            if not hasattr(kind, attribute):
                raise SocialSimError(f'{kind.__name__} needs a name: add {attribute} = "...".')
    for model in (*feature.settings, *feature.person_keys):
        for key, field in model.model_fields.items():
            if field.is_required():
                raise SocialSimError(f"{model.__name__}.{key} needs a default.")


def _messages(features: Sequence[Feature]) -> dict[str, str]:
    causes = {f"cause.{cause.name}": cause.text for each in features for cause in each.causes}
    causes = {key: text for key, text in causes.items() if text}
    return causes | {key: text for each in features for key, text in each.messages.items()}


def _check_wording(own: Sequence[Feature]) -> None:
    for feature in own:
        for key in feature.messages:
            if has_message(key):
                raise SocialSimError(f"There is already a message named {key!r}. Rename yours.")
        for cause in feature.causes:
            if not cause.text and f"cause.{cause.name}" not in feature.messages:
                raise SocialSimError(f"{feature!r}: the cause {cause.name!r} needs a text.")


def _require_distinct(what: str, names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise SocialSimError(f"There is already a {what} named {name!r}. Rename yours.")


def _in_order(features: Sequence[Feature]) -> list[tuple[Feature, System]]:
    order: list[tuple[Feature, System]] = []
    for feature in features:
        for system in (each for each in feature.systems if each.step_of is None):
            names, beside = [each.name for _, each in order], system.before or system.after
            if system.before and system.after:
                raise SocialSimError("Place a system either before or after another, not both.")
            if beside is not None and beside not in names:
                raise unknown("earlier system", beside, names)
            at = len(order) if beside is None else names.index(beside) + bool(system.after)
            # Those that ask for the same place run in the order of their features.
            while system.after and at < len(order) and order[at][1].after == beside:
                at += 1
            order.insert(at, (feature, system))
    return order

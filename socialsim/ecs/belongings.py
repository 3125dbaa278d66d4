"""Users' own components and the state of their systems, as data that a save can hold."""

import json
import warnings
from collections.abc import Callable
from typing import Any

import esper
from pydantic import PydanticUserError, TypeAdapter

from socialsim.components.handle import Handle
from socialsim.ecs.world import World
from socialsim.errors import SocialSimError


class Belongings:
    """A save never names code to import. What it holds waits here until the host claims it."""

    def __init__(self, world: World, saved: dict[str, Any] | None = None) -> None:
        self._world = world
        self.kept: dict[str, type] = {}
        self._unclaimed_components: dict[str, dict[str, Any]] = saved["components"] if saved else {}
        self._unclaimed_systems: dict[str, Any] = saved["systems"] if saved else {}
        self._stateful: dict[str, Any] = {}

    def keep(self, kind: type, key: str) -> None:
        if self.kept.get(key, kind) is not kind:
            raise SocialSimError(f"Another type is already kept as {key!r}. Give this one a name=.")
        try:
            adapter: TypeAdapter[Any] = TypeAdapter(kind)
            waiting = self._unclaimed_components.get(key, {})
            restored = {name: adapter.validate_python(data) for name, data in waiting.items()}
        except PydanticUserError as error:
            raise SocialSimError(
                f"{key} cannot be saved: make it a dataclass of plain values."
            ) from error
        except ValueError as error:
            raise SocialSimError(f"The saved {key} does not fit this class: {error}") from error
        self.kept[key] = kind
        self._unclaimed_components.pop(key, None)
        with self._world:
            for name, component in restored.items():
                esper.add_component(self._world.entities[name], component)

    def adopt_system(self, processor: Any) -> None:
        """A processor that has `save_state` and `load_state` is saved under its class's name."""
        if hasattr(processor, "save_state") and hasattr(processor, "load_state"):
            key = type(processor).__name__
            while key in self._stateful:
                key += "+"
            if key in self._unclaimed_systems:
                processor.load_state(self._unclaimed_systems[key])
                del self._unclaimed_systems[key]
            self._stateful[key] = processor

    def release_system(self, processor: Any) -> None:
        self._stateful = {
            key: kept for key, kept in self._stateful.items() if kept is not processor
        }

    def warn_of_other_entities(self) -> None:
        with self._world:
            others = len(list(esper.get_entities())) - len(self._world.entities)
        if others > 0:
            message = f"Left out: {others} entities in the society's world that are not agents."
            warnings.warn(message, stacklevel=4)

    def forget(self, name: str) -> None:
        for by_name in self._unclaimed_components.values():
            by_name.pop(name, None)

    def components(self) -> dict[str, list[object]]:
        """Each agent's components, less the built-in ones."""
        owned: Callable[[int], tuple[object, ...]] = esper.components_for_entity
        with self._world:
            return {
                name: [each for each in owned(entity) if not isinstance(each, Handle)]
                for name, entity in self._world.entities.items()
                if esper.entity_exists(entity)
            }

    def unclaimed(self) -> dict[str, Any]:
        return {
            "components": dict(self._unclaimed_components),
            "systems": dict(self._unclaimed_systems),
        }

    def dump(self, *, warn: bool) -> dict[str, Any]:
        saved = self.unclaimed()
        adapters = {kind: (key, TypeAdapter[Any](kind)) for key, kind in self.kept.items()}
        left_out = set()
        try:
            for name, components in self.components().items():
                for component in components:
                    if type(component) in adapters:
                        key, adapter = adapters[type(component)]
                        saved["components"].setdefault(key, {})[name] = adapter.dump_python(
                            component, mode="json"
                        )
                    else:
                        left_out.add(type(component).__name__)
            saved["systems"] |= {key: system.save_state() for key, system in self._stateful.items()}
            json.dumps(saved)
        except (TypeError, ValueError) as error:
            raise SocialSimError(
                f"Your components or systems hold something that is not plain data: {error}"
            ) from error
        if left_out and warn:
            message = (
                f"Not saved: {', '.join(sorted(left_out))}. Call society.keep() with each type."
            )
            warnings.warn(message, stacklevel=3)
        return saved

"""The one object that a user holds."""

import copy
import os
from collections.abc import Iterable, Mapping
from typing import Any, Self

import esper

from socialsim import saves
from socialsim.calls import checks
from socialsim.calls.attraction import AttractionCalls
from socialsim.calls.clusters import ClusterCalls
from socialsim.calls.deeds import DeedCalls
from socialsim.calls.questions import Questions
from socialsim.calls.running import RunningCalls
from socialsim.calls.setup import SetupCalls, system_name
from socialsim.calls.ties import TieCalls
from socialsim.errors import SocialSimError
from socialsim.scenes.build import build
from socialsim.scenes.crowd import CrowdSettings, generate_crowd
from socialsim.scenes.loader import load_scene
from socialsim.scenes.schema import Scene, default_settings
from socialsim.state.defaults import default_definitions
from socialsim.state.settings import flatten
from socialsim.state.state import State
from socialsim.systems.order import SYSTEM_NAMES


class Society(
    RunningCalls, TieCalls, Questions, DeedCalls, AttractionCalls, ClusterCalls, SetupCalls
):
    """People, how they feel about each other, and the systems that move those feelings.

    `systems` names the built-in systems to run, all by default; `settings` maps dotted keys to
    values. Bad input to any method raises `SocialSimError`, and changes nothing.
    """

    def __init__(
        self,
        seed: int = 0,
        systems: Iterable[str] | None = None,
        settings: Mapping[str, object] | None = None,
    ) -> None:
        seed = checks.whole("A seed", seed)
        if systems is not None and (isinstance(systems, str) or not isinstance(systems, Iterable)):
            raise SocialSimError(f"systems must be a list of names, not {systems!r}.")
        if isinstance(systems, Mapping):
            systems = [name for name, on in systems.items() if on]
        enabled = {system_name(name) for name in (SYSTEM_NAMES if systems is None else systems)}
        state = State(
            seed, default_settings().changed({} if settings is None else settings), enabled
        )
        for definition in default_definitions():
            state.library.put(definition)
        state.scoring.reweigh_everyone()
        self._open(state)
        generate_crowd(self, state.settings[CrowdSettings])
        self._world.prepare_systems()

    @classmethod
    def from_scene(
        cls,
        scene: str | os.PathLike[str] | Scene,
        seed: int | None = None,
        systems: Iterable[str] | None = None,
        settings: Mapping[str, object] | None = None,
    ) -> Self:
        """A society from a bundled scene's name or a scene file. Arguments override the file."""
        loaded = scene if isinstance(scene, Scene) else load_scene(scene)
        society = cls(
            loaded.seed if seed is None else seed,
            loaded.systems if systems is None else systems,
            loaded.settings | dict(flatten({} if settings is None else settings)),
        )
        build(society, loaded)
        society._world.prepare_systems()
        return society

    @classmethod
    def load(cls, path: saves.Location) -> Self:
        """Continue exactly from a save, given as a path or a binary file. It has no callbacks."""
        document = saves.read(path)
        with saves.reporting_damage(saves.name_of(path)):
            society = cls._from_document(document)
        society._world.prepare_systems()
        return society

    def save(self, path: saves.Location) -> None:
        """Write to a path, all at once or not at all, or to a binary file at its position."""
        self._require_between_ticks()
        saves.write(path, self._document(self._belongings.dump(warn=True)))

    def fork(self) -> Self:
        """An independent copy: your components and systems are deep-copied, callbacks not."""
        self._require_between_ticks()
        twin = self._from_document(copy.deepcopy(self._document(self._belongings.unclaimed())))
        own = self._belongings.components(), [guest.processor for guest in self._guests]
        try:
            components, processors = copy.deepcopy(own, {id(self): twin})
        except (TypeError, copy.Error, SocialSimError) as error:
            raise SocialSimError(
                f"One of your components or systems cannot be copied ({error}). "
                "Give it a __deepcopy__."
            ) from error
        twin._belongings.kept = dict(self._belongings.kept)
        with twin._world:
            for name, belongings in components.items():
                for component in belongings:
                    esper.add_component(twin.entity(name), component)
        for guest, processor in zip(self._guests, processors, strict=True):
            twin.add_system(processor, **{guest.place[0]: guest.place[1]})
        return twin

    def digest(self) -> str:
        """A hash of the simulated state: not of the frame remainder, speed or subscriptions."""
        return saves.digest(self._state.dump())

    def close(self) -> None:
        """Free the esper world. Questions can still be asked; nothing more can change."""
        if self._world.entered:
            raise SocialSimError("A society cannot be closed from inside its tick or its world().")
        self._closed = True
        self._world.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def __reduce__(self) -> Any:
        # A plain copy would share the esper world with its original.
        raise SocialSimError("A society cannot be pickled or copied. Use save() or fork().")

    def __repr__(self) -> str:
        people, ties = len(self._state.roster), len(self._state.ties)
        return f"<Society: people={people}, ties={ties}, {self.time}>"

    def _require_between_ticks(self) -> None:
        self._require_open()
        if self._ticking:
            raise SocialSimError("A society cannot be saved or forked during a tick. Do it after.")
        if self._world.entered:
            self._adopt_edits()
        self._belongings.warn_of_other_entities()

    def _document(self, belongings: dict[str, Any]) -> dict[str, Any]:
        remainder = self._state.clock.remainder_seconds
        return {"state": self._state.dump(), "remainder_seconds": remainder, "host": belongings}

    @classmethod
    def _from_document(cls, document: dict[str, Any]) -> Self:
        state = State.load(document["state"], default_settings())
        state.clock.remainder_seconds = float(document["remainder_seconds"])
        society = cls.__new__(cls)
        society._open(state, document["host"])
        return society

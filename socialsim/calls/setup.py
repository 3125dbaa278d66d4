"""Settings, switches and definitions, all of which may change while a society runs."""

import copy
from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from typing import Any, TypeVar

from socialsim.calls import checks
from socialsim.calls.door import Door, changes, changes_and_reports
from socialsim.calls.people import require_roles
from socialsim.definitions import (
    Circle,
    DeedKind,
    Definition,
    Group,
    Interaction,
    Place,
    Profile,
    Routine,
    SceneInfo,
    Variable,
)
from socialsim.errors import SocialSimError, unknown
from socialsim.state.library import NOUNS, references
from socialsim.state.roster import NEVER
from socialsim.state.scoring import ZoneSettings
from socialsim.state.tie_life import classify, rescoring
from socialsim.state.traits import Traits
from socialsim.systems.clustering.census import Census
from socialsim.systems.clustering.regroup import shed_excess
from socialsim.systems.clustering.settings import ClusterSettings
from socialsim.systems.order import SYSTEM_NAMES
from socialsim.systems.sphere import draw_spheres

D = TypeVar("D", bound=Definition)

_FIXED_AT_START = ("clock.start", "crowd.")
_BUILT_IN_USES = {(DeedKind, "lie"), (Interaction, "talk"), (Interaction, "deed")}


def system_name(name: str) -> str:
    if not isinstance(name, str) or name not in SYSTEM_NAMES:
        raise unknown("system", name, SYSTEM_NAMES)
    return name


class SetupCalls(Door):
    @property
    def seed(self) -> int:
        return self._state.seed

    @property
    def settings(self) -> dict[str, Any]:
        """Every setting by its dotted key. A copy: change them with `configure`."""
        return self._state.settings.flat()

    @property
    def systems(self) -> dict[str, bool]:
        """The built-in systems in their order, and whether each is on."""
        return {name: name in self._state.enabled for name in SYSTEM_NAMES}

    @property
    def scene(self) -> SceneInfo:
        return self._state.scene.model_copy(deep=True)

    @changes_and_reports
    def configure(self, settings: Mapping[str, object]) -> None:
        """Change settings by dotted key. If any is wrong, none changes."""
        state, old = self._state, self._state.settings
        new = old.changed(settings)
        before = old.flat()
        for key, value in new.flat().items():
            if key.startswith(_FIXED_AT_START) and value != before[key]:
                raise SocialSimError(f"Setting {key} can be given only when a society is made.")
        state.settings = new
        if new[ClusterSettings].max_size < old[ClusterSettings].max_size:
            shed_excess(Census(state))
        if new[ZoneSettings].floors != old[ZoneSettings].floors:
            classify(state, state.ties.all_rows(), afresh=True)
        elif new[ZoneSettings].hysteresis < old[ZoneSettings].hysteresis:
            classify(state, state.ties.all_rows())

    @changes
    def set_system(self, name: str, enabled: bool) -> None:
        """Switch a built-in system on or off. It does not make up for the time that it missed."""
        system = {system_name(name)}
        self._state.enabled = (
            self._state.enabled | system
            if checks.flag("enabled", enabled)
            else self._state.enabled - system
        )

    @changes
    def refresh_spheres(self) -> None:
        """Draw everyone's sphere now, without waiting for `sphere.refresh_days`."""
        draw_spheres(self._state, self._state.roster.slots())

    @changes_and_reports
    def define(self, definition: Definition | SceneInfo) -> None:
        """Add a place, routine, kind of deed or the like, or replace the one of that name."""
        state = self._state
        if isinstance(definition, Definition | SceneInfo):
            # A definition can be edited after it was checked, and the caller keeps the original.
            definition = type(definition)(**definition.model_dump(warnings=False))
        if isinstance(definition, SceneInfo):
            state.scene = definition
            return
        self._check_definition(definition)
        weighs = isinstance(definition, Variable | Profile)
        with rescoring(state, state.ties.all_rows()) if weighs else nullcontext():
            state.library.put(definition)
            if weighs:
                state.scoring.reweigh_everyone()
        if isinstance(definition, Place | Routine):
            for agent in state.roster.by_name.values():
                if definition.name == (
                    agent.place if isinstance(definition, Place) else agent.traits.get("routine")
                ):
                    state.roster.decides_at[agent.slot] = NEVER

    @changes
    def undefine(self, kind: type[Definition], name: str) -> None:
        """Remove a definition that nothing uses. A variable stays: give it no weight instead."""
        state = self._state
        state.library.get(_kind(kind), name)
        if kind is Variable or (kind, name) in _BUILT_IN_USES:
            raise SocialSimError(
                f"The {NOUNS[kind]} {name!r} can be defined anew, but not removed."
            )
        if user := next(self._users(kind, name), None):
            raise SocialSimError(
                f"The {NOUNS[kind]} {name!r} is still used by {user}. Change that first."
            )
        del state.library[kind][name]
        if kind is Group:
            priors = state.scoring.group_priors
            state.scoring.group_priors = {
                pair: points for pair, points in priors.items() if name not in pair
            }
        elif kind is DeedKind:
            state.rumors.forget_kind(name)
        elif kind is Place:
            for agent in state.roster.by_name.values():
                if agent.place == name:
                    agent.place, state.roster.decides_at[agent.slot] = None, NEVER

    def definitions(self, kind: type[D]) -> dict[str, D]:
        """The definitions of one kind by name, as in `definitions(Place)`."""
        table = self._state.library[_kind(kind)]
        # These two hold dictionaries, through which a caller could change ours.
        return copy.deepcopy(table) if issubclass(kind, DeedKind | Profile) else dict(table)

    def _check_definition(self, definition: Definition) -> None:
        state = self._state
        if type(definition) not in NOUNS:
            raise SocialSimError(
                f"{definition!r} is not a definition, such as a Place or a DeedKind."
            )
        for _, kind, name in references(definition):
            state.library.get(kind, name)
        if isinstance(definition, Routine):
            for agent in state.roster.by_name.values():
                if agent.traits.get("routine") == definition.name:
                    require_roles(definition, agent.name, agent.traits.get("places", {}))
        elif isinstance(definition, Circle):
            checks.slots(state.roster, "members", definition.members)

    def _users(self, kind: type[Definition], name: str) -> Iterator[str]:
        for other in self._state.library.everything():
            if any(found[1:] == (kind, name) for found in references(other)):
                yield f"the {NOUNS[type(other)]} {other.name!r}"
        for agent in self._state.roster.by_name.values():
            if any(found[1:] == (kind, name) for found in Traits(**agent.traits).references()):
                yield repr(agent.name)


def _kind(kind: type[D]) -> type[D]:
    if not isinstance(kind, type) or kind not in NOUNS:
        raise SocialSimError(f"{kind!r} is not a kind of definition, such as Place or DeedKind.")
    return kind

"""Adding, changing, moving and removing people."""

import copy
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from pydantic import ValidationError

from socialsim.calls import checks
from socialsim.calls.door import Door, changes, changes_and_reports
from socialsim.definitions import Routine
from socialsim.errors import SocialSimError
from socialsim.events import AttractionStopped
from socialsim.fields import refusal
from socialsim.limits import MAX_PEOPLE
from socialsim.rules.arrays import Ints
from socialsim.state.library import roles
from socialsim.state.roster import LEVELLED, NEVER, Agent
from socialsim.state.tie_life import drop_tie, rescoring
from socialsim.state.traits import Traits
from socialsim.systems.clustering.census import cooldown_left
from socialsim.systems.conduct.partners import in_earshot
from socialsim.systems.migration import welcome
from socialsim.systems.routine import choose_places
from socialsim.systems.sphere import draw_spheres
from socialsim.values import PeopleArrays, Person

Point = Sequence[float] | ArrayLike

_TALK_LASTS_SECONDS = 300.0
_DEFAULT_TRAITS = {
    name: field.get_default(call_default_factory=True)
    for name, field in Traits.model_fields.items()
}


class PeopleCalls(Door):
    @changes
    def add(
        self,
        /,
        name: str | None = None,
        label: str | None = None,
        position: Point | None = None,
        acts: bool = True,
        **traits: Any,
    ) -> str:
        """Add someone, and return their name: a unique, lasting key, made up if not given.

        `label` is what sentences show. Someone with `acts=False`, such as the player, has
        feelings but does only what the host says. The docs list the `traits`.
        """
        state, roster = self._state, self._state.roster
        name = self._made_up_name() if name is None else checks.text("A name", name)
        if name in roster.by_name:
            raise SocialSimError(
                f"Somebody is already named {name!r}. Labels may repeat; names may not."
            )
        if len(roster) >= MAX_PEOPLE:
            raise SocialSimError(f"A society holds at most {MAX_PEOPLE:,} people.")
        label = name if label is None else checks.text("A label", label)
        point = (np.nan, np.nan) if position is None else checks.position(position)
        acts, checked = checks.flag("acts", acts), self._checked_traits(name, traits)

        agent = state.add_agent(name, label)
        roster.acts[agent.slot] = acts
        self._put(agent.slot, point)
        self._apply_traits(agent, checked, traits)
        welcome(state, agent.slot)
        self._world.add(agent)
        return name

    @changes_and_reports
    def change(
        self, /, name: str, *, label: str | None = None, acts: bool | None = None, **traits: Any
    ) -> None:
        """Replace any of someone's traits, or their label. The rest stay as they are."""
        state, agent = self._state, self._state.roster.get(name)
        label = agent.label if label is None else checks.text("A label", label)
        acts = bool(state.roster.acts[agent.slot]) if acts is None else checks.flag("acts", acts)
        checked = self._checked_traits(name, {**agent.traits, **traits})

        agent.label, state.roster.acts[agent.slot] = label, acts
        rescored = traits.keys() & {"groups", "profile", "weights"}
        with rescoring(state, state.ties.rows_touching(agent.slot)) if rescored else nullcontext():
            self._apply_traits(agent, checked, traits)

    @changes_and_reports
    def remove(self, name: str) -> None:
        """Remove someone, with their ties and the rumors of their deeds. In a tick, at its end."""
        self._state.roster.get(name)
        if self._ticking:
            self._leaving.append(name)
        else:
            self._remove_now(name)

    def names(self) -> list[str]:
        """Everyone, in the order in which they joined."""
        return list(self._state.roster.by_name)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and name in self._state.roster.by_name

    def person(self, name: str) -> Person:
        roster = self._state.roster
        agent = roster.get(name)
        traits = copy.deepcopy({**_DEFAULT_TRAITS, **agent.traits}) | roster.levelled_traits(
            agent.slot
        )
        partner = self._partners(np.array([agent.slot])).item()
        return Person(
            name=agent.name,
            label=agent.label,
            position=self.position(name),
            acts=roster.acts.item(agent.slot),
            groups=agent.groups,
            cluster=roster.cluster.item(agent.slot),
            place=agent.place,
            talking_to=roster.name(partner) if partner >= 0 else None,
            demographics=traits["demographics"],
            notes=traits["notes"],
            traits=traits,
        )

    def label(self, name: str) -> str:
        return self._state.roster.get(name).label

    def people_arrays(self) -> PeopleArrays:
        """Everyone at once, for drawing or analysis."""
        roster = self._state.roster
        names, slots, places = roster.listing()
        return PeopleArrays(
            names=names,
            positions=roster.position.take(slots, axis=0),
            previous_positions=roster.previous_position.take(slots, axis=0),
            clusters=roster.cluster[slots],
            cooldown_seconds=cooldown_left(self._state)[slots],
            talking_to=places[self._partners(slots)],
        )

    @changes
    def move(self, name: str, position: Point | None) -> None:
        """Put someone at `position`, or nowhere. Someone with a routine walks on from there."""
        slot = self._state.roster.slot(name)
        self._put(slot, (np.nan, np.nan) if position is None else checks.position(position))

    @changes
    def move_many(self, names: Iterable[str], positions: ArrayLike) -> None:
        """`move` for many at once; `positions` has a row of x and y for each name."""
        roster = self._state.roster
        slots = checks.slots(roster, "names", names)
        points = checks.numbers("positions", positions, (len(slots), 2))
        roster.position[slots] = roster.previous_position[slots] = points

    def position(self, name: str) -> tuple[float, float] | None:
        x, y = self._state.roster.position[self._state.roster.slot(name)].tolist()
        return None if np.isnan(x) else (x, y)

    def nearby(self, name: str) -> list[str]:
        """Who is within earshot of someone."""
        roster = self._state.roster
        return [roster.name(slot) for slot in in_earshot(self._state, roster.slot(name))]

    def _put(self, slot: int, point: tuple[float, float]) -> None:
        roster = self._state.roster
        roster.position[slot] = roster.previous_position[slot] = point
        if np.isnan(point[0]):
            roster.decides_at[slot] = NEVER

    def _partners(self, slots: Ints) -> Ints:
        roster, now = self._state.roster, self._state.clock.now
        return np.where(
            roster.talked_at[slots] > now - _TALK_LASTS_SECONDS, roster.partner[slots], -1
        )

    def _made_up_name(self) -> str:
        number = self._state.roster.next_serial + 1
        while f"person-{number}" in self:
            number += 1
        return f"person-{number}"

    def _checked_traits(self, name: str, traits: dict[str, Any]) -> Traits:
        try:
            checked = Traits(**traits)
        except ValidationError as error:
            raise refusal(error, Traits, name) from None
        self._state.roster.require_room_for(checked)
        for _, kind, referred in checked.references():
            self._state.library.get(kind, referred)
        if checked.routine is not None:
            require_roles(self._state.library[Routine][checked.routine], name, checked.places)
        return checked

    def _apply_traits(self, agent: Agent, traits: Traits, changed: dict[str, Any]) -> None:
        state, roster = self._state, self._state.roster
        roster.set_traits(agent, traits, changed)
        state.scoring.reweigh(agent)
        if (
            changed.keys() & {*LEVELLED, "strategy", "in_spheres"}
            and roster.sphere_drawn_at[agent.slot] != NEVER
        ):
            draw_spheres(state, np.array([agent.slot]))
        if traits.routine is None:
            agent.place = None
            roster.busy[agent.slot] = roster.silent[agent.slot] = False
        elif changed.keys() & {"routine", "places"}:
            choose_places(state, np.array([agent.slot]))

    def _remove_now(self, name: str) -> None:
        state = self._state
        agent, attractions = state.roster.get(name), state.attractions
        toward = state.ties.rows_toward(agent.slot)
        serials = state.roster.serial[state.ties.source[toward]].tolist()
        agent.last_regard = dict(zip(serials, state.ties.affinity[toward].tolist(), strict=True))
        for row in state.ties.rows_touching(agent.slot).tolist():
            drop_tie(state, row, "left")
        for row in attractions.rows_touching(agent.slot).tolist():
            pair = attractions.source.item(row), attractions.target.item(row)
            state.announce(
                AttractionStopped, state.roster.name(pair[0]), state.roster.name(pair[1]), None
            )
        self._world.remove(agent)
        self._belongings.forget(name)
        state.remove_agent(agent)


def require_roles(routine: Routine, name: str, places: dict[str, str]) -> None:
    for role in roles(routine):
        if role not in places:
            raise SocialSimError(
                f"The routine {routine.name!r} goes to @{role}, which {name!r} lacks. "
                f"Give them places={{{role!r}: ...}}."
            )

"""Everything that a society simulates, in one place."""

from collections import Counter
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec

import numpy as np

from socialsim.definitions import Circle, DeedKind, SceneInfo
from socialsim.events import Event
from socialsim.state.clock import Clock, ClockSettings
from socialsim.state.contacts import Contacts
from socialsim.state.identities import Identities
from socialsim.state.library import Library
from socialsim.state.pairs import PairTable
from socialsim.state.relations import Attractions, Intents, Spheres
from socialsim.state.roster import Agent, Roster
from socialsim.state.rumors import Rumors
from socialsim.state.scoring import Scoring
from socialsim.state.settings import Settings
from socialsim.state.share import Share
from socialsim.state.ties import Ties
from socialsim.values import GameTime

P = ParamSpec("P")


class State:
    share: Share

    def __init__(self, seed: int, settings: Settings, enabled: set[str]) -> None:
        self.seed = seed
        self.rng = np.random.Generator(np.random.PCG64(seed))
        self.settings = settings
        self.enabled = enabled
        self.clock = Clock(settings[ClockSettings])
        self.scene = SceneInfo()
        self.library = Library()
        self.roster = Roster()
        self.ties = Ties()
        self.spheres = Spheres()
        self.contacts = Contacts()
        self.attractions = Attractions()
        self.intents = Intents()
        self.rumors = Rumors()
        self.scoring = Scoring(self.roster, self.ties, self.library)
        # The circles that have yet to take the current milestone's step, by slot.
        self.waiting_circles: list[list[int]] = []
        self.tally: Counter[str] = Counter()

        # The rest is empty between calls, and so is not saved.
        self.events: list[Event] = []
        self.announcing = False
        self.touched_ties: list[int] = []

    def _tables(self) -> dict[str, PairTable]:
        return {
            "ties": self.ties,
            "spheres": self.spheres,
            "contacts": self.contacts,
            "attractions": self.attractions,
            "intents": self.intents,
        }

    def announce(
        self,
        event: Callable[Concatenate[int, GameTime, P], Event],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Build an event only if somebody will read it."""
        if self.announcing:
            self.events.append(event(self.clock.tick, self.clock.time, *args, **kwargs))

    def begin_tick(self) -> None:
        settings, roster = self.settings[ClockSettings], self.roster
        self.clock.begin_tick(settings.tick_seconds)
        self.share = Share(roster, self.ties, self.clock, settings.slices_for(len(roster)))
        roster.previous_position[: roster.extent] = roster.position[: roster.extent]

    def add_agent(self, name: str, label: str) -> Agent:
        agent = self.roster.add(name, label)
        self.roster.visited_at[agent.slot] = self.clock.now
        for table in self._tables().values():
            table.index.admit(self.roster.extent)
        return agent

    def remove_agent(self, agent: Agent) -> None:
        slot = agent.slot
        for table in self._tables().values():
            table.remove_many(table.rows_touching(slot))
        self.rumors.forget(agent)
        self.scoring.forget(slot)
        self.waiting_circles = [[s for s in circle if s != slot] for circle in self.waiting_circles]
        for circle in list(self.library[Circle].values()):
            if agent.name in circle.members:
                others = tuple(name for name in circle.members if name != agent.name)
                self.library.put(Circle(name=circle.name, members=others))
        self.roster.remove(agent)

    def dump(self) -> dict[str, Any]:
        """The primary data, as arrays and plain values, in an order that history cannot change."""
        identities = Identities(self.roster)
        return {
            "seed": self.seed,
            "rng": self.rng.bit_generator.state,
            "settings": self.settings.dump(),
            "systems": sorted(self.enabled),
            "clock": {"tick": self.clock.tick, "now": self.clock.now},
            "scene": self.scene.model_dump(mode="json"),
            "definitions": self.library.dump(),
            "roster": self.roster.dump(),
            **{name: table.dump() for name, table in self._tables().items()},
            "priors": self.scoring.dump(),
            "memories": self.ties.dump_memories(identities),
            "rumors": self.rumors.dump(identities),
            "departed": identities.dump(),
            "waiting_circles": self.waiting_circles,
            "tally": dict(sorted((+self.tally).items())),
        }

    @classmethod
    def load(cls, saved: dict[str, Any], defaults: Settings) -> "State":
        state = cls(saved["seed"], defaults.changed(saved["settings"]), set(saved["systems"]))
        state.rng.bit_generator.state = saved["rng"]
        state.clock.jump_to(int(saved["clock"]["tick"]), float(saved["clock"]["now"]))
        state.scene = SceneInfo(**saved["scene"])
        state.library.load(saved["definitions"])
        roster, ties = state.roster, state.ties
        roster.load(saved["roster"])
        for name, table in state._tables().items():
            if not (
                roster.alive[saved[name]["source"]] & roster.alive[saved[name]["target"]]
            ).all():
                raise ValueError(f"its {name} name somebody who is not there")
            table.index.admit(roster.extent)
            table.load(saved[name])
        rows = slice(0, ties.extent)
        ties.movable[rows] = ~ties.pinned[rows] & roster.has_affinity[ties.source[rows]]
        state.scoring.load(saved["priors"])
        identities = Identities(roster, saved["departed"])
        ties.load_memories(saved["memories"], identities)
        state.rumors.load(saved["rumors"], identities)
        for tale in state.rumors.tales.values():
            state.library.get(DeedKind, tale.kind)
            if not tale.hearers.keys() <= roster.by_slot.keys():
                raise ValueError("a rumor is known to somebody who is not there")
        state.waiting_circles = [list(circle) for circle in saved["waiting_circles"]]
        state.tally.update(saved["tally"])
        return state

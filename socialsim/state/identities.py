"""How a save names people."""

from collections.abc import Iterable
from typing import Any

from socialsim.state.roster import GONE, Agent, Roster


class Identities:
    """Turns agents into serial numbers for a save and back, those who have left included."""

    def __init__(self, roster: Roster, departed: Iterable[list[Any]] = ()) -> None:
        self._departed = {
            serial: Agent(serial, name, label, last_regard=dict(regard))
            for serial, name, label, *regard in departed
        }
        self._present = {agent.serial: agent for agent in roster.by_name.values()}

    def serial(self, agent: Agent | None) -> int | None:
        if agent is not None and agent.slot == GONE:
            self._departed[agent.serial] = agent
        return None if agent is None else agent.serial

    def agent(self, serial: int) -> Agent:
        return self._present.get(serial) or self._departed[serial]

    def agent_or_none(self, serial: int | None) -> Agent | None:
        return None if serial is None else self.agent(serial)

    def dump(self) -> list[list[Any]]:
        return [
            [serial, agent.name, agent.label, *agent.last_regard.items()]
            for serial, agent in sorted(self._departed.items())
        ]

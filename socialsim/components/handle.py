"""What the built-in components share."""

from typing import Any, ClassVar, Self

from socialsim.errors import SocialSimError
from socialsim.state.roster import GONE, Agent
from socialsim.state.state import State


class Handle:
    """A new one is blank until it is on an agent's entity and the society has seen it there."""

    __slots__ = ("_agent", "_state")

    _flag: ClassVar[str]
    """The roster column that says who has this component."""

    _agent: Agent
    _state: State

    @classmethod
    def _of(cls, state: State, agent: Agent) -> Self:
        handle = cls()
        handle._bind(state, agent)
        return handle

    def _bind(self, state: State, agent: Agent) -> None:
        self._state, self._agent = state, agent

    def __getattr__(self, name: str) -> Any:
        if name in Handle.__slots__:
            raise SocialSimError(f"This {type(self).__name__} is not on an agent's entity yet.")
        raise AttributeError(f"{type(self).__name__} has no attribute {name!r}")

    @property
    def name(self) -> str:
        """The name of the agent that it belongs to."""
        return self._agent.name

    @property
    def _slot(self) -> int:
        if self._agent.slot == GONE:
            raise SocialSimError(f"{self._agent.name!r} has left the society.")
        return self._agent.slot

    def _tie_rows(self) -> dict[str, int]:
        ties, roster = self._state.ties, self._state.roster
        return {
            roster.name(ties.target.item(row)): row for row in ties.rows_of(self._slot).tolist()
        }

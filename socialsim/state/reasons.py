"""The words for why a tie changed."""

import re
from typing import NamedTuple

from socialsim.engine.agents import Agent
from socialsim.engine.feature import Cause

UNDATED = -1.0
AUTHORED = Cause("authored", "their history")

_BLANKS = re.compile(r"\{(actor|target|teller)\}")


class Sentence(NamedTuple):
    """A sentence with blanks for people. It is filled in when read, since labels may change."""

    template: str
    actor: Agent | None = None
    target: Agent | None = None
    teller: Agent | None = None

    def __str__(self) -> str:
        def fill(blank: re.Match[str]) -> str:
            agent: Agent | None = getattr(self, blank[1])
            return blank[0] if agent is None else agent.label

        return _BLANKS.sub(fill, self.template)

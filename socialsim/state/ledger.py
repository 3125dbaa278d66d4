"""Why a tie is as it is: the causes of change, and the words for a deed."""

import re
from enum import IntEnum
from typing import NamedTuple

from socialsim.state.roster import Agent

UNDATED = -1.0

_BLANKS = re.compile(r"\{(actor|target|teller)\}")


class Cause(IntEnum):
    """The fields of a tie's running totals. Saves hold these numbers, so only add to the end."""

    AUTHORED = 0
    CONVERSATION = 1
    TRIAD = 2
    DYAD = 3
    DECAY = 4
    DEED = 5
    WITNESS = 6
    GOSSIP = 7
    ATTRACTION = 8
    JEALOUSY = 9


class Account(NamedTuple):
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

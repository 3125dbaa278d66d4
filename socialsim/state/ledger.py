"""Why a tie is as it is: the causes of change, and the deeds that are remembered by name."""

import re
from enum import IntEnum
from typing import NamedTuple

from socialsim.state.roster import Agent

UNDATED = -1.0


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

        return re.sub(r"\{(actor|target|teller)\}", fill, self.template)


class Memory(NamedTuple):
    cause: Cause
    amount: float
    seconds: float
    account: Account


def remember(memories: list[Memory], memory: Memory, most: int) -> None:
    """Keep the newest, and the others that mattered most. The totals still hold the rest."""
    while memories and len(memories) >= most:
        sizes = [abs(old.amount) for old in memories]
        del memories[sizes.index(min(sizes))]
    memories.append(memory)

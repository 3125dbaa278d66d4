"""The choices that come after dawn."""

import random

from socialsim.story.case import TOOLS, Outcome
from socialsim.story.dealing.night import crime_of, scheme_for
from socialsim.story.dilemmas.deck import Casting, Dilemma
from socialsim.story.endings import next_case

_OFFERED = 3


def pack(cast: Casting) -> Dilemma | None:
    """`a` writes for help, and the tinker takes one thing more."""
    player, seed = cast.player, cast.society.seed
    nights = next_case(player) if player.memo.get("rested") else None
    if not (nights and (a := nights[-1].next_accused)):
        return None
    others = [tool for tool in TOOLS if tool not in player.plot.tools]
    tools = random.Random(f"kit {seed} {len(nights)}").sample(others, _OFFERED)
    words = {"next_crime": crime_of(seed, len(nights)), "scheme": scheme_for(seed, len(nights))}
    people = {"a": a} | ({"b": nights[-1].at_large} if nights[-1].at_large else {})
    return Dilemma("pack", people, [Outcome(key=tool, tool=tool) for tool in tools], words)

"""The choices that come after dawn."""

import random

from socialsim.story.case import KEEPSAKES, TOOLS, Outcome, scheme_for
from socialsim.story.dilemmas.casting import Casting, Dilemma
from socialsim.story.letters import LETTERS_NEEDED, buyers, writer_at_large
from socialsim.story.plot import has_next_case
from socialsim.story.years import next_case

_OFFERED = 3


def unmask(cast: Casting) -> Dilemma | None:
    """The player has one guess at the Well-Wisher, `a`. It may come from the second year on."""
    player, plot = cast.player, cast.player.plot
    a = writer_at_large(cast.society, plot)
    if not (a and player.memo.get("rested") and plot.earlier):
        return None
    others = [name for name in buyers(cast.society, plot) if name != a]
    answers = [Outcome(key="right", picks=a)]
    answers += [Outcome(key="wrong", picks=name, foe=name) for name in others]
    cast.rng.shuffle(answers)
    early = player.letters < LETTERS_NEEDED and has_next_case(cast.society, plot)
    answers += [Outcome(key="wait")] * early
    words = {
        "trade": plot.callings[a],
        "letters": "all" if player.letters == LETTERS_NEEDED else "some",
    }
    return Dilemma("unmask", {"a": a}, answers, words, blind=True)


def pack(cast: Casting) -> Dilemma | None:
    """`a` writes for help, and the tinker takes one thing more."""
    player, seed = cast.player, cast.society.seed
    nights = next_case(player) if player.memo.get("rested") else None
    if not (nights and (a := nights[-1].next_accused)):
        return None
    given = KEEPSAKES[player.plot.law.kind] if player.plot.villages else None
    others = [tool for tool in TOOLS if tool not in (*player.plot.tools, given)]
    tools = random.Random(f"kit {seed} {len(nights)}").sample(others, _OFFERED)
    words = {
        "next_crime": player.plot.crime(seed, len(nights)),
        "scheme": scheme_for(seed, len(nights)),
    }
    people = {"a": a} | ({"b": nights[-1].at_large} if nights[-1].at_large else {})
    return Dilemma("pack", people, [Outcome(key=tool, tool=tool) for tool in tools], words)

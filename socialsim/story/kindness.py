"""The accused's secret kindnesses. A neighbour tells the tale, and leaves out whom it was for.

The player must work that out from the callings. The words are in neighbours.ftl.
"""

import random

from socialsim.story.case import HURT
from socialsim.story.circles import kin_of
from socialsim.story.doubts import clout
from socialsim.story.player import Player

_OPEN_TO_IT = ("unsure", "grudge", "witness", "accuser", "smeared", "circle")
_UNWILLING = ("grudge", "smeared", "accuser", *HURT)


def kindnesses(player: Player) -> dict[str, str]:
    """Whom each that the player has heard of was for, with who told it."""
    return {entry["kindness"]: entry["target"] for entry in player.diary if "kindness" in entry}


def next_kindness(player: Player, teller: str) -> str | None:
    """Whom the tale is of, if this neighbour has one to tell. A night has one."""
    plot, heard = player.plot, kindnesses(player)
    # Someone who has had one in another village should not see it coming.
    early = player.memo.get("villages_won") and len(player.made("ask")) <= player.society.seed % 2
    # As the evening found them: a peace of an hour ago is too fresh.
    mind = plot.case.minds.get(teller) if plot.case else None
    if heard or early or mind is None or mind.kind in _UNWILLING:
        return None
    barred = {teller, *plot.suspects, *kin_of(player.society, plot.accused or "")}
    barred |= {name for night in plot.earlier for name in night.kindnesses}
    owing = [
        name
        for name, mind in player.minds.items()
        if mind.kind in _OPEN_TO_IT and name in plot.callings and not player.is_for_accused(name)
    ]
    barred |= {name for name in owing if not clout(player, name)}
    rng = random.Random(f"kindness {player.society.seed} {len(plot.earlier)}")
    return rng.choice(left) if (left := [name for name in owing if name not in barred]) else None

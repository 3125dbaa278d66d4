"""What follows from the notebook and the web alone, for a bot or a tip. It never sees the case."""

from typing import NamedTuple

from socialsim.story.accounts import disputed, looks_of
from socialsim.story.circles import side_of
from socialsim.story.notebook import account_of, latest_version, versions
from socialsim.story.player import Player

_LIARS = 2


class Findings(NamedTuple):
    liars: list[str]
    """The suspects whose first account is known to be false."""
    candidates: list[str]
    """Those who may still have done it."""


def is_disinterested(player: Player, speaker: str, suspect: str, *, confirms: bool) -> bool:
    """A friend would confirm a story anyway, and a foe deny it."""
    side = side_of(player.society.affinity(speaker, suspect))
    return side != ("friend" if confirms else "foe")


def findings(player: Player) -> Findings:
    plot, heard = player.plot, versions(player)
    if plot.case is None:
        return Findings([], [])
    liars, cleared, caught = [], set[str](), set[str]()
    for suspect in plot.suspects:
        first, admitted = account_of(player, suspect, 0), bool(latest_version(player, suspect))
        lied = admitted
        for speaker, version in heard:
            said = account_of(player, speaker, version)
            if speaker != suspect and said[1].place == first[1].place:
                confirms = suspect not in disputed(plot, said, first)
                if version or is_disinterested(player, speaker, suspect, confirms=confirms):
                    cleared |= {suspect} if confirms else set()
                    lied |= not confirms
        if admitted and (host := account_of(player, suspect, 1)[1].host):
            if latest_version(player, host):
                cleared.add(suspect)
            elif any(e["target"] == host and e.get("frank") for e in player.diary):
                caught.add(suspect)
        liars += [suspect] * lied
    left = [
        name for name in (liars if len(liars) == _LIARS else plot.suspects) if name not in cleared
    ]
    if latest_version(player, plot.case.witness):
        looks = {name: looks_of(player.society, name) for name in left}
        left = [name for name in left if plot.case.look in looks[name]] or left
    return Findings(liars, [name for name in left if name in caught] or left)

"""What a dilemma is, and who in the village is free to play in one."""

import random
from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from socialsim.story.case import PERSUADED, Outcome
from socialsim.story.circles import kin_of, side_of
from socialsim.story.doubts import clout, doubts, following, holding, is_beholden, led_by
from socialsim.story.player import Player

_WHIM = 0.2


class Dilemma(NamedTuple):
    kind: str
    people: dict[str, str]
    answers: list[Outcome]
    words: Mapping[str, str] = MappingProxyType({})
    """What its lines select on."""
    blind: bool = False
    """Whether it is a riddle, whose stakes would give it away."""


class Casting:
    """Who is there to be cast. Nobody comes to the player twice in a night."""

    def __init__(self, player: Player) -> None:
        plot = player.plot
        assert plot.case and plot.accused and plot.accuser
        self.player, self.society, self.affinity = player, player.society, player.society.affinity
        self.case, self.accused, self.accuser = plot.case, plot.accused, plot.accuser
        self.rng = random.Random(
            f"cast {self.society.seed} {len(plot.earlier)} {len(player.decisions)}"
        )
        used = {name for each in player.decisions for name in each.people.values()}
        used |= {each.outcome.seen_by or "" for each in player.decisions}
        self.doubters = [
            name for name in doubts(player) if name not in used and clout(player, name)
        ]
        # Proof would win some anyway, and a follower's vote is their leader's to give.
        later = holding(player, ("culprit", "follower"))
        self.open = [name for name in self.doubters if name not in later]
        fresh = {name: mind.kind for name, mind in player.minds.items() if name not in used}
        self.loyal = [name for name, kind in fresh.items() if kind == "loyal"]
        self.won = [n for n, kind in fresh.items() if kind in PERSUADED and clout(player, n)]

    def best(self, names: Iterable[str], worth: Callable[[str], float]) -> str | None:
        return max(names, key=lambda n: worth(n) + self.rng.gauss(0, _WHIM), default=None)

    def followers(self, name: str) -> int:
        return sum(each in self.doubters for each in led_by(self.player, name))

    def dearest(self, name: str, among: Iterable[str]) -> list[str]:
        """Their family, and then their friends."""
        kin = kin_of(self.society, name)
        dear = (n for n in among if n != name)
        dear = (n for n in dear if n in kin or side_of(self.affinity(n, name)) == "friend")
        return sorted(dear, key=lambda n: -self.affinity(n, name) - (n in kin))

    def onlooker(self, *but: str) -> str | None:
        """Someone who would tell, and who can still be won."""
        won = {*but, *following(self.player, but)}
        left = (n for n in self.open if n not in won and not is_beholden(self.player, n))
        return self.best(left, lambda name: -self.followers(name))

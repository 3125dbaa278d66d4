"""Deals the village's law, once each voter has a doubt: whose votes count, and how many win."""

import random
from collections import Counter
from collections.abc import Callable, Collection
from itertools import combinations

from socialsim import Society
from socialsim.story.case import DOUBTS, Law
from socialsim.story.circles import circles_of, kin_of
from socialsim.story.plot import Plot, voters

SUSPECTED_FRIENDS = 6
"""Under the law of the beans."""
_TURNCOATS, _JARS = 2, 3
_JURORS = {"culprit": 3, "follower": 4, "others": 2}
_HEIRS_DEAD, _ACCUSERS_DEAD = (3, 2, 2), 3
_STUBS = (3, 3, 6, 6, 6)
_QUICK = ("unsure", "grudge")
"""The doubts that one move can answer."""


class _Roll:
    """The doubters whom a law may single out. Naming a suspect would lose none of them."""

    def __init__(self, society: Society, plot: Plot, rng: random.Random) -> None:
        assert plot.case
        self.society, self.plot, self.rng, self.minds = society, plot, rng, plot.case.minds
        self.cast = voters(society, plot)
        self.usual = plot.votes_needed or len(self.cast) // 2 + 1
        self.led = Counter(mind.about for mind in self.minds.values() if mind.kind == "follower")
        self._kin = {name for each in plot.suspects for name in kin_of(society, each)}
        self._at_risk = {*self._kin, *plot.suspects}
        self._left = [
            name
            for name, mind in self.minds.items()
            if mind.kind in DOUBTS and name not in (*plot.suspects, plot.case.keeper)
        ]

    def take(self, count: int, kinds: Collection[str], fit: Callable[[str], float]) -> list[str]:
        """With one of these doubts, as far as there are any."""

        def worth(name: str) -> float:
            mind = self.minds[name]
            tied = name in self._kin or (mind.kind == "follower" and mind.about in self._at_risk)
            return 9 * (mind.kind in kinds) - 8 * tied + fit(name) + self.rng.random()

        taken = []
        for _ in range(min(count, len(self._left))):
            taken.append(max(self._left, key=worth))
            self._left.remove(taken[-1])
        return taken


def _jury(roll: _Roll) -> Law:
    """Those who sway the jurors mostly sit elsewhere."""
    jurors = roll.take(_JURORS["culprit"], ("culprit",), lambda name: -roll.led[name])
    for _ in range(_JURORS["follower"]):
        leaders = {roll.minds[name].about for name in jurors}
        fresh = {name for name, mind in roll.minds.items() if mind.about not in leaders}
        jurors += roll.take(1, ("follower",), fresh.__contains__)
    others = {*DOUBTS} - {*_JURORS}
    jurors += roll.take(_JURORS["others"], others, lambda name: -roll.led[name])
    weights = {name: int(name in jurors) for name in roll.cast}
    return Law(kind="jury", needed=len(jurors) - 1, weights=weights)


def _graves(roll: _Roll) -> Law:
    """The dead go to those whom nobody follows, or there would be nothing to weigh."""
    heirs = roll.take(len(_HEIRS_DEAD), {*DOUBTS} - {"culprit"}, lambda name: -roll.led[name])
    dead = dict(zip(heirs, _HEIRS_DEAD, strict=False)) | {roll.plot.accuser or "": _ACCUSERS_DEAD}
    weights = {name: 1 + count for name, count in dead.items()}
    needed = roll.usual + sum(dead.values()) // 2 + 1
    return Law(kind="graves", needed=needed, weights=weights)


def _tables(roll: _Roll) -> Law:
    return Law(kind="tables", needed=len({*circles_of(roll.society, roll.plot.player).values()}))


def _candles(roll: _Roll) -> Law:
    """The shortest go to those who can be won in time."""
    candles: dict[str, int] = {}
    for moves in _STUBS:
        kinds = _QUICK if moves == _STUBS[0] else (*_QUICK, "witness", "accuser", "circle")
        taken = roll.take(1, kinds, lambda name: roll.led[name])
        candles |= {name: moves for name in taken if roll.minds[name].kind in kinds}
    return Law(kind="candles", candles=candles)


def _beans(roll: _Roll) -> Law:
    """The jars leave one pair in doubt, and it takes them all."""
    friends, rng = [name for name, mind in roll.minds.items() if mind.kind == "loyal"], roll.rng
    # The accuser's own family would need no paying.
    kin, pairs = kin_of(roll.society, roll.plot.accuser or ""), [*combinations(friends, _TURNCOATS)]
    turncoats = sorted(friends, key=lambda name: (name in kin) + rng.random())[:_TURNCOATS]

    def possible(jars: Collection[list[str]]) -> int:
        def fits(pair: Collection[str]) -> bool:
            return all(len({*pair} & {*jar}) == len({*turncoats} & {*jar}) for jar in jars)

        return sum(map(fits, pairs))

    while True:
        jars = [sorted(rng.sample(friends, rng.choice((3, 4)))) for _ in range(_JARS)]
        telling = possible(jars) == 1 and all(possible(two) > 1 for two in combinations(jars, 2))
        if telling and all({*jar} & {*turncoats} for jar in jars):
            return Law(
                kind="beans",
                needed=min(roll.usual + _TURNCOATS, len(roll.cast) - 2),
                turncoats=sorted(turncoats),
                jars=jars,
            )


_LAWS: dict[str, Callable[[_Roll], Law]] = {
    "hands": lambda _: Law(),
    "jury": _jury,
    "graves": _graves,
    "tables": _tables,
    "candles": _candles,
    "beans": _beans,
}


def deal_law(society: Society, plot: Plot, rng: random.Random) -> Law:
    return _LAWS[plot.law.kind](_Roll(society, plot, rng))

"""The village as the evening finds it: its circles and its mood."""

import random
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import combinations
from statistics import fmean

from socialsim import Society
from socialsim.story.plot import Plot, voters

_CIRCLE_SIZE = 6
_CIRCLE_CONTACT = 6.0
"""The contact weight with which two people of one circle begin."""
_WHIM = 0.2
"""How far chance bends a choice between people, in affinity."""
_MOOD = 0.25
"""How far tonight's feeling toward the accused may stray from the scene's."""
_NEIGHBOURLY = 0.6
"""The accused thinks better of the village than it does of them."""
_CRUSHES = 3


class Neighbours:
    """Chooses people by how close they are."""

    def __init__(self, society: Society, plot: Plot, rng: random.Random) -> None:
        self.society, self.rng, self.cast = society, rng, voters(society, plot)
        self.free = list(self.cast)
        self.remembered: set[str] = set()
        """Whose vote an earlier night has settled, so that no part may overrule it."""
        self.blameless: set[str | None] = set()
        """They may be suspected, but did not do it. Nobody does it twice."""
        self._groups = {name: set(society.person(name).groups) for name in self.cast}

    def closeness(self, one: str, other: str) -> float:
        felt = self.society.affinity(one, other) + self.society.affinity(other, one)
        return felt / 2 + 0.25 * bool(self._groups[one] & self._groups[other])

    def best(self, names: Iterable[str], worth: Callable[[str], float]) -> str:
        return max(names, key=lambda name: worth(name) + self.rng.gauss(0, _WHIM))

    def take(self, worth: Callable[[str], float], whim: float = 1.0) -> str:
        """The best of those who are still `free`; with a negative `whim`, the worst."""
        self.free.remove(name := self.best(self.free, lambda name: worth(name) / whim))
        return name

    def least_liked_by(self, judge: str, names: Iterable[str]) -> str:
        return self.best(names, lambda name: -self.society.affinity(judge, name))


def form_circles(
    society: Society, plot: Plot, rng: random.Random, loyal: Sequence[str] = ()
) -> None:
    """The smallest circle takes whoever is closest to it. The parties have one each."""
    village = Neighbours(society, plot, rng)
    heads = [plot.accused or "", plot.accuser or ""]
    left = [name for name in village.cast if name not in (*heads, *loyal)]
    while len(heads) < len(village.cast) // _CIRCLE_SIZE:
        heads.append(village.best(left, lambda n: -max(village.closeness(n, h) for h in heads)))
        left.remove(heads[-1])
    circles = [[head] for head in heads]
    circles[0] += loyal
    while left:
        circle = min(circles, key=len)
        near = {name: 2 * fmean(village.closeness(name, m) for m in circle) for name in left}
        circle.append(village.best(left, near.__getitem__))
        left.remove(circle[-1])
    for head, *members in circles:
        society.set_cluster(head, None)
        society.set_clusters(dict.fromkeys(members, society.cluster(head)))
    pairs = [pair for circle in circles for pair in combinations(circle, 2)]
    # Enough to outweigh the company that anyone kept in the past, or they would drift back to it.
    kept = max(sum(society.contacts(name).values()) for name in village.cast) if plot.night else 0
    society.interact_many([a for a, _ in pairs], [b for _, b in pairs], _CIRCLE_CONTACT + kept)


def set_moods(society: Society, plot: Plot, rng: random.Random) -> None:
    """Everyone knows both parties. Old feelings rest as they are: only new ones fade."""
    cast, accused, accuser = voters(society, plot), plot.accused or "", plot.accuser or ""
    _start_crushes(Neighbours(society, plot, rng), plot)
    for name in cast:
        if name not in (accused, accuser):
            mood = rng.uniform(-_MOOD, _MOOD)
            society.adjust_affinity(name, accused, mood, "the charge")
    for name in cast:
        if name != accused and not society.affinity(accused, name):
            society.set_affinity(accused, name, _NEIGHBOURLY, reason="a kind neighbour")
    strangers = [name for name in cast if name != accuser and not society.affinity(name, accuser)]
    society.set_affinities(strangers, [accuser] * len(strangers), 0.0)
    bonded = {(bond.source, bond.target) for bond in society.bonds()}
    for tie in society.ties():
        if tie.affinity and not tie.baseline and (tie.source, tie.target) not in bonded:
            society.set_affinity(tie.source, tie.target, tie.affinity, baseline=tie.affinity)


def _start_crushes(village: Neighbours, plot: Plot) -> None:
    """Tonight's fancies replace the scene's, among dancers who are not drawn to the accused."""
    society, accused = village.society, plot.accused
    admirers = {each.target for each in society.attractions(accused)}
    dancers = [name for name in plot.dancers if name not in {accused, *admirers}]
    for each in society.attractions():
        # Were the accused drawn to anyone, the rule would undo each match made through them.
        if each.target == accused or {each.source, each.target} <= {*dancers}:
            society.set_attraction(each.source, each.target, False)
    village.rng.shuffle(dancers)
    for _ in range(min(_CRUSHES, len(dancers) // 2)):
        admirer = dancers.pop()
        kin = {bond.target for bond in society.bonds(admirer)}
        if choices := [name for name in dancers if name not in kin]:
            fancied = village.best(choices, partial(village.closeness, admirer))
            dancers.remove(fancied)
            society.set_attraction(fancied, admirer, felt=False)

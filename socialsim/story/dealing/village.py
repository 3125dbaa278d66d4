"""The village as the evening finds it: its circles, its mood, and what it has heard."""

import random
from collections.abc import Callable, Iterable
from functools import partial
from itertools import combinations
from statistics import fmean

from socialsim import Request, Society
from socialsim.story.circles import side_of
from socialsim.story.dealing.past import pass_days
from socialsim.story.plot import Plot, voters
from socialsim.story.vote import POINT_WORTH, Pollster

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
_FRIENDS, _FOES = 4, 1
_DAYS_SINCE = 3
_LOYAL, _LOYALTY = 4, 10.0


class Neighbours:
    """Chooses people by how close they are."""

    def __init__(self, society: Society, plot: Plot, rng: random.Random) -> None:
        self.society, self.rng, self.cast = society, rng, voters(society, plot)
        self._groups = {name: set(society.person(name).groups) for name in self.cast}

    def closeness(self, one: str, other: str) -> float:
        felt = self.society.affinity(one, other) + self.society.affinity(other, one)
        return felt / 2 + 0.25 * bool(self._groups[one] & self._groups[other])

    def best(self, names: Iterable[str], worth: Callable[[str], float]) -> str:
        return max(names, key=lambda name: worth(name) + self.rng.gauss(0, _WHIM))


def form_circles(society: Society, plot: Plot, rng: random.Random) -> None:
    """Each circle in turn takes whoever is closest to it. The parties have one each."""
    village = Neighbours(society, plot, rng)
    heads = [plot.accused or "", plot.accuser or ""]
    left = [name for name in village.cast if name not in heads]
    while len(heads) < len(village.cast) // _CIRCLE_SIZE:
        heads.append(village.best(left, lambda n: -max(village.closeness(n, h) for h in heads)))
        left.remove(heads[-1])
    circles = [[head] for head in heads]
    for turn in range(len(left)):
        circle = circles[turn % len(circles)]
        near = {name: 2 * fmean(village.closeness(name, m) for m in circle) for name in left}
        circle.append(village.best(left, near.__getitem__))
        left.remove(circle[-1])
    for head, *members in circles:
        society.set_cluster(head, None)
        society.set_clusters(dict.fromkeys(members, society.cluster(head)))
    pairs = [pair for circle in circles for pair in combinations(circle, 2)]
    society.interact_many([a for a, _ in pairs], [b for _, b in pairs], _CIRCLE_CONTACT)


def hear_of_the_fire(society: Society, plot: Plot, rng: random.Random) -> None:
    """The witness has told everyone, and feeling runs as high as the story's `shortfall` says."""
    assert plot.night and plot.case and plot.accused and plot.accuser
    cast, witness = voters(society, plot), plot.case.witness
    society.set_affinity(
        plot.accuser, plot.accused, -0.9, pinned=True, reason="the burning of the barn"
    )
    _settle_old_ties(society, plot)
    # In the days since the fire, people have come round to their friends' view of the parties.
    pass_days(society, _DAYS_SINCE, systems=("triad", "routine"))
    told = society.plant_rumor(witness, plot.night.sighting, plot.accused, true=True)
    for name in cast:
        if name != witness:
            society.tell(witness, name, told)
    # However high feeling runs, the accused's closest friends stand by them.
    others = (name for name in cast if name not in (plot.accused, plot.accuser, witness))
    for name in sorted(others, key=lambda name: -society.affinity(name, plot.accused or ""))[
        :_LOYAL
    ]:
        society.set_prior(name, plot.accused, _LOYALTY)
    _set_outrage(society, plot, plot.night.shortfall)


def _settle_old_ties(society: Society, plot: Plot) -> None:
    """What is in the air tonight is how people feel about the two parties, and the player.

    Other ties are years old, and stand still. Only each person's strongest play a part.
    """
    assert plot.case
    cast, parties = voters(society, plot), (plot.accused or "", plot.accuser or "")
    kept = {(bond.source, bond.target) for bond in society.bonds()}
    kept |= {(name, parties[1]) for name in (parties[0], *plot.suspects)}
    for suspect in plot.suspects:
        kept |= {(name, suspect) for each in plot.case.accounts[suspect] for name in each.company}
    for name in cast:
        ties = sorted(society.ties(name), key=lambda tie: -tie.affinity)
        ties = [tie for tie in ties if tie.target not in parties]
        strongest = (*ties[:_FRIENDS], *ties[-_FOES:])
        kept |= {(name, t.target) for t in strongest if side_of(t.affinity) != "neither"}
        for tie in ties:
            if (name, tie.target) not in kept:
                society.remove_tie(name, tie.target)
        for party in (each for each in parties if each != name):
            society.set_affinity(name, party, None)
    for source, target in sorted(kept):
        if target != parties[0]:
            society.set_affinity(source, target, None, pinned=True)


def _set_outrage(society: Society, plot: Plot, shortfall: float) -> None:
    """Sets what the vote's request needs, so that no village is won or lost before it begins."""
    request = society.definitions(Request)[plot.vote or ""]
    won, lost = -30.0, 40.0
    while lost - won > 0.25:
        needs = (won + lost) / 2
        society.define(request.model_copy(update={"needs": needs}))
        poll = Pollster(society, plot).poll()
        won, lost = (needs, lost) if poll and poll.won else (won, needs)
    society.define(request.model_copy(update={"needs": won + shortfall / POINT_WORTH["accused"]}))


def set_moods(society: Society, plot: Plot, rng: random.Random) -> None:
    """Everyone knows both parties. Old feelings rest as they are: only new ones fade."""
    cast, accused, accuser = voters(society, plot), plot.accused or "", plot.accuser or ""
    _start_crushes(Neighbours(society, plot, rng), plot)
    for name in cast:
        if name not in (accused, accuser):
            mood = rng.uniform(-_MOOD, _MOOD)
            society.adjust_affinity(name, accused, mood, "how the fire has struck them")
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

"""Gives each voter the one doubt that holds them back, as their own ties suggest it."""

import random
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import pairwise, permutations

import esper

from socialsim import Society
from socialsim.components import Cluster
from socialsim.story.case import STAUNCH, Mind
from socialsim.story.circles import (
    DOUBTING,
    WON,
    attachment,
    circles_of,
    friends_of,
    kin_of,
    side_of,
)
from socialsim.story.dealing.laws import SUSPECTED_FRIENDS
from socialsim.story.dealing.village import Neighbours, form_circles
from socialsim.story.plot import Plot, keepers_of, voters

_LOYAL, _MOST_LOYAL = 3, 4
"""With whoever knows the alibi."""
_TEMPERS = {
    "grudges": {"culprit": 3, "follower": 7, "grudge": 4, "unsure": 2, "witness": 1, "accuser": 1},
    "hearsay": {"culprit": 3, "follower": 7, "witness": 4, "accuser": 2, "unsure": 2},
    "cliques": {"culprit": 3, "follower": 7, "circle": 4, "unsure": 3, "witness": 1},
}
"""How the doubts are shared out among those who would banish."""
_MOST_FOLLOWERS = 2
_LEADING = 1.0
_FRIENDS, _FOES = 4, 1
_CLEAR_VIEW = 0.12
"""How far a leader's change of heart must outweigh a follower's other ties."""


def deal_minds(society: Society, plot: Plot, rng: random.Random) -> dict[str, dict[str, str]]:
    """Forms the circles too, and leaves every tie pinned but the followers' to the accused."""
    village = _Village(society, plot, rng)
    village.choose()
    village.settle()
    return {name: mind.model_dump(exclude_none=True) for name, mind in village.minds.items()}


def _remembering(society: Society, plot: Plot) -> dict[str, Mind]:
    """Whoever was saved remembers it for good. Other debts and grievances last a year."""
    cleared = [*plot.spared, *(each.returns for each in plot.earlier if each.returns)]
    kinds = dict.fromkeys(cleared, "indebted")
    for last in plot.earlier[-1:]:
        kinds |= dict.fromkeys(last.friends, "indebted") | dict.fromkeys(last.foes, "slighted")
    exposed = {old.at_large for old, new in pairwise(plot.earlier) if new.reopened}
    kinds |= {n: "fearful" for each in plot.earlier if (n := each.at_large) and n not in exposed}
    # Nobody would banish their own people to spite a tinker.
    dear = {*kin_of(society, plot.accused or ""), *friends_of(society, plot.accused or "", "")}
    return {n: Mind(kind=kind) for n, kind in kinds.items() if kind != "slighted" or n not in dear}


class _Village(Neighbours):
    def __init__(self, society: Society, plot: Plot, rng: random.Random) -> None:
        super().__init__(society, plot, rng)
        assert plot.case and plot.accused and plot.accuser
        self._plot, self._case = plot, plot.case
        self._accused, self._accuser = plot.accused, plot.accuser
        self._knowing = keepers_of(plot, "alibi")
        self.minds = _remembering(society, plot) | dict.fromkeys(self._knowing, Mind(kind="knows"))
        self.minds[plot.case.witness] = Mind(kind="sworn")
        voting = {*self.cast} - {plot.accused, plot.accuser}
        self.minds = {name: mind for name, mind in self.minds.items() if name in voting}
        self.free = [n for n in self.cast if n not in (*self.minds, plot.accused, plot.accuser)]
        self._before = plot.earlier[-1].minds if plot.earlier else {}
        # The ties that the mystery or a bond turns on.
        self._needed = {(bond.source, bond.target) for bond in society.bonds()}
        self._needed |= {(name, plot.accuser) for name in (plot.accused, *plot.suspects)}
        for name, (first, *_) in plot.case.accounts.items():
            self._needed |= {(name, first.topic)} if first.topic in plot.suspects else set()
        self._needed |= set(plot.case.bystanders.items())

    def choose(self) -> None:
        society, affinity = self.society, self.society.affinity
        accused, suspects = self._accused, self._plot.suspects
        kin = {n for n in kin_of(society, accused) & {*self.free} if affinity(n, accused) > 0}
        count = min(max(len(kin) + len(self._knowing), _LOYAL), _MOST_LOYAL) - len(self._knowing)
        loyal = [
            self.take(lambda n: affinity(n, accused) + 3 * (n in kin) - (n in suspects))
            for _ in range(count)
        ]
        self.minds |= dict.fromkeys(loyal, Mind(kind="loyal"))
        form_circles(society, self._plot, self.rng, [*loyal, *self._knowing])
        while self._case.law.kind == "beans" and len(loyal) < SUSPECTED_FRIENDS:
            loyal.append(self.take(lambda n: affinity(n, accused) - 9 * (n in suspects)))
            self.minds[loyal[-1]] = Mind(kind="loyal")
        shares = Counter(_TEMPERS[self._case.temper])
        counts = Counter({k: round(n * len(self.free) / shares.total()) for k, n in shares.items()})
        leaders = self._pair_off(counts["follower"])
        circles = circles_of(society, self._plot.player)
        related = {name for suspect in suspects for name in kin_of(society, suspect)}
        knowing = {
            n
            for n in self.free
            if any(s.actor == self._accuser != n != s.target for s in society.secrets(n))
        }
        fits: dict[str, Callable[[str], float]] = {
            "witness": partial(self.closeness, self._case.witness),
            "accuser": lambda n: affinity(n, self._accuser) - (n in suspects) - 9 * (n in knowing),
            "grudge": lambda n: -affinity(n, accused),
            "unsure": lambda n: max(affinity(n, each) for each in (*loyal, *leaders) if each != n),
            "circle": lambda n: -attachment(society, n, circles[n]) - 9 * (accused in circles[n]),
            "culprit": lambda n: -9.0 * (n in suspects) - 3 * (n in related),
        }
        about = {"witness": self._case.witness, "accuser": self._accuser}
        # Nobody could follow those who make up their minds only at the hearing.
        self.free = [name for name in self.free if name not in leaders]
        for kind in ("culprit", "circle"):
            for _ in range(min(counts[kind], len(self.free))):
                self.minds[self.take(fits[kind])] = Mind(kind=kind)
        self.free += [name for name in leaders if name not in self.minds]
        rest = [kind for kind in shares.elements() if kind not in ("circle", "culprit", "follower")]
        self.rng.shuffle(rest)
        kinds = [rest[at % len(rest)] for at in range(len(self.free))]
        for kind in sorted(kinds, key=["accuser", "grudge", "unsure", "witness"].index):
            # Those whom others follow think for themselves, unless all go by hearsay.
            lead = _LEADING if (kind in about) == (self._case.temper == "hearsay") else -_LEADING
            worth = {
                n: fits[kind](n) + lead * (n in leaders) - self._had(n, kind) for n in self.free
            }
            self.minds[self.take(worth.__getitem__)] = Mind(kind=kind, about=about.get(kind))
        # Whoever could see the hole in the witness's tale does not swear by it.
        if self.minds[self._case.keeper].kind in about:
            self.minds[self._case.keeper] = Mind(kind="unsure")

    def _had(self, name: str, kind: str) -> bool:
        """Last year."""
        return name in self._before and self._before[name].kind == kind

    def _pair_off(self, count: int) -> list[str]:
        """Makes followers of those who are fondest of one person. Returns whom they follow."""
        affinity, led = self.society.affinity, Counter[str]()
        pairs = permutations(self.free, 2)
        # Somebody else's turn, if there is anybody.
        led_before = {mind.about for mind in self._before.values() if mind.kind == "follower"}
        worth = {p: affinity(*p) + self.rng.gauss(0, 0.1) - (p[1] in led_before) for p in pairs}
        pairs_left = [pair for pair in worth if self._would_follow(*pair)]
        while led.total() < count and pairs_left:
            name, leader = max(pairs_left, key=lambda pair: worth[pair] + 0.3 * led[pair[1]])
            self.minds[name] = Mind(kind="follower", about=leader)
            self.free.remove(name)
            self._needed.add((name, leader))
            led[leader] += 1
            pairs_left = [
                (a, b)
                for a, b in pairs_left
                if name not in (a, b)
                and a not in led
                and led[b] < _MOST_FOLLOWERS
                # Two followers who were tied would prop each other up.
                and not {(a, name), (name, a)} & self._needed
            ]
        return list(led)

    def _would_follow(self, name: str, leader: str) -> bool:
        """Whether triad would bring them round with the leader, and never without."""
        affinity = self.society.affinity
        if name in self._plot.suspects or side_of(liking := affinity(name, leader)) != "friend":
            return False
        others = [b for a, b in self._needed if a == name and b not in (leader, self._accused)]
        # Any of the others may be won or lost, but for the accuser.
        pulls = [
            [
                affinity(name, other) * felt
                for felt in (DOUBTING, DOUBTING if other == self._accuser else WON)
            ]
            for other in others
        ]
        without = sum(map(max, pulls)) + DOUBTING * liking
        # A wrong or a great kindness of the accused's would outweigh anybody's example.
        settled = bool(self.society.chronicle(name, self._accused, known_by=name))
        return without < 0 and sum(map(min, pulls)) + WON * liking > _CLEAR_VIEW and not settled

    def _opinion(self, name: str) -> float:
        """Of the accused, as the evening begins."""
        kind = self.minds[name].kind if name in self.minds else ""
        return WON if kind in STAUNCH else 0.0 if kind == "circle" else DOUBTING

    def settle(self) -> None:
        """Old ties stand still for one night, and only each person's strongest play a part."""
        society, accused = self.society, self._accused
        cast = voters(society, self._plot)
        followers = {name for name, mind in self.minds.items() if mind.kind == "follower"}
        drawn = society.attractions()
        for name in cast:
            ties = sorted(society.ties(name), key=lambda tie: -tie.affinity)
            ties = [tie for tie in ties if tie.target != accused]
            strongest = () if name in followers else (*ties[:_FRIENDS], *ties[-_FOES:])
            kept = {tie.target for tie in strongest if side_of(tie.affinity) != "neither"}
            kept |= set() if name in followers else {a.source for a in drawn if a.target == name}
            for tie in ties:
                if tie.target not in kept and (name, tie.target) not in self._needed:
                    society.remove_tie(name, tie.target)
        # Talk would make the ties that are missing, and triad would run away with them.
        for source, target in permutations(cast, 2):
            if target != accused:
                society.set_affinity(source, target, None, pinned=True)
        for name in (each for each in cast if each != accused):
            felt, pinned = self._opinion(name), name not in followers
            society.set_affinity(name, accused, felt, pinned=pinned, reason="the charge")
        # Only those who go with the crowd would change circles tonight.
        with society.world():
            for name in (n for n in cast if self.minds.get(n) != Mind(kind="circle")):
                esper.remove_component(society.entity(name), Cluster)
        assert self._plot.night
        witness = self._case.witness
        told = society.plant_rumor(witness, self._plot.night.sighting, accused, true=True)
        for name in (each for each in cast if each != witness):
            society.tell(witness, name, told)
        rate = society.settings["triad.rate_per_day"] * self._plot.night.triad_speedup
        society.configure({"triad.rate_per_day": rate})

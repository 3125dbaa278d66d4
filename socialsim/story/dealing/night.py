"""Casts the night of the crime: who stands accused, who had cause, and who did it."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle

from socialsim import DeedKind, Society
from socialsim.story.accounts import looks_of
from socialsim.story.case import (
    FRAMING_MOTIVES,
    PUZZLE_OF,
    TEMPERS,
    Case,
    Earlier,
    Law,
    LawKind,
    scheme_for,
)
from socialsim.story.circles import kin_of, side_of
from socialsim.story.dealing.flaws import deal_flaw, decoys
from socialsim.story.dealing.past import pass_days
from socialsim.story.dealing.puzzles import PUZZLES
from socialsim.story.dealing.village import Neighbours
from socialsim.story.dealing.well_wisher import choose_buyers, choose_writer
from socialsim.story.motives import is_vague, wrongs_done_to
from socialsim.story.plot import Plot, adults

_ACCUSED_FRIENDS = 5
_CAUSE_ENOUGH = 0.7
_SEASON_DAYS = 21
_SECRET_KINDS = ("steal", "cheat")
_HUMBLING = ("angel", "diary")
"""Crimes that nobody would do to themselves."""
_BRIBES = 0.2
"""How often an accuser who did not do it has paid the witness all the same."""


class Night(Neighbours):
    """Chooses the parties, and gives them cause."""

    def __init__(
        self, society: Society, plot: Plot, before: Sequence["Night"], earlier: Sequence[Earlier]
    ) -> None:
        super().__init__(society, plot, rng := random.Random(f"night {society.seed} {len(before)}"))
        assert plot.night
        self.before, self._turn = before, society.seed + len(before)
        self.cast, self._callings = adults(society, plot), plot.callings
        self.free, here = list(self.cast), plot.village(society.seed)
        self._law: LawKind = here.law if here else "hands"
        self._plot, self._own_wrongs = plot, here.wrongs if here and not before else []
        self.writer: str | None = (
            before[0].writer if before else choose_writer(society, plot, self.cast)
        )
        self.buyers: list[str] = before[0].buyers if before else []
        if self.writer and not before:
            self.buyers = choose_buyers(society, plot, self.cast, self.writer)
        self._places = rng.sample(plot.night.places, len(plot.night.places))
        # Each night takes up where the one before left off.
        at = self._turn * (len(self._places) - 1) % max(len(plot.night.wrongs), 1)
        self._kinds = plot.night.wrongs[at:] + plot.night.wrongs[:at]
        self._wrongs = {name: wrongs_done_to(society, name) for name in self.cast}
        accusers = {night.accuser for night in before}
        self.blameless = {each.culprit for each in earlier}
        self.remembered = {each.at_large or "" for each in earlier}
        self.remembered |= {name for last in earlier[-1:] for name in (*last.friends, *last.foes)}
        self._foes = [name for last in earlier[-1:] for name in last.foes if name in self.free]
        accused = next((e.next_accused for e in earlier[-1:] if e.next_accused in self.free), None)
        barred = self.remembered | ({accused, *kin_of(society, accused)} if accused else set())
        self.accuser: str = self._cast_as(
            lambda name: self._hatred_of(name) - 9 * (name in accusers) - 99 * (name in barred)
        )
        self.accused: str = self._cast_as(lambda name: self._blame(name) + 99 * (name == accused))
        cause = partial(self._cause, self.accuser)
        # The accused would not point at their own family.
        dear = kin_of(society, self.accused)
        # Somebody whom the player once saved is among the suspects.
        spared = [n.accused for n in earlier if n.left != n.accused and n.accused in self.free]
        self._wronged = [self.take(lambda n: 99 * (n == spared[-1]))] if spared else []
        for _ in self._places[2 + len(self._wronged) :]:
            self._wronged.append(self._cast_as(lambda n: cause(n) - 9 * (n in dear), whim=0.2))
        rng.shuffle(self._wronged)
        self._give_cause()
        if plot.past:
            # A season for word of it to get round, in which nobody makes amends.
            rate = society.settings["life.deeds"]
            society.configure({"life.deeds": 0})
            pass_days(society, _SEASON_DAYS)
            society.configure({"life.deeds": rate})

    def _cast_as(self, fit: Callable[[str], float], whim: float = 1.0) -> str:
        """The Well-Wisher keeps well clear, and nobody is accused twice."""
        tried = {self.writer, *(night.accused for night in self.before)}
        return self.take(lambda name: fit(name) - 99 * (name in tried), whim)

    def _cause(self, victim: str, name: str) -> float:
        """How plain a motive someone has against the victim. One with a story is plainer."""
        dislike = -self.society.affinity(name, victim)
        return dislike + 2 * (dislike > 0.2) * self._wrong(victim, name)

    def _wrong(self, doer: str, name: str) -> float:
        entry = self._wrongs[name].get(doer)
        return entry.weight if entry else 0.0

    def _hatred_of(self, victim: str) -> float:
        causes = sorted(self._cause(victim, name) for name in self.cast if name != victim)
        worst = causes[-len(self._places) :]
        return 2 * sum(worst) / len(worst) + worst[0]

    def _blame(self, name: str) -> float:
        """The accused is known to dislike the accuser, and has a few friends to start from."""
        ties = self.society.ties(target=name)
        friends = sum(side_of(tie.affinity) == "friend" for tie in ties)
        disliked = -self.society.affinity(self.accuser, name)
        cause = min(self._cause(self.accuser, name), 0.5)
        return 4 * cause + disliked - 0.25 * max(_ACCUSED_FRIENDS - friends, 0)

    def _give_cause(self) -> None:
        """Nobody does such a thing over manners. The accuser wrongs any who had no better cause."""
        society = self.society
        own = dict(zip(self._wronged, self._own_wrongs, strict=False))
        for name, kind in zip((*self._wronged, self.accused), cycle(self._kinds), strict=False):
            bitter = side_of(society.affinity(name, self.accuser)) == "foe"
            wrong = self._wrongs[name].get(self.accuser)
            enough = bitter and wrong and wrong.weight >= _CAUSE_ENOUGH and not is_vague(wrong)
            if name in own or not enough:
                society.act(self.accuser, own.get(name, kind), name, [])

    def case(self) -> Case:
        """The witness or the accuser may have done it too, to be rid of the accused."""
        affinity, rng = self.society.affinity, self.rng
        # Nobody would take the word of the accuser's family.
        kin = kin_of(self.society, self.accuser)
        barred = kin | self.remembered
        # Whoever the player crossed last year is glad to swear against a friend of theirs.
        foes = [name for name in self._foes if name in self.free and name not in kin]
        witness = self._cast_as(
            lambda n: (
                affinity(n, self.accuser)
                - 2 * affinity(n, self.accused)
                - 9 * (n in barred)
                + 12 * (n in foes and n not in kin_of(self.society, self.accused))
            )
        )
        at = 2 * self._turn % len(FRAMING_MOTIVES)
        designs = {
            self.accuser: FRAMING_MOTIVES[at],
            witness: "spite" if witness in foes else FRAMING_MOTIVES[at + 1],
        }
        places = dict(zip([*self._wronged, self.accuser, witness], self._places, strict=True))
        crime = self._plot.crime(self.society.seed, len(self.before))
        if crime in _HUMBLING:
            self.blameless.add(self.accuser)
        flaw = deal_flaw(self, self._callings, len(self.before), crime)
        puzzle = PUZZLES[PUZZLE_OF.get(crime, crime)](self, self.accused, places, self._turn, flaw)
        others = decoys(self, self._callings, puzzle.accounts, flaw[0]) if flaw else []
        self.suspects, self.culprit = puzzle.suspects, puzzle.culprit
        # A witness who was off on some secret errand saw nothing at all.
        errand = puzzle.accounts[witness][1:] or rng.random() < _BRIBES
        paid = self.culprit == self.accuser or (errand and self.culprit != witness)
        # A guilty one describes somebody else.
        seen = puzzle.liar if self.culprit == witness else self.culprit
        return Case(
            offence=crime,
            # News travels too slowly for a candle.
            temper="grudges" if self._law == "candles" else TEMPERS[self._turn % len(TEMPERS)],
            law=Law(kind=self._law),
            scheme=scheme_for(self.society.seed, len(self.before)),
            accounts=puzzle.accounts,
            defences=puzzle.defences,
            bystanders=puzzle.bystanders,
            known_for=puzzle.known_for,
            witness=witness,
            writer=self.writer,
            buyers=sorted(self.buyers),
            empty_bottles=sorted(self.buyers[:2]),
            designs=designs,
            keeper=puzzle.keeper,
            flaw=flaw[0] if flaw else None,
            experts=sorted([puzzle.keeper, *others]) if flaw else [],
            look=None if paid else self._look_of(seen),
        )

    def _look_of(self, name: str) -> str:
        """Something that rules out a suspect or two, and never all but one."""
        looks = [looks_of(self.society, suspect) for suspect in self._wronged]
        own = looks_of(self.society, name)
        telling = [look for look in own if 1 < sum(look in each for each in looks) < len(looks)]
        return self.rng.choice(telling or ["cloak"])

    def hide_secrets(self, case: Case) -> None:
        """The accuser and the witness once wronged a neighbour, and somebody saw it."""
        society = self.society
        kinds = [kind for kind in _SECRET_KINDS if kind in society.definitions(DeedKind)]
        parts = (self.accused, case.keeper, *self.suspects)
        others = [name for name in self.cast if name not in parts]
        for doer in (self.accuser, case.witness) if kinds else ():
            victim = self.least_liked_by(doer, (n for n in others if n != doer))
            seeing = [name for name in others if name != victim]
            others.remove(knower := min(seeing, key=partial(self.closeness, doer)))
            kind = self.rng.choice(kinds)
            society.act(doer, kind, victim, [knower], target_knows=False, secret=True)

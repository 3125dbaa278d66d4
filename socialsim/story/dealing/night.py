"""Casts the night of the crime: who stands accused, who had cause, and who did it."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle
from typing import Any

from socialsim import BondKind, DeedKind, Society
from socialsim.story.accounts import looks_of
from socialsim.story.case import CRIMES, DESIGNS, HARDSHIPS, SCHEMES, TEMPERS, Case, Earlier
from socialsim.story.circles import kin_of, side_of
from socialsim.story.dealing.flaws import deal_flaw, decoys
from socialsim.story.dealing.past import pass_days
from socialsim.story.dealing.puzzles import PUZZLES
from socialsim.story.dealing.village import Neighbours
from socialsim.story.letters import choose_writer
from socialsim.story.motives import is_vague, wrongs_done_to
from socialsim.story.plot import Plot, adults, voters

_ACCUSED_FRIENDS = 5
_CAUSE_ENOUGH = 0.7
_SEASON_DAYS, _DAYS_BETWEEN = 21, 39
_TURNS = ("wedding", "parting")
"""What everyone would know of."""
_SECRET_KINDS = ("steal", "cheat")
_WARY = 2 / 3
_IN_LOVE = 0.9
_BRIBES = 0.2
"""How often an accuser who did not do it has paid the witness all the same."""


def crime_of(seed: int, number: int) -> str:
    """Of a village's night, counted from 0."""
    return CRIMES[(seed + number) % len(CRIMES)]


def scheme_for(seed: int, number: int) -> str:
    return random.Random(f"schemes {seed}").sample(SCHEMES, len(SCHEMES))[number % len(SCHEMES)]


def lay_out_night(
    society: Society, plot: Plot, story: dict[str, Any], earlier: Sequence[Earlier]
) -> dict[str, Any]:
    """The story, with its people chosen and its `case`.

    Earlier nights are cast again, to the same people, and their verdicts carried out.
    """
    night, news, cast_before = _Night(society, plot, (), ()), None, len(voters(society, plot))
    exiles: dict[str, Callable[[], None]] = {}
    for outcome in earlier:
        since = society.time.seconds
        if outcome.returns:
            exiles[outcome.returns]()
        if outcome.left:
            exiles[outcome.left] = _banish(society, outcome.left)
        for couple in (each.people for each in outcome.decisions if each.outcome.weds):
            _marry(society, couple["a"], couple["b"])
        pass_days(society, _DAYS_BETWEEN)
        night = _Night(society, plot, (*night.before, night), earlier[: len(night.before) + 1])
        turns = [e for e in society.chronicle() if e.time.seconds > since and e.kind in _TURNS]
        news = turns[-1].id if turns else None
    wins = sum("saved" in each.stars for each in earlier)
    hardships = [HARDSHIPS[(society.seed + len(earlier) + n) % len(HARDSHIPS)] for n in range(wins)]
    case = night.case().model_copy(update={"news": news, "hardships": hardships})
    for hardship in hardships:
        story = story | _harder(plot, hardship)
    night.hide_secrets(case)
    story = story | {"earlier": [each.model_dump(exclude_none=True) for each in earlier]}
    if plot.votes_needed:
        story["votes_needed"] = round(plot.votes_needed * len(voters(society, plot)) / cast_before)
    parts = {"@accused": night.accused, "@accuser": night.accuser, "@witness": case.witness}
    cast: dict[str, Any] = _cast(story, parts)
    return cast | {
        "accused": night.accused,
        "accuser": night.accuser,
        "mystery": cast["mystery"] | {"suspects": night.suspects, "culprit": night.culprit},
        "case": case.model_dump(exclude_defaults=True),
    }


def _harder(plot: Plot, hardship: str) -> dict[str, Any]:
    """The keys of the story that a hardship changes."""
    if hardship == "robbed":
        return {"wares": plot.wares[:1]}
    if hardship == "wary" and plot.campaign:
        often = {"every_minutes": max(plot.campaign.every_minutes * _WARY, 1.0)}
        return {"campaign": plot.campaign.model_dump() | often}
    return {"moves": max(plot.moves - 1, 1)} if hardship == "late" and plot.moves else {}


def _banish(society: Society, name: str) -> Callable[[], None]:
    """Returns what would bring them home, to the family and the feelings that they left."""
    person, bonds = society.person(name), [b for b in society.bonds(name) if not b.secret]
    ties = [*society.ties(name), *society.ties(target=name)]
    society.remove(name)

    def come_home() -> None:
        traits: dict[str, Any] = {**person.traits, "parents": []}
        society.add(name, label=person.label, position=person.position, **traits)
        kinds = society.definitions(BondKind)
        for bond in (each for each in bonds if each.target in society):
            if not (kinds[bond.kind].romantic and kin_of(society, bond.target, partners_only=True)):
                society.set_bond(name, bond.kind, bond.target)
        for tie in (each for each in ties if each.source in society and each.target in society):
            society.set_affinity(tie.source, tie.target, tie.affinity, reason="old times")

    return come_home


def _marry(society: Society, one: str, other: str) -> None:
    if one in society and other in society:
        society.set_bond(one, "spouse", other)
        for each in (a for a in society.attractions() if a.target in (one, other)):
            society.set_attraction(each.source, each.target, False)
        for pair in ((one, other), (other, one)):
            society.set_affinity(*pair, _IN_LOVE, reason="a letter that the tinker carried")


def _cast(value: Any, parts: dict[str, str]) -> Any:
    if isinstance(value, dict):
        cast = {key: _cast(each, parts) for key, each in value.items()}
        return {key: each for key, each in cast.items() if not _names_one_twice(each)}
    if isinstance(value, list):
        return [each for each in (_cast(v, parts) for v in value) if not _names_one_twice(each)]
    return parts.get(value, value) if isinstance(value, str) else value


def _names_one_twice(claim: Any) -> bool:
    return isinstance(claim, dict) and "actor" in claim and claim["actor"] == claim.get("target")


class _Night(Neighbours):
    """Chooses the parties, and gives them cause."""

    def __init__(
        self, society: Society, plot: Plot, before: Sequence["_Night"], earlier: Sequence[Earlier]
    ) -> None:
        super().__init__(society, plot, rng := random.Random(f"night {society.seed} {len(before)}"))
        assert plot.night
        self.before, self._turn = before, society.seed + len(before)
        self.cast, self._callings = adults(society, plot), plot.callings
        self.free = list(self.cast)
        self.writer: str | None = (
            before[0].writer if before else choose_writer(society, plot, self.cast)
        )
        self._places = rng.sample(plot.night.places, len(plot.night.places))
        # Each night takes up where the one before left off.
        at = self._turn * (len(self._places) - 1) % max(len(plot.night.wrongs), 1)
        self._kinds = plot.night.wrongs[at:] + plot.night.wrongs[:at]
        self._wrongs = {name: wrongs_done_to(society, name) for name in self.cast}
        accusers = {night.accuser for night in before}
        self.old_culprits = {each.culprit for each in earlier}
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
        # Somebody whom the player once saved is among the suspects.
        spared = [n.accused for n in earlier if n.left != n.accused and n.accused in self.free]
        self._wronged = [self.take(lambda n: 99 * (n == spared[-1]))] if spared else []
        for _ in self._places[2 + len(self._wronged) :]:
            self._wronged.append(self._cast_as(cause, whim=0.2))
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
        for name, kind in zip((*self._wronged, self.accused), cycle(self._kinds), strict=False):
            bitter = side_of(society.affinity(name, self.accuser)) == "foe"
            wrong = self._wrongs[name].get(self.accuser)
            if not (bitter and wrong and wrong.weight >= _CAUSE_ENOUGH) or is_vague(wrong):
                society.act(self.accuser, kind, name, [])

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
        at = 2 * self._turn % len(DESIGNS)
        designs = {
            self.accuser: DESIGNS[at],
            witness: "spite" if witness in foes else DESIGNS[at + 1],
        }
        places = dict(zip([*self._wronged, self.accuser, witness], self._places, strict=True))
        crime = crime_of(self.society.seed, len(self.before))
        flaw = deal_flaw(self, self._callings, len(self.before))
        puzzle = PUZZLES[crime](self, self.accused, places, self._turn, flaw)
        others = decoys(self, self._callings, puzzle.accounts, flaw[0]) if flaw else []
        self.suspects, self.culprit = puzzle.suspects, puzzle.culprit
        # A witness who was off on some secret errand saw nothing at all.
        errand = puzzle.accounts[witness][1:] or rng.random() < _BRIBES
        paid = self.culprit == self.accuser or (errand and self.culprit != witness)
        # A guilty one describes somebody else.
        seen = puzzle.liar if self.culprit == witness else self.culprit
        return Case(
            offence=crime,
            temper=TEMPERS[self._turn % len(TEMPERS)],
            scheme=scheme_for(self.society.seed, len(self.before)),
            accounts=puzzle.accounts,
            defences=puzzle.defences,
            bystanders=puzzle.bystanders,
            known_for=puzzle.known_for,
            witness=witness,
            writer=self.writer,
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

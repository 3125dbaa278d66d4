"""Casts the clues that a story has written: who keeps each, and whom it is about."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from socialsim import Society
from socialsim.story.dealing.village import Neighbours
from socialsim.story.plot import Claim, Lead, Plot, Role, culprit_of
from socialsim.story.words import fill

_AT_ODDS = -0.2
_CUSTOMERS, _CUSTOMER_REGARD = 2, 0.3
_KEEPERS = 6
_WITNESS_TELLS = 3


def cast_clues(society: Society, plot: Plot, rng: random.Random) -> list[dict[str, Any]]:
    """New leads, as a story would write them."""
    return [lead.model_dump(exclude_none=True) for lead in _Caster(society, plot, rng).leads()]


class _Caster(Neighbours):
    def __init__(self, society: Society, plot: Plot, rng: random.Random) -> None:
        super().__init__(society, plot, rng)
        assert plot.mystery and plot.accused and plot.accuser
        self._mystery, self._accused, self._accuser = plot.mystery, plot.accused, plot.accuser
        self._culprit = culprit_of(society, plot) or ""
        self._decoy = rng.choice([name for name in plot.suspects if name != self._culprit])
        barred = {self._accused, self._culprit, self._decoy}
        taken = {self._accuser, *barred, *(lead.name for lead in plot.leads)}
        crowded = len(self.cast) - len(taken) < _KEEPERS + _CUSTOMERS
        self._free = [name for name in self.cast if name not in (barred if crowded else taken)]

    def _take(self, worth: Callable[[str], float], but: str = "") -> str:
        self._free.remove(name := self.best((n for n in self._free if n != but), worth))
        return name

    def _intensity(self, one: str, other: str) -> float:
        return abs(self.closeness(one, other))

    def leads(self) -> Iterator[Lead]:
        society, accused, culprit = self.society, self._accused, self._culprit
        lover = self._take(partial(self.closeness, accused))
        yield from self._lead("alibi", lover, lover, accused)
        keeper = self._take(partial(self.closeness, culprit))
        yield from self._lead("proof", keeper, culprit, accused)
        witness = self._take(lambda n: self.closeness(n, culprit) - society.affinity(n, accused))
        self._bear_false_witness(witness)
        keeper = self._take(partial(self.closeness, witness))
        yield from self._lead("witness", keeper, witness, accused)
        for suspect in self.rng.sample([culprit, self._decoy], 2):
            role, victim = self._motive(suspect)
            keeper = self._take(partial(self._intensity, suspect), but=victim)
            yield from self._lead(role, keeper, suspect, victim)
        for name in self.rng.sample(self._free, min(_CUSTOMERS, len(self._free))):
            yield Lead(name=name, regard=_CUSTOMER_REGARD)

    def _motive(self, suspect: str) -> tuple[Role, str]:
        """Read off their worst feeling: for the accuser, the accused, or their friend."""
        society, accused, accuser = self.society, self._accused, self._accuser
        if suspect == accuser:
            friends = society.friends(accuser) or [accused]
            return "gain", self.best(friends, lambda name: society.affinity(name, accuser))
        if any(bond.target == accuser for bond in society.bonds(suspect)):
            return "gain", accuser
        options: list[tuple[Role, str]] = [("grudge", accuser), ("spite", accused)]
        options += [("jealousy", name) for name in society.friends(accused) if name != suspect]
        sore = [each for each in options if society.affinity(suspect, each[1]) < _AT_ODDS]
        return self.rng.choice(sore) if sore else ("gain", accuser)

    def _lead(self, role: Role, keeper: str, actor: str, target: str) -> Iterator[Lead]:
        if clues := [clue for clue in self._mystery.clues if clue.role == role]:
            clue, label = self.rng.choice(clues), self.society.label
            parts = {"keeper": label(keeper), "actor": label(actor), "target": label(target)}
            yield Lead(
                name=keeper,
                secret=Claim(actor=actor, kind=clue.kind, target=target),
                hint=fill(clue.hint, **parts),
                confession=fill(clue.confession, **parts),
                hidden=True,
                reluctance=clue.reluctance,
            )

    def _bear_false_witness(self, witness: str) -> None:
        others = [name for name in self.cast if name not in (witness, self._accused)]
        hearers = sorted(others, key=lambda name: -self.closeness(name, witness))[:_WITNESS_TELLS]
        if kind := self._mystery.testimony:
            self.society.plant_rumor(
                self._accused, kind, self._accuser, source=witness, hearers=hearers
            )

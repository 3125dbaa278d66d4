"""Lays out the night of the fire: who stands accused, who had cause, and where everyone was.

Each suspect names a place and its company. Two of them lie: the culprit, and one who has
something else to hide. Friends cover for a liar, and foes deny an honest suspect, so only someone
who is neither can settle it.
"""

import random
from collections.abc import Callable, Iterable
from functools import partial
from itertools import cycle
from typing import Any

from socialsim import BondKind, DeedKind, Society
from socialsim.story.accounts import EXCUSES, looks_of
from socialsim.story.circles import side_of
from socialsim.story.dealing.past import pass_days
from socialsim.story.dealing.village import Neighbours
from socialsim.story.motives import wrongs_done_to
from socialsim.story.plot import Account, Case, Plot, adults

_ACCUSED_FRIENDS = 5
_CAUSE_ENOUGH = 0.7
_SEASON_DAYS = 21
_SECRETS = 4
_SECRET_KINDS = ("steal", "cheat")


def lay_out_night(
    society: Society, plot: Plot, story: dict[str, Any], rng: random.Random
) -> dict[str, Any]:
    """The story, with its people chosen and its `case`."""
    night = _Night(society, plot, rng)
    night.give_cause()
    if plot.past:
        # A season for word of it to get round, in which nobody makes amends.
        society.configure({"life.deeds": 0})
        pass_days(society, _SEASON_DAYS)
    case = night.case()
    night.hide_secrets(case)
    parts = {"@accused": night.accused, "@accuser": night.accuser, "@witness": case.witness}
    cast: dict[str, Any] = _cast(story, parts)
    return cast | {
        "accused": night.accused,
        "accuser": night.accuser,
        "mystery": cast["mystery"] | {"suspects": night.suspects, "culprit": night.culprit},
        "case": case.model_dump(exclude_defaults=True),
    }


def _cast(value: Any, parts: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _cast(each, parts) for key, each in value.items()}
    if isinstance(value, list):
        # A claim may have come to name one person twice.
        cast = (_cast(each, parts) for each in value)
        return [
            e for e in cast if not (isinstance(e, dict) and e.get("actor", 0) == e.get("target"))
        ]
    return parts.get(value, value) if isinstance(value, str) else value


class _Night(Neighbours):
    def __init__(self, society: Society, plot: Plot, rng: random.Random) -> None:
        super().__init__(society, plot, rng)
        assert plot.night
        self.cast = adults(society, plot)
        self._places = rng.sample(plot.night.places, len(plot.night.places))
        self._kinds = rng.sample(plot.night.wrongs, len(plot.night.wrongs))
        self._wrongs = {name: wrongs_done_to(society, name) for name in self.cast}
        self._free = list(self.cast)
        self.accuser = self._take(self._hatred_of)
        self.accused = self._take(self._blame)
        self.suspects = [self._take(partial(self._cause, self.accuser), 0.2) for _ in self._places]
        rng.shuffle(self.suspects)

    def _take(self, worth: Callable[[str], float], whim: float = 1.0) -> str:
        self._free.remove(name := self.best(self._free, lambda name: worth(name) / whim))
        return name

    def _cause(self, victim: str, name: str) -> float:
        """How plain a motive someone has against the victim. One with a story is plainer."""
        dislike = -self.society.affinity(name, victim)
        return dislike + 2 * (dislike > 0.2) * self._wrong(victim, name)

    def _wrong(self, doer: str, name: str) -> float:
        entry = self._wrongs[name].get(doer)
        return entry.weight if entry else 0.0

    def _hatred_of(self, victim: str) -> float:
        causes = sorted(self._cause(victim, name) for name in self.cast if name != victim)
        worst = causes[-len(self._places) - 1 :]
        return 2 * sum(worst) / len(worst) + worst[0]

    def _blame(self, name: str) -> float:
        """The accused is known to dislike the accuser, and has a few friends to start from."""
        ties = self.society.ties(target=name)
        friends = sum(side_of(tie.affinity) == "friend" for tie in ties)
        disliked = -self.society.affinity(self.accuser, name)
        cause = min(self._cause(self.accuser, name), 0.5)
        return 4 * cause + disliked - 0.25 * max(_ACCUSED_FRIENDS - friends, 0)

    def give_cause(self) -> None:
        """Nobody burns a barn over manners. The accuser wrongs any who had no better cause."""
        society = self.society
        for name, kind in zip((*self.suspects, self.accused), cycle(self._kinds), strict=False):
            bitter = side_of(society.affinity(name, self.accuser)) == "foe"
            if not bitter or self._wrong(self.accuser, name) < _CAUSE_ENOUGH:
                society.act(self.accuser, kind, name, [])

    def case(self) -> Case:
        society, accused = self.society, self.accused
        looks = {n: self._look_of(n) for n in self.rng.sample(self.suspects, len(self.suspects))}
        self.culprit = next((name for name in looks if looks[name]), self.suspects[0])
        liar = self.rng.choice([name for name in self.suspects if name != self.culprit])
        look = looks[self.culprit] or "cloak"
        keeper = self._take(lambda name: self._intimacy(accused, name))
        witness = self._take(
            lambda name: society.affinity(name, self.accuser) - society.affinity(name, accused)
        )
        hosts = {name: self._take(partial(self._intimacy, name)) for name in (liar, self.culprit)}
        tables = self._seat()
        accounts = {name: [Account(host=name)] for name in self.cast}
        accounts[accused] = [Account()]
        accounts[witness] = [Account(saw="accused"), Account(saw="figure")]
        for suspect, place in zip(self.suspects, self._places, strict=True):
            accounts |= self._told_of(suspect, place, tables[suspect], suspect in hosts)
        excuses = self.rng.sample(EXCUSES, 3)
        for guest, host in (*hosts.items(), (accused, keeper)):
            excuse = "affair" if self._are_secret_lovers(guest, host) else excuses.pop()
            if guest != accused:
                accounts[guest].append(Account(host=host, company=[host], excuse=excuse))
            if guest != self.culprit:
                accounts[host].append(Account(host=host, company=[guest], excuse=excuse))
        return Case(accounts=accounts, witness=witness, keeper=keeper, look=look)

    def _look_of(self, culprit: str) -> str | None:
        """Something that rules out a suspect or two, and never all but one."""
        looks = [looks_of(self.society, name) for name in self.suspects]
        own = looks_of(self.society, culprit)
        telling = [look for look in own if 1 < sum(look in each for each in looks) < len(looks)]
        return self.rng.choice(telling) if telling else None

    def _are_secret_lovers(self, one: str, other: str) -> bool:
        kinds = self.society.definitions(BondKind)
        bonds = (bond for bond in self.society.bonds(one) if bond.target == other)
        return any(bond.secret and kinds[bond.kind].romantic for bond in bonds)

    def _intimacy(self, guest: str, host: str) -> float:
        """Whom someone might visit in secret. There is nothing secret about their own family."""
        bonds = [bond for bond in self.society.bonds(guest) if bond.target == host]
        if bonds and not any(bond.secret for bond in bonds):
            return -2.0
        return self.closeness(guest, host) + self.society.affinity(host, guest) + 2 * bool(bonds)

    def _seat(self) -> dict[str, list[str]]:
        """For each suspect: someone impartial, a friend and a foe, while any are left."""
        tables: dict[str, list[str]] = {name: [] for name in self.suspects}
        for side in ("neither", "friend", "foe"):
            for suspect in self.rng.sample(self.suspects, len(self.suspects)):
                fitting = self._on_side(self._free, suspect, side)
                # Every table has a second person, whatever they feel.
                if names := fitting or (self._free if len(tables[suspect]) < 2 else []):
                    self._free.remove(name := self.rng.choice(names))
                    tables[suspect].append(name)
        return {suspect: sorted(names) for suspect, names in tables.items()}

    def _on_side(self, names: Iterable[str], suspect: str, side: str) -> list[str]:
        return [name for name in names if side_of(self.society.affinity(name, suspect)) == side]

    def _told_of(
        self, suspect: str, place: str, table: list[str], lies: bool
    ) -> dict[str, list[Account]]:
        accounts = {suspect: [Account(place=place, company=table)]}
        biased = self._on_side(table, suspect, "friend" if lies else "foe")
        for name in table:
            others = [other for other in table if other != name]
            absent = Account(place=place, company=others)
            present = Account(place=place, company=[*others, suspect])
            true, false = (absent, present) if lies else (present, absent)
            accounts[name] = [false, true] if name in biased else [true]
        return accounts

    def hide_secrets(self, case: Case) -> None:
        """Some who are holding back once wronged a neighbour, and someone at a table saw it."""
        society = self.society
        kinds = [kind for kind in _SECRET_KINDS if kind in society.definitions(DeedKind)]
        seated = [
            n for n, told in case.accounts.items() if told[0].place and n not in self.suspects
        ]
        holding = [n for n, told in case.accounts.items() if told[1:] and n not in self.suspects]
        holding.sort(key=lambda name: (name != case.witness, society.affinity(name, self.accused)))
        for doer in holding[:_SECRETS] if kinds else ():
            others = [name for name in self.cast if name not in (doer, self.accused)]
            victim = self.best(others, lambda name, doer=doer: -society.affinity(doer, name))  # type: ignore[misc]
            cool = [n for n in seated if n not in (doer, victim) and society.affinity(n, doer) <= 0]
            if cool:
                seated.remove(knower := self.rng.choice(cool))
                kind = self.rng.choice(kinds)
                society.act(doer, kind, victim, [knower], target_knows=False, secret=True)

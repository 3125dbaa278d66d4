"""What every puzzle has: suspects, bystanders, and somebody who can break the witness."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial

from socialsim import BondKind
from socialsim.story.case import Account
from socialsim.story.circles import kin_of, side_of
from socialsim.story.dealing.village import Neighbours

_EXCUSES = {
    "dice": "dice",
    "poaching": "trout",
    "still": "ale",
    "leaving": "",
    "letters": "",
    "runaway": "",
    "spirits": "",
    "salt": "",
}
"""What two people were about in secret, and the taste that it takes."""
_FRIENDLY = 0.5
_FEELINGS = {"friend": 1.0, "neither": 0.0, "foe": -1.0}


def present(where: str, names: Sequence[str]) -> dict[str, str]:
    """The facts that these people, and no others, were in one place."""
    return {f"at {name}": where for name in names} | {f"in {where}": " ".join(sorted(names))}


class Puzzle(ABC):
    def __init__(
        self,
        village: Neighbours,
        accused: str,
        places: dict[str, str],
        turn: int,
        flaw: tuple[str, str] | None,
    ) -> None:
        """`places` has one for each suspect. Without a `flaw`, the accused has a secret alibi."""
        self.village, self.society, self.rng = village, village.society, village.rng
        self.places, self.suspects = places, list(places)
        drawn = dict.fromkeys([*self.rng.sample(self.suspects, 2), *self.suspects])
        self.culprit = next(name for name in drawn if name not in village.blameless)
        self.liar = next(name for name in drawn if name != self.culprit)
        """The `liar` is innocent, but is made to look guilty."""
        self.accounts = {name: [self.at_home(name)] for name in village.cast}
        self.defences: dict[str, list[Account]] = {}
        self.known_for: dict[str, list[str]] = {}
        self.bystanders: dict[str, str] = {}
        # Each night takes up where the one before left off.
        at = 3 * turn % len(_EXCUSES)
        self._excuses = [*_EXCUSES][at:] + [*_EXCUSES][:at]
        self._excuses[:3] = self.rng.sample(self._excuses[:3], 3)
        self.keeper = self._give_flaw(accused, *flaw) if flaw else self._give_alibi(accused)
        self.lay_out()
        self._send_partners_to_bed()

    def _give_alibi(self, accused: str) -> str:
        # A suspect's partner would have had the suspect at home.
        wed = {n for name in self.suspects for n in kin_of(self.society, name, partners_only=True)}
        barred = wed | self.village.remembered
        keeper = self.village.take(lambda name: self.intimacy(accused, name) - 9 * (name in barred))
        self.accounts[accused] = [Account(says=["silent"], topic=accused)]
        self.owns_up(keeper, self.visit(accused, keeper)[1], aside="sure")
        return keeper

    def _give_flaw(self, accused: str, flaw: str, expert: str) -> str:
        self.accounts[accused] = [Account(says=["abed"], topic=accused)]
        self.accounts[expert].append(Account(says=["flaw"], words={"flaw": flaw}, topic=accused))
        return expert

    def _send_partners_to_bed(self) -> None:
        """Whoever lives with a host cannot say that nobody came to the door."""
        told = [each for accounts in self.accounts.values() for each in accounts]
        named = {name for each in told for name in each.leads}
        for host in {each.host for each in told if each.host and each.true}:
            for name in kin_of(self.society, host, partners_only=True) - named:
                if self.accounts.get(name) == [self.at_home(name)]:
                    self.accounts[name] = [Account(says=["asleep"])]

    @abstractmethod
    def lay_out(self) -> None:
        """Gives the suspects, and those who can speak to their stories, their accounts."""

    def at_home(self, name: str) -> Account:
        return Account(says=["home"], facts=present(f"house of {name}", [name]))

    def owns_up(self, name: str, truth: Account, *, aside: str | None = None) -> None:
        """What someone has said so far becomes a lie."""
        lie = self.accounts[name][0]
        update = {"true": False, "aside": aside or lie.aside}
        self.accounts[name] = [lie.model_copy(update=update), truth]

    def bystander(self, suspect: str, side: str) -> str:
        """Someone who feels so about a suspect; failing that, whoever comes nearest."""

        def fit(name: str) -> float:
            felt = self.society.affinity(name, suspect)
            return 2 * (side_of(felt) == side) - abs(felt - _FEELINGS[side])

        name = self.village.take(fit)
        if side == "friend" != self.side(name, suspect):
            # Nobody would cover for a mere neighbour.
            self.society.set_affinity(name, suspect, _FRIENDLY, reason="an old kindness")
        return name

    def side(self, name: str, suspect: str) -> str:
        return side_of(self.society.affinity(name, suspect))

    def host_for(self, guest: str) -> str:
        return self.village.take(partial(self.intimacy, guest))

    def visit(self, guest: str, host: str) -> tuple[Account, Account]:
        """A secret one: as the guest would tell it, and as the host would."""
        tastes = [self.society.person(name).traits["tastes"] for name in (guest, host)]
        # Whoever begs to stay was not planning to leave.
        able = (each for each in self._excuses if each != "leaving" or guest in self.suspects)
        liked = max(able, key=lambda e: min(t.get(_EXCUSES[e], 0) for t in tastes) >= 0)
        self._excuses.remove(liked)
        excuse = "affair" if self._are_secret_lovers(guest, host) else liked
        facts = present(f"house of {host}", [guest, host])
        told = partial(Account, facts=facts, excuse=excuse, topic=guest, host=host)
        return (
            told(says=["guest", excuse], people={"other": host}, leads=[host]),
            told(says=["host", excuse], people={"other": guest}, clears=[guest]),
        )

    def intimacy(self, guest: str, host: str) -> float:
        """Whom someone might visit in secret. There is nothing secret about their own family."""
        bonds = [bond for bond in self.society.bonds(guest) if bond.target == host]
        if bonds and not any(bond.secret for bond in bonds):
            return -2.0
        closeness = self.village.closeness(guest, host)
        return closeness + self.society.affinity(host, guest) + 2 * bool(bonds)

    def _are_secret_lovers(self, one: str, other: str) -> bool:
        kinds = self.society.definitions(BondKind)
        bonds = (bond for bond in self.society.bonds(one) if bond.target == other)
        return any(bond.secret and kinds[bond.kind].romantic for bond in bonds)

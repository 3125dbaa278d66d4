"""Where everyone was that night, and where they say that they were.

Each suspect names a place, its company and something that happened there. Two of them lie: the
culprit, and one who has something else to hide. A lie has one of three flaws:

- absent: someone who is no friend of theirs was there, and did not see them;
- guessed: only friends were there, who cover for them, but remember the night differently;
- borrowed: the one friend whom they name was really in another suspect's company.
"""

from functools import partial

from socialsim import BondKind
from socialsim.story.accounts import EXCUSES
from socialsim.story.circles import side_of
from socialsim.story.dealing.village import Neighbours
from socialsim.story.plot import INCIDENTS, Account

_SEATS = {
    "absent": (("neither", "friend"), ("neither", "foe")),
    "guessed": (("friend", "friend"), ("friend",)),
    "borrowed": (("friend",),),
    "honest": (("neither", "friend"), ("neither", "foe"), ("friend", "friend"), ("friend",)),
}
"""How those whom a suspect names feel about them. No choice of company gives a liar away."""


class Alibis:
    def __init__(self, village: Neighbours, accused: str, places: dict[str, str]) -> None:
        self._village, self._society, self._rng = village, village.society, village.rng
        self._accused, self._places = accused, places
        self._incidents = dict(zip(places, self._rng.sample(INCIDENTS, len(places)), strict=True))
        self._excuses = self._rng.sample(EXCUSES, len(EXCUSES))
        self._accounts = {name: [Account(host=name)] for name in village.cast}
        self.keeper = self._host_for(accused)

    def lay_out(self, culprit: str, liar: str) -> dict[str, list[Account]]:
        rng, accounts = self._rng, self._accounts
        host = self._host_for(liar)
        flaws = dict.fromkeys(self._places, "honest")
        flaws[culprit], flaws[liar] = rng.sample(["absent", "guessed", "borrowed"], 2)
        tables = {name: self._seat(name, flaws[name]) for name in (culprit, liar)}
        honest = [name for name in self._places if name not in tables]
        tables |= {name: self._seat(name, "honest") for name in honest}
        borrower = next((name for name in flaws if flaws[name] == "borrowed"), None)
        if borrower:
            tables[rng.choice(honest)] += tables[borrower]
        for name in (*honest, culprit, liar):
            self._tell_of(name, sorted(tables[name]), flaws[name])
        accounts[self._accused] = [Account()]
        accounts[self.keeper].append(self._visit(self._accused, self.keeper)[1])
        for name, account in zip((liar, host), self._visit(liar, host), strict=True):
            accounts[name].append(account)
        # The culprit's second story may name someone who is known to have been elsewhere.
        seated = [n for name in honest for n in tables[name] if not accounts[n][1:]]
        homely = self._village.free or seated
        named = rng.choice([homely, seated or homely, [self.keeper]])
        alleged = self._village.best(named, partial(self._intimacy, culprit))
        accounts[culprit].append(self._visit(culprit, alleged)[0])
        return accounts

    def _host_for(self, guest: str) -> str:
        return self._village.take(partial(self._intimacy, guest))

    def _visit(self, guest: str, host: str) -> tuple[Account, Account]:
        """As the guest would tell it, and as the host would."""
        excuse = "affair" if self._are_secret_lovers(guest, host) else self._excuses.pop()
        as_told = partial(Account, host=host, excuse=excuse)
        return as_told(company=[host]), as_told(company=[guest])

    def _are_secret_lovers(self, one: str, other: str) -> bool:
        kinds = self._society.definitions(BondKind)
        bonds = (bond for bond in self._society.bonds(one) if bond.target == other)
        return any(bond.secret and kinds[bond.kind].romantic for bond in bonds)

    def _intimacy(self, guest: str, host: str) -> float:
        """Whom someone might visit in secret. There is nothing secret about their own family."""
        bonds = [bond for bond in self._society.bonds(guest) if bond.target == host]
        if bonds and not any(bond.secret for bond in bonds):
            return -2.0
        closeness = self._village.closeness(guest, host)
        return closeness + self._society.affinity(host, guest) + 2 * bool(bonds)

    def _side(self, name: str, suspect: str) -> str:
        return side_of(self._society.affinity(name, suspect))

    def _seat(self, suspect: str, flaw: str) -> list[str]:
        """Where the village has nobody who feels so, whoever comes nearest."""
        wanted = {"friend": 1.0, "neither": 0.0, "foe": -1.0}
        table = []
        for side in self._rng.choice(_SEATS[flaw]):
            gaps = {
                name: abs(self._society.affinity(name, suspect) - wanted[side])
                + 2 * (self._side(name, suspect) != side)
                for name in self._village.free
            }
            table.append(self._village.take(gaps.__getitem__, whim=-1.0))
        return table

    def _tell_of(self, suspect: str, table: list[str], flaw: str) -> None:
        accounts, (guess, other) = self._accounts, self._incidents[suspect]
        own = self._rng.choice((guess, other)) if flaw == "honest" else guess
        at = partial(
            Account, place=self._places[suspect], incident=other if flaw == "guessed" else own
        )
        accounts[suspect] = [at(company=table, incident=own)]
        for name in table:
            others = [each for each in table if each != name]
            absent, present = at(company=others), at(company=sorted([*others, suspect]))
            side = self._side(name, suspect)
            if flaw == "borrowed":
                accounts[name] = [present, accounts[name][-1]]
            elif flaw == "honest":
                accounts[name] = [absent, present] if side == "foe" else [present]
            else:
                covers = side == "friend" or flaw == "guessed"
                accounts[name] = [present, absent] if covers else [absent]

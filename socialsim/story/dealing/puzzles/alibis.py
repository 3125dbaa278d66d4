"""The barn: each suspect names a place, its company and something that happened there.

Two of them lie: the culprit, and one who has something else to hide. A lie has one of three flaws:

- absent: someone who is no friend of theirs was there, and did not see them;
- guessed: only friends were there, who cover for them, but remember the night differently;
- borrowed: the one friend whom they name was really in another suspect's company.
"""

from functools import partial

from socialsim.story.case import Account
from socialsim.story.dealing.puzzles.puzzle import Puzzle, present

_INCIDENTS = (
    ("fiddle", "no-fiddle"),
    ("lamp", "no-lamp"),
    ("pie", "no-pie"),
    ("cards", "no-cards"),
    ("quiet", "pig"),
)
"""Pairs of things that cannot both have happened in one place. A liar guesses the first."""
_SEATS = {
    "absent": (("neither", "friend"), ("neither", "foe")),
    "guessed": (("friend", "friend"), ("friend",)),
    "borrowed": (("friend",),),
    "honest": (("neither", "friend"), ("neither", "foe"), ("friend", "friend"), ("friend",)),
}
"""How those whom a suspect names feel about them. No choice of company gives a liar away."""


class Alibis(Puzzle):
    def lay_out(self) -> None:
        rng, culprit, liar = self.rng, self.culprit, self.liar
        host = self.host_for(liar)
        honest = [name for name in self.suspects if name not in (culprit, liar)]
        flaws = dict(zip((culprit, liar), rng.sample([*_SEATS][:3], 2), strict=True))
        tables = {
            name: [self.bystander(name, s) for s in rng.choice(_SEATS[flaws.get(name, "honest")])]
            for name in (*flaws, *honest)
        }
        for borrower in (name for name in flaws if flaws[name] == "borrowed"):
            tables[rng.choice(honest)] += tables[borrower]
        # The last suspect is the witness, who can hardly say that nothing stirred.
        lively = rng.choice(_INCIDENTS[:-1])
        rest = rng.sample([each for each in _INCIDENTS if each != lively], len(tables) - 1)
        incidents = dict(zip(self.suspects, (*rest, lively), strict=True))
        for name in (*honest, *flaws):
            self._tell_of(name, sorted(tables[name]), flaws.get(name, "honest"), *incidents[name])
        for name, account in zip((liar, host), self.visit(liar, host), strict=True):
            self.owns_up(name, account)
        # The culprit's second story may name someone who is known to have been elsewhere.
        seated = [n for name in honest for n in tables[name] if not self.accounts[n][1:]]
        named = rng.choice([names for names in (self.village.free, seated) if names])
        alleged = self.visit(culprit, self.village.best(named, partial(self.intimacy, culprit)))[0]
        self.owns_up(culprit, alleged.model_copy(update={"true": False}))

    def _tell_of(self, suspect: str, table: list[str], flaw: str, guess: str, other: str) -> None:
        accounts, place = self.accounts, self.places[suspect]
        own = self.rng.choice((guess, other)) if flaw == "honest" else guess
        real = other if flaw == "guessed" else own

        def told(speaker: str, company: list[str], incident: str, aside: str | None) -> Account:
            return Account(
                says=["place", f"{incident}-own" if speaker == suspect else incident],
                place=place,
                company=sorted(company),
                facts=present(place, [speaker, *company]) | {f"what happened at {place}": incident},
                topic=suspect,
                leads=company if speaker == suspect else [],
                clears=[suspect] if suspect in company and incident == own else [],
                aside=aside,
            )

        accounts[suspect] = [story := told(suspect, table, own, None)]
        if suspect == self.suspects[-1]:
            # The witness also swears to having been near the barn.
            accounts[suspect] = [story.model_copy(update={"says": [*story.says, "ran-out"]})]
        for name in table:
            others, side = [each for each in table if each != name], self.side(name, suspect)
            without = partial(told, name, others, real)
            including = partial(told, name, [*others, suspect], real)
            if flaw == "borrowed":
                truth = accounts[name][-1].model_copy(update={"aside": "covered", "topic": suspect})
                accounts[name] = [including("was-there")]
                self.owns_up(name, truth)
            elif flaw == "honest":
                accounts[name] = [without("not-there") if side == "foe" else including("was-there")]
                if side == "foe":
                    self.owns_up(name, including("spited"))
            elif side == "friend" or flaw == "guessed":
                accounts[name] = [including("was-there")]
                self.owns_up(name, without("covered"))
            else:
                accounts[name] = [without("not-there")]

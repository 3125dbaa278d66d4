"""The sluice: nobody has an alibi, but the culprit left three traces.

Each suspect is known for three things, and no two for the same three. Each bystander noticed one
trace. One of them, a friend of the culprit, turns theirs round so that it points at someone else.
"""

from functools import partial
from itertools import product

from socialsim.story.case import Account
from socialsim.story.dealing.puzzles.puzzle import Puzzle

_TRAITS = (
    ("lame", "nimble"),
    ("dog", "no-dog"),
    ("swimmer", "no-swimmer"),
    ("owl", "mole"),
)
_TRACES = 3


class Traces(Puzzle):
    def lay_out(self) -> None:
        self._pairs = self.rng.sample(_TRAITS, _TRACES)
        self._known = known = self._deal_traits()
        order = self.rng.sample(range(_TRACES), _TRACES)
        for errand, name in enumerate(self.rng.sample(self.suspects, len(self.suspects))):
            self.known_for[name] = [known[name][at] for at in order]
            about = "witness" if name == self.suspects[-1] else f"e{errand}"
            self.accounts[name] = [Account(says=["alone"], words={"errand": about}, topic=name)]
            denial = {f"trace {at}": self._other(at, own) for at, own in enumerate(known[name])}
            defence = partial(Account, facts=denial, topic=name)
            self.defences[name] = [
                defence(says=["no-trace"], true=False),
                defence(says=["one-trace"], true=name != self.culprit),
            ]
        guilty = known[self.culprit]
        shielding = self.bystander(self.culprit, "friend")
        self.accounts[shielding] = [self._noticed(0, known[self.liar][0])]
        self.owns_up(shielding, self._noticed(0, guilty[0], "covered"))
        known_to = {shielding: self.culprit}
        # The honest have friends among the suspects too.
        innocent = [name for name in self.suspects if name != self.culprit]
        for at, friend in enumerate(self.rng.sample(innocent, _TRACES)):
            name = self.bystander(
                friend, self.rng.choice(("friend", "friend", "friend", "neither"))
            )
            known_to[name] = friend
            self.accounts[name] = [self._noticed(at, guilty[at])]
        self.bystanders = dict(sorted(known_to.items()))

    def _other(self, at: int, trait: str) -> str:
        return self._pairs[at][self._pairs[at][0] == trait]

    def _deal_traits(self) -> dict[str, tuple[str, ...]]:
        """It takes every trace: for each, somebody differs from the culprit in that alone.

        For the first, it is the `liar`.
        """
        every = list(product(*self._pairs))
        rest = [name for name in self.suspects if name not in (self.culprit, self.liar)]
        while True:
            guilty, last = self.rng.sample(every, 2)
            near = [
                (*guilty[:at], self._other(at, own), *guilty[at + 1 :])
                for at, own in enumerate(guilty)
            ]
            self.rng.shuffle(rest)
            known = dict(zip((self.culprit, self.liar, *rest), (guilty, *near, last), strict=True))
            # The last suspect is the witness, who swears to having seen somebody by night.
            if last not in near and "mole" not in known[self.suspects[-1]]:
                return known

    def _noticed(self, at: int, trait: str, aside: str | None = None) -> Account:
        return Account(
            says=[f"trace-{trait}"] if aside is None else ["unsay", f"really-{trait}"],
            people={"suspect": self.culprit} if aside else {},
            facts={f"trace {at}": trait},
            clears=[name for name in self.suspects if self._known[name][at] != trait],
            aside=aside,
        )

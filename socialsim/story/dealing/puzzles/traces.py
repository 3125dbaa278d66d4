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
_TRACES, _ALIKE = 3, 3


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
        """The `liar` differs from the culprit only in the first, and somebody else in one other.

        Others have such near twins too, or the traits alone would give the culprit away.
        """
        every = list(product(*self._pairs))
        rest = [name for name in self.suspects if name not in (self.culprit, self.liar)]
        while True:
            guilty, *others = self.rng.sample(every, len(rest) + 1)
            dealt = [guilty, (self._other(0, guilty[0]), *guilty[1:]), *others]
            twins = [sum(len({*one} - {*other}) == 1 for other in dealt) for one in dealt]
            hidden = twins[0] > 1 and sum(count >= twins[0] for count in twins) >= _ALIKE
            known = dict(zip((self.culprit, self.liar, *rest), dealt, strict=True))
            # The last suspect is the witness, who swears to having seen somebody by night.
            if hidden and dealt[1] not in others and "mole" not in known[self.suspects[-1]]:
                return known

    def _noticed(self, at: int, trait: str, aside: str | None = None) -> Account:
        return Account(
            says=[f"trace-{trait}"] if aside is None else ["unsay", f"really-{trait}"],
            people={"suspect": self.culprit} if aside else {},
            facts={f"trace {at}": trait},
            clears=[name for name in self.suspects if self._known[name][at] != trait],
            aside=aside,
        )

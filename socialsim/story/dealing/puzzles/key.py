"""The strongbox: the suspects had its key in turn, and others came in between.

The box was heavy until the culprit's turn, and light after it. A friend of the culprit says that it
was still heavy, and a foe of an earlier holder that it was light already.
"""

from functools import partial

from socialsim.story.case import Account
from socialsim.story.dealing.puzzles.puzzle import Puzzle

_SIGNS = 8
"""The ways of noticing that the box was heavy, or light."""
_PAIRS = (("neither", "friend"), ("neither", "foe"))
_AT_ODDS = "friend", "foe"


class Key(Puzzle):
    def lay_out(self) -> None:
        rng, order = self.rng, self.suspects
        rng.shuffle(order)
        # Were it the first or the last, one answer would settle it.
        theft = rng.randrange(1, len(order) - 1)
        self.culprit, self.liar = order[theft], order[theft + 1]
        # Only after one turn is there a neutral witness, so somebody's word must be doubted.
        plain = rng.randrange(len(order) - 1)
        signs = iter(rng.sample(range(_SIGNS), _SIGNS))
        for turn, holder in enumerate(order):
            sides = rng.choice(_PAIRS) if turn == plain else _AT_ODDS if order[turn + 1 :] else ()
            after = sorted(self.bystander(holder, side) for side in sides)
            self.accounts[holder] = [
                Account(
                    says=["key", "key-after" if after else "key-last"],
                    words={"turn": f"t{turn}"},
                    company=after,
                    topic=holder,
                    leads=after,
                )
            ]
            for name, sign in zip(after, signs, strict=False):
                self._tell_of(name, turn, f"s{sign}", light=turn >= theft)
            defence = partial(Account, topic=holder)
            self.defences[holder] = [
                defence(says=["light-before"], facts=self._box(turn - 1, True), true=turn > theft),
                defence(says=["heavy-after"], facts=self._box(turn, False), true=turn < theft),
            ]

    def _box(self, turn: int, light: bool) -> dict[str, str]:
        """How it was after a turn, and so after all later ones, or all earlier."""
        turns = range(turn, len(self.suspects)) if light else range(-1, turn + 1)
        return {f"box after {each}": "light" if light else "heavy" for each in turns}

    def _tell_of(self, name: str, turn: int, sign: str, *, light: bool) -> None:
        holder = self.suspects[turn]

        def told(light: bool, aside: str | None = None) -> Account:
            return Account(
                says=["came-after", "light" if light else "heavy"],
                people={"other": holder},
                words={"sign": sign},
                facts=self._box(turn, light),
                topic=holder,
                clears=self.suspects[turn + 1 :] if light else self.suspects[: turn + 1],
                aside=aside,
            )

        side = self.side(name, holder)
        lying = side == "friend" and holder == self.culprit if light else side == "foe"
        self.accounts[name] = [told(light != lying)]
        if lying:
            self.owns_up(name, told(light, "covered" if light else "framed"))

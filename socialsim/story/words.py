"""The story's own ways with words."""

import zlib
from collections.abc import Sequence
from typing import Any

from socialsim.outputs.values import clock_of
from socialsim.story.plot import Claim
from socialsim.words import Words

_VARIANTS = 3


class StoryWords(Words):
    def line(self, key: str, turn: int, **values: Any) -> str:
        """One wording of a message that selects on `$variant`. They take turns, as seeds do."""
        # A peace's arguments are a plea's, so the two take their turns together.
        first = pick(range(_VARIANTS), key.replace("-mediate-", "-plead-"))
        variant = (first + self.society.seed + turn) % _VARIANTS
        return self.capital(self(key, variant=variant, **values))

    def about(self, key: str, /, **people: str | None) -> str:
        """A message whose values are all people."""
        return self(key, **{role: self.who(name) for role, name in people.items() if name})

    def claim(self, claim: Claim, speaker: str | None = None, listener: str | None = None) -> str:
        return self.deed(claim.actor, claim.kind, claim.target, speaker=speaker, listener=listener)

    def feeling(self, name: str, other: str) -> str:
        return self.about(f"stance-{self.society.zone(name, other)}", a=name, b=other)

    def place(self, name: str) -> str:
        return self.society.translate("place", name)

    def item(self, name: str) -> str:
        return self.society.translate("item", name)

    def clock(self) -> str:
        return clock_of(self.society.time)


def fill(template: str, **blanks: str) -> str:
    """Unlike `str.format`, this leaves alone any other braces that an author wrote."""
    for blank, text in blanks.items():
        template = template.replace(f"{{{blank}}}", text)
    return template


def pick(choices: Sequence[Any], *occasion: object) -> Any:
    """Always the same for one occasion, without drawing on any generator."""
    return choices[zlib.crc32(repr(occasion).encode()) % len(choices)]

"""On a night with no alibi, the witness swears to a detail that one calling knows to be false."""

import random
from collections.abc import Mapping

from socialsim.story.case import CRIMES, Account
from socialsim.story.dealing.village import Neighbours

# The words are in cases.ftl.
KNOWN_TO = {
    "fog": "shepherd",
    "clock": "bell-ringer",
    "geese": "goose-keeper",
    "gate": "gravedigger",
    "mare": "farrier",
    "furrows": "ploughman",
    "tune": "fiddler",
    "elder": "herbalist",
    "forge": "blacksmith",
    "cows": "milker",
}
_ALSO_LIKELY = {
    "clock": "inventor",
    "gate": "locksmith",
    "mare": "carter",
    "furrows": "seed-keeper",
    "forge": "apprentice",
}
"""A player could fairly pick these too, so they are not offered."""
_OF_LOCAL_CRIMES = {
    "fold": ["forge", "fog"],
    "angel": ["geese", "elder", "cows"],
    "cheese": [],
    "boat": ["clock", "tune"],
    "diary": [],
}
"""Such as suit the place. No two villages open with the same."""
_ALIBI_EVERY = 3
_DECOYS = 3


def deal_flaw(
    village: Neighbours, callings: Mapping[str, str], number: int, crime: str
) -> tuple[str, str] | None:
    """For a village's night, counted from 0: the flaw, and who would see it. None for an alibi."""
    rng = random.Random(f"flaws {village.society.seed}")
    # Each night has its own few, so that none comes twice.
    flaws = rng.sample(list(KNOWN_TO), len(KNOWN_TO))[number :: len(CRIMES)]
    if (rng.randrange(_ALIBI_EVERY) + number) % _ALIBI_EVERY == 0:
        flaws = []
    able = [name for name in village.free if name not in village.remembered]
    for flaw in _OF_LOCAL_CRIMES.get(crime, flaws):
        if name := next((n for n in able if callings.get(n) == KNOWN_TO[flaw]), None):
            village.free.remove(name)
            return flaw, name
    return None


def decoys(
    village: Neighbours, callings: Mapping[str, str], accounts: dict[str, list[Account]], flaw: str
) -> list[str]:
    """Others who heard the witness, and who have no part in the puzzle."""
    named = {name for told in accounts.values() for each in told for name in each.leads}
    idle = [name for name in village.free if name in callings and name not in named]
    idle = [name for name in idle if callings[name] not in (KNOWN_TO[flaw], _ALSO_LIKELY.get(flaw))]
    return village.rng.sample(idle, min(_DECOYS, len(idle)))

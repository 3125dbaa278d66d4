"""What would move a doubter. They hint at it, and the player picks one of three arguments."""

import random

from socialsim.story.player import Player

# Each has a line in callings.ftl for every calling listed.
_MOVED_BY = {
    "pity": "midwife cook candlemaker herbalist shepherd goose-keeper milker fiddler",
    "reason": "bookkeeper locksmith scribe inventor farrier carter seed-keeper gravedigger",
    "safety": "apprentice ploughman goose-keeper candlemaker bell-ringer shepherd fortune-teller "
    "herbalist",
    "pride": "blacksmith merchant pedlar fiddler fortune-teller scribe midwife inventor",
    "gain": "merchant carter pedlar molecatcher bookkeeper cook milker apprentice",
    "anger": "molecatcher blacksmith farrier ploughman gravedigger seed-keeper locksmith "
    "bell-ringer",
}
ARGUED = ("plead", "mediate")
"""The favours that take an argument, after a night."""


def _weaknesses(player: Player, name: str) -> list[str]:
    calling = player.plot.callings.get(name)
    own = [each for each, callings in _MOVED_BY.items() if calling in callings.split()]
    return own or random.Random(name).sample(list(_MOVED_BY), 2)


def _attempts(player: Player, name: str) -> list[dict[str, object]]:
    return [e for e in player.diary if e["kind"] in ARGUED and e["other"] == name]


def wanted_by(player: Player, name: str) -> str:
    """Whoever must be won a second time wants something else."""
    own, won = _weaknesses(player, name), sum(bool(e["well"]) for e in _attempts(player, name))
    return own[(player.society.seed + len(player.plot.earlier) + won) % len(own)]


def offered(player: Player, name: str) -> list[str]:
    """The right one and two wrong, less a wrong one that has just failed."""
    right, rng = wanted_by(player, name), random.Random(f"{player.society.seed} {name}")
    wrong = rng.sample([each for each in _MOVED_BY if each not in _weaknesses(player, name)], 2)
    failed = {entry.get("item") for entry in _attempts(player, name)[-1:]}
    return [each for each in rng.sample([right, *wrong], 3) if each == right or each not in failed]


def argued(odds: float, *, right: bool) -> float:
    return min(2.5 * odds, 1.0) if right else odds / 3

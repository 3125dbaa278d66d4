"""Moves that are plain deeds: praise, an insult, a gift, and two people's apologies."""

from collections.abc import Iterator

from socialsim.story.moves.rule import Move, Result, Rule
from socialsim.story.player import UNFRIENDLY, Player

_GRATITUDE = 0.2
"""The affinity that each of two people gives whoever reconciles them."""


def _do(player: Player, result: Result) -> None:
    move = result.move
    player.society.act(player.name, move.kind, move.target, result.audience, item=move.item)


def _wares(player: Player, target: str) -> Iterator[Move]:
    return (Move("gift", target, item=item) for item in dict.fromkeys(player.wares))


def _not_in_pack(player: Player, move: Move) -> str | None:
    return None if move.item in player.wares else "You have no such thing to give."


def _rivals(player: Player, name: str) -> Iterator[Move]:
    """Those with whom someone is at odds, in either direction, the nearest first."""
    society = player.society
    wary = [tie.source for tie in society.ties(target=name) if tie.zone in UNFRIENDLY]
    found = [other for other in dict.fromkeys(society.foes(name) + wary) if other != player.name]
    found.sort(key=lambda other: (not player.can_reach(other), other != player.plot.accused))
    return (Move("mediate", name, other=other) for other in found)


def _no_peace(player: Player, move: Move) -> str | None:
    label = player.society.label
    if move.other is None or move not in _rivals(player, move.target):
        return f"{label(move.target)} has no such quarrel."
    for name in (move.target, move.other):
        if player.regard(name) in UNFRIENDLY:
            return f"{label(name)} dislikes you too much to listen."
    return None


def _reconcile(player: Player, result: Result) -> None:
    society, pair = player.society, (result.move.target, result.move.other or "")
    for first, second in (pair, pair[::-1]):
        society.act(first, "apologize", second, [*result.audience, pair[0]])
        reason = f"{society.label(player.name)} made their peace with {society.label(second)}"
        society.adjust_affinity(first, player.name, _GRATITUDE, reason)


DEED = Rule(_do)
GIVE_WARE = Rule(_do, _not_in_pack, _wares)
RECONCILE = Rule(_reconcile, _no_peace, _rivals, other_listens=True)

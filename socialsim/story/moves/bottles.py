"""Asking to see someone's bottle of violet ink. It costs a move, and does nothing for tonight."""

from collections.abc import Iterator

from socialsim.story.letters import buyers, writer_at_large
from socialsim.story.moves.rule import Move, Result, Rule, no
from socialsim.story.player import Player


def bottles_seen(player: Player) -> list[str]:
    """Whose, on any night."""
    earlier = [name for night in player.plot.earlier for name in night.bottles]
    return [*earlier, *(entry["target"] for entry in player.made("bottle"))]


def _askings(player: Player, name: str) -> Iterator[Move]:
    society, plot = player.society, player.plot
    known = player.letters or any(each.kind == "poison" for each in player.decisions)
    unseen = name in buyers(society, plot) and name not in bottles_seen(player)
    if known and unseen and writer_at_large(society, plot):
        yield Move("bottle", name)


def _refusal(player: Player, move: Move) -> str | None:
    return None if move in _askings(player, move.target) else no(player, "more", move)


def _see(player: Player, result: Result) -> None:
    assert player.plot.case
    result.answer = "empty" if result.move.target in player.plot.case.empty_bottles else "full"


BOTTLE = Rule(_see, _refusal, _askings)

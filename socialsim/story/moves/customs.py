"""The one move that each law adds. It costs no time, and the words are in villages.ftl."""

from collections.abc import Iterator

from socialsim.story.candles import stubs
from socialsim.story.customs import USES, Custom, customs_on, invoke
from socialsim.story.doubts import change_minds, doubts, turncoats
from socialsim.story.moves.rule import Move, Result, Rule, no
from socialsim.story.player import Player

_USES = USES | {"candles": 1}
_THANKFUL = 0.35


def uses_left(player: Player) -> int:
    law = player.plot.law.kind
    if law == "beans":
        return len(turncoats(player))
    burnt_out = law == "candles" and not stubs(player)
    return 0 if burnt_out else _USES.get(law, 0) - len(player.made("custom"))


def custom_of(move: Move) -> Custom | None:
    """If it changes how the votes are counted."""
    return Custom(move.target, move.item) if move.item else None


def _customs(player: Player, name: str) -> Iterator[Move]:
    law = player.plot.law.kind
    if not uses_left(player) or name == player.plot.accused:
        return
    if law != "jury" or not player.is_for_accused(name):
        found = customs_on(player, name, player.plot.accused or "")
        yield from (Move("custom", name, item=each.other) for each in found)
    doubted = law == "beans" and name in player.minds and player.minds[name].kind == "loyal"
    if doubted or (name in stubs(player) and name in doubts(player)):
        yield Move("custom", name)


def _refusal(player: Player, move: Move) -> str | None:
    if move not in _customs(player, move.target):
        return no(player, "pair", move)
    return no(player, "watchful", move) if move.target == player.plot.accuser else None


def _invoke(player: Player, result: Result) -> None:
    society, name, law = player.society, result.move.target, player.plot.law.kind
    result.went_well = law != "beans" or name in turncoats(player)
    result.facts |= {"free": True, "well": result.went_well}
    if custom := custom_of(result.move):
        invoke(player, custom)
    if not result.went_well or law == "graves":
        change_minds(player, [name], "slighted")
    elif law == "beans":
        change_minds(player, [name], "unbought", player.plot.accuser)
    elif law == "candles":
        society.adjust_affinity(name, player.name, _THANKFUL, "a good turn")


CUSTOM = Rule(_invoke, _refusal, _customs)

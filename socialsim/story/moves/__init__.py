"""The player's moves. Each is a few of the society's own calls, and nothing more."""

from collections.abc import Iterable

from socialsim import Event, SocialSimError
from socialsim.inputs.errors import unknown
from socialsim.story.moves import (
    bottles,
    claims,
    customs,
    deeds,
    favours,
    questions,
    reveals,
    tools,
)
from socialsim.story.moves.rule import Beat, Move, Result, Rule, no
from socialsim.story.player import Player

__all__ = ["RULES", "Beat", "Move", "Result", "choices", "first_allowed", "make_move", "refusal"]

RULES = {
    "ask": questions.ASK,
    "confront": questions.CONFRONT,
    "gift": deeds.DEED,
    "tell": deeds.TELL,
    "praise": deeds.DEED,
    "insult": deeds.DEED,
    **favours.RULES,
    "reveal": reveals.REVEAL,
    "bottle": bottles.BOTTLE,
    "use": tools.USE,
    "custom": customs.CUSTOM,
    "wait": deeds.WAIT,
    "name": claims.NAME,
    "claim": claims.CLAIM,
}


def _rule(player: Player, kind: str) -> Rule:
    if kind not in RULES:
        raise unknown("move", kind, RULES)
    return deeds.GIVE_WARE if kind == "gift" and player.plot.wares else RULES[kind]


def choices(player: Player, kind: str, target: str = "") -> list[Move]:
    """Each way to make a kind of move on someone, whether or not it would be refused."""
    rule = _rule(player, kind)
    return list(rule.choices(player, target)) if rule.choices else [Move(kind, target)]


def refusal(player: Player, move: Move) -> str | None:
    """Why a move cannot be made now, in words for the player; None if it can."""
    rule = _rule(player, move.kind)
    if move.kind not in player.offers:
        return no(player, "time", move)
    if player.moves_left == 0 or player.memo.get("rested"):
        return no(player, "moves", move)
    if player.turn_based and player.busy_ticks:
        return no(player, "busy", move)
    if not player.at_hearing and move.kind != "wait":
        for name in filter(None, (move.target, move.other)):
            if name == player.name or not player.society.person(name).alive:
                return no(player, "body", move)
    return rule.refusal(player, move)


def first_allowed(player: Player, moves: Iterable[Move]) -> Move | None:
    return next((move for move in moves if refusal(player, move) is None), None)


def make_move(player: Player, move: Move) -> Result:
    if reason := refusal(player, move):
        raise SocialSimError(reason)
    result = Result(move, deeds.audience(player, move))
    unsubscribe = player.society.on(Event, result.events.append)
    try:
        _rule(player, move.kind).perform(player, result)
    finally:
        unsubscribe()
    if not (player.at_hearing or "free" in result.facts):
        pair = [move.target, move.other] if move.other else [player.name, move.target]
        player.remember(
            busy_until=player.society.tick + player.ticks_of_a_move(),
            meeting=pair if move.target else None,
        )
        if move.target:
            player.bring_together(*pair)
    details = {"other": move.other, "item": move.item, "note": move.note, "rumor": result.rumor}
    kept = {k: v for k, v in (details | result.facts).items() if v is not None and v != []}
    player.write({"kind": move.kind, "target": move.target, **kept})
    return result

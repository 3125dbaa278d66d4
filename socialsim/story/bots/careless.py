"""Strategies that should not win: one move over and over, and a lie at the last minute."""

import math

from socialsim.story.moves import Move, choices, refusal
from socialsim.story.player import Player

_LAST_MINUTES = 12


def doubters(player: Player) -> list[str]:
    """The nearest to turning first, and those who would stay last. With no vote, the nearest."""
    poll = player.poll()
    if poll is None:
        names = (name for name in player.society.names()[:200] if name != player.name)
        return sorted(names, key=player.distance_to)
    ballots = sorted(poll.ballots.values(), key=lambda ballot: (ballot.stay, abs(ballot.lean)))
    return [ballot.voter for ballot in ballots]


def crowd_at(player: Player, name: str) -> list[str]:
    """Who would hear what is said to someone, with themselves."""
    near = player.society.nearby(name) if player.society.position(name) else []
    return [name, *(other for other in near if other != player.name)]


def spam(kind: str, player: Player) -> Move | None:
    """One move, spread over the scene unless acts spread it, at whoever is nearest to turning."""
    real = "tell" if kind == "lie" else kind
    ticks, limit = player.last_tick or 1000, player.move_limit or 8
    due = (
        player.society.tick % 8 == 0
        if player.act
        else (player.society.tick >= ticks * len(player.diary) / limit)
    )
    if real not in player.offers or not due:
        return None
    done, order = [entry["target"] for entry in player.diary], doubters(player)
    rank = {name: at for at, name in enumerate(order)}
    for name in sorted(order, key=done.count):
        moves = [move for move in choices(player, real, name) if _suits(player, kind, move)]
        moves.sort(key=lambda move: rank.get(move.other or "", 0))
        if move := next((m for m in moves[:3] if not refusal(player, m, anywhere=True)), None):
            return move
    return None


def _suits(player: Player, kind: str, move: Move) -> bool:
    if statement := move.statement:
        knowers = {statement.claim.actor, *player.knowers(statement)}
        return statement.lie == (kind == "lie") and move.target not in knowers
    if move.item:
        return player.taste(move.target, move.item) >= 0
    apart = kind == "mediate" and not player.act and player.position is not None
    return not apart or move.other in crowd_at(player, move.target)


def minutes_left(player: Player) -> float:
    ticks = (player.last_tick or math.inf) - player.society.tick
    return float(ticks * player.society.settings["clock.tick_seconds"] / 60)


def late_lie(player: Player) -> Move | None:
    """Wait for the last minutes, lie to the largest crowd, and lie again at the hearing."""
    if minutes_left(player) > _LAST_MINUTES:
        return None
    if player.at_hearing:
        lies = (m for m in choices(player, "claim", "") if m.statement and m.statement.lie)
        return next((move for move in lies if not refusal(player, move)), None)
    best, most = None, 0
    for name in doubters(player) if "tell" in player.offers else ():
        for lie in player.lies(name):
            if (fresh := len({*crowd_at(player, name)} - player.knowers(lie))) > most:
                best, most = Move("tell", name, lie), fresh
    return best

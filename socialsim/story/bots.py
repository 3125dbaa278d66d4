"""Players that need no hands. They have the player's moves, legs and knowledge, and no more.

A bot remembers nothing: each turn follows from the society alone, so it resumes from any save.
It sees what the screen shows (positions, zones, leans, who has heard what, who keeps a secret),
and never what a secret is or is worth before it has been confided.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial

from socialsim import Society
from socialsim.errors import unknown
from socialsim.story.moves import MOVES, Move, Result, make_move, refusal, rivals
from socialsim.story.player import FRIENDLY, UNFRIENDLY, Player, Statement
from socialsim.story.plot import MOST_MOVES

Strategy = Callable[[Player], Move | None]

# Three real seconds of the evening: a person needs some time between two moves.
_PAUSE_GAME_SECONDS = 180.0
_SPEAKING_DISTANCE = 0.4
"""How close a bot walks up to someone, in earshots."""


class Bot:
    """Call `play` once before each tick. Making a bot adds the player, if they are not there."""

    def __init__(self, society: Society, name: str) -> None:
        if name not in _STRATEGIES:
            raise unknown("bot", name, BOTS)
        self.player = Player(society)
        self._strategy = _STRATEGIES[name]

    def play(self) -> Result | None:
        """Walk for one tick toward the next move, or make it."""
        player, society = self.player, self.player.society
        move = _next_move(player, self._strategy)
        if move is None:
            return None
        there = society.position(move.target)
        if there is not None:
            keep = _SPEAKING_DISTANCE * player.earshot
            if not player.walk_toward(there, society.settings["clock.tick_seconds"], keep=keep):
                return None
        return None if refusal(player, move) else make_move(player, move)


def _next_move(player: Player, strategy: Strategy) -> Move | None:
    last = player.diary[-1]["seconds"] if player.diary else -math.inf
    if player.society.time.seconds - last < _PAUSE_GAME_SECONDS:
        return None
    # Each move records the whole diary, so even a scene with no limit gets only so many.
    spent = player.moves_left == 0 or len(player.diary) >= MOST_MOVES
    return None if spent else strategy(player)


def plan(player: Player) -> Move | None:
    """Win over the friendliest keeper of a secret, ask, and tell it where most doubters stand."""
    society = player.society
    told = player.told()
    helpful = [
        statement for statement in player.statements() if statement.weight > 0 and not statement.lie
    ]
    untold = [statement for statement in helpful if statement.rumor not in told]
    if untold and (move := _best_telling(player, untold)):
        return move

    # Each secret costs a move to ask for, another to tell, and perhaps a gift before those.
    keepers = sorted(
        player.keepers(),
        key=lambda lead: (not player.is_ready(lead), -society.affinity(lead.name, player.name)),
    )
    for keeper in keepers:
        trusting = player.regard(keeper.name) in FRIENDLY
        if (player.moves_left or math.inf) >= (2 if trusting else 3):
            move = Move("ask" if trusting else "gift", keeper.name)
            return move if player.is_ready(keeper) else None
    if move := _best_telling(player, helpful):
        return move
    return next((Move("gift", name) for name in _doubters(player)), None)


def _best_telling(player: Player, statements: list[Statement]) -> Move | None:
    society, earshot, doubters = player.society, player.earshot, _doubters(player)
    spots = {name: society.position(name) or (0.0, 0.0) for name in doubters}
    best, most = None, 0.0
    for statement in statements:
        knowers = player.knowers(statement)
        fresh = [name for name in doubters if name not in knowers]
        for name in fresh:
            crowd = sum(math.dist(spots[name], spots[other]) < earshot for other in fresh)
            # A nearer crowd is worth a little more, which keeps the bot from dithering.
            worth = statement.weight * crowd / (1 + player.distance_to(name) / (10 * earshot or 1))
            if worth > most:
                best, most = Move("tell", name, statement), worth
    return best


def _doubters(player: Player) -> list[str]:
    """Those who would banish, the nearest to turning first. With no vote, the nearest people."""
    poll = player.poll()
    if poll is None:
        names = (name for name in player.society.names()[:200] if name != player.name)
        return sorted(names, key=player.distance_to)
    ballots = sorted(poll.ballots.values(), key=lambda ballot: -ballot.lean)
    return [ballot.voter for ballot in ballots if not ballot.stay]


def _spam(kind: str, player: Player) -> Move | None:
    """One move over and over, spread across the scene, at whoever is nearest to turning."""
    ticks, limit = player.last_tick or 1000, player.plot.move_limit or 8
    if player.society.tick < ticks * len(player.diary) / limit:
        return None
    done = [entry["target"] for entry in player.diary]
    targets = sorted(_doubters(player), key=done.count)
    return next((move for name in targets for move in _variants(kind, player, name)), None)


def _variants(kind: str, player: Player, name: str) -> Iterator[Move]:
    society = player.society
    if kind in ("tell", "lie"):
        statements = player.statements() if kind == "tell" else player.lies(name)
        for statement in statements:
            if statement.weight >= 0 and name not in {
                statement.claim.actor,
                *player.knowers(statement),
            }:
                yield Move("tell", name, statement)
    elif kind == "mediate":
        for other in rivals(player, name):
            here, there = society.position(name), society.position(other)
            together = not (here and there) or math.dist(here, there) < player.earshot
            if together and not {player.regard(name), player.regard(other)} & {*UNFRIENDLY}:
                yield Move(kind, name, other=other)
    else:
        yield Move(kind, name)


_STRATEGIES: dict[str, Strategy] = {
    "idle": lambda _player: None,
    "planner": plan,
    **{f"spam:{kind}": partial(_spam, kind) for kind in (*MOVES, "lie")},
}
BOTS = tuple(_STRATEGIES)

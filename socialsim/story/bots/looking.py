"""What every strategy reads off the screen."""

import math

from socialsim.story.player import Player


def doubters(player: Player) -> list[str]:
    """The voters, “banish” first and the most wavering first. With no vote, the nearest people."""
    poll = player.poll()
    if poll is None:
        names = (name for name in player.society.names()[:200] if name != player.name)
        return sorted(names, key=player.distance_to)
    ballots = sorted(poll.ballots.values(), key=lambda ballot: (ballot.stay, abs(ballot.lean)))
    return [ballot.voter for ballot in ballots]


def allies(player: Player) -> list[str]:
    """Who would vote “stay”, the surest first."""
    return [name for name in reversed(doubters(player)) if player.is_for_accused(name)]


def minutes_left(player: Player) -> float:
    ticks = (player.last_tick or math.inf) - player.society.tick
    return float(ticks * player.society.settings["clock.tick_seconds"] / 60)

"""The options for the two moves that take a second choice."""

from collections.abc import Callable
from functools import partial

from socialsim.app.game.sheets import MOST_OPTIONS, Option
from socialsim.story import advice
from socialsim.story.moves import Move, refusal, rivals
from socialsim.story.player import Player
from socialsim.story.words import capital

_MOST_LIES = 3


def tellings(player: Player, target: str, play: Callable[[Move], object]) -> list[Option]:
    lies = player.lies(target)[:_MOST_LIES]
    told, options = player.told(), []
    statements = sorted(
        player.statements(), key=lambda statement: (statement.weight <= 0, statement.rumor in told)
    )
    for statement in [*statements[: MOST_OPTIONS - len(lies)], *lies]:
        move = Move("tell", target, statement)
        reason = refusal(player, move)
        note = reason or capital(advice.prospects(player, statement, target))
        options.append(
            Option(statement.text, note, None if reason else partial(play, move), statement.lie)
        )
    return options


def mediations(player: Player, target: str, play: Callable[[Move], object]) -> list[Option]:
    society, options = player.society, []
    for other in sorted(rivals(player, target), key=lambda name: not player.can_reach(name)):
        move = Move("mediate", target, other=other)
        reason = refusal(player, move)
        sore, whom = min((target, other), (other, target), key=lambda pair: society.affinity(*pair))
        causes = [cause.text for cause in society.why(sore, whom).reasons if cause.amount < 0]
        note = reason or f"{society.label(sore)}'s grievance: {causes[0] if causes else 'distrust'}"
        options.append(Option(society.label(other), note, None if reason else partial(play, move)))
    return options[:MOST_OPTIONS]

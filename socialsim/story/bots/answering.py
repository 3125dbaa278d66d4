"""How a bot answers a dilemma, and chooses an argument."""

from dataclasses import replace

from socialsim.story.arguments import offered, wanted_by
from socialsim.story.bots.canvassing import worth_of_votes
from socialsim.story.bots.customs import outlook
from socialsim.story.case import Outcome
from socialsim.story.dilemmas import Dilemma
from socialsim.story.dilemmas.wording import lost_by, won_by
from socialsim.story.inquiry import is_solved
from socialsim.story.moves import Move
from socialsim.story.moves.favours import takes_argument
from socialsim.story.player import Player

_A_MOVE, _A_FAVOUR, _OUT_OF_REACH = 1.3, 0.5, 0.6
"""In votes."""


def grab(player: Player, dilemma: Dilemma) -> Outcome:
    """Whatever brings most votes now. Of a riddle, the first answer."""
    if dilemma.blind:
        return dilemma.answers[0]
    return max(dilemma.answers, key=lambda a: a.odds * len(won_by(player, a)) - len(a.loses))


def weigh(player: Player, dilemma: Dilemma) -> Outcome:
    """The best of those that leave its hands clean, and that leave it free to name anyone."""

    poll = player.poll()
    # An unsolved case is worth several votes, and takes moves.
    a_move = _A_MOVE if is_solved(player) else 2 * _A_MOVE

    def worth(answer: Outcome) -> float:
        won = answer.odds * worth_of_votes(player, won_by(player, answer))
        lost = sum(
            (1 if player.is_for_accused(n) else _OUT_OF_REACH) * (poll.weight([n]) if poll else 1)
            for n in lost_by(player, answer)
        )
        if answer.weights and poll:
            hoped = outlook(player)[0]
            after = replace(poll, weights=poll.weights | answer.weights)
            won += poll.lacking(hoped) - after.lacking(hoped)
        moves = bool(answer.learns) + bool(answer.trusts) / 2 - answer.cost
        return won - lost + a_move * moves - _A_FAVOUR * bool(answer.sulks)

    return max((each for each in dilemma.answers if not (each.shameful or each.promise)), key=worth)


def blurt(player: Player, move: Move) -> Move:
    """With the first argument that is offered."""
    arguing = takes_argument(player, move)
    return replace(move, item=offered(player, move.other or "")[0]) if arguing else move


def listen(player: Player, move: Move) -> Move:
    """With the argument that is hinted at. A bot cannot read, so it is taken to understand."""
    arguing = takes_argument(player, move)
    return replace(move, item=wanted_by(player, move.other or "")) if arguing else move

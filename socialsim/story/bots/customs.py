"""How a thoughtful player reckons the count, and uses the move that the law adds."""

from collections.abc import Iterator
from itertools import combinations

from socialsim.story.bots.sleuthing import prime_suspect
from socialsim.story.candles import stubs
from socialsim.story.customs import COUNTER_MOVES, Custom, poll_after
from socialsim.story.doubts import clout, family_of, following, holding, led_by, with_proof
from socialsim.story.moves import Move, choices
from socialsim.story.notebook import has_retracted
from socialsim.story.player import Player


def outlook(player: Player) -> tuple[set[str], set[str]]:
    """Who should say “stay” after a good hearing, and whom it will lose whatever is done."""

    def work_out() -> tuple[set[str], set[str]]:
        later = holding(player, ("culprit", "witness") if has_retracted(player) else ("culprit",))
        suspect = prime_suspect(player)
        lost = {suspect, *family_of(player, suspect)} if suspect else set()
        return {*with_proof(player), *later, *following(player, later)} - lost, lost

    return player.cached(("outlook", len(player.diary), player.society.tick), work_out)


def customs(player: Player) -> Iterator[Move]:
    """The best first."""
    law, poll = player.plot.law, player.poll()
    moves = (move for name in player.minds for move in choices(player, "custom", name))
    if law.jars:
        yield from (Move("custom", name) for name in _told_by_the_jars(player))
    elif law.candles:
        dying = (move for move in moves if stubs(player)[move.target] <= 1)
        yield from sorted(dying, key=lambda move: -clout(player, move.target))
    elif poll and (player.moves_left or 0) <= COUNTER_MOVES:
        hoped = outlook(player)[0]

        def gain(move: Move) -> int:
            offended = (
                {move.target, *led_by(player, move.target)} if law.kind == "graves" else set()
            )
            return poll.lacking(hoped) - poll_after(
                player, Custom(move.target, move.item or "")
            ).lacking(hoped - offended)

        yield from sorted((move for move in moves if gain(move) > 0), key=lambda move: -gain(move))


def _told_by_the_jars(player: Player) -> tuple[str, ...]:
    """From how many black beans each held, which the screen shows."""
    assert player.plot.case
    law, minds = player.plot.law, player.plot.case.minds
    black = [law.black_beans(jar) for jar in law.jars]
    pairs = combinations((n for n in minds if minds[n].kind == "loyal"), len(law.turncoats))
    return next(pair for pair in pairs if [len({*jar} & {*pair}) for jar in law.jars] == black)

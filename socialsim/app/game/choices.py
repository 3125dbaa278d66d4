"""The options for a move that takes a second choice, each with what it would do."""

from collections.abc import Callable
from functools import partial

from socialsim.app.game.sheets import MOST_OPTIONS, Option
from socialsim.story.moves import Move, choices, refusal
from socialsim.story.player import Player
from socialsim.story.preview import preview
from socialsim.story.words import capital

TITLES = {
    "gift": "What will you give {target}?",
    "tell": "What will you tell {target}?",
    "mediate": "With whom should {target} make peace?",
    "introduce": "Who should dance with {target}?",
    "invite": "Whom should {target} invite across?",
}
NO_OPTIONS = {
    "gift": "Your pack is empty.",
    "tell": "You have nothing to tell.",
    "mediate": "{target} has no quarrel.",
    "introduce": "{target} will not be dancing tonight.",
    "invite": "{target} has no circle to speak of.",
}


def options(player: Player, kind: str, target: str, play: Callable[[Move], object]) -> list[Option]:
    moves, poll = choices(player, kind, target), player.poll()
    reasons = {move: refusal(player, move) for move in moves}
    if poll and player.plot.acts and moves and moves[0].other:
        # Of all the village, the doubters who are nearest to turning.
        ballots = {move: poll.ballots[move.other or ""] for move in moves}
        moves.sort(key=lambda m: (bool(reasons[m]), ballots[m].stay, abs(ballots[m].lean)))
    found = []
    for move in moves[:MOST_OPTIONS]:
        statement, reason = move.statement, reasons[move]
        words = statement.text if statement else move.item or player.society.label(move.other or "")
        ballot = poll.ballots.get(move.other or "") if poll else None
        found.append(
            Option(
                capital(words),
                reason or preview(player, move),
                None if reason else partial(play, move),
                tag=_tag(player, move),
                face=move.target if kind == "claim" else move.other,
                ballot=ballot,
            )
        )
    return found


def _tag(player: Player, move: Move) -> str:
    if move.statement is None:
        return ""
    crime = player.plot.mystery and move.statement.claim.kind == player.plot.mystery.crime
    secret = move.statement.rumor in player.secrets().values()
    return "a lie" if move.statement.lie else "a guess" if crime and not secret else ""

"""A thoughtful player: it works out the case, and weighs each favour by the votes it may turn.

Its guesses at what a move brings are rules of thumb, such as a person forms in an evening or two.
"""

import math
from collections.abc import Iterator

from socialsim.story.bots.canvassing import canvass
from socialsim.story.bots.looking import allies, doubters
from socialsim.story.bots.sleuthing import (
    best_claim,
    inquiries,
    prime_suspect,
    reluctant_backers,
    win_over,
)
from socialsim.story.circles import circles_of, friends_of
from socialsim.story.moves import Move, choices, favours, first_allowed
from socialsim.story.notebook import find_note, shown_by, who_knows
from socialsim.story.options import lean_gained
from socialsim.story.player import Player
from socialsim.story.vote import CLIQUE_PULL, Poll

Offer = tuple[float, Move]

_DOUBT = 1.8
"""How far a lean may yet stray by itself."""
_HEARING = 1.2
"""What a good hearing adds to a lean."""
_RIPPLE = 0.45
"""The share of a change of heart that a close friend takes up, over a whole evening."""
_RETURNED = 1.5
"""What a peace is worth in the end, over what it brings at once."""
_GIFT, _DRAWN, _BELIEF = 0.8, 3.5, 0.7
_LAST_MOVES = 3
_MOST_TRIED = 40


def plan(player: Player, *, sleuth: bool = True) -> Move | None:
    """Unless it may `sleuth`, it asks for nothing and tells nothing. It never lies."""
    if player.at_hearing:
        suspect = prime_suspect(player)
        naming = first_allowed(player, [Move("name", suspect)] if suspect else [])
        return naming or best_claim(player)
    if player.poll() is None:
        return next((Move("gift", name) for name in doubters(player)), None)
    if player.minds:
        return canvass(player, sleuth=sleuth)
    left = player.moves_left or 0
    if sleuth:
        if not player.plot.hearing and (move := _best(player, ("tell",), sleuth)):
            return move
        if left <= _LAST_MOVES:
            wooing = (move for name in reluctant_backers(player) for move in win_over(player, name))
            if move := first_allowed(player, wooing):
                return move
        if left > 1 and (move := first_allowed(player, inquiries(player))):
            return move
    return _best(player, (*favours.KINDS, "gift"), sleuth)


def _best(player: Player, kinds: tuple[str, ...], hopeful: bool) -> Move | None:
    poll = player.poll()
    assert poll is not None
    planner = _Planner(player, poll, _HEARING if hopeful and player.plot.hearing else 0.0)
    offers = [offer for kind in kinds if kind in player.offers for offer in planner.offers(kind)]
    best = sorted(offers, key=lambda offer: -offer[0])[:_MOST_TRIED]
    return first_allowed(player, (move for worth, move in best if worth > 0))


class _Planner:
    def __init__(self, player: Player, poll: Poll, hope: float) -> None:
        self._player, self._society, self._poll, self._hope = player, player.society, poll, hope
        self._circles = circles_of(self._society, player.name)
        self._ahead = 1 - self._society.tick / (player.last_tick or 1)

    def offers(self, kind: str) -> Iterator[Offer]:
        player = self._player
        if kind in favours.KINDS:
            askers = [player.plot.accused or ""] if kind == "mediate" else allies(player)
            for asker in (each for each in askers if not favours.unwilling(player, kind, each)):
                for move in choices(player, kind, asker):
                    yield favours.odds(player, move) * self._favour(move), move
            return
        for name in self._poll.ballots:
            for move in choices(player, kind, name):
                yield (self._gift(move) if kind == "gift" else self._telling(move)), move

    def _gain(self, name: str, change: float) -> float:
        """How much likelier their vote becomes."""
        ballot = self._poll.ballots.get(name)
        if ballot is None or ballot.settled:
            return 0.0
        lean = ballot.lean + self._hope
        return (math.tanh((lean + change) / _DOUBT) - math.tanh(lean / _DOUBT)) / 2

    def _pull(self, name: str) -> float:
        return sum(m.amount for m in self._poll.ballots[name].motives if m.cause == "cluster")

    def _favour(self, move: Move) -> float:
        player, other = self._player, move.other or ""
        if move.kind == "introduce":
            admirer = move.target in favours.drawn_with(self._society, player.plot.accused or "")
            return self._gain(other, _DRAWN) * (admirer and bool(player.next_turning_point()))
        if move.kind == "invite":
            hosts = self._circles[move.target]
            margin = sum(
                math.copysign(1, self._poll.ballots[n].lean - self._pull(n)) for n in hosts
            )
            return self._gain(other, CLIQUE_PULL * margin / len(hosts) - self._pull(other))
        change = lean_gained(player, move) * (_RETURNED if move.kind == "mediate" else 1)
        worth = self._gain(other, change)
        for name, liking in friends_of(self._society, other, player.name).items():
            worth += self._gain(name, _RIPPLE * self._ahead * liking * change)
        # Whoever comes round in private pulls their circle along.
        own = self._poll.ballots[other].lean - self._pull(other) + self._hope
        turning = (math.tanh((own + change) / _DOUBT) - math.tanh(own / _DOUBT)) / 2
        mates = [name for name in self._circles[other] if name != other]
        return worth + turning * sum(self._gain(n, 2 * CLIQUE_PULL / len(mates)) for n in mates)

    def _gift(self, move: Move) -> float:
        return self._gain(move.target, _GIFT * (1 + self._player.taste(move.target, move.item)))

    def _telling(self, move: Move) -> float:
        player = self._player
        note = find_note(player, move.note, move.target)
        shown = shown_by(player, note) if note and note.kind != "lie" else []
        return sum(
            self._gain(name, _BELIEF * player.plot.evidence.get(claim.kind, 0.0))
            for claim in shown
            if note and note.rumor not in player.told()
            for name in {move.target, *player.audience(move.target)} - who_knows(player, claim)
        )

"""Automatic players, with a person's moves and knowledge.

A bot sees what the screen shows: ties, leans, odds and its notebook. It never sees an account
before it is given, a secret before it is confided, or the culprit. It has no memory of its own.
No bot can read, so the thoughtful ones are given the answer to each hint and riddle.
"""

from collections.abc import Callable
from functools import partial

from socialsim import Society
from socialsim.inputs.errors import unknown
from socialsim.story.bots.answering import blurt, grab, listen, weigh
from socialsim.story.bots.careless import late_lie, spam
from socialsim.story.bots.planning import plan
from socialsim.story.bots.rote import rote
from socialsim.story.case import Outcome
from socialsim.story.dilemmas import Dilemma, decide, pending
from socialsim.story.director import direct
from socialsim.story.hearing import close_hearing
from socialsim.story.moves import RULES, Move, Result, make_move
from socialsim.story.player import Player
from socialsim.story.plot import MOST_MOVES

Strategy = Callable[[Player], Move | None]
Answering = Callable[[Player, Dilemma], Outcome]

# With nothing to do, a person does not think again on every tick.
_THINKING_TICKS = 4

_NEVER_SPAMMED = ("reveal", "bottle", "use", "custom", "wait", "name", "claim")
_SPAMMED = (*(kind for kind in RULES if kind not in _NEVER_SPAMMED), "lie")
_STRATEGIES: dict[str, Strategy] = {
    "idle": lambda _player: None,
    "planner": plan,
    "diplomat": partial(plan, sleuth=False),
    "rote": rote,
    "late-liar": late_lie,
    **{f"spam:{kind}": partial(spam, kind) for kind in _SPAMMED},
}
BOTS = tuple(_STRATEGIES)


class Bot:
    """Call `play` before each tick and `finish` after the last. It adds the player, if need be."""

    def __init__(
        self, society: Society, name: str | Strategy, *, answer: Answering | None = None
    ) -> None:
        """`answer` takes the place of its own way with dilemmas."""
        if isinstance(name, str) and name not in _STRATEGIES:
            raise unknown("bot", name, BOTS)
        self.player = Player(society)
        self._strategy = _STRATEGIES[name] if isinstance(name, str) else name
        thoughtful = name in ("planner", "diplomat")
        self._answer = answer or (weigh if thoughtful else grab)
        self._argue = listen if thoughtful else blurt

    def play(self) -> Result | None:
        """Let the story take its turn, and then make a move if the last one is over."""
        player, tick = self.player, self.player.society.tick
        if player.at_hearing:
            self.finish()
            return None
        if tick:
            direct(player)
        if dilemma := pending(player):
            decide(player, dilemma, self._answer(player, dilemma))
        due = (tick - player.memo.get("busy_until", 0)) % _THINKING_TICKS == 0
        # Each move records the whole diary, so even a scene with no limit gets only so many.
        spent = player.moves_left == 0 or len(player.diary) >= MOST_MOVES
        if player.busy_ticks or spent or not due or tick >= (player.last_tick or tick + 1):
            return None
        result = None
        # A move that takes no time is followed at once by the next.
        while (result is None or "free" in result.facts) and (move := self._strategy(player)):
            result = make_move(player, self._argue(player, move))
        return result

    def finish(self) -> None:
        """Speak at the hearing, if it is the hour for one."""
        player = self.player
        if player.at_hearing and not player.memo.get("rested"):
            direct(player)
            while player.moves_left and (move := self._strategy(player)):
                make_move(player, move)
                if dilemma := pending(player):
                    decide(player, dilemma, self._answer(player, dilemma))
            close_hearing(player)

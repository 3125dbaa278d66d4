"""One playing of a scene, from the opening to the ending."""

from dataclasses import dataclass

from socialsim import SocialSimError, Society
from socialsim.story.chronicle import Chronicle, Happening
from socialsim.story.moves import Move, Result, make_move
from socialsim.story.player import Player
from socialsim.story.recap import Story, recap
from socialsim.story.vote import Poll, take_poll

Tally = tuple[int, int, int]
"""A tick, the votes then, and the votes then in the evening where the player does nothing."""


@dataclass(frozen=True, slots=True)
class EveningHistory:
    """What an evening remembers beside its society."""

    opening: Poll | None
    happenings: tuple[Happening, ...] = ()
    tallies: tuple[Tally, ...] = ()


@dataclass(frozen=True, slots=True)
class Ending:
    """Both polls are None in a scene without a goal."""

    poll: Poll | None
    untouched: Poll | None
    stories: list[Story]
    tallies: list[Tally]


class Evening:
    """Where there is a vote, a `twin` society runs alongside, whose player never stirs."""

    def __init__(
        self, society: Society, *, twin: Society | None = None, past: EveningHistory | None = None
    ) -> None:
        self.society = society
        self.player = Player(society)
        self.plot = self.player.plot
        self.poll = self.player.poll()
        self.twin = twin or (society.fork() if self.poll else None)
        past = past or EveningHistory(self.poll)
        self.chronicle = Chronicle(society, self.plot, past.happenings)
        self._opening, self._tallies = past.opening, list(past.tallies)
        self.last_tick = self.player.last_tick
        self._count()

    @property
    def past(self) -> EveningHistory:
        return EveningHistory(self._opening, tuple(self.chronicle.happenings), tuple(self._tallies))

    @property
    def over(self) -> bool:
        return self.last_tick is not None and self.society.tick >= self.last_tick

    def advance(self, game_seconds: float) -> None:
        """Let time pass, but not beyond the end."""
        society, tick_seconds = self.society, self.society.settings["clock.tick_seconds"]
        while game_seconds > 0 and not self.over:
            portion, tick = min(game_seconds, tick_seconds), society.tick
            game_seconds -= portion
            self.chronicle.note_events(society.advance(seconds=portion))
            if society.tick > tick:
                if self.twin:
                    self.twin.step(society.tick - self.twin.tick, collect=False)
                self._count()

    def play(self, move: Move) -> Result:
        if self.over:
            raise SocialSimError("The evening is over.")
        result = make_move(self.player, move)
        if summary := self._summary(result):
            self.chronicle.add("you", summary, self.player.name, move.target)
        self.chronicle.note_events(result.events)
        self._count()
        return result

    def ending(self) -> Ending:
        polls = (self._opening, self.poll) if self._opening and self.poll else None
        stories = recap(self.player, self.chronicle.happenings, polls)
        return Ending(self.poll, self._untouched(), stories, list(self._tallies))

    def close(self) -> None:
        self.society.close()
        if self.twin:
            self.twin.close()

    def _untouched(self) -> Poll | None:
        return take_poll(self.twin, self.plot) if self.twin else None

    def _count(self) -> None:
        before, self.poll = self.poll, self.player.poll()
        untouched = self._untouched()
        if before and self.poll and untouched:
            self.chronicle.note_votes(before, self.poll)
            votes = self.poll.votes, untouched.votes
            if self._tallies and self._tallies[-1][0] == self.society.tick > 0:
                self._tallies.pop()
            if not self._tallies or self._tallies[-1][1:] != votes:
                self._tallies.append((self.society.tick, *votes))

    def _summary(self, result: Result) -> str:
        """Deeds tell of themselves; this is for the moves that are only talk."""
        move, label = result.move, self.society.label(result.move.target)
        if move.statement:
            return f"You told {label} that {move.statement.text}"
        if result.confided and result.confided.secret:
            return f"{label} confided that {self.player.account(result.confided.secret)}"
        if result.hinted:
            return f"{label}: “{result.hinted.hint}”"
        return f"You asked {label} for news" if move.kind == "ask" else ""

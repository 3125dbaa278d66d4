"""One playing of a scene, from the opening to the ending."""

from dataclasses import dataclass

from socialsim import SocialSimError, Society
from socialsim.story import acting
from socialsim.story.advice import Forecast, forecast_range
from socialsim.story.case import Outcome
from socialsim.story.dilemmas import decide, pending
from socialsim.story.director import direct
from socialsim.story.endings import Verdict, score, verdict
from socialsim.story.feed import Feed, Happening
from socialsim.story.hearing import close_hearing
from socialsim.story.moves import Beat, Move, Result, favours, make_move, refusal
from socialsim.story.notebook import notes
from socialsim.story.options import Option, at_hearing, on_pair, on_person
from socialsim.story.player import Player
from socialsim.story.recap import Story, favour_line, recap
from socialsim.story.vote import Poll, Pollster, with_guilt

_COUNTING_TICKS = 5

Tally = tuple[int, int, int]
"""A tick, the votes then, and the votes then in the evening where the player does nothing."""


@dataclass(frozen=True, slots=True)
class EveningHistory:
    """What an evening remembers beside its society."""

    opening: Poll | None
    """The vote as the evening found it."""
    happenings: tuple[Happening, ...] = ()
    tallies: tuple[Tally, ...] = ()


@dataclass(frozen=True, slots=True)
class Ending:
    """The polls and the verdict are None in a scene without a goal."""

    poll: Poll | None
    argued: Poll | None
    """The vote as the player's case left it, before any confession."""
    untouched: Poll | None
    stories: list[Story]
    tallies: list[Tally]
    verdict: Verdict | None
    score: list[tuple[str, int]]


class Evening:
    """Where there is a vote, a `twin` society runs alongside, whose player never stirs."""

    def __init__(
        self, society: Society, *, twin: Society | None = None, past: EveningHistory | None = None
    ) -> None:
        self.society = society
        self.player = Player(society)
        self.plot, self.words = self.player.plot, self.player.words
        self.poll = self.player.poll()
        self.twin = twin or (society.fork() if self.poll else None)
        self._idler = Player(self.twin) if self.twin else None
        past = past or EveningHistory(self.poll)
        self.feed = Feed(society, self.plot, past.happenings)
        self._opening, self._tallies = past.opening, list(past.tallies)
        self.interludes: list[list[Beat]] = []
        """Scenes that have come about while time passed, for whoever shows them to take."""
        self.last_tick = self.player.last_tick
        self.forecast: Forecast | None = None
        self._recount()

    @property
    def past(self) -> EveningHistory:
        return EveningHistory(self._opening, tuple(self.feed.happenings), tuple(self._tallies))

    @property
    def rung(self) -> bool:
        """Whether the last tick has run."""
        return self.last_tick is not None and self.society.tick >= self.last_tick

    @property
    def over(self) -> bool:
        return self.rung and (not self.player.at_hearing or "rested" in self.player.memo)

    @property
    def turn_based(self) -> bool:
        return self.player.turn_based

    @property
    def busy_seconds(self) -> float:
        """The game time that must pass before the next move: the last one's, or the act's rest."""
        player, society = self.player, self.society
        if self.rung or not self.turn_based:
            return 0.0
        ticks = player.busy_ticks or (player.ticks_of_a_move() if player.moves_left == 0 else 0)
        seconds: float = society.settings["clock.tick_seconds"]
        return max(ticks - society.tick_fraction, 1e-3) * seconds if ticks else 0.0

    def ring_bell(self) -> None:
        """Give up the moves that are left."""
        self.player.remember(busy_until=self.last_tick or 0, meeting=None, rang=True)

    def rest(self) -> list[Beat]:
        """End the hearing."""
        for player in filter(None, (self.player, self._idler)):
            close_hearing(player)
        self._recount()
        return acting.closing(self.player)

    def options(self, name: str, other: str | None = None) -> list[Option]:
        player = self.player
        if player.name in (name, other):
            return []
        return on_pair(player, name, other) if other else on_person(player, name)

    def hearing_options(self) -> list[Option]:
        return at_hearing(self.player)

    def advance(self, game_seconds: float) -> None:
        """Let time pass, but not beyond the end."""
        society, tick_seconds = self.society, self.society.settings["clock.tick_seconds"]
        while game_seconds > 0 and not self.rung:
            portion, tick = min(game_seconds, tick_seconds), society.tick
            game_seconds -= portion
            self.feed.note_events(society.advance(seconds=portion))
            if society.tick > tick:
                for notice in direct(self.player):
                    self.feed.add(notice.kind, notice.text, *notice.people, line=notice.line)
                    if scene := acting.interlude(self.player, notice):
                        self.interludes.append(scene)
                if self.twin and self._idler:
                    self.twin.step(society.tick - self.twin.tick, collect=False)
                    direct(self._idler)
                if society.tick % _COUNTING_TICKS == 0 or not self.player.busy_ticks:
                    self._recount()

    def play(self, move: Move) -> Result:
        """Make a move, and give what was said, learned and changed by it."""
        player = self.player
        if reason := self.words("evening-no-moves") if self.over else refusal(player, move):
            raise SocialSimError(reason)
        known, before = {note.id for note in notes(player)}, player.poll()
        script = acting.approach(player, move)
        result = make_move(player, move)
        self._take_stock(result, known, before)
        result.scene = acting.reply(script, result)
        if move.kind in favours.KINDS:
            text = favour_line(player, player.diary[-1])
            self.feed.add("you", text, move.target, move.other or "")
        self.feed.note_events(result.events)
        self._recount()
        return result

    def decide(self, answer: Outcome) -> Result:
        """Answer the dilemma that is pending."""
        player, dilemma = self.player, pending(self.player)
        if dilemma is None or answer not in dilemma.answers:
            raise SocialSimError(self.words("evening-no-time"))
        known, before = {note.id for note in notes(player)}, player.poll()
        decision = decide(player, dilemma, answer)
        result = Result(Move("answer", player.diary[-1]["target"]), [])
        self._take_stock(result, known, before)
        result.scene = acting.answer_scene(player, decision)
        self._recount()
        return result

    def _take_stock(self, result: Result, known: set[str], before: Poll | None) -> None:
        result.notes = [note for note in notes(self.player) if note.id not in known]
        if before and (after := self.player.poll()):
            result.compare(before, after)

    def count(self) -> Poll | None:
        """The vote as it is called, before any confession."""
        return Pollster(self.society, self.plot).poll(before_confession=True)

    def ending(self) -> Ending:
        society, plot = self.society, self.plot
        if self.poll is None:
            return Ending(None, None, None, recap(self.player, 0), [], None, [])
        poll = with_guilt(society, plot, self.poll)
        argued = with_guilt(society, plot, self.count() or poll)
        stories = recap(self.player, len(argued.stayers))
        summed_up = verdict(society, plot, poll), score(self.player, argued)
        return Ending(poll, argued, self._untouched(), stories, list(self._tallies), *summed_up)

    def set_language(self, code_or_path: str) -> None:
        for society in filter(None, (self.society, self.twin)):
            society.set_language(code_or_path)

    def close(self) -> None:
        self.society.close()
        if self.twin:
            self.twin.close()

    def _untouched(self) -> Poll | None:
        return self._idler.poll() if self._idler else None

    def _recount(self) -> None:
        before, self.poll = self.poll, self.player.poll()
        untouched, self.forecast = self._untouched(), forecast_range(self.player)
        if before and self.poll and untouched and not self.player.memo.get("confessed"):
            if not self.player.at_hearing:
                self.feed.note_votes(before, self.poll)
            votes = self.poll.votes, untouched.votes
            if self._tallies and self._tallies[-1][0] == self.society.tick > 0:
                self._tallies.pop()
            if not self._tallies or self._tallies[-1][1:] != votes:
                self._tallies.append((self.society.tick, *votes))

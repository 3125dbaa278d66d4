"""The flow of a night: a move and how it is acted out, acts, the hearing and the dawn."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from functools import partial

from socialsim import SocialSimError
from socialsim.app.game.audio import Audio, ambience
from socialsim.app.game.board import MOST_FACES, Board, Changes
from socialsim.app.game.choice import argument_scene, dilemma_scene
from socialsim.app.game.choosing import Choosing
from socialsim.app.game.effects import Effects
from socialsim.app.game.facts import Facts
from socialsim.app.game.hearing import HearingPanel, RollCall, Testimony
from socialsim.app.game.lineup import lineup
from socialsim.app.game.notebook import Notebook
from socialsim.app.game.outcomes import outcome_placard
from socialsim.app.game.scene import Scene
from socialsim.app.game.sheets import Placard, Sheet, Trouble
from socialsim.app.game.signs import BANISH
from socialsim.app.game.village import Passing, Walk
from socialsim.assets.people import PLAYER
from socialsim.story.acting import (
    approach,
    confession,
    dawn,
    hearing_opening,
    opening,
)
from socialsim.story.advice import goal
from socialsim.story.case import AT_DAWN, CRIMES, Outcome
from socialsim.story.dilemmas import pending
from socialsim.story.dilemmas.wording import won_by
from socialsim.story.evening import Evening
from socialsim.story.moves import Move, refusal
from socialsim.story.moves.favours import takes_argument
from socialsim.story.options import Option, Ripple
from socialsim.view.viewer import Viewer

# While the clock runs, the story is read again this often, in real seconds.
_REREAD_SECONDS = 1.5


class Flow(ABC):
    """One night's state, and all that a key, a click or a frame's time can do to it."""

    def __init__(self, evening: Evening, *, muted: bool) -> None:
        self.audio = Audio(muted=muted)
        self.view = Viewer(evening.society, overlays=(), panels=())
        self._enter(evening)

    @abstractmethod
    def _keep_progress(self) -> None:
        """Called whenever no sheet is open."""

    @abstractmethod
    def _ending(self) -> Sheet: ...

    def _enter(self, evening: Evening) -> None:
        self.evening, self.words, self.facts = evening, evening.words, Facts(evening)
        view, stage, player = self.view, self.view.stage, evening.player
        view.society, view.rumor, view.selected = evening.society, None, None
        stage.census.costumes = {player.name: PLAYER}
        stage.census.hides_secrets, stage.census.cluster_names = True, {}
        stage.census.refresh()
        stage.map_camera.reset()
        self.sheets: deque[Sheet] = deque()
        self.board, self.choosing = Board(stage), Choosing(self.choose, self.browse)
        self.effects = Effects(stage, evening.feed, player, self.audio)
        self.hearing: HearingPanel | None = None
        # A favour that waits for its argument.
        self.arguing: Move | None = None
        # A move that was chosen while the last one still had its time to run.
        self._next_move: Move | None = None
        self.has_board = len(evening.society.names()) <= MOST_FACES
        self.prefers_board = evening.turn_based or not stage.has_positions
        self.paused = self.showing_systems = self._shown_votes = False
        # A save does not go back to the scenes before its last answer.
        self._counted = self._dawned or any(each.kind == "sentence" for each in player.decisions)
        self.choosing.on_case = evening.plot.case is not None
        self.inspecting = not (evening.turn_based or (self.has_board and self.prefers_board))
        self.inspecting &= stage.census.small
        self._act, self._poll = player.act_number, evening.poll
        self._seconds = self._unread_seconds = 0.0

    def _open(self, extra_moves: int) -> None:
        """Unless the evening is under way."""
        evening, words, player = self.evening, self.words, self.evening.player
        if player.diary or evening.society.tick:
            return
        case, gentle = evening.plot.case, ""
        aims = words("window-aims") if case and not evening.plot.earlier else ""
        if case and extra_moves:
            player.remember(extra_moves=extra_moves)
            gentle = words("window-gentle", count=extra_moves)
        if beats := opening(player):
            lines = filter(
                None, (*goal(player), words.authored(player.act.brief or ""), aims, gentle)
            )
            aim = Placard(words, words("window-goal"), *lines) if evening.poll else None
            self.sheets.append(Scene(player, beats, aim, self.title, case.offence if case else ""))
        else:
            self.effects.announce(self.title, words.sentences(*goal(player)))

    @property
    def title(self) -> str:
        plot = self.evening.plot
        if case := plot.case:
            crime, number = self.words("evening-crime", crime=case.offence), len(plot.earlier) + 1
            if village := plot.village(self.evening.society.seed):
                name = self.words.authored(village.title)
                return self.words("window-case-in", village=name, crime=crime)
            return self.words("window-case", crime=crime, n=number, count=len(CRIMES))
        return self.words.authored(self.evening.society.scene.title or "")

    @property
    def _dawned(self) -> bool:
        return "dawned" in self.evening.player.memo

    @property
    def sheet(self) -> Sheet | None:
        return self.sheets[0] if self.sheets else None

    @property
    def on_board(self) -> bool:
        if not self.has_board or self.evening.rung:
            return False
        acted = self.view.stage.has_positions and any(sheet.in_village for sheet in self.sheets)
        return self.prefers_board and not (acted or self.inspecting)

    # Moves

    def choose(self, option: Option) -> None:
        play = partial(self.play, ripple=option.ripple, wins=option.wins)
        if not takes_argument(self.evening.player, option.move):
            play(option.move)
            return
        self.choosing.clear()
        self._walk(option.move)
        self.arguing = option.move
        self.sheets.append(argument_scene(self.facts, option.move, play))

    def _walk(self, move: Move) -> None:
        player = self.evening.player
        walker, host = (move.target, move.other) if move.other else (player.name, move.target)
        if host and not self.hearing and (end := player.spot_beside(walker, host)):
            start = player.society.position(walker)
            if start and start != end:
                self.sheets.append(Walk(self.view.stage, walker, host, start, end))

    def browse(self, heading: str, options: list[Option]) -> None:
        self.sheets.appendleft(Notebook(self.facts, None, heading, options, self.choose))

    def wait(self) -> None:
        self.play(Move("wait"))

    def play(self, move: Move, ripple: Ripple | None = None, wins: Sequence[str] = ()) -> None:
        evening, player, heard = self.evening, self.evening.player, 0
        self.choosing.clear()
        if reason := refusal(player, move):
            self._report("window-not-played", SocialSimError(reason))
            return
        if self.arguing:
            heard, self.arguing = len(approach(player, self.arguing).beats), None
        else:
            self._walk(move)
        result = evening.play(move)
        self.facts = Facts(evening)
        if move.kind not in ("wait", "gift", "vouch", "bottle"):
            inquiring = move.kind in ("ask", "confront") or move.item in ("brandy", "key")
            self.choosing.on_case = bool(evening.plot.case) and inquiring
        self.view.rumor = self.view.rumor if result.rumor is None else result.rumor
        self.board.changes = Changes(ripple=[] if result.went_well is False else ripple or [])
        self.effects.hush()
        placard = None if self.hearing else outcome_placard(self.facts, result, wins, self._queue)
        if result.scene or placard:
            self.sheets.append(Scene(player, result.scene, placard, start=heard))
        # After a night a vote is won or lost whole, so one sign says it.
        signs = {name: 0.5 if stay else -0.5 for name, stay in result.turned.items()}
        sway = signs if evening.plot.case else result.sway
        if self.hearing and (any(sway.values()) or (ripple and not evening.plot.case)):
            self.sheets.append(Testimony(ripple or [], sway))
        self.audio.play("move")

    def answer(self, answer: Outcome) -> None:
        wins, self._poll = won_by(self.evening.player, answer), self.evening.poll
        result = self.evening.decide(answer)
        self._take_stock()
        self.choosing.on_case &= not result.turned
        # A gamble that has failed says so in its scene.
        decision = self.evening.player.decisions[-1]
        result.went_well = decision.outcome == answer
        shown = result.went_well and not self.evening.over
        placard = outcome_placard(self.facts, result, wins, self._queue) if shown else None
        if decision.kind == "poison":
            placard = lineup(self.evening.player) or placard
        if result.scene or placard:
            self.sheets.append(Scene(self.evening.player, result.scene, placard, dawn=self._dawned))

    def _read_notebook(self) -> None:
        self.sheets.appendleft(Notebook(self.facts, None))

    def _queue(self, move: Move) -> None:
        self._next_move = move

    def ring_bell(self) -> None:
        """Moves that are given up cannot be had back, so it asks first."""
        words, left = self.words, self.evening.player.moves_left or 0
        line = words("window-bell-warning", count=left)
        self.sheets.append(Placard(words, words("window-bell"), line, agree=self.evening.ring_bell))

    def _offer_rest(self) -> None:
        """A click too many after a scene must not throw the claims away."""
        words, left = self.words, self.evening.player.moves_left or 0
        if left and any(not option.refusal for option in self.facts.hearing_options):
            line = words("window-call-detail", count=left)
            self.sheets.append(Placard(words, words("window-rest"), line, agree=self.rest))
        else:
            self.rest()

    def rest(self) -> None:
        if beats := self.evening.rest():
            self.sheets.append(Scene(self.evening.player, beats))

    # Looking about

    def open_notebook(self) -> None:
        self.sheets.appendleft(Notebook(self.facts, None if self.hearing else self.visit))

    def visit(self, name: str) -> None:
        self.choosing.clear()
        self.choosing.pick(name)
        self.choosing.on_case = True
        if self.has_board:
            self.prefers_board, self.inspecting = True, False

    def _report(self, key: str, error: SocialSimError) -> None:
        if isinstance(self.sheet, Trouble):
            self.sheets.popleft()
        self.sheets.appendleft(Trouble(self.words, self.words(key), str(error), colour=BANISH))

    # Time

    def update(self, seconds: float) -> None:
        self._seconds, evening = seconds, self.evening
        self.move_on()
        if sheet := self.sheet:
            sheet.update(seconds)
        elif not (evening.turn_based or self.paused or self.choosing.person or evening.rung):
            evening.advance(seconds * evening.society.settings["clock.speed"])
            self._unread_seconds += seconds
            if self._unread_seconds > _REREAD_SECONDS:
                self.facts, self._unread_seconds = Facts(evening), 0.0
        self.move_on()
        talk = isinstance(self.sheet, Passing | None) and not self.paused
        self.effects.update(seconds, talking=talk)
        self.audio.ambience(seconds, **ambience(evening, hushed=not talk))

    def move_on(self) -> None:
        """Drop the sheets that are done. With none left, begin whatever comes next."""
        while self.sheet and self.sheet.done:
            if isinstance(self.sheets.popleft(), Passing):
                self._take_stock()
        if not self.sheets:
            self._keep_progress()
            self._begin_next()
        if self.sheet and self.sheet.sound:
            self.audio.play(self.sheet.sound)
            self.sheet.sound = ""

    def _take_stock(self) -> None:
        before, now = self._poll, self.evening.poll
        self.facts, self._poll, changes = Facts(self.evening), now, self.board.changes
        self.effects.update(0)
        self.effects.hush()
        for name, ballot in now.ballots.items() if before and now else ():
            was = before.ballots.get(name, ballot) if before else ballot
            changes.sway[name] = ballot.lean - was.lean
            changes.turned |= {name: ballot.stay} if ballot.stay != was.stay else {}
        changes.age = 0.0
        if self.choosing.on_case and self.facts.tip.on_votes and not self._shown_votes:
            self.choosing.on_case, self._shown_votes = False, True

    def _begin_next(self) -> None:
        evening, words, player = self.evening, self.words, self.evening.player
        dilemma = pending(player)
        if self._next_move and not (evening.busy_seconds or evening.rung):
            move, self._next_move = self._next_move, None
            self.play(move)
        elif evening.interludes and not evening.busy_seconds:
            self.sheets.append(Scene(player, evening.interludes.pop(0)))
        elif evening.over and not self._counted:
            self.choosing.clear()
            self.hearing, self.inspecting, self._counted = None, False, True
            self.sheets.extend([RollCall(words, poll)] if (poll := evening.count()) else [])
            self.sheets.extend([Scene(player, beats)] if (beats := confession(player)) else [])
            if not self.sheets:
                self._begin_next()
        elif evening.over and not (self._dawned or (dilemma and dilemma.kind not in AT_DAWN)):
            player.remember(dawned=True)
            if beats := dawn(player):
                # Until the Well-Wisher has struck, a list of suspects would mean nothing.
                struck = evening.plot.earlier or any(d.kind == "poison" for d in player.decisions)
                suspects = lineup(player) if struck else None
                self.sheets.append(Scene(player, beats, suspects, dawn=True))
            else:
                self._begin_next()
        elif dilemma and dilemma.kind != "pack":
            self.choosing.clear()
            self.sheets.append(dilemma_scene(self.facts, dilemma, self.answer, self._read_notebook))
        elif evening.over:
            self.sheets.append(self._ending())
        elif player.at_hearing:
            if not self.hearing:
                self._open_hearing()
        elif evening.busy_seconds > 0:
            self.sheets.append(Passing(evening))
        elif player.act_number != self._act:
            self._act, act = player.act_number, player.act
            title, brief = words.authored(act.title), words.authored(act.brief or "")
            self.sheets.append(Placard(words, title, brief, sound="bell"))

    def _open_hearing(self) -> None:
        player, title = self.evening.player, self.words("window-hearing")
        self.choosing.clear()
        self.view.stage.census.cluster_names = {c.id: c.name for c in self.facts.web.circles}
        self.hearing = HearingPanel(self.choose, self.browse, self._offer_rest, self.open_notebook)
        self.inspecting = self.showing_systems = False
        # A save may have been made in the middle of it.
        if not (player.made("name") or player.made("claim")):
            self.audio.play("bell")
            if beats := hearing_opening(player):
                self.sheets.append(Scene(player, beats, title=title))

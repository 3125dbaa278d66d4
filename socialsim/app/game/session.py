"""From one night to the next: restarts, later cases, other villages, and saves."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from socialsim import SocialSimError
from socialsim.app.game.choice import dilemma_scene
from socialsim.app.game.ending import Ending
from socialsim.app.game.flow import Flow
from socialsim.app.game.road import Road, Stop
from socialsim.app.game.saves import Saves
from socialsim.app.game.sheets import Placard, Sheet, Welcome
from socialsim.languages.catalog import shipped_codes
from socialsim.story.case import KEEPSAKES, Earlier, Outcome, scheme_for
from socialsim.story.dilemmas import pending
from socialsim.story.evening import Evening
from socialsim.story.plot import has_next_case
from socialsim.story.saving import save_evening
from socialsim.story.years import next_case

Start = Callable[[int | None, Sequence[Earlier]], Evening]
"""Opens an evening. It takes a seed, and any earlier nights."""

_EXTRA_MOVES = 1
"""For whoever has never won."""


class Session(Flow):
    def __init__(self, start: Start, saves: Saves, *, muted: bool = True) -> None:
        self._start, self._saves = start, saves
        saved, trouble = None, None
        try:
            saved = saves.unfinished()
        except SocialSimError as error:
            trouble = error
        super().__init__(saved or start(None, ()), muted=muted)
        self._take_up()
        if saved:
            anew = partial(self._begin, next(saves.unplayed(saved.society.seed)))
            self.sheets.appendleft(Welcome(self.words, self.title, anew))
        elif trouble:
            self._report("window-not-loaded", trouble)

    def _take_up(self) -> None:
        """Other villages may have been won since this evening was saved."""
        evening, plot, won = self.evening, self.evening.plot, self._saves.won()
        here = plot.village(evening.society.seed)
        others = [each for each in map(plot.village, won) if each and each != here]
        if plot.case and not evening.over:
            evening.player.remember(villages_won=len({each.title for each in others}))
        if others and not (plot.earlier or evening.player.diary):
            evening.player.remember(keepsake=KEEPSAKES[others[-1].law])
        self._open(0 if won else _EXTRA_MOVES)

    def _replace(self, evening: Evening) -> None:
        self.evening.close()
        self._enter(evening)
        self._take_up()

    def _begin(self, seed: int, earlier: Sequence[Earlier] = ()) -> None:
        try:
            evening = self._start(seed, earlier)
        except SocialSimError as error:
            # The scene's file may have been edited since.
            self._report("window-not-started", error)
            return
        # A saved game may speak another language than this launch asked for.
        spoken = self.evening.society.language
        if spoken != evening.society.language and spoken in shipped_codes():
            evening.set_language(spoken)
        if evening.plot.case:
            # Another village should not bring the same dilemmas, but a restart should.
            last = self.evening.player
            faced = [each.kind for each in last.decisions if seed != last.society.seed]
            evening.player.remember(faced=[*last.memo.get("faced", ()), *faced])
        self._replace(evening)

    @property
    def _is_won(self) -> bool:
        return bool(self.evening.over and self.evening.poll and self.evening.poll.won)

    def _keep_progress(self) -> None:
        evening = self.evening
        if evening.plot.case and self._is_won:
            self._saves.note_win(evening.society.seed)
        try:
            self._saves.autosave(evening)
        except SocialSimError as error:
            self._saves.auto = False
            self._report("window-not-saved", error)

    def _ending(self) -> Sheet:
        evening = self.evening
        if evening.plot.case and not has_next_case(evening.society, evening.plot):
            self._saves.forget(evening)
        return Ending(evening, self.go_on, self.restart)

    def go_on(self) -> None:
        if self.evening.plot.villages:
            self.sheets.appendleft(Road(self.evening.player, list(self._stops())))
        else:
            self._stay()

    def _stay(self) -> None:
        """For the village's next case, if it has one."""
        seed = self.evening.society.seed
        if pack := pending(self.evening.player):
            self.sheets.appendleft(dilemma_scene(self.facts, pack, self._pack, self._read_notebook))
        elif earlier := next_case(self.evening.player):
            self._begin(seed, earlier)
        else:
            self._begin(next(self._saves.unplayed(seed)))

    def _pack(self, tool: Outcome) -> None:
        self.evening.decide(tool)
        self._stay()

    def _stops(self) -> Iterator[Stop]:
        plot, seed, saves = self.evening.plot, self.evening.society.seed, self._saves
        won, nights = [*map(plot.village, saves.won())], next_case(self.evening.player)
        elsewhere = [n for n in saves.under_way() if n != seed]
        for village in plot.villages:
            begun = [n for n in elsewhere if plot.village(n) == village]
            stop = partial(Stop, village, village in won)
            if village == plot.village(seed) and nights:
                yield stop(seed, "stay", plot.crime(seed, len(nights)), self._stay)
            elif begun:
                yield stop(begun[-1], "return", "", partial(self._return, begun[-1]))
            else:
                fresh = (n for n in saves.unplayed(seed) if plot.village(n) == village)
                # Its accuser should not be up to the same as tonight's.
                new = next(
                    n for n in fresh if scheme_for(n, 0) != scheme_for(seed, len(plot.earlier))
                )
                yield stop(new, "new", "", partial(self._begin, new))

    def _return(self, seed: int) -> None:
        try:
            self._replace(self._saves.resume(seed))
        except SocialSimError as error:
            self._report("window-not-loaded", error)
            return
        if self._dawned and next_case(self.evening.player):
            self._stay()

    def restart(self) -> None:
        """It asks first, if that would throw away moves, or a win."""
        evening, plot = self.evening, self.evening.plot
        again = partial(self._begin, evening.society.seed, plot.earlier)
        if self._is_won or (evening.player.diary and not evening.over):
            self._ask("window-help-restart", "window-restart-warning", again)
        else:
            again()

    def _ask(self, title: str, warning: str, agree: Callable[[], object]) -> None:
        words = self.words
        self.sheets.appendleft(Placard(words, words(title), words(warning), agree=agree))

    def save(self) -> None:
        words = self.words
        try:
            save_evening(self.evening, self._saves.path)
            self.effects.announce(words("window-saved"), words("window-saved-detail", key="F9"), 2)
        except SocialSimError as error:
            self._report("window-not-saved", error)

    def load(self) -> None:
        """It asks first, if that would undo a village's later cases."""
        try:
            evening = self._saves.load()
        except SocialSimError as error:
            self._report("window-not-loaded", error)
            return
        if self._saves.has_later_case(evening):
            self._ask("window-load-earlier", "window-load-warning", partial(self._resume, evening))
        else:
            self._resume(evening)

    def _resume(self, evening: Evening) -> None:
        self._replace(evening)
        self.effects.announce(self.words("window-loaded"), seconds=1.5)

"""The vote, for a replay: it follows whichever society and moment is shown."""

from pygame import Rect

from socialsim import SocialSimError, Society
from socialsim.app.game.bars import draw_tally
from socialsim.app.game.rows import fitted
from socialsim.app.game.signs import vote_colour
from socialsim.story import read_plot
from socialsim.story.plot import Plot
from socialsim.story.timing import is_over
from socialsim.story.vote import Poll, Pollster
from socialsim.story.words import StoryWords
from socialsim.view.cuts import cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import HEADING

_WIDTH = 400


class Tally:
    def __init__(self) -> None:
        self._society: Society | None = None
        self._plot, self._counted_at = Plot(), -1
        self._poll: Poll | None = None
        self._over = False

    def _count(self, society: Society) -> None:
        if society is not self._society:
            try:
                self._plot = read_plot(society)
            except SocialSimError:
                # A host may keep notes of its own under the story's key.
                self._plot = Plot()
            self._society, self._pollster = society, Pollster(society, self._plot)
            self._counted_at = -1
        if society.tick != self._counted_at and self._plot.has_goal:
            self._counted_at, self._poll = society.tick, self._pollster.poll()
            self._over = is_over(society)

    def draw(self, stage: Stage, society: Society) -> None:
        self._count(society)
        if self._poll is None:
            return
        ui, poll, words, accused = (
            stage.ui,
            self._poll,
            StoryWords(society),
            self._plot.accused or "",
        )
        panel = Rect(0, 0, ui.px(_WIDTH), ui.px(58 + 30 * self._over))
        panel.bottomleft = ui.px(10), stage.area.bottom - ui.px(4)
        room = ui.panel(panel)
        if self._over:
            fate = words("window-stays" if poll.won else "window-banished", a=words.who(accused))
            fitted(ui, fate, cut_top(room, ui.px(30)), HEADING, vote_colour(poll.won), bold=True)
        draw_tally(ui, room, words, poll, accused)

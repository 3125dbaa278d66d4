"""The vote, for a replay: it follows whichever society and moment is shown."""

from pygame import Rect

from socialsim import SocialSimError, Society
from socialsim.app.game.column import WIDTH
from socialsim.app.game.signs import vote_colour
from socialsim.app.game.votes import VotePanel
from socialsim.story import read_plot
from socialsim.story.plot import Plot
from socialsim.story.timing import is_over
from socialsim.story.vote import Poll, Pollster
from socialsim.story.words import fate
from socialsim.view.cuts import cut_top
from socialsim.view.stage import Stage
from socialsim.view.widgets import HEADING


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
        ui, votes = stage.ui, VotePanel(stage, self._plot, self._poll)
        panel = Rect(0, 0, ui.px(WIDTH), ui.px(votes.height + 30 * self._over))
        panel.bottomleft = ui.px(10), stage.area.bottom - ui.px(4)
        room = ui.panel(panel)
        if self._over:
            accused, won = stage.census.label(self._plot.accused or ""), self._poll.won
            words = fate(accused, stays=won)
            ui.text(
                words, cut_top(room, ui.px(30)), size=HEADING, bold=True, colour=vote_colour(won)
            )
        votes.draw(room)

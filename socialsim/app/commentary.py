"""Speech, the feed and the tally, for a scene that is only watched."""

from pygame import Rect

from socialsim import Event, Society
from socialsim.app.game.column import WIDTH, add_news
from socialsim.app.game.effects import Effects
from socialsim.app.game.rows import Rows
from socialsim.assets.palette import ACCENT
from socialsim.story import read_plot
from socialsim.story.feed import Feed
from socialsim.story.timing import last_tick
from socialsim.story.vote import Pollster
from socialsim.story.words import StoryWords
from socialsim.view.stage import Stage

_HEIGHT = 140
_BANNER_SECONDS = 12


class Commentary:
    """It reads the society, and never changes it."""

    def __init__(self, stage: Stage, society: Society) -> None:
        self._stage, self._society, self._plot = stage, society, read_plot(society)
        self._feed, self._words = Feed(society, self._plot), StoryWords(society)
        self._effects = Effects(stage, self._feed)
        self._pollster = Pollster(society, self._plot)
        self._poll, self._last_tick = self._pollster.poll(), last_tick(society)
        self._counted_at = society.tick
        self.shown = self._plot.has_goal

    def note(self, events: list[Event]) -> None:
        """Call after each step of at most one tick."""
        self._feed.note_events(events)
        tick = self._society.tick
        if self._poll and self._counted_at < tick <= (self._last_tick or 0):
            before, self._poll = self._poll, self._pollster.poll()
            self._counted_at = tick
            if self._poll:
                self._feed.note_votes(before, self._poll)
            if tick == self._last_tick:
                self._effects.announce(
                    self._words("window-bell-rings"), self._tally(), _BANNER_SECONDS
                )

    def announce(self, title: str, detail: str) -> None:
        self.shown = True
        self._effects.announce(title, detail, _BANNER_SECONDS)

    def update(self, seconds: float) -> None:
        self._effects.update(seconds)

    def draw(self) -> None:
        if not self.shown:
            return
        ui, area = self._stage.ui, self._stage.area
        panel = Rect(ui.px(10), area.bottom - ui.px(_HEIGHT), ui.px(WIDTH), ui.px(_HEIGHT))
        room = ui.panel(panel)
        rows = Rows(ui, room.w)
        rows.text(self._tally(), colour=ACCENT, bold=True)
        add_news(rows, self._feed, self._words("window-no-news"))
        rows.draw(room)
        ui.reserve(panel)
        self._effects.draw_banner(area)
        self._effects.draw()

    def _tally(self) -> str:
        if self._poll is None:
            return ""
        poll, words = self._poll, self._words
        accused, votes = words.who(self._plot.accused or ""), poll.votes
        if self._counted_at != self._last_tick:
            return words("evening-watch-tally", accused=accused, votes=votes, needed=poll.needed)
        key = "window-watch-stays" if poll.won else "window-watch-banished"
        return words(key, a=accused, stay=votes, banish=poll.total - votes)

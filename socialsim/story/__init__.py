"""The evening as a game: moves, vote, ending and bots. It is a user of the library, not a part."""

from socialsim.story.bots import BOTS, Bot
from socialsim.story.dealing import deal
from socialsim.story.reading import read_plot
from socialsim.story.vote import outcome

__all__ = ["BOTS", "Bot", "deal", "outcome", "read_plot"]

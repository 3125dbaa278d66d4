"""Why the tinker's mother was banished. The first person saved in each village tells one page.

The words are in villages.ftl.
"""

from socialsim.story.acting.script import Script
from socialsim.story.player import Player

_MOODS = (
    ("warm", "sad", "worried"),
    ("worried", "neutral", "shocked"),
    ("worried", "sad", "sad"),
    ("sad", "sad", "worried"),
    ("sad", "warm", "glad"),
)
"""Of each page's lines."""
PAGES = len(_MOODS)


def pages_heard(player: Player) -> int | None:
    """With tonight's, once it is won. None where the tale is not told, as for a bot."""
    before, poll = player.memo.get("villages_won"), player.poll()
    if before is None or not player.plot.villages:
        return None
    return min(int(before) + bool(player.plot.spared or (poll and poll.won)), PAGES)


def page_due(player: Player) -> int | None:
    """The one that a win tonight would earn, counted from 0."""
    before = player.memo.get("villages_won", PAGES)
    return before if before < PAGES and player.plot.villages and not player.plot.spared else None


def open_question(player: Player) -> str:
    """What is still unknown, and how to learn it."""
    words, heard = player.words, pages_heard(player)
    if heard is None or heard == PAGES:
        return ""
    question = words("evening-mother-so-far", page=f"p{heard}")
    return words.sentences(question, words("window-mother-pages", n=heard, count=PAGES))


def tell_of_mother(script: Script) -> None:
    player = script.player
    if (page := page_due(player)) is None or pages_heard(player) == page:
        return
    for line, mood in enumerate(_MOODS[page]):
        script.say(player.plot.accused, player.name, f"mother-{page}-{line}", mood)

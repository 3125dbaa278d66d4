"""The scenes of the Well-Wisher's letters."""

from socialsim.story.acting.script import Script
from socialsim.story.case import AFTER_THE_BELL
from socialsim.story.dilemmas.wording import told
from socialsim.story.letters import LETTERS_NEEDED, clues, writer_at_large
from socialsim.story.moves import Beat


def morning_letter(script: Script, culprit: str) -> None:
    """The one that put the culprit up to it, and one for the player."""
    player, plot = script.player, script.player.plot
    if not (player.letters and writer_at_large(player.society, plot)):
        return
    poll, last = player.poll(), player.letters == LETTERS_NEEDED
    script.selectors = {"year": f"y{len(plot.earlier)}"}
    if player.memo.get("villages_won") and not plot.earlier:
        script.say(None, None, "letter-here-too", a=culprit)
        script.say(None, None, "letter-colleague", "letter")
        read_clue(script)
        return
    script.say(culprit, player.name, "letter-came", "worried")
    script.say(None, None, "letter-goading", "letter", a=culprit)
    script.say(None, None, "letter-at-gate")
    lines = [script.words(None, None, "letter-won" if poll and poll.won else "letter-lost")]
    deeds = [each for each in player.decisions if each.kind not in (*AFTER_THE_BELL, "poison")]
    if deed := max(deeds, key=lambda d: (d.outcome.shameful, d.outcome.cost), default=None):
        lines.append(told(player.words, deed, plot.accused))
        lines.append(
            script.words(None, None, "letter-alike" if deed.outcome.shameful else "letter-saw")
        )
    lines.append(script.words(None, None, "letter-dare" if last else "letter-next"))
    script.quote(None, None, player.words.sentences(*lines), "letter")
    read_clue(script)


def read_clue(script: Script) -> None:
    """Of the latest letter."""
    player, society = script.player, script.player.society
    clue = clues(society, player.plot, player.letters)[-1]
    trade = player.plot.callings[writer_at_large(society, player.plot) or ""]
    script.selectors = {"clue": clue, "trade": trade}
    script.say(None, None, "letter-clue")
    if clue == "trade":
        script.say(None, None, "letter-idiom", "letter")


def unmasking(script: Script, writer: str, named: str) -> list[Beat]:
    you = script.player.name
    if named != writer:
        script.say(named, you, "unmask-wrong-reply", "shocked")
        script.say(None, None, "unmask-wrong-end", a=writer)
        script.say(writer, you, "unmask-wrong-wave", "sly")
        return script.beats
    script.say(None, None, "unmask-door", a=writer)
    for at, mood in enumerate(("glad", "angry", "sad")):
        script.say(writer, you, f"unmask-right-{at}", mood)
    script.say(None, None, "unmask-right-end", a=writer)
    return script.beats

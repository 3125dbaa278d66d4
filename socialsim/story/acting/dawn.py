"""The morning after: the truth, what the player's answers came to, and word of the next case."""

from socialsim.story.acting.letters import morning_letter
from socialsim.story.acting.mother import tell_of_mother
from socialsim.story.acting.script import Script
from socialsim.story.case import AFTER_THE_BELL
from socialsim.story.doubts import promises_broken_by
from socialsim.story.hearing import named
from socialsim.story.letters import writer_at_large
from socialsim.story.motives import motive_of, victim_of
from socialsim.story.moves import Beat
from socialsim.story.player import Player
from socialsim.story.plot import culprit_of
from socialsim.story.years import is_shielded, nights_so_far


def dawn(player: Player) -> list[Beat]:
    script, plot, you = Script(player), player.plot, player.name
    if plot.case is None:
        return []
    night, culprit = nights_so_far(player)[-1], culprit_of(player.society, plot) or ""
    script.say(None, None, "dawn")
    if night.left:
        script.voice(night.left, you, "farewell", "sad")
    for decision in (each for each in night.decisions if each.kind not in AFTER_THE_BELL):
        key = f"{decision.kind}-{decision.outcome.key}-dawn"
        broken = decision in promises_broken_by(player, named(player))
        # Whoever kept silent sleeps no better, if it has cost the accused their home.
        undone = broken or (decision.kind == "window" and night.left == plot.accused)
        undone = undone or decision.kind in player.memo.get("outed", ())
        if not (
            undone or decision.outcome.key == "refuse" or night.left in decision.people.values()
        ):
            script.say(None, None, key, **decision.people)
    if night.returns:
        script.say(None, None, "homecoming", a=night.returns)
    if not player.memo.get("confessed"):
        _gloat(script, culprit)
    for name in (each for each, mind in player.minds.items() if mind.kind == "bought"):
        script.turn += 1
        script.say(name, you, "bought", "sad")
    if plot.villages and plot.accused in night.foes and night.left != plot.accused:
        script.say(plot.accused, you, "still-sore", "angry")
    tell_of_mother(script)
    if plot.villages and not plot.spared and night.left != plot.accused:
        script.say(plot.accused, you, "keepsake", "neutral")
    morning_letter(script, culprit)
    return script.beats


def _gloat(script: Script, culprit: str) -> None:
    """A culprit who has got away with it can afford to say so, to someone who is leaving."""
    player = script.player
    key = "cornered" if player.cornered else "missed"
    key = "named" if named(player) == culprit else "shielded" if is_shielded(player) else key
    script.say(culprit, player.name, f"gloat-{key}", "sad" if key == "shielded" else "sly")
    script.say(culprit, player.name, "how", "sad")
    if (victim := victim_of(player.plot, culprit)) == player.plot.accuser:
        script.reproach(culprit, victim, to=player.name)
    else:
        script.quote(None, None, motive_of(player.society, player.plot, culprit))
    if key != "shielded" and not writer_at_large(player.society, player.plot):
        script.say(culprit, player.name, "gloat-end", "angry")

"""The scenes that open and close the hearing."""

from socialsim.story.acting.script import Script
from socialsim.story.circles import kin_of
from socialsim.story.dilemmas.wording import told
from socialsim.story.hearing import is_proved, named
from socialsim.story.motives import victim_of
from socialsim.story.moves import Beat
from socialsim.story.notebook import has_retracted
from socialsim.story.player import Player
from socialsim.story.plot import culprit_of
from socialsim.story.vote import stand_in


def hearing_opening(player: Player) -> list[Beat]:
    script = Script(player)
    script.say(None, None, "bell")
    if player.plot.accuser:
        script.say(player.plot.accuser, player.name, "hearing", "angry")
    words = player.words
    for lie in (each for each in map(player.society.rumor, sorted(player.told())) if not each.true):
        news = words.deed(lie.actor, lie.kind, lie.target or "", speaker=lie.actor)
        text = words("evening-say-slandered", player=words.label(player.name), news=news)
        script.quote(lie.actor, None, text, "angry")
    for each in (d for d in player.decisions if d.kind in player.memo.get("outed", ())):
        script.say(each.outcome.seen_by, None, f"{each.kind}-outed", "angry", **each.people)
        script.quote(None, None, words("evening-outed", names=words.listed(each.outcome.wins)))
    if martyr := stand_in(player.society, player.plot):
        script.say(martyr, None, "martyr-confesses", "sad")
    return script.beats


def closing(player: Player) -> list[Beat]:
    """Before the count: the named denies it, the accuser answers, and the accused speaks last."""
    script, plot, suspect = Script(player), player.plot, named(player)
    accused, accuser = plot.accused or "", plot.accuser
    wronged = suspect and suspect != culprit_of(player.society, plot)
    proved = is_proved(player)
    if suspect and wronged:
        script.say(suspect, player.name, "wrong-name", "angry")
        story = plot.case.accounts[suspect][-1] if plot.case else None
        if story and story.host and story.true:
            script.say(story.host, player.name, "bears-out", "sad")
    elif suspect:
        key = "at-bay" if proved else "holds-out"
        script.say(suspect, player.name, key, "worried" if proved else "sly")
    if back := player.memo.get("won_back"):
        martyr = stand_in(player.society, plot)
        script.say(accuser, None, "not-that-one" if martyr else "who-else", "angry", a=martyr)
        if deeds := [told(player.words, each, accused) for each in player.misdeeds]:
            script.say(accuser, None, "dirty-hands", "sly")
            script.quote(None, None, player.words.sentences(*deeds))
        script.quote(None, None, player.words("evening-won-back", names=player.words.listed(back)))
    elif accuser and accuser != suspect:
        script.say(accuser, accused, "shaken-but" if proved else "insists", "angry")
    last = "spare-them" if wronged else "last-word-proved" if proved else "last-word"
    script.say(accused, None, last, "sad")
    if plot.villages:
        script.say(None, None, "count")
    return script.beats


def confession(player: Player) -> list[Beat]:
    """After the count: the verdict, and the culprit's confession if it has broken them."""
    script, plot, culprit = Script(player), player.plot, named(player)
    accused, accuser = plot.accused or "", plot.accuser
    if not (culprit and player.memo.get("confessed")):
        if plot.hearing and (poll := player.poll()):
            key, moods = (
                ("spared", ("glad", "angry")) if poll.won else ("condemned", ("sad", "sly"))
            )
            script.say(None, None, key)
            script.say(accuser, accused, f"{key}-accuser", moods[1])
            script.say(accused, player.name, f"{key}-accused", moods[0])
        return script.beats
    script.say(None, None, "counted")
    script.say(culprit, None, "breaks", "shocked")
    if plot.case:
        script.say(culprit, None, "how", "sad")
    if accuser and (plot.case or culprit != accuser):
        script.own_up(culprit)
    if culprit in plot.spared:
        script.say(culprit, player.name, "old-friend-breaks", "sad")
    elif not plot.case or victim_of(plot, culprit) != accused:
        script.say(culprit, accused, "confession", "sad")
    for partner in sorted(kin_of(player.society, culprit, partners_only=True) - {accused})[:1]:
        script.say(partner, culprit, "partner-hears", "shocked")
    if plot.case and culprit != plot.case.witness and not has_retracted(player):
        script.retract()
    if accuser and accuser != culprit:
        script.say(accuser, accused, "sorry", "sad")
    script.say(accused, None, "cleared", "warm")
    return script.beats

"""The scenes of the hearing's moves: a naming, and a note that is sworn to."""

from socialsim.story.acting.script import Script
from socialsim.story.doubts import family_of, promises_broken_by
from socialsim.story.hearing import named
from socialsim.story.moves import Result
from socialsim.story.moves.claims import called_note
from socialsim.story.notebook import (
    Note,
    latest_version,
    shown_by,
)


def take_naming(script: Script, name: str) -> None:
    player, you = script.player, script.player.name
    script.say(name, you, "old-friend-named" if name in player.plot.spared else "denies", "shocked")
    for broken in promises_broken_by(player, name):
        script.say(broken.people["a"], you, "forsworn", "angry")
    if not promises_broken_by(player, name) and (kin := family_of(player, name)):
        script.say(kin[0], you, "kin-named", "angry")
    if latest_version(player, name):
        script.say(name, you, "unsays", "sly")
    script.defend(name, "angry")


def swear(script: Script, note: Note, backer: str) -> None:
    player, words = script.player, script.player.words
    if note.claim:
        script.quote(backer, None, words.sentences(words.claim(note.claim, backer)), "worried")
    elif backer == player.name:
        script.say(backer, note.speaker, "own-word", "angry")
        return
    else:
        script.quote(backer, None, note.text, "worried")
    script.say(backer, None, "oath", "worried")


def take_testimony(script: Script, result: Result) -> None:
    player, backer, suspect = script.player, result.move.target, named(script.player)
    accuser, against = player.plot.accuser, result.facts["against"]
    if suspect and result.answer == "opens":
        if player.plot.case and not player.plot.case.defences:
            script.say(suspect, None, "falls-back", "worried")
        script.defend(suspect, "worried")
    elif suspect and result.answer == "alike":
        script.say(suspect, backer, "fits-too", "sly", a=result.facts["alike"])
    elif suspect and result.answer == "cornered":
        script.say(suspect, backer, "rattled", "shocked")
        script.say(None, None, "proved")
    elif suspect and player.plot.case and not result.went_well and suspect != backer:
        script.say(suspect, backer, "firm" if result.answer else "brazen", "angry")
    elif against and suspect and suspect != backer:
        again = sum(bool(entry.get("against")) for entry in player.made("claim")) > 1
        script.say(
            suspect, backer, "rattled" if again else "brazen", "worried" if again else "angry"
        )
    elif result.rumor is not None and not result.went_well:
        wronged = player.society.rumor(result.rumor).actor
        script.say(wronged, backer, "denial", "angry")
    elif accuser and accuser != backer:
        key = "shaken" if result.went_well else "so-what"
        note = called_note(player, result.move)
        if player.plot.case and note and any(c.actor == accuser for c in shown_by(player, note)):
            key = "scandal"
        script.say(accuser, backer, key, "shocked" if result.went_well else "sly")

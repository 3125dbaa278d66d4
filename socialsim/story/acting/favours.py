"""The scene of a favour, between the one who is sent and the one whom they go to."""

from socialsim.story.acting.script import Script
from socialsim.story.arguments import wanted_by
from socialsim.story.circles import kin_of, side_of
from socialsim.story.director import smear_told_to
from socialsim.story.doubts import doubts
from socialsim.story.motives import wrongs_done_to
from socialsim.story.moves import Move, Result, favours
from socialsim.story.notebook import (
    has_retracted,
)
from socialsim.story.player import Player

_APPEALS = ("spouse", "parent", "child", "sibling")
_OLD_SCORES = 7
_WORRIES = {"anger": "angry", "pride": "sly", "gain": "neutral", "reason": "neutral"}
_ARGUING = {"pity": "worried", "anger": "angry", "gain": "sly", "reason": "neutral"}
"""The face that goes with a hint, and with an argument."""


def put_favour(script: Script, move: Move) -> None:
    player, asker, other = script.player, move.target, move.other or ""
    society, accused = player.society, player.plot.accused or ""
    if favours.takes_argument(player, move):
        _argue(script, move)
        return
    if side_of(society.affinity(asker, other)) == "foe" and move.kind != "mediate":
        script.say(asker, other, "grudging")
    elif not kin_of(society, asker) & {other}:
        script.recall(asker, other)
    script.say(asker, other, move.kind, "worried" if move.kind != "invite" else "warm")
    if move.kind == "plead":
        if society.affinity(other, accused) < 0:
            script.recall(other, asker, accused)
        else:
            script.say(other, asker, "doubts", "worried")
        script.say(asker, other, f"plead-{_appeal(player, asker, other) or 'more'}", "sad")


def _appeal(player: Player, asker: str, other: str) -> str | None:
    """A claim that one has on the other."""
    bonds = (b.kind for b in player.society.bonds(asker) if b.target == other and not b.secret)
    sweet = "sweet" if player.society.attractions(asker, target=other) else None
    return next((kind for kind in bonds if kind in _APPEALS), sweet)


def _argue(script: Script, move: Move) -> None:
    """Up to the other's hint, and then the argument, if one has been chosen."""
    player, asker, other = script.player, move.target, move.other or ""
    doubt = doubts(player)[other].kind
    failed = ((e["target"], e["other"]) for e in player.made(move.kind) if not e["well"])
    if (asker, other) in failed:
        script.say(asker, other, "try-again", "worried")
    elif move.kind == "mediate":
        _put_peace(script, asker, other, doubt)
    else:
        appeal = _appeal(player, asker, other)
        if not appeal:
            script.recall(asker, other)
        script.say(asker, other, "plead", "worried")
        if appeal:
            script.say(asker, other, f"plead-{appeal}", "worried")
        if doubt != "unsure":
            script.say(other, asker, f"mind-{doubt}", "worried")
    wanted = wanted_by(player, other)
    script.say(other, asker, f"worry-{wanted}", _WORRIES.get(wanted, "worried"))
    if move.item:
        script.quote(asker, other, argument_text(player, move), _ARGUING.get(move.item, "warm"))


def argument_text(player: Player, move: Move) -> str:
    """In other words each time that it is offered."""
    script, key = Script(player), f"{move.kind}-{move.item}"
    times = sum(move.item in entry.get("offered", ()) for entry in player.diary)
    if move.item == "reason" and has_retracted(player):
        key = "reason-retracted"
    script.turn += times
    return script.words(move.target, move.other, key)


def _put_peace(script: Script, accused: str, other: str, doubt: str) -> None:
    """They have it out: the smear that was told, or the wrong that was done."""
    player, words = script.player, script.player.words
    if doubt == "smeared" and (smear := smear_told_to(player, other)):
        accuser = player.plot.accuser or ""
        quote = words.sentences(words.claim(smear, accuser))
        said = words("evening-say-smear", quote=quote, accuser=words.who(accuser))
        script.quote(other, accused, said, "angry")
        script.say(accused, other, "deny-smear", "worried")
        return
    if accused in wrongs_done_to(player.society, other):
        script.reproach(other, accused)
        script.say(accused, other, "own-up", "sad")
    else:
        at = len(player.made("mediate")) + player.society.seed + 3 * len(player.plot.earlier)
        script.selectors = {"score": f"s{at % _OLD_SCORES}"}
        script.say(other, accused, "old-score", "angry")
        script.say(accused, other, "old-score-owned", "sad")


def take_favour(script: Script, result: Result) -> None:
    player, move = script.player, result.move
    name, well = move.target, "yes" if result.went_well else "no"
    other = move.other or ""
    # A calling has one such line, which is kept for a first time.
    first = sum(e.get("other") == other and e.get("well", False) for e in player.diary) == 1
    own = result.went_well and result.answer and first and not len(player.plot.earlier) % 2
    if move.item and result.answer == "wrong" and not result.went_well:
        script.say(other, name, f"not-{move.item}", "angry")
    elif move.item and not result.went_well:
        fond = side_of(player.society.affinity(other, name)) == "friend"
        script.say(other, name, "not-even-for-you" if fond else "not-from-you", "worried")
    elif not (own and script.voice(other, name, "won", "warm")):
        script.say(other, name, f"{move.kind}-{well}", "warm" if result.went_well else "angry")

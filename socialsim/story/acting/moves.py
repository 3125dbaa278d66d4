"""The scene of a move, in two halves: what is put to someone, and how they take it."""

from socialsim.story.accounts import account_text, clash
from socialsim.story.acting.script import Script
from socialsim.story.arguments import wanted_by
from socialsim.story.circles import kin_of, side_of
from socialsim.story.director import smear_told_to
from socialsim.story.doubts import doubts, family_of, promises_broken_by
from socialsim.story.hearing import named
from socialsim.story.kindness import kindness_text, kindnesses
from socialsim.story.motives import wrongs_done_to
from socialsim.story.moves import Beat, Move, Result, favours
from socialsim.story.moves.claims import called_note
from socialsim.story.notebook import (
    Note,
    account_of,
    find_note,
    has_retracted,
    latest_version,
    shown_by,
    versions,
)
from socialsim.story.player import Player

_APPEALS = ("spouse", "parent", "child", "sibling")
_OLD_SCORES = 7
_WORRIES = {"anger": "angry", "pride": "sly", "gain": "neutral", "reason": "neutral"}
_ARGUING = {"pity": "worried", "anger": "angry", "gain": "sly", "reason": "neutral"}
"""The face that goes with a hint, and with an argument."""
_ANSWERS = {
    "opens": "shocked",
    "retracts": "shocked",
    "cornered": "worried",
    "cowed": "worried",
    "firm": "angry",
    "that-was-all": "neutral",
    "scoffs": "sly",
    "unmoved": "neutral",
}


def approach(player: Player, move: Move) -> Script:
    """The first half of a move's scene, written while feelings are as they were."""
    script, you, name = Script(player, move.kind), player.name, move.target
    if move.kind in ("ask", "gift", "tell"):
        script.greet(name)
    if move.kind in favours.KINDS:
        _put_favour(script, move)
    elif move.kind == "ask":
        again = latest_version(player, name) is not None
        script.say(you, name, "ask-again" if again else _question(player, name))
    elif move.kind == "confront" and (note := find_note(player, move.note)):
        _put_note(script, note, name)
    elif move.kind == "tell" and (note := find_note(player, move.note, name)):
        told = (player.words.claim(claim, you, name) for claim in shown_by(player, note))
        script.quote(you, name, player.words.sentences(*told), "sly")
    elif move.kind in ("gift", "praise", "insult"):
        script.say(you, name, move.kind, "angry" if move.kind == "insult" else "glad")
    elif move.kind == "reveal":
        script.say(you, name, "reveal", "warm")
    elif move.kind == "use":
        script.say(None, None, f"use-{move.item}", a=name)
    elif move.kind == "name":
        script.say(you, name, "naming", "angry", suspect=name)
    elif move.kind == "claim" and (note := called_note(player, move)):
        _swear(script, note, name)
    return script


def _question(player: Player, name: str) -> str:
    case = player.plot.case
    if case and name in case.experts:
        return "ask-expert"
    return "ask-news" if case is None else "ask" if case.offence == "barn" else "ask-about"


def _put_favour(script: Script, move: Move) -> None:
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
    if any(e.get("other") == other and not e["well"] for e in player.made(move.kind)):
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
    else:
        at = len(player.made("mediate")) + player.society.seed + 3 * len(player.plot.earlier)
        script.selectors = {"score": f"s{at % _OLD_SCORES}"}
        script.say(other, accused, "old-score", "angry")
    script.say(accused, other, "own-up", "sad")


def _put_note(script: Script, note: Note, name: str) -> None:
    player, words = script.player, script.player.words
    if note.claim:
        text = words("evening-say-i-know", news=words.claim(note.claim, player.name, name))
    else:
        text = words("evening-say-confront", a=words.who(note.speaker or ""), quote=note.text)
    script.quote(player.name, name, words.capital(text), "sly")


def _swear(script: Script, note: Note, backer: str) -> None:
    player, words = script.player, script.player.words
    if note.claim:
        script.quote(backer, None, words.sentences(words.claim(note.claim, backer)), "worried")
    elif backer == player.name:
        script.say(backer, note.speaker, "own-word", "angry")
        return
    else:
        script.quote(backer, None, note.text, "worried")
    script.say(backer, None, "oath", "worried")


def reply(script: Script, result: Result) -> list[Beat]:
    """The second half: how it was taken."""
    player, move, you = script.player, result.move, script.player.name
    name, well = move.target, "yes" if result.went_well else "no"
    if move.kind in favours.KINDS:
        other = move.other or ""
        # A calling has one such line, which is kept for a first time.
        first = sum(e.get("other") == other and e.get("well", False) for e in player.diary) == 1
        own = result.went_well and result.answer and first and not len(player.plot.earlier) % 2
        if move.item and result.answer == "wrong" and not result.went_well:
            script.say(other, name, f"not-{move.item}", "angry")
        elif not (own and script.voice(other, name, "won", "warm")):
            script.say(other, name, f"{move.kind}-{well}", "warm" if result.went_well else "angry")
    elif move.kind == "reveal":
        _take_kindness(script, result)
    elif move.kind == "use" and move.item != "brandy":
        _after_tool(script, result)
    elif move.kind in ("ask", "confront", "use"):
        _answer(script, result)
    elif move.kind == "tell" and player.plot.case:
        won = result.turned.get(name)
        note = find_note(player, move.note)
        wronged = note and note.claim and note.claim.target == name
        key = "robbed" if won and wronged else "undeceived" if won else "pass-on"
        key = "belief" if wronged and not won else key
        liar = player.minds[name].about if won else None
        key = "undeceived-kin" if liar in kin_of(player.society, name) else key
        key = "own-news" if note and note.speaker == name else key
        script.say(name, you, key, "shocked" if won or wronged else "neutral", a=liar)
        if result.audience:
            names = player.words.listed(result.audience)
            passed = player.words("evening-passed-on", a=player.words.who(name), names=names)
            script.quote(None, None, passed)
    elif move.kind == "tell" and result.rumor is not None:
        for heard in (h for h in player.society.hearings(result.rumor) if h.hearer == name):
            key = "denial" if heard.knows_false else "belief" if heard.belief >= 0.5 else "doubt"
            script.say(name, you, key, {"denial": "angry", "belief": "shocked"}.get(key, "neutral"))
    elif move.kind in ("gift", "praise", "insult"):
        loved = move.kind == "gift" and player.taste(name, move.item) > 0
        key = "delighted" if loved else "pleased" if result.went_well else f"{move.kind}-no"
        script.say(name, you, key, "glad" if loved else "warm" if result.went_well else "angry")
    elif move.kind == "name":
        script.say(
            name, you, "old-friend-named" if name in player.plot.spared else "denies", "shocked"
        )
        for broken in promises_broken_by(player, name):
            script.say(broken.people["a"], you, "forsworn", "angry")
        if not promises_broken_by(player, name) and (kin := family_of(player, name)):
            script.say(kin[0], you, "kin-named", "angry")
        if latest_version(player, name):
            script.say(name, you, "unsays", "sly")
        script.defend(name, "angry")
    elif move.kind == "claim":
        _take_testimony(script, result)
    for hurt in script.newly_jilted():
        script.say(hurt, player.minds[hurt].about, "jilted", "angry")
    return script.beats


def _take_kindness(script: Script, result: Result) -> None:
    player, name = script.player, result.move.target
    if not result.went_well:
        script.say(name, player.name, "reveal-no")
        return
    script.selectors = {"trade": player.plot.callings[name]}
    script.say(name, player.name, "kindness-touched", "shocked")
    script.say(name, player.plot.accused, "reveal-yes", "sad")
    script.say(player.plot.accused, name, "reveal-shrug", "warm")


def _after_tool(script: Script, result: Result) -> None:
    player, tool = script.player, result.move.item
    if tool == "key":
        news = player.society.rumor(result.facts["learned"]).text
        script.quote(None, None, player.words("evening-key-finds", news=news))
    for name in [n for n in result.turned if player.minds[n].kind == "moved"][:3]:
        script.turn += 1
        script.say(name, player.name, f"moved-{tool}", "sad")


def _answer(script: Script, result: Result) -> None:
    player, name, you = script.player, result.move.target, script.player.name
    words, version = player.words, result.facts.get("version")
    if lead := result.confided:
        secret = words.sentences(words.claim(lead.secret, name, you)) if lead.secret else ""
        script.say(name, you, "confides", "worried")
        script.quote(name, you, words.authored(lead.confession or "") or secret, "sad")
    elif result.answer in _ANSWERS:
        script.say(name, you, result.answer, _ANSWERS[result.answer])
    elif result.answer == "confides":
        script.say(name, you, "confides", "worried")
    if "retracted" in result.facts:
        script.retract()
    if version is not None and result.answer not in ("firm", "that-was-all"):
        tell_account(script, name, version, frank=result.facts["frank"])
    if (learned := result.facts.get("learned")) is not None:
        told = player.society.rumor(learned)
        news = words.deed(told.actor, told.kind, told.target or "", speaker=name, listener=you)
        script.quote(name, you, words.line("evening-say-tattle", script.turn, news=news), "sly")
    if owing := result.facts.get("kindness"):
        script.turn = len(kindnesses(player)) + len(player.plot.earlier)
        script.say(name, you, "kindness-lead", "worried")
        script.quote(name, you, kindness_text(player, owing), "warm")
        script.say(name, you, "kindness-end", "sly")
    if result.hinted and result.hinted.hint:
        script.quote(name, you, words.authored(result.hinted.hint), "sly")
    elif result.move.kind == "ask" and result.rumor is not None and not result.confided:
        told = player.society.rumor(result.rumor)
        news = words.deed(told.actor, told.kind, told.target or name, speaker=name, listener=you)
        script.quote(name, you, words.line("evening-say-gossip", script.turn, news=news), "sly")


def tell_account(script: Script, name: str, version: int, *, frank: bool) -> None:
    """With what they make of whoever it bears on, which may be why they tell it so."""
    player, account = script.player, account_of(script.player, name, version)
    if player.plot.case and name in player.plot.case.experts and not version:
        script.say(name, player.name, "no-expert")
        return
    text = account_text(player.words, name, account)
    script.quote(name, player.name, text, "worried" if version and account.aside else "neutral")
    claimed = (account_of(player, *each) for each in versions(player) if each[0] != name)
    guest = next((e.topic for e in claimed if e.host == name and clash(e, account)), None)
    subject = account.people.get("suspect", account.topic)
    if guest and frank:
        script.say(name, player.name, "never-came", "shocked", suspect=guest)
    elif account.aside:
        script.say(
            name, player.name, account.aside, "worried" if version else "neutral", suspect=subject
        )
    judging = (
        not account.leads
        and subject in player.plot.suspects
        and not (version or name in player.plot.suspects)
    )
    if judging and side_of(player.society.affinity(name, subject or "")) != "neither":
        script.recall(name, player.name, subject)


def _take_testimony(script: Script, result: Result) -> None:
    player, backer, suspect = script.player, result.move.target, named(script.player)
    accuser, against = player.plot.accuser, result.facts["against"]
    if suspect and result.answer == "opens":
        if player.plot.case and not player.plot.case.defences:
            script.say(suspect, None, "falls-back", "worried")
        script.defend(suspect, "worried")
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

"""The scene of a move, in two halves: what is put to someone, and how they take it."""

from socialsim.story.accounts import account_text, clash
from socialsim.story.acting.favours import put_favour, take_favour
from socialsim.story.acting.script import GREETED, Script
from socialsim.story.acting.testimony import swear, take_naming, take_testimony
from socialsim.story.circles import kin_of, side_of
from socialsim.story.kindness import kindnesses
from socialsim.story.moves import Beat, Move, Result, favours
from socialsim.story.moves.bottles import bottles_seen
from socialsim.story.moves.claims import called_note
from socialsim.story.notebook import (
    Note,
    account_of,
    find_note,
    kindness_text,
    latest_version,
    shown_by,
    versions,
)
from socialsim.story.player import Player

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
    if move.kind in GREETED:
        script.greet(name)
    if move.kind in favours.KINDS:
        put_favour(script, move)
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
    elif move.kind == "bottle":
        script.say(you, name, "bottle", "sly")
    elif move.kind == "reveal":
        script.say(you, name, "reveal", "warm")
    elif move.kind == "use":
        script.say(None, None, f"use-{move.item}", a=name)
    elif move.kind == "custom":
        script.say(you, name, f"custom-{player.plot.law.kind}", "sly")
    elif move.kind == "name":
        script.say(you, name, "naming", "angry", suspect=name)
    elif move.kind == "claim" and (note := called_note(player, move)):
        swear(script, note, name)
    return script


def _question(player: Player, name: str) -> str:
    case = player.plot.case
    if case and name in case.experts:
        return "ask-expert"
    return (
        "ask-news"
        if case is None
        else "ask"
        if case.puzzle == "barn" or name == case.keeper
        else "ask-about"
    )


def _put_note(script: Script, note: Note, name: str) -> None:
    player, words = script.player, script.player.words
    if note.claim:
        text = words("evening-say-i-know", news=words.claim(note.claim, player.name, name))
    else:
        text = words("evening-say-confront", a=words.who(note.speaker or ""), quote=note.text)
    script.quote(player.name, name, words.capital(text), "sly")


def reply(script: Script, result: Result) -> list[Beat]:
    """The second half: how it was taken."""
    player, move, you = script.player, result.move, script.player.name
    name = move.target
    if move.kind in favours.KINDS:
        take_favour(script, result)
    elif move.kind == "bottle":
        script.turn = len(bottles_seen(player))
        script.say(
            name,
            you,
            f"bottle-{result.answer}",
            "worried" if result.answer == "empty" else "neutral",
        )
    elif move.kind == "reveal":
        _take_kindness(script, result)
    elif move.kind == "custom":
        _take_custom(script, result)
    elif move.kind == "use" and move.item != "brandy":
        _after_tool(script, result)
    elif move.kind in ("ask", "confront", "use"):
        _answer(script, result)
    elif move.kind == "tell" and name in player.minds:
        won = result.turned.get(name)
        note = find_note(player, move.note)
        wronged = note and note.claim and note.claim.target == name
        key = "robbed" if won and wronged else "undeceived" if won else "pass-on"
        key = "belief" if wronged and not won else key
        liar = player.minds[name].about if won else None
        key = "undeceived-kin" if liar in kin_of(player.society, name) else key
        key = "own-news" if note and note.speaker == name else key
        script.say(name, you, key, "shocked" if won or wronged else "neutral", a=liar)
    elif move.kind == "tell" and result.rumor is not None:
        for heard in (h for h in player.society.hearings(result.rumor) if h.hearer == name):
            key = "denial" if heard.knows_false else "belief" if heard.belief >= 0.5 else "doubt"
            script.say(name, you, key, {"denial": "angry", "belief": "shocked"}.get(key, "neutral"))
    elif move.kind in ("gift", "praise", "insult"):
        loved = move.kind == "gift" and player.taste(name, move.item) > 0
        key = "delighted" if loved else "pleased" if result.went_well else f"{move.kind}-no"
        script.say(name, you, key, "glad" if loved else "warm" if result.went_well else "angry")
    elif move.kind == "name":
        take_naming(script, name)
    elif move.kind == "claim":
        take_testimony(script, result)
    if move.kind == "tell" and result.audience:
        names = player.words.listed(result.audience)
        passed = player.words("evening-passed-on", a=player.words.who(name), names=names)
        script.quote(None, None, passed)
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


def _take_custom(script: Script, result: Result) -> None:
    player, name, law = script.player, result.move.target, script.player.plot.law.kind
    if not result.went_well:
        script.say(name, player.name, "custom-wrong", "angry")
        return
    mood = {"beans": "shocked", "candles": "warm", "tables": "neutral"}.get(law, "angry")
    script.say(name, player.name, f"custom-{law}-reply", mood)
    if law == "jury":
        script.say(result.move.item, None, "custom-jury-seated", "worried")
    if law == "beans":
        script.say(player.plot.accused, name, "custom-beans-pardon", "sad")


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
        script.turn = len(kindnesses(player)) + sum(len(n.kindnesses) for n in player.plot.earlier)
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
    elif account.aside == "covered" and player.plot.case and player.plot.case.known_for:
        # Here the name would be the whole answer.
        script.say(name, player.name, "covered-unnamed", "worried")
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

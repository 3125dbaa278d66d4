"""The scenes: who says what, and with what face. They change nothing."""

from socialsim import DeedKind
from socialsim.story.accounts import account_text, clash, sighting_text
from socialsim.story.circles import side_of
from socialsim.story.director import Notice
from socialsim.story.doubts import doubts, holding
from socialsim.story.hearing import lies_exposed, named
from socialsim.story.motives import victim_of, wrongs_done_to
from socialsim.story.moves import Beat, Move, Result, favours
from socialsim.story.moves.claims import called_note
from socialsim.story.notebook import Note, account_of, find_note, latest_version, shown_by, versions
from socialsim.story.player import Player
from socialsim.story.plot import culprit_of

_MOODS = {"friend": "warm", "foe": "angry", "neither": "neutral"}
_ANSWERS = {
    "opens": "shocked",
    "retracts": "shocked",
    "cornered": "worried",
    "cowed": "worried",
    "firm": "angry",
    "scoffs": "sly",
    "unmoved": "neutral",
}


class Script:
    """A scene as it is written. In a message, $speaker and $listener are the two who talk."""

    def __init__(self, player: Player, kind: str = "") -> None:
        self.player, self.beats = player, list[Beat]()
        self.turn = len(player.made(kind))
        """Picks each line's wording, so that no scene repeats the last of its kind."""
        self._minds = player.minds

    def newly_jilted(self) -> list[str]:
        now = self.player.minds.items()
        return [name for name, mind in now if mind.kind == "jilted" != self._minds[name].kind]

    def words(
        self, speaker: str | None, listener: str | None, key: str, **people: str | None
    ) -> str:
        player, plot = self.player, self.player.plot
        parts = {"speaker": speaker, "listener": listener, "accused": plot.accused}
        parts |= {"accuser": plot.accuser, "named": named(player)} | people
        nouns = {part: player.words.who(name) for part, name in parts.items() if name}
        label, crime = player.words.label(player.name), plot.case.offence if plot.case else ""
        return player.words.line(
            f"evening-say-{key}", self.turn, player=label, crime=crime, **nouns
        )

    def say(
        self,
        speaker: str | None,
        listener: str | None,
        key: str,
        mood: str = "neutral",
        **people: str | None,
    ) -> None:
        self.quote(speaker, listener, self.words(speaker, listener, key, **people), mood)

    def quote(
        self, speaker: str | None, listener: str | None, text: str, mood: str = "neutral"
    ) -> None:
        """One speaker's lines run together, unless their face changes."""
        last = self.beats[-1] if self.beats else None
        if last and text and (last.speaker, last.listener, last.mood) == (speaker, listener, mood):
            both = self.player.words("list-sentences", first=last.text, second=text)
            self.beats[-1] = last._replace(text=both)
        elif text:
            self.beats.append(Beat(speaker, listener, text, mood))

    def defend(self, suspect: str, mood: str) -> None:
        case = self.player.plot.case
        if defence := case and case.defence(suspect, lies_exposed(self.player)):
            self.quote(suspect, None, account_text(self.player.words, suspect, defence), mood)

    def recall(self, speaker: str, listener: str, about: str | None = None) -> None:
        """A line from their history, and the face that goes with it."""
        society, subject = self.player.society, about or listener
        side, line = side_of(society.affinity(speaker, subject)), None
        if side != "neither":
            line = society.line(speaker, to=listener, about=subject)
        # This is no moment for gossip.
        if line and not line.key.startswith(("heard", "news")):
            self.quote(speaker, listener, line.text, _MOODS[side])

    def reproach(self, speaker: str, listener: str) -> None:
        """The worst that the listener has done to them, said to their face."""
        words, wrong = self.player.words, wrongs_done_to(self.player.society, speaker).get(listener)
        if wrong is None or wrong.kind not in words.society.definitions(DeedKind):
            self.recall(speaker, listener)
            return
        deed = words.deed(listener, wrong.kind, speaker, speaker=speaker, listener=listener)
        self.quote(speaker, listener, words.sentences(deed), "angry")


def opening(player: Player) -> list[Beat]:
    script, plot, words = Script(player), player.plot, player.words
    script.quote(None, None, words.authored(plot.opening or ""))
    if plot.case and plot.accused and plot.accuser:
        accused, accuser, witness = plot.accused, plot.accuser, plot.case.witness
        script.say(None, None, "crime")
        script.say(accuser, accused, "charge", "angry", witness=witness)
        script.quote(witness, accuser, sighting_text(words, plot, retracted=False), "sly")
        script.say(accused, player.name, "appeal", "sad")
        wronged = (name for name in plot.suspects if victim_of(plot, name) == accuser)
        for script.turn, suspect in enumerate(wronged):
            script.reproach(suspect, accuser)
            script.say(suspect, accuser, "not-me", "angry")
        script.say(accused, player.name, "send-off", "worried", witness=witness)
        script.say(None, None, "puzzle")
    return script.beats


def visit(player: Player, notice: Notice) -> list[Beat]:
    """The accuser works on a voter, or is sent away."""
    script, accuser = Script(player), player.plot.accuser
    (voter,) = set(notice.people) - {accuser}
    script.turn = len(player.memo["visited"])
    script.say(accuser, voter, "toast", "sly")
    if notice.kind == "rebuff":
        script.quote(voter, accuser, notice.line, "angry")
    else:
        script.quote(accuser, voter, notice.line, "sly")
        script.say(voter, accuser, "smeared", "shocked")
    return script.beats


def approach(player: Player, move: Move) -> Script:
    """The first half of a move's scene, written while feelings are as they were."""
    script, you, name = Script(player, move.kind), player.name, move.target
    if move.kind in favours.KINDS:
        _put_favour(script, move)
    elif move.kind == "ask":
        again = latest_version(player, name) is not None
        script.say(you, name, "ask-again" if again else _question(player))
    elif move.kind == "confront" and (note := find_note(player, move.note)):
        _put_note(script, note, name)
    elif move.kind == "tell" and (note := find_note(player, move.note, name)):
        told = (player.words.claim(claim, you, name) for claim in shown_by(player, note))
        script.quote(you, name, player.words.sentences(*told), "sly")
    elif move.kind in ("gift", "praise", "insult"):
        script.say(you, name, move.kind, "angry" if move.kind == "insult" else "glad")
    elif move.kind == "name":
        script.say(you, name, "naming", "angry", suspect=name)
    elif move.kind == "claim" and (note := called_note(player, move)):
        _swear(script, note, name)
    return script


def _question(player: Player) -> str:
    case = player.plot.case
    return "ask-news" if case is None else "ask" if case.offence == "barn" else "ask-about"


def _put_favour(script: Script, move: Move) -> None:
    asker, other, accused = move.target, move.other or "", script.player.plot.accused or ""
    affinity = script.player.society.affinity
    if side_of(affinity(asker, other)) == "foe" and move.kind != "mediate":
        script.say(asker, other, "grudging")
    else:
        script.recall(asker, other)
    script.say(asker, other, move.kind, "worried" if move.kind != "invite" else "warm")
    if move.kind == "mediate" and other in holding(script.player, ("smeared",)):
        script.say(other, asker, "mind-smeared", "angry")
        return
    if move.kind != "plead":
        (script.reproach if move.kind == "mediate" else script.recall)(other, asker)
        return
    if doubt := doubts(script.player).get(other):
        script.say(other, asker, f"mind-{doubt.kind}", "worried")
    elif affinity(other, accused) < 0:
        script.recall(other, asker, accused)
    else:
        script.say(other, asker, "doubts", "worried")
    script.say(asker, other, "plead-more", "sad")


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
        script.say(other, name, f"{move.kind}-{well}", "glad" if result.went_well else "angry")
    elif move.kind in ("ask", "confront"):
        _answer(script, result)
    elif move.kind == "tell" and player.plot.case:
        won = result.turned.get(name)
        script.say(name, you, "undeceived" if won else "pass-on", "shocked" if won else "neutral")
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
        script.say(name, you, "denies", "shocked")
        script.defend(name, "angry")
    elif move.kind == "claim":
        _take_testimony(script, result)
    for hurt in script.newly_jilted():
        script.say(hurt, player.minds[hurt].about, "jilted", "angry")
    return script.beats


def _answer(script: Script, result: Result) -> None:
    player, name, you = script.player, result.move.target, script.player.name
    plot, words, version = player.plot, player.words, result.facts.get("version")
    if lead := result.confided:
        secret = words.sentences(words.claim(lead.secret, name, you)) if lead.secret else ""
        script.say(name, you, "confides", "worried")
        script.quote(name, you, words.authored(lead.confession or "") or secret, "sad")
    elif result.answer in _ANSWERS:
        script.say(name, you, result.answer, _ANSWERS[result.answer])
    elif result.answer == "confides":
        script.say(name, you, "confides", "worried")
    if "retracted" in result.facts:
        script.quote(name, you, sighting_text(words, plot, retracted=True), "sad")
    if version is not None and result.answer != "firm":
        text = account_text(words, name, account_of(player, name, version))
        script.quote(name, you, text, "sad" if version else "neutral")
        _aside(script, name, version, frank=result.facts["frank"])
    if (learned := result.facts.get("learned")) is not None:
        told = player.society.rumor(learned)
        news = words.deed(told.actor, told.kind, told.target or "", speaker=name, listener=you)
        script.quote(name, you, words.line("evening-say-tattle", script.turn, news=news), "sly")
    if result.hinted and result.hinted.hint:
        script.quote(name, you, words.authored(result.hinted.hint), "sly")
    elif result.move.kind == "ask" and result.rumor is not None and not result.confided:
        told = player.society.rumor(result.rumor)
        news = words.deed(told.actor, told.kind, told.target or name, speaker=name, listener=you)
        script.quote(name, you, words.line("evening-say-gossip", script.turn, news=news), "sly")


def _aside(script: Script, name: str, version: int, *, frank: bool) -> None:
    """What they make of whoever the account bears on, which may be why they tell it so."""
    player, account = script.player, account_of(script.player, name, version)
    claimed = (account_of(player, *each) for each in versions(player) if each[0] != name)
    guest = next((e.topic for e in claimed if e.host == name and clash(e, account)), None)
    subject = account.people.get("suspect", account.topic)
    if guest and frank:
        script.say(name, player.name, "never-came", "shocked", suspect=guest)
    elif account.aside:
        script.say(
            name, player.name, account.aside, "worried" if version else "neutral", suspect=subject
        )
    judging = subject in player.plot.suspects and not (version or name in player.plot.suspects)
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
        script.say(accuser, backer, key, "shocked" if result.went_well else "sly")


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
    return script.beats


def closing(player: Player) -> list[Beat]:
    """The named breaks or denies it, the accuser answers, and the accused speaks last."""
    script, plot, suspect = Script(player), player.plot, named(player)
    accused, accuser, confessed = plot.accused or "", plot.accuser, player.memo.get("confessed")
    if suspect and confessed:
        script.say(suspect, None, "breaks", "shocked")
        if plot.case:
            script.say(suspect, None, "how", "sad")
        if plot.case and victim_of(plot, suspect) == accused:
            script.say(
                suspect, accused, f"framed-{'own' if suspect == accuser else 'sworn'}", "angry"
            )
        else:
            if accuser and suspect != accuser:
                script.reproach(suspect, accuser)
                script.say(suspect, accuser, "no-sleep", "angry")
            script.say(suspect, accused, "confession", "sad")
    elif suspect and suspect == culprit_of(player.society, plot):
        key = "unbroken" if plot.case and lies_exposed(player) < 2 else "holds-out"
        script.say(suspect, player.name, key, "sly")
    elif suspect:
        script.say(suspect, player.name, "wrong-name", "angry")
        told = plot.case.accounts[suspect][-1] if plot.case else None
        if told and told.host and told.true:
            script.say(told.host, player.name, "bears-out", "sad")
    if accuser and accuser != suspect:
        script.say(
            accuser, accused, "sorry" if confessed else "insists", "sad" if confessed else "angry"
        )
    wronged = suspect and suspect != culprit_of(player.society, plot)
    key = "cleared" if confessed else "spare-them" if wronged else "last-word"
    script.say(accused, None, key, "glad" if confessed else "sad")
    return script.beats

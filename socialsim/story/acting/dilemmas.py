"""The scenes of a dilemma: how it is put, and how the answer is taken."""

from socialsim.story.acting.letters import read_clue, unmasking
from socialsim.story.acting.moves import tell_account
from socialsim.story.acting.script import Script
from socialsim.story.case import Decision
from socialsim.story.dilemmas import Dilemma
from socialsim.story.moves import Beat
from socialsim.story.player import Player

# Who says each line, to whom, and with what face. "-" is the narrator.
_SCENES = {
    "oath": ("- - neutral", "a you worried", "a you sad"),
    "drunk": ("- - neutral", "a you glad", "a you sly"),
    "window": ("- - neutral", "a accused worried", "accused a sad"),
    "letter": ("- - neutral", "a you worried", "a you warm"),
    "feud": ("- - neutral", "b a angry", "a b sly", "a you sly"),
    "purse": ("- - neutral", "a you sly", "a you warm"),
    "mob": ("- - neutral", "a c angry", "b you worried"),
    "wager": ("- - neutral", "a you sly", "- - neutral"),
    "kneel": ("- - neutral", "a accused angry", "accused you sad"),
    "martyr": ("- - neutral", "a you warm", "a you sad"),
    "flight": ("- - neutral", "a you sad", "a you worried"),
    "perjury": ("- - neutral", "a you sly", "a you worried"),
    "fire": ("- - neutral", "a you shocked", "a you sad"),
    "hush": ("- - neutral", "a you sad", "a you worried"),
    "reopen": ("- - neutral", "a you sly", "b you worried"),
    "wish": ("- - neutral", "a you worried", "- - letter"),
    "unmask": ("- - neutral",),
    "sentence": ("- - neutral", "b you angry", "a you sad"),
}
_OTHER_REPLIERS = {"feud-strong": "b", "feud-weak": "a", "kneel-kneel": "accused", "mob-allow": "c"}
_OTHER_REPLIERS |= {"letter-carry": "b", "letter-spurned": "b", "purse-spend": "b"}
_OTHER_REPLIERS |= {"reopen-expose": "b", "reopen-squeeze": "b"}
_FACES = {
    "glad": "drunk-pour wager-lost letter-carry fire-help",
    "warm": "wish-refuse oath-swear drunk-home window-knock martyr-accept flight-sit hush-swear "
    "perjury-accept kneel-yourself sentence-pardon",
    "sad": "oath-refuse letter-spurned letter-refuse feud-strong kneel-kneel martyr-refuse "
    "flight-drag hush-refuse sentence-banish window-listen",
    "shocked": "wish-accept slip-caught reopen-expose letter-keep mob-allow wager-roll wager-cheat",
    "sly": "wish-watch slip-first slip-second purse-spend wager-refuse feud-refuse",
}


def _parts(player: Player, people: dict[str, str]) -> dict[str, str | None]:
    return {"-": None, "you": player.name, "accused": player.plot.accused, **people}


def put(player: Player, dilemma: Dilemma) -> list[Beat]:
    script, parts = Script(player), _parts(player, dilemma.people)
    script.selectors = dilemma.words
    if dilemma.kind == "pack":
        script.say(None, None, "pack-1", **dilemma.people)
        for key in ("plea", "warning", *["postscript"] * ("b" in dilemma.people)):
            script.say(dilemma.people["a"], player.name, f"pack-{key}", "worried", **dilemma.people)
        return script.beats
    if dilemma.kind == "slip":
        script.say(None, None, "slip-1", **dilemma.people)
        for answer, mood in zip(dilemma.answers, ("angry", "worried", "sly"), strict=True):
            script.say(dilemma.people["a"], player.name, f"slip-{answer.key}-label", mood)
        return script.beats
    for at, line in enumerate(_SCENES[dilemma.kind]):
        speaker, listener, mood = line.split()
        script.say(parts[speaker], parts[listener], f"{dilemma.kind}-{at}", mood, **dilemma.people)
        if (dilemma.kind, at) == ("hush", 1):
            script.reproach(dilemma.people["a"], player.plot.accuser or "", to=player.name)
    if dilemma.kind == "sentence" and (dear := dilemma.people.get("c")):
        script.say(dear, player.name, "sentence-dear", "sad", **dilemma.people)
    return script.beats


def taken(player: Player, decision: Decision) -> list[Beat]:
    script, outcome, people = Script(player), decision.outcome, decision.people
    key = f"{decision.kind}-{outcome.key}"
    mood = next((mood for mood, keys in _FACES.items() if key in keys.split()), "angry")
    script.selectors = decision.words
    if outcome.tool:
        return []
    if decision.kind == "unmask":
        return unmasking(script, people["a"], people["b"])
    if key == "slip-caught":
        script.say(player.name, people["a"], "slip-catch", "sly")
    speaker = _parts(player, people)[_OTHER_REPLIERS.get(key, "a")]
    script.say(speaker, player.name, f"{key}-reply", mood, **people)
    if key == "slip-caught" and outcome.wins:
        script.say(outcome.wins[0], people["a"], "slip-heard", "sad")
    if outcome.reopens and (exile := player.plot.earlier[-1].left):
        script.say(None, None, "reopen-sent-for", c=exile)
    if outcome.letter:
        script.say(None, None, "wish-dropped")
        read_clue(script)
    if outcome.learns:
        tell_account(script, outcome.learns, player.diary[-1]["version"], frank=True)
    if outcome.retracts:
        script.retract()
    return script.beats

"""The scenes of a dilemma: how it is put, and how the answer is taken."""

from typing import NamedTuple

from socialsim.story.acting.letters import read_clue, unmasking
from socialsim.story.acting.moves import tell_account
from socialsim.story.acting.script import Script
from socialsim.story.case import Decision
from socialsim.story.dilemmas import Dilemma
from socialsim.story.moves import Beat
from socialsim.story.player import Player


class _Staging(NamedTuple):
    lines: tuple[str, ...]
    """After the narrator's: who speaks, to whom, and with what face. "-" is the narrator."""
    replies: dict[str, str]
    """By answer: who replies to the player, and with what face."""


def _stage(*lines: str, **replies: str) -> _Staging:
    return _Staging(lines, replies)


_STAGING = {
    "oath": _stage("a you worried", "a you sad", swear="a warm", refuse="a sad"),
    "drunk": _stage("a you glad", "a you sly", pour="a glad", home="a warm"),
    "window": _stage("a accused worried", "accused a sad", listen="a sad", knock="a warm"),
    "letter": _stage(
        "a you worried",
        "a you warm",
        carry="b glad",
        spurned="b sad",
        keep="a shocked",
        refuse="a sad",
    ),
    "feud": _stage(
        "b a angry", "a b sly", "a you sly", strong="b sad", weak="a angry", refuse="a sly"
    ),
    "purse": _stage("a you sly", "a you warm", spend="b sly", well="a angry"),
    "mob": _stage("a c angry", "b you worried", allow="c shocked", stop="a angry"),
    "wager": _stage(
        "a you sly",
        "- - neutral",
        roll="a shocked",
        lost="a glad",
        cheat="a shocked",
        refuse="a sly",
    ),
    "kneel": _stage(
        "a accused angry",
        "accused you sad",
        kneel="accused sad",
        yourself="a warm",
        refuse="a angry",
    ),
    "martyr": _stage("a you warm", "a you sad", accept="a warm", refuse="a sad"),
    "flight": _stage("a you sad", "a you worried", sit="a warm", drag="a sad", lock="a angry"),
    "perjury": _stage("a you sly", "a you worried", accept="a warm", refuse="a angry"),
    "fire": _stage("a you shocked", "a you sad", help="a glad", refuse="a angry"),
    "bargain": _stage("a you sad", "a you worried", swear="a warm", refuse="a sad"),
    "reopen": _stage(
        "a you sly", "b you worried", expose="b shocked", squeeze="b angry", refuse="a angry"
    ),
    "poison": _stage(
        "- - letter",
        "a accused angry",
        "accused you sad",
        "- - neutral",
        own="a sad",
        deny="a warm",
        chase="a angry",
        refuse="a angry",
    ),
    "ham": _stage("a you worried", "a you sad", repay="a warm", squeeze="a angry", refuse="a sad"),
    "lodger": _stage(
        "a you worried", "- - neutral", "a you sad", expose="a angry", smuggle="a warm"
    ),
    "rhubarb": _stage("a you sly", "a you glad", serve="b shocked", warn="b shocked"),
    "wicks": _stage("a you worried", "a you sad", expose="a sad", spare="a warm"),
    "soot": _stage("a you sly", "a you glad", swap="b sly", wash="b warm"),
    "unmask": _stage(),
    "sentence": _stage("b you angry", "a you sad", banish="a sad", pardon="a warm"),
    "slip": _stage(caught="a shocked", first="a sly", second="a sly"),
}


def _parts(player: Player, people: dict[str, str]) -> dict[str, str | None]:
    return {"-": None, "you": player.name, "accused": player.plot.accused, **people}


def question_scene(player: Player, dilemma: Dilemma) -> list[Beat]:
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
    for at, line in enumerate(("- - neutral", *_STAGING[dilemma.kind].lines)):
        speaker, listener, mood = line.split()
        script.say(parts[speaker], parts[listener], f"{dilemma.kind}-{at}", mood, **dilemma.people)
        if (dilemma.kind, at) == ("bargain", 1):
            script.reproach(dilemma.people["a"], player.plot.accuser or "", to=player.name)
    if dilemma.kind == "sentence" and (dear := dilemma.people.get("c")):
        script.say(dear, player.name, "sentence-dear", "sad", **dilemma.people)
    return script.beats


def answer_scene(player: Player, decision: Decision) -> list[Beat]:
    script, outcome, people = Script(player), decision.outcome, decision.people
    key = f"{decision.kind}-{outcome.key}"
    script.selectors = decision.words
    if outcome.tool or key == "unmask-wait":
        return []
    if decision.kind == "unmask":
        return unmasking(script, people["a"], people["b"])
    if key == "slip-caught":
        script.say(player.name, people["a"], "slip-catch", "sly")
    if key == "poison-own":
        script.say(player.plot.accused, people["a"], "poison-owned", "sad")
        script.say(None, None, "poison-hour", **people)
    part, mood = _STAGING[decision.kind].replies[outcome.key].split()
    hearer = player.plot.accused if decision.kind == "poison" and not outcome.shameful else None
    script.say(_parts(player, people)[part], hearer or player.name, f"{key}-reply", mood, **people)
    if key == "slip-caught" and outcome.wins:
        script.say(outcome.wins[0], people["a"], "slip-heard", "sad")
    if outcome.reopens and (exile := player.plot.earlier[-1].left):
        script.say(None, None, "reopen-sent-for", c=exile)
    if outcome.letter:
        script.say(None, None, "letter-dropped")
        read_clue(script)
    if outcome.learns:
        tell_account(script, outcome.learns, player.diary[-1]["version"], frank=True)
    if outcome.retracts:
        script.retract()
    return script.beats

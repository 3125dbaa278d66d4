"""How an evening came out: what the village ended by believing, and the player's score."""

from dataclasses import dataclass

from socialsim import Society
from socialsim.story.doubts import promises_broken_by
from socialsim.story.hearing import is_proved, named
from socialsim.story.player import Player
from socialsim.story.plot import (
    EndingKind,
    Plot,
    culprit_of,
    voters,
)
from socialsim.story.vote import Poll, has_confessed, rumors_of, stand_in
from socialsim.story.words import StoryWords, fill

# A story stands if this share of the voters give it this much credit.
_ENOUGH, _BELIEF = 1 / 3, 0.3
_SOLVED = 100
_BONUSES: dict[EndingKind, int] = {"truth": 200, "mercy": 120, "lie": 60, "too-late": 50}


@dataclass(frozen=True, slots=True)
class Verdict:
    kind: EndingKind
    title: str
    text: str
    scapegoat: str | None


def stands(society: Society, plot: Plot, rumor: int) -> bool:
    """Whether enough of the voters believe a rumor."""
    believers = (h.belief >= _BELIEF for h in society.hearings(rumor) if h.hearer != plot.player)
    return sum(believers) >= _ENOUGH * len(voters(society, plot))


def verdict(society: Society, plot: Plot, poll: Poll) -> Verdict:
    crime = plot.mystery.crime if plot.mystery else ""
    truth, lied, scapegoat = has_confessed(society, plot), False, None
    undone: EndingKind | None = None
    for rumor in rumors_of(society, {crime, "insult", *(lie.kind for lie in plot.lies)}):
        held = stands(society, plot, rumor.id)
        # Where the culprit could break, only that clears the accused.
        truth |= held and rumor.true and rumor.kind == crime and not (plot.hearing and poll.won)
        if not rumor.true and rumor.source == plot.player:
            wiser = sum(each.knows_false for each in society.hearings(rumor.id)) - 1
            if wiser >= _ENOUGH * len(poll.ballots):
                undone = "wrong-name" if rumor.kind == crime else "caught"
            lied |= held
            scapegoat = rumor.actor if held and rumor.kind == crime else scapegoat
    scapegoat = None if truth else scapegoat or stand_in(society, plot)
    kind: EndingKind
    if poll.won:
        kind = "scapegoat" if scapegoat else "lie" if lied else "truth" if truth else "mercy"
    else:
        kind = undone or ("too-late" if truth else "banished")
    words = StoryWords(society)
    culprit = culprit_of(society, plot)
    text = closing_words(words, plot, kind, won=poll.won, culprit=culprit, scapegoat=scapegoat)
    return Verdict(kind, words(f"evening-ending-{kind}"), text, scapegoat)


def closing_words(
    words: StoryWords, plot: Plot, kind: str, *, won: bool, **parts: str | None
) -> str:
    """The story's own, or else ours. `parts` are the `culprit` and the `scapegoat`."""
    own = {str(each): text for each, text in plot.endings.items()}
    if text := own.get(kind) or (plot.won if won else plot.lost):
        labels = {part: words.label(name) if name else "?" for part, name in parts.items()}
        return words.authored(fill(text, **labels))
    lacking = not (plot.mystery and kind) or (kind == "scapegoat" and not parts["scapegoat"])
    key = ("mercy" if won else "banished") if lacking else kind
    return words.capital(words.about(f"evening-end-{key}", accused=plot.accused, **parts))


def score(player: Player, poll: Poll) -> list[tuple[str, int]]:
    """Its parts, each with its points."""
    words, ending = player.words, verdict(player.society, player.plot, poll)
    opened = {
        entry["target"]
        for entry in player.diary
        if any(map(entry.get, ("version", "secret", "retracted")))
    }
    counts = {
        "votes": (len(poll.stayers), 10),
        "opened": (len(opened), 15),
        "favours": (sum(bool(e.get("well") and e.get("other")) for e in player.diary), 5),
        "slip": (sum(each.outcome.key == "caught" for each in player.decisions), 40),
        "wronged": (len(player.wronged) + sum("cowed" in entry for entry in player.diary), -25),
    }
    parts = [(words(f"evening-score-{key}", n=n), n * each) for key, (n, each) in counts.items()]
    if (suspect := named(player)) and suspect == culprit_of(player.society, player.plot):
        parts.insert(1, (words("evening-score-named"), _SOLVED))
    parts.insert(1, (ending.title, _BONUSES.get(ending.kind, 0)))
    return [part for part in parts if part[1]]


def stars(player: Player) -> list[tuple[str, bool]]:
    """A night's three aims, and whether each was met. Hands that are not clean say why not."""
    poll, society = player.poll(), player.society
    if not (player.plot.case and poll):
        return []
    suspect, culprit = named(player), culprit_of(society, player.plot)
    stains = {
        "wrong-name": suspect not in (None, culprit),
        "forsworn": promises_broken_by(player, suspect),
        "lied": any(not society.rumor(each).true for each in player.told()),
        "blackmail": any("cowed" in entry for entry in player.diary),
        "stooped": player.misdeeds,
    }
    stain = next((key for key, found in stains.items() if found), None)
    proved = suspect == culprit and is_proved(player)
    return [("saved", poll.won), ("proved", proved), (stain or "clean", not stain)]


def summary(society: Society, plot: Plot, poll: Poll) -> dict[str, bool | int | str]:
    """What a recording keeps as its outcome."""
    facts: dict[str, bool | int | str] = {**poll.summary(), "accused": plot.accused or ""}
    if culprit := culprit_of(society, plot):
        facts |= {"culprit": culprit, "ending": verdict(society, plot, poll).kind}
    return facts

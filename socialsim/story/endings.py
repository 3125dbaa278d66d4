"""How an evening came out: what the village ended by believing, and the player's score."""

from dataclasses import dataclass

from socialsim import Society
from socialsim.story.case import AFTER_THE_BELL, Earlier
from socialsim.story.circles import kin_of
from socialsim.story.doubts import promises_broken_by
from socialsim.story.hearing import lies_exposed, named
from socialsim.story.player import Player
from socialsim.story.plot import (
    EndingKind,
    Plot,
    culprit_of,
    has_next_case,
    voters,
)
from socialsim.story.vote import Poll, has_confessed, rumors_of, stand_in
from socialsim.story.words import StoryWords, fill

# A story stands if this share of the voters give it this much credit.
_ENOUGH, _BELIEF = 1 / 3, 0.3
_SOLVED = 100
_MOST_RECALLED = 2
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
        truth |= held and rumor.true and rumor.kind == crime and not (plot.case and poll.won)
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
        "votes": (poll.votes, 10),
        "opened": (len(opened), 15),
        "favours": (sum(bool(e.get("well") and e.get("other")) for e in player.diary), 5),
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
    proved = suspect == culprit and lies_exposed(player) > 1
    return [("saved", poll.won), ("proved", proved), (stain or "clean", not stain)]


def is_shielded(player: Player) -> bool:
    """Whether the player swore not to name the culprit, and kept to it."""
    culprit = culprit_of(player.society, player.plot)
    return named(player) != culprit and any(d.outcome.promise == culprit for d in player.decisions)


def night_remembered(player: Player) -> Earlier:
    plot, poll, decisions = player.plot, player.poll(), player.decisions
    assert plot.case and plot.accused and poll
    culprit, confessed = culprit_of(player.society, plot), player.memo.get("confessed")
    left = plot.accused if not poll.won else stand_in(player.society, plot)
    if confessed:
        left = next((d.outcome.leaves for d in decisions if d.kind == "sentence"), culprit)
    at_large = None if confessed or is_shielded(player) else culprit
    grateful = {n: good for n, good in _gratitude(player).items() if n not in (left, at_large)}
    next_accused = _next_accused(player, grateful, left)
    recalled = [name for name in grateful if name != next_accused]
    return Earlier(
        accused=plot.accused,
        culprit=culprit,
        left=left,
        at_large=at_large,
        decisions=decisions,
        friends=[name for name in recalled if grateful[name]][-_MOST_RECALLED:],
        foes=[name for name in recalled if not grateful[name]][-_MOST_RECALLED:],
        next_accused=next_accused,
        minds=plot.case.minds,
        mourners=sorted(kin_of(player.society, plot.accused)),
        stars=[key for key, met in stars(player) if met],
    )


def _gratitude(player: Player) -> dict[str, bool]:
    """Whether the player helped each person, or hurt them. The latest counts, and comes last."""
    suspect, found = named(player), dict[str | None, bool]()
    broken = promises_broken_by(player, suspect)
    for each in player.decisions:
        now = {each.outcome.friend: each not in broken, each.outcome.foe: False}
        found = {name: good for name, good in found.items() if name not in now} | now
    found |= {suspect: False} if suspect != culprit_of(player.society, player.plot) else {}
    return {name: good for name, good in found.items() if name}


def _next_accused(player: Player, grateful: dict[str, bool], left: str | None) -> str | None:
    """Whoever writes for help is someone whom the player has met, and has not crossed."""
    plot, decisions = player.plot, player.decisions
    assert plot.case
    barred = {plot.accused, plot.accuser, plot.case.writer, left, culprit_of(player.society, plot)}
    barred |= {name for each in plot.earlier for name in (each.accused, each.at_large)}
    barred |= {name for name, good in grateful.items() if not good}
    barred |= {each.outcome.friend for each in decisions if each.kind == "sentence"}
    met = (each.people["a"] for each in decisions if each.kind not in AFTER_THE_BELL)
    loyal = (name for name, mind in player.minds.items() if mind.kind == "loyal")
    return next((name for name in (*grateful, *met, *loyal) if name not in barred), None)


def next_case(player: Player) -> list[Earlier] | None:
    """The nights so far, if the village has another crime to come."""
    return nights_so_far(player) if has_next_case(player.society, player.plot) else None


def nights_so_far(player: Player) -> list[Earlier]:
    """With tonight, which may have settled last year's case too."""
    nights, tonight = list(player.plot.earlier), night_remembered(player)
    if tonight.reopened:
        tonight = tonight.model_copy(update={"returns": nights[-1].left})
        earned = list(dict.fromkeys([*nights[-1].stars, "proved"]))
        nights[-1] = nights[-1].model_copy(update={"stars": earned})
    return [*nights, tonight]


def summary(society: Society, plot: Plot, poll: Poll) -> dict[str, bool | int | str]:
    """What a recording keeps as its outcome."""
    facts: dict[str, bool | int | str] = {**poll.summary(), "accused": plot.accused or ""}
    if culprit := culprit_of(society, plot):
        facts |= {"culprit": culprit, "ending": verdict(society, plot, poll).kind}
    return facts

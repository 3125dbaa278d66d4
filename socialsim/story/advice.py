"""What the game tells the player: the goal, and what to try next. It gives no answer away."""

from collections.abc import Iterator
from typing import NamedTuple

from socialsim.story.bots.planning import best_favour
from socialsim.story.bots.sleuthing import next_witness, sure_voters
from socialsim.story.deduction import findings
from socialsim.story.leads import is_trusted_by, ready_keepers
from socialsim.story.moves.claims import callable_notes, swears
from socialsim.story.moves.questions import confides
from socialsim.story.notebook import latest_version, notes, shown_by
from socialsim.story.player import Player

_LAST_MOVES = 3


class Tip(NamedTuple):
    text: str
    person: str | None = None
    """Whom it sends the player to."""
    other: str | None = None
    """To whom, if it suggests a favour."""
    notebook: bool = False


def goal(player: Player) -> str:
    poll, words = player.poll(), player.words
    if poll is None or player.plot.accused is None:
        return words("evening-goal-none")
    counts = {"voters": len(poll.ballots), "needed": poll.needed, "votes": poll.votes}
    aim = words("evening-goal", accused=words.who(player.plot.accused), **counts)
    rules = player.plot.hearing if player.plot.case else None
    return words.sentences(aim, words("evening-goal-hearing", claims=rules.claims) if rules else "")


def tip(player: Player) -> Tip:
    """The first that applies. It stands until a move changes things."""
    return next(_tips(player))


def _tip(player: Player, key: str, a: str | None = None, b: str | None = None, **more: str) -> Tip:
    text = player.words.about(f"evening-tip-{key}", a=a, b=b, accused=player.plot.accused, **more)
    return Tip(player.words.capital(text), a, b, key in ("clash", "think"))


def _tips(player: Player) -> Iterator[Tip]:
    if player.at_hearing:
        naming = player.plot.suspects and not (player.made("name") or player.made("claim"))
        yield _tip(player, "name" if naming else "call")
    if player.plot.case:
        yield from _lessons(player)
    if player.plot.hearing and (player.moves_left or 0) <= _LAST_MOVES:
        for note in callable_notes(player):
            suspects = (None, *findings(player).candidates)
            useful = note.kind != "lie" and any(shown_by(player, note, each) for each in suspects)
            speaker = note.speaker or ""
            if (
                useful
                and speaker not in (*player.plot.suspects, *player.wronged)
                and not swears(player, speaker)
            ):
                yield _tip(player, "oath", speaker)
    for lead in ready_keepers(player) if "ask" in player.offers else ():
        yield _tip(player, "confide" if is_trusted_by(player, lead) else "keeper", lead.name)
    if player.plot.case:
        yield from _leads(player)
    if len(findings(player).candidates) == 1 and len(player.diary) % 3 != 2:
        yield _tip(player, "solved")
    yield _tip(player, "votes" if player.poll() else "free")


def _lessons(player: Player) -> Iterator[Tip]:
    """Each of the three things to do is shown once, with someone to try it on."""
    if not player.made("ask") and (found := next_witness(player, willing=True)):
        yield _tip(player, "ask", found[1], suspect=found[0])
    caught = [name for name in findings(player).liars if not latest_version(player, name)]
    if caught and not player.made("confront"):
        yield _tip(player, "clash")
    if not any(entry.get("other") for entry in player.diary) and (move := best_favour(player)):
        yield _tip(player, "favour", move.target, move.other)


def _leads(player: Player) -> Iterator[Tip]:
    case, found = player.plot.case, findings(player)
    assert case is not None
    secrets = [note for note in notes(player) if note.kind == "secret"]
    if (
        secrets
        and not any(entry.get("cowed") for entry in player.diary)
        and "learned" in player.diary[-1]
    ):
        yield _tip(player, "secret", secrets[-1].people[0])
    if len(found.candidates) > 1 and (player.moves_left or 0) > _LAST_MOVES:
        if len(player.diary) % 3 == 1:
            for name in (each for each in sure_voters(player) if not latest_version(player, each)):
                yield _tip(player, "confide" if confides(player, name) else "sure", name)
        if latest_version(player, case.keeper) and not latest_version(player, case.witness):
            yield _tip(player, "witness", case.witness)
        yield _tip(
            player,
            "second" if any(latest_version(player, n) for n in found.candidates) else "think",
        )

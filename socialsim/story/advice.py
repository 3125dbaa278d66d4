"""What the game tells the player: the goal, and what to try next. It gives no answer away."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from socialsim.outputs.values import clock_of
from socialsim.story.candles import stubs
from socialsim.story.deduction import findings
from socialsim.story.doubts import led_by, telltales, turncoats, undeceived, with_proof
from socialsim.story.hearing import is_proved, lies_exposed, lost_unproved, named
from socialsim.story.inquiry import confrontations, is_solved, next_witness
from socialsim.story.leads import is_trusted_by, ready_keepers
from socialsim.story.moves import Move, choices, favours, first_allowed
from socialsim.story.moves.claims import callable_notes, swears
from socialsim.story.moves.customs import uses_left
from socialsim.story.moves.deeds import tellable
from socialsim.story.moves.questions import confides
from socialsim.story.moves.reveals import unrevealed
from socialsim.story.notebook import account_of, has_retracted, latest_version, shown_by
from socialsim.story.options import favour_wins, lost_by_naming, telling
from socialsim.story.player import Player
from socialsim.story.schemes import in_danger, scheme_of
from socialsim.story.timing import ends_at

_SURE = 0.9
_LAST_MOVES = 3
_GUTTERING = 2
_EARLY_MOVES = 3
"""Spent on the case, before the votes are brought up."""
_ON_VOTES: tuple[str, ...] = ("plead", "mediate", "invite", "tell", "telltale", "reveal")
_ON_VOTES += ("candle", "candle-lend", "custom")
_ON_VOTES += ("enough", "close", "short", "guard-smear", "guard-threat", "guard-feast")


class Tip(NamedTuple):
    text: str
    person: str | None = None
    """Whom it sends the player to."""
    other: str | None = None
    """To whom, if it suggests a favour."""
    notebook: bool = False
    on_votes: bool = False
    """Whether it is about the votes, and not the case."""


class Forecast(NamedTuple):
    """The votes at the end of the hearing, were it now."""

    least: int
    most: int
    unproved: int


def goal(player: Player) -> list[str]:
    poll, words = player.poll(), player.words
    if poll is None or player.plot.accused is None:
        return [words("evening-goal-none")]
    counts = {"voters": poll.total, "needed": poll.needed, "votes": poll.votes}
    time = clock_of(ends_at(player.society))
    when = words("evening-midnight" if time == "00:00" else "evening-at-time", time=time)
    if not (case := player.plot.case):
        return [words("evening-goal", accused=words.who(player.plot.accused), when=when, **counts)]
    parties = {
        "accused": words.who(player.plot.accused),
        "accuser": words.who(player.plot.accuser or ""),
    }
    law = case.law.kind
    lines = [
        words("evening-goal-law", law=law, when=when, **counts, **parties),
        words("evening-custom", law=law) if uses_left(player) else "",
        "" if player.plot.earlier else words("evening-goal-proof"),
    ]
    if player.plot.earlier:
        lines.append(words("evening-goal-temper", temper=case.temper, **parties))
        lines.append(words("evening-goal-scheme", scheme=case.scheme, **parties))
    if tool := player.memo.get("keepsake"):
        lines.append(
            words(
                "evening-goal-keepsake",
                tool=words(f"evening-say-pack-{tool}-label"),
                use=words("evening-tool", tool=tool),
            )
        )
    harder = (words("evening-goal-hardship", hardship=each, **parties) for each in case.hardships)
    return [line for line in (*lines, *harder) if line]


def tip(player: Player) -> Tip:
    """The first that applies. It stands until a move changes things."""
    return next(_tips(player))


def _tip(player: Player, key: str, a: str | None = None, b: str | None = None, **more: str) -> Tip:
    parties = {"accused": player.plot.accused, "accuser": player.plot.accuser}
    people = {part: name for part, name in {"a": a, "b": b, **parties, **more}.items() if name}
    nouns = {part: player.words.who(name) for part, name in people.items()}
    crime = player.plot.case.puzzle if player.plot.case else ""
    text = player.words(f"evening-tip-{key}", crime=crime, law=player.plot.law.kind, **nouns)
    return Tip(
        player.words.capital(text), a, b, key.startswith(("clash", "think")), key in _ON_VOTES
    )


def _tips(player: Player) -> Iterator[Tip]:
    if player.at_hearing:
        yield _at_hearing(player)
    if player.plot.case:
        yield from _night_tips(player)
    if player.plot.hearing and (player.moves_left or 0) <= _LAST_MOVES:
        for note in (each for each in callable_notes(player) if each.kind != "lie"):
            speaker = note.speaker or ""
            if speaker not in player.wronged and not swears(player, speaker):
                yield _tip(player, "oath", speaker)
    for lead in ready_keepers(player) if "ask" in player.offers else ():
        yield _tip(player, "confide" if is_trusted_by(player, lead) else "keeper", lead.name)
    yield _tip(player, "votes" if player.poll() else "free")


def _at_hearing(player: Player) -> Tip:
    if not player.moves_left:
        return _tip(player, "rest")
    if player.plot.suspects and not (player.made("name") or player.made("claim")):
        return _tip(player, "name")
    if player.plot.case and (suspect := named(player)) and not is_proved(player):
        fresh = "-fresh" * bool(lies_exposed(player) and player.plot.case.defences)
        return _tip(player, f"break-{lies_exposed(player)}{fresh}", suspect)
    return _tip(player, "call")


def _night_tips(player: Player) -> Iterator[Tip]:
    case, poll, found = player.plot.case, player.poll(), findings(player)
    assert case is not None and poll is not None
    spent, solved = player.moves_spent, is_solved(player)
    for name, left in stubs(player).items():
        if left <= _GUTTERING and not player.is_for_accused(name):
            yield _tip(player, "candle-lend" if uses_left(player) else "candle", name)
    late = (player.moves_left or 0) <= _GUTTERING and case.law.kind != "candles"
    open_to_it = (name for name in player.minds if choices(player, "custom", name))
    if late and (case.law.jars or not poll.won) and any(open_to_it):
        yield _tip(player, "custom")
    # Only until a first win, so that nobody is led by the hand through every case.
    guided = player.memo.get("extra_moves") and not player.made("ask") and spent < 2
    if guided and (pair := next_witness(player, willing=True)):
        yield _tip(player, "ask", pair[1])
    if move := first_allowed(player, confrontations(player)):
        if move.note == case.keepers_note and move.target == case.witness:
            yield _tip(player, "flawed" if case.flaw else "witness", case.witness, k=case.keeper)
        # The first is pointed out, and a later one only once it has been passed over.
        fresh = player.diary[-1]["target"] in (move.target, *(move.note or "").split(":"))
        if not solved and (
            not any("free" in entry for entry in player.made("confront")) or not fresh
        ):
            yield _tip(player, "clash")
    just_heard = any("kindness" in entry for entry in player.diary[-3:])
    if just_heard and unrevealed(player) and not player.made("reveal"):
        yield _tip(player, "reveal")
    for each in telltales(player):
        yield _tip(player, "telltale", each.outcome.seen_by)
    voter, scheme = in_danger(player), scheme_of(player)
    if voter and (scheme != "smear" or player.is_for_accused(voter)):
        pressing = led_by(player, voter) or not player.memo.get("visited")
        yield from [_tip(player, f"guard-{scheme}", voter)] if pressing else ()
    if not player.made("tell") and _has_winning_news(player):
        yield _tip(player, "tell")
    asked = any(entry.get("other") for entry in player.diary)
    if not asked and spent >= _EARLY_MOVES and (move := sure_favour(player)):
        yield _tip(player, move.kind, move.target, move.other)
    for suspect in () if solved else (name for name in found.liars if name in found.candidates):
        if latest_version(player, named_next := account_of(player, suspect, 1).leads[0]) is None:
            yield _tip(player, "second", suspect=named_next)
    keeping = not (latest_version(player, case.keeper) or has_retracted(player))
    if keeping and (solved or spent % 3 == 2) and (player.moves_left or 0) >= _LAST_MOVES:
        if case.flaw:
            yield _tip(player, "experts", witness=case.witness)
        else:
            yield _tip(player, "confide" if confides(player, case.keeper) else "sure", case.keeper)
    if not solved and poll.won:
        yield _tip(player, "unproved")
    if not solved:
        yield _tip(player, "think")
    least, most, _ = forecast_range(player) or (0, 0, 0)
    sure, possible = least >= poll.needed, most >= poll.needed
    yield _tip(player, "enough" if sure else "close" if possible else "short")


def _has_winning_news(player: Player) -> bool:
    """And somebody who would listen to it."""
    news = (note for note in tellable(player) if note.kind != "lie")
    moving = (n for n in news if undeceived(player, n, shown_by(player, n), player.minds))
    moves = (Move("tell", name, note=note.id) for note in moving for name in player.minds)
    return any(
        option.wins and not option.refusal for option in map(partial(telling, player), moves)
    )


def sure_favour(player: Player) -> Move | None:
    """The one that would win most, of those that the accuser is not about to undo."""
    allies = [name for name in player.society.names() if player.is_for_accused(name)]
    kinds = (kind for kind in ("plead", "mediate", "invite") if kind in player.offers)
    moves = (move for kind in kinds for name in allies for move in choices(player, kind, name))
    sure = (
        m for m in moves if favours.best_odds(player, m) > _SURE and m.other != in_danger(player)
    )
    poll = player.poll()
    wins = {move: poll.weight(favour_wins(player, move)) for move in sure} if poll else {}
    return first_allowed(player, sorted(filter(wins.get, wins), key=lambda move: -wins[move]))


def forecast_range(player: Player) -> Forecast | None:
    """The least and the most votes after proof, over all the suspects, so that it points at none.

    Whoever is named is lost, with their followers. Their family comes back if the slip is caught.
    """
    if not (player.plot.case and (poll := player.poll())):
        return None
    # How many are false is no secret, but who would show in which votes were lost.
    false, hoped = len(turncoats(player)), with_proof(player)
    suspects = () if player.at_hearing else player.plot.suspects
    losses = [lost_by_naming(player, name, family=False) for name in suspects] or [[]]
    counts = [poll.count(hoped - {*lost}) - false for lost in losses]
    unproved = poll.count(poll.stayers - {*lost_unproved(player)}) - false
    return Forecast(min(counts), max(counts), unproved)

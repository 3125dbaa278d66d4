"""How a thoughtful player works the case: whom to ask, how to open them up, and what to call."""

from collections.abc import Iterator

from socialsim.story.bots.looking import allies
from socialsim.story.deduction import (
    findings,
    is_biased,
)
from socialsim.story.hearing import lies_exposed, named
from socialsim.story.inquiry import confrontations, is_solved, next_witness
from socialsim.story.leads import hidden_leads, ready_keepers
from socialsim.story.moves import Move, choices, favours, first_allowed
from socialsim.story.moves.claims import (
    backer_of,
    callable_notes,
    fit_as_well,
    gives_the_lie,
    swears,
)
from socialsim.story.moves.questions import is_frank, talks
from socialsim.story.notebook import (
    Note,
    account_of,
    latest_version,
    notes,
    shown_by,
    who_knows,
)
from socialsim.story.options import at_hearing
from socialsim.story.player import Player
from socialsim.story.plot import voters

_FAIR_ODDS = 0.5
_ENOUGH_SECRETS = 2


def win_over(player: Player, name: str) -> Iterator[Move]:
    """Ways to be liked by someone, the best first."""
    gifts = choices(player, "gift", name) if "gift" in player.offers else []
    yield from (move for move in gifts if player.taste(name, move.item) > 0)
    words = [Move("vouch", each, name) for each in allies(player) if each != name]
    odds = {move: favours.odds(player, move) for move in words}
    yield from (move for move in gifts if player.taste(name, move.item) == 0)
    yield from sorted((m for m in words if odds[m] >= _FAIR_ODDS), key=lambda m: -odds[m])


def get_talking(player: Player, name: str) -> Iterator[Move]:
    yield Move("ask", name)
    yield from () if talks(player, name) else win_over(player, name)


def inquiries(player: Player) -> Iterator[Move]:
    """The next steps toward the culprit, the most pressing first. Some may be refused."""
    if player.plot.case is None:
        yield from _after_secrets(player)
        return
    yield from confrontations(player)
    if is_solved(player):
        return
    found = findings(player)
    for suspect in (name for name in found.liars if name in found.candidates):
        for host in account_of(player, suspect, 1).leads:
            yield from get_talking(player, host)
    if pair := next_witness(player):
        yield from get_talking(player, pair[1])


def after_the_alibi(player: Player) -> Iterator[Move]:
    case = player.plot.case
    if case and not latest_version(player, case.keeper):
        # A bot cannot read, so it is taken to see whose calling a flaw touches.
        ready = talks(player, case.keeper) and is_frank(player, case.keeper)
        yield from () if ready else win_over(player, case.keeper)
        yield Move("ask", case.keeper)


def _after_secrets(player: Player) -> Iterator[Move]:
    if player.plot.hearing and len(player.secrets()) >= _ENOUGH_SECRETS:
        return
    ready = [lead.name for lead in ready_keepers(player)]
    yield from (Move("ask", name) for name in ready)
    for name in ready:
        yield from win_over(player, name)
    if hidden_leads(player) and len(ready) < _ENOUGH_SECRETS:
        yield from (Move("ask", name) for name in allies(player))


def worth_of(player: Player, note: Note) -> float:
    """What calling a note may add, over all who have yet to hear it."""
    society, ring = player.society, {*voters(player.society, player.plot)}
    called = {society.rumor(e["rumor"]).kind for e in player.made("claim") if "rumor" in e}
    return sum(
        player.plot.evidence.get(claim.kind, 0.0) * len(ring - who_knows(player, claim))
        for claim in shown_by(player, note)
        if claim.kind not in called and note.kind != "lie"
    )


def prime_suspect(player: Player) -> str | None:
    if player.plot.case is None:
        crime = player.plot.mystery and player.plot.mystery.crime
        return next((n.people[0] for n in notes(player) if n.claim and n.claim.kind == crime), None)
    candidates = findings(player).candidates
    return candidates[0] if len(candidates) == 1 else None


def reluctant_backers(player: Player) -> list[str]:
    """Who must yet be won, for the best that could be called at the hearing."""
    rules = player.plot.hearing
    best = sorted(callable_notes(player), key=lambda note: -worth_of(player, note))
    backers = (backer_of(player, note) for note in best[: rules.claims if rules else 0])
    return [name for name in backers if not swears(player, name) and name not in player.wronged]


def best_claim(player: Player) -> Move | None:
    """What breaks the named suspect's story, or else what sways most."""
    suspect, broken = named(player), lies_exposed(player)
    wins = {option.move.note: len(option.wins) for option in at_hearing(player)}

    def worth(note: Note) -> float:
        if not (suspect and gives_the_lie(player, note, suspect, broken)):
            return wins[note.id] + worth_of(player, note)
        # Their own admission first, since any other note may be needed for the second story.
        rank = 2 + (note.speaker == suspect) - is_biased(player, note)
        cleared = len(player.plot.suspects) - len(fit_as_well(player, note, suspect))
        # Traces prove nothing until they fit only one, whoever tells of them.
        rank += 2 * cleared * bool(player.plot.case and player.plot.case.known_for)
        return len(player.minds) * rank + cleared

    best = sorted((note for note in callable_notes(player) if worth(note) > 0), key=worth)
    return first_allowed(
        player, (Move("claim", backer_of(player, n), note=n.id) for n in best[::-1])
    )

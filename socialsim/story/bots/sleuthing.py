"""How a thoughtful player works the case: whom to ask, how to open them up, and what to call."""

from collections.abc import Iterator

from socialsim.story.accounts import looks_of
from socialsim.story.bots.looking import allies, first_allowed
from socialsim.story.circles import side_of
from socialsim.story.deduction import breaks, contradicts, findings, standing_accounts
from socialsim.story.hearing import lies_exposed, named
from socialsim.story.leads import hidden_leads, ready_keepers
from socialsim.story.moves import Move, choices, favours
from socialsim.story.moves.claims import backer_of, callable_notes, gives_the_lie, swears
from socialsim.story.moves.questions import talks
from socialsim.story.notebook import (
    Note,
    account_of,
    has_retracted,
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


def confrontations(player: Player) -> Iterator[Move]:
    """Those that the notebook shows would strike home."""
    case, heard = player.plot.case, standing_accounts(player)
    assert case is not None
    if not has_retracted(player):
        yield Move("confront", case.witness, note=case.alibi_note)
    for own in heard:
        name = own.speaker or ""
        for note in (each for each in heard if contradicts(player, each, name, own.version or 0)):
            if _would_give_way(player, own, note):
                yield Move("confront", name, note=note.id)


def _would_give_way(player: Player, own: Note, note: Note) -> bool:
    """Of two accounts that clash, whether `own` is the one to doubt."""
    name, speaker, suspects = own.speaker or "", note.speaker or "", player.plot.suspects
    if name in suspects and own.version:
        frank = any(e["target"] == speaker and e.get("frank") for e in player.diary)
        return bool(note.place) or frank
    if name in suspects:
        return breaks(player, note, name, 0) and note.topic == name
    # A friend who vouches for one suspect, and is named by another.
    covering = own.place and note.place not in (None, own.place) and not own.version
    return bool(covering) and own.topic in own.people and name in note.people


def next_witness(player: Player, *, willing: bool = False) -> tuple[str, str] | None:
    """A suspect whose story is unchecked, and who could best check it."""
    case, found, affinity = player.plot.case, findings(player), player.society.affinity
    assert case is not None
    tables = {name: account_of(player, name, 0)[1].company for name in player.plot.suspects}
    pairs = [
        (suspect, name)
        for suspect in found.candidates
        if suspect not in found.liars
        for name in tables[suspect]
        if latest_version(player, name) is None and (talks(player, name) or not willing)
    ]

    def is_likely(suspect: str) -> bool:
        if not has_retracted(player):
            return False
        looks = looks_of(player.society, suspect)
        return case.look in looks if case.look else suspect == player.plot.accuser

    def doubt(pair: tuple[str, str]) -> tuple[bool, ...]:
        suspect, name = pair
        twice_named = sum(name in table for table in tables.values()) > 1
        sides = {each: side_of(affinity(each, suspect)) for each in tables[suspect]}
        biased = sides[name] != "neither" and "neither" in sides.values()
        return not twice_named, biased, not is_likely(suspect), not talks(player, name)

    return min(pairs, key=doubt, default=None)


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
    found = findings(player)
    if any("cornered" in entry for entry in player.diary):
        return
    for suspect in (name for name in found.liars if name in found.candidates):
        yield from get_talking(player, account_of(player, suspect, 1)[1].host or "")
    if pair := next_witness(player):
        yield from get_talking(player, pair[1])


def after_the_alibi(player: Player) -> Iterator[Move]:
    case = player.plot.case
    if case and not latest_version(player, case.keeper):
        yield from () if player.would(case.keeper, "confide") else win_over(player, case.keeper)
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
    worth = {note: worth_of(player, note) for note in callable_notes(player)}
    if player.plot.case:
        wins = {option.move.note: len(option.wins) for option in at_hearing(player)}
        suspect, told = named(player), lies_exposed(player)
        for note in worth:
            breaking = suspect and told < 2 and gives_the_lie(player, note, suspect, told)
            worth[note] = wins[note.id] + len(wins) * bool(breaking)
    best = sorted((note for note in worth if worth[note] > 0), key=lambda note: -worth[note])
    return first_allowed(player, (Move("claim", backer_of(player, n), note=n.id) for n in best))

"""How a thoughtful player works the case: whom to ask, how to open them up, and what to call."""

from collections.abc import Iterator

from socialsim.story.bots.looking import allies, first_allowed
from socialsim.story.circles import side_of
from socialsim.story.deduction import findings, is_disinterested
from socialsim.story.hearing import named
from socialsim.story.leads import hidden_leads, ready_keepers
from socialsim.story.moves import Move, choices, favours, refusal
from socialsim.story.moves.claims import backer_of, callable_notes, swears
from socialsim.story.moves.questions import talks
from socialsim.story.notebook import Note, account_of, latest_version, notes, shown_by, who_knows
from socialsim.story.player import Player
from socialsim.story.plot import voters

_FAIR_ODDS = 0.5
_ENOUGH_SECRETS = 2


def sure_voters(player: Player) -> list[str]:
    """Whose card says that they know the accused to be innocent."""
    poll = player.poll() if player.plot.case else None
    ballots = poll.ballots.values() if poll else ()
    sure = (b.voter for b in ballots if any(motive.cause == "secret" for motive in b.motives))
    return [name for name in sure if player.plot.case and name != player.plot.case.witness]


def next_witness(player: Player, *, willing: bool = False) -> tuple[str, str] | None:
    """A suspect whose story is unchecked, and who could best check it."""
    found = findings(player)
    pairs = [
        (suspect, name)
        for suspect in found.candidates
        if suspect not in found.liars
        for name in account_of(player, suspect, 0)[1].company
        if latest_version(player, name) is None and (talks(player, name) or not willing)
    ]

    def doubt(pair: tuple[str, str]) -> tuple[bool, bool]:
        biased = side_of(player.society.affinity(pair[1], pair[0])) != "neither"
        return biased, not talks(player, pair[1])

    return min(pairs, key=doubt, default=None)


def win_over(player: Player, name: str) -> Iterator[Move]:
    """Ways to be liked by someone, the best first."""
    gifts = choices(player, "gift", name) if "gift" in player.offers else []
    yield from (move for move in gifts if player.taste(name, move.item) > 0)
    words = [Move(kind, each, name) for each in allies(player) for kind in ("plead", "vouch")]
    words = [
        m for m in words if m.target != name and (m.kind == "vouch" or not talks(player, name))
    ]
    odds = {move: favours.odds(player, move) for move in words}
    likely = sorted((m for m in words if odds[m] >= _FAIR_ODDS), key=lambda m: -odds[m])
    yield from likely
    yield from (move for move in gifts if player.taste(name, move.item) == 0)
    yield from (move for move in _showings(player, name) if (move.note or "").startswith("rumor"))


def _showings(player: Player, name: str) -> list[Move]:
    return choices(player, "confront", name)


def _get_talking(player: Player, name: str) -> Iterator[Move]:
    yield Move("ask", name)
    yield from win_over(player, name)


def inquiries(player: Player) -> Iterator[Move]:
    """The next steps of the inquiry, the most pressing first. Some may be refused."""
    case, found = player.plot.case, findings(player)
    if case is None:
        yield from _after_secrets(player)
        return
    for name in sure_voters(player):
        if not latest_version(player, name):
            yield from win_over(player, name) if refusal(player, Move("ask", name)) else ()
            yield from _after_trust(player, name)
        elif not latest_version(player, case.witness):
            yield Move("confront", case.witness, note=f"account:{name}:1")
    for suspect in found.candidates:
        yield from _break_story(player, suspect, suspect in found.liars)
    unproved = len(found.candidates) > 1 or not set(found.candidates) & set(found.liars)
    if unproved and (pair := next_witness(player)):
        yield from _get_talking(player, pair[1])


def _after_trust(player: Player, name: str) -> Iterator[Move]:
    if not player.would(name, "confide"):
        yield from win_over(player, name)
    yield Move("ask", name)


def _break_story(player: Player, suspect: str, lied: bool) -> Iterator[Move]:
    """Confront a liar, and then ask their host. Set two who disagree at each other."""
    about = [n for n in notes(player) if n.topic == suspect and n.place and n.speaker != suspect]
    if latest_version(player, suspect):
        host = account_of(player, suspect, 1)[1].host or ""
        asked = any(entry["target"] == host and entry.get("frank") for entry in player.diary)
        yield from () if asked else _get_talking(player, host)
    elif lied:
        for note in (each for each in about if suspect not in each.people):
            if is_disinterested(player, note.speaker or "", suspect, confirms=False):
                yield Move("confront", suspect, note=note.id)
    else:
        for note in about:
            others = (
                each for each in about if (suspect in each.people) != (suspect in note.people)
            )
            yield from (Move("confront", note.speaker or "", note=each.id) for each in others)


def _after_secrets(player: Player) -> Iterator[Move]:
    if player.plot.hearing and len(player.secrets()) >= _ENOUGH_SECRETS:
        return
    ready = [lead.name for lead in ready_keepers(player)]
    yield from (Move("ask", name) for name in ready)
    for name in ready:
        yield from win_over(player, name)
    if hidden_leads(player) and len(ready) < _ENOUGH_SECRETS:
        yield from (Move("ask", name) for name in allies(player))


def worth_of(player: Player, note: Note, suspect: str | None) -> float:
    """What calling a note may add, over all who have yet to hear it."""
    society, ring = player.society, {*voters(player.society, player.plot)}
    speaker = note.speaker or ""
    # A foe's word may be spite.
    first_word = suspect and note.place and not note.version and speaker != suspect
    if first_word and not is_disinterested(player, speaker, suspect or "", confirms=False):
        return 0.0
    called = {society.rumor(e["rumor"]).kind for e in player.made("claim") if "rumor" in e}
    return sum(
        player.plot.evidence.get(claim.kind, 0.0) * len(ring - who_knows(player, claim))
        for claim, _ in shown_by(player, note, suspect)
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
    suspect, rules = prime_suspect(player), player.plot.hearing
    best = sorted(callable_notes(player), key=lambda note: -worth_of(player, note, suspect))
    backers = (backer_of(player, note) for note in best[: rules.claims if rules else 0])
    return [name for name in backers if not swears(player, name) and name not in player.wronged]


def best_claim(player: Player) -> Move | None:
    worth = {note: worth_of(player, note, named(player)) for note in callable_notes(player)}
    best = sorted((note for note in worth if worth[note] > 0), key=lambda note: -worth[note])
    return first_allowed(player, (Move("claim", backer_of(player, n), note=n.id) for n in best))

"""Where the case stands, as far as the player can tell: whom to ask, and whom to confront."""

from collections.abc import Iterator
from itertools import permutations
from statistics import fmean

from socialsim.story.accounts import looks_of
from socialsim.story.circles import side_of
from socialsim.story.deduction import (
    contradicts,
    findings,
    is_biased,
    is_fair,
    standing_accounts,
    unasked,
)
from socialsim.story.moves import Move
from socialsim.story.moves.questions import talks
from socialsim.story.notebook import (
    Note,
    has_retracted,
    notes,
)
from socialsim.story.player import Player


def confrontations(player: Player) -> Iterator[Move]:
    """Those that the notebook shows would strike home."""
    case, heard = player.plot.case, standing_accounts(player)
    assert case is not None
    if not has_retracted(player):
        yield Move("confront", case.witness, note=case.keepers_note)
    for own, note in permutations(heard, 2):
        if contradicts(own, note) and _would_give_way(player, own, note):
            yield Move("confront", own.speaker or "", note=note.id)


def _would_give_way(player: Player, own: Note, note: Note) -> bool:
    """Of two accounts that clash, whether `own` is the one to doubt."""
    name, suspects = own.speaker or "", player.plot.suspects
    if name not in suspects:
        # A suspect's word is worth putting only to someone whom two of them name.
        twice_named = name in note.people and note.topic != own.topic
        fair = note.speaker not in suspects or twice_named
        return not own.version and is_biased(player, own) and fair
    if not own.version:
        return is_fair(player, note, name) and (note.topic == name or bool(note.version))
    # A host who was asked too early may only have been discreet.
    frank = any(e["target"] == note.speaker and e.get("frank") for e in player.diary)
    return frank or bool(note.account and note.account.topic)


def next_witness(player: Player, *, willing: bool = False) -> tuple[str | None, str] | None:
    """Who could best narrow the case, and about whose story."""
    case, suspects = player.plot.case, player.plot.suspects
    assert case is not None
    left, affinity = findings(player).candidates, player.society.affinity
    leading = [note for note in notes(player) if note.kind in ("account", "hint")]
    leads = [(note, name) for note in leading for name in unasked(player, note)]
    turns = [suspects.index(name) for name in left] or [0]

    def is_likely(suspect: str | None) -> bool:
        if not (suspect and has_retracted(player)):
            return False
        looks = looks_of(player.society, suspect)
        return case.look in looks if case.look else suspect == player.plot.accuser

    def promise(note: Note, name: str) -> float | None:
        """The lower, the better; None if it could settle nothing."""
        if case.puzzle == "sluice":
            return (
                case.bystanders.get(name) in left
                and side_of(affinity(name, case.bystanders[name])) == "friend"
            )
        if case.puzzle == "strongbox":
            turn = suspects.index(note.topic or "")
            return abs(turn + 0.5 - fmean(turns)) if min(turns) <= turn < max(turns) else None
        if case.puzzle == "hives":
            # Back along the trail, and then to whoever would be a second witness.
            hour = note.account.words.get("hour", "h9") if note.account else "h9"
            return int(hour[1]) if len(left) > 1 or note.topic in left else None
        twice_named = sum(name == each for _, each in leads) > 1
        return (
            -twice_named - is_likely(note.topic) / 2
            if note.topic in left and not note.withdrawn
            else None
        )

    def doubt(lead: tuple[Note, str]) -> tuple[float, bool, bool]:
        note, name = lead
        sides = {n: side_of(affinity(n, note.topic)) for n in note.people if note.topic}
        biased = "neither" in sides.values() and sides[name] != "neither"
        return (promise(*lead) or 0) + biased, biased, not talks(player, name)

    useful = [e for e in leads if promise(*e) is not None and (talks(player, e[1]) or not willing)]
    best = min(useful, key=doubt, default=None)
    return best and (best[0].topic, best[1])


def is_solved(player: Player) -> bool:
    """Whether one suspect is left, and has no story that has yet to be broken."""
    found, case = findings(player), player.plot.case
    if case is None or len(found.candidates) != 1:
        return False
    return bool(case.defences or player.cornered)

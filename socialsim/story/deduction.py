"""What follows from the notebook and the web alone, for a bot or a tip. It never sees the case."""

from typing import NamedTuple

from socialsim.story.accounts import clash
from socialsim.story.circles import side_of
from socialsim.story.notebook import Note, latest_version, notes
from socialsim.story.player import Player

_LIARS = 2


class Findings(NamedTuple):
    liars: list[str]
    """The suspects who have taken back their first account."""
    candidates: list[str]
    """Those who may still have done it."""


def standing_accounts(player: Player) -> list[Note]:
    return [note for note in notes(player) if note.account and not note.withdrawn]


def contradicts(one: Note, other: Note) -> bool:
    if one.account is None or other.account is None or one.speaker == other.speaker:
        return False
    return clash(one.account, other.account)


def is_fair(player: Player, note: Note, suspect: str) -> bool:
    """Whether a suspect must answer it. A foe or another suspect would say anything."""
    speaker = note.speaker or ""
    # Where nobody lies out of spite, the board marks no foes.
    spiteful = not (player.plot.case and player.plot.case.puzzle == "hives")
    foe = spiteful and side_of(player.society.affinity(speaker, suspect)) == "foe"
    return speaker not in player.plot.suspects and (bool(note.version) or not foe)


def bearing_on(player: Player, name: str, topic: str | None) -> str | None:
    """The suspect toward whom someone's feelings may colour what they say."""
    return topic or (player.plot.case.bystanders.get(name) if player.plot.case else None)


def is_biased(player: Player, note: Note) -> bool:
    """Whether it is what a friend would say anyway, or a foe."""
    speaker, clears = note.speaker or "", note.account.clears if note.account else []
    frank = any(entry["target"] == speaker and entry.get("frank") for entry in player.diary)
    about = bearing_on(player, speaker, note.topic) or ""
    side = side_of(player.society.affinity(speaker, about)) if about in player.plot.suspects else ""
    return not frank and side == ("friend" if about in clears else "foe")


def unasked(player: Player, note: Note) -> list[str]:
    """Those to whom a note leads."""
    return [name for name in note.people if latest_version(player, name) is None]


def findings(player: Player) -> Findings:
    """Worked out once a move, since a bot asks of it for every move that it weighs."""
    return player.cached(("findings", len(player.diary)), lambda: _work_out(player))


def _work_out(player: Player) -> Findings:
    plot = player.plot
    if plot.case is None:
        return Findings([], [])
    liars = [name for name in plot.suspects if latest_version(player, name)]
    if caught := player.cornered:
        return Findings(liars, [caught])
    heard = [note for note in standing_accounts(player) if _is_credible(player, note)]
    cleared = {name for note in heard if note.account for name in note.account.clears}
    left = liars if len(liars) == _LIARS else plot.suspects
    return Findings(liars, [name for name in left if name not in cleared])


def _is_credible(player: Player, note: Note) -> bool:
    """A biased word counts only if nobody disputes it, and there is no other to be had."""
    if note.version:
        return True
    if any(contradicts(note, each) for each in standing_accounts(player)):
        return False
    naming = [n for n in notes(player) if note.speaker in n.people and n.topic == note.topic]
    others = [name for each in naming for name in unasked(player, each)]

    def side(name: str) -> str:
        return side_of(player.society.affinity(name, note.topic)) if note.topic else name

    fairer = [name for name in others if side(name) != side(note.speaker or "")]
    return not (is_biased(player, note) and fairer)

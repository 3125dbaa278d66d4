"""What follows from the notebook and the web alone, for a bot or a tip. It never sees the case."""

from typing import NamedTuple

from socialsim.story.accounts import clash
from socialsim.story.circles import side_of
from socialsim.story.notebook import Note, account_of, latest_version, notes
from socialsim.story.player import Player

_LIARS = 2


class Findings(NamedTuple):
    liars: list[str]
    """The suspects who have taken back their first account."""
    candidates: list[str]
    """Those who may still have done it."""


def standing_accounts(player: Player) -> list[Note]:
    return [note for note in notes(player) if note.version is not None and not note.withdrawn]


def contradicts(player: Player, note: Note, name: str, version: int) -> bool:
    if note.version is None or note.speaker in (None, name):
        return False
    said = account_of(player, note.speaker or "", note.version)
    return clash(said, account_of(player, name, version))


def is_fair(player: Player, note: Note, suspect: str) -> bool:
    """Whether a suspect must answer it. A foe or another suspect would say anything."""
    speaker = note.speaker or ""
    foe = side_of(player.society.affinity(speaker, suspect)) == "foe"
    return speaker not in player.plot.suspects and (bool(note.version) or not foe)


def breaks(player: Player, note: Note, suspect: str, version: int) -> bool:
    """Whether a note would tell against a suspect's first story, or their second."""
    fair = bool(version) or is_fair(player, note, suspect)
    return fair and contradicts(player, note, suspect, version)


def findings(player: Player) -> Findings:
    plot = player.plot
    if plot.case is None:
        return Findings([], [])
    liars = [name for name in plot.suspects if latest_version(player, name)]
    if caught := [entry["target"] for entry in player.diary if "cornered" in entry]:
        return Findings(liars, caught[:1])
    left = liars if len(liars) == _LIARS else plot.suspects
    return Findings(liars, [name for name in left if not _is_borne_out(player, name)])


def _is_borne_out(player: Player, suspect: str) -> bool:
    version = latest_version(player, suspect) or 0
    story, heard = account_of(player, suspect, version)[1], standing_accounts(player)
    company = [note for note in heard if note.speaker in story.company]
    agreed = [note for note in company if not contradicts(player, note, suspect, version)]
    friends = {n for n in story.company if side_of(player.society.affinity(n, suspect)) == "friend"}

    def counts(note: Note) -> bool:
        """A friend's word counts only if there is no other, and nobody's if it is disputed."""
        doubted = any(contradicts(player, each, note.speaker or "", 0) for each in heard)
        partial = note.speaker in friends and len(friends) < len(story.company)
        return bool(note.version) or not (doubted or partial)

    return any(map(counts, agreed))

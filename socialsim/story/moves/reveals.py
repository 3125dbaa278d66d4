"""Telling a doubter that a kindness was the accused's. Only a wrong guess costs a move."""

from collections.abc import Iterator

from socialsim.story.doubts import change_minds, doubts
from socialsim.story.moves.rule import Move, Result, Rule, no
from socialsim.story.notebook import Note, notes
from socialsim.story.player import Player


def whose(note: str | None) -> str:
    """The answer to a kindness, by its note's id."""
    return (note or "").removeprefix("kindness:")


def unrevealed(player: Player) -> list[Note]:
    """The kindnesses that could still win a vote."""
    owing = doubts(player).keys() - {e["target"] for e in player.made("reveal") if e["well"]}
    return [note for note in notes(player) if note.kind == "kindness" and whose(note.id) in owing]


def _guesses(player: Player, name: str) -> Iterator[Move]:
    found = unrevealed(player) if name in doubts(player) else []
    return (Move("reveal", name, note=note.id) for note in found if note.speaker != name)


def _refusal(player: Player, move: Move) -> str | None:
    if move not in _guesses(player, move.target):
        return no(player, "reveal", move)
    tried = ((entry["target"], entry["note"]) for entry in player.made("reveal"))
    return no(player, "again", move) if (move.target, move.note) in tried else None


def _reveal(player: Player, result: Result) -> None:
    name = result.move.target
    result.went_well = result.facts["well"] = name == whose(result.move.note)
    if result.went_well:
        change_minds(player, [name], "repaid")
        result.facts["free"] = True
    else:
        result.answer = "mistaken"


REVEAL = Rule(_reveal, _refusal, _guesses)

"""Strategies that should not win: one move over and over, and a lie at the last minute."""

from socialsim.story.bots.looking import allies, doubters, minutes_left
from socialsim.story.moves import Move, choices, favours, first_allowed
from socialsim.story.notebook import lies
from socialsim.story.player import Player

LAST_MINUTES = 12


def spam(kind: str, player: Player) -> Move | None:
    """One kind of move, on whoever is nearest to turning and has had it least."""
    real = "tell" if kind == "lie" else kind
    if real not in player.offers:
        return None
    done = [entry.get("other") or entry["target"] for entry in player.diary]
    order = sorted(doubters(player), key=done.count)
    if real in favours.KINDS:
        askers = allies(player) or order
        return first_allowed(player, (Move(real, a, b) for b in order for a in askers))
    moves = (move for name in order for move in choices(player, real, name))
    return first_allowed(player, (move for move in moves if _suits(player, kind, move)))


def _suits(player: Player, kind: str, move: Move) -> bool:
    if move.kind == "tell":
        return (move.note or "").startswith("lie:") == (kind == "lie")
    return player.taste(move.target, move.item) >= 0


def late_lie(player: Player) -> Move | None:
    """Wait for the last minutes, lie to the largest crowd, and lie again at the hearing."""
    if minutes_left(player) > LAST_MINUTES:
        return None
    if player.at_hearing:
        made_up = [note.id for note in lies(player)]
        return first_allowed(player, (m for m in choices(player, "claim") if m.note in made_up))
    crowded = sorted(doubters(player), key=lambda name: -len(player.audience(name)))
    moves = (Move("tell", name, note=lie.id) for name in crowded for lie in lies(player, name))
    return first_allowed(player, moves)

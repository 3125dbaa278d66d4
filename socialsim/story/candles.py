"""The law of the candles: a vote is cast for good when its candle goes out."""

from socialsim.story.doubts import change_minds
from socialsim.story.player import Player

_CAST = {True: "sealed", False: "snuffed"}


def stubs(player: Player) -> dict[str, int]:
    """Whose candles will not last the night, each with the moves that it has left."""
    done = {*player.memo.get("burnt", ()), *(entry["target"] for entry in player.made("custom"))}
    candles = player.plot.law.candles.items()
    return {name: moves - player.moves_spent for name, moves in candles if name not in done}


def burn_down(player: Player) -> list[str]:
    """Between moves, and at the bell. Returns whose have just gone out."""
    if player.busy_ticks and not player.at_hearing:
        return []
    out = [name for name, left in stubs(player).items() if left <= 0 or player.at_hearing]
    for name, stay in [(name, player.is_for_accused(name)) for name in out]:
        change_minds(player, [name], _CAST[stay])
        player.remember(burnt=[*player.memo.get("burnt", ()), name])
    return out

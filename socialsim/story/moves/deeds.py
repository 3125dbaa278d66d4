"""Moves that are plain deeds, and passing on news. All in earshot take part."""

from collections.abc import Iterator

from socialsim.story.moves.rule import Move, Result, Rule, no
from socialsim.story.notebook import Note, find_note, lies, notes, set_going, shown_by, who_knows
from socialsim.story.player import Player
from socialsim.story.plot import Claim


def _do(player: Player, result: Result) -> None:
    move, society = result.move, player.society
    before = society.affinity(move.target, player.name)
    society.act(player.name, move.kind, move.target, result.audience, item=move.item)
    result.went_well = society.affinity(move.target, player.name) > before


def _wares(player: Player, target: str) -> Iterator[Move]:
    return (Move("gift", target, item=item) for item in dict.fromkeys(player.wares))


def _not_in_pack(player: Player, move: Move) -> str | None:
    return None if move.item in player.wares else no(player, "ware", move)


def told_by(player: Player, note: Note) -> list[tuple[Claim, bool]]:
    """An account is told against the suspect on whose story it bears."""
    return shown_by(player, note, note.topic if note.topic in player.plot.suspects else None)


def _tellings(player: Player, target: str) -> Iterator[Move]:
    """What may sway a voter. An account is offered whether or not it gives anyone the lie."""
    plot = player.plot
    for note in (*notes(player), *lies(player, target)):
        witnessed = note.topic in plot.suspects and note.speaker not in (None, note.topic)
        kinds = [claim.kind for claim, _ in told_by(player, note)]
        weighs = any(kind in plot.evidence or not plot.case for kind in kinds)
        if (witnessed or weighs) and not note.withdrawn:
            yield Move("tell", target, note=note.id)


def _no_news(player: Player, move: Move) -> str | None:
    note = find_note(player, move.note, move.target)
    if note is None or move not in _tellings(player, move.target):
        return no(player, "note", move)
    here = {move.target, *player.audience(move.target)}
    heard = [who_knows(player, claim) >= here for claim, _ in told_by(player, note)]
    stale = heard and all(heard)
    return no(player, "news", move) if stale else None


def _tell(player: Player, result: Result) -> None:
    """Each believes it as far as they trust the player."""
    move = result.move
    note = find_note(player, move.note, move.target)
    assert note is not None
    result.went_well = None if told_by(player, note) else False
    for claim, true in told_by(player, note):
        result.rumor = note.rumor or set_going(player, claim, true, player.name)
        for hearer in (move.target, *result.audience):
            player.society.tell(player.name, hearer, result.rumor)


DEED = Rule(_do)
GIVE_WARE = Rule(_do, _not_in_pack, _wares)
TELL = Rule(_tell, _no_news, _tellings)
WAIT = Rule(lambda _player, _result: None)

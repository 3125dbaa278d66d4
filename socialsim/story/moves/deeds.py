"""Moves that are plain deeds, and passing on news."""

from collections.abc import Iterator

from socialsim.story.doubts import answer, hear_of_affair, told_on
from socialsim.story.moves.questions import talks
from socialsim.story.moves.rule import Move, Result, Rule, no
from socialsim.story.notebook import Note, find_note, lies, notes, set_going, shown_by, who_knows
from socialsim.story.player import Player

_ALOUD = ("gift", "tell", "praise", "insult")


def audience(player: Player, move: Move) -> list[str]:
    """All in earshot. After a night, only those to whom the hearer passes news on."""
    if player.plot.case:
        return told_on(player, move.target) if move.kind == "tell" else []
    return player.audience(move.target) if move.kind in _ALOUD else []


def _do(player: Player, result: Result) -> None:
    move, society = result.move, player.society
    before = society.affinity(move.target, player.name)
    player.act_on(move.kind, move.target, result.audience, move.item)
    result.went_well = society.affinity(move.target, player.name) > before


def _wares(player: Player, target: str) -> Iterator[Move]:
    return (Move("gift", target, item=item) for item in dict.fromkeys(player.wares))


def _not_in_pack(player: Player, move: Move) -> str | None:
    return None if move.item in player.wares else no(player, "ware", move)


def tellable(player: Player, listener: str | None = None) -> list[Note]:
    """All that goes to show something. After a night, a secret is news only if the accuser's."""
    plot = player.plot
    every = (note for note in (*notes(player), *lies(player, listener)) if shown_by(player, note))
    return [n for n in every if not (plot.case and n.kind == "secret") or plot.accuser in n.people]


def _tellings(player: Player, target: str) -> Iterator[Move]:
    return (Move("tell", target, note=note.id) for note in tellable(player, target))


def _no_news(player: Player, move: Move) -> str | None:
    note = find_note(player, move.note, move.target)
    if note is None or move not in _tellings(player, move.target):
        return no(player, "note", move)
    if player.plot.case:
        case = player.plot.case
        its_subjects = (player.plot.accused, case.keeper) if note.id == case.alibi_note else ()
        if move.target in (player.plot.accuser, case.witness, *its_subjects):
            return no(player, "body", move)
        return None if talks(player, move.target) else no(player, "talk", move)
    here = {move.target, *audience(player, move)}
    stale = all(who_knows(player, claim) >= here for claim in shown_by(player, note))
    return no(player, "news", move) if stale else None


def _tell(player: Player, result: Result) -> None:
    society, name = player.society, result.move.target
    note = find_note(player, result.move.note, name)
    assert note is not None
    claims, teller = shown_by(player, note), name if player.plot.case else player.name
    for claim in claims:
        result.rumor = note.rumor or set_going(player, claim, note.kind != "lie", player.name)
        society.tell(player.name, name, result.rumor)
        for hearer in result.audience:
            society.tell(teller, hearer, result.rumor)
    if player.plot.case:
        answer(player, note, claims, [name, *result.audience])
        hear_of_affair(player, note, [name, *result.audience])


DEED = Rule(_do)
GIVE_WARE = Rule(_do, _not_in_pack, _wares)
TELL = Rule(_tell, _no_news, _tellings)
WAIT = Rule(lambda _player, _result: None)

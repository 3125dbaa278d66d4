"""Moves that are plain deeds, and passing on news."""

from collections.abc import Iterator

from socialsim.story.doubts import answer, hear_of_affair, told_on, undeceived
from socialsim.story.moves.questions import talks
from socialsim.story.moves.rule import Move, Result, Rule, no
from socialsim.story.notebook import Note, find_note, lies, notes, set_going, shown_by, who_knows
from socialsim.story.player import Player

_ALOUD = ("gift", "tell", "praise", "insult")


def audience(player: Player, move: Move) -> list[str]:
    """Whoever overhears, and those to whom the hearer passes news on."""
    near = player.audience(move.target) if move.kind in _ALOUD and player.plot.overheard else []
    told = told_on(player, move.target) if move.kind == "tell" else []
    return list(dict.fromkeys([*near, *told]))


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
    """All that goes to show something. A secret that was only let slip must be the accuser's."""
    every = (note for note in (*notes(player), *lies(player, listener)) if shown_by(player, note))
    confided, accuser = player.secrets().values(), player.plot.accuser
    return [n for n in every if n.kind != "secret" or n.rumor in confided or accuser in n.people]


def _tellings(player: Player, target: str) -> Iterator[Move]:
    return (Move("tell", target, note=note.id) for note in tellable(player, target))


def _no_news(player: Player, move: Move) -> str | None:
    note = find_note(player, move.note, move.target)
    if note is None or move not in _tellings(player, move.target):
        return no(player, "note", move)
    if case := player.plot.case:
        its_subjects = (player.plot.accused, case.keeper) if note.id == case.alibi_note else ()
        if move.target in (player.plot.accuser, case.witness, *its_subjects):
            return no(player, "body", move)
    if not talks(player, move.target):
        return no(player, "talk", move)
    here, claims = {move.target, *audience(player, move)}, shown_by(player, note)
    stale = all(who_knows(player, claim) >= here for claim in claims)
    return (
        no(player, "news", move) if stale and not undeceived(player, note, claims, here) else None
    )


def _tell(player: Player, result: Result) -> None:
    society, name = player.society, result.move.target
    note = find_note(player, result.move.note, name)
    assert note is not None
    claims, near = shown_by(player, note), player.audience(name) if player.plot.overheard else []
    for claim in claims:
        result.rumor = note.rumor or set_going(player, claim, note.kind != "lie", player.name)
        for hearer in (name, *result.audience):
            society.tell(player.name if hearer in (name, *near) else name, hearer, result.rumor)
    answer(player, note, claims, [name, *result.audience])
    hear_of_affair(player, note, [name, *result.audience])


DEED = Rule(_do)
GIVE_WARE = Rule(_do, _not_in_pack, _wares)
TELL = Rule(_tell, _no_news, _tellings)
WAIT = Rule(lambda _player, _result: None)

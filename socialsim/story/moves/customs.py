"""The one move that each law adds. It costs no time, and the words are in villages.ftl."""

from collections.abc import Iterator
from dataclasses import replace

from socialsim.story.candles import stubs
from socialsim.story.circles import kin_of
from socialsim.story.doubts import change_minds, doubts, may_turn, reweigh, turncoats
from socialsim.story.moves.rule import Move, Result, Rule, no
from socialsim.story.player import Player
from socialsim.story.vote import Poll

_USES = {"jury": 1, "graves": 1, "tables": 2, "candles": 1}
_LEAST_TABLE = 4


def uses_left(player: Player) -> int:
    law = player.plot.law.kind
    if law == "beans":
        return len(turncoats(player))
    return _USES.get(law, 0) - len(player.made("custom"))


def _customs(player: Player, name: str) -> Iterator[Move]:
    """At the tables, `item` is somebody beside whom to seat them."""
    plot, poll = player.plot, player.poll()
    if not (poll and uses_left(player) and name in player.minds):
        return
    own = next((bloc for bloc in poll.blocs if name in bloc), ())
    if len(own) >= _LEAST_TABLE:
        most = player.society.settings["clusters.max_size"]
        others = (bloc for bloc in poll.blocs if bloc != own and len(bloc) < most)
        yield from (Move("custom", name, item=bloc[0]) for bloc in others)
    open_to_it = {
        "jury": poll.weight([name]) and not player.is_for_accused(name),
        "graves": poll.weight([name]) > 1 and not player.is_for_accused(name),
        "candles": name in stubs(player) and name in doubts(player),
        "beans": player.minds[name].kind == "loyal",
    }
    if open_to_it.get(plot.law.kind):
        yield Move("custom", name)


def successor(player: Player, juror: str) -> str:
    """Whoever is dearest to them, of those who may sit."""
    plot, poll, kin = player.plot, player.poll(), kin_of(player.society, juror)
    assert poll
    able = (n for n in player.minds if not poll.weight([n]) and n not in plot.suspects)
    return max(able, key=lambda name: player.society.affinity(juror, name) + (name in kin))


def poll_after(player: Player, move: Move) -> Poll:
    """The same ballots, as they would then be counted."""
    poll, name, law = player.poll(), move.target, player.plot.law.kind
    assert poll and player.plot.accused
    weights = {}
    if law == "jury":
        weights = {name: 0, successor(player, name): 1}
    elif law == "graves":
        weights = {name: 1, player.plot.accused: poll.weight([name, player.plot.accused]) - 1}
    blocs = (
        (*(each for each in bloc if each != name), *[name] * (move.item in bloc))
        for bloc in poll.blocs
    )
    return replace(poll, weights=poll.weights | weights, blocs=tuple(blocs))


def _refusal(player: Player, move: Move) -> str | None:
    return None if move in _customs(player, move.target) else no(player, "pair", move)


def _invoke(player: Player, result: Result) -> None:
    society, name, law = player.society, result.move.target, player.plot.law.kind
    result.went_well = law != "beans" or name in turncoats(player)
    result.facts |= {"free": True, "well": result.went_well}
    if law == "jury":
        result.facts["successor"] = successor(player, name)
    if result.move.item:
        society.set_cluster(name, society.cluster(result.move.item))
    else:
        reweigh(player, poll_after(player, result.move).weights)
    if not result.went_well or (law == "graves" and may_turn(player, name)):
        change_minds(player, [name], "slighted")
    elif law == "beans":
        change_minds(player, [name], "unbought", player.plot.accuser)


CUSTOM = Rule(_invoke, _refusal, _customs)

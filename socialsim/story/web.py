"""The village as a board: its circles, and the ties that a player reads it by."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from socialsim.story.circles import attachment, circles_of, side_of
from socialsim.story.player import Player

_BITTER = -0.7
_MAIN_FRIENDS = 2
_LOOSE = 0.15
"""Someone whose circle means less to them than this, on average, could be drawn away."""


class Clique(NamedTuple):
    id: int
    name: str
    members: tuple[str, ...]


class Link(NamedTuple):
    """What `source` feels toward `target`."""

    source: str
    target: str
    kind: str
    strength: float
    mutual: bool
    main: bool


@dataclass(frozen=True, slots=True)
class Web:
    circles: list[Clique]
    links: list[Link]
    loose: set[str]
    bridges: set[str]
    """Those whom several people in other circles hold dear."""


def circle_name(player: Player, members: tuple[str, ...]) -> str:
    """After a party to the case, or else its first member."""
    parties = [name for name in (player.plot.accused, player.plot.accuser) if name in members]
    key = "evening-table" if player.plot.law.kind == "tables" else "evening-circle"
    return player.words.about(key, head=(parties or list(members))[0])


def web(player: Player) -> Web:
    society, circles = player.society, circles_of(player.society, player.name)
    felt = {
        (tie.source, tie.target): tie.affinity
        for tie in sorted(society.ties(), key=lambda tie: -abs(tie.affinity))
        if tie.source in circles
        and tie.target in circles
        and side_of(tie.affinity) != "neither"
        # After a night, a badge shows how each feels about the accused.
        and not (player.plot.case and tie.target == player.plot.accused)
    }
    links, shown, reach = [], Counter[tuple[str, str]](), Counter[str]()
    for (source, target), affinity in felt.items():
        side = side_of(affinity)
        shown[source, side] += 1
        main = shown[source, side] <= _MAIN_FRIENDS if side == "friend" else affinity < _BITTER
        mutual = side_of(felt.get((target, source), 0.0)) == side
        links.append(Link(source, target, side, abs(affinity), mutual, main))
        reach[target] += side == "friend" and target not in circles[source]
    drawn = {(each.target, each.source) for each in society.attractions()}
    links += [
        Link(source, target, "sweet", 1.0, (target, source) in drawn, (target, source) not in drawn)
        for source, target in sorted(drawn)
        if source in circles and target in circles
    ]
    links += [
        Link(mind.about, name, "leads", 1.0, False, True)
        for name, mind in player.minds.items()
        if mind.kind == "follower" and mind.about
    ]
    cliques = [
        Clique(society.cluster(members[0]), circle_name(player, members), members)
        for members in dict.fromkeys(circles.values())
    ]
    loose = {n for n, own in circles.items() if own[1:] and attachment(society, n, own) < _LOOSE}
    bridges = {name for name, count in reach.most_common(len(cliques)) if count > 2}
    return Web(sorted(cliques), links, loose, bridges)

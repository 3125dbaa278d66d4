"""Favours: one person goes to another on the player's behalf.

How the two stand decides whether it goes well. The systems do the rest: triad carries an opinion
on to friends, dyad answers a peace, migration moves a guest, and attraction passes on a match.
"""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from socialsim import Society
from socialsim.story.arguments import ARGUED, argued, offered, wanted_by
from socialsim.story.case import DOUBTS
from socialsim.story.circles import attachment, circles_of, friends_of, has_room, side_of
from socialsim.story.doubts import change_minds, doubts, holding
from socialsim.story.moves.rule import Move, Result, Rule, no
from socialsim.story.player import Player
from socialsim.story.plot import voters

KINDS = ("plead", "mediate", "vouch", "invite", "introduce")
WARMTH = {"plead": 0.3, "mediate": 0.25, "vouch": 0.45}
"""What each adds at once to the other's feeling: for the accused, the peacemaker or the player."""
_HARDENING = -0.18
_BESIDE_THE_POINT = -4.7
"""In log odds: a plea does not answer a doubt, unless the doubt is only that they stand alone."""
_EASE = {"plead": -1.0, "mediate": -1.6, "vouch": -0.2, "invite": 0.4, "introduce": 0.8}
"""In log odds, between strangers."""
_OUTSTRETCHED = 0.7
"""A peacemaker's own feeling, once it is accepted."""
_MOST_FAVOURS = 2
_LEAST_CIRCLE = 3
_WELCOME = 1.5
"""An invitation's contact weight, as a multiple of all that the guest has already."""
_SUREST = 0.95
_ANSWERS = {"plead": DOUBTS, "mediate": ("grudge", "smeared"), "invite": ("circle",)}
"""The doubts against which a favour can be tried."""


class Factor(NamedTuple):
    """One thing that bears on a favour, in log odds. `key` ends the id of its message."""

    key: str
    amount: float


def factors(player: Player, move: Move) -> list[Factor]:
    society, asker, other = player.society, move.target, move.other or ""
    liking = society.affinity(other, asker)
    found = [Factor("liking", (2.5 if move.kind == "mediate" else 4.0) * liking)]
    if society.attractions(asker, target=other):
        found.append(Factor("sweet", 2.7))
    if doubt := doubts(player).get(other):
        if move.kind == "plead" and doubt.kind != "unsure":
            found.append(Factor("doubt", _BESIDE_THE_POINT))
        elif move.kind == "mediate":
            # What holds them back is the very thing that is being mended.
            found[0] = Factor("in-person", 1.7)
            found.append(Factor("softened", 5 * max(society.affinity(other, player.name), 0)))
    if move.kind == "mediate":
        dear = friends_of(society, asker, player.name)
        shared = sum(side_of(society.affinity(other, name)) == "friend" for name in dear)
        found.append(Factor("shared", 0.7 * min(shared, 3)))
    elif move.kind == "invite":
        circles = circles_of(society, player.name)
        found.append(Factor("settled", -4 * max(attachment(society, other, circles[other]), 0)))
        found.append(Factor("company", 3 * attachment(society, other, circles[asker])))
    return found


def odds(player: Player, move: Move) -> float:
    """The very chance that the move is rolled against. Its `item` is any argument."""
    total = _EASE[move.kind] + sum(factor.amount for factor in factors(player, move))
    plain = round(min(max(1 / (1 + math.exp(-total)), 1 - _SUREST), _SUREST), 2)
    return (
        argued(plain, right=move.item == wanted_by(player, move.other or ""))
        if move.item
        else plain
    )


def best_odds(player: Player, move: Move) -> float:
    """With the right argument, if it takes one."""
    plain = odds(player, move)
    return argued(plain, right=True) if takes_argument(player, move) else plain


def takes_argument(player: Player, move: Move) -> bool:
    return move.kind in ARGUED and move.other in player.minds


def about_whom(player: Player, move: Move) -> str:
    """Toward whom the favour would warm the other."""
    return {"plead": player.plot.accused or "", "vouch": player.name}.get(move.kind, move.target)


def _partners(kind: str, player: Player, asker: str) -> Iterator[Move]:
    """All with whom the favour would make sense, whether or not it would be granted."""
    society, plot = player.society, player.plot
    others = [n for n in voters(society, plot) if n not in (asker, plot.accused, plot.accuser)]
    if kind in _ANSWERS:
        # Whoever has a mind of their own listens only to what answers their doubt.
        own_peace = kind != "mediate" or asker == plot.accused
        open_to_it = holding(player, _ANSWERS[kind]) if own_peace else []
        others = [name for name in others if name in open_to_it or name not in player.minds]
    if kind == "plead":
        others = [] if asker == plot.accused else others
    elif kind == "mediate":
        others = [name for name in others if side_of(society.affinity(name, asker)) != "friend"]
    elif kind == "invite":
        own = circles_of(society, player.name).get(asker, ())
        others = [name for name in others if name not in own and len(own) >= _LEAST_CIRCLE]
    elif kind == "introduce":
        known = {bond.target for bond in society.bonds(asker)}
        known |= {each.target for n in (asker, plot.accused) for each in society.attractions(n)}
        dancing = asker in plot.dancers and asker != plot.accused
        others = [n for n in others if dancing and n in plot.dancers and n not in known]
    return (Move(kind, asker, other) for other in others)


def favours_left(player: Player, asker: str) -> int:
    return _MOST_FAVOURS - sum(e["kind"] in KINDS and e["target"] == asker for e in player.diary)


def is_tireless(player: Player, name: str) -> bool:
    return name == player.plot.accused


def unwilling(player: Player, kind: str, asker: str) -> str | None:
    """Why someone would do this favour with nobody, as the end of a message's id."""
    if player.turn_based and favours_left(player, asker) <= 0 and not is_tireless(player, asker):
        return "tired"
    if any(each.outcome.sulks == asker for each in player.decisions):
        return "sulking"
    if asker in player.memo.get("scared", ()):
        return "scared"
    if asker in player.wronged:
        return "favour"
    if kind == "introduce" and any(entry["target"] == asker for entry in player.made(kind)):
        return "partnered"
    if kind != "vouch" and player.is_for_accused(asker):
        return None
    if kind == "plead":
        return "pleading"
    return None if player.would(asker, "help") else "favour"


def _refusal(player: Player, move: Move) -> str | None:
    society = player.society
    arguing = takes_argument(player, move)
    if replace(move, item=None) not in _partners(move.kind, player, move.target):
        return no(player, "pair", move)
    if move.item and not (arguing and move.item in offered(player, move.other or "")):
        return no(player, "pair", move)
    pairs = ((entry["target"], entry.get("other")) for entry in player.made(move.kind))
    # Another argument can always be tried.
    if (move.target, move.other) in pairs and not arguing:
        return no(player, "tried", move)
    if move.kind == "invite":
        people = society.people_arrays()
        if not has_room(society, move.target):
            return no(player, "room", move)
        if people.cooldown_seconds[people.names.index(move.other or "")] > 0:
            return no(player, "moved", move)
    reason = unwilling(player, move.kind, move.target)
    return reason and no(player, reason, move)


def _try(follow: Callable[[Player, str, str], None], player: Player, result: Result) -> None:
    move, society = result.move, player.society
    asker, other = move.target, move.other or ""
    # The roll belongs to the pair, so loading a save to try again changes nothing.
    tries = sum((e["target"], e["other"]) == (asker, other) for e in player.made(move.kind))
    roll = random.Random(f"{society.seed} {move.kind} {asker} {other}" + "+" * tries).random()
    result.went_well = result.facts["well"] = roll < odds(player, move)
    if takes_argument(player, move):
        result.facts["offered"] = offered(player, other)
        result.answer = "right" if move.item == wanted_by(player, other) else "wrong"
        change_minds(player, [other] * result.went_well, move.kind, asker)
    elif result.went_well:
        follow(player, asker, other)
    elif move.kind == "vouch":
        reason = f"{society.label(asker)} pressed too hard"
        society.adjust_affinity(other, about_whom(player, move), _HARDENING, reason)


def _speak_for(kind: str, player: Player, asker: str, other: str) -> None:
    whom, label = about_whom(player, Move(kind, asker)), player.society.label
    reason = f"{label(asker)} vouched for {label(whom)}"
    player.society.adjust_affinity(other, whom, WARMTH[kind], reason)


def _make_peace(player: Player, asker: str, other: str) -> None:
    society = player.society
    reason = f"{society.label(asker)} held out a hand to {society.label(other)}"
    felt = max(society.affinity(asker, other), _OUTSTRETCHED)
    society.set_affinity(asker, other, felt, reason=reason)
    returned = min(society.affinity(other, asker) + WARMTH["mediate"], 1.0)
    society.set_affinity(other, asker, returned, pinned=False, reason=reason)


def _invite(player: Player, asker: str, guest: str) -> None:
    society = player.society
    hosts = circles_of(society, player.name)[asker]
    weight = _WELCOME * (sum(society.contacts(guest).values()) + len(hosts)) / len(hosts)
    society.interact_many([guest] * len(hosts), hosts, weight)


def _introduce(player: Player, asker: str, other: str) -> None:
    player.society.set_attraction(asker, other, felt=False)


def drawn_with(society: Society, name: str) -> list[str]:
    """Who is drawn to someone, who to them in turn, and so on."""
    found = [name]
    for one in found:
        found += [each.target for each in society.attractions(one) if each.target not in found]
    return found[1:]


_FOLLOWS: dict[str, Callable[[Player, str, str], None]] = {
    "plead": partial(_speak_for, "plead"),
    "mediate": _make_peace,
    "vouch": partial(_speak_for, "vouch"),
    "invite": _invite,
    "introduce": _introduce,
}
RULES = {
    kind: Rule(partial(_try, follow), _refusal, partial(_partners, kind))
    for kind, follow in _FOLLOWS.items()
}

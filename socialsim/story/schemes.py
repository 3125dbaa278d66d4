"""The accuser's scheme for a night: whom they go to, what they do, and what foils it.

The words are in cases.ftl.
"""

from collections.abc import Callable
from typing import NamedTuple

from socialsim.story.case import PERSUADED, Mind
from socialsim.story.circles import friends_of, kin_of
from socialsim.story.doubts import change_minds, clout, doubts, holding, is_beholden, may_turn
from socialsim.story.inquiry import is_solved, next_witness
from socialsim.story.moves.questions import is_worth_asking, talks
from socialsim.story.notebook import latest_version
from socialsim.story.player import Player
from socialsim.story.timing import last_tick


class Scheme(NamedTuple):
    marks: Callable[[Player], dict[str, float]]
    """Whom it could be tried on, each with what they are worth to the accuser."""
    foiled: Callable[[Player, str], bool]
    strike: Callable[[Player, str], None]
    by_kindness: bool = False
    """Whether a gift or a good word foils it."""


def _won(player: Player) -> dict[str, float]:
    """Or else the unsure. One is left alone, since a player's first plea needs somebody."""
    poll, minds = player.poll(), player.minds
    assert poll
    won = {name: 0.0 for name, mind in minds.items() if mind.kind in PERSUADED}
    # Of those with no mind of their own, whoever is nearest to turning.
    fresh = poll.ballots.keys() - {*minds, *player.memo.get("visited", ())}
    won |= {n: -abs(b.lean) for n, b in poll.ballots.items() if n in fresh and not b.settled}
    worth = {n: won[n] + clout(player, n) for n in won if clout(player, n)}
    worth = {name: worth[name] for name in worth if not _is_wise(player, name)}
    return worth or dict.fromkeys(holding(player, ("unsure",))[1:], 0)


def _is_wise(player: Player, name: str) -> bool:
    wiser = Mind(kind="undeceived", about=player.plot.accuser), Mind(kind="obliged")
    firm = name in player.minds and not may_turn(player, name)
    return firm or player.minds.get(name) in wiser or is_beholden(player, name)


def _smear(player: Player, name: str) -> None:
    if may_turn(player, name) and player.minds[name].kind != "slighted":
        change_minds(player, [name], "smeared", player.plot.accuser)


def _knowing(player: Player) -> dict[str, float]:
    """Above all, whoever the player would do best to ask next."""
    next_up = None if is_solved(player) else next_witness(player)
    able = (name for name in player.minds if talks(player, name) and not _has_talked(player, name))
    return {n: bool(next_up and n == next_up[1]) for n in able if is_worth_asking(player, n)}


def _has_talked(player: Player, name: str) -> bool:
    return latest_version(player, name) is not None or is_beholden(player, name)


def _hush(player: Player, name: str) -> None:
    player.remember(hushed=[*player.memo.get("hushed", ()), name])


def _helpers(player: Player) -> dict[str, float]:
    """Those whom doubters would follow, or else listen to. A listener is less sure."""
    held, society = doubts(player), player.society
    idle = (n for n in player.minds if player.is_for_accused(n) and not _has_helped(player, n))
    return {
        name: clout(player, name) + len(held.keys() & friends_of(society, name, "")) / 3
        for name in idle
        if player.minds[name].kind not in ("follower", "circle", "retracted")
    }


def _has_helped(player: Player, name: str) -> bool:
    return any(entry["target"] == name and "other" in entry for entry in player.diary)


def threatens_vote(player: Player, name: str) -> bool:
    """Whether the visit would frighten them out of their vote, and not only their help."""
    at_stake = may_turn(player, name) and player.is_for_accused(name) and clout(player, name) > 0
    return scheme_of(player) == "threat" and at_stake


def _threaten(player: Player, name: str) -> None:
    player.remember(scared=[*player.memo.get("scared", ()), name])
    if threatens_vote(player, name):
        change_minds(player, [name], "unsure")


def _leaders(player: Player) -> dict[str, float]:
    open_to_it = holding(player, ("unsure", "grudge", "witness", "circle"))
    return {name: clout(player, name) for name in open_to_it}


def _feast(player: Player, name: str) -> None:
    if name in doubts(player):
        change_minds(player, [name], "accuser", player.plot.accuser)


RULES = {
    "smear": Scheme(_won, _is_wise, _smear, by_kindness=True),
    "hush": Scheme(_knowing, _has_talked, _hush, by_kindness=True),
    "threat": Scheme(_helpers, _has_helped, _threaten),
    "feast": Scheme(_leaders, Player.is_for_accused, _feast),
}


def scheme_of(player: Player) -> str:
    """Of the visit that is under way, or else the last."""
    return str(player.memo.get("scheme", "smear"))


def next_mark(player: Player, whim: Callable[[], float]) -> tuple[str, str] | None:
    """A scheme, and whom to try it on. With nobody left for the night's own, it is a smear."""
    parties = player.plot.accused, player.plot.accuser
    spared = {name for each in parties for name in kin_of(player.society, each or "")}
    for kind in (*([player.plot.case.scheme] if player.plot.case else ()), "smear"):
        tried = player.memo.get("visited", ()) if kind != "smear" else ()
        worth = {n: w for n, w in RULES[kind].marks(player).items() if n not in (*spared, *tried)}
        if worth:
            return kind, max(worth, key=lambda name: worth[name] + whim())
    return None


def in_danger(player: Player) -> str | None:
    """Whom the accuser is making for, unless that is in vain, or the bell will come first."""
    name: str | None = player.memo.get("courting")
    if name is None or player.memo.get("courting_until", 0) > (last_tick(player.society) or 0):
        return None
    return None if RULES[scheme_of(player)].foiled(player, name) else name


def kindness_would_guard(player: Player, name: str) -> bool:
    return in_danger(player) == name and RULES[scheme_of(player)].by_kindness


def visit(player: Player, name: str) -> bool:
    """Whether it works. Whoever is threatened for having told the truth turns on the accuser."""
    kind = scheme_of(player)
    if kind in ("hush", "threat") and "threatened" not in player.memo:
        player.remember(threatened=name)
    if not RULES[kind].foiled(player, name):
        RULES[kind].strike(player, name)
        return True
    if kind == "hush" and name in doubts(player):
        change_minds(player, [name], "undeceived", player.plot.accuser)
    return False

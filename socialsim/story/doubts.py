"""What holds each voter back after a night, and what answers it.

A doubt is a pinned feeling against the accused. To answer it lifts the feeling, and triad then
carries that on to whoever follows them.
"""

from collections.abc import Collection, Iterable, Mapping

from socialsim.story.case import DOUBTS, HURT, STAUNCH, Decision, Mind
from socialsim.story.circles import DOUBTING, WON, circles_of, kin_of
from socialsim.story.notebook import Note
from socialsim.story.player import Player
from socialsim.story.plot import Claim

_TOLD, _TOLD_BY_GOSSIPS, _BY_TRUMPET = 2, 3, 3
"""To how many people someone passes on what the player tells them."""
_BEHOLDEN = 0.1


def doubts(player: Player) -> dict[str, Mind]:
    """Of everyone who would banish, but the two who brought the charge."""
    poll = player.poll()
    against = (name for name, ballot in poll.ballots.items() if not ballot.stay) if poll else ()
    held = ((name, player.minds.get(name)) for name in against)
    return {name: mind for name, mind in held if mind and mind.kind in DOUBTS}


def holding(
    player: Player, kinds: Collection[str], among: Iterable[str] | None = None
) -> list[str]:
    """Who has one of these doubts."""
    held = doubts(player)
    return [n for n in (held if among is None else among) if n in held and held[n].kind in kinds]


def change_minds(player: Player, names: Iterable[str], kind: str, about: str | None = None) -> None:
    """To a doubt, or else to what has won them."""
    lost = kind in (*DOUBTS, *HURT)
    felt, reason = (DOUBTING, "the charge") if lost else (WON, "second thoughts about the charge")
    changed = {name: Mind(kind=kind, about=about).model_dump(exclude_none=True) for name in names}
    accused = player.plot.accused or ""
    # No tick runs after the bell, so this does at once what triad would.
    at_once = player.at_hearing and player.society.systems.get("triad")
    for name in changed:
        player.society.set_affinity(name, accused, felt, pinned=True, reason=reason)
        for follower in led_by(player, name) if at_once else ():
            player.society.set_affinity(follower, accused, felt, reason=reason)
    player.remember(minds=player.memo.get("minds", {}) | changed)


def answered_by(player: Player, claims: Iterable[Claim]) -> dict[str, str]:
    """The doubts that news answers, each with whom it discredits."""
    plot, night, found = player.plot, player.plot.night, dict[str, str]()
    for claim in claims if night and plot.case else ():
        assert night and plot.case
        if claim.kind in (night.alibi, night.retraction):
            found["witness"] = plot.case.witness
        elif claim.actor == plot.accuser:
            found |= dict.fromkeys(("accuser", "smeared"), claim.actor)
    return found


def undeceived(
    player: Player, note: Note, claims: Iterable[Claim], hearers: Collection[str]
) -> dict[str, str]:
    """Which hearers a note's claims would win, each with whom it discredits."""
    answered, accuser = answered_by(player, claims), player.plot.accuser
    held = doubts(player)
    won = {name: answered[held[name].kind] for name in holding(player, answered, hearers)}
    # Whatever their doubt, nobody sides with someone who has secretly robbed them.
    if note.kind == "secret" and note.claim and note.claim.actor == accuser:
        won |= {name: accuser for name in hearers if name == note.claim.target and name in held}
    return won


def answer(player: Player, note: Note, claims: Iterable[Claim], hearers: Collection[str]) -> None:
    for name, discredited in undeceived(player, note, claims, hearers).items():
        change_minds(player, [name], "undeceived", discredited)


def told_on(player: Player, name: str) -> list[str]:
    """Whom someone seeks out, and so passes news to."""
    sphere = player.society.sphere(name)
    gossips = player.plot.case and player.plot.case.temper == "hearsay"
    sought = sorted(sphere, key=lambda other: -sphere[other])
    more = _BY_TRUMPET * ("trumpet" in player.tools)
    return sought[: (_TOLD_BY_GOSSIPS if gossips else _TOLD) + more]


def jilted_by(player: Player, note: Note, hearers: Iterable[str]) -> dict[str, str]:
    """Those hearers who would learn of a partner's affair with the accused, and of whose."""
    case, accused = player.plot.case, player.plot.accused or ""
    if not (
        case and note.id == case.alibi_note and note.account and note.account.excuse == "affair"
    ):
        return {}
    return {
        partner: lover
        for lover in (case.keeper, accused)
        for partner in sorted(kin_of(player.society, lover, partners_only=True) & {*hearers})
        if partner in player.minds and player.minds[partner].kind != "jilted"
    }


def hear_of_affair(player: Player, note: Note, hearers: Iterable[str]) -> None:
    for name, partner in jilted_by(player, note, hearers).items():
        change_minds(player, [name], "jilted", partner)


def family_of(player: Player, suspect: str) -> list[str]:
    """Who would turn against the accused, were this suspect named."""
    return [name for name in sorted(kin_of(player.society, suspect)) if may_turn(player, name)]


def is_beholden(player: Player, name: str) -> bool:
    """Any kindness of the player's is enough."""
    gifts = (entry.get("item") for entry in player.made("gift") if entry["target"] == name)
    liked = player.society.affinity(name, player.name) > _BEHOLDEN
    return liked or any(player.taste(name, item) >= 0 for item in gifts)


def telltales(player: Player) -> list[Decision]:
    """The player's shady dealings that somebody saw, who still means to tell the hearing."""
    seen = ((each, each.outcome.seen_by) for each in player.decisions)
    return [d for d, n in seen if n and not (player.is_for_accused(n) or is_beholden(player, n))]


def promises_broken_by(player: Player, suspect: str | None) -> list[Decision]:
    """Those that naming this suspect would break."""
    return [each for each in player.decisions if suspect and each.outcome.promise == suspect]


def may_turn(player: Player, name: str) -> bool:
    return name in player.minds and player.minds[name].kind not in STAUNCH


def led_by(player: Player, leader: str) -> list[str]:
    led = Mind(kind="follower", about=leader)
    return [name for name, mind in player.minds.items() if mind == led]


def clout(player: Player, name: str) -> int:
    """The votes that someone casts, with those of their followers."""
    poll = player.poll()
    return poll.weight([name, *led_by(player, name)]) if poll else 0


def reweigh(player: Player, weights: Mapping[str, int]) -> None:
    player.remember(weights={**player.memo.get("weights", {}), **weights})


def turncoats(player: Player) -> list[str]:
    """Those who still pass for friends."""
    return [name for name in player.plot.law.turncoats if player.minds[name].kind == "loyal"]


def following(player: Player, won: Collection[str]) -> dict[str, str]:
    """Who would come round if these did, each with whom they would go along with."""
    held = doubts(player)
    found = {
        name: mind.about or ""
        for name, mind in held.items()
        if mind.kind == "follower" and mind.about in won and name not in won
    }
    turning = [*won, *found]
    for name, circle in circles_of(player.society, player.name).items():
        if name in held and held[name].kind == "circle" and name not in won:
            mates = [each for each in turning if each in circle]
            if mates and would_carry(player, name, circle, turning):
                found[name] = mates[0]
    return found


def lost_with(player: Player, names: Iterable[str]) -> list[str]:
    """These, their followers, and whoever goes with a crowd that they would tip."""
    lost = list(dict.fromkeys(each for name in names for each in (name, *led_by(player, name))))
    circles, drifting = circles_of(player.society, player.name), Mind(kind="circle")
    return lost + [
        name
        for name, circle in circles.items()
        if player.minds.get(name) == drifting and name not in lost and player.is_for_accused(name)
        if would_carry(player, name, circle) and not would_carry(player, name, circle, lost=lost)
    ]


def would_carry(
    player: Player,
    name: str,
    circle: Iterable[str],
    won: Collection[str] = (),
    lost: Collection[str] = (),
) -> bool:
    """Whether someone who goes with their company would vote “stay” in this one."""
    firm = (n for n in circle if n != name and player.minds.get(n) != Mind(kind="circle"))
    sides = [each in won or (player.is_for_accused(each) and each not in lost) for each in firm]
    return 2 * sum(sides) > len(sides)


def with_proof(player: Player) -> set[str]:
    """Who would say “stay” once the culprit was proved, were the hearing now."""
    poll = player.poll()
    return {*(poll.stayers if poll else ()), *holding(player, ("culprit",))}

"""The hearing: the village stands in a ring, and every lie meets the one whom it is about."""

import numpy as np

from socialsim import Place
from socialsim.story.case import UNCONVINCED, Mind
from socialsim.story.circles import circles_of, friends_of
from socialsim.story.doubts import change_minds, clout, lost_with, may_turn, telltales, turncoats
from socialsim.story.player import Player
from socialsim.story.plot import culprit_of, voters

# The ring is wider than it is deep, as a screen is. Its radii are in the place's own.
RING = 1.85, 1.2
_GAP = 0.33
"""In radians: the ring is open at the back, where the place's own building stands."""
_DEPTH_WORTH = 0.55
"""People are taller than they are wide, so a step back gives less room than a step aside."""
_BENEFIT_OF_DOUBT = 0.3
"""By how much a lie's teller must be the better liked, for a denial to fail."""
_WON_BACK, _DEFENCES = 2, 2


def open_hearing(player: Player) -> None:
    """Form the ring, circle by circle. The player's lies and shady dealings now come out."""
    society, plot = player.society, player.plot
    assert plot.hearing is not None
    place = society.definitions(Place)[plot.hearing.place]
    (x, y), radius = place.position, place.radius
    middle = [name for name in (plot.accused, player.name, plot.accuser) if name in society]
    circles = circles_of(society, player.name)
    ring = sorted((n for n in circles if n not in middle), key=society.cluster)
    spots = [*_round_the_ring(len(ring)), (-0.75, 0.15), (-0.3, 0.15), (0.75, 0.15)]
    names = [*ring, *filter(None, middle)]
    society.move_many(names, [(x + a * radius, y + b * radius) for a, b in spots[: len(names)]])
    for rumor in sorted(player.told()):
        if not society.rumor(rumor).true:
            deny(player, rumor, player.name)
            _doubt_again(player, rumor)
    if outed := telltales(player):
        player.remember(outed=[each.kind for each in outed])
        change_minds(player, [name for each in outed for name in each.outcome.wins], "ashamed")


def _doubt_again(player: Player, lie: int) -> None:
    """Whoever was won by a lie, and by nothing true, goes back once they know it for one."""
    society, accuser = player.society, player.plot.accuser
    true = (society.rumor(each) for each in player.told() - {lie})
    heard = {h.hearer for r in true if r.actor == accuser for h in society.hearings(r.id)}
    now, fooled = player.minds, Mind(kind="undeceived", about=accuser)
    wiser = (each.hearer for each in society.hearings(lie) if each.knows_false)
    if lost := [name for name in wiser if now.get(name) == fooled and name not in heard]:
        change_minds(player, lost, "accuser", accuser)


def lies_exposed(player: Player) -> int:
    """How many of the named suspect's stories the hearing has broken."""
    return sum("caught" in entry for entry in player.made("claim"))


def is_proved(player: Player) -> bool:
    """Whether something is shown against the named suspect, and any defences are broken."""
    defences = _DEFENCES * bool(player.plot.case)
    return lies_exposed(player) >= defences and any(
        entry.get("against") for entry in player.made("claim")
    )


def named(player: Player) -> str | None:
    return next((entry["target"] for entry in player.made("name")), None)


def waverers(player: Player) -> list[str]:
    """Whom the accuser's last word would win back, unless a culprit is proved.

    They were talked round or obliged, and have seen no evidence. Each of the player's shady
    dealings gives the accuser one more, and a witness who recants before them all one fewer.
    """
    if is_proved(player):
        return []
    # Whoever has a culprit already, or fears to see one named, does not miss the proof.
    # Nor does someone who is in the player's debt.
    outcomes = [each.outcome for each in player.decisions]
    content = {name for each in outcomes if each.promise or each.leaves for name in each.wins}
    content |= {each.friend for each in outcomes if each.friend}
    soft = [n for n, mind in player.minds.items() if mind.kind in UNCONVINCED and clout(player, n)]
    soft = [name for name in soft if name not in content]

    def firmness(name: str) -> tuple[int, float]:
        return clout(player, name), -player.society.affinity(name, player.plot.accuser or "")

    recanted = any(entry.get("note") == "retraction" for entry in player.made("claim"))
    return sorted(soft, key=firmness)[: _WON_BACK + len(player.misdeeds) - recanted]


def lost_unproved(player: Player) -> list[str]:
    """The `waverers`, and those who would follow them."""
    return [name for name in lost_with(player, waverers(player)) if player.is_for_accused(name)]


def close_hearing(player: Player) -> None:
    """A wrong name is denied. The culprit breaks, given grounds and a ring that has turned."""
    if player.memo.get("rested"):
        return
    if back := waverers(player):
        player.remember(won_back=back)
        change_minds(player, back, "culprit")
    change_minds(player, turncoats(player), "bought", player.plot.accuser)
    confessed, poll = False, player.poll()
    for entry in player.made("name"):
        if entry["target"] != culprit_of(player.society, player.plot):
            deny(player, entry["rumor"], player.name)
            _take_offence(player, entry["target"])
        elif poll and poll.won:
            confessed = is_proved(player)
    player.remember(rested=True, confessed=confessed)


def _take_offence(player: Player, wronged: str) -> None:
    """A wrong name loses its bearer's friends too."""
    friends = friends_of(player.society, wronged, player.name)
    change_minds(player, [name for name in friends if may_turn(player, name)], "offended", wronged)


def _round_the_ring(count: int) -> list[tuple[float, float]]:
    """Spots that look evenly spaced."""
    turns = np.linspace(_GAP, 2 * np.pi - _GAP, 200)
    across, down = RING[0] * np.sin(turns), -RING[1] * np.cos(turns)
    walked = np.append(0, np.hypot(np.diff(across), _DEPTH_WORTH * np.diff(down)).cumsum())
    stops = np.linspace(0, walked[-1], count)
    spots = (np.interp(stops, walked, each).tolist() for each in (across, down))
    return list(zip(*spots, strict=True))


def believe_denial(player: Player, wronged: str, teller: str) -> list[str]:
    """Who would take the word of the wronged against the teller's."""
    affinity = player.society.affinity
    return [
        name
        for name in voters(player.society, player.plot)
        if name != teller
        and (
            name == wronged or affinity(name, teller) - affinity(name, wronged) < _BENEFIT_OF_DOUBT
        )
    ]


def deny(player: Player, rumor: int, teller: str) -> None:
    wronged = player.society.rumor(rumor).actor
    player.society.expose(rumor, to=believe_denial(player, wronged, teller))

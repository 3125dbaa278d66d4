"""What a law's own move does to the count. Late in the evening, the accuser makes it too."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from socialsim.story.circles import has_room, kin_of
from socialsim.story.doubts import reweigh, with_proof
from socialsim.story.player import Player
from socialsim.story.vote import Poll

USES = {"jury": 1, "graves": 1, "tables": 2}
"""By law, for each side."""
COUNTER_MOVES = 2
"""The accuser strikes when the player has so many left."""
_LEAST_TABLE = 4


class Custom(NamedTuple):
    name: str
    """The juror, the keeper of graves or the guest."""
    other: str
    """Who takes their stone, or their dead; or beside whom they are seated."""


def customs_on(player: Player, name: str, invoker: str) -> Iterator[Custom]:
    poll, law = player.poll(), player.plot.law.kind
    assert poll
    if law == "jury" and poll.weight([name]):
        yield Custom(name, _successor(player, poll, name))
    elif law == "graves" and poll.weight([name]) > 1:
        yield Custom(name, invoker)
    elif any(name in bloc and len(bloc) >= _LEAST_TABLE for bloc in poll.blocs):
        others = (bloc[0] for bloc in poll.blocs if name not in bloc)
        yield from (Custom(name, other) for other in others if has_room(player.society, other))


def _successor(player: Player, poll: Poll, juror: str) -> str:
    """Whoever is closest to them, of those who have no stake in it and have not sat."""
    society, plot = player.society, player.plot
    barred = {*plot.suspects, *kin_of(society, plot.accused or "")}
    barred |= {name for name, weight in plot.law.weights.items() if weight}
    kin, felt = kin_of(society, juror), society.affinity
    able = (name for name in player.minds if not poll.weight([name]))
    return max(
        able, key=lambda n: 2 * felt(juror, n) + felt(n, juror) + (n in kin) - 9 * (n in barred)
    )


def poll_after(player: Player, custom: Custom) -> Poll:
    """The same ballots, as they would then be counted."""
    poll, (name, other) = player.poll(), custom
    assert poll
    if poll.blocs:
        blocs = (
            (*(n for n in bloc if n != name), *[name] * (other in bloc)) for bloc in poll.blocs
        )
        return replace(poll, blocs=tuple(blocs))
    kept = int(player.plot.law.kind == "graves")
    return replace(poll, weights=poll.weights | {name: kept, other: poll.weight(custom) - kept})


def invoke(player: Player, custom: Custom) -> None:
    poll, society = poll_after(player, custom), player.society
    if poll.blocs:
        society.set_cluster(custom.name, society.cluster(custom.other))
    reweigh(player, poll.weights)


def counter_is_coming(player: Player) -> bool:
    return player.plot.law.kind in USES and "countered" not in player.memo


def counter(player: Player) -> list[Custom] | None:
    """The accuser's, as far as they do any harm; None if not due. The bell is no escape."""
    late = (player.moves_left or 0) <= COUNTER_MOVES and not player.busy_ticks
    if not (counter_is_coming(player) and (late or player.at_hearing)):
        return None
    player.remember(countered=True)
    made = (_strike(player) for _ in range(USES[player.plot.law.kind]))
    return [each for each in made if each]


def _strike(player: Player) -> Custom | None:
    poll, hoped, accuser = player.poll(), with_proof(player), player.plot.accuser or ""

    def harm(after: Poll) -> tuple[int, int]:
        """Failing a table that is lost, one that hangs by a thread."""
        leads = (2 * after.weight({*bloc} & hoped) - after.weight(bloc) for bloc in after.blocs)
        return after.lacking(hoped), -min((lead for lead in leads if lead > 0), default=0)

    every = (each for name in player.minds for each in customs_on(player, name, accuser))
    best = max(every, key=lambda custom: harm(poll_after(player, custom)), default=None)
    if not (poll and best) or harm(poll_after(player, best)) <= harm(poll):
        return None
    invoke(player, best)
    return best

"""What a night leaves behind for the village's next case."""

from socialsim.story.case import AFTER_THE_BELL, Earlier
from socialsim.story.circles import kin_of
from socialsim.story.doubts import promises_broken_by
from socialsim.story.endings import stars
from socialsim.story.hearing import named
from socialsim.story.kindness import kindnesses
from socialsim.story.player import Player
from socialsim.story.plot import culprit_of, has_next_case
from socialsim.story.vote import stand_in

_MOST_RECALLED = 2


def is_shielded(player: Player) -> bool:
    """Whether the player swore not to name the culprit, and kept to it."""
    culprit = culprit_of(player.society, player.plot)
    return named(player) != culprit and any(d.outcome.promise == culprit for d in player.decisions)


def night_remembered(player: Player) -> Earlier:
    plot, poll, decisions = player.plot, player.poll(), player.decisions
    assert plot.case and plot.accused and poll
    culprit, confessed = culprit_of(player.society, plot), player.memo.get("confessed")
    left = plot.accused if not poll.won else stand_in(player.society, plot)
    if confessed:
        left = next((d.outcome.leaves for d in decisions if d.kind == "sentence"), culprit)
    at_large = None if confessed or is_shielded(player) else culprit
    grateful = {n: good for n, good in _gratitude(player).items() if n not in (left, at_large)}
    next_accused = _next_accused(player, grateful, left)
    recalled = [name for name in grateful if name != next_accused]
    return Earlier(
        accused=plot.accused,
        culprit=culprit,
        left=left,
        at_large=at_large,
        decisions=decisions,
        friends=[name for name in recalled if grateful[name]][-_MOST_RECALLED:],
        foes=[name for name in recalled if not grateful[name]][-_MOST_RECALLED:],
        next_accused=next_accused,
        minds=plot.case.minds,
        kindnesses=list(kindnesses(player)),
        bottles=[entry["target"] for entry in player.made("bottle")],
        mourners=sorted(kin_of(player.society, plot.accused)),
        stars=[key for key, met in stars(player) if met],
    )


def _gratitude(player: Player) -> dict[str, bool]:
    """Whether the player helped each person, or hurt them. The latest counts, and comes last."""
    suspect, found = named(player), dict[str | None, bool]()
    broken = promises_broken_by(player, suspect)
    for each in player.decisions:
        now = {each.outcome.friend: each not in broken, each.outcome.foe: False}
        found = {name: good for name, good in found.items() if name not in now} | now
    found |= {suspect: False} if suspect != culprit_of(player.society, player.plot) else {}
    return {name: good for name, good in found.items() if name}


def _next_accused(player: Player, grateful: dict[str, bool], left: str | None) -> str | None:
    """Whoever writes for help is someone whom the player has met, and has not crossed."""
    plot, decisions = player.plot, player.decisions
    assert plot.case
    barred = {plot.accused, plot.accuser, plot.case.writer, left, culprit_of(player.society, plot)}
    barred |= {name for each in plot.earlier for name in (each.accused, each.at_large)}
    barred |= {name for name, good in grateful.items() if not good}
    barred |= {name for each in decisions for name in each.outcome.loses}
    barred |= {each.outcome.friend for each in decisions if each.kind == "sentence"}
    met = (each.people["a"] for each in decisions if each.kind not in AFTER_THE_BELL)
    loyal = (name for name, mind in player.minds.items() if mind.kind == "loyal")
    return next((name for name in (*grateful, *met, *loyal) if name not in barred), None)


def next_case(player: Player) -> list[Earlier] | None:
    """The nights so far, if the village has another crime to come."""
    return nights_so_far(player) if has_next_case(player.society, player.plot) else None


def nights_so_far(player: Player) -> list[Earlier]:
    """With tonight, which may have settled last year's case too."""
    nights, tonight = list(player.plot.earlier), night_remembered(player)
    if tonight.reopened:
        tonight = tonight.model_copy(update={"returns": nights[-1].left})
        earned = list(dict.fromkeys([*nights[-1].stars, "proved"]))
        nights[-1] = nights[-1].model_copy(update={"stars": earned})
    return [*nights, tonight]

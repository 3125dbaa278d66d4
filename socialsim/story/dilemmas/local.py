"""The dilemma that each law brings, once to a village. The words are in villages.ftl."""

from collections.abc import Callable

from socialsim.story.candles import stubs
from socialsim.story.case import Mind, Outcome
from socialsim.story.circles import kin_of
from socialsim.story.dilemmas.casting import Casting, Dilemma
from socialsim.story.doubts import holding, with_proof


def ham(cast: Casting) -> Dilemma | None:
    """The juror `a` has taken the accuser's bribe."""
    poll, later = cast.player.poll(), holding(cast.player, ("culprit",))
    jurors = (n for n in cast.doubters if poll and poll.weight([n]) and n not in later)
    if (a := cast.best(jurors, lambda name: cast.affinity(name, cast.accuser))) is None:
        return None
    answers = [
        Outcome(
            key="repay", wins=[a], cost=1, friend=a, mind=Mind(kind="unbought", about=cast.accuser)
        ),
        Outcome(key="squeeze", wins=[a], shameful=True, foe=a),
        Outcome(key="refuse"),
    ]
    return Dilemma("ham", {"a": a}, answers)


def lodger(cast: Casting) -> Dilemma | None:
    """One of the accuser's dead is alive, in the loft of `a`."""
    poll = cast.player.poll()
    plain = (name for name in cast.open if poll and poll.weight([name]) == 1)
    a = cast.best(
        (n for n in plain if n not in cast.player.plot.suspects), lambda n: -cast.followers(n)
    )
    if a is None or poll is None:
        return None
    weights = {cast.accuser: 1, cast.accused: poll.weight([cast.accuser, cast.accused]) - 1}
    answers = [
        Outcome(key="expose", weights=weights, loses=[a], foe=a),
        Outcome(key="smuggle", wins=[a], friend=a),
    ]
    return Dilemma("lodger", {"a": a}, answers)


def rhubarb(cast: Casting) -> Dilemma | None:
    """`a` would dose two at the hardest table, of whom `b` is one."""
    poll, hoped = cast.player.poll(), with_proof(cast.player)
    a = cast.best(cast.loyal, lambda name: cast.affinity(name, cast.accused))
    if a is None or not (poll and poll.blocs):
        return None
    table = max(poll.blocs, key=lambda bloc: poll.short(bloc, hoped))
    diners = [name for name in table if name in cast.doubters and name not in hoped]
    diners = [name for name in diners if name not in kin_of(cast.society, a)][:2]
    if len(diners) < 2:
        return None
    answers = [
        Outcome(key="serve", weights=dict.fromkeys(diners, 0), shameful=True, foe=diners[0]),
        Outcome(key="warn", wins=diners[:1], cost=1, sulks=a, friend=diners[0]),
    ]
    return Dilemma("rhubarb", {"a": a, "b": diners[0], "c": diners[1]}, answers)


def wicks(cast: Casting) -> Dilemma | None:
    """`a` cut the candles short, for the accuser."""
    player = cast.player
    out = [name for name, mind in player.minds.items() if mind.kind == "snuffed"]
    cheated = [*out, *(name for name in stubs(player) if name in cast.doubters)][:2]
    others = (name for name in cast.open if name not in player.plot.law.candles)
    if not cheated or (a := cast.best(others, lambda n: -cast.followers(n))) is None:
        return None
    wiser = Mind(kind="undeceived", about=cast.accuser)
    answers = [
        Outcome(key="expose", wins=cheated, mind=wiser, loses=[a], cost=1, foe=a),
        Outcome(key="spare", wins=[a], friend=a),
    ]
    return Dilemma("wicks", {"a": a}, answers)


def soot(cast: Casting) -> Dilemma | None:
    """`a` has white beans that look black."""
    a = cast.best(cast.loyal, lambda name: cast.affinity(name, cast.accused))
    duped = [name for name in cast.doubters if not cast.followers(name)]
    duped = [name for name in duped if name not in holding(cast.player, ("culprit",))][:3]
    if a is None or len(duped) < 2 or (b := cast.onlooker(*duped)) is None:
        return None
    answers = [
        Outcome(key="swap", wins=duped, mind=Mind(kind="duped"), shameful=True, seen_by=b),
        Outcome(key="wash", wins=[b], sulks=a, friend=b),
    ]
    return Dilemma("soot", {"a": a, "b": b}, answers)


LOCAL: dict[str, Callable[[Casting], Dilemma | None]] = {
    "jury": ham,
    "graves": lodger,
    "tables": rhubarb,
    "candles": wicks,
    "beans": soot,
}

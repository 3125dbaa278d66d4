"""Each dilemma, cast from the village as it stands. It is None where nobody fits.

`a` is who comes to the player. The words are in dilemmas.ftl, by the function's name and an
answer's `key`. Saves hold both, so neither can be renamed once released.
"""

from collections.abc import Callable
from itertools import permutations

from socialsim.story.case import Outcome
from socialsim.story.circles import kin_of
from socialsim.story.deduction import findings
from socialsim.story.dilemmas.casting import Casting, Dilemma
from socialsim.story.doubts import holding, led_by
from socialsim.story.inquiry import is_solved, next_witness
from socialsim.story.notebook import has_retracted, latest_version
from socialsim.story.plot import culprit_of

_MOST_YEARS_APART = 18


def oath(cast: Casting) -> Dilemma | None:
    """Someone who loves a suspect fears the worst, and more often than not has reason to."""
    player = cast.player
    culprit, suspects = culprit_of(cast.society, player.plot), player.plot.suspects
    others = [name for name in cast.doubters if name not in suspects]
    dear = {n: cast.dearest(n, others) for n in suspects if n in player.minds}
    loved = [name for name in dear if dear[name] and name != cast.case.witness]
    loved = [name for name in loved if name in findings(player).candidates]
    # It would cost nothing to swear, or everything, once the culprit is known.
    if not loved or is_solved(player):
        return None
    b = cast.rng.choice(loved + [name for name in loved if name == culprit])
    a = dear[b][0]
    wins = [a, b] if b in cast.doubters else [a]
    answers = [
        Outcome(key="swear", wins=wins, promise=b, friend=a),
        Outcome(key="refuse", loses=[a]),
    ]
    return Dilemma("oath", {"a": a, "b": b}, answers)


def drunk(cast: Casting) -> Dilemma | None:
    pair = None if is_solved(cast.player) else next_witness(cast.player)
    # A liar would have to take back what they had not yet said.
    if pair is None or (a := pair[1]) not in cast.doubters or cast.case.accounts[a][1:]:
        return None
    answers = [
        Outcome(key="pour", learns=a, loses=[a], shameful=True, foe=a),
        Outcome(key="home", wins=[a], cost=1, trusts=a, friend=a),
    ]
    return Dilemma("drunk", {"a": a}, answers)


def window(cast: Casting) -> Dilemma | None:
    a = cast.case.keeper
    if cast.case.flaw or latest_version(cast.player, a) or has_retracted(cast.player):
        return None
    if cast.player.would(a, "confide"):
        return None
    answers = [
        Outcome(key="listen", learns=a, shameful=True, foe=a),
        Outcome(key="knock", trusts=a, friend=a),
    ]
    return Dilemma("window", {"a": a}, answers)


def letter(cast: Casting) -> Dilemma | None:
    society = cast.society
    single = [n for n in cast.doubters if not kin_of(society, n, partners_only=True)]

    def may_wed(one: str, other: str) -> bool:
        first, second = society.person(one), society.person(other)
        drawn = first.gender in (second.drawn_to or ()) and second.gender in (first.drawn_to or ())
        near = abs((first.age or 0) - (second.age or 0)) < _MOST_YEARS_APART
        return drawn and near and other not in kin_of(society, one)

    def longing(pair: tuple[str, str]) -> float:
        return cast.affinity(*pair) + bool(society.attractions(pair[1], target=pair[0]))

    fancies = {each.target: each.source for each in society.attractions()}
    pairs = [p for p in permutations(single, 2) if p[0] in cast.open and may_wed(*p)]
    pairs = [(a, b) for a, b in pairs if fancies.get(a, b) == b]
    pairs = [pair for pair in pairs if min(cast.affinity(*pair), cast.affinity(*pair[::-1])) >= 0]
    if not pairs:
        return None
    a, b = max(pairs, key=longing)
    spurned = Outcome(key="spurned", wins=[a], cost=1, friend=a)
    odds = min(0.5 + 0.4 * longing((b, a)), 0.95)
    answers = [
        Outcome(key="carry", wins=[a, b], cost=1, weds=True, friend=a, odds=odds, failed=spurned),
        Outcome(key="keep", wins=[a], shameful=True, foe=a),
        Outcome(key="refuse"),
    ]
    return Dilemma("letter", {"a": a, "b": b}, answers)


def feud(cast: Casting) -> Dilemma | None:
    """The one with a following is in the wrong."""
    a = cast.best(filter(cast.followers, cast.open), cast.followers)
    if a is None:
        return None
    close = {a, *led_by(cast.player, a), *cast.dearest(a, cast.open)}
    alone = (name for name in cast.open if name not in close and not cast.followers(name))
    if (b := cast.best(alone, lambda n: -cast.affinity(n, a) - cast.affinity(a, n))) is None:
        return None
    answers = [
        Outcome(key="strong", wins=[a], loses=[b], shameful=True, friend=a, foe=b),
        Outcome(key="weak", wins=[b], loses=[a], friend=b, foe=a),
        Outcome(key="refuse", cost=1),
    ]
    return Dilemma("feud", {"a": a, "b": b}, answers)


def purse(cast: Casting) -> Dilemma | None:
    a = cast.accuser
    poor = sorted(cast.open, key=lambda name: (cast.followers(name), cast.affinity(name, a)))
    if len(poor) < 4 or (seen_by := cast.onlooker(*poor[:3])) is None:
        return None
    answers = [
        Outcome(key="spend", wins=poor[:3], shameful=True, seen_by=seen_by),
        Outcome(key="well", wins=[seen_by], foe=a),
    ]
    return Dilemma("purse", {"a": a, "b": seen_by}, answers)


def mob(cast: Casting) -> Dilemma | None:
    witness = cast.case.witness
    a = cast.best(cast.loyal, lambda name: -cast.affinity(name, witness))
    b = next(iter(cast.dearest(witness, cast.open)), None)
    if a is None or b is None or has_retracted(cast.player):
        return None
    answers = [
        Outcome(key="allow", retracts=True, loses=[b], shameful=True, foe=witness),
        Outcome(key="stop", wins=[b], sulks=a, friend=b),
    ]
    return Dilemma("mob", {"a": a, "b": b, "c": witness}, answers)


def wager(cast: Casting) -> Dilemma | None:
    a = cast.best(filter(cast.followers, cast.open), lambda name: cast.player.taste(name, "ale"))
    if a is None or not cast.player.wares:
        return None
    seen_by, lost = cast.onlooker(a, *led_by(cast.player, a)), Outcome(key="lost", robbed=True)
    answers = [
        Outcome(key="roll", wins=[a], odds=0.5, failed=lost),
        Outcome(key="cheat", wins=[a], shameful=True, seen_by=seen_by, foe=a),
        Outcome(key="refuse"),
    ]
    return Dilemma("wager", {"a": a}, answers)


def kneel(cast: Casting) -> Dilemma | None:
    sore = holding(cast.player, ("grudge",), cast.doubters)
    if (a := cast.best(sore, cast.followers)) is None:
        return None
    answers = [
        Outcome(key="kneel", wins=sore, sulks=cast.accused, shameful=True, foe=cast.accused),
        Outcome(key="yourself", wins=[a], cost=1),
        Outcome(key="refuse", loses=[a], foe=a),
    ]
    return Dilemma("kneel", {"a": a}, answers)


def martyr(cast: Casting) -> Dilemma | None:
    false = *cast.player.plot.suspects, cast.case.writer, *cast.case.law.turncoats
    friends = (name for name in cast.loyal if name not in false)
    a = cast.best(friends, lambda name: cast.society.person(name).age or 0)
    if a is None or is_solved(cast.player) or ((poll := cast.player.poll()) and poll.won):
        return None
    # Those who know them best would not believe it.
    wins = sorted(holding(cast.player, ("culprit",)), key=lambda n: cast.affinity(n, a))[:3]
    answers = [
        Outcome(key="accept", wins=wins, leaves=a, shameful=True, foe=cast.accused),
        Outcome(key="refuse", sulks=a, friend=a),
    ]
    return Dilemma("martyr", {"a": a}, answers)


def flight(cast: Casting) -> Dilemma | None:
    if (poll := cast.player.poll()) and poll.won:
        return None
    if (b := cast.best(cast.won, lambda name: -len(led_by(cast.player, name)))) is None:
        return None
    answers = [
        Outcome(key="sit", cost=1),
        Outcome(key="drag", loses=[b], sulks=cast.accused),
        Outcome(key="lock", sulks=cast.accused, shameful=True, foe=cast.accused),
    ]
    return Dilemma("flight", {"a": cast.accused, "b": b}, answers)


def perjury(cast: Casting) -> Dilemma | None:
    a = cast.best(cast.loyal, lambda name: cast.affinity(cast.accused, name))
    wins = holding(cast.player, ("witness", "unsure", "accuser", "smeared"), cast.doubters)
    # The culprit knows better.
    wins = [name for name in wins if name not in cast.player.plot.suspects][:2]
    if a is None or not wins or (seen_by := cast.onlooker(*wins)) is None:
        return None
    answers = [
        Outcome(key="accept", wins=wins, shameful=True, seen_by=seen_by),
        Outcome(key="refuse", sulks=a),
    ]
    return Dilemma("perjury", {"a": a}, answers)


def fire(cast: Casting) -> Dilemma | None:
    a = cast.best(cast.open, lambda name: min(len(cast.dearest(name, cast.open)), 2))
    if a is None or not (dear := cast.dearest(a, cast.open)[:2]):
        return None
    answers = [
        Outcome(key="help", wins=[a, *dear], cost=2, friend=a),
        Outcome(key="refuse", loses=[a], foe=a),
    ]
    return Dilemma("fire", {"a": a}, answers)


PILES: tuple[tuple[Callable[[Casting], Dilemma | None], ...], ...] = (
    (oath, drunk, window, letter),
    (feud, purse, mob, wager, kneel),
    (martyr, flight, perjury, fire),
)
"""For early in the evening, the middle, and late."""

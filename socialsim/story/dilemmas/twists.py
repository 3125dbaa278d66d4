"""The dilemmas that follow from the story so far, where those of the deck are drawn."""

from socialsim.story.case import Outcome
from socialsim.story.dilemmas.casting import Casting, Dilemma
from socialsim.story.doubts import doubts, family_of, led_by
from socialsim.story.letters import LETTERS_NEEDED, writer_at_large
from socialsim.story.motives import victim_of


def bargain(cast: Casting) -> Dilemma | None:
    """Only once the player has cornered the culprit, so it gives nothing away."""
    a = cast.player.cornered
    # Whoever meant it to fall on the accused would make no such offer.
    if a is None or victim_of(cast.player.plot, a) == cast.accused:
        return None
    if any(each.outcome.promise for each in cast.player.decisions):
        return None
    wins = [*[a] * (a in doubts(cast.player)), *cast.dearest(a, cast.open)[:3]]
    answers = [Outcome(key="swear", wins=wins, promise=a, friend=a), Outcome(key="refuse")]
    return Dilemma("bargain", {"a": a}, answers) if len(wins) > 1 else None


def reopen(cast: Casting) -> Dilemma | None:
    """`b` got away with it last year, when `c` stood accused."""
    last = next(reversed(cast.player.plot.earlier), None)
    if last is None or (b := last.at_large) is None or b == cast.accused:
        return None
    a = cast.best((n for n in cast.loyal if n != last.accused), lambda n: -cast.affinity(n, b))
    others = sorted((n for n in cast.open if n != b), key=lambda name: cast.affinity(name, b))
    if a is None or len(others) < 4:
        return None
    mind = cast.player.minds.get(b)
    bought = [*[b] * bool(mind and mind.kind == "fearful"), *others[-2:]]
    family = family_of(cast.player, b)
    glad = [name for name in last.mourners if name in cast.doubters]
    glad = [name for name in dict.fromkeys(glad + others) if name not in family][:3]
    answers = [
        Outcome(key="expose", wins=glad, loses=family[:1], cost=2, reopens=True),
        Outcome(key="squeeze", wins=bought, shameful=True),
        Outcome(key="refuse"),
    ]
    return Dilemma("reopen", {"a": a, "b": b, "c": last.left or last.accused}, answers)


def poison(cast: Casting) -> Dilemma | None:
    """The Well-Wisher writes to the best vote that has been won, and what they write is true."""
    player, plot = cast.player, cast.player.plot
    past = plot.past_decisions
    if cast.case.writer is None or any(
        d.kind == "unmask" and d.outcome.key == "right" for d in past
    ):
        return None
    barred = {
        cast.case.writer,
        *plot.suspects,
        *(d.people["a"] for d in past if d.kind == "poison"),
    }
    won = (name for name in cast.won if name in plot.callings and name not in barred)
    if (a := cast.best(won, lambda name: len(led_by(player, name)))) is None:
        return None
    clue = writer_at_large(cast.society, plot) and player.letters < LETTERS_NEEDED - 1
    answers = [
        Outcome(key="own", keeps=a, cost=2 if led_by(player, a) else 1),
        Outcome(key="deny", keeps=a, shameful=True),
        Outcome(key="chase" if clue else "refuse", loses=[a], letter=bool(clue)),
    ]
    return Dilemma("poison", {"a": a}, answers, {"trade": plot.callings[a]})

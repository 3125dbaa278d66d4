"""The choices of the hearing: the culprit's slip, and their sentence."""

from socialsim.story.case import CRIMES, Mind, Outcome
from socialsim.story.dilemmas.casting import Casting, Dilemma
from socialsim.story.doubts import clout, doubts
from socialsim.story.hearing import is_proved, named
from socialsim.story.plot import culprit_of

_RIDDLES = 2
"""For each of `CRIMES`, in cases.ftl."""


def slip(cast: Casting) -> Dilemma | None:
    """A cornered culprit says three things, and one of them nobody else could know.

    Their own people would believe no witness, but they believe that.
    """
    player, a = cast.player, named(cast.player)
    if a is None or not is_proved(player) or player.memo.get("rested"):
        return None
    family = [name for name, mind in player.minds.items() if mind == Mind(kind="offended", about=a)]
    others = [name for name, mind in doubts(player).items() if mind.kind != "follower"]
    others = [name for name in others if clout(player, name)]
    fondest = sorted(others, key=lambda name: -cast.affinity(name, a))[:1]
    wins = [*family, *(cast.dearest(a, others) or fondest)]
    answers = [
        Outcome(key="caught", wins=wins, mind=Mind(kind="proved", about=a)),
        Outcome(key="first"),
        Outcome(key="second"),
    ]
    cast.rng.shuffle(answers)
    riddle = cast.case.offence
    riddle += str(cast.society.seed // 4 % _RIDDLES) if riddle in CRIMES else ""
    return Dilemma("slip", {"a": a}, answers, {"riddle": riddle}, blind=True)


def sentence(cast: Casting) -> Dilemma | None:
    if not cast.player.memo.get("confessed"):
        return None
    a = culprit_of(cast.society, cast.player.plot) or ""
    others = [name for name in cast.player.minds if name not in (cast.accuser, cast.case.witness)]
    dear = next(iter(cast.dearest(a, others)), None)
    wronged = cast.accused if a in (cast.accuser, cast.case.witness) else cast.accuser
    answers = [
        Outcome(key="banish", leaves=a, friend=wronged, foe=dear),
        Outcome(key="pardon", friend=a, foe=wronged),
    ]
    return Dilemma("sentence", {"a": a, "b": wronged} | ({"c": dear} if dear else {}), answers)

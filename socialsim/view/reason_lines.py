"""A tie's reasons as a panel lists them."""

from collections.abc import Callable
from typing import NamedTuple

from socialsim import Explanation, Reason
from socialsim.outputs.values import LEAST_SHOWN
from socialsim.outputs.wording import with_capital
from socialsim.view.words import ViewWords

# A reason's words name its other variables only if they moved this far.
_WORTH_NAMING = 0.05


class ReasonLine(NamedTuple):
    words: str
    amount: float
    """Its part of the affinity."""
    others: str
    """Its part of other variables, such as "trust -0.40"."""


def lines_of(why: Explanation, label: Callable[[str], str]) -> list[ReasonLine]:
    """Every reason that shows, the one that moves any variable most first."""
    reasons = [reason for reason in why.reasons if _size(reason) >= LEAST_SHOWN]
    return [_line(reason, why, label) for reason in sorted(reasons, key=_size, reverse=True)]


def score_in_words(words: ViewWords, why: Explanation) -> str:
    """A heading, and a line of what the score adds up from."""
    terms = (
        words.say("why-prior", value=f"{amount:+.1f}")
        if term == "prior"
        else f"{words.society.translate('variable', term)} {amount:+.1f}"
        for term, amount in why.terms.items()
        if amount
    )
    heading = words("score", figure=f"{why.score:+.1f}", meaning=words(f"means-{why.zone}"))
    return f"{heading}\n{words.joined(terms)}"


def _size(reason: Reason) -> float:
    return max(map(abs, (reason.amount, *reason.variables.values())))


def _line(reason: Reason, why: Explanation, label: Callable[[str], str]) -> ReasonLine:
    least = _WORTH_NAMING if abs(reason.amount) >= LEAST_SHOWN else LEAST_SHOWN
    others = [
        f"{reason.labels.get(name, name)} {value:+.2f}"
        for name, value in reason.variables.items()
        if abs(value) >= least
    ]
    people = filter(None, (why.source, why.target, reason.actor, reason.target, reason.via))
    return ReasonLine(
        with_capital(reason.text, map(label, people)), reason.amount, ", ".join(others)
    )

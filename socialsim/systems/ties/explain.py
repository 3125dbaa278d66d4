"""Puts a tie's ledger into words."""

import re
import statistics

from socialsim.engine.agents import Agent
from socialsim.state.context import Context
from socialsim.state.reasons import UNDATED
from socialsim.state.tie_life import ZONE_KINDS
from socialsim.values import SECONDS_PER_DAY, Explanation, GameTime, Reason, ZoneKind

_STANCES = {
    ZoneKind.WHITE: "{a} is devoted to {b}",
    ZoneKind.GREEN: "{a} likes {b}",
    ZoneKind.YELLOW: "{a} is undecided about {b}",
    ZoneKind.RED: "{a} is wary of {b}",
    ZoneKind.BLACK: "{a} is hostile to {b}",
    ZoneKind.CLEAR: "{a} has no opinion of {b} yet",
}
_SECOND_PERSON = {
    "* is": "* are",
    "* has": "* have",
    "* likes": "* like",
    "* feels": "* feel",
    "*'s": "*r",
}


def explain(context: Context, holder: Agent, other: Agent) -> Explanation:
    ties, row = context.ties, context.ties.find(holder.slot, other.slot)
    labels = {"a": holder.label, "b": other.label}
    if row < 0:
        summary = f"{_fill(_STANCES[ZoneKind.CLEAR], labels)}."
        return Explanation(
            holder.name, other.name, summary, 0.0, 0.0, ZoneKind.CLEAR, (), {}, {}, 0.0, 0.0
        )
    affinity, zone = ties.affinity.item(row), ZONE_KINDS[ties.zone.item(row)]
    terms = context.scoring.terms(row)
    variables = {name: context.scoring.variable(row, name) for name in terms if name != "prior"}
    score = sum(terms.values())
    others = [
        f"{name} {value:+.2f}"
        for name, value in variables.items()
        if name == "affinity" or abs(value) >= 0.005
    ]
    if terms["prior"]:
        others.append(f"prior {terms['prior']:+g}")
    stance = _fill(_STANCES[zone], labels)
    days = (context.clock.now - ties.made_at.item(row)) / SECONDS_PER_DAY
    return Explanation(
        source=holder.name,
        target=other.name,
        summary=f"{stance} ({zone}, score {score:+.1f}; {', '.join(others)}).",
        affinity=affinity,
        score=score,
        zone=zone,
        reasons=_reasons(context, row, labels),
        terms=terms,
        variables=variables,
        volatility=_spread([terms[name] for name in variables]),
        zone_changes_per_day=ties.zone_changes.item(row) / max(days, 1.0),
    )


def _fill(template: str, labels: dict[str, str]) -> str:
    """A game may well label its player "you"."""
    for blank, label in labels.items():
        if label.casefold() == "you":
            for third, second in _SECOND_PERSON.items():
                template = template.replace(
                    third.replace("*", f"{{{blank}}}"), second.replace("*", f"{{{blank}}}")
                )
    return re.sub(r"\{([ab])\}", lambda blank: labels[blank[1]], template)


def _spread(values: list[float]) -> float:
    mean = statistics.fmean(values)
    return float(statistics.fmean([(value - mean) ** 2 for value in values]) ** 0.5)


def _reasons(context: Context, row: int, labels: dict[str, str]) -> tuple[Reason, ...]:
    """Each remembered deed, and what is left of each cause's total; largest first."""
    causes = context.ties.causes
    rest, reasons = context.ties.totals[row].tolist(), []
    for cause, amount, seconds, sentence in context.ties.memories(row):
        rest[cause] -= amount
        time = None if seconds == UNDATED else GameTime(seconds)
        text = str(sentence) if time is None else f"{sentence}, {time}"
        reasons.append(Reason(causes[cause].name, text, amount, time))
    for (name, words), amount in zip(causes, rest, strict=True):
        if abs(amount) > 1e-12:
            reasons.append(Reason(name, _fill(words, labels), amount))
    return tuple(sorted(reasons, key=lambda reason: -abs(reason.amount)))

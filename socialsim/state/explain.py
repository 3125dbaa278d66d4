"""Puts a tie's ledger into words."""

import statistics

from socialsim.state.ledger import UNDATED, Cause
from socialsim.state.roster import Agent
from socialsim.state.state import State
from socialsim.state.tie_life import ZONE_KINDS
from socialsim.values import SECONDS_PER_DAY, Explanation, GameTime, Reason, ZoneKind

_TOTALS = {
    Cause.AUTHORED: "their history",
    Cause.CONVERSATION: "how their conversations have gone",
    Cause.TRIAD: "what {a}'s friends and foes think of {b}",
    Cause.DYAD: "how {b} feels in return",
    Cause.DECAY: "time passing",
    Cause.DEED: "other things that {b} did to {a}",
    Cause.WITNESS: "other things that {a} saw {b} do",
    Cause.GOSSIP: "other things that {a} heard of {b}",
    Cause.ATTRACTION: "earlier attraction",
    Cause.JEALOUSY: "earlier jealousy",
}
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


def explain(state: State, holder: Agent, other: Agent) -> Explanation:
    ties, row = state.ties, state.ties.find(holder.slot, other.slot)
    labels = {"a": holder.label, "b": other.label}
    if row < 0:
        summary = f"{_fill(_STANCES[ZoneKind.CLEAR], labels)}."
        return Explanation(
            holder.name, other.name, summary, 0.0, 0.0, ZoneKind.CLEAR, (), {}, {}, 0.0, 0.0
        )
    affinity, zone = ties.affinity.item(row), ZONE_KINDS[ties.zone.item(row)]
    terms = state.scoring.terms(row)
    variables = {name: state.scoring.variable(row, name) for name in terms if name != "prior"}
    score = sum(terms.values())
    others = [
        f"{name} {value:+.2f}"
        for name, value in variables.items()
        if name == "affinity" or abs(value) >= 0.005
    ]
    if terms["prior"]:
        others.append(f"prior {terms['prior']:+g}")
    stance = _fill(_STANCES[zone], labels)
    days = (state.clock.now - ties.made_at.item(row)) / SECONDS_PER_DAY
    return Explanation(
        source=holder.name,
        target=other.name,
        summary=f"{stance} ({zone}, score {score:+.1f}; {', '.join(others)}).",
        affinity=affinity,
        score=score,
        zone=zone,
        reasons=_reasons(state, row, labels),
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
    return template.format(**labels)


def _spread(values: list[float]) -> float:
    mean = statistics.fmean(values)
    return float(statistics.fmean([(value - mean) ** 2 for value in values]) ** 0.5)


def _reasons(state: State, row: int, labels: dict[str, str]) -> tuple[Reason, ...]:
    """Each remembered deed, and what is left of each cause's total; largest first."""
    rest, reasons = state.ties.totals[row].tolist(), []
    for cause, amount, seconds, account in state.ties.memories(row):
        rest[cause] -= amount
        time = None if seconds == UNDATED else GameTime(seconds)
        text = str(account) if time is None else f"{account}, {time}"
        reasons.append(Reason(cause.name.lower(), text, amount, time))
    for cause, text in _TOTALS.items():
        if abs(rest[cause]) > 1e-12:
            reasons.append(Reason(cause.name.lower(), _fill(text, labels), rest[cause]))
    return tuple(sorted(reasons, key=lambda reason: -abs(reason.amount)))

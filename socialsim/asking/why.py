"""Why someone feels as they do. The numbers come at once, and the words when they are read."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from socialsim.asking.brief import brief
from socialsim.components.zone import ZONE_KINDS
from socialsim.engine.agents import GONE, Agent, name_if_present
from socialsim.outputs.values import (
    LEAST_SHOWN,
    SECONDS_PER_DAY,
    Explanation,
    GameTime,
    Reason,
    ZoneKind,
    figures_of,
    is_printed,
)
from socialsim.rules.reasons import ROUNDING
from socialsim.rules.zones import CLEAR
from socialsim.state.causes import AUTHORED
from socialsim.state.context import Context
from socialsim.state.hooks import FIRST_IMPRESSION
from socialsim.state.language import Language
from socialsim.state.ledger import TieReason, message_of, reasons_of
from socialsim.state.messages import Message
from socialsim.state.phrases import joined, phrase, say, sentence, variable_labels, words_for
from socialsim.state.reasons import UNDATED, HoldKind
from socialsim.state.scoring import Variable, ZoneSettings
from socialsim.systems.deeds import opinion_of_alias

_ROUNDING = 1e-12
# Variables fade person by person, and their reasons all at once, so the two differ a little.
_CLOSE_ENOUGH = 0.02


def why(context: Context, a: str, b: str) -> Explanation:
    """Why a feels as they do about b, who may be an alias. It prints as sentences."""
    ties, scoring = context.ties, context.scoring
    holder, other = context.people.get(a), context.aliases.person_or_mask(b)
    reasons, prior, changes_per_day = None, 0.0, 0.0
    if other.slot == GONE:
        variables, reasons = opinion_of_alias(context, holder, other)
        points = np.array([scoring.points(holder.slot, variables)])
        code = context[ZoneSettings].ranges.classify(points).item() if reasons else CLEAR
    elif (row := ties.find(holder.slot, other.slot)) >= 0:
        variables, code, prior = scoring.variables(row), ties.cells.zone[row], ties.cells.prior[row]
        days = (context.clock.now - ties.cells.made_at[row]) / SECONDS_PER_DAY
        changes_per_day = ties.cells.zone_changes[row] / max(days, 1.0)
    else:
        return _without_a_tie(context, holder, other)
    terms, zone = scoring.terms(holder.slot, variables), ZONE_KINDS[code]
    middle = sum(terms.values()) / len(terms)
    volatility = math.sqrt(sum((term - middle) ** 2 for term in terms.values()) / len(terms))
    terms["prior"] = prior
    score = sum(terms.values())

    def in_words(field: str) -> dict[str, Any]:
        if field == "summary":
            return {field: _summary(context, holder, other, zone, score, variables, prior)}
        wanted = is_printed if field == "printed" else None
        found = list(filter(wanted, shown_reasons(context, row) if reasons is None else reasons))
        if reasons is None:
            found = list(filter(wanted, with_drivers(context, row, found)))
        if field == "brief":
            return {"brief": brief(context, holder, other, zone, found)}
        found.sort(key=lambda each: (-abs(each.amount), -sum(map(abs, each.variables.values()))))
        word = _line if field == "printed" else worded
        return {field: tuple([word(context, each, holder, other) for each in found])}

    return context.answer(
        Explanation,
        in_words,
        source=holder.name,
        target=other.name,
        affinity=variables["affinity"],
        score=score,
        zone=zone,
        terms=terms,
        variables=variables,
        volatility=volatility,
        zone_changes_per_day=changes_per_day,
    )


def shown_reasons(context: Context, row: int) -> list[TieReason]:
    """A tie's reasons, so that they add up to each of its variables too."""
    reasons, values = reasons_of(context, row), context.scoring.variables(row)
    del values["affinity"]
    rest = {}
    moving = [each.variables for each in reasons if each.variables]
    for name, value in values.items() if moving or any(values.values()) else ():
        holding = [each for each in moving if name in each]
        known = sum(each[name] for each in holding)
        most = 1.0 if not known or _fades(context, row) else _unfaded(context, reasons, name)
        if holding and abs(value - known) < ROUNDING:
            holding[0][name] += value - known
        elif known and 1 - _CLOSE_ENOUGH <= value / known <= most + _CLOSE_ENOUGH:
            for each in holding:
                each[name] *= value / known
        elif abs(value - known) > _ROUNDING:
            rest[name] = value - known
    # Whatever no reason accounts for was authored, or is too old to name.
    return merged([*reasons, TieReason(context.ties.field_of(AUTHORED), 0.0, variables=rest)])


def merged(reasons: list[TieReason]) -> list[TieReason]:
    """Those that would read the same are one, and so are the stacks of a modifier."""
    by_key: dict[object, TieReason] = {}
    for reason in reasons:
        cause, amount, seconds, message, deed, variables, hold, _ = reason
        if abs(amount) > _ROUNDING or variables:
            key = cause, message, deed, hold == HoldKind.MODIFIER or seconds
            if earlier := by_key.get(key):
                names = {**earlier.variables, **variables}
                both = {n: earlier.variables.get(n, 0.0) + variables.get(n, 0.0) for n in names}
                reason = reason._replace(amount=earlier.amount + amount, variables=both)
            by_key[key] = reason
    return list(by_key.values())


def with_drivers(context: Context, row: int, reasons: list[TieReason]) -> list[TieReason]:
    """Each cause's total is shared among whatever its feature says drove it."""
    found = []
    for reason in reasons:
        explain = None if reason.message else context.ties.causes[reason.cause].explain
        if explain and (drivers := explain(context, row, reason.amount)):
            scale = reason.amount / sum(drivers.values())
            found += [
                TieReason(reason.cause, scale * n, UNDATED, each) for each, n in drivers.items()
            ]
        else:
            found.append(reason)
    return found


def worded(context: Context, reason: TieReason, holder: Agent, other: Agent) -> Reason:
    message = message_of(context, reason)
    text = _dated(context, reason, phrase(context, message, holder, other))
    time = None if reason.seconds == UNDATED else context.clock.at(reason.seconds)
    cause = context.ties.causes[reason.cause].name
    return reason_of(context, cause, message, text, reason.amount, time, reason.variables)


def _line(context: Context, reason: TieReason, holder: Agent, other: Agent) -> str:
    """What `worded` would print as."""
    text = _dated(context, reason, phrase(context, message_of(context, reason), holder, other))
    labels = variable_labels(context, reason.variables) if reason.variables else {}
    return text + context[Language].colon + figures_of(reason.amount, reason.variables, labels)


def _dated(context: Context, reason: TieReason, text: str) -> str:
    if reason.seconds == UNDATED or reason.hold == HoldKind.MODIFIER:
        return text
    time = context[Language].catalog.time(reason.seconds, context.clock.calendar)
    return say(context, "dated-on", text=text, time=time)


def reason_of(
    context: Context,
    cause: str,
    message: Message,
    text: str,
    amount: float,
    time: GameTime | None = None,
    variables: Mapping[str, float] | None = None,
) -> Reason:
    key, kind, actor, target, via, topic, _, item, _ = message
    return Reason(
        cause,
        text,
        amount,
        time,
        kind=kind,
        actor=name_if_present(actor),
        target=name_if_present(target),
        via=name_if_present(via),
        topic=topic,
        item=item,
        variables=dict(variables) if variables else {},
        message=key,
        labels=variable_labels(context, variables) if variables else {},
        colon=context[Language].colon,
    )


def _summary(
    context: Context,
    holder: Agent,
    other: Agent,
    zone: ZoneKind,
    score: float,
    variables: dict[str, float],
    prior: float,
) -> str:
    figures = [
        say(context, "why-figure", name=words_for(context, "variable", name), value=f"{value:+.2f}")
        for name, value in variables.items()
        if name == "affinity" or abs(value) >= LEAST_SHOWN
    ]
    if prior:
        figures.append(say(context, "why-prior", value=f"{prior:+g}"))
    return say(
        context,
        "why-summary",
        stance=phrase(context, Message(f"stance.{zone}"), holder, other),
        zone=say(context, f"zone-{zone}"),
        score=f"{score:+.1f}",
        figures=joined(context, "list-items", figures),
    )


def _without_a_tie(context: Context, holder: Agent, other: Agent) -> Explanation:
    prior = context.scoring.prior(holder.slot, other.slot)
    impressions = context.ask(FIRST_IMPRESSION, holder.slot, other.slot)
    lean = prior + context.scoring.points(holder.slot, {"affinity": sum(x for x, _ in impressions)})
    key = "goodwill" if lean > 0 else "distrust" if lean < 0 else "clear"
    stance = phrase(context, Message(f"stance.{key}"), holder, other)
    notes = [phrase(context, message, holder, other) for _, message in impressions]
    notes += [say(context, "why-prior", value=f"{prior:+g}")] if prior else []
    if notes:
        noted = joined(context, "list-notes", notes)
        summary = say(context, "why-stranger-noted", stance=stance, notes=noted)
    else:
        summary = say(context, "why-stranger", stance=stance)
    terms = {"prior": prior} if prior else {}
    names = holder.name, other.name
    short = sentence(context, stance, (holder, other))
    return Explanation(*names, summary, 0.0, prior, ZoneKind.CLEAR, (), terms, {}, 0.0, 0.0, short)


def _fades(context: Context, row: int) -> bool:
    ties = context.ties.cells
    return bool(ties.movable[row]) and not context.people.cells.dead[ties.target[row]]


def _unfaded(context: Context, reasons: list[TieReason], name: str) -> float:
    """A tie that is pinned, or has someone dead at an end, has not faded: at most, by this much."""
    newest = max((each.seconds for each in reasons if name in each.variables), default=0.0)
    days = (context.clock.now - newest) / SECONDS_PER_DAY
    return math.exp(min(context.library[Variable][name].fade_per_day * days, 700.0))

"""Picks the reason that a situation began for, from the reasons of the ties that it is made of."""

from collections.abc import Iterator
from typing import NamedTuple

from socialsim.asking.situations.conditions import Cast, ConditionTest
from socialsim.asking.situations.patterns import Pattern
from socialsim.asking.situations.popularity import Popularity
from socialsim.asking.why import merged, with_drivers
from socialsim.engine.agents import Agent
from socialsim.state.context import Context
from socialsim.state.ledger import TieReason, message_of, reasons_of
from socialsim.state.messages import Message
from socialsim.state.reasons import UNDATED
from socialsim.systems.attraction import Attractions

# An event makes a better story than a slow drift, so it counts for this many times its size.
_DATED_WEIGHT = 3.0
# A reason with no words of its own, such as "their history", is the last resort.
_UNNAMED_WEIGHT = 0.2
_FAINT = 1e-3


class Origin(NamedTuple):
    """One of `holder`'s reasons about `other`, as it stood when the situation began."""

    cause: str
    message: Message
    amount: float
    seconds: float
    dated: bool
    """Whether it happened then. Otherwise that is when the feeling took its side."""
    holder: Agent | None
    other: Agent | None


def origin_of(context: Context, pattern: Pattern, cast: Cast) -> Origin:
    found = (each for test in pattern.when for each in _weighed(context, test, cast))
    now = Origin("situation", Message("situation.arose"), 0.0, context.clock.now, False, None, None)
    return _named(context, max(found, key=lambda each: each[0], default=(0.0, now))[1])


def _named(context: Context, origin: Origin) -> Origin:
    """A drift gives way to the largest thing that drove it."""
    if not (origin.message.id.startswith("cause.") and origin.holder and origin.other):
        return origin
    ties = context.ties
    row = ties.find(origin.holder.slot, origin.other.slot)
    own = [
        each for each in reasons_of(context, row) if ties.causes[each.cause].name == origin.cause
    ]
    drivers = [each for each in with_drivers(context, row, own) if each.amount * origin.amount > 0]
    largest = max(drivers, key=lambda reason: abs(reason.amount), default=None)
    return origin if largest is None else _origin(context, row, largest)


def _weighed(context: Context, test: ConditionTest, cast: Cast) -> Iterator[tuple[float, Origin]]:
    ties, condition, source = context.ties, test.condition, cast[test.source]
    if not test.target and not condition.above:
        return
    if not test.target:
        side = -1 if context[Popularity].balance(source) < 0 else 1
        for row in context[Popularity].ties_toward(source, side).tolist():
            yield from _strongest(context, row, "affinity", side)
        return
    target = cast[test.target]
    if condition.did and (reason := test.deed(context, cast)):
        row = ties.find(cast[condition.known_to or test.target], source)
        yield 1e3, _origin(context, row, reason)
    if condition.attracts:
        source, target = target, source
    row, agents = ties.find(source, target), context.people.by_slot
    if condition.loves or condition.attracts:
        found = _strongest(context, row, "affinity", 1)
        if context[Attractions].find(target, source) >= 0:
            drawn = Message("situation.drawn"), 0.0, context.clock.now, False
            found.append((_FAINT, Origin("attraction", *drawn, agents[source], agents[target])))
        # That partners love each other is no news beside a third person's love.
        scale = _FAINT**2 if target in context.bonds.partners(source) else 1.0
        yield from ((weight * scale, origin) for weight, origin in found)
    elif test.needs_tie or condition.bond:
        limits = [(name, 1) for name in condition.above] + [(name, -1) for name in condition.below]
        own = [(name, sign) for name, sign in limits if name not in ("score", "affinity")]
        warm = row >= 0 and context.scoring.score(row) > 0
        if own:
            yield from _strongest(context, row, *own[0])
        for weight, origin in _strongest(context, row, "affinity", 1 if warm else -1):
            yield weight * (_FAINT if own else 1.0), origin


def _strongest(context: Context, row: int, variable: str, sign: int) -> list[tuple[float, Origin]]:
    """The reason that does most to push a variable one way, if the tie has any."""
    found = []
    for reason in merged(reasons_of(context, row)) if row >= 0 else ():
        size = sign * (
            reason.amount if variable == "affinity" else reason.variables.get(variable, 0.0)
        )
        if size > 0:
            cause = context.ties.causes[reason.cause]
            event = reason.seconds != UNDATED and not cause.drift
            unnamed = reason.message is None or reason.message.id.startswith("cause.")
            unnamed &= cause.explain is None
            weight = _UNNAMED_WEIGHT if unnamed else _DATED_WEIGHT if event else 1.0
            found.append((round(size * weight, 9), reason))
    if not found:
        return []
    weight, reason = max(found, key=lambda each: each[0])
    return [(weight, _origin(context, row, reason))]


def _origin(context: Context, row: int, reason: TieReason) -> Origin:
    ties, agents, dated = context.ties, context.people.by_slot, reason.seconds != UNDATED
    cause = ties.causes[reason.cause].name
    return Origin(
        cause,
        message_of(context, reason),
        reason.amount,
        reason.seconds if dated else ties.side_since.item(row),
        dated,
        agents[ties.source.item(row)],
        agents[ties.target.item(row)],
    )

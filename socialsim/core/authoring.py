"""Authoring ties."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from socialsim.engine.commands import command, reporting_command
from socialsim.inputs import checks
from socialsim.inputs.errors import SocialSimError
from socialsim.inputs.limits import MAX_TIES
from socialsim.rules.arrays import distinct, pair_keys
from socialsim.state.causes import AUTHORED
from socialsim.state.context import Context
from socialsim.state.holds import Holds
from socialsim.state.ledger import remember, set_one
from socialsim.state.messages import Message
from socialsim.state.reasons import UNDATED, HoldKind
from socialsim.state.scoring import Variable
from socialsim.state.tie_life import authored_tie, drop_tie, make_ties
from socialsim.state.zoning import classify, rescoring


@reporting_command
def set_affinity(
    context: Context,
    a: str,
    b: str,
    value: float | None,
    baseline: float | None = None,
    pinned: bool | None = None,
    *,
    reason: str | None = None,
) -> None:
    """Author the tie a→b. It decays toward `baseline`; if `pinned`, only you change it.

    None keeps what the tie had. `reason` is what `why` will say of the change.
    """
    ties = context.ties
    source, target = context.people.pair(a, b)
    value = ties.affinity_of(source, target) if value is None else value
    value = checks.number("An affinity", value, -1, 1)
    baseline = None if baseline is None else checks.number("A baseline", baseline, -1, 1)
    pinned = None if pinned is None else checks.flag("pinned", pinned)
    reason = None if reason is None else checks.text("A reason", reason)

    row = authored_tie(context, source, target)
    # What is set before the clock starts is history, and has no date.
    seconds = context.clock.now if context.clock.tick and reason else UNDATED
    message = Message("authored", text=reason) if reason else Message("cause.authored")
    change = set_one(context, row, value, AUTHORED)
    if baseline is not None and baseline != ties.baseline[row]:
        ties.baseline[row] = baseline
        change = _explain_baseline(context, row, change, seconds, message)
    _book(context, row, change, seconds, reason)
    if pinned is not None:
        ties.pinned[row] = pinned
        ties.refresh_movable(slice(row, row + 1))
    classify(context, np.array([row]), afresh=True)


@command
def set_affinities(
    context: Context,
    sources: Iterable[str],
    targets: Iterable[str],
    values: ArrayLike,
    *,
    lasting: bool = True,
) -> None:
    """`set_affinity` for many ties at once.

    Unless `lasting`, they count as having arisen by themselves, and may be forgotten.
    """
    ties = context.ties
    holders = context.people.slots_of("sources", sources)
    others = context.people.slots_of("targets", targets)
    if len(holders) != len(others):
        raise SocialSimError(f"There are {len(holders)} sources but {len(others)} targets.")
    affinities = checks.numbers("values", values, (len(holders),), -1, 1)
    lasting = checks.flag("lasting", lasting)
    if (holders == others).any():
        raise SocialSimError(f"Item {(holders == others).argmax()} ties somebody to themselves.")
    if len(distinct(pair_keys(holders, others))) < len(holders):
        raise SocialSimError("A pair is given more than once. Give each tie one value.")
    rows = ties.find_many(holders, others)
    new = rows < 0
    if len(ties) + new.sum() > MAX_TIES:
        raise SocialSimError(f"A society holds at most {MAX_TIES:,} ties.")

    rows[new] = make_ties(context, holders[new], others[new])
    ties.authored[rows] |= lasting
    ties.host_set[rows] = True
    for row in rows[ties.overflow[rows] != 0].tolist():
        context[Holds].drop_overflow(row)
    ties.write(rows, affinities, AUTHORED, author=True)
    classify(context, rows, afresh=True)


@reporting_command
def adjust_affinity(
    context: Context, a: str, b: str, amount: float, reason: str | None = None
) -> None:
    """Add `amount` to the tie a→b, stopping at ±1. `why` gives the `reason`, dated."""
    source, target = context.people.pair(a, b)
    amount = checks.number("An amount", amount, -2, 2)
    reason = None if reason is None else checks.text("A reason", reason)

    row = authored_tie(context, source, target)
    change = set_one(context, row, context.ties.affinity.item(row) + amount, AUTHORED)
    _book(context, row, change, context.clock.now, reason)
    classify(context, np.array([row]), afresh=True)


@reporting_command
def set_variable(context: Context, a: str, b: str, variable: str, value: float) -> None:
    """Author one variable of the tie a→b, such as "trust"."""
    source, target = context.people.pair(a, b)
    signed = context.library.get(Variable, variable).signed
    value = checks.number(variable, value, -1 if signed else 0, 1)

    row = authored_tie(context, source, target)
    if variable == "affinity":
        _book(context, row, set_one(context, row, value, AUTHORED), UNDATED, None)
    else:
        context.ties.variables[row, context.scoring.fields[variable]] = value
    classify(context, np.array([row]), afresh=True)


@reporting_command
def remove_tie(context: Context, a: str, b: str) -> None:
    """Remove the tie a→b, if there is one. The other direction stays, and so does any bond."""
    row = context.ties.find(*context.people.pair(a, b))
    if row >= 0:
        drop_tie(context, row, "removed")


@reporting_command
def set_prior(context: Context, a: str, b: str, points: float) -> None:
    """Add `points` to a's score for b, whenever they have a tie: goodwill, or distrust."""
    pair, points = context.people.pair(a, b), checks.number("A prior", points)
    rows = np.array([context.ties.find(*pair)])
    with rescoring(context, rows[rows >= 0]):
        context.scoring.pair_priors[pair] = points


def _book(context: Context, row: int, change: float, seconds: float, reason: str | None) -> None:
    if reason is None:
        context.ties.totals[row, context.ties.field_of(AUTHORED)] += change
    elif change:
        remember(context, row, AUTHORED, change, seconds, Message("authored", text=reason))


def _explain_baseline(
    context: Context, row: int, change: float, seconds: float, message: Message
) -> float:
    """The part of a change that leads to the baseline will never fade, so it becomes a hold.

    Returns the rest.
    """
    reasons, holds, baseline = context.reasons, context[Holds], context.ties.baseline.item(row)
    lasting = change
    for old in [each for each in reasons.of(row) if reasons.hold[each] == HoldKind.BASELINE]:
        if message.id != "authored":
            message = reasons.message(old)
        holds.release(row, old)
        lasting += reasons.amount.item(old)
        reasons.fold(row, old)
    if not baseline:
        return change
    given = min(max(lasting, min(baseline, 0.0)), max(baseline, 0.0))
    record = reasons.add(row, context.ties.field_of(AUTHORED), given, seconds, message, holds=True)
    holds.begin(row, record, HoldKind.BASELINE, baseline, math.inf)
    return change - given

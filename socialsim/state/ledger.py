"""The reasons for a tie: naming a change, taking one back, and reading them.

A tie's affinity is always the sum of its totals by cause, its memories, and what its holds gave.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

from socialsim.engine.feature import Cause
from socialsim.engine.registry import Registry
from socialsim.rules.reasons import LARGEST_SIDE, shrink
from socialsim.state.causes import FADING, TIME
from socialsim.state.context import Context
from socialsim.state.holds import Hold, Holds
from socialsim.state.memories import NONE, UNDATED, Memory
from socialsim.state.messages import Message
from socialsim.state.scoring import Variable
from socialsim.state.ties import TieSettings

# Beside a change of affinity, one of another variable counts for this much in what is remembered.
_VARIABLES_COUNT = 0.4


class Part(NamedTuple):
    """One reason, as it stands now."""

    cause: int
    amount: float
    seconds: float = UNDATED
    message: Message | None = None
    variables: Mapping[str, float] = {}
    rumor: int = 0
    record: int = NONE


def shift(
    context: Context,
    row: int,
    changes: Mapping[str, float],
    cause: Cause,
    message: Message,
    *,
    rumor: int = 0,
    lasting: tuple[float, float] = (0.0, 0.0),
    dated: float | None = None,
) -> None:
    """Move a tie's affinity or its other variables, as one dated reason. A pinned tie stays.

    `lasting` is how far it also shifts the resting level, and for how many seconds. `dated` is
    when it happened, if that was before now.
    """
    ties, fields = context.ties, context.scoring.fields
    if row < 0 or not ties.movable.item(row):
        return
    context[Registry].require_message(message.id)
    change, others = 0.0, None
    for name, amount in changes.items():
        if name == "affinity":
            change = ties.write_one(row, ties.affinity.item(row) + amount, cause)
        elif amount:
            variable = context.library.get(Variable, name)
            old, others = ties.variables.item(row, fields[name]), others or [0.0] * len(fields)
            new = ties.variables[row, fields[name]] = variable.clamp(old + amount)
            others[fields[name]] = new - old
    ties.touched.append(row)
    field, faded = ties.field_of(cause), context.counts["days_faded"]
    variables, now = tuple(others or ()), context.clock.now
    dated = now if dated is None else dated
    if lasting[0]:
        sort = "talk" if cause.drift else "deed"
        hold = Hold(sort, field, message, lasting[0], dated, lasting[1] + (now - dated), rumor)
        change -= _hold(context, row, hold, change)
    remember(context, row, Memory(field, change, dated, message, rumor, variables, faded))


def _hold(context: Context, row: int, hold: Hold, change: float) -> float:
    """Make a hold of as much of a written change as it covers, and return that much."""
    holds = context[Holds]
    hold.amount, hold.given = hold.full, math.copysign(min(abs(change), abs(hold.full)), hold.full)
    context.ties.totals[row, hold.cause] -= (given := hold.given)
    alike = [each for each in holds.add(row, hold) if each.sort == hold.sort]
    if len(alike) > context[TieSettings].max_memories:
        holds.let_fade(
            row, min(alike, key=lambda each: (each.lasts_seconds == math.inf, abs(each.amount)))
        )
    return given


def remember(context: Context, row: int, memory: Memory) -> None:
    """Give a change that has been written a name and a date of its own.

    Past `ties.max_memories`, the slightest goes back into the total of its cause.
    """
    if not (memory.amount or any(memory.variables)):
        return
    ties, store = context.ties, context.ties.memories
    records = store.records(ties.newest_memory.item(row))
    while len(records) >= context[TieSettings].max_memories:
        slightest = _slightest(context, records)
        ties.drop_memory(row, slightest)
        records.remove(slightest)
    ties.add_memory(row, memory)


def _slightest(context: Context, records: list[int]) -> int:
    """Of equals, the oldest."""
    store, least, found = context.ties.memories, math.inf, NONE
    sizes = {record: abs(store.amount.item(record)) for record in reversed(records)}
    for record in sorted(sizes, key=sizes.__getitem__):
        if (size := sizes[record]) >= least:
            break
        size += _VARIABLES_COUNT * sum(map(abs, _faded(context, *store.variables(record)).values()))
        if size < least:
            least, found = size, record
    return found


def take_back(context: Context, row: int, rumor: int, *, whole: bool = False) -> bool:
    """Undo whatever is left of what a rumor did to a tie. Returns whether the tie remembered it.

    With `whole`, a hold whose memory has gone stays too.
    """
    ties = context.ties
    if row < 0 or not ties.movable.item(row):
        return False
    parts = [part for part in parts_of(context, row) if part.rumor == rumor and part.record != NONE]
    if whole and not parts:
        return False
    for part in parts:
        stored = ties.memories.amount.item(part.record)
        ties.drop_memory(row, part.record)
        # What it had lost to fading goes with it.
        ties.totals[row, part.cause] -= stored
        ties.totals[row, ties.field_of(FADING)] += stored
        ties.write_one(row, ties.affinity.item(row) - part.amount, FADING)
        for name, amount in part.variables.items():
            place = row, context.scoring.fields[name]
            ties.variables[place] = context.library[Variable][name].clamp(
                ties.variables[place] - amount
            )
        ties.touched.append(row)
    return context[Holds].end(row, lambda hold: hold.rumor == rumor) + len(parts) > 0


def parts_of(context: Context, row: int) -> list[Part]:
    """All of a tie's reasons, with the fading since they were last settled. It changes nothing."""
    ties, store = context.ties, context.ties.memories
    totals = ties.totals[row].tolist()
    fading, totals[ties.field_of(FADING)] = totals[ties.field_of(FADING)], 0.0
    parts = [Part(cause, amount) for cause, amount in enumerate(totals) if amount]
    for record in reversed(store.records(ties.newest_memory.item(row))):
        cause, amount, seconds, message, rumor, changes, days_faded = store.read(record)
        left = _faded(context, changes, days_faded)
        parts.append(Part(cause, amount, seconds, message, left, rumor, record))

    # What has only just happened has not faded yet.
    fresh = [part for part in parts if part.seconds == context.clock.now]
    parts, fading = _shrunk([part for part in parts if part.seconds != context.clock.now], fading)
    parts, _ = _shrunk([*parts, *fresh, Part(ties.field_of(TIME), fading)], 0.0)
    for hold in context[Holds].of(row):
        seconds = UNDATED if hold.sort == "bond" else hold.began
        parts.append(Part(hold.cause, hold.given, seconds, hold.message, rumor=hold.rumor))
    return parts


def _shrunk(parts: list[Part], fading: float) -> tuple[list[Part], float]:
    pro = sum(part.amount for part in parts if part.amount > 0)
    contra = -sum(part.amount for part in parts if part.amount < 0)
    if not fading and max(pro, contra) <= LARGEST_SIDE:
        return parts, 0.0
    keep_for, keep_against, unspent = map(float, shrink(pro, contra, fading))
    return [
        part._replace(amount=part.amount * (keep_for if part.amount > 0 else keep_against))
        for part in parts
    ], unspent


def _faded(context: Context, changes: tuple[float, ...], days_faded: float) -> dict[str, float]:
    """What is left of a memory's changes to the other variables."""
    if not changes:
        return {}
    days, variables = context.counts["days_faded"] - days_faded, context.library[Variable]
    return {
        name: amount * math.exp(-variables[name].fade_per_day * days)
        for name, amount in zip(context.scoring.fields, changes, strict=False)
        if amount
    }

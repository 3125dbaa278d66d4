"""Changing one tie for a reason, taking a change back, and reading a tie's reasons."""

import itertools
import math
from collections.abc import Mapping
from functools import partial
from operator import not_
from typing import NamedTuple

from socialsim.engine.agents import GONE
from socialsim.engine.feature import Cause
from socialsim.engine.registry import Registry
from socialsim.inputs import checks
from socialsim.inputs.errors import SocialSimError
from socialsim.outputs.values import SECONDS_PER_DAY
from socialsim.rules.reasons import LARGEST_SIDE, ROUNDING, shrink
from socialsim.state.causes import FADING, TIME
from socialsim.state.context import Context
from socialsim.state.happenings import Happening, deed_message
from socialsim.state.holds import Holds
from socialsim.state.messages import Message
from socialsim.state.phrases import require_values
from socialsim.state.reasons import UNDATED, HoldKind
from socialsim.state.scoring import Variable
from socialsim.state.ties import TieSettings

# Beside a change of affinity, one of another variable counts for this much in what is remembered.
_VARIABLES_COUNT = 0.4
_NOTHING = 1e-13
FAINT = 0.005
"""`why` would print less than this as nothing, so such a deed is not remembered by name."""


class TieReason(NamedTuple):
    """One reason as it stands now, not yet in words."""

    cause: int
    amount: float
    seconds: float = UNDATED
    message: Message | None = None
    """None for the total of a cause. With a deed, it says only how they came to know of that."""
    deed: Happening | None = None
    variables: dict[str, float] = {}  # noqa: RUF012
    hold: int = HoldKind.NONE
    record: int = -1

    @property
    def is_quarrel(self) -> bool:
        return self.message is not None and self.message.id.startswith(("quarrel", "falling_out"))


def shift(
    context: Context,
    row: int,
    changes: Mapping[str, float],
    cause: Cause,
    message: Message,
    *,
    deed: Happening | None = None,
    held: float = 0.0,
    held_days: float = math.inf,
    seconds: float | None = None,
) -> None:
    """Move a tie's affinity or its other variables, as one dated reason. A pinned tie stays.

    It also shifts the resting level by `held`, for `held_days`. `seconds` is when it happened,
    if that was before now.
    """
    ties, cells = context.ties, context.ties.cells
    if row < 0 or not cells.movable[row]:
        return
    if deed is None:
        _require_words(context, message)
    feeling = changes.get("affinity")
    change = 0.0 if feeling is None else set_one(context, row, cells.affinity[row] + feeling, cause)
    others = (
        _move_variables(context, row, changes) if len(changes) > (feeling is not None) else None
    )
    ties.touched.append(row)
    if not (others or held or abs(change) > (FAINT if deed else 0.0)):
        cells.totals[ties.field_of(cause)][row] += change
        return
    now = context.clock.now
    kind = HoldKind.NONE if not held else HoldKind.TALK if cause.drift else HoldKind.DEED
    seconds = now if seconds is None else seconds
    record = remember(context, row, cause, change, seconds, message, deed, kind, bool(others))
    if others:
        stored = context.reasons.cells
        stored.days_faded[record] = context.counts["days_faded"]
        for field, amount in others.items():
            stored.variables[field][record] = amount
    if held:
        context[Holds].begin(row, record, kind, held, held_days * SECONDS_PER_DAY + now - seconds)


def _move_variables(context: Context, row: int, changes: Mapping[str, float]) -> dict[int, float]:
    """Returns how far each moved, by field."""
    variables, moved = context.library[Variable], {}
    for name, amount in changes.items():
        if amount and name != "affinity":
            variable = variables.get(name) or context.library.get(Variable, name)
            values = context.ties.cells.variables[field := context.scoring.fields[name]]
            old = values[row]
            if (new := variable.clamp(old + amount)) != old:
                values[row], moved[field] = new, new - old
    return moved


def add_hold(
    context: Context,
    row: int,
    amount: float,
    cause: Cause,
    message: Message,
    *,
    days: float = math.inf,
    max_stacks: int = 1,
) -> None:
    """Hold a tie `amount` higher or lower, for `days` or until `remove_hold`.

    Holds with the same cause and `message.kind` stack. One past `max_stacks` replaces the oldest.
    """
    amount = checks.number("An amount", amount, -1, 1)
    if not (days > 0 and max_stacks > 0):
        raise SocialSimError("A hold's days and max_stacks must be more than 0.")
    _require_words(context, message)
    if row >= 0:
        holds = context[Holds]
        stacks = holds.named(row, cause, message.kind)
        for record in stacks[: max(len(stacks) + 1 - max_stacks, 0)]:
            holds.end(row, record)
        holds.add(row, HoldKind.MODIFIER, amount, cause, message, days * SECONDS_PER_DAY)


def remove_hold(context: Context, row: int, cause: Cause, kind: str | None = None) -> bool:
    """End every stack of a hold, taking back only what it gave. Returns whether it was there."""
    holds = context[Holds]
    for record in (stacks := holds.named(row, cause, kind)):
        holds.end(row, record)
    return bool(stacks)


def set_one(context: Context, row: int, value: float, cause: Cause) -> float:
    """Give a tie a new affinity, clamped. Returns the change, which the caller must book."""
    if value != value:
        raise SocialSimError(f"An affinity must be a number, but {cause.name!r} wrote NaN.")
    cells = context.ties.cells
    new = 1.0 if value > 1.0 else -1.0 if value < -1.0 else value
    if cause.drift and cells.anchor[row]:
        new = context.ties.held_back(row, new)
    change: float = new - cells.affinity[row]
    if change and cells.overflow[row]:
        context[Holds].drop_overflow(row)
    cells.affinity[row] = new
    return change


def remember(
    context: Context,
    row: int,
    cause: Cause,
    change: float,
    seconds: float,
    message: Message,
    deed: Happening | None = None,
    hold: int = HoldKind.NONE,
    has_variables: bool = False,
) -> int:
    """Book a change that has been made as a reason of its own, and return its record.

    A tie keeps `ties.max_memories` of each kind. Past that, the slightest goes.
    """
    reasons, most = context.reasons, context[TieSettings].max_memories
    if len(records := reasons.of(row)) >= most:
        alike = [each for each in reversed(records) if reasons.cells.hold[each] == hold]
        while len(alike) >= most:
            alike.remove(slightest := min(alike, key=partial(_weight, context)))
            if hold:
                context[Holds].release(row, slightest)
            reasons.fold(row, slightest)
    field = context.ties.field_of(cause)
    return reasons.add(
        row, field, change, seconds, message, deed, holds=hold > 0, has_variables=has_variables
    )


def take_back(context: Context, row: int, deed: Happening) -> bool:
    """Undo whatever is left of what a deed did to a tie. Returns whether the tie remembered it."""
    ties = context.ties
    if row < 0 or not ties.cells.movable[row]:
        return False
    if not any(context.reasons.cells.deed[each] is deed for each in context.reasons.of(row)):
        return False
    context[Holds].drop_overflow(row)
    for reason in [each for each in reasons_of(context, row) if each.deed is deed]:
        if reason.hold:
            context[Holds].release(row, reason.record)
        context.reasons.remove(row, reason.record)
        set_one(context, row, ties.cells.affinity[row] - reason.amount, FADING)
        for name, amount in reason.variables.items():
            values = ties.cells.variables[context.scoring.fields[name]]
            left = context.library[Variable][name].clamp(values[row] - amount)
            values[row] = left if abs(left) > ROUNDING else 0.0
    ties.touched.append(row)
    return True


def reasons_of(context: Context, row: int) -> list[TieReason]:
    """All of a tie's reasons, with the fading since they were last settled. It changes nothing."""
    ties, cells, now = context.ties, context.reasons.cells, context.clock.now
    records, totals = context.reasons.of(row)[::-1], ties.totals[row].tolist()
    amounts, held = [cells.amount[each] for each in records], [cells.held[each] for each in records]
    fading = ties.cells.affinity[row] + ties.cells.overflow[row] - sum(totals + amounts + held)
    if abs(fading) < ROUNDING and (largest := max(totals, key=abs)):
        # Rounding is no reason, and shrinks none.
        totals[totals.index(largest)], fading = largest + fading, 0.0

    # What has only just happened has not faded yet, and what a hold had no room for goes last.
    unfelt = [amount * lasting < 0 for amount, lasting in zip(amounts, held, strict=True)]
    if abs(fading) > _NOTHING:
        spared = [
            cells.seconds[each] == now or last for each, last in zip(records, unfelt, strict=True)
        ]
        totals, amounts, fading = _shrunk(totals, amounts, spared, fading)
        if abs(fading) > _NOTHING and any(unfelt):
            totals, amounts, fading = _shrunk(
                totals, amounts, [not each for each in unfelt], fading
            )
        totals[ties.field_of(TIME)] += fading
    if sum(map(abs, totals + amounts)) > LARGEST_SIDE:
        totals, amounts, _ = _shrunk(totals, amounts, unfelt, 0.0)

    no_room = context[Holds].overflow_shares(row) if ties.cells.overflow[row] else {}
    return [TieReason(cause, amount) for cause, amount in enumerate(totals) if amount] + [
        TieReason(
            cells.cause[record],
            amount + lasting - no_room.get(record, 0.0),
            cells.seconds[record],
            context.reasons.message(record),
            cells.deed[record],
            _variables_left(context, record),
            cells.hold[record],
            record,
        )
        for record, amount, lasting in zip(records, amounts, held, strict=True)
    ]


def message_of(context: Context, reason: TieReason) -> Message:
    """All that it says."""
    if reason.message is None:
        return Message(f"cause.{context.ties.causes[reason.cause].name}")
    if reason.message.id == "bond" and (whom := reason.message.actor):
        is_late = whom.slot == GONE or context.people.cells.dead[whom.slot]
        return reason.message._replace(id="late_bond") if is_late else reason.message
    if reason.deed is None or not reason.message.id.startswith("deed."):
        return reason.message
    return deed_message(context.library, reason.deed, reason.message.id, reason.message.via)


def _shrunk(
    totals: list[float], amounts: list[float], spared: list[bool], fading: float
) -> tuple[list[float], list[float], float]:
    """The totals and the amounts after that fading, and the fading that found nothing to shrink."""
    pro = contra = 0.0
    for amount in filter(None, (*totals, *itertools.compress(amounts, map(not_, spared)))):
        pro, contra = (pro + amount, contra) if amount > 0 else (pro, contra - amount)
    up, down, unspent = shrink(pro, contra, fading)
    pairs = zip(amounts, spared, strict=True)
    return (
        [each and each * (up if each > 0 else down) for each in totals],
        [each if stays else each * (up if each > 0 else down) for each, stays in pairs],
        unspent,
    )


def _variables_left(context: Context, record: int) -> dict[str, float]:
    cells, left = context.reasons.cells, {}
    for name, values in zip(context.scoring.fields, cells.variables, strict=False):
        if amount := values[record]:
            days = context.counts["days_faded"] - cells.days_faded[record]
            left[name] = amount * math.exp(-context.library[Variable][name].fade_per_day * days)
    return left


def _weight(context: Context, record: int) -> tuple[bool, float]:
    """What lasts for good goes last."""
    cells = context.reasons.cells
    if cells.hold[record]:
        return cells.lasts_seconds[record] == math.inf, abs(cells.held[record])
    others = sum(map(abs, _variables_left(context, record).values()))
    return False, abs(cells.amount[record]) + _VARIABLES_COUNT * others


def _require_words(context: Context, message: Message) -> None:
    context[Registry].require_message(message.id)
    if message.id in context[Registry].messages:
        require_values(context, message)

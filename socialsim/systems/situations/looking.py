"""When situations begin and end: at once where a call or a deed has struck, otherwise in rounds."""

import heapq
import math
from collections.abc import Callable, Collection
from enum import Enum, auto

import numpy as np

from socialsim.rules.arrays import Ints
from socialsim.state.context import Context
from socialsim.systems.situations.causes import origin_of
from socialsim.systems.situations.conditions import Cast
from socialsim.systems.situations.data import (
    ActiveSituation,
    SituationBegan,
    SituationEnded,
    Situations,
    SituationSettings,
)
from socialsim.systems.situations.patterns import Pair, Pattern
from socialsim.systems.situations.words import describe
from socialsim.values import SECONDS_PER_DAY

_PEOPLE_PER_QUOTA = 25
# For that many people: with so many standing no quota stretches, and with so many nothing arises.
_BUSY, _FULL = 9, 12
_BATCH_PEOPLE = 64
_LEAST_TICKS_A_ROUND, _TICKS_A_BATCH = 48, 32
_DAYS_A_ROUND_IN_TOWN = 3
MOST_AT_ONCE = 1000
"""A change to more people than this is left to the rounds."""


class Occasion(Enum):
    ROUND = auto()
    DEED = auto()
    """A grave deed, or one that some kind names, was done during a tick."""
    CALL = auto()
    BULK = auto()
    """A scene, a load, a definition or a call on many ties."""


def take_turn(context: Context) -> None:
    """A round looks at everyone, a batch of neighbouring slots at a time.

    In a town it looks for one kind at a time, so that no tick takes long.
    """
    people = context.people
    kinds = list(context[Situations].patterns) if people.extent > MOST_AT_ONCE else [None]
    for turn in _turns_due(context, len(kinds)):
        batch, kind = divmod(turn, len(kinds))
        first = batch * _BATCH_PEOPLE
        slots = first + people.present[first : first + _BATCH_PEOPLE].nonzero()[0]
        look_among(context, slots, Occasion.ROUND, kinds[kind])


def _turns_due(context: Context, turns_a_batch: int) -> list[int]:
    """A round's turns are spread evenly over its ticks."""
    clock, extent = context.clock, context.people.extent
    batches = math.ceil(extent / _BATCH_PEOPLE)
    days = _DAYS_A_ROUND_IN_TOWN if extent > MOST_AT_ONCE else 1
    ticks = max(_LEAST_TICKS_A_ROUND, batches * _TICKS_A_BATCH)
    ticks = max(min(ticks, int(days * SECONDS_PER_DAY // clock.dt_seconds)), 1)
    turns = batches * turns_a_batch
    due = range((clock.tick - 1) * turns // ticks, clock.tick * turns // ticks)
    return [turn % turns for turn in due]


def look_at_everyone(context: Context, kind: str | None = None) -> None:
    if len(context.people) <= MOST_AT_ONCE:
        look_among(context, np.sort(context.people.slots()), kind=kind)


def look_among(
    context: Context, slots: Ints, occasion: Occasion = Occasion.BULK, kind: str | None = None
) -> None:
    table, now = context[Situations], context.clock.now

    def search(pattern: Pattern) -> list[Cast]:
        name, may_rest = pattern.kind.name, occasion is Occasion.ROUND
        return pattern.among(
            context,
            slots,
            lambda key: (
                key in table.by_kind[name] or (may_rest and table.is_resting(name, key, now))
            ),
        )

    _look(context, slots.tolist(), search, occasion, kind)


def look_where_marked(context: Context) -> None:
    table, present = context[Situations], context.people.present.item
    if table.in_bulk:
        slots, table.in_bulk = [slot for slot in sorted(table.in_bulk) if present(slot)], set()
        look_among(context, np.array(slots, np.intp))
    if table.pairs or table.people:
        pairs = [
            Pair.of(context, a, b) for a, b in sorted(table.pairs) if present(a) and present(b)
        ]
        people = sorted(filter(present, table.people.union(*table.pairs)))
        table.pairs, table.people = set(), set()
        occasion = Occasion.DEED if context.simulation.ticking else Occasion.CALL
        _look(context, people, lambda pattern: pattern.around(context, pairs, people), occasion)


def end(context: Context, standing: ActiveSituation) -> None:
    """One that nobody has been told of goes without a word."""
    table = context[Situations]
    table.drop(standing)
    if table.begun.pop((standing.kind, standing.key), None) is None:
        table.ended.append((standing, table.patterns[standing.kind].kind.text))


def finish_tick(context: Context) -> None:
    """Events wait for a tick, so that the steps of a host's setting up cancel out."""
    look_where_marked(context)
    table = context[Situations]
    if table.ended or table.begun:
        for standing, text in table.ended:
            _announce(context, SituationEnded, standing, text)
        for standing in table.begun.values():
            _announce(context, SituationBegan, standing, table.patterns[standing.kind].kind.text)
        table.begun, table.ended = {}, []


def _look(
    context: Context,
    slots: Collection[int],
    search: Callable[[Pattern], list[Cast]],
    occasion: Occasion,
    kind: str | None = None,
) -> None:
    table, now = context[Situations], context.clock.now
    for standing in table.of(slots):
        if kind in (None, standing.kind):
            _review(context, table.patterns[standing.kind], standing, occasion)
    for slot in table.resting.keys() & slots if occasion is Occasion.ROUND else ():
        table.resting[slot] = {each: at for each, at in table.resting[slot].items() if at > now}
    for pattern in table.patterns.values() if kind is None else [table.patterns[kind]]:
        if _may_begin(context, pattern, occasion) and (casts := search(pattern)):
            _begin_strongest(context, pattern, casts, occasion)


def _may_begin(context: Context, pattern: Pattern, occasion: Occasion) -> bool:
    if pattern.dead and not np.count_nonzero(context.people.dead):
        return False
    if not pattern.kind.most or occasion is Occasion.CALL:
        return True
    fullness = len(context[Situations].by_kind[pattern.kind.name]) / _quota(context, pattern)
    return _strength_needed(context, occasion, fullness, 0.0) < math.inf


def _review(
    context: Context, pattern: Pattern, standing: ActiveSituation, occasion: Occasion
) -> None:
    settings, cast, now = context[SituationSettings], standing.cast, context.clock.now
    days, rest_days = (now - standing.since) / SECONDS_PER_DAY, settings.rest_days
    if days >= (pattern.kind.lasts_days or math.inf):
        # It must not begin again for the same old reason.
        rest_days = max(rest_days, pattern.longest_memory_days - days)
    elif pattern.can_fill(context, cast):
        gently = occasion in (Occasion.ROUND, Occasion.DEED)
        if (gently and days < settings.least_days) or pattern.lasts(context, cast):
            return
    end(context, standing)
    if days:
        resting = context[Situations].resting[standing.key[0]]
        resting[standing.kind, standing.key] = now + rest_days * SECONDS_PER_DAY


def _begin_strongest(
    context: Context, pattern: Pattern, casts: list[Cast], occasion: Occasion
) -> None:
    table, kind, now = context[Situations], pattern.kind, context.clock.now
    taken, agents = table.by_kind[kind.name], context.people.by_slot
    casts = [cast for cast in casts if pattern.key(cast) not in taken]
    quota = _quota(context, pattern)
    strongest: list[float] = []
    if quota and casts and len(taken) + len(casts) > quota:
        strongest = sorted(each.strength for each in taken.values())[-quota:]
    strengths = zip(pattern.strengths(context, casts), casts, strict=True)
    ranked = [(-strength, list(cast.values()), cast) for strength, cast in strengths]
    for weakness, slots, cast in sorted(ranked, key=lambda each: each[:2]):
        key, strength = pattern.key(cast), -weakness
        full = quota and len(strongest) >= quota
        if quota and strength < _strength_needed(
            context, occasion, len(taken) / quota, strongest[0] if full else 0.0
        ):
            return
        resting = table.is_resting(kind.name, key, now)
        if key in taken or (resting and occasion is Occasion.ROUND):
            continue
        if _said_already(table, pattern, slots) or not pattern.lasts(context, cast):
            continue
        origin = origin_of(context, pattern, cast)
        if resting and origin.seconds < now:
            continue
        roles = {role: agents[slot] for role, slot in cast.items()}
        table.put(standing := ActiveSituation(kind.name, key, roles, now, strength, origin))
        (heapq.heappushpop if full else heapq.heappush)(strongest, strength)
        table.begun[kind.name, key] = standing


def _strength_needed(
    context: Context, occasion: Occasion, fullness: float, weakest: float
) -> float:
    """`fullness` is the share of its quota that is taken.

    Once that is full, `weakest` is the least strength within it. What arises by itself must be
    clearly stronger than that; what the host brings about need be only half as strong.
    """
    if occasion is Occasion.CALL:
        return weakest * (0.5 if fullness < 2 else 1.0)
    standing = sum(map(len, context[Situations].by_kind.values())) / _shares(context)
    if fullness >= 2 or standing >= (_BUSY if fullness >= 1 else _FULL):
        return math.inf
    return weakest * (0.5 if occasion is Occasion.BULK else 1.5)


def _quota(context: Context, pattern: Pattern) -> int:
    return (pattern.kind.most or 0) * _shares(context)


def _shares(context: Context) -> int:
    return max(math.ceil(len(context.people) / _PEOPLE_PER_QUOTA), 1)


def _said_already(table: Situations, pattern: Pattern, slots: list[int]) -> bool:
    return any(
        each.kind in pattern.kind.yields_to and set(slots) <= set(each.cast.values())
        for each in table.of(slots[:1])
    )


def _announce(
    context: Context,
    event: type[SituationBegan | SituationEnded],
    standing: ActiveSituation,
    text: str | None,
) -> None:
    if context.wants(event):
        told = describe(context, standing, text)
        context.emit(event, told.kind, told.roles, told.text, told.since, told.cause, told.title)

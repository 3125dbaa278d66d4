"""When situations begin and end: at once where a call or a deed has struck, otherwise in rounds."""

import heapq
import math
from collections.abc import Callable, Collection

import numpy as np

from socialsim.rules.arrays import Ints
from socialsim.state.context import Context
from socialsim.systems.situations.causes import origin_of
from socialsim.systems.situations.conditions import Cast
from socialsim.systems.situations.data import (
    SituationBegan,
    SituationEnded,
    Situations,
    SituationSettings,
    Standing,
)
from socialsim.systems.situations.patterns import Pair, Pattern
from socialsim.systems.situations.words import describe
from socialsim.values import SECONDS_PER_DAY

_PEOPLE_PER_QUOTA = 25
# How strong one must be beside those that fill its kind's quota. What the host does is let in.
_BAR_BY_ITSELF, _BAR_OTHERWISE = 1.5, 0.5
_BATCH_PEOPLE = 64
_LEAST_TICKS_A_ROUND, _TICKS_A_BATCH = 48, 32
_DAYS_A_ROUND_IN_TOWN = 3
MOST_AT_ONCE = 1000
"""A change to more people than this is left to the rounds."""


def take_turn(context: Context) -> None:
    """A round looks at everyone, a batch of neighbouring slots at a time."""
    clock, people = context.clock, context.people
    batches = math.ceil(people.extent / _BATCH_PEOPLE)
    ticks = max(_LEAST_TICKS_A_ROUND, batches * _TICKS_A_BATCH)
    days = 1 if people.extent <= MOST_AT_ONCE else _DAYS_A_ROUND_IN_TOWN
    ticks = max(min(ticks, int(days * SECONDS_PER_DAY // clock.dt_seconds)), 1)
    for turn in range((clock.tick - 1) * batches // ticks, clock.tick * batches // ticks):
        first = turn % batches * _BATCH_PEOPLE
        slots = first + people.present[first : first + _BATCH_PEOPLE].nonzero()[0]
        look_among(context, slots, by_itself=True)


def look_at_everyone(context: Context, kind: str | None = None) -> None:
    if len(context.people) <= MOST_AT_ONCE:
        look_among(context, np.sort(context.people.slots()), kind=kind)


def look_among(
    context: Context, slots: Ints, *, by_itself: bool = False, kind: str | None = None
) -> None:
    def search(pattern: Pattern) -> list[Cast]:
        if kind not in (None, pattern.kind.name):
            return []
        return pattern.among(context, slots, context[Situations].by_kind[pattern.kind.name])

    _look(context, slots.tolist(), search, by_itself)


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
        _look(context, people, lambda pattern: pattern.around(context, pairs, people), False)


def end(context: Context, standing: Standing) -> None:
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
    by_itself: bool,
) -> None:
    table, now = context[Situations], context.clock.now
    for standing in table.of(slots):
        _review(context, table.patterns[standing.kind], standing, by_itself)
    for slot in table.resting.keys() & slots if by_itself else ():
        table.resting[slot] = {each: at for each, at in table.resting[slot].items() if at > now}
    for pattern in table.patterns.values():
        if pattern.dead and not context.people.dead.any():
            continue
        if casts := search(pattern):
            _begin_strongest(context, pattern, casts, by_itself)


def _review(context: Context, pattern: Pattern, standing: Standing, by_itself: bool) -> None:
    settings, cast, now = context[SituationSettings], standing.cast, context.clock.now
    days, rest_days = (now - standing.since) / SECONDS_PER_DAY, settings.rest_days
    if days >= (pattern.kind.lasts_days or math.inf):
        # It must not begin again for the same old reason.
        rest_days = max(rest_days, pattern.longest_memory_days - days)
    elif pattern.can_fill(context, cast):
        gently = by_itself or context.simulation.ticking
        if (gently and days < settings.least_days) or pattern.lasts(context, cast):
            return
    end(context, standing)
    if days:
        resting = context[Situations].resting[standing.key[0]]
        resting[standing.kind, standing.key] = now + rest_days * SECONDS_PER_DAY


def _begin_strongest(
    context: Context, pattern: Pattern, casts: list[Cast], by_itself: bool
) -> None:
    table, kind, now = context[Situations], pattern.kind, context.clock.now
    taken, agents = table.by_kind[kind.name], context.people.by_slot
    casts = [cast for cast in casts if pattern.key(cast) not in taken]
    quota = (kind.most or 0) * math.ceil(len(context.people) / _PEOPLE_PER_QUOTA)
    strongest: list[float] = []
    if quota and casts and len(taken) + len(casts) > quota:
        strongest = sorted(each.strength for each in taken.values())[-quota:]
    ranked = [(-pattern.strength(context, cast), list(cast.values()), cast) for cast in casts]
    for weakness, slots, cast in sorted(ranked, key=lambda each: each[:2]):
        key, strength = pattern.key(cast), -weakness
        full = quota and len(strongest) >= quota
        if full and strength < strongest[0] * (_BAR_BY_ITSELF if by_itself else _BAR_OTHERWISE):
            return
        resting = table.resting.get(key[0], {}).get((kind.name, key), 0.0) > now
        if key in taken or _said_already(table, pattern, slots) or not pattern.lasts(context, cast):
            continue
        roles = {role: agents[slot] for role, slot in cast.items()}
        if resting and by_itself:
            continue
        origin = origin_of(context, pattern, cast)
        if resting and origin.seconds < now:
            continue
        table.put(standing := Standing(kind.name, key, roles, now, strength, origin))
        (heapq.heappushpop if full else heapq.heappush)(strongest, strength)
        table.begun[kind.name, key] = standing


def _said_already(table: Situations, pattern: Pattern, slots: list[int]) -> bool:
    return any(
        each.kind in pattern.kind.yields_to and set(slots) <= set(each.cast.values())
        for each in table.of(slots[:1])
    )


def _announce(
    context: Context,
    event: type[SituationBegan | SituationEnded],
    standing: Standing,
    text: str | None,
) -> None:
    if context.wants(event):
        told = describe(context, standing, text)
        context.emit(event, told.kind, told.roles, told.text, told.since, told.cause, told.title)

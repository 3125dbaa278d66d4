"""Finds which situations have begun and ended, when a host asks or watches for them."""

import heapq
import itertools
import math
from collections import defaultdict

import numpy as np

from socialsim.asking.situations.causes import Origin, origin_of
from socialsim.asking.situations.conditions import Cast
from socialsim.asking.situations.data import (
    ActiveSituation,
    Seen,
    SituationBegan,
    SituationEnded,
    Situations,
    SituationSettings,
)
from socialsim.asking.situations.kinds import SituationKind
from socialsim.asking.situations.patterns import Pattern
from socialsim.asking.situations.popularity import Popularity
from socialsim.asking.situations.words import describe
from socialsim.engine.agents import GONE
from socialsim.outputs.values import SECONDS_PER_DAY
from socialsim.rules.arrays import Ints, distinct
from socialsim.state.context import Context
from socialsim.state.interests import is_minor
from socialsim.state.people import Edits

_PEOPLE_PER_QUOTA = 25
# For that many people: with so many standing no quota stretches, and with so many nothing arises.
_BUSY, _FULL = 9, 12
_BATCH_PEOPLE = 64
_LEAST_TICKS_A_ROUND, _TICKS_A_BATCH = 48, 32
_DAYS_A_ROUND_IN_TOWN = 3
# A change to more people than this is left to the rounds.
_MOST_AT_ONCE = 1000


def catch_up(context: Context) -> None:
    """Look where calls and grave deeds have struck, and take the rounds' turns that are due."""
    table, people, clock = context[Situations], context.people, context.clock
    kinds_changed, seen = _follow_kinds(context), table.seen
    flags = context[Edits].edited[: people.extent]
    edited = set((people.slots() if kinds_changed else flags.nonzero()[0]).tolist())
    if not edited and (seen.tick, seen.happenings) == (clock.tick, context.happenings.next_id):
        return
    context[Popularity].forget()
    flags[:] = False
    if len(edited) > _MOST_AT_ONCE:
        edited.clear()
    if 0 < len(struck := edited | _in_grave_deeds(context, seen.happenings)) <= _MOST_AT_ONCE:
        _look(context, np.array(sorted(struck), np.intp), edited, widen=True)
    turn = _take_turns(context, seen)
    table.seen = Seen(clock.tick, clock.now, context.happenings.next_id, turn)


def announce(context: Context) -> None:
    """Events wait for the end of a tick, so that the steps of a host's setting up cancel out."""
    table = context[Situations]
    if context.is_watched(SituationBegan) or context.is_watched(SituationEnded):
        catch_up(context)
        for standing, text in table.ended:
            _emit(context, SituationEnded, standing, text)
        for standing in table.begun.values():
            _emit(context, SituationBegan, standing, table.patterns[standing.kind].kind.text)
    if table.ended or table.begun:
        table.begun, table.ended = {}, []


def _follow_kinds(context: Context) -> bool:
    """End those whose kind has changed or gone. Returns whether any kind has."""
    table, kinds = context[Situations], context.library[SituationKind]
    if list(map(id, kinds.values())) == [id(each.kind) for each in table.patterns.values()]:
        return False
    for name, pattern in table.patterns.items():
        if pattern.kind != kinds.get(name):
            for _, standing in sorted(table.by_kind[name].items()):
                table.end(standing)
    table.patterns = {name: Pattern(kind) for name, kind in kinds.items()}
    return True


def _in_grave_deeds(context: Context, first_id: int) -> set[int]:
    slots: set[int] = set()
    for deed in reversed(context.happenings.by_id.values()):
        if deed.id < first_id:
            break
        if deed.kind.grave:
            slots.update(deed.knowers, (deed.actor.slot, deed.target.slot))
    return slots - {GONE}


def _take_turns(context: Context, seen: Seen) -> float:
    """A round looks at everyone, a batch at a time; in a town, also a kind at a time."""
    people, clock = context.people, context.clock
    town, batches = people.extent > _MOST_AT_ONCE, math.ceil(people.extent / _BATCH_PEOPLE)
    kinds = list(context[Situations].patterns) if town else [None]
    by_ticks = (clock.tick - seen.tick) / max(_LEAST_TICKS_A_ROUND, batches * _TICKS_A_BATCH)
    days = (clock.now - seen.seconds) / SECONDS_PER_DAY if clock.tick > seen.tick else 0.0
    rounds = max(by_ticks, days / (_DAYS_A_ROUND_IN_TOWN if town else 1))
    turns = batches * len(kinds)
    reached = seen.turn + min(rounds, 1.0) * turns
    due: defaultdict[str | None, list[int]] = defaultdict(list)
    for turn in range(int(seen.turn + 1e-6), int(reached + 1e-6)):
        batch, kind = divmod(turn % turns, len(kinds))
        due[kinds[kind]].append(batch)
    for name, own in due.items():
        slots = (np.array(sorted(own))[:, None] * _BATCH_PEOPLE + np.arange(_BATCH_PEOPLE)).ravel()
        slots = slots[slots < people.extent]
        _look(context, slots[people.present[slots]], set(), name)
    return reached


def _look(
    context: Context, slots: Ints, edited: set[int], only: str | None = None, *, widen: bool = False
) -> None:
    """What involves the `edited` is the host's doing, and so begins and ends more readily."""
    table, now, own = context[Situations], context.clock.now, slots.tolist()
    for standing in table.of(own):
        if only in (None, standing.kind):
            _review(context, table.patterns[standing.kind], standing, edited)
    for slot in table.resting.keys() & own:
        table.resting[slot] = {each: at for each, at in table.resting[slot].items() if at > now}
    for name, pattern in table.patterns.items():
        if only not in (None, name) or not _may_begin(context, pattern, bool(edited)):
            continue
        # A search starts from two roles, and a change may lie beyond those.
        starts = _with_neighbours(context, slots) if widen and len(pattern.roles) > 2 else slots
        if casts := pattern.among(context, starts, table.by_kind[name].__contains__):
            _begin_strongest(context, pattern, casts, edited)


def _with_neighbours(context: Context, slots: Ints) -> Ints:
    if len(context.people) <= _BATCH_PEOPLE:
        return context.people.slots()
    return distinct(np.append(slots, context.ties.target[context.ties.rows_of_many(slots)[0]]))


def _may_begin(context: Context, pattern: Pattern, by_call: bool) -> bool:
    if pattern.dead and not np.count_nonzero(context.people.dead):
        return False
    if by_call or not pattern.kind.most:
        return True
    fullness = len(context[Situations].by_kind[pattern.kind.name]) / _quota(context, pattern)
    return _strength_needed(context, by_call, fullness, 0.0) < math.inf


def _review(
    context: Context, pattern: Pattern, standing: ActiveSituation, edited: set[int]
) -> None:
    settings, cast, now = context[SituationSettings], standing.cast, context.clock.now
    days, rest_days = (now - standing.since) / SECONDS_PER_DAY, settings.rest_days
    if days >= (pattern.kind.lasts_days or math.inf):
        # It must not begin again for the same old reason.
        rest_days = max(rest_days, pattern.longest_memory_days - days)
    elif pattern.can_fill(context, cast):
        too_soon = days < settings.least_days and edited.isdisjoint(cast.values())
        if too_soon or pattern.lasts(context, cast):
            return
    context[Situations].end(standing)
    if days:
        resting = context[Situations].resting[standing.key[0]]
        resting[standing.kind, standing.key] = now + rest_days * SECONDS_PER_DAY


def _begin_strongest(
    context: Context, pattern: Pattern, casts: list[Cast], edited: set[int]
) -> None:
    table, kind, now = context[Situations], pattern.kind, context.clock.now
    taken = table.by_kind[kind.name]
    agents = context.people.by_slot
    quota = _quota(context, pattern)
    strongest = sorted(each.strength for each in taken.values())[-quota:]
    strengths = zip(pattern.strengths(context, casts), casts, strict=True)
    ranked = [(-strength, list(cast.values()), cast) for strength, cast in strengths]
    for weakness, slots, cast in sorted(ranked, key=lambda each: each[:2]):
        key, strength, by_call = pattern.key(cast), -weakness, not edited.isdisjoint(slots)
        full = quota and len(strongest) >= quota
        weakest = strongest[0] if full else 0.0
        if quota and strength < _strength_needed(context, by_call, len(taken) / quota, weakest):
            continue
        if kind.name == "feud" and kind.text is None and any(is_minor(context, at) for at in slots):
            continue
        if key in taken or _said_already(table, pattern, slots) or not pattern.lasts(context, cast):
            continue
        origin = origin_of(context, pattern, cast)
        if kind.text is None and not _is_a_story(context, pattern, origin):
            continue
        is_new = origin.seconds > table.seen.seconds or origin.seconds == now
        if table.is_resting(kind.name, key, now) and not (is_new and (by_call or not quota)):
            continue
        since = _began_at(
            context, slots if any(c.zone for c in kind.when) or not origin.dated else [], origin
        )
        if now - since < (kind.lasts_days or math.inf) * SECONDS_PER_DAY:
            roles = {role: agents[slot] for role, slot in cast.items()}
            table.put(standing := ActiveSituation(kind.name, key, roles, since, strength, origin))
            (heapq.heappushpop if full else heapq.heappush)(strongest, strength)
            table.begun[kind.name, key] = standing


def _is_a_story(context: Context, pattern: Pattern, origin: Origin) -> bool:
    """A built-in situation needs more than a clash of manners, and a recent cause."""
    if not origin.dated:
        is_drift = origin.message.id.startswith(("manner.", "talk.", "triad.", "dyad."))
        return not (is_drift and context.is_on("encounters"))
    age_days = (context.clock.now - origin.seconds) / SECONDS_PER_DAY
    return origin.cause == "authored" or age_days < (pattern.kind.lasts_days or math.inf)


def _began_at(context: Context, slots: list[int], origin: Origin) -> float:
    """If nobody has looked for a while, it dates from its cause or from its ties' last turn."""
    ties, now, looked_at = context.ties, context.clock.now, context[Situations].seen.seconds
    rows = (ties.find(*pair) for pair in itertools.permutations(slots, 2))
    latest = max([origin.seconds, *(ties.side_since.item(row) for row in rows if row >= 0)])
    return now if latest < looked_at else min(latest, now)


def _strength_needed(context: Context, by_call: bool, fullness: float, weakest: float) -> float:
    """`fullness` is the share of its quota that is taken.

    Once that is full, `weakest` is the least strength within it. What arises by itself must be
    clearly stronger than that; what the host brings about need be only half as strong.
    """
    if by_call:
        return weakest * (0.5 if fullness < 2 else 1.05)
    standing = sum(map(len, context[Situations].by_kind.values())) / _shares(context)
    if fullness >= 2 or standing >= (_BUSY if fullness >= 1 else _FULL):
        return math.inf
    return weakest * 1.5


def _quota(context: Context, pattern: Pattern) -> int:
    return (pattern.kind.most or 0) * _shares(context)


def _shares(context: Context) -> int:
    return max(math.ceil(len(context.people) / _PEOPLE_PER_QUOTA), 1)


def _said_already(table: Situations, pattern: Pattern, slots: list[int]) -> bool:
    return any(
        each.kind in pattern.kind.yields_to and set(slots) <= set(each.cast.values())
        for each in table.of(slots[:1])
    )


def _emit(
    context: Context,
    event: type[SituationBegan | SituationEnded],
    standing: ActiveSituation,
    text: str | None,
) -> None:
    told = describe(context, standing, text)
    context.emit(event, told.kind, told.roles, told.text, told.since, told.cause, told.title)

"""The contact graph's upkeep, and the weights that scores are made of."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from socialsim.features import (
    SECONDS_PER_DAY,
    ClockSettings,
    Contacts,
    Context,
    Group,
    Interaction,
    idle_rows,
)
from socialsim.rules.arrays import (
    Floats,
    Ints,
    batches,
    distinct,
    owners,
    pair_keys,
    split_keys,
    sums_by,
)
from socialsim.rules.space import Vicinity
from socialsim.systems.clusters.census import ClusterTurns, Migrants
from socialsim.systems.clusters.settings import ClusterSettings

_WHOLE_GROUP = 200
_MOST_NEARBY = 32


class Links(NamedTuple):
    """The weights of some people, end to end. `holder` indexes `people`; `other` is a slot."""

    people: Ints
    holder: Ints
    other: Ints
    weight: Floats
    strength: Floats
    """Each person's positive weights, summed."""
    usual: Floats
    """Each person's mean positive weight, in which a contact counts as much as it weighs."""


def links_of(context: Context, people: Ints) -> Links:
    contacts, settings = context[Contacts], context[ClusterSettings]
    other, weight, counts = contacts.of_many(people)
    holder = owners(counts)
    if settings.weight_exponent != 1:
        weight **= settings.weight_exponent
    positive = weight
    if settings.affinity_weight:
        felt_keys, felt = _feelings(context, people)
        keys = np.append(pair_keys(holder, other), felt_keys)
        pairs = distinct(keys)
        weight = sums_by(
            pairs.searchsorted(keys), np.append(weight, settings.affinity_weight * felt), len(pairs)
        )
        holder, other = split_keys(pairs[weight != 0])
        weight = weight[weight != 0]
        positive = np.maximum(weight, 0.0)
    strength = sums_by(holder, positive, len(people))
    usual = sums_by(holder, positive * positive, len(people)) / np.maximum(strength, 1e-300)
    return Links(people, holder, other, weight, strength, usual)


def _feelings(context: Context, people: Ints) -> tuple[Ints, Floats]:
    """The mean of each pair's ties. Both feel it, or one would chase the other for ever."""
    ties = context.ties
    rows, counts = ties.rows_of_many(people)
    number = np.full(context.people.extent, -1)
    number[people] = np.arange(len(people))
    one_way = (ties.reverse[: ties.extent] == np.arange(ties.extent)).nonzero()[0]
    incoming = one_way[ties.live[one_way] & (number[ties.target[one_way]] >= 0)]
    keys = np.append(
        pair_keys(owners(counts), ties.target[rows]),
        pair_keys(number[ties.target[incoming]], ties.source[incoming]),
    )
    rows = np.append(rows, incoming)
    with ties.hiding(idle_rows(context), 0.0):
        felt = (ties.affinity[rows] + ties.affinity[ties.reverse[rows]]) / 2
    dead = context.people.dead
    return keys, felt * ~(dead[ties.source[rows]] | dead[ties.target[rows]])


def fade(context: Context, *, before_talk: bool = False) -> None:
    """Every weight decays on every tick, so that the two directions of a pair stay equal.

    The talk of a coarse tick is spread over its days, and must not fade for all of them. So older
    weights take the difference first.
    """
    contacts, roster, settings = context[Contacts], context.people, context[ClusterSettings]
    kept = settings.kept_after(context.clock.dt_seconds, context[ClockSettings].tick_seconds)
    if context.clock.coarse and 0 < kept < 1:
        on_average = (kept - 1) / math.log(kept)
        kept = kept / on_average if before_talk else on_average
    contacts.fade(kept)
    context[Migrants].contact_strength[: roster.extent] *= kept**settings.weight_exponent


def collect(context: Context, people: Ints) -> None:
    """Forget these people's faint contacts, on both sides."""
    contacts = context[Contacts]
    for some in batches(people):
        others, weights, counts = contacts.of_many(some)
        if len(faint := (weights < context[ClusterSettings].collect_below).nonzero()[0]):
            ends = some.repeat(counts)[faint], others[faint]
            contacts.pairs.delete_many(np.concatenate(ends), np.concatenate(ends[::-1]))


def add_standing_contacts(context: Context) -> None:
    """What parties, guilds and being close add. A pair gains when its first slot is visited."""
    roster, due, settings = context.people, context[ClusterTurns], context[ClusterSettings]
    found = [
        (
            *_pairs_within(roster.members[group.name]),
            context.library[Interaction][group.interaction].weight,
        )
        for group in context.library[Group].values()
        if group.interaction is not None and len(roster.members.get(group.name, ())) > 1
    ]
    if settings.proximity_radius:
        close = Vicinity(roster.position[: roster.extent], settings.proximity_radius)
        asker, other = close.neighbours(due.people, most=_MOST_NEARBY, turn=context.clock.tick)
        once = (due.people[asker] < other) & (roster.area[due.people[asker]] == roster.area[other])
        found.append((due.people[asker[once]], other[once], settings.proximity_weight))
    if not found:
        return
    firsts, seconds, weights = zip(*found, strict=True)
    first, second = np.concatenate(firsts), np.concatenate(seconds)
    ticks = np.zeros(roster.extent)
    ticks[due.people] = _ticks_worth(context, due.days)
    added = np.repeat(weights, [len(each) for each in firsts]) * ticks[first]
    some = (added > 0) & ~roster.dead[first] & ~roster.dead[second]
    context[Contacts].strengthen(first[some], second[some], added[some])


def _ticks_worth(context: Context, days: Floats) -> Floats:
    """What is left of a weight of 1 that was added on each tick of that time."""
    seconds = context.clock.dt_seconds
    ticks = np.round(days * SECONDS_PER_DAY / seconds, 6)
    kept = context[ClusterSettings].kept_after(seconds, context[ClockSettings].tick_seconds)
    return ticks if kept == 1 else (1 - kept**ticks) / (1 - kept)


def _pairs_within(members: set[int]) -> tuple[Ints, Ints]:
    """Every two members; but in a vast group, each with a bounded number of others."""
    slots = np.array(sorted(members), np.intp)
    if len(slots) <= _WHOLE_GROUP:
        first, second = _every_pair(len(slots))
    else:
        first = np.arange(len(slots)).repeat(_WHOLE_GROUP // 2)
        second = (first + 1 + np.arange(len(first)) % (_WHOLE_GROUP // 2)) % len(slots)
    return slots[first], slots[second]


@cache
def _every_pair(count: int) -> tuple[Ints, Ints]:
    return np.triu_indices(count, 1)

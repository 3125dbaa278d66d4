"""Who talks with whom on a tick: usual partners, and new interactions with strangers."""

from typing import Annotated

import numpy as np

from socialsim.features import (
    BEGINS_TALK,
    NEVER,
    SECONDS_PER_DAY,
    Agent,
    Context,
    Conversations,
    Count,
    Fraction,
    Membership,
    Multiplier,
    NonNegative,
    Numeric,
    PersonColumns,
    PersonKeys,
    Section,
    Spheres,
    TieSettings,
    bounded,
    can_take_tie,
    column,
    ensure_tie,
    in_spheres,
)
from socialsim.rules.arrays import (
    Bools,
    Floats,
    Ints,
    grouped,
    owners,
    sums_by,
    weighted_choice,
    weighted_choices,
)
from socialsim.rules.space import Vicinity, squared_distance

# How much a partner is sought, by zone from White to Clear. Black is avoided.
_SOUGHT = np.array([1.5, 1.3, 1.0, 0.7, 0.3, 1.0])
# Someone who knows fewer people than this reaches out more.
_ENOUGH_TIES = 12
_SAMPLE = 4
# So many people at a time, since each of their ties passes through several temporary arrays.
_BATCH = 256
_LONGEST_ROUND_SECONDS = 5.0


class EncounterSettings(Section):
    section = "encounters"

    earshot: NonNegative = 10.0
    """How far people talk, and see deeds, in the units of their positions."""
    conversations_per_day: Annotated[float, bounded(0, 100_000), Numeric] = 16.0
    """How often someone who is awake begins a conversation. They are drawn into as many more."""
    below_average_pull: Fraction = 0.3
    """How much someone below the average of one's sphere is sought, beside one above it."""
    cluster_pull: NonNegative = 1.5
    """How much a member of one's own cluster is sought, beside an outsider."""
    reach_out_share: Fraction = 0.1
    """The share of conversations that someone with enough ties tries to have with a stranger."""
    accept_probability: Fraction = 0.8
    """The chance that someone accepts a new interaction; at 0 there are none."""
    max_new_per_tick: Count = 5
    """How many new interactions one person may attempt in a tick."""


class TalkerKeys(PersonKeys):
    reaches_out: bool = True
    """Whether they may begin a new interaction: with a stranger, or anyone below their average."""
    accepts: Fraction | None = None
    """The chance that they accept one, in place of `encounters.accept_probability`."""
    sociability: Multiplier = 1.0
    """Multiplies how often they begin a conversation."""


class Talkers(PersonColumns, guarded=False):
    reaches_out: Bools = column(bool, from_key=True)
    accepts: Floats = column(float, np.nan, from_key=True)
    sociability: Floats = column(float, from_key=True)
    partner: Ints = column(np.intp, -1)
    talked_at: Floats = column(float, NEVER)
    contentment: Floats = column(float)
    """About their mean affinity, when they last began a conversation."""

    def on_leave(self, agent: Agent) -> None:
        self.partner[self.partner == agent.slot] = -1


def pair_up(context: Context) -> Conversations:
    askers = _askers(context)
    if len(askers):
        available = _available(context)
        askers = askers[available[askers]]
    if not len(askers):
        return Conversations(askers, askers, askers)
    partners, favoured = _usual_partners(context, askers, available)
    bold = _reaching_out(context, askers, partners < 0).nonzero()[0]
    attempts: dict[int, int] = {}
    if len(bold):
        strangers = _strangers(context, askers[bold], available)
        met = _introduce(context, askers[bold], strangers, attempts)
        partners[bold[met]], favoured[bold[met]] = strangers[met], True
    # Talk with anyone below the sphere's average is a new interaction too, tied or not.
    new = ((partners >= 0) & ~favoured).nonzero()[0]
    if len(new):
        partners[new[~_accepted(context, askers[new], partners[new], attempts)]] = -1
    talking = (partners >= 0).nonzero()[0]
    askers, partners = askers[talking], partners[talking]
    # Making room for a stranger may have cost somebody the tie to their usual partner.
    rows = context.ties.find_many(askers, partners)
    tied = (rows >= 0).nonzero()[0]
    return Conversations(askers[tied], partners[tied], rows[tied])


def in_earshot(context: Context, slot: int) -> list[int]:
    """Within a named area, whoever has no position is near everyone."""
    people, area = context.people, context.people.area.item(slot)
    if area:
        near = (people.area[: people.extent] == area).nonzero()[0]
        near = near[within_reach(context, np.full(len(near), slot), near)]
    else:
        near = earshot_of(context).around(slot)
        near = near[people.area[near] == 0] if len(people.area_codes) > 1 else near
    others: list[int] = near[(near != slot) > (people.dead[near] | people.away[near])].tolist()
    return others


def earshot_of(context: Context) -> Vicinity:
    people = context.people
    return Vicinity(people.position[: people.extent], context[EncounterSettings].earshot)


def within_reach(context: Context, first: Ints, second: Ints) -> Bools:
    """Whether each pair can talk. Someone without a position talks by sphere alone."""
    people, earshot = context.people, context[EncounterSettings].earshot
    here, there = people.position.take(first, axis=0), people.position.take(second, axis=0)
    apart = squared_distance(here, there) > earshot**2
    if len(people.area_codes) > 1:
        apart |= people.area[first] != people.area[second]
    return ~apart


def _available(context: Context) -> Bools:
    people, extent = context.people, context.people.extent
    awake = (people.acts[:extent] & people.aware[:extent]) > people.asleep[:extent]
    return awake & in_spheres(context)


def _askers(context: Context) -> Ints:
    """A Poisson number of turns for each person, so that the tick's length changes no rate."""
    seconds = context.counts.pop("talk_put_off", 0.0) + context.clock.dt_seconds
    # A round of talk costs much the same for one second as for five, so it waits for a free tick.
    if context.clock.busy and seconds + context.clock.dt_seconds <= _LONGEST_ROUND_SECONDS:
        context.counts["talk_put_off"] = seconds
        return np.zeros(0, np.intp)
    rate = context[EncounterSettings].conversations_per_day * (seconds / SECONDS_PER_DAY)
    sociability = context[Talkers].sociability[: context.people.extent]
    most = sociability.max(initial=0.0)
    turns = context.rng.poisson(rate * most * len(sociability))
    if not turns:
        return np.zeros(0, np.intp)
    slots, luck = context.rng.random((2, turns))
    drawn = (slots * len(sociability)).astype(np.intp)
    eager = sociability[drawn] * context.factor(BEGINS_TALK, drawn)
    askers: Ints = drawn[luck * most < eager]
    return askers


def _favoured(context: Context, sources: Ints, targets: Ints) -> Bools:
    if not context.is_on("sphere"):
        return np.ones(len(sources), bool)
    return context[Spheres].favours(sources, targets)


def _usual_partners(context: Context, askers: Ints, available: Bools) -> tuple[Ints, Bools]:
    """For each asker, someone whom they are tied to or -1, and whether that one is favoured."""
    # In a long tick each has several turns, and their ties are weighed once for all of those.
    if not (context.clock.coarse or len(askers) > len(context.people)):
        asker, others, favoured, pull = _pulls(context, askers, available)
        chosen = weighted_choice(asker, pull, len(askers), context.rng)
    else:
        askers, turns = grouped(askers)
        starts = range(0, len(askers), _BATCH)
        batches = [_pulls(context, askers[at : at + _BATCH], available, at) for at in starts]
        asker, others, favoured, pull = map(np.concatenate, zip(*batches, strict=True))
        chosen = weighted_choices(asker, pull, turns, context.rng)
    return np.concatenate([others, [-1]])[chosen], np.concatenate([favoured, [False]])[chosen]


def _pulls(
    context: Context, askers: Ints, available: Bools, first: int = 0
) -> tuple[Ints, Ints, Bools, Floats]:
    """For each tie within reach: its asker, counted from `first`; its target; and their appeal."""
    ties, cluster, settings = context.ties, context[Membership].cluster, context[EncounterSettings]
    rows, counts = ties.rows_of_many(askers)
    own, others, asker = askers.repeat(counts), ties.target[rows], owners(counts)
    felt = sums_by(asker, ties.affinity[rows], len(askers))
    context[Talkers].contentment[askers] = felt / np.maximum(counts, _ENOUGH_TIES)
    present = (available[others] & within_reach(context, own, others)).nonzero()[0]
    own, others = own[present], others[present]
    favoured = _favoured(context, own, others)
    below = settings.below_average_pull * context[Talkers].reaches_out[own]
    pull = np.where(favoured, 1.0, below) * _SOUGHT.take(ties.zone[rows[present]])
    pull[cluster[own] == cluster[others]] *= settings.cluster_pull
    return asker[present] + first, others, favoured, pull


def _reaching_out(context: Context, askers: Ints, alone: Bools) -> Bools:
    known, cap = context.ties.index.count[askers], context[TieSettings].max_per_agent
    lonely = np.maximum(1.0 - known / min(_ENOUGH_TIES, cap), alone)
    chance = np.maximum(context[EncounterSettings].reach_out_share, lonely)
    # At the cap a new tie costs an old one, so people are slower to make it.
    chance[known >= cap] *= 0.25
    allowed = context[Talkers].reaches_out[askers] & (known < len(context.people) - 1)
    return allowed & (context.rng.random(len(askers)) < chance)


def _strangers(context: Context, askers: Ints, available: Bools) -> Ints:
    """For each asker, a stranger from their sphere, from nearby or from anywhere; or -1."""
    people = context.people
    alike, _, counts = context[Spheres].of_many(askers)
    near_asker, near = earshot_of(context).neighbours(askers, most=_SAMPLE, turn=context.clock.tick)
    anyone = context.rng.integers(people.extent, size=len(askers) * _SAMPLE)
    if len(people.area_codes) > 1:
        anyone = _in_own_area(context, askers.repeat(_SAMPLE), anyone)
    owner = np.concatenate([owners(counts), near_asker, np.arange(len(anyone)) // _SAMPLE])
    own, others = askers[owner], np.concatenate([alike, near, anyone])
    possible = available[others] & (own != others) & within_reach(context, own, others)
    open_to = possible.nonzero()[0]
    open_to = open_to[context.ties.find_many(own[open_to], others[open_to]) < 0]
    # However little the unlike are sought as partners, they can be met as strangers.
    below = max(context[EncounterSettings].below_average_pull, 0.05)
    pull = np.where(_favoured(context, own[open_to], others[open_to]), 1.0, below)
    return np.append(others[open_to], -1)[
        weighted_choice(owner[open_to], pull, len(askers), context.rng)
    ]


def _in_own_area(context: Context, askers: Ints, drawn: Ints) -> Ints:
    """Turns slots drawn from the whole town into slots of each asker's area."""
    areas = context.people.area[: context.people.extent]
    sizes, own = np.bincount(areas), areas[askers]
    places = (sizes.cumsum() - sizes)[own] + drawn.astype(np.int64) * sizes[own] // len(areas)
    slots: Ints = np.argsort(areas, kind="stable").take(places.astype(np.intp))
    return slots


def _accepted(context: Context, askers: Ints, asked: Ints, attempts: dict[int, int]) -> Bools:
    """Whether each new interaction is within the asker's limit for the tick, and is accepted."""
    settings, accepts = context[EncounterSettings], context[Talkers].accepts[asked]
    chance = np.where(np.isnan(accepts), settings.accept_probability, accepts)
    accepted: Bools = (context.rng.random(len(askers)) < chance) & (asked >= 0)
    most, tried = settings.max_new_per_tick, (asked >= 0).nonzero()[0]
    if not context.clock.coarse:
        for at, asker in zip(tried.tolist(), askers[tried].tolist(), strict=True):
            attempts[asker] = count = attempts.get(asker, 0) + 1
            if count > most:
                accepted[at] = False
    return accepted


def _introduce(context: Context, askers: Ints, strangers: Ints, attempts: dict[int, int]) -> Bools:
    """Whether each stranger accepts. Acceptance makes the tie, both ways."""
    met = _accepted(context, askers, strangers, attempts)
    for at in met.nonzero()[0].tolist():
        asker, stranger = askers.item(at), strangers.item(at)
        has_room = context.ties.find(stranger, asker) >= 0 or can_take_tie(context, stranger)
        if has_room and can_take_tie(context, asker):
            ensure_tie(context, asker, stranger)
            ensure_tie(context, stranger, asker)
        else:
            met[at] = False
    return met

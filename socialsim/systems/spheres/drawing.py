"""Draws spheres, after the interaction sphere of Symu."""

import numpy as np

from socialsim.features import (
    INTEREST_KINDS,
    Context,
    Interests,
    PersonColumns,
    Seeking,
    Spheres,
    column,
    in_spheres,
)
from socialsim.rules.arrays import (
    Bools,
    Floats,
    Ints,
    batches,
    distinct,
    owners,
    pair_keys,
    ranks,
    split_keys,
)
from socialsim.rules.similarity import mean_product, share_equal
from socialsim.rules.space import Vicinity
from socialsim.systems.conversation import earshot_of
from socialsim.systems.spheres.settings import STRATEGIES, SphereSettings

_SMALL_CAST = 64
_BLOCK_AGENTS, _BLOCK_PAIRS = 200, 2048
_MOST_SAMPLED = 1000


class Strategies(PersonColumns):
    mix: Floats = column(float, np.nan, width=len(STRATEGIES))
    first_unseen: Ints = column(np.intp)
    """The serial of the first person to join since their sphere was drawn."""


def similarities(context: Context, sources: Ints, targets: Ints) -> Floats:
    """A row for each pair, with the four similarities in the order of `INTEREST_KINDS`."""
    table = np.zeros((len(sources), len(INTEREST_KINDS)))
    for field, name in enumerate(INTEREST_KINDS):
        if (held := getattr(context[Interests], name)).shape[1]:
            compare = share_equal if name == "demographics" else mean_product
            own = context[Interests].own_levels(name, sources)
            table[:, field] = compare(own, held.take(targets, axis=0))
    return table


def draw_spheres(context: Context, agents: Ints) -> None:
    if not len(agents):
        return
    earshot, inside = earshot_of(context), in_spheres(context)
    everyone = inside.nonzero()[0]
    for block in batches(agents, _BLOCK_AGENTS):
        sources, targets = _considered(context, block[inside[block]], everyone, earshot)
        keep = (sources != targets) & inside[targets]
        _draw(context, block, sources[keep], targets[keep])


def _draw(context: Context, agents: Ints, sources: Ints, targets: Ints) -> None:
    seeking, spheres, settings = context[Seeking], context[Spheres], context[SphereSettings]
    if settings.start == "random":
        sources, targets, weights = _at_random(context, agents, sources, targets)
    else:
        weights = np.empty(len(sources))
        for some in batches(np.arange(len(sources)), _BLOCK_PAIRS):
            own, other = sources[some], targets[some]
            weights[some] = (similarities(context, own, other) * _mixes(context, own)).sum(axis=1)
        if len(context.people) > _SMALL_CAST:
            # A town's spheres are only samples, and single precision holds them in less memory.
            weights = weights.astype(np.float32)
    context[Strategies].first_unseen[agents] = context.people.next_serial
    spheres.replace(agents, sources, targets, weights)
    seeking.drawn_at[agents] = context.clock.now


def _at_random(
    context: Context, agents: Ints, sources: Ints, targets: Ints
) -> tuple[Ints, Ints, Floats]:
    """A random sphere keeps whom it has, and gives each newcomer one chance to get in."""
    spheres, settings, inside = context[Spheres], context[SphereSettings], in_spheres(context)
    members, weights, counts = spheres.of_many(agents)
    holders = agents.repeat(counts)
    stays = inside[holders] & inside[members]
    first = spheres.pairs.count[sources] == 0
    unseen = context.people.serial[targets] >= context[Strategies].first_unseen[sources]
    lucky = context.rng.random(len(sources)) < (settings.min_density + settings.max_density) / 2
    new = np.where(first, _random_members(context, sources), unseen & lucky)
    new &= spheres.pairs.places(sources, targets) < 0
    return (
        np.concatenate([holders[stays], sources[new]]),
        np.concatenate([members[stays], targets[new]]),
        np.concatenate([weights[stays], 1.0 - context.rng.random(int(new.sum()))]),
    )


def _considered(
    context: Context, agents: Ints, everyone: Ints, earshot: Vicinity
) -> tuple[Ints, Ints]:
    """Distinct pairs, in order. A large society has no table of all pairs, so it samples."""
    if len(everyone) <= _SMALL_CAST:
        return agents.repeat(len(everyone)), np.tile(everyone, len(agents))
    ties, rng = context.ties, context.rng
    sample = min(context[SphereSettings].strangers, len(everyone), _MOST_SAMPLED)
    rows = ties.rows_of_many(agents)[0]
    askers = agents.repeat(sample)
    asker, near = earshot.neighbours(agents, most=sample, turn=context.clock.tick)
    closest = _shuffled_ranks(asker, rng) < sample
    keys = [
        pair_keys(ties.source[rows], ties.target[rows]),
        pair_keys(agents[asker[closest]], near[closest]),
        pair_keys(askers, _random_contact(context, _random_contact(context, askers))),
        pair_keys(askers, everyone[rng.integers(len(everyone), size=len(askers))]),
    ]
    return split_keys(distinct(np.concatenate(keys)))


def _random_contact(context: Context, agents: Ints) -> Ints:
    """Someone whom each is tied to; themselves if there is nobody."""
    index = context.ties.index
    counts = index.count[agents]
    at = index.start[agents] + (context.rng.random(len(agents)) * counts).astype(np.intp)
    return np.where(counts > 0, context.ties.target[index.rows_at(at)], agents)


def _shuffled_ranks(owner: Ints, rng: np.random.Generator) -> Ints:
    """A random order within each run of a sorted array."""
    shuffled = np.empty(len(owner), np.intp)
    shuffled[(owner + rng.random(len(owner)) / 2).argsort(kind="stable")] = ranks(
        np.bincount(owner)
    )
    return shuffled


def _random_members(context: Context, sources: Ints) -> Bools:
    settings = context[SphereSettings]
    counts = np.unique(sources, return_counts=True)[1]
    most = np.floor(counts * settings.max_density + 1e-9).astype(np.intp)
    least = np.minimum(np.ceil(counts * settings.min_density - 1e-9).astype(np.intp), most)
    return (
        _shuffled_ranks(sources, context.rng)
        < context.rng.integers(least, most + 1)[owners(counts)]
    )


def _mixes(context: Context, sources: Ints) -> Floats:
    """The weight that each person's strategy gives to each of the four similarities."""
    settings = context[SphereSettings]
    default = [float(name == settings.strategy) for name in STRATEGIES]
    own = context[Strategies].mix.take(sources, axis=0)
    strategies = np.where(np.isnan(own), default, own)
    return strategies[:, :-1] + strategies[:, -1:] * settings.homophily_weights

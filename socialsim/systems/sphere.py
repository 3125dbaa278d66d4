"""Who is alike, and so who seeks whom. After the interaction sphere of Symu."""

from typing import Annotated, Literal, Self

import numpy as np
from pydantic import BeforeValidator, model_validator

from socialsim.fields import Count, NonNegative, Positive, Share
from socialsim.rules.arrays import (
    Bools,
    Floats,
    Ints,
    distinct,
    owners,
    pair_keys,
    ranks,
    split_keys,
)
from socialsim.rules.similarity import mean_product, share_equal
from socialsim.rules.space import Vicinity
from socialsim.state.roster import NEVER
from socialsim.state.settings import Section
from socialsim.state.state import State
from socialsim.state.traits import SIMILARITIES, STRATEGIES, Strategy
from socialsim.systems.base import System
from socialsim.systems.conduct.partners import earshot_of
from socialsim.values import SECONDS_PER_DAY

_SMALL_CAST = 64
_BLOCK_AGENTS = 200
_INTERVAL_DAYS = {"daily": 1.0, "weekly": 7.0, "monthly": 30.0, "yearly": 365.0}


def _as_days(value: object) -> object:
    if not isinstance(value, str):
        return value
    if value == "never" or value in _INTERVAL_DAYS:
        return _INTERVAL_DAYS.get(value)
    try:
        return float(value)
    except ValueError:
        raise ValueError("give never, daily, weekly, monthly, yearly or a number of days") from None


class SphereSettings(Section):
    section = "sphere"

    start: Literal["similarity", "random"] = "similarity"
    """How someone's first sphere is drawn. Refreshes always go by similarity."""
    refresh_days: Annotated[Positive | None, BeforeValidator(_as_days)] = 1.0
    """A number of days, or "never", "daily", "weekly", "monthly" or "yearly"."""
    strategy: Strategy = "homophily"
    """The similarity by which people pick partners, unless they have a strategy of their own."""
    knowledge_weight: NonNegative = 1.0
    """The weight of shared knowledge in homophily."""
    activities_weight: NonNegative = 1.0
    """The weight of shared activities in homophily."""
    beliefs_weight: NonNegative = 1.0
    """The weight of agreeing beliefs in homophily."""
    demographics_weight: NonNegative = 1.0
    """The weight of equal attributes in homophily."""
    min_density: Share = 0.2
    """A random sphere takes in at least this share of the people considered."""
    max_density: Share = 0.6
    """A random sphere takes in at most this share of the people considered."""
    strangers: Count = 4
    """Past 64 people, a sphere samples this many neighbours, contacts of contacts and others."""

    @model_validator(mode="after")
    def _densities_in_order(self) -> Self:
        if self.min_density > self.max_density:
            raise ValueError("min_density must not exceed max_density")
        return self

    @property
    def homophily_weights(self) -> Floats:
        return np.array([getattr(self, f"{name}_weight") for name in SIMILARITIES])


class SphereSystem(System):
    name = "sphere"

    def run(self, state: State) -> None:
        days, agents = state.settings[SphereSettings].refresh_days, state.share.agents
        due_since = NEVER if days is None else state.clock.now - days * SECONDS_PER_DAY + 1e-6
        draw_spheres(state, agents[state.roster.sphere_drawn_at[agents] <= due_since])


def similarities(state: State, sources: Ints, targets: Ints) -> Floats:
    """A row for each pair, with the four similarities in the order of `SIMILARITIES`."""
    table = np.zeros((len(sources), len(SIMILARITIES)))
    for field, name in enumerate(SIMILARITIES):
        if (held := getattr(state.roster, name)).shape[1]:
            compare = share_equal if name == "demographics" else mean_product
            own = state.roster.own_levels(name, sources)
            table[:, field] = compare(own, held.take(targets, axis=0))
    return table


def draw_spheres(state: State, agents: Ints) -> None:
    if not len(agents):
        return
    roster, earshot = state.roster, earshot_of(state)
    inside = (roster.in_spheres & roster.has_sphere)[: roster.extent]
    everyone = inside.nonzero()[0]
    for at in range(0, len(agents), _BLOCK_AGENTS):
        block = agents[at : at + _BLOCK_AGENTS]
        sources, targets = _considered(state, block[inside[block]], everyone, earshot)
        keep = (sources != targets) & inside[targets]
        _draw(state, block, sources[keep], targets[keep])


def _draw(state: State, agents: Ints, sources: Ints, targets: Ints) -> None:
    roster, spheres, settings = state.roster, state.spheres, state.settings[SphereSettings]
    weights = (similarities(state, sources, targets) * _mixes(state, sources)).sum(axis=1)
    if settings.start == "random":
        first = roster.sphere_drawn_at[sources] == NEVER
        weights[first] = 1.0 - state.rng.random(int(first.sum()))
        keep = ~first | _random_members(state, sources)
        sources, targets, weights = sources[keep], targets[keep], weights[keep]

    spheres.remove_many(spheres.rows_of_many(agents)[0])
    rows = spheres.add_many(sources, targets)
    average = np.bincount(sources, weights)[sources] / np.bincount(sources)[sources]
    spheres.weight[rows], spheres.favoured[rows] = weights, weights >= average - 1e-9
    roster.sphere_drawn_at[agents] = state.clock.now


def _considered(state: State, agents: Ints, everyone: Ints, earshot: Vicinity) -> tuple[Ints, Ints]:
    """Distinct pairs, in order. A large society has no table of all pairs, so it samples."""
    if len(everyone) <= _SMALL_CAST:
        return agents.repeat(len(everyone)), np.tile(everyone, len(agents))
    ties, rng, sample = state.ties, state.rng, state.settings[SphereSettings].strangers
    rows = ties.rows_of_many(agents)[0]
    askers = agents.repeat(sample)
    asker, near = earshot.neighbours(agents, most=sample, turn=state.clock.tick)
    closest = _shuffled_ranks(asker, rng) < sample
    keys = [
        pair_keys(ties.source[rows], ties.target[rows]),
        pair_keys(agents[asker[closest]], near[closest]),
        pair_keys(askers, _random_contact(state, _random_contact(state, askers))),
        pair_keys(askers, everyone[rng.integers(len(everyone), size=len(askers))]),
    ]
    return split_keys(distinct(np.concatenate(keys)))


def _random_contact(state: State, agents: Ints) -> Ints:
    """Someone whom each is tied to; themselves if there is nobody."""
    index = state.ties.index
    counts = index.count[agents]
    at = index.start[agents] + (state.rng.random(len(agents)) * counts).astype(np.intp)
    return np.where(counts > 0, state.ties.target[index.rows_at(at)], agents)


def _shuffled_ranks(owner: Ints, rng: np.random.Generator) -> Ints:
    """A random order within each run of a sorted array."""
    shuffled = np.empty(len(owner), np.intp)
    shuffled[(owner + rng.random(len(owner)) / 2).argsort(kind="stable")] = ranks(
        np.bincount(owner)
    )
    return shuffled


def _random_members(state: State, sources: Ints) -> Bools:
    settings = state.settings[SphereSettings]
    counts = np.unique(sources, return_counts=True)[1]
    most = np.floor(counts * settings.max_density + 1e-9).astype(np.intp)
    least = np.minimum(np.ceil(counts * settings.min_density - 1e-9).astype(np.intp), most)
    return _shuffled_ranks(sources, state.rng) < state.rng.integers(least, most + 1)[owners(counts)]


def _mixes(state: State, sources: Ints) -> Floats:
    """The weight that each person's strategy gives to each of the four similarities."""
    settings = state.settings[SphereSettings]
    default = [float(name == settings.strategy) for name in STRATEGIES]
    own = state.roster.strategy.take(sources, axis=0)
    strategies = np.where(np.isnan(own), default, own)
    return strategies[:, :-1] + strategies[:, -1:] * settings.homophily_weights

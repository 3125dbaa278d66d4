"""A generated town: districts on a grid, each with its homes, its workplace and its square."""

import math
from collections.abc import Iterator
from itertools import cycle, product
from typing import Annotated, Self

import numpy as np
from pydantic import Field, model_validator

from socialsim.features import SOCIETY_MADE, Context, Feature, Numeric, Section, add_crowd, limits
from socialsim.rules.arrays import Ints, distinct, pair_keys, split_keys
from socialsim.systems.clusters import ClusterSettings
from socialsim.systems.life import MEN, WOMEN
from socialsim.systems.personality import Personality
from socialsim.systems.routine import Place, Routine, Stop

_DISTRICT_PEOPLE = 50
_DISTRICT_WIDTH = 70.0
_LOCAL_SHARE = 0.8
_PLACES = {
    "home": ("cottages", -17, -13),
    "work": ("workshop", 17, -13),
    "square": ("market", 0, 17),
}
_TRADES = ("farming", "smithing", "weaving", "trading")
_PASTIMES = ("dice", "song", "fishing", "dancing")
_SURNAME_STEMS = ("Ash", "Brad", "Cold", "Elm", "Fair", "Hart", "Lang", "Mar", "Red", "Thorn")
_SURNAME_ENDINGS = ("by", "combe", "croft", "ford", "ley", "stow", "well", "wick", "wood")
_TOWN_DAY = Routine(
    name="town-day",
    stops=(
        Stop(at="06:00", places=("@home", "@square")),
        Stop(at="08:00", places=("@work",), busy=True),
        Stop(at="12:00", places=("@square", "@work")),
        Stop(at="17:00", places=("@square", "@haunt", "@home")),
        Stop(at="23:00", places=("@home",), busy=True, talks=False),
    ),
)


class CrowdSettings(Section):
    section = "crowd"
    fixed_at_start = ("agents", "ties_each")

    agents: Annotated[int, Field(ge=0, le=limits.MAX_PEOPLE), Numeric] = 0
    """How many people to generate when the society is made."""
    ties_each: Annotated[int, Field(ge=0, le=1000), Numeric] = 32
    """About how many ties each starts with."""

    @model_validator(mode="after")
    def _within_limit(self) -> Self:
        if self.agents * min(self.ties_each, self.agents) > limits.MAX_TIES:
            raise ValueError(
                f"a society holds at most {limits.MAX_TIES:,} ties; lower crowd.ties_each"
            )
        return self


def crowd_names(count: int) -> list[str]:
    return [f"person-{number}" for number in range(1, count + 1)]


def _labels(seed: int) -> Iterator[str]:
    """None comes again until all have been used, so neighbours never share one."""
    given, surnames = WOMEN + MEN, list(map("".join, product(_SURNAME_STEMS, _SURNAME_ENDINGS)))
    order = np.random.default_rng([seed, 0, 5]).permutation(len(given) * len(surnames))
    return cycle(
        f"{given[each % len(given)]} {surnames[each // len(given)]}" for each in order.tolist()
    )


def _generate(context: Context) -> None:
    settings = context[CrowdSettings]
    count = settings.agents
    if not count:
        return
    rng = np.random.default_rng([context.seed, 0, 2])
    districts = max(round(count / _DISTRICT_PEOPLE), 1)
    side = math.ceil(math.sqrt(districts))
    _lay_out(context, districts, side, rng)

    home = np.arange(count) * districts // count
    haunt = _next_district(home, districts, side, rng)
    beliefs = np.clip(
        rng.normal(0, 0.3, (districts, 2))[home] + rng.normal(0, 0.55, (count, 2)), -1, 1
    )
    trades, pastimes = rng.integers(4, size=(2, count)).tolist()
    names, kinds = crowd_names(count), list(context.library[Personality])
    characters = (
        np.random.default_rng([context.seed, 0, 4]).integers(len(kinds), size=count).tolist()
    )
    pairs = list(zip(home.tolist(), haunt.tolist(), strict=True))
    # People who are alike share their dictionaries, which saves memory.
    places = {
        (own, other): {role: f"{role}-{own}" for role in _PLACES} | {"haunt": f"square-{other}"}
        for own, other in set(pairs)
    }
    personalities = [[kind] for kind in kinds]
    sorts = list(zip(pairs, characters, strict=True))
    of_sort = {
        (pair, kind): {
            "routine": _TOWN_DAY.name,
            "places": places[pair],
            "personality": personalities[kind],
        }
        for pair, kind in set(sorts)
    }
    traits = [of_sort[each] for each in sorts]
    interests = {
        "knowledge": [{_TRADES[trade]: 1.0} for trade in trades],
        "activities": [{_PASTIMES[pastime]: 1.0} for pastime in pastimes],
        "beliefs": [{"custom": custom, "crown": crown} for custom, crown in beliefs.tolist()],
    }
    add_crowd(context, names, traits, interests)
    for name, label in zip(names, _labels(context.seed), strict=False):
        context.people.by_name[name].label = label
    # A district that is too large for one cluster starts as several.
    part = (np.arange(count) - home.searchsorted(home)) // context[ClusterSettings].max_size
    context.society.set_clusters(dict(zip(names, (home + districts * part).tolist(), strict=True)))
    first, second = _acquaintances(home, haunt, min(settings.ties_each, count - 1), rng)
    shared = (
        0.1 + 0.3 * (beliefs[first] * beliefs[second]).sum(axis=1) + rng.normal(0, 0.25, len(first))
    )
    values = np.clip(np.tile(shared, 2) + rng.normal(0, 0.05, 2 * len(first)), -0.9, 0.9)
    sources, targets = np.concatenate([first, second]), np.concatenate([second, first])
    order, named = pair_keys(sources, targets).argsort(), np.array(names, object)
    context.society.set_affinities(
        named[sources[order]], named[targets[order]], values[order], lasting=False
    )


def _lay_out(context: Context, districts: int, side: int, rng: np.random.Generator) -> None:
    for district in range(districts):
        row, column = divmod(district, side)
        centre = (np.array([column + row % 2 / 2, row]) + 0.5) * _DISTRICT_WIDTH + rng.uniform(
            -6, 6, 2
        )
        for role, (kind, *offset) in _PLACES.items():
            x, y = (centre + offset + rng.uniform(-2, 2, 2)).tolist()
            context.society.define(
                Place(name=f"{role}-{district}", label=role, kind=kind, position=(x, y), radius=9),
            )
    context.society.define(_TOWN_DAY)


def _next_district(home: Ints, districts: int, side: int, rng: np.random.Generator) -> Ints:
    step = rng.choice([-1, 1, -side, side], len(home))
    same_row = (home + step) // side == home // side
    exists = (home + step >= 0) & (home + step < districts) & (same_row | (abs(step) == side))
    return np.where(exists, home + step, home)


def _acquaintances(
    home: Ints, haunt: Ints, each: int, rng: np.random.Generator
) -> tuple[Ints, Ints]:
    """Distinct pairs, mostly within a district, until people have `each` on average."""
    count, wanted = len(home), len(home) * each // 2
    starts, sizes = np.unique(home, return_index=True, return_counts=True)[1:]
    keys, known = np.zeros(0, np.int64), np.zeros(count, np.intp)
    for attempt in range(200):
        if len(keys) >= wanted:
            break
        # Those who have fewest ask, which keeps everyone near the average.
        askers = rng.permutation((known < each).nonzero()[0].repeat(2))[: wanted - len(keys)]
        district = np.where(rng.random(len(askers)) < _LOCAL_SHARE, home[askers], haunt[askers])
        others = starts[district] + rng.integers(sizes[district])
        if attempt > each:
            others = rng.integers(count, size=len(askers))
        apart = (askers != others) & (known[others] <= each)
        new = pair_keys(np.minimum(askers, others)[apart], np.maximum(askers, others)[apart])
        new = distinct(new)
        if len(keys):
            new = new[keys.take(keys.searchsorted(new), mode="clip") != new]
        keys = np.insert(keys, keys.searchsorted(new), new)
        known += np.bincount(np.concatenate(split_keys(new)), minlength=count)
        if attempt > each and len(keys) > 0.99 * wanted:
            break
    return split_keys(keys)


FEATURE = Feature("crowd", settings=[CrowdSettings], hooks={SOCIETY_MADE: _generate})

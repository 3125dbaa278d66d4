"""A band, such as a party, changes shards as one, or trades places with a band of that shard.

Single moves cannot do this: whoever left first would leave their band behind.
"""

from functools import cache, partial
from typing import NamedTuple, Self

import numpy as np

from socialsim.rules.arrays import Bools, Floats, Ints, sums_by
from socialsim.rules.clusters import band_numbers, crowding
from socialsim.systems.clusters.census import NOWHERE, Census
from socialsim.systems.clusters.graph import links_of
from socialsim.systems.clusters.scores import pair_rows

_WISHES_A_SHARD = 3


class _Wish(NamedTuple):
    pull: float
    shard: int
    band: int
    host: int


class _Bands:
    """The bands of one shard. A band's score is the sum of its members' scores."""

    def __init__(self, census: Census, shard: int) -> None:
        self.census, self.shard = census, shard
        self.links = links = links_of(census.context, census.members(shard))
        self._other_shard = census.index[links.other]
        inside = self._other_shard == shard
        first, second = links.holder[inside], links.people.searchsorted(links.other[inside])
        self._band = band = band_numbers(first, second, links.weight[inside], len(links.people))
        self.sizes = np.bincount(band)
        self.volumes = sums_by(band, links.strength, len(self.sizes))
        self._usual = sums_by(band, links.usual, len(self.sizes))
        self.ready = np.ones(len(self.sizes), bool)
        self.ready[band[~census.are_ready(links.people)]] = False
        with_the_rest = inside.copy()
        with_the_rest[inside] = band[first] != band[second]
        self._held = self._weights(with_the_rest)

    def members(self, band: int) -> Ints:
        return self.links.people.compress(self._band == band)

    def gains(self, host: int) -> Floats:
        """By how much each band's score for another shard beats that for its own."""
        there = self._crowding(self.census.volumes[host], self.census.sizes[host])
        here = self._crowding(self.volumes.sum() - self.volumes, len(self._band) - self.sizes)
        return self._weights(self._other_shard == host) - there - (self._held - here)

    def scores_for(self, other: Self, band: int) -> Floats:
        """Each band's score for one band of another shard."""
        among = np.isin(self.links.other, other.members(band))
        return self._weights(among) - self._crowding(other.volumes[band], other.sizes[band])

    def wishes(self) -> list[_Wish]:
        """The few moves that would gain most weight. Crowding waits, as a trade may undo it."""
        census, holder = self.census, self._band[self.links.holder]
        away = self.ready[holder] & (self._other_shard != self.shard)
        away &= self._other_shard != NOWHERE
        band, host, row = pair_rows(
            holder[away], self._other_shard[away], len(self.sizes), len(census.sizes)
        )
        pull = sums_by(row, self.links.weight[away], len(band)) - self._held[band]
        best = (-pull).argsort(kind="stable")[:_WISHES_A_SHARD]
        return [
            _Wish(pull.item(at), self.shard, band.item(at), host.item(at))
            for at in best[pull[best] > 0].tolist()
        ]

    def _weights(self, rows: Bools) -> Floats:
        holder = self._band[self.links.holder[rows]]
        return sums_by(holder, self.links.weight[rows], len(self.sizes))

    def _crowding(self, volume: Floats, size: Ints) -> Floats:
        return crowding(self.census.chance * self.volumes * volume, self._usual, size)


def move_bands(census: Census, shards: Ints) -> None:
    """Grant the wishes by which those who move gain the threshold on average."""
    bands_of = cache(partial(_Bands, census))
    wishes = [wish for shard in shards.tolist() for wish in bands_of(shard).wishes()]
    # A move makes the other figures for its two shards stale, so each takes part only once.
    changed: set[int] = set()
    for wish in sorted(wishes, reverse=True):
        if changed.isdisjoint(pair := (wish.shard, wish.host)):
            own = bands_of(wish.shard)
            gain = own.gains(wish.host).item(wish.band)
            if _join(own, wish, gain) or _trade(own, bands_of(wish.host), wish, gain):
                changed.update(pair)


def _join(own: _Bands, wish: _Wish, gain: float) -> bool:
    """One person migrates by the usual rule, and a whole shard merges."""
    census, size = own.census, own.sizes[wish.band]
    fits = census.sizes[wish.host] + size <= census.settings.max_size
    if fits and 1 < size < census.sizes[own.shard] and gain > census.settings.threshold * size:
        census.move_all(own.members(wish.band), wish.host)
        return True
    return False


def _trade(own: _Bands, host: _Bands, wish: _Wish, own_gain: float) -> bool:
    census, size = own.census, own.sizes[wish.band]
    # Each of the two would leave the shard in which the other expects to find it.
    gain = own_gain + host.gains(own.shard) - 2 * host.scores_for(own, wish.band)
    gain -= census.settings.threshold * (size + host.sizes)
    growth, room = size - host.sizes, census.settings.max_size - census.sizes
    gain[~host.ready | (growth > room[host.shard]) | (-growth > room[own.shard])] = 0.0
    if gain.max() <= 0:
        return False
    census.move_all(own.members(wish.band), host.shard)
    census.move_all(host.members(int(gain.argmax())), own.shard)
    return True

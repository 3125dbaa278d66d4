from typing import Annotated, Literal

from socialsim.features import (
    Count,
    Fraction,
    NonNegative,
    Numeric,
    Positive,
    PositiveCount,
    Section,
    bounded,
)

_COOLDOWN_TICKS = 50
_LOOK_AHEAD_TICKS = 10


class ClusterSettings(Section):
    section = "clusters"

    model: Literal["affinity", "spatial"] = "affinity"
    """Go by contacts; or, as a baseline, to the nearest centroid on every tick."""
    threshold: NonNegative = 3.0
    """By how much another cluster's score must beat one's own."""
    cooldown_seconds: NonNegative | None = None
    """How long after a move before another; 50 ticks' worth unless given."""
    max_size: PositiveCount = 150
    """No cluster ever has more members."""
    shards: Count = 0
    """If not 0, newcomers fill this many clusters, and no more are founded while there is room."""
    half_life_hours: Positive = 48.0
    """How soon a contact weight falls to half."""
    decay_per_tick: Fraction | None = None
    """If given, what weights are multiplied by on each tick, in place of the half-life."""
    collect_below: Positive = 0.001
    """A contact that is fainter than this is forgotten."""
    proximity_radius: NonNegative = 0.0
    """People this close gain contact weight on every tick; 0 turns that off."""
    proximity_weight: NonNegative = 0.1
    """The weight that being close adds in a tick."""
    weight_exponent: Annotated[float, bounded(0.1, 1), Numeric] = 1.0
    """Weights count to this power. Below 1, many acquaintances outweigh one constant companion."""
    affinity_weight: NonNegative = 0.0
    """The weight that an affinity of 1 adds to a pair, and one of -1 takes away."""
    crowding: NonNegative = 1.0
    """How much of the weight expected by chance comes off a score. More makes smaller clusters."""
    look_ahead_seconds: NonNegative | None = None
    """Distance is from where someone will be after this long; 10 ticks' worth unless given."""
    merging: bool = True
    """Whether whole clusters may merge, and bands change shards as one."""
    founding: bool = True
    """Whether someone, or a faction, may leave to found a cluster."""

    def cooldown(self, tick_seconds: float) -> float:
        given = self.cooldown_seconds
        return _COOLDOWN_TICKS * tick_seconds if given is None else given

    def look_ahead(self, tick_seconds: float) -> float:
        given = self.look_ahead_seconds
        return _LOOK_AHEAD_TICKS * tick_seconds if given is None else given

    def kept_after(self, seconds: float, tick_seconds: float) -> float:
        if self.decay_per_tick is not None:
            return float(self.decay_per_tick ** (seconds / tick_seconds))
        return float(0.5 ** (seconds / 3600 / self.half_life_hours))

"""Who talks with whom on a tick: usual partners, and new interactions with strangers."""

from collections import Counter
from typing import Annotated, NamedTuple

import numpy as np

from socialsim.fields import Count, NonNegative, Numeric, Share, bounded
from socialsim.rules.arrays import Bools, Floats, Ints, owners, weighted_choice
from socialsim.rules.space import Vicinity, around, squared_distance
from socialsim.state.settings import Section
from socialsim.state.state import State
from socialsim.state.tie_life import can_take_tie, tie_arises
from socialsim.state.ties import Ties, TieSettings

# How much a partner is sought, by zone from White to Clear. Black is avoided.
_SOUGHT = np.array([1.5, 1.3, 1.0, 0.7, 0.3, 1.0])
# Someone who knows fewer people than this reaches out more.
_ENOUGH_TIES = 12
_SAMPLE = 4


class EncounterSettings(Section):
    section = "encounters"

    earshot: NonNegative = 10.0
    """How far people talk, and see deeds, in the units of their positions."""
    conversations_per_day: Annotated[float, bounded(0, 100_000), Numeric] = 16.0
    """How often someone who is awake begins a conversation. They are drawn into as many more."""
    below_average_pull: Share = 0.3
    """How much someone below the average of one's sphere is sought, beside one above it."""
    cluster_pull: NonNegative = 1.5
    """How much a member of one's own cluster is sought, beside an outsider."""
    reach_out_share: Share = 0.1
    """The share of conversations that someone with enough ties tries to have with a stranger."""
    accept_probability: Share = 0.8
    """The chance that a stranger accepts a new interaction; at 0 there are none."""
    max_new_per_tick: Count = 5
    """How many new interactions one person may attempt in a tick."""


class Conversations(NamedTuple):
    askers: Ints
    partners: Ints
    rows: Ints
    """Each asker's tie to the partner."""

    def both_sides(self, ties: Ties) -> tuple[Ints, Ints, Ints]:
        """Each party, the other, and the party's tie to the other or -1; the askers first."""
        back = ties.reverse[self.rows]
        return (
            np.concatenate([self.askers, self.partners]),
            np.concatenate([self.partners, self.askers]),
            np.concatenate([self.rows, np.where(back == self.rows, -1, back)]),
        )


def pair_up(state: State) -> Conversations:
    roster = state.roster
    available = (roster.acts & roster.in_spheres & roster.has_sphere & ~roster.silent)[
        : roster.extent
    ]
    askers = _askers(state, available)
    if not len(askers):
        return Conversations(askers, askers, askers)
    partners = _usual_partners(state, askers, available)
    bold = _reaching_out(state, askers, partners < 0).nonzero()[0]
    if len(bold):
        strangers = _strangers(state, askers[bold], available)
        met = _introduce(state, askers[bold], strangers)
        partners[bold[met]] = strangers[met]
    askers, partners = askers[partners >= 0], partners[partners >= 0]
    # Making room for a stranger may have cost somebody the tie to their usual partner.
    rows = state.ties.find_many(askers, partners)
    return Conversations(askers[rows >= 0], partners[rows >= 0], rows[rows >= 0])


def in_earshot(state: State, slot: int) -> list[int]:
    positions = state.roster.position[: state.roster.extent]
    near = around(positions, positions[slot], state.settings[EncounterSettings].earshot)
    return [other for other in near.tolist() if other != slot]


def earshot_of(state: State) -> Vicinity:
    roster = state.roster
    return Vicinity(roster.position[: roster.extent], state.settings[EncounterSettings].earshot)


def within_reach(state: State, first: Ints, second: Ints) -> Bools:
    """Whether each pair can talk. Someone without a position talks by sphere alone."""
    position, earshot = state.roster.position, state.settings[EncounterSettings].earshot
    return ~(
        squared_distance(position.take(first, axis=0), position.take(second, axis=0)) > earshot**2
    )


def _askers(state: State, available: Bools) -> Ints:
    """A Poisson number of turns for each person, so that the tick's length changes no rate."""
    rate = state.settings[EncounterSettings].conversations_per_day * state.clock.dt_days
    sociability = state.roster.sociability[: len(available)]
    most = sociability.max(initial=0.0)
    turns = state.rng.poisson(rate * most * len(available))
    slots, luck = state.rng.random((2, turns))
    drawn = (slots * len(available)).astype(np.intp)
    askers: Ints = drawn[available[drawn] & (luck * most < sociability[drawn])]
    return askers


def _sphere_pull(state: State, sources: Ints, targets: Ints) -> Floats:
    rows = state.spheres.find_many(sources, targets)
    favoured = (rows >= 0) & state.spheres.favoured[rows] | (
        state.spheres.index.count[sources] == 0
    )
    if "sphere" not in state.enabled:
        favoured[:] = True
    return np.where(favoured, 1.0, state.settings[EncounterSettings].below_average_pull)


def _choose(state: State, owner: Ints, others: Ints, pull: Floats, askers: int) -> Ints:
    return np.append(others, -1)[weighted_choice(owner, pull, askers, state.rng)]


def _usual_partners(state: State, askers: Ints, available: Bools) -> Ints:
    ties, cluster = state.ties, state.roster.cluster
    rows, counts = ties.rows_of_many(askers)
    own, others = ties.source[rows], ties.target[rows]
    present = (available[others] & within_reach(state, own, others)).nonzero()[0]
    own, others = own[present], others[present]
    pull = _sphere_pull(state, own, others) * _SOUGHT.take(ties.zone[rows[present]])
    pull[cluster[own] == cluster[others]] *= state.settings[EncounterSettings].cluster_pull
    return _choose(state, owners(counts)[present], others, pull, len(askers))


def _reaching_out(state: State, askers: Ints, alone: Bools) -> Bools:
    known, cap = state.ties.index.count[askers], state.settings[TieSettings].max_per_agent
    lonely = np.maximum(1.0 - known / min(_ENOUGH_TIES, cap), alone)
    chance = np.maximum(state.settings[EncounterSettings].reach_out_share, lonely)
    # At the cap a new tie costs an old one, so people are slower to make it.
    chance[known >= cap] *= 0.25
    allowed = state.roster.reaches_out[askers] & (known < len(state.roster) - 1)
    return allowed & (state.rng.random(len(askers)) < chance)


def _strangers(state: State, askers: Ints, available: Bools) -> Ints:
    """For each asker, a stranger from their sphere, from nearby or from anywhere; or -1."""
    roster = state.roster
    rows, counts = state.spheres.rows_of_many(askers)
    near_asker, near = earshot_of(state).neighbours(askers, most=_SAMPLE, turn=state.clock.tick)
    anyone = state.rng.integers(roster.extent, size=len(askers) * _SAMPLE)
    owner = np.concatenate([owners(counts), near_asker, np.arange(len(anyone)) // _SAMPLE])
    own, others = askers[owner], np.concatenate([state.spheres.target[rows], near, anyone])
    open_to = (available[others] & (own != others) & within_reach(state, own, others)).nonzero()[0]
    open_to = open_to[state.ties.find_many(own[open_to], others[open_to]) < 0]
    pull = _sphere_pull(state, own[open_to], others[open_to])
    # However little the unlike are sought as partners, they can be met as strangers.
    return _choose(state, owner[open_to], others[open_to], np.maximum(pull, 0.05), len(askers))


def _introduce(state: State, askers: Ints, strangers: Ints) -> Bools:
    """Whether each stranger accepts. Acceptance makes the tie, both ways."""
    settings, accepts = state.settings[EncounterSettings], state.roster.accepts[strangers]
    willing = state.rng.random(len(askers)) < np.where(
        np.isnan(accepts), settings.accept_probability, accepts
    )
    met = np.zeros(len(askers), bool)
    attempts: Counter[int] = Counter()
    for at in (strangers >= 0).nonzero()[0].tolist():
        asker, stranger = askers.item(at), strangers.item(at)
        attempts[asker] += 1
        if attempts[asker] > settings.max_new_per_tick or not willing[at]:
            continue
        if can_take_tie(state, asker) and (
            state.ties.find(stranger, asker) >= 0 or can_take_tie(state, stranger)
        ):
            tie_arises(state, asker, stranger)
            tie_arises(state, stranger, asker)
            met[at] = True
    return met

"""What a conversation does to the two who have it."""

import numpy as np

from socialsim.definitions import Interaction
from socialsim.fields import NonNegative, Number, Share
from socialsim.rules.affinity import headroom
from socialsim.rules.arrays import Floats, Ints, distinct, sums_by
from socialsim.rules.similarity import chemistry, mean_product
from socialsim.rules.zones import BLACK
from socialsim.state.ledger import Cause
from socialsim.state.settings import Section
from socialsim.state.state import State
from socialsim.state.tie_life import grow_familiar, has_room, tie_arises
from socialsim.systems.conduct.partners import Conversations


class TalkSettings(Section):
    section = "talk"

    warmth: Share = 0.08
    """The affinity gained from a conversation that goes well."""
    sting: Share = 0.09
    """The affinity lost to one that goes badly."""
    goodwill: Number = 0.2
    """The log-odds that a conversation between indifferent people goes well."""
    belief_weight: NonNegative = 1.5
    """How much agreeing beliefs add to those odds, and opposed ones take away."""
    chemistry_weight: NonNegative = 1.9
    """How much a pair's own chemistry, fixed by the seed, adds or takes away."""
    learning: Share = 0.002
    """The share of a partner's lead in each topic that a conversation closes."""
    persuasion: Share = 0.01
    """How far beliefs move toward those of a partner who is adored; as far back to conviction."""


def converse(state: State, talks: Conversations) -> None:
    roster, ties, (askers, partners, _) = state.roster, state.ties, talks
    one_way = ties.reverse[talks.rows] == talks.rows
    for asker, partner in zip(askers[one_way].tolist(), partners[one_way].tolist(), strict=True):
        if has_room(state, partner):
            tie_arises(state, partner, asker)
    listeners, speakers, rows = talks.both_sides(ties)
    roster.partner[listeners], roster.talked_at[listeners] = speakers, state.clock.now
    state.contacts.strengthen(askers, partners, state.library[Interaction]["talk"].weight)
    state.tally["conversations"] += len(askers)

    listeners, speakers, rows = listeners[rows >= 0], speakers[rows >= 0], rows[rows >= 0]
    _influence(state, listeners, speakers, ties.affinity[rows])
    # A long tick can hold several conversations of one pair, and each counts.
    felt = distinct(rows)
    change = sums_by(
        felt.searchsorted(rows), _impressions(state, listeners, speakers, rows), len(felt)
    )
    own = ties.affinity[felt]
    ties.write(felt, own + change * headroom(own, change), Cause.CONVERSATION)
    grow_familiar(state, felt)
    state.touched_ties += felt.tolist()


def _impressions(state: State, listeners: Ints, speakers: Ints, rows: Ints) -> Floats:
    """Each side judges the conversation for itself, so feelings can be one-sided."""
    roster, settings = state.roster, state.settings[TalkSettings]
    agreement = mean_product(roster.own_levels("beliefs", listeners), roster.beliefs[speakers])
    spark = chemistry(roster.serial[listeners], roster.serial[speakers], state.seed)
    odds = (
        settings.goodwill + settings.belief_weight * agreement + settings.chemistry_weight * spark
    )
    went_well = state.rng.logistic(size=len(rows)) < odds
    # Ordinary kindness does nothing for a Black tie.
    return np.where(went_well, settings.warmth * (state.ties.zone[rows] != BLACK), -settings.sting)


def _influence(state: State, listeners: Ints, speakers: Ints, liking: Floats) -> None:
    roster, settings = state.roster, state.settings[TalkSettings]
    if roster.knowledge.shape[1] and settings.learning:
        own = roster.knowledge[listeners]
        lead = np.maximum(roster.knowledge[speakers] - own, 0.0)
        np.maximum.at(roster.knowledge, listeners, own + settings.learning * lead)
    if roster.beliefs.shape[1] and settings.persuasion:
        # The pull back to conviction (Friedkin and Johnsen) keeps a village from agreeing on all.
        own = roster.beliefs[listeners]
        swayed = np.maximum(liking, 0.0)[:, None] * (roster.beliefs[speakers] - own)
        pulled_back = roster.convictions[listeners] - own
        # However many conversations a long tick holds, their steps together must not overshoot.
        step = np.minimum(settings.persuasion, 0.5 / np.bincount(listeners)[listeners])
        np.add.at(roster.beliefs, listeners, step[:, None] * (swayed + pulled_back))
        roster.beliefs[listeners] = np.minimum(np.maximum(roster.beliefs[listeners], -1.0), 1.0)

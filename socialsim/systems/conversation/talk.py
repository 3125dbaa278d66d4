"""What a conversation does to the two who have it."""

import numpy as np

from socialsim.engine.feature import Cause, Factor
from socialsim.engine.settings import Section
from socialsim.fields import Fraction, NonNegative, Number
from socialsim.rules.affinity import headroom
from socialsim.rules.arrays import Floats, Ints, distinct, sums_by
from socialsim.rules.similarity import chemistry, mean_product
from socialsim.rules.zones import BLACK
from socialsim.state.contacts import Contacts, Interaction
from socialsim.state.context import Context
from socialsim.state.interests import Interests
from socialsim.state.tie_life import ensure_tie, grow_familiar, has_room
from socialsim.systems.conversation.partners import Conversations, Talkers

CONVERSATION = Cause("conversation", "how their conversations have gone")

TALK_ODDS = Factor[[Ints, Ints]]("talk odds")
"""Multiplies the odds that a conversation goes well for a listener. Gets listeners and speakers."""


class TalkSettings(Section):
    section = "talk"

    warmth: Fraction = 0.08
    """The affinity gained from a conversation that goes well."""
    sting: Fraction = 0.09
    """The affinity lost to one that goes badly."""
    goodwill: Number = 0.2
    """The log-odds that a conversation between indifferent people goes well."""
    belief_weight: NonNegative = 1.5
    """How much agreeing beliefs add to those odds, and opposed ones take away."""
    chemistry_weight: NonNegative = 1.9
    """How much a pair's own chemistry, fixed by the seed, adds or takes away."""
    learning: Fraction = 0.002
    """The share of a partner's lead in each topic that a conversation closes."""
    persuasion: Fraction = 0.01
    """How far beliefs move toward those of a partner who is adored; as far back to conviction."""


def converse(context: Context, talks: Conversations) -> None:
    talkers, ties, (askers, partners, _) = context[Talkers], context.ties, talks
    one_way = ties.reverse[talks.rows] == talks.rows
    for asker, partner in zip(askers[one_way].tolist(), partners[one_way].tolist(), strict=True):
        if has_room(context, partner):
            ensure_tie(context, partner, asker)
    listeners, speakers, rows = talks.both_sides(ties)
    talkers.partner[listeners], talkers.talked_at[listeners] = speakers, context.clock.now
    context[Contacts].strengthen(askers, partners, context.library[Interaction]["talk"].weight)
    context.counts["conversations"] += len(askers)

    listeners, speakers, rows = listeners[rows >= 0], speakers[rows >= 0], rows[rows >= 0]
    _influence(context, listeners, speakers, ties.affinity[rows])
    # A long tick can hold several conversations of one pair, and each counts.
    felt = distinct(rows)
    change = sums_by(
        felt.searchsorted(rows), _impressions(context, listeners, speakers, rows), len(felt)
    )
    own = ties.affinity[felt]
    context.write(felt, own + change * headroom(own, change), CONVERSATION)
    grow_familiar(context, felt)
    context.ties.touched += felt.tolist()


def _impressions(context: Context, listeners: Ints, speakers: Ints, rows: Ints) -> Floats:
    """Each side judges the conversation for itself, so feelings can be one-sided."""
    interests, settings = context[Interests], context[TalkSettings]
    agreement = mean_product(
        interests.own_levels("beliefs", listeners), interests.beliefs[speakers]
    )
    spark = chemistry(
        context.people.serial[listeners], context.people.serial[speakers], context.seed
    )
    odds = (
        settings.goodwill + settings.belief_weight * agreement + settings.chemistry_weight * spark
    )
    odds += np.log(np.maximum(context.factor(TALK_ODDS, listeners, speakers), 1e-300))
    went_well = context.rng.logistic(size=len(rows)) < odds
    # Ordinary kindness does nothing for a Black tie.
    return np.where(
        went_well, settings.warmth * (context.ties.zone[rows] != BLACK), -settings.sting
    )


def _influence(context: Context, listeners: Ints, speakers: Ints, liking: Floats) -> None:
    interests, settings = context[Interests], context[TalkSettings]
    if interests.knowledge.shape[1] and settings.learning:
        own = interests.knowledge[listeners]
        lead = np.maximum(interests.knowledge[speakers] - own, 0.0)
        np.maximum.at(interests.knowledge, listeners, own + settings.learning * lead)
    if interests.beliefs.shape[1] and settings.persuasion:
        # The pull back to conviction (Friedkin and Johnsen) keeps a village from agreeing on all.
        own = interests.beliefs[listeners]
        swayed = np.maximum(liking, 0.0)[:, None] * (interests.beliefs[speakers] - own)
        pulled_back = interests.authored_beliefs[listeners] - own
        # However many conversations a long tick holds, their steps together must not overshoot.
        step = np.minimum(settings.persuasion, 0.5 / np.bincount(listeners)[listeners])
        np.add.at(interests.beliefs, listeners, step[:, None] * (swayed + pulled_back))
        interests.beliefs[listeners] = np.minimum(
            np.maximum(interests.beliefs[listeners], -1.0), 1.0
        )

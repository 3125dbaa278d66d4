"""What makes a conversation likely to go well for a listener, and the words for each part."""

import math
from typing import Any

import numpy as np

from socialsim.features import (
    SECONDS_PER_DAY,
    TALK_DRIVERS,
    Context,
    Fraction,
    Interests,
    Message,
    NonNegative,
    Number,
    Positive,
    Section,
    TieColumns,
    column,
)
from socialsim.rules.arrays import Bools, Floats, Ints
from socialsim.rules.chemistry import drifting_luck, drifting_luck_of
from socialsim.rules.similarity import mean_product

# A part that adds less than this to the log-odds explains nothing.
_SLIGHT = 0.15


class TalkSettings(Section):
    section = "talk"

    warmth: Fraction = 0.03
    """The affinity gained from a conversation that goes well."""
    sting: Fraction = 0.035
    """The affinity lost to one that goes badly."""
    memorable: Fraction = 0.006
    """The chance that a conversation is a quarrel or a heart-to-heart; at 0 there are none."""
    memorable_affinity: Fraction = 0.11
    """What one of those adds or takes away."""
    memorable_days: Positive = 240.0
    """How long that is held."""
    goodwill: Number = 0.9
    """The log-odds that a conversation between indifferent people goes well."""
    choosiness: NonNegative = 5.0
    """How much someone's mean affinity takes from those odds, so that the lonely try harder."""
    belief_weight: NonNegative = 1.5
    """How much agreeing beliefs add to those odds, and opposed ones take away."""
    pastime_weight: NonNegative = 0.4
    """How much it adds that the other shares one's activities."""
    history_weight: NonNegative = 4.0
    """How much the affinity that a tie was authored with adds. It halves in `drift_days`."""
    chemistry_weight: NonNegative = 2.6
    """How much chemistry adds or takes away. It has four parts."""
    shared_chemistry: NonNegative = 0.15
    """The size of the part that is the same for both of a pair."""
    one_way_chemistry: NonNegative = 1.15
    """The size of the part that is the listener's own taste for the speaker's personality."""
    personality_fit: NonNegative = 0.4
    """The size of the part that is what the listener's personalities make of the speaker's."""
    appeal: NonNegative = 0.6
    """The size of the part that is the speaker's appeal to everyone."""
    drift: Fraction = 0.3
    """The share of the variance of the first two parts that changes with time."""
    drift_with_personality: Fraction = 0.55
    """The same for the taste of a listener who has personalities, since those give what lasts."""
    drift_days: Positive = 240.0
    """About how long that takes to become something else."""
    learning: Fraction = 0.002
    """The share of a partner's lead in each topic that a conversation closes."""
    persuasion: Fraction = 0.01
    """How far beliefs move toward those of a partner who is adored; as far back to conviction."""


class TalkHistory(TieColumns, guarded=False):
    history: Floats = column(np.float32)
    """The affinity of an authored tie at its first conversation."""
    has_talked: Bools = column(bool)


def drift_periods(context: Context) -> float:
    return context.clock.now / SECONDS_PER_DAY / context[TalkSettings].drift_days


def odds_of(context: Context, listeners: Ints, speakers: Ints, rows: Ints) -> Floats:
    """What beliefs, pastimes, history and shared chemistry add to the log-odds of good talk.

    It takes what `Conversations.both_sides` gives.
    """
    settings, interests = context[TalkSettings], context[Interests]
    own, other = context.people.serial[listeners].reshape(2, -1)
    pair = np.minimum(own, other), np.maximum(own, other)
    shared = drifting_luck(*pair, context.seed, drift_periods(context), settings.drift)
    beliefs = interests.own_levels("beliefs", listeners), interests.beliefs.take(speakers, axis=0)
    pastimes = (interests.activities.take(each, axis=0) for each in (listeners, speakers))
    odds: Floats = settings.belief_weight * mean_product(*beliefs)
    odds += settings.pastime_weight * mean_product(*pastimes)
    odds += _history(context, rows)
    shared *= settings.chemistry_weight * settings.shared_chemistry
    odds += np.concatenate([shared, shared])
    return odds


def odds_in_parts(context: Context, row: int) -> tuple[float, float, float, float]:
    """The four parts of `odds_of`, for one tie."""
    settings, interests, ties = context[TalkSettings], context[Interests], context.ties.cells
    listener, speaker, serials = ties.source[row], ties.target[row], context.people.cells.serial

    def likeness(kind: str) -> float:
        own, theirs = interests.own_topics(kind, listener), getattr(interests.cells, kind)
        return sum(level * theirs[field][speaker] for field, level in own.items()) / (len(own) or 1)

    low, high = sorted((serials[listener], serials[speaker]))
    shared = drifting_luck_of(low, high, context.seed, drift_periods(context), settings.drift)
    return (
        settings.belief_weight * likeness("beliefs"),
        settings.pastime_weight * likeness("activities"),
        float(_history(context, row)),
        settings.chemistry_weight * settings.shared_chemistry * shared,
    )


def _history(context: Context, rows: Ints | int) -> Any:
    settings = context[TalkSettings]
    days = (context.clock.now - context.ties.made_at[rows]) / SECONDS_PER_DAY
    return (
        settings.history_weight
        * context[TalkHistory].history[rows]
        * 0.5 ** (days / settings.drift_days)
    )


def topic_between(context: Context, kind: str, first: int, second: int, sign: float) -> str | None:
    """The belief or the activity on which two people most agree; with a sign of -1, most differ."""
    interests = context[Interests]
    own, other = interests.own_topics(kind, first), interests.own_topics(kind, second)
    products = {field: level * other.get(field, 0.0) * sign for field, level in own.items()}
    field = max(products, key=products.__getitem__, default=-1)
    return list(interests.topics[kind])[field] if products.get(field, 0.0) > 0 else None


def name_drivers(context: Context, row: int, amount: float) -> dict[Message, float]:
    """The one or two parts of the odds that push hardest in the direction of `amount`."""
    listener, speaker = context.ties.cells.source[row], context.ties.cells.target[row]
    good, sign = amount > 0, math.copysign(1.0, amount)
    beliefs, pastimes, history, shared = (part * sign for part in odds_in_parts(context, row))
    pushes = {}
    if beliefs >= _SLIGHT and (topic := topic_between(context, "beliefs", listener, speaker, sign)):
        pushes[Message("talk.agree" if good else "talk.disagree", topic=topic)] = beliefs
    if pastimes >= _SLIGHT:
        topic = topic_between(context, "activities", listener, speaker, 1)
        pushes[Message("talk.pastime", topic=topic)] = pastimes
    if history >= _SLIGHT:
        pushes[Message("talk.old_friends" if good else "talk.old_foes")] = history
    if shared >= _SLIGHT:
        pushes[Message("talk.click" if good else "talk.clash")] = shared
    for others in context.ask(TALK_DRIVERS, listener, speaker, good):
        pushes |= {message: part * sign for message, part in others.items()}
    strongest = sorted(pushes, key=pushes.__getitem__, reverse=True)[:2]
    least = max(_SLIGHT, max(pushes.values(), default=0.0) / 2)
    drivers = {message: pushes[message] for message in strongest if pushes[message] >= least}
    return drivers or {Message("talk.went_well" if good else "talk.went_badly"): 1.0}

"""What makes a conversation likely to go well for a listener, and the words for each part."""

import math
from typing import NamedTuple

import numpy as np

from socialsim.engine.columns import column
from socialsim.engine.feature import Hook
from socialsim.engine.settings import Section
from socialsim.fields import Fraction, NonNegative, Number, Positive
from socialsim.rules.arrays import Bools, Floats, Ints
from socialsim.rules.chemistry import luck, wander
from socialsim.rules.similarity import mean_product
from socialsim.state.context import Context
from socialsim.state.interests import Interests
from socialsim.state.messages import Message
from socialsim.state.ties import TieColumns
from socialsim.values import SECONDS_PER_DAY

TALK_DRIVERS = Hook[[int, int, bool]]("talk drivers")
"""Lets `why` name what a feature adds to the log-odds of talk.

Gets the listener, the speaker and whether it goes well. Answers with an amount for each message.
"""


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


class Leanings(TieColumns, guarded=False):
    history: Floats = column(np.float32)
    """The affinity of an authored tie at its first conversation."""
    has_talked: Bools = column(bool)
    last_side: Ints = column(np.int8)
    """1 if it was last seen friendly, and -1 if hostile; 0 once it has turned."""


class Odds(NamedTuple):
    """The parts of the log-odds, each with a row for every listener."""

    beliefs: Floats
    pastimes: Floats
    history: Floats
    shared: Floats


def drifting_luck(context: Context, firsts: Ints, seconds: Ints, drift: float | Floats) -> Floats:
    """For each pair of numbers, a chemistry of whose variance the share `drift` changes."""
    settings = context[TalkSettings]
    periods = context.clock.now / SECONDS_PER_DAY / settings.drift_days
    lasting = luck(firsts, seconds, context.seed)
    now: Floats = (1 - drift) ** 0.5 * lasting + drift**0.5 * wander(lasting, periods)
    return now


def odds_of(context: Context, listeners: Ints, speakers: Ints, rows: Ints) -> Odds:
    """`rows` are the listeners' ties to the speakers, or -1."""
    settings, interests = context[TalkSettings], context[Interests]
    own, other = context.people.serial[listeners], context.people.serial[speakers]
    pair = drifting_luck(context, np.minimum(own, other), np.maximum(own, other), settings.drift)
    beliefs = interests.own_levels("beliefs", listeners), interests.beliefs.take(speakers, axis=0)
    pastimes = (interests.activities.take(each, axis=0) for each in (listeners, speakers))
    ages = (context.clock.now - context.ties.made_at[rows]) / (
        SECONDS_PER_DAY * settings.drift_days
    )
    return Odds(
        settings.belief_weight * mean_product(*beliefs),
        settings.pastime_weight * mean_product(*pastimes),
        settings.history_weight * context[Leanings].history[rows] * 0.5**ages,
        settings.chemistry_weight * settings.shared_chemistry * pair,
    )


def topic_between(context: Context, kind: str, first: int, second: int, sign: float) -> str | None:
    """The belief or the activity on which two people most agree; with a sign of -1, most differ."""
    interests = context[Interests]
    own, other = interests.own_levels(kind, np.array([first, second]))
    products = own * other * sign
    return list(interests.topics[kind])[products.argmax()] if products.max(initial=0) > 0 else None


def name_drivers(context: Context, row: int, amount: float) -> dict[Message, float]:
    """The one or two parts of the odds that push hardest in the direction of `amount`."""
    listener, speaker = context.ties.source.item(row), context.ties.target.item(row)
    odds = odds_of(context, np.array([listener]), np.array([speaker]), np.array([row]))
    good, sign = amount > 0, math.copysign(1.0, amount)
    belief = topic_between(context, "beliefs", listener, speaker, sign)
    pastime = topic_between(context, "activities", listener, speaker, 1)
    messages = (
        Message("talk.agree" if good else "talk.disagree", topic=belief) if belief else None,
        Message("talk.pastime", topic=pastime),
        Message("talk.old_friends" if good else "talk.old_foes"),
        Message("talk.click" if good else "talk.clash"),
    )
    pushes = {m: float(part[0] * sign) for m, part in zip(messages, odds, strict=True) if m}
    for others in context.ask(TALK_DRIVERS, listener, speaker, good):
        pushes |= {message: part * sign for message, part in others.items()}
    strongest = sorted(pushes, key=pushes.__getitem__, reverse=True)[:2]
    least = max(_SLIGHT, pushes[strongest[0]] / 2)
    drivers = {message: pushes[message] for message in strongest if pushes[message] >= least}
    return drivers or {Message("talk.went_well" if good else "talk.went_badly"): 1.0}

"""What makes a conversation likely to go well for a listener, and the words for each part."""

from typing import Literal, NamedTuple, get_args

import numpy as np

from socialsim.engine.agents import Agent
from socialsim.engine.columns import column
from socialsim.engine.definitions import PersonKeys
from socialsim.engine.roster import PersonColumns
from socialsim.engine.settings import Section
from socialsim.fields import Fraction, NonNegative, Number, Positive, Signed
from socialsim.rules.arrays import Bools, Floats, Ints
from socialsim.rules.chemistry import luck, wander
from socialsim.rules.similarity import mean_product
from socialsim.state.context import Context
from socialsim.state.interests import Interests
from socialsim.state.messages import Message
from socialsim.state.ties import TieColumns
from socialsim.values import SECONDS_PER_DAY

Manner = Literal["proud", "blunt", "chatty", "quiet", "merry", "earnest", "careful", "bold"]
MANNERS: tuple[str, ...] = get_args(Manner)

# How each manner strikes someone who likes it, and someone who does not.
_IMPRESSIONS = {
    "proud": ("confident", "boastful"),
    "blunt": ("honest", "rude"),
    "chatty": ("good company", "a chatterbox"),
    "quiet": ("a good listener", "dull"),
    "merry": ("funny", "silly"),
    "earnest": ("sincere", "humourless"),
    "careful": ("sensible", "fussy"),
    "bold": ("daring", "reckless"),
}
MESSAGES = {
    "talk.agree": "they agree about {topic}",
    "talk.disagree": "they disagree about {topic}",
    "talk.pastime": "they both love {topic}",
    "talk.appealing": "{b} has a way with people",
    "talk.unappealing": "{b} is hard to like",
    "talk.old_friends": "they go back a long way",
    "talk.old_foes": "there is old bad blood between them",
    "talk.click": "they get on easily",
    "talk.clash": "they rub each other the wrong way",
    "talk.went_well": "their talks have gone well lately",
    "talk.went_badly": "their talks have gone badly lately",
    **{
        f"manner.{name}.liked": f"{{a}} finds {{b}} {good}"
        for name, (good, _) in _IMPRESSIONS.items()
    },
    **{
        f"manner.{name}.disliked": f"{{a}} finds {{b}} {bad}"
        for name, (_, bad) in _IMPRESSIONS.items()
    },
}

# Serial numbers stay below this, so these stand for no person in a hash.
_NOBODY = 2**31
_GOLDEN = (5**0.5 - 1) / 2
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
    memorable_affinity: Fraction = 0.15
    """What one of those adds or takes away."""
    memorable_days: Positive = 240.0
    """How long that is held."""
    goodwill: Number = 0.7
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
    """How much chemistry adds or takes away. It has three parts, which the seed fixes."""
    shared_chemistry: NonNegative = 0.2
    """The size of the part that is the same for both of a pair."""
    one_way_chemistry: NonNegative = 0.9
    """The size of the part that is the listener's taste for the speaker's manner."""
    appeal: NonNegative = 0.55
    """The size of the part that is the speaker's appeal to everyone."""
    drift: Fraction = 0.3
    """The share of the variance of the first two parts that changes with time."""
    drift_days: Positive = 240.0
    """About how long that takes to become something else."""
    learning: Fraction = 0.002
    """The share of a partner's lead in each topic that a conversation closes."""
    persuasion: Fraction = 0.01
    """How far beliefs move toward those of a partner who is adored; as far back to conviction."""


class CharmKeys(PersonKeys):
    appeal: Signed | None = None
    """How easy they are to like, from -1 to 1; drawn from the seed unless given."""
    manner: Manner | None = None
    """Proud, blunt, chatty, quiet, merry, earnest, careful or bold; drawn unless given."""


class Charms(PersonColumns):
    appeal: Floats = column(float, saved=False)
    manner: Ints = column(np.int64, saved=False)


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
    manner: Floats
    appeal: Floats


def give_charms(context: Context, agents: list[Agent]) -> None:
    """They follow from the person keys and the seed, so they are not saved."""
    serials = np.array([agent.serial for agent in agents], np.int64)
    manners = luck(np.full(len(agents), _NOBODY), serials, context.seed).tolist()
    # Steps of the golden ratio spread evenly, so that no cast is all charming or all dull.
    start = luck(np.array([_NOBODY]), np.array([_NOBODY]), context.seed)
    appeals = ((start + serials * _GOLDEN) % 1 * 2 - 1).tolist()
    charms = context[Charms]
    for agent, appeal, pick in zip(agents, appeals, manners, strict=True):
        manner = agent.traits.get("manner") or MANNERS[int((pick + 1) / 2 * len(MANNERS))]
        charms.appeal[agent.slot] = agent.traits.get("appeal", appeal)
        charms.manner[agent.slot] = MANNERS.index(manner)


def odds_of(context: Context, listeners: Ints, speakers: Ints, rows: Ints) -> Odds:
    """`rows` are the listeners' ties to the speakers, or -1."""
    settings, interests, charms = context[TalkSettings], context[Interests], context[Charms]
    own, other = context.people.serial[listeners], context.people.serial[speakers]
    firsts = np.concatenate([np.minimum(own, other), own])
    seconds = np.concatenate([np.maximum(own, other), charms.manner[speakers] + _NOBODY])
    periods = context.clock.now / SECONDS_PER_DAY / settings.drift_days
    lasting = luck(firsts, seconds, context.seed)
    now = (1 - settings.drift) ** 0.5 * lasting + settings.drift**0.5 * wander(lasting, periods)
    pair, taste = now.reshape(2, -1)
    chemistry, activities = settings.chemistry_weight, interests.activities
    agreement = mean_product(
        interests.own_levels("beliefs", listeners), interests.beliefs[speakers]
    )
    ages = (context.clock.now - context.ties.made_at[rows]) / (
        SECONDS_PER_DAY * settings.drift_days
    )
    return Odds(
        settings.belief_weight * agreement,
        settings.pastime_weight * mean_product(activities[listeners], activities[speakers]),
        settings.history_weight * context[Leanings].history[rows] * 0.5**ages,
        chemistry * settings.shared_chemistry * pair,
        chemistry * settings.one_way_chemistry * taste,
        chemistry * settings.appeal * charms.appeal[speakers],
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
    good, sign, other = amount > 0, np.sign(amount), context.people.by_slot[speaker]
    belief = topic_between(context, "beliefs", listener, speaker, sign)
    pastime = topic_between(context, "activities", listener, speaker, 1)
    manner = MANNERS[context[Charms].manner[speaker]]
    messages = (
        Message("talk.agree" if good else "talk.disagree", topic=belief) if belief else None,
        Message("talk.pastime", topic=pastime),
        Message("talk.old_friends" if good else "talk.old_foes"),
        Message("talk.click" if good else "talk.clash"),
        Message(f"manner.{manner}.{'liked' if good else 'disliked'}", actor=other, topic=manner),
        Message("talk.appealing" if good else "talk.unappealing", actor=other),
    )
    pushes = {m: float(part[0] * sign) for m, part in zip(messages, odds, strict=True) if m}
    strongest = sorted(pushes, key=pushes.__getitem__, reverse=True)[:2]
    least = max(_SLIGHT, pushes[strongest[0]] / 2)
    drivers = {message: pushes[message] for message in strongest if pushes[message] >= least}
    return drivers or {Message("talk.went_well" if good else "talk.went_badly"): 1.0}

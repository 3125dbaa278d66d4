"""What people have to tell: each keeps a few rumors to hand, and brings up the best."""

from collections.abc import Sequence

from socialsim.engine.agents import Agent
from socialsim.engine.settings import Section
from socialsim.fields import Fraction, Positive
from socialsim.state.context import Context
from socialsim.systems.deeds.kinds import DeedKind
from socialsim.systems.deeds.rumors import Rumors, RumorState
from socialsim.values import SECONDS_PER_DAY

_NEWS_KEPT = 6
# Someone who gives a rumor less credit than this does not pass it on.
WORTH_REPEATING = 0.2
UNMASKING = "unmask"
"""The kind of the news of who wore an alias."""


class GossipSettings(Section):
    section = "gossip"

    tell_probability: Fraction = 0.5
    """The chance that someone brings up news with a friend, for fresh news of the best sort."""
    hearsay_force: Fraction = 0.6
    """The force of a deed that is heard of and wholly believed, beside one that is seen."""
    stale_days: Positive = 3.0
    """A rumor is told less as it ages, and not at all after this long."""
    grave_factor: Positive = 3.0
    """How many times as long a grave deed is told."""


def is_fresh(context: Context, rumor: RumorState) -> bool:
    return context.clock.now - rumor.seconds < _lasts(
        context, context.library[DeedKind][rumor.kind]
    )


def learn(
    context: Context,
    agents: Sequence[Agent],
    rumor: RumorState,
    belief: float,
    teller: Agent | None = None,
) -> None:
    for agent in agents:
        rumor.reach(agent.slot, context.clock.now, belief, teller)
    keep_to_hand(context, agents, rumor)


def keep_to_hand(context: Context, agents: Sequence[Agent], rumor: RumorState) -> None:
    """People keep only their best news, so trifles cannot crowd out a scandal."""
    # Those who stand together mostly have the same news, so each item is weighed once.
    to_hand, worth = context[Rumors].to_hand, dict[int, float]()
    for agent in agents:
        news = to_hand[agent.slot]
        if rumor.id not in news:
            news.append(rumor.id)
        if len(news) > _NEWS_KEPT:
            for each in news:
                if each not in worth:
                    worth[each] = _worth_keeping(context, each)
            news.remove(min(news, key=worth.__getitem__))


def _worth_keeping(context: Context, rumor_id: int) -> float:
    if (rumor := context[Rumors].by_id.get(rumor_id)) is None:
        return -1.0
    interest = interest_of(context, rumor)
    return interest + (interest > 0 and context.library[DeedKind][rumor.kind].grave)


def best_news(context: Context, teller: Agent, hearer: int, needed: float) -> RumorState | None:
    """The most interesting thing that would be news, if its interest exceeds `needed`."""
    best, rumors, kinds = None, context[Rumors].by_id, context.library[DeedKind]
    for rumor in map(rumors.get, context[Rumors].to_hand[teller.slot]):
        # Most are ruled out before their interest is weighed.
        if rumor is None or kinds[rumor.kind].newsworthy <= needed:
            continue
        if _is_news(rumor, teller, hearer) and (interest := interest_of(context, rumor)) > needed:
            best, needed = rumor, interest
    return best


def denies(rumor: RumorState, agent: Agent) -> bool:
    """Whether they know it to be false and say so. The one who made it up sticks to it."""
    return agent.slot in rumor.knows_false and agent is not rumor.source


def _is_news(rumor: RumorState, teller: Agent, hearer: int) -> bool:
    if denies(rumor, teller):
        return hearer in rumor.hearers and hearer not in rumor.knows_false
    denial_due = hearer in rumor.knows_false and rumor.source is not teller
    believed = rumor.hearers[teller.slot] >= WORTH_REPEATING
    if rumor.kind == UNMASKING and rumor.true:
        # Whoever doubted a foe may yet learn it from a friend.
        return believed and rumor.hearers.get(hearer, 0.0) < WORTH_REPEATING
    return believed and (hearer not in rumor.hearers or denial_due)


def interest_of(context: Context, rumor: RumorState) -> float:
    """Its newsworthiness times its freshness."""
    kind = context.library[DeedKind][rumor.kind]
    spent = (context.clock.now - rumor.seconds) / _lasts(context, kind)
    return kind.newsworthy * (1.0 - spent) if spent < 1 else 0.0


def _lasts(context: Context, kind: DeedKind) -> float:
    settings = context[GossipSettings]
    return settings.stale_days * SECONDS_PER_DAY * (settings.grave_factor if kind.grave else 1.0)

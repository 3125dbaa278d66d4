"""What people have to tell: each keeps a few rumors to hand, and brings up the best."""

from collections.abc import Sequence

from socialsim.engine.agents import Agent
from socialsim.state.context import Context
from socialsim.systems.deeds.rumors import Rumors, RumorState

_NEWS_KEPT = 6
# Someone who gives a rumor less credit than this does not pass it on.
WORTH_REPEATING = 0.2
UNMASKING = "unmask"
"""The kind of the news of who wore an alias."""


def is_fresh(context: Context, rumor: RumorState) -> bool:
    return context.clock.now - rumor.seconds < rumor.told_for_seconds


def learn(context: Context, agents: Sequence[Agent], rumor: RumorState) -> None:
    """They come to know it at first hand."""
    for agent in agents:
        rumor.reach(agent.slot, context.clock.now, 1.0)
    keep_to_hand(context, agents, rumor)


def keep_to_hand(context: Context, agents: Sequence[Agent], rumor: RumorState) -> None:
    """People keep only their best news, so trifles cannot crowd out a scandal."""
    rumors = context[Rumors]
    worth = rumors.worth_keeping(context.clock.now)
    for agent in agents:
        news = rumors.to_hand[agent.slot]
        if rumor.id not in news:
            news.append(rumor.id)
        if len(news) > _NEWS_KEPT:
            news.remove(min(news, key=worth.__getitem__))


def best_news(context: Context, teller: Agent, hearer: int, needed: float) -> RumorState | None:
    """The most interesting thing that would be news, if its interest exceeds `needed`."""
    best, rumors, now = None, context[Rumors], context.clock.now
    for rumor in map(rumors.by_id.get, rumors.to_hand[teller.slot]):
        # Most are ruled out before their interest is weighed.
        if rumor is None or rumor.newsworthy <= needed:
            continue
        if _is_news(rumor, teller, hearer) and (interest := rumor.interest(now)) > needed:
            best, needed = rumor, interest
    return best


def denies(rumor: RumorState, agent: Agent) -> bool:
    """Whether they know it to be false and say so. The one who made it up sticks to it."""
    return agent.slot in rumor.knows_false and agent is not rumor.source


def _is_news(rumor: RumorState, teller: Agent, hearer: int) -> bool:
    hearers = rumor.hearers
    if not rumor.true:
        if denies(rumor, teller):
            return hearer in hearers and hearer not in rumor.knows_false
        new = hearer not in hearers or (hearer in rumor.knows_false and rumor.source is not teller)
    elif rumor.kind == UNMASKING:
        # Whoever doubted a foe may yet learn it from a friend.
        new = hearers.get(hearer, 0.0) < WORTH_REPEATING
    else:
        new = hearer not in hearers
    return new and hearers[teller.slot] >= WORTH_REPEATING

"""What people have to tell: each keeps a few rumors to hand, and brings up the best."""

from collections.abc import Iterable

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
    context: Context, agent: Agent, rumor: RumorState, belief: float, teller: Agent | None = None
) -> None:
    rumor.reach(agent.slot, context.clock.now, belief, teller)
    keep_to_hand(context, agent, rumor)


def keep_to_hand(context: Context, agent: Agent, rumor: RumorState) -> None:
    """People keep only their best news, so trifles cannot crowd out a scandal."""
    news = context[Rumors].to_hand[agent.slot]
    if rumor.id not in news:
        news.append(rumor.id)
    if len(news) > _NEWS_KEPT:
        kinds, rumors = context.library[DeedKind], list(map(context[Rumors].by_id.get, news))
        worth = [
            interest + (each is not None and interest > 0 and kinds[each.kind].grave)
            for each, interest in zip(rumors, interests_of(context, rumors), strict=True)
        ]
        del news[worth.index(min(worth))]


def best_news(context: Context, teller: Agent, hearer: int, needed: float) -> RumorState | None:
    """The most interesting thing that would be news, if its interest exceeds `needed`."""
    best, rumors, kinds = None, context[Rumors].by_id, context.library[DeedKind]
    for rumor in map(rumors.get, context[Rumors].to_hand[teller.slot]):
        # Most are ruled out before their interest is weighed.
        if rumor is None or kinds[rumor.kind].newsworthy <= needed:
            continue
        if (
            _is_news(rumor, teller, hearer)
            and (interest := interests_of(context, [rumor])[0]) > needed
        ):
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


def interests_of(context: Context, rumors: Iterable[RumorState | None]) -> list[float]:
    """Each one's newsworthiness times its freshness; -1 for one that has been forgotten."""
    kinds, now, settings = context.library[DeedKind], context.clock.now, context[GossipSettings]
    lasts, interests = settings.stale_days * SECONDS_PER_DAY, []
    for rumor in rumors:
        if rumor is None:
            interests.append(-1.0)
            continue
        kind = kinds[rumor.kind]
        spent = (now - rumor.seconds) / (lasts * settings.grave_factor if kind.grave else lasts)
        interests.append(kind.newsworthy * (1.0 - spent) if spent < 1 else 0.0)
    return interests


def _lasts(context: Context, kind: DeedKind) -> float:
    settings = context[GossipSettings]
    return settings.stale_days * SECONDS_PER_DAY * (settings.grave_factor if kind.grave else 1.0)

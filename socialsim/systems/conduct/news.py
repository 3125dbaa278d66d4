"""What people have to tell: each keeps a few rumors to hand, and brings up the best."""

from collections.abc import Iterable

from socialsim.definitions import DeedKind
from socialsim.fields import Positive, Share
from socialsim.state.roster import Agent
from socialsim.state.rumors import Tale
from socialsim.state.settings import Section
from socialsim.state.state import State
from socialsim.values import SECONDS_PER_DAY

_NEWS_KEPT = 6
# Someone who gives a rumor less credit than this does not pass it on.
_WORTH_REPEATING = 0.2


class GossipSettings(Section):
    section = "gossip"

    tell_probability: Share = 0.5
    """The chance that someone brings up news with a friend, for fresh news of the best sort."""
    hearsay_force: Share = 0.6
    """The force of a deed that is heard of and wholly believed, beside one that is seen."""
    stale_days: Positive = 3.0
    """A rumor is told less as it ages, and not at all after this long."""


def is_fresh(state: State, tale: Tale) -> bool:
    return state.clock.now - tale.seconds < _lasts(state)


def learn(
    state: State, agent: Agent, tale: Tale, belief: float, teller: Agent | None = None
) -> None:
    tale.reach(agent.slot, state.clock.now, belief, teller)
    keep_to_hand(state, agent, tale)


def keep_to_hand(state: State, agent: Agent, tale: Tale) -> None:
    """People keep only their best news, so trifles cannot crowd out a scandal."""
    if tale.id not in agent.news:
        agent.news.append(tale.id)
    if len(agent.news) > _NEWS_KEPT:
        interests = _interests(state, map(state.rumors.tales.get, agent.news))
        del agent.news[interests.index(min(interests))]


def best_news(state: State, teller: Agent, hearer: int, needed: float) -> Tale | None:
    """The most interesting thing that would be news, if its interest exceeds `needed`."""
    best, tales, kinds = None, state.rumors.tales, state.library[DeedKind]
    for tale in map(tales.get, teller.news):
        # Most are ruled out before their interest is weighed.
        if tale is None or kinds[tale.kind].newsworthy <= needed:
            continue
        if _is_news(tale, teller, hearer) and (interest := _interests(state, [tale])[0]) > needed:
            best, needed = tale, interest
    return best


def denies(tale: Tale, agent: Agent) -> bool:
    """Whether they know it to be false and say so. The one who made it up sticks to it."""
    return agent.slot in tale.knows_false and agent is not tale.source


def _is_news(tale: Tale, teller: Agent, hearer: int) -> bool:
    if denies(tale, teller):
        return hearer in tale.hearers and hearer not in tale.knows_false
    denial_due = hearer in tale.knows_false and tale.source is not teller
    believed = tale.hearers[teller.slot] >= _WORTH_REPEATING
    return believed and (hearer not in tale.hearers or denial_due)


def _interests(state: State, tales: Iterable[Tale | None]) -> list[float]:
    """Each one's newsworthiness times its freshness; -1 for one that has been forgotten."""
    kinds, now, lasts = state.library[DeedKind], state.clock.now, _lasts(state)
    return [
        -1.0
        if tale is None
        else kinds[tale.kind].newsworthy * max(1.0 - (now - tale.seconds) / lasts, 0.0)
        for tale in tales
    ]


def _lasts(state: State) -> float:
    return state.settings[GossipSettings].stale_days * SECONDS_PER_DAY

"""Putting a deed on the record, and the few items of news that each person has to tell."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from socialsim.features import (
    AFFAIR,
    GONE,
    HEARD_OF_DEATH,
    SECONDS_PER_DAY,
    WEIGHTY,
    Agent,
    Context,
    Happening,
    Known,
    deed_message,
    phrase,
    stake_in,
)
from socialsim.rules.zones import GREEN
from socialsim.systems.deeds.data import DeedSettings, GossipSettings

_NEWS_KEPT = 6
# Nobody spreads what hurts someone whom they like this much.
_HUSHED = 0.6
_REPEATS_COUNTED, _HALF_LIVES_KEPT = 64, 12


def record(context: Context, deed: Happening, *, is_rumor: bool = True) -> None:
    """One that is no rumor, or no longer, stays for as long as it wears a repeat thin."""
    settings, happenings = context[DeedSettings], context.happenings
    since = context.clock.now - _HALF_LIVES_KEPT * settings.repeat_half_life_hours * 3600
    most = max(settings.max_rumors, len(context.people) // 2)
    happenings.make_room(most, since, context.secrets.is_untold)
    if deed.kind.romantic and deed.concerns:
        deed.weight = max(deed.weight, AFFAIR.importance())
    happenings.add(deed, is_rumor=is_rumor)
    make_fresh(context, deed)


def make_fresh(context: Context, deed: Happening) -> None:
    """It is news from now on, whatever its date."""
    deed.told_since = context.clock.now
    deed.news_rank = deed.told_since + deed.kind.newsworthy * _fresh_seconds(context, deed)


def repeats_of(context: Context, deed: Happening) -> list[Happening]:
    """The others like it. Lies, and deeds in disguise, each wear thin by themselves."""
    target, name = deed.target, deed.kind.name
    return [
        each
        for each in context.happenings.done_by(deed.actor)
        if each.target is target and each.kind.name == name and each is not deed
        if each.true == deed.true and each.seen_as is deed.seen_as
    ][-_REPEATS_COUNTED:]


def force_left(context: Context, person: Agent, deed: Happening, repeats: list[Happening]) -> float:
    """What the repeats that someone knows of, near its time, leave of a deed's force."""
    settings, count = context[DeedSettings], 0.0
    for each in repeats:
        if person.slot in each.knowers or (each.felt_unaware and person is each.target):
            apart = abs(deed.seconds - each.seconds) / 3600 / settings.repeat_half_life_hours
            count += 0.5**apart if apart < _HALF_LIVES_KEPT else 0.0
    return float(settings.repeat_force**count)


def text_of(context: Context, deed: Happening) -> Any:
    """For a `WordedEvent`."""
    return partial(phrase, context, deed_message(context.library, deed, "deed.done", masked=True))


def interest_in(context: Context, deed: Happening) -> float:
    """A rumor's newsworthiness times its freshness."""
    clock = context.clock
    # The talk of a coarse step begins where the last step ended.
    age = (
        max(clock.previous - deed.told_since, 0.0) if clock.coarse else clock.now - deed.told_since
    )
    left = 1.0 - age / _fresh_seconds(context, deed)
    return deed.kind.newsworthy * left if left > 0 and deed.news_rank >= 0 else 0.0


def is_fresh(context: Context, deed: Happening) -> bool:
    return context.clock.now - deed.told_since < _fresh_seconds(context, deed)


def _fresh_seconds(context: Context, deed: Happening) -> float:
    settings = context[GossipSettings]
    grave = deed.kind.grave or (deed.kind.romantic and deed.concerns)
    return settings.stale_days * SECONDS_PER_DAY * (settings.grave_factor if grave else 1)


def eagerness(context: Context, teller: Agent, hearer: int, deed: Happening) -> float:
    """What it would cost the teller and those dear to them, against what it means to the hearer."""
    if deed.weight < WEIGHTY:
        ties, target = context.ties, deed.target.slot
        is_dear = target != GONE and ties.zone_code(hearer, target) <= GREEN
        return 1.0 if is_dear or hearer == target else 0.0
    if context.secrets.is_kept_by(teller.slot, deed):
        return 0.0
    if not deed.true and (teller is deed.source or knows_false(context, teller.slot, deed)):
        return 1.0
    stake = stake_in(context, teller, deed)
    return max(1.0 - stake / _HUSHED, 0.0) if stake > 0 else 1.0 - stake / 2


def learn(context: Context, people: Sequence[Agent], deed: Happening) -> None:
    """They come to know it at first hand."""
    slots = [person.slot for person in people]
    context.knowledge.put(deed, slots, Known(1.0, context.clock.now))
    keep_as_news(context, slots, deed)
    if deed.kind.role == "death":
        for person in people:
            context.run(HEARD_OF_DEATH, person, deed.target)


def keep_as_news(context: Context, slots: Sequence[int], deed: Happening) -> None:
    """People keep only their best news, so trifles cannot crowd out a scandal."""
    news_of = context.knowledge.news
    for slot in slots if deed.is_rumor and deed.news_rank >= 0 else ():
        if deed not in (news := news_of[slot]):
            news.append(deed)
            if len(news) > _NEWS_KEPT:
                # This runs for every witness, and `min` with a key takes thrice as long.
                least, lowest = news[0], math.inf
                for each in news:
                    if (rank := each.news_rank) < lowest:
                        least, lowest = each, rank
                news.remove(least)


def denies(context: Context, person: Agent, deed: Happening) -> bool:
    """Whether they know it to be false and say so. The one who made it up sticks to it."""
    return person is not deed.source and knows_false(context, person.slot, deed)


def knows_false(context: Context, slot: int, deed: Happening) -> bool:
    known = None if deed.true else context.knowledge.get(deed, slot)
    return known is not None and known.knows_false

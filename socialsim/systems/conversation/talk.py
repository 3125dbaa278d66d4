"""What a conversation does to the two who have it."""

from dataclasses import dataclass

import numpy as np

from socialsim.features import (
    TALK_ODDS,
    Cause,
    Contacts,
    Context,
    Conversations,
    Event,
    Interaction,
    Interests,
    Message,
    Ties,
    ensure_tie,
    grow_familiar,
    has_room,
    note_turn,
    shift,
)
from socialsim.rules.affinity import headroom
from socialsim.rules.arrays import Bools, Floats, Ints, grouped, sums_by
from socialsim.rules.zones import BLACK
from socialsim.systems.conversation.chemistry import (
    TalkHistory,
    TalkSettings,
    name_drivers,
    odds_of,
    topic_between,
)
from socialsim.systems.conversation.partners import Talkers

CONVERSATION = Cause("conversation", drift=True, explain=name_drivers)

_MOST_CONTENT = 0.25
_OUTCOMES = ("badly", "well", "quarrel", "heart-to-heart")
_GOOD_TALKS = [Message(f"heart_to_heart{way}") for way in ("", ".troubles", ".laughter")]


@dataclass(frozen=True, slots=True)
class Talked(Event):
    """`a` began a conversation with `b`. It is reported only while something subscribes to it.

    For each it went "well" or "badly", or was a "quarrel" or a "heart-to-heart".
    """

    a: str
    b: str
    for_a: str
    for_b: str


def converse(context: Context, talks: Conversations) -> None:
    talkers, ties, (askers, partners, _) = context[Talkers], context.ties, talks
    for at in (ties.reverse[talks.rows] == talks.rows).nonzero()[0].tolist():
        if has_room(context, partners.item(at)):
            ensure_tie(context, partners.item(at), askers.item(at))
    listeners, speakers, rows = talks.both_sides(ties)
    talkers.partner[listeners], talkers.talked_at[listeners] = speakers, context.clock.now
    context[Contacts].strengthen(askers, partners, context.library[Interaction]["talk"].weight)
    context.counts["conversations"] += len(askers)

    tied, past = (rows >= 0).nonzero()[0], context[TalkHistory]
    if len(first := rows[(rows >= 0) > past.has_talked[rows]]):
        past.has_talked[first], authored = True, first[ties.authored[first]]
        # Adding zero clears a minus sign from it, which a save would not keep.
        past.history[authored] = ties.affinity[authored] + 0.0
    # In a long tick a pair may talk several times, and has the same odds in each.
    if context.clock.coarse or len(askers) > len(context.people):
        once, again = _each_pair_once(ties, talks)
        odds = _log_odds(context, *once.both_sides(ties))[again]
    else:
        odds = _log_odds(context, listeners, speakers, rows)
    # Each side judges the conversation for itself, so feelings can be one-sided.
    went_well = context.rng.logistic(size=len(rows)) < odds
    memorable = _memorable(context, went_well)
    steps = _steps(context, rows, went_well)
    steps[memorable] = 0.0

    _influence(context, listeners[tied], speakers[tied], ties.affinity[rows[tied]])
    _feel(context, rows[tied], steps[tied])
    for at in memorable[rows[memorable] >= 0].tolist():
        _remember(context, rows.item(at), went_well.item(at))
    if context.is_subscribed(Talked) and not context.clock.coarse:
        _report(context, talks, went_well, memorable)


def _each_pair_once(ties: Ties, talks: Conversations) -> tuple[Conversations, Ints]:
    """One talk for each pair, and where each side of `talks` is among the sides of those."""
    lower = np.minimum(talks.rows, ties.reverse[talks.rows])
    rows, which = grouped(lower)
    once = Conversations(ties.source[rows], ties.target[rows], rows)
    swapped = (lower != talks.rows) * len(rows)
    return once, np.concatenate([which + swapped, which + (len(rows) - swapped)])


def _memorable(context: Context, went_well: Bools) -> Ints:
    """Which sides have a quarrel or a heart-to-heart. Nobody has one alone, so both sides agree."""
    count = len(went_well) // 2
    leads = (context.rng.random(2 * count) < context[TalkSettings].memorable / 2).nonzero()[0]
    if not len(leads):
        return leads
    leads = leads[np.unique(leads % count, return_index=True)[1]]
    others = (leads + count) % (2 * count)
    went_well[others] = went_well[leads]
    return np.concatenate([leads, others])


def _report(context: Context, talks: Conversations, went_well: Bools, memorable: Ints) -> None:
    outcomes, name = went_well.astype(np.intp), context.people.name
    outcomes[memorable] += 2
    sides = (talks.askers, talks.partners, *outcomes.reshape(2, -1))
    for a, b, for_a, for_b in zip(*(each.tolist() for each in sides), strict=True):
        context.emit(Talked, name(a), name(b), _OUTCOMES[for_a], _OUTCOMES[for_b])


def _log_odds(context: Context, listeners: Ints, speakers: Ints, rows: Ints) -> Floats:
    odds = odds_of(context, listeners, speakers, rows)
    factor = context.factor(TALK_ODDS, listeners, speakers)
    settings, content = context[TalkSettings], context[Talkers].contentment[listeners]
    # Without this, triad tips a whole village into friendship or into feud.
    odds -= settings.choosiness * np.minimum(np.maximum(content, -_MOST_CONTENT), _MOST_CONTENT)
    odds += settings.goodwill + np.log(np.maximum(factor, 1e-300))
    return odds


def _steps(context: Context, rows: Ints, went_well: Bools) -> Floats:
    # Ordinary kindness does nothing for a Black tie.
    settings = context[TalkSettings]
    return np.where(
        went_well, settings.warmth * (context.ties.zone[rows] != BLACK), -settings.sting
    )


def _feel(context: Context, rows: Ints, steps: Floats) -> None:
    # A long tick can hold several conversations of one pair, and each counts.
    ties, (felt, which) = context.ties, grouped(rows)
    own = ties.affinity[felt]
    # Talk works around a hold, so that it does not wear one down.
    free = np.minimum(np.maximum(own - ties.held[felt] + ties.anchor[felt], -1.0), 1.0)
    # Each step has its own headroom: netted first, a friend's bad talks would count for too little.
    room = np.minimum(headroom(free[which], steps), headroom(own[which], steps))
    change = sums_by(which, steps * room, len(felt))
    context.write(felt, own + change, CONVERSATION, classify_now=True)
    grow_familiar(context, felt)


def _remember(context: Context, row: int, went_well: bool) -> None:
    """A heart-to-heart; or a quarrel, about whatever most parts the two."""
    ties, settings = context.ties, context[TalkSettings]
    if not ties.movable.item(row) or (went_well and ties.zone.item(row) == BLACK):
        return
    old, pair = ties.affinity.item(row), (ties.source.item(row), ties.target.item(row))
    step = settings.memorable_affinity if went_well else -settings.memorable_affinity
    # No pleasant talk makes a friend of a foe.
    if went_well:
        step = context.scoring.step_short_of_turning(row, step)
    rest = ties.baseline.item(row) + ties.held.item(row)
    # It colours a bond or a grudge only for a while.
    held = 0.0 if ties.anchor.item(row) else step * float(headroom(rest, step))
    if went_well:
        message = _good_talk(context, *pair)
    else:
        topic = topic_between(context, "beliefs", *pair, -1)
        key = "falling_out" if ties.last_side.item(row) > 0 and old < 0 else "quarrel"
        message = Message(f"{key}.belief" if topic else key, topic=topic)
    changes = {"affinity": step * float(headroom(old, step))}
    shift(
        context, row, changes, CONVERSATION, message, held=held, held_days=settings.memorable_days
    )
    if not went_well:
        note_turn(context, row, personal=True)


def _good_talk(context: Context, first: int, second: int) -> Message:
    """What the two have in common comes up, but not every time. Both remember the same."""
    ways = list(_GOOD_TALKS)
    for kind, way in (("activities", "pastime"), ("beliefs", "belief")):
        if topic := topic_between(context, kind, first, second, 1):
            ways.append(Message(f"heart_to_heart.{way}", topic=topic))
    people, month = context.people.by_slot, context.clock.time.day // 30
    return ways[(people[first].serial + people[second].serial + month) % len(ways)]


def _influence(context: Context, listeners: Ints, speakers: Ints, liking: Floats) -> None:
    interests, settings = context[Interests], context[TalkSettings]
    if interests.knowledge.shape[1] and settings.learning:
        own = interests.knowledge.take(listeners, axis=0)
        lead = np.maximum(interests.knowledge.take(speakers, axis=0) - own, 0.0)
        _combine(np.maximum, interests.knowledge, listeners, own + settings.learning * lead)
    if interests.beliefs.shape[1] and settings.persuasion:
        # The pull back to conviction (Friedkin and Johnsen) keeps a village from agreeing on all.
        own, theirs = (interests.beliefs.take(each, axis=0) for each in (listeners, speakers))
        swayed = np.maximum(liking, 0.0)[:, None] * (theirs - own)
        pulled_back = interests.authored_beliefs.take(listeners, axis=0) - own
        # However many conversations a long tick holds, their steps together must not overshoot.
        which = grouped(listeners)[1]
        step = np.minimum(settings.persuasion, 0.5 / np.bincount(which)[which])
        _combine(np.add, interests.beliefs, listeners, step[:, None] * (swayed + pulled_back))
        moved = interests.beliefs.take(listeners, axis=0)
        if np.count_nonzero(np.abs(moved) > 1.0):
            interests.beliefs[listeners] = moved.clip(-1.0, 1.0)


def _combine(how: np.ufunc, table: Floats, slots: Ints, values: Floats) -> None:
    """`how.at(table, slots, values)`, which numpy does several times faster on a flat array."""
    width = table.shape[1]
    how.at(table.reshape(-1), (slots[:, None] * width + np.arange(width)).ravel(), values.ravel())

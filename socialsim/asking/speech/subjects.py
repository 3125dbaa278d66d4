"""What someone has on their mind. It is drawn only from their own ties and their own news."""

import math
from functools import partial
from typing import NamedTuple

from socialsim.asking.why import shown_reasons, with_drivers
from socialsim.engine.agents import GONE, Agent
from socialsim.outputs.values import SECONDS_PER_DAY
from socialsim.rules.zones import CLEAR
from socialsim.state.chronicle import known_dead
from socialsim.state.context import Context
from socialsim.state.deed_kinds import WEIGHTY
from socialsim.state.happenings import Happening, deed_message
from socialsim.state.hooks import FIRST_IMPRESSION
from socialsim.state.knowers import WORTH_REPEATING
from socialsim.state.knowledge import Known
from socialsim.state.ledger import TieReason, message_of
from socialsim.state.messages import Message
from socialsim.state.reasons import UNDATED
from socialsim.state.stakes import secret_bond, talkativeness
from socialsim.state.zoning import SIDES
from socialsim.systems.deeds import CONFIDES, denies, eagerness, interest_in, is_fresh
from socialsim.systems.grief import grief_of

# A feeling that is fainter than this is nothing to speak of.
_FAINT = 0.07
# What happened is sooner spoken of than what drifted, and sooner still while it is fresh.
_EVENT, _FRESH, _FRESH_DAYS = 2.0, 3.0, 2.0
_TELLERS = 4
_STRONG, _RAW = 1 / 3, 0.4
# `why` names these by what other people feel, which the speaker may not know.
_OTHERS_FEELINGS = ("triad", "dyad", "jealousy")


class Subject(NamedTuple):
    who: Agent
    weight: float
    cause: str
    message: Message
    feeling: str | None = None
    rumor: int | None = None
    strong: bool = False
    deed: Happening | None = None


def small_talk(other: Agent) -> Subject:
    return Subject(other, 0.0, "none", Message("none"))


def feeling_for(context: Context, speaker: Agent, other: Agent, listener: Agent) -> Subject | None:
    """The reason that best speaks for the whole feeling; None if they are strangers."""
    ties, nothing = context.ties, small_talk(other)
    row = -1 if other.slot == GONE else ties.find(speaker.slot, other.slot)
    if row < 0:
        return None if other.slot == GONE else _first_impression(context, speaker, other)
    best = nothing._replace(weight=_FAINT)
    if side := SIDES.item(ties.zone.item(row)):
        best = Subject(other, 0.0, "other", Message("other"), _feeling(side))
    # Naming a drift's drivers is slow and only divides it, so it is done for those that may win.
    for reason in sorted(shown_reasons(context, row), key=partial(_weight, context), reverse=True):
        if _weight(context, reason) <= best.weight:
            break
        cause = ties.causes[reason.cause].name
        private = cause in _OTHERS_FEELINGS
        for each in [reason] if private else with_drivers(context, row, [reason]):
            points = context.scoring.points(
                speaker.slot, {"affinity": each.amount, **each.variables}
            )
            weight, strong = _weight(context, each), _is_strong(each)
            # Even a friend may bring up a fresh wrong, but no faint reason belies the whole.
            is_fresh_wrong = points < 0 and _is_recent(context, each) and weight > 4 * _FAINT
            against = points * side < 0 and not is_fresh_wrong
            message = message_of(context, each) if each.message and not private else Message(cause)
            message = message._replace(id="bond") if message.id == "late_bond" else message
            belied = _is_belied(context, each.deed, message, listener)
            if points and weight > best.weight and not (against or belied):
                if _is_unspeakable(context, speaker, listener, each.deed, message):
                    continue
                best = Subject(
                    other, weight, cause, message, _feeling(points), None, strong, each.deed
                )
    return best


def _size(reason: TieReason) -> float:
    others = reason.variables.values()
    return max(abs(reason.amount), max(map(abs, others)) / 2) if others else abs(reason.amount)


def _is_strong(reason: TieReason) -> bool:
    """A great kindness to someone dear is strong too, though a witness feels only part of it."""
    deed, size = reason.deed, _size(reason)
    is_great = deed is not None and deed.weight >= 0.5 and not deed.kind.is_harmful
    return size >= _STRONG or (is_great and reason.amount > _FAINT)


def _is_recent(context: Context, reason: TieReason) -> bool:
    age = context.clock.now - reason.seconds
    return reason.seconds != UNDATED and age < _FRESH_DAYS * SECONDS_PER_DAY


def _weight(context: Context, reason: TieReason) -> float:
    if reason.seconds == UNDATED:
        return _size(reason)
    return _size(reason) * (_FRESH if _is_recent(context, reason) else _EVENT)


def news_to_tell(
    context: Context, speaker: Agent, listener: Agent, about: Agent | None
) -> Subject | None:
    """Unasked, only what is fresh. Asked about someone, whatever they still remember."""
    found = []
    news = context.knowledge.news.get(speaker.slot, ())
    for deed in context.happenings.done_by(about) if about else news:
        weight = max(interest_in(context, deed), _FAINT * deed.kind.newsworthy * bool(about))
        if deed.news_rank < 0 or _is_old_death(context, listener, deed):
            continue
        if not about or deed.weight >= WEIGHTY:
            weight *= min(eagerness(context, speaker, listener.slot, deed), 1.0)
        if not (weight and deed.is_rumor and (known := context.knowledge.get(deed, speaker.slot))):
            continue
        denied, actor = denies(context, speaker, deed), context.aliases.actor_for(speaker, deed)
        has_heard = listener.slot in deed.knowers
        theirs = context.knowledge.get(deed, listener.slot)
        was_there = theirs is not None and (listener is deed.target or not theirs.by_hearsay)
        # Whoever wore the alias was there too, but the speaker cannot know that.
        was_party = listener in (actor, known.teller) or (was_there and listener is not deed.actor)
        if about:
            wanted = about in (actor, deed.seen_as)
        else:
            # The accused denies it to anyone, and the others only to those who were taken in.
            is_misled = not theirs.knows_false if theirs else speaker is deed.actor
            is_new = is_misled if denied else not has_heard or listener is deed.actor
            wanted = (
                is_new and not was_party and _is_their_turn(context, speaker, listener, deed, known)
            )
        believes = known.belief >= WORTH_REPEATING and deed.actor is not speaker
        if wanted and (believes or denied):
            key = "deed.known" if was_party else _how_known(deed, known, speaker)
            key = "deed.disproved" if denied else key
            masked = actor is not deed.actor
            message = deed_message(context.library, deed, key, known.teller, masked=masked)
            if not any(_is_belied(context, deed, message, each) for each in (listener, speaker)):
                found.append(Subject(actor, weight, "news", message, None, deed.id, deed=deed))
    # Whoever knows of a killing tells of that, and not only of the death.
    return max(
        found,
        key=lambda each: (each.weight, each.message.actor is not each.message.target),
        default=None,
    )


def _is_their_turn(
    context: Context, speaker: Agent, listener: Agent, deed: Happening, known: Known
) -> bool:
    """When half a village has heard something, only a few bring it up on any one day."""
    if not known.by_hearsay or deed.wrongs(listener):
        return True
    turns = math.ceil(len(deed.knowers) / _TELLERS)
    return (speaker.serial + deed.id + context.clock.time.day) % turns == 0


def _is_old_death(context: Context, listener: Agent, deed: Happening) -> bool:
    """A death is no news to one who knows of it, nor long after."""
    if deed.kind.role != "death":
        return False
    return known_dead(context, listener, deed.actor) or not is_fresh(context, deed)


def grief_to_speak_of(context: Context, speaker: Agent) -> Subject | None:
    if (grief := grief_of(context, speaker.slot)) is None:
        return None
    return Subject(
        grief[0], grief[1] * _FRESH, "grief", Message("grief"), "good", strong=grief[1] > _RAW
    )


def _is_unspeakable(
    context: Context, speaker: Agent, listener: Agent, deed: Happening | None, message: Message
) -> bool:
    """Nobody lets slip a secret, or what shames them or someone dear, to one who does not know."""
    if message.id.startswith("bond") and message.actor and message.actor.slot != GONE:
        deed = secret_bond(context, message.actor.slot, speaker.slot, message.kind or "")
    if message.id == "attraction.drawn" and message.actor not in (listener, None):
        return listener.slot in context.bonds.partners(speaker.slot)
    if deed is None or deed.weight < WEIGHTY or listener.slot in deed.knowers:
        return False
    return not eagerness(context, speaker, listener.slot, deed)


def readiness_to_tell(context: Context, speaker: Agent, listener: Agent) -> float:
    row = context.ties.find(speaker.slot, listener.slot)
    mood = CONFIDES[context.ties.zone.item(row) if row >= 0 else CLEAR]
    return float(mood) * talkativeness(context, speaker)


def _is_belied(context: Context, deed: Happening | None, message: Message, present: Agent) -> bool:
    """Nobody tells of the death of someone who stands there alive, except to deny it."""
    if deed is None or message.id in ("deed.disproved", "deed.invented"):
        return False
    dead = {"killing": deed.target, "death": deed.actor}.get(deed.kind.role or "")
    return present is dead and not context.people.dead.item(present.slot)


def _how_known(deed: Happening, known: Known, speaker: Agent) -> str:
    if known.teller is not None:
        return "deed.confessed" if known.teller is deed.actor else "deed.heard"
    first_hand = deed.true and deed.source is None and deed.target is not deed.actor
    if known.by_hearsay or not first_hand:
        return "deed.heard_of"
    return "deed.done" if deed.target is speaker else "deed.seen"


def _first_impression(context: Context, speaker: Agent, other: Agent) -> Subject | None:
    for amount, message in context.ask(FIRST_IMPRESSION, speaker.slot, other.slot):
        return Subject(other, abs(amount), "reputation", message, _feeling(amount))
    prior = context.scoring.prior(speaker.slot, other.slot)
    return Subject(other, _FAINT, "prior", Message("prior"), _feeling(prior)) if prior else None


def _feeling(amount: float) -> str:
    return "good" if amount > 0 else "bad"

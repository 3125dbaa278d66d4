"""What someone has on their mind. It is drawn only from their own ties and their own news."""

from typing import NamedTuple

import numpy as np

from socialsim.engine.agents import GONE, Agent
from socialsim.rules.zones import CLEAR
from socialsim.state.context import Context
from socialsim.state.hooks import FIRST_IMPRESSION
from socialsim.state.memories import UNDATED
from socialsim.state.messages import Message
from socialsim.state.zoning import SIDES
from socialsim.systems.deeds.gossip import CONFIDES, deed_of
from socialsim.systems.deeds.hooks import TELLS
from socialsim.systems.deeds.news import WORTH_REPEATING, denies
from socialsim.systems.deeds.reactions import as_known_to
from socialsim.systems.deeds.rumors import Rumors, RumorState
from socialsim.systems.ties.explain import reasons_of
from socialsim.values import SECONDS_PER_DAY

# A feeling that is fainter than this is nothing to speak of.
_FAINT = 0.07
# What happened is sooner spoken of than what drifted, and sooner still while it is fresh.
_EVENT, _FRESH, _FRESH_DAYS = 2.0, 3.0, 2.0
_STRONG = 1 / 3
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


def small_talk(other: Agent) -> Subject:
    return Subject(other, 0.0, "none", Message("none"))


def feeling_for(context: Context, speaker: Agent, other: Agent, listener: Agent) -> Subject | None:
    """The reason that best speaks for the whole feeling; None if they are strangers."""
    ties, nothing = context.ties, small_talk(other)
    row = -1 if other.slot == GONE else ties.find(speaker.slot, other.slot)
    if row < 0:
        return None if other.slot == GONE else _first_impression(context, speaker, other)
    side, subjects = SIDES[ties.zone.item(row)], [nothing._replace(weight=_FAINT)]
    if side:
        subjects = [
            nothing._replace(cause="other", message=Message("other"), feeling=_feeling(side))
        ]
    for part in reasons_of(context, row):
        points = context.scoring.points(speaker.slot, {"affinity": part.amount, **part.variables})
        weight = max([abs(part.amount), *(abs(each) / 2 for each in part.variables.values())])
        dated, strong = part.seconds != UNDATED, weight >= _STRONG
        fresh = dated and context.clock.now - part.seconds < _FRESH_DAYS * SECONDS_PER_DAY
        weight *= _FRESH if fresh else _EVENT if dated else 1.0
        # Even a friend may bring up a fresh wrong, but no faint reason belies the whole.
        against = points * side < 0 and not (fresh and weight > 4 * _FAINT)
        cause = ties.causes[part.cause].name
        message = Message(cause) if cause in _OTHERS_FEELINGS else part.message or Message(cause)
        if points and not against and not _is_belied(context, message, listener):
            subjects.append(Subject(other, weight, cause, message, _feeling(points), None, strong))
    return max(subjects, key=lambda each: each.weight)


def news_to_tell(
    context: Context, speaker: Agent, listener: Agent, about: Agent | None
) -> Subject | None:
    """Unasked, only what is fresh. Asked about someone, whatever they still remember."""
    rumors, found = context[Rumors], []
    known = (
        rumors.by_id.values()
        if about
        else map(rumors.by_id.get, rumors.to_hand.get(speaker.slot, ()))
    )
    for rumor in known:
        if rumor is None or speaker.slot not in rumor.hearers:
            continue
        denied = denies(rumor, speaker)
        if rumor.actor is speaker and not denied:
            continue
        deed = as_known_to(context, speaker, deed_of(context, rumor))
        actor, teller = deed.mask or deed.actor, rumor.heard_by(speaker.slot).teller
        has_heard = listener.slot in rumor.hearers
        was_party = listener in (actor, teller) or (listener is deed.target and has_heard)
        if about:
            wanted = about in (actor, rumor.mask)
        else:
            wanted = not was_party and (not has_heard or listener is rumor.actor or denied)
        if wanted and (rumor.hearers[speaker.slot] >= WORTH_REPEATING or denied):
            weight = max(
                rumor.interest(context.clock.now), _FAINT * deed.kind.newsworthy * bool(about)
            )
            key = "deed.known" if was_party and not denied else _how_known(rumor, speaker)
            message = deed.message(key, teller)
            if not (
                _is_belied(context, message, listener) or _is_belied(context, message, speaker)
            ):
                found.append(Subject(actor, weight, "news", message, None, rumor.id))
    # Whoever knows of a killing tells of that, and not only of the death.
    return max(
        (each for each in found if each.weight > 0),
        key=lambda each: (each.weight, each.message.actor is not each.message.target),
        default=None,
    )


def known_dead(context: Context, speaker: Agent, other: Agent) -> bool:
    """Once the news of a death is forgotten, everyone is taken to have had it."""
    if other.slot == GONE or not context.people.dead.item(other.slot):
        return False
    news = [
        rumor
        for rumor in context[Rumors].by_id.values()
        if rumor.target is other and rumor.true and rumor.kind in ("die", "kill")
    ]
    return not news or any(speaker.slot in rumor.hearers for rumor in news)


def readiness_to_tell(context: Context, speaker: Agent, listener: Agent) -> float:
    row = context.ties.find(speaker.slot, listener.slot)
    mood = CONFIDES[context.ties.zone.item(row) if row >= 0 else CLEAR]
    return float(np.max(mood * context.factor(TELLS, np.array([speaker.slot]))))


def _is_belied(context: Context, message: Message, present: Agent) -> bool:
    """Nobody tells of the death of someone who stands there alive, except to deny it."""
    if message.id in ("deed.disproved", "deed.invented") or context.people.dead.item(present.slot):
        return False
    return present is {"kill": message.target, "die": message.actor}.get(message.kind or "")


def _how_known(rumor: RumorState, speaker: Agent) -> str:
    if denies(rumor, speaker):
        return "deed.disproved"
    heard = rumor.heard_by(speaker.slot)
    if heard.teller is not None:
        return "deed.confessed" if heard.teller is rumor.actor else "deed.heard"
    first_hand = rumor.true and rumor.source is None and rumor.target is not rumor.actor
    if not first_hand or heard.certainty is not None:
        return "deed.heard_of"
    return "deed.done" if rumor.target is speaker else "deed.seen"


def _first_impression(context: Context, speaker: Agent, other: Agent) -> Subject | None:
    for amount, message in context.ask(FIRST_IMPRESSION, speaker.slot, other.slot):
        return Subject(other, abs(amount), "reputation", message, _feeling(amount))
    prior = context.scoring.prior(speaker.slot, other.slot)
    return Subject(other, _FAINT, "prior", Message("prior"), _feeling(prior)) if prior else None


def _feeling(amount: float) -> str:
    return "good" if amount > 0 else "bad"

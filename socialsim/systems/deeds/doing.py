"""A deed is done: who is there, what is told of it, and whether it will be answered."""

from collections.abc import Callable, Sequence

import numpy as np

from socialsim.engine.agents import Agent
from socialsim.rules.zones import BLACK, GREEN, RED, WHITE, YELLOW
from socialsim.state.contacts import Contacts, Interaction
from socialsim.state.context import Context
from socialsim.state.people import groups_of
from socialsim.state.phrases import phrase
from socialsim.state.scoring import ZoneSettings
from socialsim.systems.conversation.partners import in_earshot
from socialsim.systems.deeds.apologies import share_to_repair
from socialsim.systems.deeds.data import (
    DEED,
    WITNESS,
    Cooldowns,
    Deed,
    DeedSettings,
    Evidence,
    Intents,
    Tempers,
)
from socialsim.systems.deeds.hooks import DEED_SEEN, STRIKES_BACK, TASTE
from socialsim.systems.deeds.kinds import DeedKind, is_harmful
from socialsim.systems.deeds.news import learn
from socialsim.systems.deeds.reactions import as_known_to, react
from socialsim.systems.deeds.repeats import force_left, is_repeat, note_repeat
from socialsim.systems.deeds.reports import DeedDone
from socialsim.systems.deeds.rumors import Rumors, RumorState

_MANY = 8
_ANSWERS_KINDNESS = {WHITE: 1.0, GREEN: 1.0, YELLOW: 0.3}
_ANSWERS_HARM = {RED: 0.6, BLACK: 1.0}


def needed_kind(context: Context, name: str, defaults: Callable[[], list[DeedKind]]) -> DeedKind:
    """A kind that a feature's own code uses, defined again if the host has removed it."""
    kinds = context.library[DeedKind]
    return kinds.get(name) or kinds.setdefault(name, next(k for k in defaults() if k.name == name))


def do_deed(
    context: Context,
    deed: Deed,
    witnesses: Sequence[int] | None = None,
    *,
    may_be_answered: bool = True,
    target_knows: bool = True,
) -> None:
    (actor, kind, target, *_), people, now = deed, context.people, context.clock.now
    present = in_earshot(context, actor.slot) if witnesses is None else witnesses
    onlookers = [
        people.by_slot[slot]
        for slot in present
        if slot not in (actor.slot, target.slot) and people.notices(slot)
    ]
    target_knows = target_knows and not people.dead.item(target.slot)
    if kind.repairs:
        deed = deed._replace(force=deed.force * share_to_repair(context, deed))
    rumor = start_rumor(context, deed) if kind.newsworthy else None
    deed = deed._replace(rumor=rumor.id if rumor else 0)
    if context.wants(DeedDone):
        _report(context, deed, onlookers)
    context.run(DEED_SEEN, deed, onlookers)
    context.counts["deeds"] += 1

    # Loyalties are read toward the target and written toward the actor, so any order will do.
    force = force_left(context, target, deed, now)
    if target_knows:
        react(context, target, deed, Evidence(DEED, "deed.done", after_repeats=force))
    seen, again = Evidence(WITNESS, "deed.seen"), is_repeat(context, deed)
    for onlooker in _stirred(context, deed, onlookers):
        if again:
            seen = seen._replace(after_repeats=force_left(context, onlooker, deed, now))
        react(context, onlooker, deed, seen)
    knowers = [target, *onlookers] if target_knows else onlookers
    note_repeat(context, deed, knowers)
    if rumor is not None:
        # The actor knows, but does not tell on themselves.
        rumor.reach(actor.slot, now, 1.0)
        learn(context, [each for each in knowers if people.aware.item(each.slot)], rumor)
    if not target_knows:
        return

    weight = context.library[Interaction]["deed"].weight
    context[Contacts].strengthen(np.array([actor.slot]), np.array([target.slot]), weight)
    if (row := context.ties.find(actor.slot, target.slot)) >= 0:
        context[Cooldowns].calm_until[row] = now + context[DeedSettings].cooldown_hours * 3600
    if may_be_answered and as_known_to(context, target, deed).mask is None:
        _consider_answering(context, deed, force * deed.force)


def _report(context: Context, deed: Deed, onlookers: list[Agent]) -> None:
    context.emit(
        DeedDone,
        deed.actor.name,
        deed.kind.name,
        deed.target.name,
        tuple(each.name for each in onlookers),
        phrase(context, deed.message("deed.done")),
        deed.rumor or None,
        deed.item,
        deed.mask.name if deed.mask else None,
    )


def _stirred(context: Context, deed: Deed, onlookers: list[Agent]) -> list[Agent]:
    """In a throng, an ordinary deed moves only those who have a tie to its target."""
    if deed.kind.anyone or deed.kind.romantic or len(onlookers) < _MANY or groups_of(deed.target):
        return onlookers
    find, target = context.ties.find, deed.target.slot
    return [each for each in onlookers if find(each.slot, target) >= 0]


def start_rumor(context: Context, deed: Deed) -> RumorState:
    rumors = context[Rumors]
    rumors.make_room(max(context[DeedSettings].max_rumors, len(context.people) // 2))
    rumor = rumors.start(deed.actor, deed.kind, deed.target, context.clock.now, deed.force)
    rumor.item, rumor.mask = deed.item, deed.mask
    return rumor


def _consider_answering(context: Context, deed: Deed, force: float) -> None:
    """The target may resolve to return a kindness, or to strike back, as their zone inclines."""
    actor, kind, target, *_ = deed
    ties, intents, settings = context.ties, context[Intents], context[DeedSettings]
    row = ties.find(target.slot, actor.slot)
    harmful = is_harmful(kind)
    if (
        row < 0
        or not context.people.acts[target.slot]
        or not (harmful or kind.target.get("affinity"))
    ):
        return
    # They answer as they feel now, after the deed.
    zone = context[ZoneSettings].ranges.follow_one(ties.zone.item(row), context.scoring.score(row))
    chance = settings.answer_probability * force
    if harmful:
        chance *= _ANSWERS_HARM.get(zone, 0.0) * context[Tempers].temper.item(target.slot)
        chance *= float(context.factor(STRIKES_BACK, target.slot))
    elif deed.item is not None and context.factor(TASTE, target, deed.item) <= 0:
        return
    elif zone != YELLOW or context.scoring.variable(row, "trust") >= 0:
        chance *= _ANSWERS_KINDNESS.get(zone, 0.0)
    else:
        return
    if context.rng.random() < chance and context[Cooldowns].calm_until[row] <= context.clock.now:
        intent = intents.find(target.slot, actor.slot)
        intent = intent if intent >= 0 else intents.add(target.slot, actor.slot)
        intents.harmful[intent] = harmful
        intents.due_at[intent] = context.clock.now + context.rng.uniform(60, 300)

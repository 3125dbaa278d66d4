"""A deed is done: who is there, who learns of it, how they take it, and whether it is answered."""

from collections.abc import Sequence
from typing import Any

from socialsim.features import (
    STRIKES_BACK,
    TASTE,
    WEIGHTY,
    Agent,
    Contacts,
    Context,
    DeedKind,
    Happening,
    Interaction,
    Known,
    ZoneSettings,
    concerns_of,
    groups_of,
    note_untold,
    open_bonds,
)
from socialsim.rules.zones import BLACK, GREEN, RED, WHITE, YELLOW
from socialsim.systems.conversation import in_earshot
from socialsim.systems.deeds.apologies import share_to_repair
from socialsim.systems.deeds.data import SEEN, SUFFERED, Cooldowns, DeedSettings, Intents, Tempers
from socialsim.systems.deeds.death import end_life
from socialsim.systems.deeds.events import DeedDone
from socialsim.systems.deeds.news import force_left, learn, record, repeats_of, text_of
from socialsim.systems.deeds.reactions import assault_on, react

# A killing weighs more than a kind of deed can state, so that even hearsay of it is held.
_KILLING_FORCE = 1.5
_THRONG = 8
_UNWANTED: dict[str, Any] = {
    "romantic": False,
    "face_to_face": True,
    "target": {"affinity": -0.3},
    "witness": {"affinity": -0.5},
    "urges": {},
}
_ANSWERS_KINDNESS = {WHITE: 1.0, GREEN: 1.0, YELLOW: 0.3}
_ANSWERS_HARM = {RED: 0.6, BLACK: 1.0}


def do_deed(
    context: Context,
    deed: Happening,
    witnesses: Sequence[int] | None = None,
    *,
    target_knows: bool = True,
    may_be_answered: bool = True,
    secret: bool = False,
) -> None:
    """Every deed goes through here, whether the host reports it or someone does it unbidden."""
    people, actor, target = context.people, deed.actor, deed.target

    # Who is there, and what really happens.
    present = in_earshot(context, actor.slot) if witnesses is None else witnesses
    parties = actor.slot, target.slot
    onlookers = [people.by_slot[at] for at in filter(people.notices, present) if at not in parties]
    _weigh(context, deed)
    death = None
    if deed.kind.role == "killing" and not people.dead[target.slot]:
        death = end_life(context, target, present, killer=actor)
    target_knows = target_knows and not (people.dead[target.slot] or people.away[target.slot])

    # It goes on the record. The actor knows of it, but does not tell on themselves.
    repeats, deed.weight = repeats_of(context, deed), max(deed.weight, WEIGHTY * secret)
    record(context, deed, is_rumor=secret or deed.kind.newsworthy > 0)
    if death:
        death.because = (deed,)
    if deed.kind.romantic and not (secret or deed.concerns) and _are_a_couple(context, deed):
        deed.news_rank = -1.0
    context.knowledge.put(deed, [actor.slot], Known(1.0, context.clock.now))
    learn(
        context,
        [target, *onlookers] if target_knows and people.aware[target.slot] else onlookers,
        deed,
    )
    if deed.weight >= WEIGHTY:
        note_untold(context, deed, sworn=secret)
    context.counts["deeds"] += 1
    if context.wants(DeedDone):
        _report(context, deed, onlookers)

    # Loyalties are read toward the target and written toward the actor, so any order will do.
    felt = force_left(context, target, deed, repeats)
    if target_knows:
        deed.felt_unaware = 0.0 if people.aware[target.slot] else felt
        react(context, target, deed, SUFFERED.worn(felt))
    for onlooker in _those_who_care(context, deed, onlookers):
        left = force_left(context, onlooker, deed, repeats) if repeats else 1.0
        react(context, onlooker, deed, SEEN if left == 1 else SEEN.worn(left))

    if target_knows:
        _note_contact(context, actor.slot, target.slot)
        if may_be_answered and context.aliases.actor_for(target, deed) is actor:
            _consider_answering(context, deed, felt * deed.force)


def _weigh(context: Context, deed: Happening) -> None:
    """What it is, and whom it wrongs, as things stand between the two."""
    kind = deed.kind
    if kind.role == "killing":
        deed.force *= _KILLING_FORCE
    elif kind.repairs:
        deed.force *= share_to_repair(context, deed)
    elif kind.romantic and _is_unwanted(context, deed):
        # Its target minds it, and their partner blames only the one who did it.
        kind = deed.kind = DeedKind(**kind.model_dump() | _UNWANTED)
    deed.weight = min(kind.importance() * deed.force, 1.0)
    if deed.weight >= WEIGHTY or kind.romantic:
        deed.concerns = concerns_of(context, deed)
        if kind.is_harmful and (assault := assault_on(context, deed)):
            deed.because, deed.motive = (assault, *deed.because), "defence"


def _is_unwanted(context: Context, deed: Happening) -> bool:
    hostile = context.ties.zone_code(deed.target.slot, deed.actor.slot) in (RED, BLACK)
    return hostile and context.aliases.actor_for(deed.target, deed) is deed.actor


def _are_a_couple(context: Context, deed: Happening) -> bool:
    """What a couple do is no news."""
    return any(kind.romantic for kind in open_bonds(context, deed.actor.slot, deed.target.slot))


def _report(context: Context, deed: Happening, onlookers: list[Agent]) -> None:
    context.emit(
        DeedDone,
        deed.actor.name,
        deed.kind.name,
        deed.target.name,
        tuple(each.name for each in onlookers),
        text_of(context, deed),
        deed.id if deed.is_rumor else None,
        deed.item,
        deed.seen_as.name if deed.seen_as else None,
    )


def _those_who_care(context: Context, deed: Happening, onlookers: list[Agent]) -> list[Agent]:
    """In a throng, an ordinary deed moves only those who have a tie to its target."""
    kind, find, target = deed.kind, context.ties.find, deed.target.slot
    if kind.anyone or kind.romantic or len(onlookers) < _THRONG or groups_of(deed.target):
        return onlookers
    return [each for each in onlookers if find(each.slot, target) >= 0]


def _note_contact(context: Context, actor: int, target: int) -> None:
    context[Contacts].strengthen_one(actor, target, context.library[Interaction]["deed"].weight)
    if (row := context.ties.find(actor, target)) >= 0:
        calm_seconds = context[DeedSettings].cooldown_hours * 3600
        context[Cooldowns].calm_until[row] = context.clock.now + calm_seconds


def _consider_answering(context: Context, deed: Happening, force: float) -> None:
    """The target may resolve to return a kindness, or to strike back, as their zone inclines."""
    actor, target, harmful = deed.actor.slot, deed.target.slot, deed.kind.is_harmful
    ties, intents = context.ties, context[Intents]
    row = ties.find(target, actor)
    if (
        row < 0
        or not context.people.acts[target]
        or not (harmful or deed.kind.target.get("affinity"))
    ):
        return
    # They answer as they feel now, after the deed.
    zone = context[ZoneSettings].ranges.follow_one(ties.zone.item(row), context.scoring.score(row))
    chance = context[DeedSettings].answer_probability * force
    if harmful:
        chance *= _ANSWERS_HARM.get(zone, 0.0) * context[Tempers].temper.item(target)
        chance *= context.factor(STRIKES_BACK, target)
    elif deed.item is not None and context.factor(TASTE, deed.target, deed.item) <= 0:
        return
    elif zone != YELLOW or context.scoring.variable(row, "trust") >= 0:
        chance *= _ANSWERS_KINDNESS.get(zone, 0.0)
    else:
        return
    if context.rng.random() < chance and context[Cooldowns].calm_until[row] <= context.clock.now:
        intent = intents.ensure(target, actor)
        intents.harmful[intent], intents.deed[intent] = harmful, deed.id
        intents.due_at[intent] = context.clock.now + context.rng.uniform(60, 300)

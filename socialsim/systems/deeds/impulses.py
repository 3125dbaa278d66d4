"""The deeds that people do by themselves, as their zones incline them."""

import math

import numpy as np

from socialsim.features import (
    MOST_URGE,
    SECONDS_PER_DAY,
    SIDES,
    URGE,
    WEIGHTY,
    ZONE_KINDS,
    Context,
    DeedKind,
    Happening,
    ZoneSettings,
    because,
    causes_on,
    is_minor,
)
from socialsim.rules.arrays import pick
from socialsim.systems.conversation import LatestTalks, within_reach
from socialsim.systems.deeds.apologies import fault_of
from socialsim.systems.deeds.data import Cooldowns, DeedSettings, Intents, Tempers
from socialsim.systems.deeds.doing import do_deed

_INTENT_LASTS_SECONDS = SECONDS_PER_DAY


def act_on_impulse(context: Context) -> None:
    askers, partners, rows = context[LatestTalks].talks
    impulse = context[DeedSettings].impulse
    if not (impulse and len(askers)):
        return
    by_zone: dict[str, float] = dict.fromkeys(ZONE_KINDS, 0.0)
    for kind in context.library[DeedKind].values():
        for zone, urge in kind.urges.items():
            by_zone[zone] += urge
    strongest = np.array(list(by_zone.values()))[context.ties.zone[rows]]
    # Most conversations can be passed over without weighing each kind of deed.
    needed = context.rng.random(len(askers)) / impulse
    strongest *= context.factor(MOST_URGE, askers)
    tempted = needed < strongest * np.maximum(context[Tempers].temper[askers], 1.0)
    for at in tempted.nonzero()[0].tolist():
        urges = _urges(context, askers.item(at), partners.item(at))
        if needed[at] < sum(urges.values()):
            _do_one(context, askers.item(at), partners.item(at), urges, may_be_answered=True)


def answer_deeds(context: Context) -> None:
    """Those who mean to answer a deed do so once they meet the doer."""
    intents, people, now = context[Intents], context.people, context.clock.now
    if not len(intents):
        return
    rows = (intents.live[: intents.extent] & (intents.due_at[: intents.extent] <= now)).nonzero()[0]
    if not len(rows):
        return
    actors, targets = intents.source[rows], intents.target[rows]
    meet = within_reach(context, actors, targets) & people.acts[actors]
    meet &= people.aware[actors] & ~(people.asleep[actors] | people.asleep[targets])
    lapsed = intents.due_at[rows] < now - _INTENT_LASTS_SECONDS - context.clock.dt_seconds
    if not np.count_nonzero(meet | lapsed):
        return
    kinds = context.library[DeedKind]
    answering = set(rows[meet & ~lapsed].tolist())
    for row in intents.in_order(rows[meet | lapsed]).tolist():
        actor, target = intents.source.item(row), intents.target.item(row)
        harmful, answered = intents.harmful.item(row), intents.deed.item(row)
        if not intents.live[row]:
            continue
        intents.remove(row)
        if row in answering:
            urges = _urges(context, actor, target)
            in_kind = {
                name: urge for name, urge in urges.items() if kinds[name].is_harmful == harmful
            }
            # An answer is not answered in turn, or a feud would feed itself.
            with because(context, filter(None, [context.happenings.by_id.get(answered)])):
                _do_one(context, actor, target, in_kind, may_be_answered=False)


def approach_players(context: Context) -> None:
    """Those with `acts=False` have no conversations, so deeds come to them at a rate instead."""
    people, ties = context.people, context.ties
    chance = context[DeedSettings].toward_player_per_day * context.clock.dt_days
    if not chance:
        return
    for player in filter(people.notices, (people.present > people.acts).nonzero()[0].tolist()):
        holders = ties.source[ties.rows_toward(player)]
        near = holders[
            within_reach(context, holders, np.full(len(holders), player)) & people.acts[holders]
        ]
        for actor in filter(people.notices, near.tolist()):
            urges = _urges(context, actor, player)
            if context.rng.random() < -math.expm1(-chance * sum(urges.values())):
                _do_one(context, actor, player, urges, may_be_answered=False)


def _urges(context: Context, actor: int, target: int) -> dict[str, float]:
    row = context.ties.find(actor, target)
    calm = row < 0 or context[Cooldowns].calm_until.item(row) > context.clock.now
    return {} if calm else urges_toward(context, actor, target)


def urges_toward(context: Context, actor: int, target: int) -> dict[str, float]:
    """For each kind of deed, toward someone whom they are tied to."""
    row = context.ties.find(actor, target)
    zone, temper = ZONE_KINDS[context.ties.zone.item(row)], context[Tempers].temper.item(actor)
    is_child = is_minor(context, actor) or is_minor(context, target)
    sway = context.factors[URGE]
    return {
        kind.name: urge * (temper if kind.is_harmful else 1.0) * sway(actor, kind, target)
        for kind in context.library[DeedKind].values()
        if (urge := kind.urges.get(zone)) is not None  # type: ignore[call-overload]
        if not (is_child and kind.importance() >= WEIGHTY)
    }


def _do_one(
    context: Context, actor: int, target: int, urges: dict[str, float], *, may_be_answered: bool
) -> None:
    # An earlier deed of this tick may have killed either.
    if any(urges.values()) and not (context.people.dead[actor] or context.people.dead[target]):
        people, kind = context.people.by_slot, context.library[DeedKind][pick(urges, context.rng)]
        deed = Happening(people[actor], kind, people[target], context.clock.now)
        deed.because = context.happenings.causes or _causes(context, actor, kind, target)
        # A coarse tick has no time for who stood by at each trifle.
        unseen = context.clock.coarse and not kind.romantic and kind.importance() < WEIGHTY
        do_deed(context, deed, [] if unseen else None, may_be_answered=may_be_answered)


def _causes(context: Context, actor: int, kind: DeedKind, target: int) -> tuple[Happening, ...]:
    """What they are sorry for; or the deeds without which they would not be hostile."""
    ties = context.ties
    if kind.repairs and (fault := fault_of(context, actor, target)):
        return (fault.deed,) if fault.deed else ()
    if not kind.is_harmful or SIDES.item(ties.zone.item(row := ties.find(actor, target))) >= 0:
        return ()
    need = context[ZoneSettings].yellow_above - context.scoring.score(row)
    return causes_on(context, row, -1, need=need)

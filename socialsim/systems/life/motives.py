"""Weighty deeds. Each comes of a motive that a player could name, and has that as its cause."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from socialsim.features import (
    GONE,
    NEVER,
    SIDES,
    STRIKES_BACK,
    URGE,
    WEIGHTY,
    Context,
    DeedKind,
    Happening,
    TieColumns,
    TieReason,
    as_cause,
    because,
    column,
    deeds_behind,
    exposed_by,
    is_minor,
    is_personal,
    stake_in,
)
from socialsim.rules.arrays import Floats, pick
from socialsim.systems.deeds import fault_of, leverage_over
from socialsim.systems.grief import grief_of
from socialsim.systems.life.chance import adults, befalls, is_able
from socialsim.systems.life.kinds import JEALOUSY, refusal_kind
from socialsim.systems.life.offers import remember
from socialsim.systems.life.settings import LifeSettings

# How often each is weighed, in a day. One of full strength then becomes a deed.
_GRIEVANCES, _DEBTS, _SECRETS, _PITIES, _DANGERS = 0.003, 0.004, 0.004, 0.03, 0.0001
# The points of the least that is avenged, which is more than one insult, and of a full grievance.
_LEAST_POINTS, _FULL_POINTS = 7.0, 16.0
_STANDS_UP = 0.1
# What is done about a secret is done in private, and gives no hold in its turn.
_HUSHING = ("secret", "leverage")
_SEEN_BY, _CAUGHT = 3, 0.5


class Motive(NamedTuple):
    name: str
    actor: int
    target: int
    strength: float
    causes: tuple[Happening, ...]


class LastActed(TieColumns, guarded=False):
    acted_at: Floats = column(float)
    """When the holder last acted on a motive, or 0. Only what came later gives them another."""


def act_on_motives(context: Context, days: float, since: float) -> None:
    """`days` is scaled by the rate. `since` is when they last weighed theirs."""
    for motive in itertools.chain(
        _from_ties(context, days),
        _from_secrets(context, days),
        _from_loyalty(context, since),
        _from_pity(context, days),
        _from_danger(context, days),
    ):
        people, pair = context.people, (motive.actor, motive.target)
        if not (is_able(context, motive.actor) and people.hears(motive.target)):
            continue
        if people.area[motive.actor] != people.area[motive.target]:
            continue
        urges = {
            kind.name: _urge(context, motive, kind)
            for kind in context.library[DeedKind].values()
            if kind.motives
        }
        if context.rng.random() < motive.strength * min(sum(urges.values()), 2.0):
            if (row := context.ties.find(*pair)) >= 0:
                context[LastActed].acted_at[row] = context.clock.now
            kind = context.library[DeedKind][pick(urges, context.rng)]
            with because(context, motive.causes, motive.name):
                _do(context, kind, *pair, motive.name)
            if kind.repairs:
                _bury_the_grudge(context, *pair)


def _urge(context: Context, motive: Motive, kind: DeedKind) -> float:
    urge: float = kind.motives.get(motive.name, 0.0)  # type: ignore[call-overload]
    if kind.role == "blackmail" and motive.name != "leverage":
        return 0.0
    if not (urge and kind.is_harmful):
        return urge and urge * context.factor(URGE, motive.actor, kind, motive.target)
    # Nobody harms a child, or kills the player, unbidden.
    if is_minor(context, motive.target) or (
        kind.role == "killing" and not context.people.acts[motive.target]
    ):
        return 0.0
    temper = context.people.by_slot[motive.actor].traits.get("temper", 1.0)
    temper *= context.factor(STRIKES_BACK, motive.actor) ** 0.5
    # The worse the deed, the more it takes.
    urge *= temper ** (2 if kind.role == "killing" else 1) * motive.strength ** kind.importance()
    return float(urge * context.factor(URGE, motive.actor, kind, motive.target))


def _from_ties(context: Context, days: float) -> Iterator[Motive]:
    ties = context.ties
    rows = ties.in_order(ties.rows_of_many(adults(context))[0])
    sides, theirs = SIDES.take(ties.zone[rows]), SIDES.take(ties.zone[ties.reverse[rows]])
    wanted = [
        (find, ties.source.item(row), ties.target.item(row))
        for find, own, rate in (
            (_grievance, rows[sides < 0], _GRIEVANCES),
            (_spite, rows[(sides <= 0) & (theirs > 0)], _GRIEVANCES),
            (_remorse, rows[(sides >= 0) & (theirs < 0)], _DEBTS),
            (_gratitude, rows[sides > 0], _DEBTS),
        )
        for row in befalls(context, own, rate * days)
    ]
    # An earlier deed may have cost a tie its row.
    for find, actor, target in wanted:
        if (row := ties.find(actor, target)) >= 0 and (motive := find(context, row)):
            yield motive


def _unsettled(context: Context, row: int, side: int) -> list[tuple[float, TieReason]]:
    since = context[LastActed].acted_at[row] or NEVER
    person = context.people.by_slot[context.ties.source[row]]
    fresh = (each for each in deeds_behind(context, row, side) if each[1].seconds > since)
    return [each for each in fresh if is_personal(context, person, each[1])]


def _grievance(context: Context, row: int) -> Motive | None:
    found = _unsettled(context, row, -1)
    if (points := sum(each for each, _ in found)) < _LEAST_POINTS:
        return None
    actor, target = context.ties.source.item(row), context.ties.target.item(row)
    person, worst = context.people.by_slot[actor], found[0][1].deed
    if worst and (worst.kind == JEALOUSY or (worst.kind.romantic and worst.wrongs(person))):
        name = "jealousy"
    else:
        name = "revenge" if worst and worst.weight >= 0.5 else "grudge"
    causes = tuple(as_cause(context, row, reason) for _, reason in found)
    return Motive(name, actor, target, min(points / _FULL_POINTS, 1.0), causes)


def _spite(context: Context, row: int) -> Motive | None:
    """They resent someone who still takes them for a friend. That trust makes a wrong easy."""
    if not (found := _unsettled(context, row, -1)):
        return None
    actor, target = context.ties.source.item(row), context.ties.target.item(row)
    strength = min(sum(points for points, _ in found) / _LEAST_POINTS, 1.0)
    causes = tuple(as_cause(context, row, reason) for _, reason in found)
    return Motive("spite", actor, target, strength, causes)


def _remorse(context: Context, row: int) -> Motive | None:
    actor, target = context.ties.source.item(row), context.ties.target.item(row)
    fault = fault_of(context, actor, target)
    if not (fault and fault.deed and fault.deed.weight >= WEIGHTY):
        return None
    cause = as_cause(context, context.ties.find(target, actor), fault)
    return Motive(
        "remorse", actor, target, 0.3 + max(context.ties.affinity.item(row), 0.0), (cause,)
    )


def _gratitude(context: Context, row: int) -> Motive | None:
    actor, target = context.ties.source.item(row), context.ties.target.item(row)
    for points, reason in _unsettled(context, row, 1):
        deed = reason.deed
        is_gift = (
            deed and deed.kind.role is None and deed.target.slot == actor and not deed.kind.repairs
        )
        if deed and is_gift and deed.weight >= WEIGHTY and deed.motive != "gratitude":
            return Motive("gratitude", actor, target, min(points / _FULL_POINTS, 1.0), (deed,))
    return None


def _from_secrets(context: Context, days: float) -> Iterator[Motive]:
    """Whoever knows a secret, and is no friend to its owner, is a danger to them."""
    people = context.people
    for deed in [
        each
        for each in context.secrets.keepers
        if len(each.knowers) > 1 and each.motive not in _HUSHING
    ]:
        exposed = [each for each in exposed_by(context, deed) if each.slot != GONE]
        for slot in befalls(context, np.array(list(deed.knowers), np.intp), _SECRETS * days):
            knower = people.by_slot[slot]
            if knower in exposed or deed.wrongs(knower) or not exposed:
                continue
            owner = exposed[context.rng.integers(len(exposed))]
            if (coldness := 0.5 - stake_in(context, knower, deed)) <= 0:
                continue
            if deed in leverage_over(context, knower, owner):
                yield Motive("leverage", slot, owner.slot, min(coldness, 1.0), (deed,))
            else:
                yield Motive("secret", owner.slot, slot, deed.weight, (deed,))


def _from_loyalty(context: Context, since: float) -> Iterator[Motive]:
    ties, rate = context.ties, context[LifeSettings].deeds
    recent = itertools.takewhile(
        lambda d: d.seconds >= since, reversed(context.happenings.by_id.values())
    )
    for deed in [each for each in recent if each.weight >= WEIGHTY and each.wrongs(each.target)]:
        victim = deed.target.slot
        if deed.true and victim in deed.knowers and deed.kind.name != refusal_kind(context).name:
            others = [at for at in deed.knowers if at not in (victim, deed.actor.slot)]
            liking, friend = max(
                ((ties.affinity_of(at, victim), at) for at in others), default=(0, GONE)
            )
            if liking > 0.3:
                yield Motive("loyalty", friend, victim, _STANDS_UP * rate * (1 + liking), (deed,))


def _from_pity(context: Context, days: float) -> Iterator[Motive]:
    """Someone's grief may move even a foe to be sorry for a wrong that they did them."""
    ties = context.ties
    for mourner in befalls(context, adults(context), _PITIES * days):
        if (grief := grief_of(context, mourner)) is None:
            continue
        rows, death = ties.rows_of(mourner), context.happenings.deaths[grief[0]][0]
        for foe in ties.target[rows[SIDES.take(ties.zone[rows]) < 0]].tolist():
            row = ties.find(foe, mourner)
            if row >= 0 and foe in death.knowers and (sorry := _remorse(context, row)):
                yield Motive("pity", foe, mourner, grief[1], (*sorry.causes, death))


def _from_danger(context: Context, days: float) -> Iterator[Motive]:
    """Someone falls in the river. Whoever is there may be a foe."""
    people = context.people
    for slot in befalls(context, people.slots(), _DANGERS * days):
        if near := [at for at in _bystanders(context, slot, 1) if is_able(context, at)]:
            yield Motive("danger", near[0], slot, 1.0, ())


def _bystanders(context: Context, slot: int, most: int) -> list[int]:
    """Some of those who know them, and might be about."""
    people, ties = context.people, context.ties
    others = np.sort(ties.source[ties.rows_toward(slot)])
    others = others[
        people.aware[others] & ~people.dead[others] & (people.area[others] == people.area[slot])
    ]
    chosen: list[int] = context.rng.permutation(others)[:most].tolist()
    return chosen


def _do(context: Context, kind: DeedKind, actor: int, target: int, motive: str) -> None:
    if kind.role == "slander":
        _slander(context, actor, target)
        return
    name, in_private = context.people.name, motive in _HUSHING
    is_open = kind.face_to_face and not in_private
    count = _SEEN_BY if is_open else int(context.rng.random() < _CAUGHT and not in_private)
    witnesses = [name(at) for at in _bystanders(context, target, count + 1) if at != actor][:count]
    causes = context.happenings.causes
    context.society.act(
        name(actor),
        kind.name,
        name(target),
        witnesses,
        target_knows=kind.face_to_face or kind.role == "betrayal",
        secret=in_private,
        leverage=causes[0].id if kind.role == "blackmail" else None,
    )


def _bury_the_grudge(context: Context, actor: int, target: int) -> None:
    """Whoever makes amends means them, and does not take up the quarrel again the next day."""
    row, people = context.ties.find(actor, target), context.people.by_slot
    entries = context.happenings.between(people[actor], people[target])
    if amends := [each for each in entries if each.kind.repairs and each.actor.slot == actor]:
        remember(context, row, amends[-1], max(-context.ties.affinity_of(actor, target), 0.0))


def _slander(context: Context, liar: int, victim: int) -> None:
    """The victim is said to have done something underhand to a third person."""
    kinds, name = context.library[DeedKind].values(), context.people.name
    crimes = [
        k.name for k in kinds if k.motives and k.is_harmful and not (k.face_to_face or k.role)
    ]
    others = [at for at in _bystanders(context, liar, 6) if at != victim and is_able(context, at)]
    if crimes and len(others) > 1:
        crime = crimes[context.rng.integers(len(crimes))]
        hearers = list(map(name, others[1:3]))
        context.society.plant_rumor(
            name(victim), crime, name(others[0]), source=name(liar), hearers=hearers
        )
